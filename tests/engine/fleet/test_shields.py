import pytest
from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.fleet import EmergencyPower, Fire, Prime, Rebalance, Replenish
from battledeck.fleet import events as ev
from battledeck.fleet.design import Shield
from battledeck.fleet.ship import Layer
from tests.engine.fleet.builders import (
    SHIELD,
    battle,
    board,
    gunship,
    holding,
    mount,
    of,
    only,
    play_round,
    primed,
    ship,
)

HERE, AHEAD = (9, 5), (14, 5)
FAR = ship(1, (19, 11))
SIX_BY_FOUR = Shield(6, 4)


def shielded(*modules, layers=(), shield=SIX_BY_FOUR, **figures):
    built = ship(0, HERE, *modules, shield=shield, mass=50, ore={}, **figures)
    given = tuple(Layer(*layer) for layer in layers)
    return replace(built, shields=given + built.shields[len(given) :])


def after(target, deck):
    game = battle(target, FAR)
    events = play_round(game, {0: deck})
    return game.state.ships[0], events


@pytest.mark.parametrize(
    ("damage", "burnouts", "wear", "through"),
    [(6, 0, 6, 0), (7, 1, 1, 0), (12, 1, 6, 0), (13, 2, 1, 0), (25, 4, 0, 1)],
)
class TestValue6With4Layers:
    def test_in_one_hit(self, damage, burnouts, wear, through):
        game = battle(shielded(), gunship(1, AHEAD, damage))
        play_round(game, {1: [Fire()]})
        target = game.state.ships[0]
        assert target.shields == (Layer(burnouts, wear), Layer(), Layer(), Layer())
        assert target.damage == through

    def test_wear_carries_from_hit_to_hit_and_round_to_round(self, damage, burnouts, wear, through):
        game = battle(shielded(), gunship(1, AHEAD, 4), gunship(1, (13, 5), damage - 4))
        play_round(game, {1: [Fire()]})
        play_round(game, {2: [Fire()]})
        target = game.state.ships[0]
        assert (target.layer("fore"), target.damage) == ((burnouts, wear), through)


@pytest.mark.parametrize(
    ("cell", "quadrant"),
    [
        ((14, 5), "fore"),
        ((9, 10), "starboard"),
        ((4, 5), "aft"),
        ((9, 0), "port"),
        ((11, 7), "fore"),
        ((7, 3), "aft"),
    ],
)
def test_the_quadrant_facing_the_attacker_takes_the_hit(cell, quadrant):
    game = battle(shielded(), gunship(1, cell, 3), on=board("square"))
    play_round(game, {1: [Fire()]})
    assert [q for q in QUADRANTS if game.state.ships[0].layer(q).wear] == [quadrant]


def test_each_quadrant_has_its_own_layers():
    game = battle(
        shielded(shield=Shield(6, (1, 4, 0, 4))), gunship(1, AHEAD, 9), gunship(1, (4, 5), 9)
    )
    events = play_round(game, {1: [Fire()], 2: [Fire()]})
    assert {h.quadrant: h.through for h in of(events, ev.Hit)} == {"fore": 3, "aft": 9}


def test_six_by_four_outlasts_four_by_eight_under_steady_fire_with_replenish():
    def rounds_stood(shield):
        target = replace(shielded(mount("shield", 3), shield=shield), ore=(("H3", 30),))
        game = battle(target, replace(gunship(1, AHEAD, 5, mass=100), ore=(("X1", 30),)))
        play_round(game, {1: [Fire()]})
        while not game.finished and not game.state.ships[0].damage:
            play_round(game, {0: [Prime(0), Replenish()], 1: [Prime(0), Fire()]})
        return game.rounds

    assert rounds_stood(SIX_BY_FOUR) > rounds_stood(Shield(4, 8))


class TestReplenish:
    def test_each_card_clears_2_points_a_level_and_burnouts_stay(self):
        mended, _ = after(primed(shielded(mount("shield", 2), layers=[(2, 6)]), 0), [Replenish()])
        assert mended.layer("fore") == (2, 2)
        assert mended.modules[0].primed == ()

    def test_the_most_worn_layers_are_cleared_first(self):
        worn = primed(shielded(SHIELD, layers=[(0, 2), (1, 6), (0, 1)]), 0, 0)
        assert [layer.wear for layer in after(worn, [Replenish()])[0].shields] == [2, 2, 1, 0]

    def test_it_spends_only_the_cards_that_it_needs(self):
        mended, _ = after(primed(shielded(SHIELD, layers=[(0, 3)]), 0, 0, 0), [Replenish()])
        assert (mended.layer("fore").wear, len(mended.modules[0].primed)) == (0, 1)

    def test_other_defence_cards_are_no_use(self):
        _, events = after(primed(shielded(mount("screen"), layers=[(0, 3)]), 0), [Replenish()])
        assert only(events, ev.Fizzled).reason == "no shield card is primed"

    def test_with_no_wear_the_cards_stay_primed(self):
        mended, _ = after(primed(shielded(SHIELD, layers=[(2, 0)]), 0), [Replenish()])
        assert (mended.layer("fore"), mended.modules[0].primed) == ((2, 0), (5,))


class TestRebalance:
    def test_it_spreads_the_most_worn_quadrant_over_the_others(self):
        mended, _ = after(shielded(layers=[(0, 0), (1, 6)]), [Rebalance()])
        assert mended.shields == ((0, 2), (1, 0), (0, 2), (0, 2))

    def test_it_can_name_a_quadrant(self):
        mended, _ = after(shielded(layers=[(0, 2), (0, 6)]), [Rebalance("fore")])
        assert [layer.wear for layer in mended.shields] == [0, 6, 1, 1]

    def test_it_pops_nothing_and_leaves_burnt_out_quadrants_alone(self):
        mended, _ = after(shielded(layers=[(0, 6), (0, 5), (4, 0), (3, 4)]), [Rebalance("fore")])
        assert mended.shields == ((0, 3), (0, 6), (4, 0), (3, 6))

    @pytest.mark.parametrize(("layers", "reason"), [([], "no wear"), ([(0, 6)] * 4, "no room")])
    def test_it_says_why_it_did_nothing(self, layers, reason):
        assert reason in only(after(shielded(layers=layers), [Rebalance()])[1], ev.Fizzled).reason


class TestEmergencyPower:
    def struck(self, target, damage, **gun):
        game = battle(target, gunship(1, AHEAD, damage, mass=100, **gun))
        play_round(game, {0: [EmergencyPower()], 1: [Fire()]})
        target = game.state.ships[0]
        return target.layer("fore"), target.modules[0].cards

    @pytest.mark.parametrize(
        ("damage", "layer", "cards"),
        [(6, (0, 6), 5), (7, (0, 1), 3), (12, (0, 6), 3), (13, (0, 1), 1), (19, (1, 1), 1)],
    )
    def test_two_cards_cancel_a_layers_value_whenever_one_would_pop(self, damage, layer, cards):
        assert self.struck(shielded(SHIELD), damage) == (layer, cards)

    def test_it_cancels_no_more_than_the_hit(self):
        assert self.struck(shielded(SHIELD, layers=[(0, 5)]), 2) == ((0, 5), 3)

    def test_a_card_that_just_absorbed_is_not_drained_too(self):
        assert self.struck(primed(holding(shielded(SHIELD), 0, 2), 0), 8) == ((1, 1), 1)

    def test_it_is_no_help_where_no_layer_stands(self):
        assert self.struck(shielded(SHIELD, layers=[(4, 0)]), 9) == ((4, 0), 5)

    def test_a_tunneller_does_not_set_it_off(self):
        assert self.struck(shielded(SHIELD), 9, family="tunneller") == ((0, 0), 5)

    def test_it_lapses_at_upkeep(self):
        game = battle(shielded(SHIELD), gunship(1, AHEAD, 7))
        assert of(play_round(game, {0: [EmergencyPower()]}), ev.EmergencyArmed)
        assert only(play_round(game, {0: [], 1: [Fire()]}), ev.Hit).popped == 1

    def test_it_needs_two_cards(self):
        _, events = after(holding(shielded(SHIELD), 0, 1), [EmergencyPower()])
        assert only(events, ev.Fizzled).reason == "it needs two shield cards"

    def test_a_shield_card_under_way_is_lost_with_its_module(self):
        game = battle(holding(shielded(SHIELD), 0, 2), gunship(1, AHEAD, 7, mass=75))
        events = play_round(game, {0: [EmergencyPower(), Prime(0)], 1: [Fire()]})
        assert "lost its last card" in only(events, ev.Fizzled).reason
        assert game.state.ships[0].modules[0].broken
