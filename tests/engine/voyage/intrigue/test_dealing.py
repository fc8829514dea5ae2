"""Sharing, selling, publishing and destroying a secret of each kind, and what others see of it."""

from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from battledeck.voyage import business as b
from battledeck.voyage import events as ev
from battledeck.voyage import tasks
from battledeck.voyage.cards import Collect, Salvage, Venture
from battledeck.voyage.forecast import forecast
from battledeck.voyage.intrigue.events import Destroyed, Withdrawn
from battledeck.voyage.secrets import reveal
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import SecretKind
from tests.engine.voyage.galaxy import business, doing, living, thwarted
from tests.engine.voyage.plots import also_known, far_star, last, with_kind, with_offer
from tests.engine.voyage.staging import (
    moved,
    neighbour,
    primes,
    reloaded,
    told,
    turn,
    view_of,
    with_captain,
    with_parts,
)

START = living(3)
LAWS = START.setup.laws.secrets
every_kind = pytest.mark.parametrize("kind", get_args(SecretKind))


def holding(kind, **fields):
    """The first captain has it. A crime is the third's."""
    fields = {"subject": 2} | fields if kind == "political" else fields
    state = with_kind(START, kind, **fields)
    return state, last(state)


def holders(record, secret):
    return held.holders if (held := record.state.world.secret(secret.id)) else ()


def credits(state):
    return [captain.credits for captain in state.world.captains]


def heard(record, seat):
    """Each event that a seat is shown, as it would be sent."""
    shown = (reveal(record.state, event, seat) for event in record.events)
    return [msgspec.json.encode(event) for event in shown if event is not None]


@every_kind
def test_sharing_gives_one_captain_a_copy_and_tells_nobody_else(kind):
    state, secret = holding(kind)
    record, idle = doing(state, b.Share(secret.id, 1)), turn(state)
    assert holders(record, secret) == (0, 1)
    assert view_of(record.state, 1).world.secrets == (replace(secret, holders=(1,)),)
    assert view_of(record.state, 2) == view_of(idle.state, 2)
    assert heard(record, 2) == heard(idle, 2)


@every_kind
def test_a_sale_moves_the_price_and_the_secret_and_others_hear_nothing(kind):
    state, secret = holding(kind)
    offered = reloaded(doing(state, b.Sell(secret.id, 30, 1)).state)
    (offer,) = view_of(offered, 1).world.offers
    assert not view_of(offered, 2).world.offers
    assert thwarted(doing(offered, b.Accept(offer.id), seat=2), 2) == ["the offer no longer stands"]
    record, idle = doing(offered, b.Accept(offer.id), seat=1), turn(offered)
    assert holders(record, secret) == (1,) and not record.state.world.offers
    gains = [
        now - then for now, then in zip(*map(credits, (record.state, idle.state)), strict=True)
    ]
    assert gains == [30, -30, 0]
    assert not any(b'"accepted"' in event or b'"told"' in event for event in heard(record, 2))


@every_kind
def test_an_offer_is_the_same_wherever_the_secret_leads_and_whatever_luck_it_tells(kind):
    def shown(**fields):
        state, secret = holding(kind, **fields)
        record = doing(state, b.Sell(secret.id, 30))
        assert view_of(record.state, 1).world.offers
        return view_of(record.state, 1), heard(record, 1)

    assert shown(star=neighbour(START), luck="doomed") == shown(star=far_star(START), luck="lucky")


@every_kind
def test_destroying_a_copy_leaves_any_other(kind):
    state, secret = holding(kind)
    assert holders(doing(state, b.Destroy(secret.id)), secret) == ()
    assert holders(doing(also_known(state, 1), b.Destroy(secret.id)), secret) == (1,)


@every_kind
def test_publishing_tells_everyone_once(kind):
    state, secret = holding(kind)
    record = doing(state, b.Publish(secret.id), b.Publish(secret.id), b.Sell(secret.id, 5))
    assert holders(record, secret) == (() if kind == "political" else (0, 1, 2))
    assert len(thwarted(record)) == 2
    points = sum(each.amount for each in told(record, ev.Scored) if each.table == "science")
    usual = LAWS.notice * (kind in ("exploration", "salvage", "navigation", "doom"))
    assert points == (LAWS.lead_points * secret.depth or usual)
    reloaded(record.state)


def test_nobody_can_deal_in_a_secret_that_they_do_not_hold():
    state, secret = holding("political")
    id = secret.id
    orders = b.Share(id, 2), b.Sell(id, 5), b.Blackmail(id, 5), b.Publish(id), b.Destroy(id)
    assert thwarted(doing(state, *orders, seat=1), 1) == ["you hold no such secret"] * 5


def test_a_published_route_eases_everyones_course():
    state, route = holding("navigation")

    def ease(state):
        return dict(tasks.eases(state, state.world.captains[2], route.star))["navigation secret"]

    assert (ease(state), ease(doing(state, b.Publish(route.id)).state) < 0) == (0, True)


def test_an_offer_to_all_stands_until_its_last_turn_and_goes_to_only_one_buyer():
    state, secret = holding("salvage")
    state = doing(state, b.Sell(secret.id, 10)).state
    (offer,) = state.world.offers
    for _ in range(LAWS.offer_lasts - 1):
        state = turn(state).state
    record = turn(state, (), *[business(b.Accept(offer.id))] * 2)
    assert holders(record, secret) in ((1,), (2,)) and not record.state.world.offers
    assert thwarted(record, 1) + thwarted(record, 2) == ["the offer no longer stands"]
    assert credits(record.state)[0] == credits(turn(state).state)[0] + 10


def test_a_culprit_who_sells_their_own_crime_still_knows_of_it():
    state, secret = holding("political", subject=0)
    state = doing(state, b.Sell(secret.id, 10)).state
    assert holders(doing(state, b.Accept(state.world.offers[0].id), seat=1), secret) == (0, 1)


def test_a_new_offer_replaces_the_last_and_none_outlives_its_secret():
    state, secret = holding("navigation", until=START.world.turn + 1)
    record = doing(state, b.Sell(secret.id, 10), b.Sell(secret.id, 20))
    assert [(o.price, o.until) for o in record.state.world.offers] == [(20, secret.until)]
    record = doing(record.state, b.Sell(secret.id, 5))
    assert thwarted(record) == ["it lapses before anyone could answer"]
    assert told(record, Withdrawn) and not record.state.world.offers


def test_a_buyer_who_cannot_pay_gets_nothing():
    state = with_captain(with_offer(holding("doom")[0], 0, 50), 1, credits=49)
    record = doing(state, b.Accept(state.world.offers[0].id), seat=1)
    assert thwarted(record, 1) == ["it costs 50 credits, and there were 49"]
    assert holders(record, last(state)) == (0,)


@every_kind
def test_a_forecast_of_buying_and_publishing_at_once_learns_no_more_than_the_offer(kind):
    state = with_offer(holding(kind)[0], 0, 10)
    (offer,) = state.world.offers
    seen = forecast(view_of(state, 1), business(b.Accept(offer.id), b.Publish(offer.secret.id)))
    assert not any(isinstance(event, ev.Thwarted) for event in seen.events)
    assert {each.star for each in seen.end.world.secrets} <= {EARTH}


@pytest.mark.parametrize("kind", ["exploration", "salvage", "adventure"])
def test_other_holders_hear_when_it_is_used_up(kind):
    state, secret = holding(kind, **{"units": 1} if kind == "exploration" else {})
    state = with_parts(moved(also_known(state, 1), secret.star), 0, ("impulse", 6))
    officer, skipped = state.world.captains[0].officers[0], (False,) * 7
    card = {
        "exploration": Collect(secret.id),
        "salvage": Salvage(secret.id),
        "adventure": Venture(
            officer.id, skipped[: len(secret.site.row)] if secret.site else (), secret.id
        ),
    }[kind]
    record = turn(state, (*primes(state, "impulse", 2), card) * 2)
    assert [each.by for each in told(record, Destroyed, 1)] == ["rival"]
    assert not told(record, Destroyed, 0)
