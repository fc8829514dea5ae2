from itertools import count

import pytest

from battledeck.voyage.business import Foretell, Ordain
from battledeck.voyage.cards import Prophesy
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.religion import almanac, guide, mana
from battledeck.voyage.counsel.telling.lines import Stir
from tests.engine.voyage.galaxy import business, living, with_influence
from tests.engine.voyage.peoples.visiting import at_pod, fated
from tests.engine.voyage.reading import after, line_with, opened
from tests.engine.voyage.staging import turn, view_of, with_captain

STATE = living()
OFFICER = STATE.world.captains[0].officers[0]
CREED = STATE.setup.laws.religion.creeds[OFFICER.calling]


def test_the_almanac_holds_only_the_seats_own_prophecies_and_orders():
    state = fated(fated(STATE, "lucky", 4, ship=1), "doomed", 6, ship=0, seat=1)
    asked = Foretell(OFFICER.id, 0, 9)
    book = almanac.almanac(view_of(state), business(asked))
    assert (book.known, book.asked) == ({(1, 4): "lucky"}, {(0, 9): asked})
    assert almanac.almanac(view_of(state, 1), Commit()).ships == [1, 0]


@pytest.mark.parametrize("held", [25, 27, 28, 34])
def test_prophethood_lasts_as_long_as_it_is_said_to(held):
    state = with_captain(STATE, mana={"wise": held}, prophet="wise")
    turns = next(n for n in count(1) if not (state := turn(state).state).world.captains[0].prophet)
    assert mana.lasts(STATE.setup, held) == turns


def test_both_prophecies_are_told():
    state, pod = at_pod(temple=True)
    state = with_influence(with_captain(state, mana={CREED: 20}), athenians=9)
    asked = Foretell(OFFICER.id, 0, 9)
    game = after(state, Commit((Prophesy(pod.id, OFFICER.id),), business=(asked,)))
    held = game.state.world.captains[0].mana[CREED]
    assert f"Mana now: {held} {CREED.title()}" in opened(line_with("prophesied at", game))
    assert f"{CREED.title()} −" in line_with("for a directed prophecy", game).text
    assert guide.order_words(view_of(state), asked) == "Foretell your luck on turn 9"


def test_a_prophets_rise_and_fall_are_news_and_the_fall_stops_their_own_ship():
    game = after(with_captain(STATE, mana={"wise": 25}), business(Ordain("wise")))
    assert "Foresight" in opened(line_with("Reyes: Became a Wise prophet", game, 1))
    assert line_with("no longer: the turn ended below 25", game).stir == Stir.TROUBLE
    assert not line_with("Reyes: A prophet no longer", game, 1).stir


def test_only_a_foreseen_turn_out_of_the_ordinary_is_an_alert():
    assert not [*guide.alerts(view_of(fated(STATE, "neutral")))]
    assert not [*guide.alerts(view_of(fated(STATE, "doomed", 2)))]
    (alert,) = guide.alerts(view_of(fated(STATE, "doomed")))
    assert alert.text == "As foretold, this turn is doomed: coin rolls all fail."


def test_the_page_wants_attention_when_prophethood_is_open_or_ending():
    able = with_captain(STATE, mana={"wise": 26})
    assert not guide.waiting(view_of(STATE), Commit())
    assert "to be a prophet" in guide.waiting(view_of(able), Commit())
    assert not guide.waiting(view_of(able), business(Ordain("wise")))
    assert "last turn" in guide.waiting(view_of(with_captain(able, prophet="wise")), Commit())
