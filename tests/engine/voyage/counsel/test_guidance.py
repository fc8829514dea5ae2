from msgspec.structs import replace

from battledeck import voyage as v
from battledeck.voyage.commands import Bid, Commit, Errand
from battledeck.voyage.counsel import guidance
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Sighting, Site
from tests.engine.voyage.staging import (
    career,
    moved,
    neighbour,
    view_of,
    with_captain,
    with_parts,
    with_secret,
)

BARE = with_captain(career(), credits=0, chart={EARTH: Sighting(1)})


def waiting(state, **orders):
    return {*guidance.waiting(view_of(state), Commit(**orders))}


def test_a_better_spare_waits_until_it_is_fitted():
    assert waiting(BARE) == waiting(with_parts(BARE, 0, "warp", spare=True)) == set()
    state = with_parts(BARE, 0, ("warp", 2), spare=True)
    assert waiting(state) == {"module"}
    assert waiting(state, fitted=(state.world.captains[0].spares[0].id,)) == set()


def test_an_adventure_waits_until_an_officer_is_sent():
    site = Site(next(iter(BARE.setup.catalogue.adventures)), ())
    state = with_captain(BARE, chart={EARTH: Sighting(1, site=site)})
    assert waiting(state) == {"adventure"}
    assert waiting(state, deck=(v.Venture(0, (True,)),)) == set()


def test_the_market_waits_with_a_lot_or_with_ore_to_sell():
    lot = BARE.world.lots[0]
    state = with_parts(with_captain(BARE, credits=lot.reserve), 0, lot.part.type)
    assert waiting(state) == {"ore"} and not waiting(state, bids=(Bid(lot.part.id, lot.reserve),))
    laden = with_captain(BARE, ore={"B3": 5})
    assert waiting(laden) == {"ore"} and not waiting(laden, quotes=(v.Quote("B3", "sell", 1),))


def test_the_next_step_follows_the_orders():
    view, near = view_of(BARE), neighbour(BARE)
    assert guidance.idle(view, Commit()) and "Click a star" in guidance.next_step(view, Commit())
    assert "Commit when" in guidance.next_step(view, Commit((v.Scan(),)))
    assert "Go on" in guidance.next_step(view, Commit(errand=Errand("explore")))
    rich = view_of(with_secret(BARE, "exploration", near, ore="B2", units=9))
    assert f"B2 at {star_name(view, near)}" in guidance.next_step(rich, Commit())


def test_it_sends_nobody_to_the_star_that_they_are_at():
    view = view_of(with_secret(BARE, "exploration", EARTH, ore="B2", units=9))
    assert "B2 here" in guidance.next_step(view, Commit())


def test_it_says_why_an_errand_has_slowed_and_that_a_bid_cannot_be_paid():
    mining, lot = Commit(errand=Errand("mine")), BARE.world.lots[0]
    spent = with_captain(
        BARE, parts=tuple(replace(p, held=1) for p in BARE.world.captains[0].parts)
    )
    assert "spent" not in guidance.next_step(view_of(BARE), mining)
    assert "regains one card a turn" in guidance.next_step(view_of(spent), mining)
    assert "needs X1" in guidance.next_step(view_of(with_captain(spent, ore={})), mining)
    bidding = Commit(bids=(Bid(lot.part.id, lot.reserve),))
    assert "you will have 0 credits" in guidance.next_step(view_of(BARE), bidding)


def test_a_deal_for_another_market_wants_a_course():
    state = with_captain(moved(BARE, neighbour(BARE)), ore={"H6": 5})
    deal = Commit(quotes=(v.Quote("H6", "sell", 1, once=True),))
    assert "no course is set" in guidance.next_step(view_of(state), deal)
    bound = replace(deal, errand=Errand("travel", EARTH))
    assert "no course" not in guidance.next_step(view_of(state), bound)
    assert "no course" not in guidance.next_step(view_of(moved(state, EARTH)), deal)
