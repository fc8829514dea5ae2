import pytest
from msgspec.structs import replace

from battledeck import Refused
from battledeck.core.errors import Invalid
from battledeck.variants.effort import Effort, Exert, Plan, plans
from battledeck.variants.effort import events as ev
from battledeck.variants.events import Sealed
from tests.engine.variants.effort.builders import EFFORT, fought, meeting, plan, ship

BEAM, LANCE, SHIELD, IMPULSE = range(4)


@pytest.fixture
def game():
    own = ship("beam", "lance 2", "shield", "impulse", weaponry=3, engineering=2)
    return meeting(own, ship("beam", rads=9))


@pytest.mark.parametrize(
    ("efforts", "why"),
    [
        ([Effort("beams", (BEAM,) * 6)], "Beam has only 5 cards"),
        ([Effort("beams", (SHIELD,))], "Beams takes no cards from Shield"),
        ([Effort("beams", (-1,))], "no module -1"),
        ([Effort("beams", ())], "at least one card"),
        ([Effort("beams", (BEAM,)), Effort("beams", (LANCE,))], "Beams twice"),
        ([Effort("evade", (IMPULSE,)), Effort("close", (IMPULSE,))], "both Evade and Close"),
        ([Effort("beams", (BEAM, LANCE) * 5), Effort("shields", (SHIELD,))], "only 10 cards"),
        ([Effort("beams", (BEAM,), "science")], "no science officer"),
        ([Effort("beams", (BEAM,), "engineering")], "led by the weaponry officer"),
        (
            [Effort("beams", (BEAM,), "weaponry"), Effort("shields", (SHIELD,), "weaponry")],
            "only one order",
        ),
        ([Effort("dance", (BEAM,))], "malformed"),
    ],
)
def test_a_plan_that_breaks_a_rule_is_refused(game, efforts, why):
    with pytest.raises(Refused, match=why):
        game.submit(0, Exert([Plan(0, efforts)]))


def test_some_orders_are_for_the_first_round_only(game):
    fought(game)
    with pytest.raises(Refused, match="first round only"):
        game.submit(0, Exert([plan(game, 0, close=1)]))


def test_rads_leave_fewer_cards_to_deal():
    game = meeting(ship("beam", "lance", rads=9), ship("beam", "lance", rads=500))
    for id, most in enumerate((8, 4)):
        with pytest.raises(Refused, match=f"only {most} cards"):
            game.submit(id, Exert([plan(game, id, beams=most + 1)]))
        game.submit(id, Exert([plan(game, id, beams=most)]))


def test_dealing_picks_the_best_card_and_an_idle_officer_and_calls_off_the_opposite(game):
    view, made = game.view(0), Plan(0)
    for order in ("evade", "beams", "close", "shields"):
        made = plans.dealt(view, view.ships[0], made, order)
    assert made.efforts == (
        Effort("beams", (LANCE,), "weaponry"),
        Effort("shields", (SHIELD,)),
        Effort("close", (IMPULSE,), "engineering"),
    )
    moved = plans.with_next_officer(view.ships[0], made, "shields")
    assert [effort.officer for effort in moved.efforts] == [None, "weaponry", "engineering"]
    assert [e.order for e in plans.taken_back(made, "beams").efforts] == ["shields", "close"]


def test_dealing_several_stops_where_the_room_does(game):
    view = game.view(0)
    made = plans.dealt_up_to(view, view.ships[0], plan(game, 0, beams=8), "shields", SHIELD, 5)
    assert made.effort("shields").cards == (SHIELD,) * 2
    with pytest.raises(Refused, match="All 10 cards are dealt"):
        plans.dealt_up_to(view, view.ships[0], made, "shields", SHIELD, 5)


def test_a_sealed_plan_is_shown_only_to_its_own_seat(game):
    game.submit(0, Exert([mine := plan(game, 0, beams=2)]))
    (sealed,) = game.history.present.events
    seen = [EFFORT.reveal(game.state, sealed, seat) for seat in (0, 1, -1)]
    assert seen == [Sealed(0, (mine,)), Sealed(0), Sealed(0)]
    assert (game.view(0).sealed, game.view(1).sealed) == ((mine,), None)


@pytest.mark.parametrize(
    "part",
    [
        Plan(0, (Effort("beams", (9,)),)),
        Plan(0, aim="no-such"),
        Plan(7),
        ev.Engaged((0, 1), (("strike",), ("strike",)), (1, 1), (1, 1), ((), (3,))),
        ev.Struck((0, 1), "beam", 1, 0, 0, 0, 0, (4,), 0),
        ev.Raided((0, 1), 1, ((2, 1),)),
        ev.Tallied((0, 5), (0, 0)),
    ],
)
def test_a_loaded_game_may_name_only_what_is_there(game, part):
    EFFORT.verify(game.state, game.state)
    with pytest.raises(Invalid):
        EFFORT.verify(game.state, part)


def test_a_loaded_game_has_no_third_round(game):
    with pytest.raises(Invalid, match="round cannot be 3"):
        EFFORT.verify(late := replace(game.state, round=3), late)
