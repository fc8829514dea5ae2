import pytest

from battledeck.board.locks import Lock
from battledeck.board.sight import shelter
from battledeck.core.dice import Dice
from battledeck.core.driver import play_on, seat_bots
from battledeck.core.errors import Refused
from battledeck.skirmish import EndTurn, Face, Use, stats
from battledeck.skirmish.attack import exchange
from battledeck.skirmish.computer.normal import advice
from battledeck.skirmish.computer.outlook import outlook
from battledeck.skirmish.odds import attack_odds
from battledeck.skirmish.options import options
from battledeck.skirmish.state import Goal
from battledeck.skirmish.tuning import TIERS
from tests.engine.skirmish.builders import (
    EAST,
    RULESET,
    WEST,
    Drill,
    at,
    catalogue_with,
    foe,
    scene,
)
from tests.engine.skirmish.computer.playing import SEEDS, against_statues, first, turn, used

ROOMS = ("....#....", "....+....", "....#....")


def with_ability(text, aspect=""):
    return catalogue_with(
        f'[traits.gifted]\nname = "Gifted"\nabilities = ["gift"]\n{aspect}\n'
        f'[abilities.gift]\nname = "Gift"\n{text}'
    )


@pytest.mark.parametrize("tier", TIERS)
def test_its_quick_odds_are_the_exact_ones(tier):
    dice = Dice(0, tier)
    for _ in range(6):
        status = {"stress_lost": dice.below(60), "fatigue_lost": dice.below(50)}
        tokens = {"advantages": dice.below(3), "disadvantages": dice.below(3)}
        now = scene(
            at((0, 0), "sword", "mystic", disadvantages=dice.below(4)),
            foe((1, 0), "vest", tier=tier, **status, **tokens),
        )
        for option in options(now, now.fighters[0]):
            if option.attack and option.attack.kind != "transformation":
                terms = exchange(now, *now.fighters, option.attack)
                quick, exact = outlook(terms), attack_odds(terms)
                assert (quick.fells, quick.panics) == pytest.approx((exact.fells, exact.panics))
                assert quick.injury <= exact.injury + 1e-9
                if not terms.victim.advantages:
                    assert quick.soaked == pytest.approx(exact.stress)


def test_it_attacks_twice_when_it_need_not_move():
    assert used(turn(Drill(at((3, 3), "sword"), foe((4, 3), "sword")))) == ["strike", "strike"]


@pytest.mark.parametrize("seed", SEEDS)
def test_it_closes_and_strikes_from_behind(seed):
    drill = Drill(at((5, 1), "sword"), foe((5, 3), "sword"))
    assert used(turn(drill, seed)) == ["move", "strike"]
    assert drill[0].cell == (6, 3)


@pytest.mark.parametrize("seed", SEEDS)
def test_it_shoots_from_cover(seed):
    rows = ("..........", "..........", "..=.......", "..........", "..........")
    drill = Drill(at((1, 0), "rifle"), foe((9, 2), "rifle"), foe((9, 1), "rifle"), rows=rows)
    assert sorted(used(turn(drill, seed))) == ["move", "shoot"]
    assert all(shelter(drill.scene.board, drill[id].cell, drill[0].cell) for id in (1, 2))


def test_it_shoots_first_when_its_shelter_has_no_shot():
    rows = ("..........", ".#########", "..........")
    foes = (foe((column, 0), "rifle") for column in (7, 8, 9))
    drill = Drill(at((0, 0), "rifle", stress_lost=50), *foes, rows=rows)
    assert used(turn(drill)) == ["shoot", "move"]
    assert shelter(drill.scene.board, (7, 0), drill[0].cell) is None


def test_it_picks_the_target_with_the_best_odds():
    rows = (".......", ".....=.", ".......")
    drill = Drill(
        at((0, 1), "rifle"), foe((5, 1)), foe((5, 0), facing=EAST), foe((5, 2)), rows=rows
    )
    assert {first(drill, seed=seed).targets for seed in SEEDS} == {((5, 0),)}


def test_it_focuses_only_when_that_beats_a_second_attack():
    def opening(reflexes):
        return first(
            Drill(at((0, 0), "sword"), foe((1, 0), changes={"ref": reflexes}), rows=("..",))
        )

    assert (opening(0).ability, opening(3).ability) == ("strike", "focus")


def test_it_turns_its_back_away_from_the_enemy():
    drill = Drill(at((3, 3), "sword", facing=WEST, time_spent=4), foe((8, 3), "rifle"))
    assert [type(command) for command in turn(drill)] == [Face, EndTurn]
    assert not stats.has(drill.scene, drill[0], "behind", drill[1])


@pytest.mark.parametrize("seed", SEEDS)
def test_its_blast_catches_the_enemy_and_spares_its_ally(seed):
    drill = Drill(at((1, 3), "grenade"), at((4, 3)), foe((5, 3)), foe((6, 2)), foe((6, 4)))
    thrown = next(c for c in turn(drill, seed) if getattr(c, "ability", "") == "throw")
    assert thrown.targets == ((6, 3),)


def test_it_activates_the_character_that_can_attack():
    drill = Drill(at((0, 0), "sword"), at((11, 3), "sword"), at((0, 6), "sword"), foe((12, 3)))
    assert {first(drill, None, seed).character for seed in SEEDS} == {1}
    assert first(drill, 2).character == 2


def test_advice_is_refused_for_one_that_cannot_act():
    drill = Drill(at((0, 0), done=True), at((0, 1)), foe((9, 0)))
    for character, reason in ((0, "has had a turn"), (2, "no orders"), (7, "no character 7")):
        with pytest.raises(Refused, match=reason):
            first(drill, character)
    with pytest.raises(Refused, match="not your turn"):
        advice(drill.game.view(1), None, 0)
    assert RULESET.bots["normal"](0, "").choose(drill.game.view(1)) == []


def test_it_goes_to_rally_an_ally():
    drill = Drill(at((0, 0)), at((7, 0), aspects=["panicked"], stress_lost=50), foe((13, 6)))
    assert used(turn(drill)) == ["move", "rally"]


def test_it_rests_when_shaken_and_safe():
    drill = Drill(at((0, 0), stress_lost=40, advantages=6), foe((2, 0)), rows=(".#.",))
    assert first(drill).ability == "rest"


def test_it_finds_its_way_round_a_wall():
    rows = ("...#...", "...#...", "...#...", "...#...", "...#...", ".......")
    assert against_statues(Drill(at((2, 0), "sword"), foe((4, 0), tier="mook"), rows=rows), 5)


@pytest.mark.parametrize("locks", [(), (Lock("Door", (4, 1), 2, 1),)])
def test_it_opens_or_hacks_a_door_in_its_way(locks):
    drill = Drill(at((0, 0), "rifle"), foe((8, 0), tier="mook"), rows=ROOMS, locks=locks)
    assert against_statues(drill, 8)
    assert bool(drill.scene.hacks) == bool(locks)


def test_it_hunts_a_hidden_enemy():
    rows = ("......#.....", "......#.....", "............")
    drill = Drill(at((0, 0), "rifle"), foe((11, 0), tier="mook", aspects=["hidden"]), rows=rows)
    assert against_statues(drill, 19)


def test_it_keeps_away_when_it_has_only_to_survive():
    drill = Drill(at((6, 3)), foe((11, 3), "sword"), goals=(Goal(0, "survive", rounds=3),))
    turn(drill)
    assert drill.scene.board.grid.range(drill[0].cell, drill[1].cell) > 5


def test_it_contests_ground_that_the_enemy_must_hold():
    goal = Goal(1, "hold", cells=((1, 1), (1, 2)), rounds=3)
    drill = Drill(at((6, 1), "sword"), foe((13, 6)), goals=(goal,))
    turn(drill)
    assert drill[0].cell in goal.cells


@pytest.mark.parametrize(
    "goal", [Goal(1, "hack", lock=0), Goal(1, "reach", cells=((0, 1),), character=2)]
)
def test_it_shoots_the_enemy_that_is_about_to_win(goal):
    enemies = foe((11, 0), facing=WEST), foe((1, 0), facing=EAST)
    drill = Drill(at((6, 0), "rifle"), *enemies, goals=(goal,), locks=(Lock("Helm", (0, 0), 2, 1),))
    assert {first(drill, seed=seed).targets for seed in SEEDS} == {((1, 0),)}


@pytest.mark.parametrize(("bad", "add", "target"), [("true", -3, (3, 0)), ("false", 3, (0, 1))])
def test_it_gives_a_new_aspect_to_the_side_that_it_suits(bad, add, target):
    catalogue = with_ability(
        'verb = "use"\ntargets = [{ range = 5, lacks = ["self"] }]\n'
        'does = [{ does = "attach", aspect = "odd" }]',
        f'[aspects.odd]\nname = "Odd"\nbad = {bad}\neffects = [{{ stat = "ref", add = {add} }}]',
    )
    drill = Drill(at((0, 0), "gifted"), at((0, 1)), foe((3, 0)), catalogue=catalogue)
    assert Use(0, "gift", (target,)) in turn(drill)


def test_it_uses_a_new_transformation():
    catalogue = with_ability(
        'verb = "attack"\nattack = { kind = "transformation", aspect = "toad" }\n'
        'targets = [{ range = 5, has = ["enemy"] }]',
        '[aspects.toad]\nname = "Toad"\nbad = true\nexclusive = true',
    )
    drill = Drill(at((0, 0), "gifted", "rifle"), foe((4, 0), "sword"), catalogue=catalogue)
    assert first(drill).ability == "gift"


def test_it_shakes_off_a_new_affliction():
    catalogue = catalogue_with(
        '[aspects.mired]\nname = "Mired"\nbad = true\nabilities = ["wade"]\n'
        'effects = [{ stat = "mov", cap = 0 }, { stat = "melee", add = -2 }]\n'
        '[abilities.wade]\nname = "Wade"\nverb = "manoeuvre"\n'
        'does = [{ does = "detach", aspect = "mired" }]'
    )
    drill = Drill(at((0, 0), "sword", aspects=["mired"]), foe((1, 0)), catalogue=catalogue)
    assert used(turn(drill)) == ["wade", "strike"]


def test_its_seed_varies_its_opening_and_no_side_is_favoured():
    drill = Drill(
        at((0, 3), "sword"),
        foe((13, 3), "sword"),
        shape="hex",
        rows=(".." * 7, *["....#........."] * 5, ".." * 7),
    )
    rows = [first(drill, seed=seed).targets[0][1] for seed in range(12)]
    assert min(rows) < 3 < max(rows)


def test_it_keeps_no_state_and_cannot_see_the_hidden():
    def opening(cell):
        return first(Drill(at((0, 0), "rifle"), foe(cell, aspects=["hidden"])))

    assert opening((13, 0)) == opening((9, 6)) == opening((13, 0))


@pytest.mark.parametrize("weapon", ["rifle", "sword"])
def test_wary_twins_come_to_blows(weapon):
    rows = (".=....##....=.", "......##......", "......##......", "..............")
    drill = Drill(at((0, 0), weapon), foe((13, 0), weapon), rows=rows)
    play_on(drill.game, seat_bots(drill.game, ["normal"], 0))
    assert "is left" in drill.scene.outcome.reason
