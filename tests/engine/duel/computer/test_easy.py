from battledeck.duel import SetRange
from battledeck.fleet import Fire
from tests.engine.duel.builders import duel, duellist
from tests.engine.duel.computer.positions import MISSILE, attacks, many, primes
from tests.engine.fleet.builders import BEAM, IMPULSE, SHIELD, holding


def plans(ship, at="short"):
    return many(duel(ship, duellist(1, BEAM), at=at), "easy", 40)


def test_it_saves_up_for_one_big_volley_and_never_aims():
    for deck in plans(duellist(0, BEAM, BEAM)):
        assert attacks(deck) == [deck[-1]] == [Fire(1)]
        assert len(primes(deck)) >= 3


def test_it_often_forgets_its_defences():
    assert 5 < sum(1 in primes(deck) for deck in plans(duellist(0, BEAM, SHIELD))) < 20


def test_it_sometimes_loads_a_weapon_that_does_not_reach():
    assert 2 < sum(1 in primes(deck) for deck in plans(duellist(0, BEAM, MISSILE))) < 20


def test_it_sometimes_breaks_a_weapon_but_never_disarms_itself():
    worn = holding(holding(duellist(0, BEAM, BEAM), 0, 2), 1, 2)
    spent = {len(primes(deck)) for deck in plans(worn)}
    assert spent == {2, 3}


def test_it_changes_the_range_when_nothing_reaches():
    assert all(SetRange("long") in deck for deck in plans(duellist(0, MISSILE, IMPULSE)))


def test_it_often_wastes_time_on_impulse_that_it_never_uses():
    wasteful = [deck for deck in plans(duellist(0, BEAM, IMPULSE)) if 1 in primes(deck)]
    assert 15 < len(wasteful) < 35
    assert not any(isinstance(card, SetRange) for deck in wasteful for card in deck)
