import pytest
from msgspec.structs import replace

from battledeck.core.ruleset import Record
from battledeck.fleet import commands as fleet
from battledeck.fleet.cards import Special
from battledeck.fleet.events import Altered, Change
from battledeck.rulesets import RULESETS
from battledeck.voyage import battles
from battledeck.voyage.business import Ordain
from battledeck.voyage.religion import prophets
from battledeck.voyage.religion.records import CREEDS
from battledeck.voyage.specialities import SPECIALITIES
from battledeck.voyage.state import Clash, Deed
from tests.engine.voyage.galaxy import doing, living, thwarted, with_office, with_senators
from tests.engine.voyage.staging import VOYAGES, turn, with_captain

STATE = living()
LAWS = STATE.setup.laws


def faith(state):
    captain = state.world.captains[0]
    return captain.prophet, captain.mana.get("wise", 0)


def worshipped(state):
    prophets.worship(record := Record(state, VOYAGES.apply))
    return record.state


def test_with_25_a_captain_may_be_a_prophet_at_3_a_turn_until_a_turn_ends_below_25():
    short = with_captain(STATE, mana={"wise": 24, "mighty": 24})
    assert thwarted(doing(short, Ordain("wise"))) == ["it takes 25 Wise mana, and you have 24"]
    state = doing(with_captain(STATE, mana={"wise": 31}), Ordain("wise")).state
    assert faith(state) == ("wise", 28)
    assert faith(state := turn(state).state) == ("wise", 25)
    assert faith(state := turn(state).state) == (None, 22)
    assert faith(turn(state).state) == (None, 22)


def test_stepping_down_keeps_the_mana():
    state = with_captain(STATE, mana={"wise": 40}, prophet="wise")
    assert faith(doing(state, Ordain(None)).state) == (None, 40)
    assert thwarted(doing(STATE, Ordain(None))) == ["you are no prophet"]


@pytest.mark.parametrize("table", SPECIALITIES)
def test_under_devotion_a_deed_earns_in_two_kinds_and_loses_in_the_other_two(table):
    def mana(state, held):
        state = with_captain(state, mana=held, deeds=(Deed(1, table, 5),))
        return sorted(worshipped(state).world.captains[0].mana.values())

    assert mana(living(devotion=True), dict.fromkeys(CREEDS, 5)) == [4, 4, 6, 6]
    assert mana(living(devotion=True), {}) == [1, 1]
    assert mana(STATE, dict.fromkeys(CREEDS, 5)) == [5] * 4


@pytest.mark.parametrize(
    ("followers", "pleasing", "change"),
    [(0, False, -3), (1, True, -1), (2, False, -1), (2, True, 1), (3, False, 0), (3, True, 3)],
)
def test_followers_pay_a_prophets_upkeep_at_two_or_three(followers, pleasing, change):
    def after(state):
        state = with_captain(state, mana={"wise": 40}, prophet="wise")
        for seat in range(1, 1 + followers):
            state = with_captain(state, seat, leader=0, deeds=(Deed(1, "science", 1),) * pleasing)
        return faith(worshipped(state))[1] - 40

    assert (after(living(4, devotion=True)), after(living(4))) == (change, -3)


HONOURED = [
    *((with_captain(STATE, prophet=creed), LAWS.religion.cards[creed]) for creed in CREEDS),
    (with_senators(STATE, romans=0), LAWS.senate.senator_cards),
    (with_office(STATE), LAWS.senate.office_cards),
]


@pytest.mark.parametrize(("way", "ruleset"), [("duel", "duel"), ("board", "fleet")])
@pytest.mark.parametrize(("state", "cards"), HONOURED)
def test_each_special_card_is_one_that_nobody_draws_and_works_once(state, cards, way, ruleset):
    (card,), rules = cards, RULESETS[ruleset]
    *parts, last = state.world.captains[0].parts
    worn = with_captain(state, parts=(*parts, replace(last, held=2)))
    setup = battles.battle_setup(worn, Clash(0, (0,), (1,)), way)
    assert setup.catalogue.cards[card].officer is None
    assert [ship.hand.kept for ship in setup.ships] == [(card,), ()]
    record = Record(rules.start(setup, 1), rules.apply)
    for seat, deck in enumerate(((Special(card),), ())):
        rules.check(record.state, seat, command := fleet.Commit((fleet.Order(seat, deck),)))
        rules.execute(record, seat, command)
    (played,) = (event for event in record.events if isinstance(event, Altered))
    assert played.card == card and played.change != Change()
    assert record.state.ships[0].hand.kept == ()
