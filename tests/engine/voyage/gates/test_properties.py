"""Random turns of real commands, with the books checked after every event."""

from collections import Counter
from contextlib import contextmanager
from typing import NamedTuple

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from battledeck.voyage import business as b
from battledeck.voyage import rankings, ships
from battledeck.voyage.commands import Commit, Quote
from battledeck.voyage.events import Thwarted
from battledeck.voyage.gates import events as ev
from battledeck.voyage.stars import EARTH
from tests.engine.voyage.galaxy import with_company
from tests.engine.voyage.gates.boardroom import EAST, NEAR, POST, WEST, start
from tests.engine.voyage.staging import VOYAGES, moved, turn, with_captain

ORE = POST.ore
KINDS = (
    *("found", "subscribe", "redeem", "build", "declare", "buy", "buy", "sell", "sell"),
    *("offer", "offer", "offer", "liquidate", "travel", "sell ore", "buy ore"),
)


class Move(NamedTuple):
    """An order in the rough, which is fitted to whatever companies there then are."""

    kind: str
    seat: int
    company: int
    number: int
    price: int


def _turn(random):
    """Its moves, and the seats that hold back from voting for takeovers."""
    numbers = range(3), range(3), range(1, 21), (1, 60, 101, 137, 400, 3000)
    moves = [Move(*map(random.choice, (KINDS, *numbers))) for _ in range(7)]
    return moves, {seat for seat in range(3) if random.random() < 0.4}


TURNS = st.randoms(use_true_random=True).map(lambda random: [_turn(random) for _ in range(6)])
"""Drawn evenly, since hypothesis's own leaning to simple values leaves most orders futile."""


def _opening():
    state = with_company(start(9000, 300, 4000), "A", {0: 34, 1: 6}, [NEAR, EARTH], profit=777)
    state = with_company(state, "B", {1: 7, 2: 5}, [POST.star], profit=333, price=130)
    state = with_company(state, "C", {2: 26, 0: 3}, [WEST], profit=500, dividend=3)
    for seat, star in enumerate((NEAR, WEST, EAST)):
        state = with_captain(moved(state, star, seat), seat, ore={ORE: 40})
    return state


OPENING = _opening()


def _order(move, company, other):
    """Who gives it, and the order."""
    name, chair = company.name, company.chair
    outsider = (chair + 1 + move.seat % 2) % 3
    return {
        "subscribe": (chair, b.Subscribe(name, move.number)),
        "redeem": (chair, b.Redeem(name, move.number)),
        "build": (chair, b.Build(name)),
        "declare": (chair, b.Declare(name, move.number, move.price)),
        "buy": (outsider, b.Bargain(name, "buy", move.number, move.price)),
        "sell": (outsider, b.Bargain(name, "sell", move.number, move.price)),
        "offer": (chair, b.TakeOver(name, other.name, move.number // 2)),
        "liquidate": (move.seat, b.Liquidate(name)),
    }[move.kind]


def _commits(state, moves, silent):
    exchange = state.world.exchange
    companies, gates = exchange.companies, exchange.gates
    votes = tuple(b.Assent(each.tender.quarry) for each in companies if each.tender)
    commits = [Commit(business=() if seat in silent else votes) for seat in range(3)]
    for move in moves:
        seat, changes = move.seat, {}
        if move.kind.endswith("ore"):
            side = move.kind.split()[0]
            changes = {"quotes": (Quote(ORE, side, move.number, 60 * (side == "buy")),)}
        elif move.kind == "travel":
            goals = [gate for gate in gates if gate != state.world.captains[seat].star] or [None]
            changes = {"gate": goals[move.number % len(goals)]}
        else:
            order = b.Found("ABCDE"[move.number % 5])
            if companies and move.kind != "found":
                pair = (companies[(move.company + n) % len(companies)] for n in (0, 1))
                seat, order = _order(move, *pair)
            changes = {"business": (*commits[seat].business, order)}
        commits[seat] = replace(commits[seat], **changes)
    return commits


def _case(event):
    match event:
        case ev.Issued():
            return "issue" if event.shares > 0 else "redemption"
        case ev.Dealt() if event.company.price != event.asked:
            return "price moved"
        case ev.Answered():
            return "merger" if event.merged else "refusal"
        case ev.Liquidated():
            return "rounding" if event.company.worth % event.company.shares else "Liquidated"
        case ev.Shipped():
            return "ore" if any(each.seat is not None for each in event.shipments) else "posts' ore"
        case Thwarted() if "middle of a takeover" in event.reason:
            return "meddling"
    return type(event).__name__


def steps(turns, reached):
    """Each event, with the world before it and after."""
    state = OPENING
    for moves, silent in turns:
        for event in turn(state, *_commits(state, moves, silent)).events:
            before, state = state, VOYAGES.apply(state, event)
            reached[_case(event)] += 1
            yield before, event, state


@contextmanager
def reaching(*cases):
    """So that a property cannot hold just because nothing happened."""
    yield (reached := Counter())
    assert [case for case in cases if not reached[case]] == []


def _money(world):
    purses = sum(each.credits for each in world.captains) + sum(p.takings for p in world.posts)
    return purses + sum(
        1000 * len(each.gates)
        + each.capital
        + each.profit
        + sum(each.tender[2:] if each.tender else ())
        for each in world.exchange.companies
    )


def _ore(world):
    held = sum(each.ore.get(ORE, 0) for each in world.captains)
    return held + sum(post.stock for post in world.posts if post.ore == ORE)


def test_each_share_is_always_backed_by_100_of_capital_or_a_tenth_of_a_gate():
    @settings(max_examples=25)
    @given(TURNS)
    def holds(turns):
        for _, _, state in steps(turns, reached):
            exchange = state.world.exchange
            assert len({*exchange.gates}) == len(exchange.gates)
            for each in exchange.companies:
                held = each.tender.capital if each.tender else 0
                assert each.capital + held == 100 * (each.shares - 10 * len(each.gates))
                assert min(each.capital, each.profit) >= 0 < min(each.holdings.values())

    cases = "Founded", "issue", "redemption", "Built", "Dealt", "Tendered", "merger", "Paid"
    with reaching(*cases) as reached:
        holds()


def test_dealings_create_no_money_nor_score_and_the_gate_market_conserves_ore():
    @settings(max_examples=25)
    @given(TURNS)
    def holds(turns):
        for before, event, state in steps(turns, reached):
            ended = event.company if isinstance(event, ev.Liquidated) else None
            lost = ended.worth % ended.shares if ended else 0
            assert _money(state.world) == _money(before.world) - lost
            assert min(each.credits for each in state.world.captains) >= 0
            if isinstance(event, ev.Shipped):
                assert _ore(state.world) == _ore(before.world)
                assert min(post.stock for post in state.world.posts) >= 0
                assert min(each.ore.get(ORE, 0) for each in state.world.captains) >= 0
            if isinstance(event, ev.Minute):
                captains = state.world.captains
                stakes = (
                    rankings.fortune(state, c) - ships.worth(state.setup, c) for c in captains
                )
                assert sum(stakes) <= sum(each.worth for each in state.world.exchange.companies)

    cases = "price moved", "merger", "rounding", "Paid", "Tolled", "ore", "posts' ore"
    with reaching(*cases, "Chaired") as reached:
        holds()


def test_a_takeover_happens_wholly_or_not_at_all():
    @settings(max_examples=25)
    @given(TURNS)
    def holds(turns):
        for before, event, state in steps(turns, reached):
            if isinstance(event, ev.Answered):
                _check_takeover(before, event.company.name, state.world)

    with reaching("merger", "refusal", "meddling") as reached:
        holds()


def _check_takeover(before, name, world):
    suitor, after = before.world.exchange.company(name), world.exchange.company(name)
    held, quarry = suitor.tender, before.world.exchange.company(suitor.tender.quarry)
    voters = [s for s, each in enumerate(before.sealed) if b.Assent(quarry.name) in each.business]
    pairs = zip(before.world.captains, world.captains, strict=True)
    paid = [now.credits - then.credits for then, now in pairs]
    assert (after.tender, after.holdings) == (None, suitor.holdings)
    if 2 * sum(quarry.holdings.get(seat, 0) for seat in voters) > quarry.shares:
        assert paid == [(100 + held.premium) * quarry.holdings.get(seat, 0) for seat in range(3)]
        assert world.exchange.company(quarry.name) is None
        gained = quarry.gates, quarry.capital, quarry.profit
    else:
        assert paid == [0, 0, 0]
        assert world.exchange.company(quarry.name) == quarry
        gained = (), held.capital, held.profit
    own = suitor.gates, suitor.capital, suitor.profit
    assert [after.gates, after.capital, after.profit] == [
        x + y for x, y in zip(own, gained, strict=True)
    ]
