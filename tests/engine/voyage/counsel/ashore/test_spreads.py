from msgspec.structs import replace

from battledeck.core.ruleset import Record
from battledeck.voyage import adventures
from battledeck.voyage import events as ev
from battledeck.voyage.cards import Venture
from battledeck.voyage.counsel.ashore import briefing, spreads, terms
from battledeck.voyage.counsel.fights.sparring import Odds
from battledeck.voyage.episodes import Episode, Find, Reward, Risk
from battledeck.voyage.itineraries import itinerary
from battledeck.voyage.prizes import local_ore
from battledeck.voyage.state import Standing
from tests.engine.voyage import staging as s
from tests.engine.voyage.peoples.visiting import fated
from tests.engine.voyage.tales import BRAWL, CASH, FALL, ORE, RECRUIT, TOLL, site_of, with_row

BASE = s.tuned(s.career(), "crew", skip_fee=2, per_point=1)
OFFICER = BASE.world.captains[0].officers[0]
PLAGUE = replace(FALL, id="plague", risk=Risk("disease", "Spots", 4, difficulty=10))
CRATE = Episode("crate", "The Crate", -1, reward=Reward(module=Find("warp", 1), secret="salvage"))


def way(state, *plan):
    return itinerary(state, state.world.captains[0], OFFICER, site_of(state), [*map(bool, plan)])


def words(lines):
    return [term.words for term in lines]


def remembered(state, events):
    frames = []
    for event in events:
        state = s.VOYAGES.apply(state, event)
        if shown := s.VOYAGES.reveal(state, event, 0):
            frames.append((shown, s.view_of(state)))
    return spreads.memory_of(frames)


def test_each_card_says_what_will_become_of_it():
    state = s.with_captain(with_row(BASE, CASH, TOLL, FALL, FALL, RECRUIT, ORE), credits=5)
    state = s.with_captain(state, ore={"X1": state.setup.tuning.ships.hold - 4})
    state = s.with_world(state, standings=(Standing(), Standing(score=1)))
    cards = spreads.planned(s.view_of(state), OFFICER, way(state, 1, 1, 0, 1, 1, 1), {}).cards
    assert [(card.verdict, card.points) for card in cards] == [
        ("3 points short", 0),
        ("Cannot pay", 0),
        ("Skip", 0),
        ("Face", 3),
        ("No berth", 3),
        ("Room for 4", 1),
    ]


def test_a_hazard_goes_by_the_luck_that_is_foreseen():
    for luck, harm in (("neutral", 0.5), ("lucky", 0.25), ("doomed", 1)):
        state = fated(with_row(BASE, FALL), luck)
        (card,) = spreads.planned(s.view_of(state), OFFICER, way(state, 1), {}).cards
        assert way(state, 1).legs[0].harm == harm
        assert f"{harm:.0%} injury: 12 months" in words(card.terms)


def test_a_plan_adds_up_what_is_faced_and_the_fees():
    state = with_row(BASE, TOLL, TOLL, FALL, BRAWL, ORE, ORE, CRATE)
    assert words(
        terms.plan_terms(s.view_of(state), OFFICER, way(state, 1, 1, 1, 0, 1, 1, 1), {})
    ) == [
        "Pay 42 credits",
        "Pay 6 X1",
        "8 months older",
        "50% injury: 12 months",
        f"+20 {local_ore(state, 0)}",
        "Tech 3 Warp",
        "A wreck",
        "+7 fieldcraft experience",
    ]


def test_an_offence_counts_only_against_a_calling_in_the_crew():
    deeds = [replace(FALL, id=each, risk=None, offends=each) for each in ("science", "medical")]
    state = with_row(BASE, *deeds)
    assert words(terms.plan_terms(s.view_of(state), OFFICER, way(state, 1, 1), {}))[:-1] == [
        "Offends science"
    ]


def test_a_plan_with_no_prize_is_warned_of():
    state = with_row(BASE, FALL, FALL, CASH)
    assert briefing.on_plan(way(state, 1, 1, 0), {}).grave
    advice = briefing.on_plan(way(state, 1, 1, 1), {})
    assert not advice.grave and "25%" in advice.words and "3 points unspent" in advice.words


def test_a_memory_has_the_coins_the_harm_and_the_very_prizes():
    state = with_row(BASE, PLAGUE, TOLL, CRATE, CASH)
    record = s.turn(state, [Venture(OFFICER.id, (True, False, True, True))])
    spread = remembered(state, record.events).spread
    assert [card.verdict for card in spread.cards] == ["Harmed", "Skipped", "Won", "Passed over"]
    assert spread.cards[0].roll == s.told(record, ev.Faced)[0].roll
    harm, module, wreck, fees = words(spread.terms)
    assert (harm, module, fees) == ("Spots: 4 months a turn", "Tech 3 Warp", "Pay 2 in fees")
    assert wreck.startswith("Wreck: tech")


def test_a_lost_skirmish_leaves_the_rest_unreached():
    state = with_row(BASE, BRAWL, CASH)
    begun = s.turn(state, [Venture(OFFICER.id, (True, True))])
    assert remembered(state, begun.events).spread.cards[1].verdict == "To come"
    adventures.after_skirmish(ended := Record(begun.state, s.VOYAGES.apply), won=False)
    spread = remembered(state, [*begun.events, *ended.events]).spread
    assert [card.lie for card in spread.cards] == ["lost", "unreached"]
    assert [term.sort for term in spread.terms] == ["risk"]


def test_a_plans_summary_counts_its_skirmishes():
    plan = way(with_row(s.career(), BRAWL, BRAWL, CASH), 1, 1, 1)
    assert "A skirmish that is lost" in briefing.on_plan(plan, {}).words
    odds = {leg.episode.id: Odds(("won", "lost")) for leg in plan.legs}
    assert "About 25% to win every skirmish" in briefing.on_plan(plan, odds).words
