from battledeck import voyage as v
from battledeck.voyage.commands import Bid, Commit, Errand
from battledeck.voyage.counsel import guidance
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Sighting, Site
from tests.engine.voyage.staging import (
    career,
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
