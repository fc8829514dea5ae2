"""Each way to win besides destroying the enemy, and winning as a team."""

import pytest
from msgspec.structs import replace

from battledeck import Refused
from battledeck.board.locks import Lock
from battledeck.fleet import Capture, Concede, Fire, Hack, JumpOut
from battledeck.fleet import events as ev
from battledeck.fleet.goals import Escort, Hold, Seize, Survive, Unlock
from battledeck.fleet.locks import points_to_open
from battledeck.fleet.officers import Officers
from tests.engine.fleet.builders import (
    BEAM,
    CATALOGUE,
    IMPULSE,
    TUNING,
    battle,
    board,
    fizzle,
    gunship,
    mount,
    of,
    only,
    play_round,
    primed,
    ship,
)

HERE, NEXT, THERE, CORNER = (2, 5), (3, 5), (7, 5), (19, 11)


def result(game):
    while not game.finished:
        play_round(game)
    return game.winners, game.rounds


class TestHold:
    GOALS = (Hold(0, (HERE, NEXT), 3),)

    def test_it_takes_so_many_rounds(self):
        assert result(battle(ship(0, HERE), ship(1, THERE), goals=self.GOALS)) == ((0,), 3)

    @pytest.mark.parametrize("cells", [(HERE, NEXT), (THERE, CORNER)])
    def test_cells_that_are_contested_or_empty_do_not_count(self, cells):
        game = battle(ship(0, cells[0]), ship(1, cells[1]), goals=self.GOALS)
        assert result(game) == ((), 20)

    def test_an_ally_may_hold_them(self):
        ships = ship(0, CORNER), ship(1, THERE), ship(2, HERE)
        assert result(battle(*ships, goals=self.GOALS, teams=(0, 1, 0))) == ((0, 2), 3)


class TestHack:
    def game(self, *ships, points=6, **options):
        catalogue = replace(CATALOGUE, tuning=replace(TUNING, hack_chart=(points,)))
        locks = (Lock("Vault", (5, 5), 6, 4),)
        return battle(*ships, locks=locks, goals=(Unlock(0, 0),), catalogue=catalogue, **options)

    @pytest.mark.parametrize(
        ("points", "burnouts"), [(6, 0), (7, 1), (12, 1), (13, 2), (24, 3), (25, 4)]
    )
    def test_a_lock_has_layers_as_a_shield_has_and_the_last_one_wins(self, points, burnouts):
        game = self.game(ship(0, HERE), ship(1, THERE), points=points)
        assert only(play_round(game, {0: [Hack()]}), ev.Hacked).layer.burnouts == burnouts
        assert points_to_open(game.state, 0, 0) == 25 - points
        assert game.winners == ((0,) if points == 25 else ())

    @pytest.mark.parametrize(("science", "dice"), [(0, 1), (4, 4)])
    def test_it_is_a_science_roll_on_the_chart(self, science, dice):
        ships = ship(0, HERE, officers=Officers(science=science)), ship(1, THERE)
        game = battle(*ships, locks=(Lock("Vault", (5, 5), 99, 1),))
        hacks = of(play_round(game, {0: [Hack()] * 8}), ev.Hacked)
        assert [len(hack.dice) for hack in hacks] == [dice] * 8
        assert all(hack.points == TUNING.hack_chart[min(hack.score, 7) - 1] for hack in hacks)

    def test_allies_share_their_progress_and_rivals_do_not(self):
        game = self.game(ship(0, HERE), ship(1, THERE), ship(2, NEXT), teams=(0, 1, 0))
        play_round(game, {0: [Hack()], 1: [Hack()], 2: [Hack()]})
        assert [points_to_open(game.state, 0, seat) for seat in range(3)] == [13, 19, 13]

    @pytest.mark.parametrize(("cell", "cause"), [((1, 5), "at range 4"), (HERE, "out of sight")])
    def test_it_needs_range_and_sight(self, cell, cause):
        game = self.game(ship(0, cell), ship(1, THERE), on=board(terrain={NEXT: "O"}))
        assert cause in fizzle(play_round(game, {0: [Hack()]}))


class TestCapture:
    def game(self, *more, **options):
        raider = primed(gunship(0, HERE, 99, mount("marine", 2)), 1)
        prize = ship(1, NEXT, IMPULSE, BEAM)
        return battle(raider, prize, *more, goals=(Seize(0, 1, 1),), **options)

    @pytest.mark.parametrize(("module", "winners"), [(1, (0,)), (0, ())])
    def test_taking_the_named_module_wins(self, module, winners):
        game = self.game()
        assert only(play_round(game, {0: [Capture(1, module)]}), ev.Boarded).taken
        assert game.winners == winners

    @pytest.mark.parametrize("escorts", [0, 1])
    def test_wrecking_the_prize_loses_even_if_it_is_the_last_enemy(self, escorts):
        game = self.game(*[ship(1, CORNER)] * escorts)
        play_round(game, {0: [Fire(1)]})
        assert game.winners == (1,)

    def test_an_enemy_that_concedes_does_not_win_by_taking_the_prize_away(self):
        game = self.game()
        game.submit(1, Concede())
        assert game.winners == (0,)

    def test_a_thwarted_side_cannot_win_on_points(self):
        game = self.game(ship(1, CORNER, hull=2), ship(2, (19, 0), hull=1), round_limit=1)
        play_round(game, {0: [Fire(1)]})
        assert game.winners == (1,)


class TestEscort:
    def game(self, cells):
        ferry = primed(ship(0, HERE, mount("warp", 3), mass=100), 0)
        ships = ferry, ship(0, CORNER), gunship(1, THERE, 99, mass=100)
        return battle(*ships, goals=(Escort(0, 0, cells),))

    @pytest.mark.parametrize("cells", [(), (NEXT, HERE)])
    def test_jumping_out_wins(self, cells):
        game = self.game(cells)
        play_round(game, {0: [JumpOut()]})
        assert game.winners == (0,)

    def test_it_must_jump_from_the_marked_cells(self):
        assert "marked cells" in fizzle(play_round(self.game((NEXT,)), {0: [JumpOut()]}))

    def test_losing_the_ship_loses_even_on_the_tick_of_its_jump(self):
        game = self.game(())
        play_round(game, {0: [JumpOut()], 2: [Fire()]})
        assert game.winners == (1,)


class TestSurvive:
    def game(self, *goals):
        return battle(ship(0, HERE), gunship(1, THERE, 99), goals=(Survive(0, 2), *goals))

    def test_lasting_to_the_end_of_the_round_wins_whatever_the_points(self):
        assert result(self.game()) == ((0,), 2)

    def test_falling_in_that_round_loses(self):
        game = self.game()
        play_round(game)
        play_round(game, {1: [Fire()]})
        assert game.winners == (1,)

    def test_rivals_who_reach_their_goals_together_draw(self):
        assert result(self.game(Hold(1, (THERE,), 2))) == ((), 2)


class TestJumpOut:
    @pytest.mark.parametrize(("cards", "fate"), [(2, "fighting"), (3, "jumped")])
    def test_it_needs_3_primed_warp_levels(self, cards, fate):
        game = battle(primed(ship(0, HERE, mount("warp")), *[0] * cards), ship(1, THERE))
        play_round(game, {0: [JumpOut()]})
        assert (game.state.ships[0].fate, game.finished) == (fate, fate == "jumped")

    def test_a_ship_that_jumped_is_no_target_but_keeps_its_points(self):
        runner = primed(ship(0, HERE, mount("warp", 3), BEAM, hull=500, mass=50), 0)
        game = battle(runner, ship(0, CORNER), gunship(1, THERE, 99, mass=99), round_limit=1)
        assert not of(play_round(game, {0: [JumpOut()], 2: [Fire()]}), ev.Fired)
        assert game.winners == (0,)


class TestTeams:
    def game(self):
        return battle(gunship(0, HERE, 99), ship(1, THERE), ship(2, NEXT), teams=(0, 1, 0))

    def test_allies_are_no_targets_and_win_together(self):
        game = self.game()
        with pytest.raises(Refused, match="own side"):
            play_round(game, {0: [Fire(2)]})
        play_round(game, {0: [Fire()]})
        assert game.winners == (0, 2)

    def test_a_team_fights_on_when_one_of_its_seats_concedes(self):
        game = self.game()
        game.submit(2, Concede())
        assert game.to_act == (0, 1)

    def test_allies_add_their_points(self):
        ships = ship(0, HERE), ship(1, THERE, armour=20), ship(2, NEXT)
        assert result(battle(*ships, teams=(0, 1, 0), round_limit=1)) == ((0, 2), 1)
