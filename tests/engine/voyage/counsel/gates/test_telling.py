from typing import get_args

from battledeck.voyage import business as b
from battledeck.voyage.commands import Commit, Quote
from battledeck.voyage.counsel.gates import guide
from battledeck.voyage.counsel.telling.narration import tell
from battledeck.voyage.gates import events as ev
from battledeck.voyage.gates.companies import floating
from battledeck.voyage.stars import EARTH
from tests.engine.voyage.galaxy import business, doing, with_company
from tests.engine.voyage.gates.boardroom import EAST, FEE, NEAR, name_of, start
from tests.engine.voyage.staging import VOYAGES, moved, turn, view_of, with_captain

START = with_company(moved(start(), NEAR), holdings={0: 14, 1: 12}, gates=[NEAR, EAST], profit=260)


def report(state, *orders, seat=0):
    frames = []
    for event in turn(state, *orders).events:
        state = VOYAGES.apply(state, event)
        if (shown := VOYAGES.reveal(state, event, seat)) is not None:
            frames.append((shown, view_of(state, seat)))
    return {line.text: line for line in tell(frames)}


def test_every_event_but_the_charts_has_a_teller():
    assert {*get_args(ev.Event)} - {*guide.TELLERS} == {ev.Marked}


def test_a_founding_is_the_founders_affair_and_news_to_others():
    own, others = (report(start(), business(*floating("Acme")), seat=n) for n in (0, 1))
    assert own["You founded Acme."].personal
    assert "You bought 9 new shares in Acme, for 900 credits." in own
    assert not others["Acme built a gate at Earth."].personal


def test_a_chair_is_stopped_by_being_bought_out():
    orders = business(b.Declare("Acme", 2, 100)), business(b.Bargain("Acme", "buy", 3, 100))
    lines = report(START, *orders)
    assert lines["As chair, you sold 3 shares in Acme at 100, for 300."].stir
    assert lines[f"{START.setup.sides[1]} took the chair of Acme from you."].stir
    assert "Acme paid a dividend of 2 credits a share, which brought you 22." in lines
    assert not [text for text in report(START, *orders, seat=2) if "paid" in text]


def test_a_takeover_and_a_liquidation():
    state = with_company(START, "Zenith", {2: 2}, profit=20)
    offer = b.TakeOver("Acme", "Zenith", 10)
    assert report(state, business(offer), seat=2)["Acme offered 110 a share for Zenith."].personal
    state, vote = doing(state, offer).state, business(b.Assent("Zenith"))
    assert "The holders of Zenith turned Acme down." in report(state)
    assert "Acme took Zenith over. You had 220." in report(state, (), (), vote, seat=2)
    ending = report(START, business(b.Liquidate("Acme")), seat=1)
    assert "Acme was liquidated, at 110 a share. That brought you 1,320." in ending


def test_a_passage_is_one_line():
    lines = [text for text in report(START, Commit(gate=EAST)) if "gate" in text or "fare" in text]
    assert lines == [
        f"Took the gate to {name_of(EAST)}, for {FEE} credits. Nobody has been here lately."
    ]


def test_an_order_that_fills_through_the_gates_is_not_said_to_stand():
    state = with_captain(with_company(START, "Home", {2: 10}, [EARTH]), ore={"A4": 5})
    (line,) = (t for t in report(state, Commit(quotes=(Quote("A4", "sell", 1),))) if "A4" in t)
    assert line.startswith("Sold 5 A4 through the gates at ")
