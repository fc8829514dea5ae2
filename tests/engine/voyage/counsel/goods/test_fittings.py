import pytest

from battledeck.voyage import tasks
from battledeck.voyage.commands import Commit, Sale
from battledeck.voyage.counsel.goods import fittings
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.pilot.routes import hop
from battledeck.voyage.state import Part, sky_of
from tests.engine.voyage.staging import (
    career,
    neighbour,
    tuned,
    turn,
    view_of,
    with_captain,
    with_parts,
)

BARE = Part(900, "warp"), Part(901, "impulse"), Part(902, "sensor")


def ship(*spares, parts=BARE):
    return with_parts(with_captain(career(), parts=parts), 0, *spares, spare=True)


@pytest.mark.parametrize("more", [(), (("warp", 2), ("sensor", 2))])
def test_a_jump_range_is_the_furthest_that_needs_no_roll_to_a_star_that_is_not_in_doubt(more):
    view = view_of(state := tuned(with_parts(ship(), 0, *more), "space", sure=100))
    reach, earth = fittings.jump_range(view, view.captain), sky_of(state).star(0)

    def chance(parsecs):
        def plain(star):
            eased = any(ease for _, ease in tasks.eases(view, view.captain, star.id))
            return star.distance(earth) == parsecs and not eased

        return hop(Plan.blank(view), neighbour(state, reach=parsecs, wanted=plain)).chance

    assert chance(reach) == 1 > chance(reach + 1)


def test_cruising_takes_a_card_of_each_module():
    views = [
        view_of(with_parts(ship(), 0, *more)) for more in ([], ["sensor"], [("sensor", 2), "warp"])
    ]
    stride = views[0].setup.tuning.space.stride
    assert [fittings.cruise(view, view.captain) for view in views] == [0, stride, 2 * stride]


def test_a_swap_keeps_the_place_and_is_what_the_rules_do():
    view = view_of(state := ship(("warp", 3)))
    spare = view.captain.spares[0]
    swap = fittings.refits(view.setup, view.captain, Commit(), spare)["Swap for tech 1 Warp"]
    assert swap.orders.fitted == (spare.id, 901, 902)
    assert fittings.effect(view, Commit(), swap).split()[:5] == ["Warp", "levels", "1", "→", "3"]
    assert fittings.effect(view, Commit(), swap).endswith("Needs A3")
    after, planned = (
        turn(state, swap.orders).state.world.captains[0],
        fittings.planned(view.captain, swap.orders),
    )
    assert (after.parts, after.spares) == (planned.parts, planned.spares)
    back = fittings.refit(view.setup, view.captain, swap.orders, BARE[0], spare)
    assert back.orders == Commit()


def test_fitting_a_spare_calls_off_its_sale_or_its_scrapping():
    view = view_of(ship("beam"))
    spare = view.captain.spares[0]
    for orders in (Commit(sale=Sale(spare.id, 5)), Commit(scrap=(spare.id,))):
        fit = fittings.refit(view.setup, view.captain, orders, spare, None)
        assert fit.orders == Commit(fitted=(900, 901, 902, spare.id))


def test_a_refit_that_cannot_be_made_says_why_and_comes_last():
    view = view_of(ship())
    (out,) = fittings.refits(view.setup, view.captain, Commit(), BARE[0]).values()
    assert fittings.effect(view, Commit(), out) == "A ship must keep a warp module."
    view = view_of(with_parts(ship("beam"), 0, *["lance"] * (view.setup.tuning.most_modules - 3)))
    offered = fittings.refits(view.setup, view.captain, Commit(), view.captain.spares[0])
    assert [(words, bool(each.fault)) for words, each in offered.items()] == [
        ("Swap for tech 1 Lance", False),
        ("Fit", True),
    ]
