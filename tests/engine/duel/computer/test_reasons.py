import pytest

from battledeck.duel import Cover, SetRange
from battledeck.duel.computer import hard
from battledeck.duel.computer.reasons import reason
from battledeck.duel.computer.search import Choice
from battledeck.duel.computer.trials import play_out
from battledeck.duel.playbook import DuelPlaybook
from battledeck.fleet import Capture, Fire, HasFired, Order, Prime, Special
from tests.engine.duel.builders import HULK, duel, duellist
from tests.engine.duel.computer.positions import FIGHTER, MARINE, MISSILE
from tests.engine.fleet.builders import BEAM, IMPULSE, dealt, mount, primed, with_card

LANCE, ENGINE, SCREEN, SENSOR, TROOPS = map(Prime, range(5))
SHIP = dealt(duellist(0, mount("lance", 2), IMPULSE, mount("screen"), mount("sensor"), MARINE))
KILL = (Prime(0),) * 4 + (Fire(),)


def told(deck, *replies, ship=SHIP, enemy=(BEAM, BEAM)):
    game = duel(ship, duellist(1, *enemy), catalogue=with_card("haste"))
    trials = [play_out(game.state, (Order(0, deck), Order(1, reply))) for reply in replies or [()]]
    return reason(game.view(0), game.state.ships[0], Choice(deck, trials))


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        ((), "deck holds its fire;"),
        ((LANCE,), "holds its fire and keeps weapons primed for next turn;"),
        ((LANCE, Fire(1)), "deck mostly strikes first;"),
        ((LANCE, Fire(1, when=HasFired())), "attacks only if"),
        ((ENGINE, SetRange("long"), LANCE, Fire(1)), "opens to long range and"),
        ((ENGINE, SetRange("long"), *KILL), "opens to long range, out of the enemy's reach,"),
        ((SENSOR, LANCE, Fire(1)), "uses sensors to fight at long range and"),
        ((SCREEN, LANCE, Fire(1)), "primes Screen and"),
        ((Special("card"), LANCE, Fire(1)), "plays Card and"),
        ((TROOPS, Capture(1, 1)), "sends troops for the enemy's Beam B;"),
    ],
)
def test_a_reason_tells_what_the_deck_does(deck, words):
    assert words in told(deck)
    assert len(told(deck)) <= 130


def test_it_claims_nothing_that_failed_in_the_trials():
    deck = (ENGINE, SetRange("long"), LANCE, Fire(1, aim=0))
    sentence = told(deck, (Prime(1), Prime(0), Fire()), enemy=(BEAM, mount("impulse", 6)))
    assert sentence.startswith("This deck aims at the enemy's Beam;")


def test_it_tells_of_a_volley_that_is_primed_already():
    assert "attacks at once" in told((Fire(1),), ship=primed(SHIP, 0))


def test_it_counts_the_trials_won_and_lost():
    slow = (ENGINE,) * 4 + KILL
    sentence = told(slow, (), (), KILL, ship=duellist(0, BEAM, IMPULSE), enemy=(BEAM,))
    assert sentence.endswith("; of 3 trials it won 2 and lost 1.")


def test_it_counts_the_cards_left_if_no_trial_was_decided():
    assert told((LANCE, Fire(1))).endswith("it kept about 9 weapon cards to the enemy's 6.")


def test_suggest_gives_hards_decks_with_their_reasons():
    ours = duellist(0, mount("missile", 2), IMPULSE), duellist(0, FIGHTER), duellist(0, MISSILE)
    view = duel(*ours, duellist(1, BEAM), at="short").view(0)
    advice = DuelPlaybook().suggest(view, [0, 1, 2], {}, 5)
    assert {id: each.deck for id, each in advice.items()} == hard.plan_decks(view, [0, 1, 2], 5)
    assert SetRange("long") in advice[0].deck and "opens to long range" in advice[0].reason
    assert Cover(0) in advice[1].deck and "cover Ship 0" in advice[1].reason
    assert advice[2].deck == () and "no fighters" in advice[2].reason


def test_a_search_allows_for_the_cover_in_the_other_ships_decks():
    view = duel(duellist(0, BEAM), duellist(0, mount("fighter", 4)), duellist(1, HULK)).view(0)

    def covered(others):
        trials = hard.choose(view, [0], others, 0)[0].trials
        return any(getattr(event, "covered", 0) for trial in trials for event in trial.events)

    assert covered({1: (Prime(0), Cover(0))})
    assert not covered({})
