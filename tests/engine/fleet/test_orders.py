import pytest
from hypothesis import given
from hypothesis import strategies as st

from battledeck.core.errors import Refused
from battledeck.fleet import orders
from battledeck.fleet.cards import Close, Fire, Follow, GoTo, Move, Open, Prime, Wait
from battledeck.fleet.cautions import warning
from battledeck.fleet.forecast import forecast, volley_of
from tests.engine.fleet.builders import (
    IMPULSE,
    battle,
    board,
    holding,
    mount,
    play_round,
    primed,
    ship,
)

FORE_BEAM, MISSILE = mount("beam", arcs=["fore"]), mount("missile")
ENGINE, GUN = Prime(0), Prime(1)


class Helm:
    """Ship 0, with Thrust 4, and the deck that clicks have given it so far."""

    def __init__(self, own=None, enemy=(8, 5), **options):
        own = own or ship(0, (2, 5), IMPULSE, FORE_BEAM)
        self.game = battle(own, ship(1, enemy), ship(1, (4, 9)), **options)
        self.view, self.deck = self.game.view(0), ()
        self.ship, self.enemy, self.other = self.view.ships

    def click(self, order, *arguments, **options):
        self.deck = order(self.view, self.ship, self.deck, *arguments, **options)
        return self.deck

    @property
    def plan(self):
        return forecast(self.view, {0: self.deck})[0]


def test_a_cell_gets_just_enough_impulse():
    assert Helm().click(orders.with_move, (6, 5)) == (ENGINE, Move(GoTo((6, 5), 0)))
    assert Helm().click(orders.with_move, (7, 5)) == (ENGINE, ENGINE, Move(GoTo((7, 5), 0)))


def test_impulse_that_is_already_primed_is_used_first():
    helm = Helm(primed(ship(0, (2, 5), IMPULSE, FORE_BEAM), 0))
    assert helm.click(orders.with_move, (6, 5)) == (Move(GoTo((6, 5), 0)),)


@pytest.mark.parametrize("shape", ["hex", "square"])
@given(cell=st.tuples(st.integers(0, 7), st.integers(2, 8)))
def test_the_ship_ends_where_it_was_sent_with_its_weapon_bearing(shape, cell):
    helm = Helm(ship(0, (2, 5), IMPULSE, FORE_BEAM), enemy=(12, 5), on=board(shape))
    helm.click(orders.with_volley, helm.enemy)
    helm.click(orders.with_move, cell)
    play_round(helm.game, {0: helm.deck})
    moved = helm.game.view(0).ships[0]
    assert moved.cell == cell
    assert helm.view.setup.board.grid.quadrant(moved.pose, helm.enemy.cell) == "fore"


def test_a_second_cell_replaces_the_first_and_spares_other_cards():
    helm = Helm()
    helm.deck = (Wait(), *helm.click(orders.with_move, (7, 5)), Wait())
    first, engine, move, last = helm.click(orders.with_move, (3, 5))
    assert (first, engine, move.intent.cell, last) == (Wait(), ENGINE, (3, 5), Wait())


def test_a_further_move_starts_where_the_last_ends():
    helm = Helm()
    first = helm.click(orders.with_move, (6, 5))
    assert helm.click(orders.with_move, (7, 5), further=True) == (
        *first,
        ENGINE,
        Move(GoTo((7, 5), 0)),
    )


def test_a_far_cell_never_breaks_the_engine():
    helm = Helm(on=board(width=40))
    assert helm.click(orders.with_move, (39, 0)).count(ENGINE) == 4


@pytest.mark.parametrize(
    ("helm", "reason"),
    [
        (Helm(on=board(terrain={(3, 3): "O"})), "planet"),
        (Helm(ship(0, (2, 5), FORE_BEAM)), "no impulse cards"),
        (Helm(ship(0, (2, 5), IMPULSE, thrust=0)), "no Thrust"),
    ],
)
def test_an_impossible_move_is_refused_with_its_reason(helm, reason):
    with pytest.raises(Refused, match=reason):
        helm.click(orders.with_move, (3, 3))


def test_turning_on_the_spot_and_back_again_leaves_no_cards():
    helm = Helm()
    assert helm.click(orders.with_facing, 1) == (ENGINE, Move(GoTo((2, 5), 1)))
    assert helm.click(orders.with_facing, 0) == ()


def test_a_drawn_path_is_followed_and_can_be_turned():
    helm = Helm(on=board("square"))
    assert helm.click(orders.with_path, [(3, 5), (3, 4)]) == (ENGINE, Move(Follow("FLF")))
    assert helm.click(orders.with_facing, 0) == (ENGINE, Move(Follow("FLFR")))
    assert helm.plan.ship.pose == ((3, 4), 0)


def test_a_volley_is_all_that_bears_and_breaks_nothing():
    helm = Helm(ship(0, (2, 5), IMPULSE, FORE_BEAM, MISSILE), enemy=(4, 5))
    assert helm.click(orders.with_volley, helm.enemy) == (GUN, GUN, GUN, GUN, Fire(1))


def test_a_volley_fits_in_the_round():
    helm = Helm(ship(0, (2, 5), IMPULSE, FORE_BEAM, mass=175))
    assert helm.click(orders.with_volley, helm.enemy) == (GUN, GUN, Fire(1))


def test_a_weapons_last_card_is_offered_only_when_there_is_no_other_and_with_a_warning():
    helm = Helm(holding(ship(0, (2, 5), IMPULSE, FORE_BEAM), 1, 1))
    assert helm.click(orders.with_volley, helm.enemy) == (GUN, Fire(1))
    assert "breaks" in warning(helm.plan.steps[-1], 0)


def test_a_ship_steers_for_a_target_out_of_reach():
    far = Helm(enemy=(13, 5))
    assert Move(Close(6, 1)) in far.click(orders.with_volley, far.enemy)
    near = Helm(ship(0, (2, 5), IMPULSE, MISSILE), enemy=(3, 5))
    assert Move(Open(4, 1)) in near.click(orders.with_volley, near.enemy)
    assert all(volley_of(helm.plan.steps[-1]).fired.target == 1 for helm in (far, near))


def test_another_target_replaces_the_volley_and_its_chase():
    helm = Helm(ship(0, (2, 5), IMPULSE, mount("beam")), enemy=(13, 5))
    helm.click(orders.with_volley, helm.enemy)
    assert helm.click(orders.with_volley, helm.other) == (GUN, GUN, GUN, GUN, Fire(2))


def test_a_move_refits_a_clicked_volley_but_not_a_tuned_one():
    heavy = ship(0, (2, 5), IMPULSE, FORE_BEAM, mass=100)
    clicked, tuned = Helm(heavy), Helm(heavy)
    assert clicked.click(orders.with_volley, clicked.enemy).count(GUN) == 4
    assert clicked.click(orders.with_move, (3, 5)).count(GUN) == 2
    tuned.deck = (GUN, GUN, GUN, Fire(1))
    assert tuned.click(orders.with_move, (3, 5)).count(GUN) == 3


def test_reach_counts_impulse_cards():
    helm = Helm()
    reach = orders.reach(helm.view, helm.ship, ())
    assert [reach[cell] for cell in ((2, 5), (6, 5), (7, 5), (18, 5))] == [0, 1, 2, 4]
    assert (19, 5) not in reach


def test_coverage_follows_arcs_bands_and_sight():
    helm = Helm(on=board(terrain={(7, 5): "O"}))
    covered = orders.coverage(helm.view.setup, helm.ship, helm.ship.pose)
    assert (covered[5, 5], covered[6, 5]) == ("short", "medium")
    assert not {(1, 5), (7, 5), (8, 5), (10, 4)} & covered.keys()


def test_a_cell_beyond_reach_is_made_for_with_every_spare_card():
    deck = Helm(on=board(width=200, height=200)).click(orders.with_move, (190, 190))
    assert deck == (*[ENGINE] * 4, Move(GoTo((190, 190))))
