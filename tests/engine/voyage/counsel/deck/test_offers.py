from typing import get_args

from msgspec.structs import replace

from battledeck.fleet.cards import Prime
from battledeck.voyage import cards as c
from battledeck.voyage import ships
from battledeck.voyage.check import check_deck
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.deck import offers
from battledeck.voyage.state import Part
from tests.engine.voyage import staging as s

HOME = s.career(3)
NEAR = s.neighbour(HOME)


def hand(state, *deck, star=None):
    return {offer.kind: offer for offer in offers.hand(s.view_of(state), Commit(deck), star)}


def well_off():
    state = s.with_captain(s.moved(HOME, NEAR, 0, 1), ore={"B3": 10, "X1": 20}, rads=2)
    state = s.with_secret(state, "exploration", NEAR, ore="C2", units=30)
    return s.with_secret(state, "salvage", NEAR, part=Part(900, "beam", 2))


def test_every_action_is_offered_and_says_why_it_cannot_work():
    found = hand(HOME)
    living = {*c.PodCall.__subclasses__(), c.Excavate}
    assert {*found} == {*get_args(c.AnyAction)} - living
    for kind, words in {
        c.Navigate: "Select another star",
        c.Jump: "No course",
        c.Refine: "no ore better",
        c.Salvage: "no wreck",
        c.Beacon: "Earth's beacon",
        c.Treat: "no rads",
        c.Attack: "no fighting",
    }.items():
        assert (words.lower() in found[kind].fault.lower(), found[kind].bundle) == (True, ())


def test_an_action_brings_module_cards_only_if_none_is_primed():
    *cards, action = hand(HOME)[c.Scan].bundle
    assert (cards, action) == (list(filter(lambda card: isinstance(card, Prime), cards)), c.Scan())
    assert cards
    assert hand(HOME, *s.primes(HOME, "sensor"))[c.Scan].bundle == (c.Scan(),)
    bundle = hand(HOME, star=NEAR)[c.Navigate].bundle
    assert [card for card in bundle if not isinstance(card, Prime)] == [c.Navigate(NEAR), c.Jump()]


def test_each_offer_suits_what_is_at_the_star():
    state = well_off()
    found, (deposit, wreck) = hand(state), state.world.secrets[-2:]
    assert found[c.Collect].card == c.Collect(deposit.id)
    assert found[c.Salvage].card == c.Salvage(wreck.id)
    assert found[c.Refine].card == c.Refine("B3")
    assert found[c.Attack].bundle[-1].when is not None


def test_a_deposit_that_the_forecast_invents_is_not_offered():
    assert hand(HOME, *hand(HOME)[c.Prospect].bundle)[c.Collect].card == c.Collect()


def test_a_full_deck_leaves_no_time_for_anything():
    waits = HOME.setup.tuning.turn_ticks // ships.card_ticks(HOME.world.captains[0])
    for deck in ([c.Wait()] * waits, [c.Wait()] * (waits + 1)):
        assert all("no time" in hand(HOME, *deck)[kind].fault for kind in (c.Wait, c.Collect))


def test_every_choice_is_legal_and_one_of_each_heading_is_the_card_itself():
    view = s.view_of(well_off())
    cards = [offer.card for offer in offers.hand(view, Commit(), 0) if offer.card]
    headings = set()
    for card in cards:
        found = list(offers.choices(view, view.captain, card, 0))
        check_deck(view, view.captain, tuple(other for *_, other in found))
        assert sorted(h for h, _, other in found if other == card) == sorted({h for h, *_ in found})
        headings |= {heading for heading, *_ in found}
    assert headings >= {"To", "For", "Ore", "Wreck", "Job", "Whom", "Target"}


def test_copied_cards_follow_their_modules_through_a_refit():
    before = HOME.world.captains[0]
    after = replace(before, parts=before.parts[1:])
    deck = Prime(0), Prime(2), c.Wait()
    assert offers.carried_over(before, deck, after) == (Prime(1), c.Wait())


def test_nothing_can_follow_an_attack_that_would_be_made():
    attack = *s.primes(state := well_off(), "sensor"), c.Attack(1)
    assert "Attack would end the deck" in hand(state, *attack)[c.Collect].fault
    assert "no time" in hand(state, *[c.Wait()] * 100)[c.Collect].fault
