import pytest

from battledeck import Refused
from battledeck.board.locks import Lock
from battledeck.skirmish import Concede, EndTurn, Face, Use, legal_uses, stats
from battledeck.skirmish import events as ev
from battledeck.skirmish.locks import points_to_open
from battledeck.skirmish.state import Goal
from tests.engine.skirmish import builders as b
from tests.engine.skirmish.builders import Drill, at, foe, load_dice, only

HERE, BESIDE, FAR = (0, 0), (1, 0), (9, 0)


def targets(drill, id, ability):
    uses = legal_uses(drill.game.view(drill[id].seat), id)
    return [use.targets[0] for use in uses if use.ability == ability]


def columns(drill, ability="move"):
    return sorted(column for column, _ in targets(drill, 0, ability))


class TestTurns:
    def test_sides_take_turns_and_the_larger_finishes_the_round(self):
        drill, seats = Drill(at(HERE), at((0, 1)), at((0, 2)), foe(FAR)), []
        for id in (1, 3, 0, 2):
            seats.append((drill.scene.round, drill.scene.seat))
            drill.end(id)
        assert (seats, drill.scene.round) == ([(1, 0), (1, 1), (1, 0), (1, 0)], 2)

    def test_the_best_reflexes_and_tactics_of_each_side_roll_to_start(self):
        more = b.catalogue_with('[traits.sly]\nname="S"\neffects=[{ stat = "tactics", add = 8 }]')
        fighters = at(HERE), foe(FAR), foe((9, 1), "sly", changes={"ref": 1})
        setups = b.scene(*fighters, catalogue=more).setup, b.scene(*fighters[:2]).setup
        sly, even = ([b.RULESET.start(s, seed).scene.seat for seed in range(200)] for s in setups)
        assert set(sly) == {1}
        assert 80 < sum(even) < 120

    def test_a_turn_ends_with_its_time_but_waits_after_a_move(self):
        drill = Drill(at(HERE), foe(FAR))
        drill.use(0, "defend")
        drill.use(0, "move", BESIDE)
        drill.submit(Face(0, b.SOUTH))
        assert (drill.scene.active, stats.time(drill.scene, drill[0])) == (0, 0)
        drill.end(0)
        assert (drill[0].facing, stats.time(drill.scene, drill[0])) == (b.SOUTH, 4)
        drill.use(1, "defend")
        assert only(ev.TurnEnded, drill.use(1, "defend")).character == 1

    def test_tokens_stop_at_the_most_and_rest_restores_only_what_was_lost(self):
        drill = Drill(at(HERE, advantages=5, stress_lost=12, fatigue_lost=2), foe(FAR))
        drill.use(0, "defend")
        drill.use(0, "rest")
        assert (drill[0].advantages, drill[0].stress_lost, drill[0].fatigue_lost) == (6, 2, 0)

    @pytest.mark.parametrize(
        ("command", "reason"),
        [
            (EndTurn(2), "C takes no orders from you"),
            (EndTurn(1), "A must finish first"),
            (EndTurn(9), "no character 9"),
            (EndTurn("0"), "malformed"),
            (Face(0, 4), "from 0 to 3"),
            (Use(0, "shot", (FAR,)), 'Did you mean "shoot"'),
            (Use(0, "shoot", (FAR,), "sword"), 'cannot use Shoot with "sword"'),
            (Use(0, "shoot"), "takes 1 target"),
            (Use(0, "shoot", ((0, 1),)), "no target at 0, 1"),
            (Use(0, "punch", (FAR,)), "no target in reach"),
            (Use(0, "move", ((5, 0),)), "cannot get to 5, 0"),
            (Use(0, "surge", (BESIDE,)), "spends 1 Advantage"),
            (Use(0, "rest"), "only for one who is shaken"),
            (Use(0, "throw", ((4, 0),)), "used up"),
        ],
    )
    def test_a_refusal_gives_its_reason(self, command, reason):
        drill = Drill(at(HERE, "rifle", "grenade"), at((0, 1)), foe(FAR))
        drill.use(0, "throw", (4, 0))
        with pytest.raises(Refused, match=reason):
            drill.submit(command)

    def test_every_legal_use_is_accepted_and_only_for_one_that_may_act(self):
        drill = Drill(at(HERE, "sword", "nimble", "grenade", advantages=1), foe(BESIDE))
        uses = legal_uses(drill.game.view(0), 0)
        assert {"strike", "leap", "throw", "surge", "feint"} <= {use.ability for use in uses}
        for use in uses:
            b.RULESET.check(drill.game.state, 0, use)
        assert legal_uses(drill.game.view(0), 1) == legal_uses(drill.game.view(1), 1) == []


class TestMoving:
    @pytest.mark.parametrize(
        ("row", "reached"),
        [("." * 10, [1, 2, 3, 4]), (".:=.......", [1, 2]), ("../#......", [1, 2]), (".+" * 5, [])],
    )
    def test_a_move_is_twice_mov_in_movement_points(self, row, reached):
        assert columns(Drill(at(HERE), foe(FAR), rows=(row,))) == reached

    def test_it_passes_allies_but_not_enemies_and_a_leap_clears_both(self):
        drill = Drill(at(HERE, "nimble"), at(BESIDE), foe((3, 0)), rows=("." * 10,))
        assert (columns(drill), columns(drill, "leap")) == ([2], [2, 4])

    def test_an_advantage_buys_movement(self):
        drill = Drill(at(HERE, advantages=1), foe(FAR))
        drill.use(0, "surge", (2, 0))
        assert (drill[0].cell, drill[0].advantages, drill[0].time_spent) == ((2, 0), 0, 0)

    def test_fleeing_must_end_further_away(self):
        drill = Drill(at((3, 0), aspects=["panicked"]), foe(FAR), rows=("." * 10,))
        assert columns(drill, "flee") == [0, 1, 2]

    def test_it_turns_to_its_target_and_after_a_move_to_the_nearest_enemy(self):
        drill = Drill(at((3, 3), "rifle"), foe((3, 6)), foe((0, 0)))
        drill.use(0, "shoot", (3, 6))
        assert drill[0].facing == b.SOUTH
        drill.use(0, "move", (3, 0))
        assert drill[0].facing == b.WEST

    @pytest.mark.parametrize(("row", "end"), [(".....", 3), ("...#.", 2), ("..+..", 1), ("..", 1)])
    def test_a_push_stops_at_an_obstacle(self, row, end):
        drill = Drill(at(HERE, "nimble"), foe(BESIDE), rows=(row,))
        drill.use(0, "shove", BESIDE)
        assert drill[1].pose == ((end, 0), b.WEST)


class TestDoorsAndLocks:
    def test_a_shut_door_stops_shots_and_one_with_someone_in_it_stays_open(self):
        drill = Drill(at(HERE, "rifle"), foe((2, 0)), rows=(".+.",))
        assert targets(drill, 0, "shoot") == []
        drill.use(0, "door", BESIDE)
        assert targets(drill, 0, "shoot") == [(2, 0)]
        drill.use(0, "move", BESIDE)
        drill.end(0)
        assert targets(drill, 1, "door") == []

    def test_a_locked_door_opens_one_point_after_its_last_layer_and_then_for_all(self, monkeypatch):
        load_dice(monkeypatch, face=3)  # Two dice of 3 score 4, which is 2 points.
        drill = Drill(at(HERE), foe((2, 0)), rows=(".+.",), locks=(Lock("L", BESIDE, 2, 2),))
        assert targets(drill, 0, "door") == []
        for left in (3, 1, 0):
            assert drill.scene.board.rows == (".+.",)
            drill.turn_of(0).use(0, "hack", BESIDE)
            assert points_to_open(drill.scene, 0, 0) == left
        assert drill.scene.board.rows == ("./.",)
        drill.turn_of(1).use(1, "door", BESIDE)
        assert (targets(drill, 1, "door"), targets(drill, 1, "hack")) == ([BESIDE], [])

    def test_a_terminal_fills_its_cell_and_each_side_hacks_it_by_itself(self):
        hacker, lock = at(HERE, changes={"int": 2}), Lock("L", BESIDE, 9, 1)
        drill = Drill(hacker, foe((3, 0)), rows=("....",), locks=(lock,))
        assert columns(drill) == []
        hack = only(ev.Hacked, drill.use(0, "hack", BESIDE))
        assert len(hack.dice) == 4
        assert [points_to_open(drill.scene, 0, seat) for seat in (0, 1)] == [10 - hack.points, 10]


class TestWinning:
    def test_the_last_side_left_wins_and_a_third_plays_on_when_one_concedes(self):
        drill = Drill(at(HERE), foe(FAR), at((4, 4), seat=2))
        drill.submit(Concede())
        assert (drill[0].fate, drill.game.to_act) == ("withdrawn", (1,))
        drill.submit(Concede())
        assert drill.game.winners == (2,)

    def test_whoever_finishes_a_lock_wins_it(self, monkeypatch):
        load_dice(monkeypatch, face=3)
        goals, locks = [Goal(seat, "hack", lock=0) for seat in (0, 1)], (Lock("L", BESIDE, 3, 1),)
        drill = Drill(at(HERE), foe((2, 0)), rows=(".+.",), locks=locks, goals=tuple(goals))
        for id in (0, 1, 1):
            drill.turn_of(id).use(id, "hack", BESIDE)
        assert drill.scene.outcome.reason == "Blue managed to hack L."

    def test_slaying(self, monkeypatch):
        load_dice(monkeypatch)
        mooks = foe(BESIDE, tier="mook"), foe((0, 1), tier="mook"), foe(FAR)
        drill = Drill(at(HERE, "sword"), *mooks, goals=(Goal(0, "slay", character=2),))
        drill.use(0, "strike", BESIDE)
        assert not drill.game.finished
        drill.use(0, "strike", (0, 1))
        assert drill.game.winners == (0,)

    @pytest.mark.parametrize(("who", "winners"), [(None, (0,)), (0, (0,)), (1, ())])
    def test_reaching(self, who, winners):
        goal = Goal(0, "reach", (BESIDE,), character=who)
        drill = Drill(at(HERE), at((0, 1)), foe(FAR), goals=(goal,))
        drill.use(0, "move", BESIDE)
        assert drill.game.winners == winners

    @pytest.mark.parametrize(("rival", "winners"), [(FAR, (0,)), (BESIDE, ())])
    def test_holding_needs_the_ground_to_oneself(self, rival, winners):
        drill = Drill(at(HERE), foe(rival), goals=(Goal(0, "hold", (HERE, BESIDE), 2),))
        drill.wait_a_round()
        assert not drill.game.finished
        drill.wait_a_round()
        assert drill.game.winners == winners

    @pytest.mark.parametrize(("theirs", "winners"), [(3, (0,)), (2, ())])
    def test_surviving_and_a_draw_for_goals_reached_together(self, theirs, winners):
        goals = Goal(0, "survive", rounds=2), Goal(1, "survive", rounds=theirs)
        drill = Drill(at(HERE), foe(FAR), goals=goals)
        while not drill.game.finished:
            drill.wait_a_round()
        assert (drill.game.rounds, drill.game.winners) == (2, winners)

    @pytest.mark.parametrize(("wound", "winners"), [(0, ()), (10, (0,))])
    def test_at_the_round_limit_points_less_wounds_decide(self, wound, winners):
        drill = Drill(at(HERE), foe(FAR, wounds=(wound, *[0] * 9)), round_limit=1)
        drill.wait_a_round()
        assert (drill.game.finished, drill.game.winners) == (True, winners)
