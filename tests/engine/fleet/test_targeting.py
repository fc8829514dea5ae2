import pytest
from msgspec.structs import replace

from battledeck.fleet import Fire, Wait
from battledeck.fleet import events as ev
from tests.engine.fleet.builders import (
    battle,
    board,
    gunship,
    mount,
    of,
    only,
    play_round,
    primed,
    ship,
)

HERE = (9, 5)
NEAR, WEAK, BEYOND = ship(1, (11, 5)), replace(ship(1, (14, 5)), damage=5), ship(1, (19, 11))


def outcome(card, *others, attacker=None, **options):
    """The ship fired on, or why there was none."""
    game = battle(attacker or gunship(0, HERE, 1), *others, **options)
    events = play_round(game, {0: [card]})
    fired = of(events, ev.Fired)
    return fired[0].target if fired else only(events, ev.Fizzled).reason


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        (Fire(), 2),
        (Fire(1), 1),
        (Fire(fallback="weakest"), 1),
        (Fire(2, "weakest"), 2),
        (Fire(3), 2),
        (Fire(3, "weakest"), 1),
        (Fire(3, "none"), "Ship 3 is too far, at range 13"),
        (Fire(fallback="none"), "it names no target"),
    ],
)
def test_a_named_target_comes_before_the_fallback(card, expected):
    assert outcome(card, WEAK, NEAR, BEYOND) == expected


def test_a_dead_target_gives_way_to_the_fallback():
    wreck = replace(NEAR, fate="destroyed")
    assert outcome(Fire(1), wreck, WEAK) == 2
    assert outcome(Fire(1, "none"), wreck, WEAK) == "Ship 1 is out of the battle"


def test_a_friend_is_never_the_nearest_and_blocks_no_sight():
    assert outcome(Fire(), ship(0, (10, 5)), WEAK) == 2


def test_nearest_means_nearest_that_a_primed_weapon_reaches():
    assert outcome(Fire(), NEAR, WEAK, attacker=primed(ship(0, HERE, mount("missile")), 0)) == 2


def test_fire_can_answer_the_last_attacker():
    game = battle(gunship(0, HERE, 1), NEAR, gunship(1, (15, 5), 1))
    events = play_round(game, {0: [Wait(), Fire(fallback="attacker")], 2: [Fire()]})
    assert only(events, ev.Fired, 0).target == 2


@pytest.mark.parametrize("fallback", ["nearest", "weakest"])
def test_dice_break_ties_between_targets(fallback):
    twins = ship(1, (12, 5)), ship(1, (6, 5))
    picks = [outcome(Fire(fallback=fallback), *twins, seed=seed) for seed in range(200)]
    assert 80 <= picks.count(1) <= 120


@pytest.mark.parametrize(
    ("terrain", "expected"),
    [
        ({(12, 5): "O"}, "Ship 1 is out of sight"),
        ({(13, 5): "~", (14, 5): "~"}, "Ship 1 is out of sight"),
        ({(14, 5): "~"}, 1),
        ({(9, 5): "~"}, 1),
    ],
)
def test_fire_needs_sight(terrain, expected):
    assert outcome(Fire(), WEAK, on=board(terrain=terrain)) == expected


def test_the_reason_names_a_wrong_arc_or_too_short_a_range():
    astern = primed(ship(0, HERE, mount("beam", arcs=["aft"])), 0)
    assert "in the fore arc" in outcome(Fire(), NEAR, attacker=astern)
    missile = primed(ship(0, HERE, mount("missile")), 0)
    assert outcome(Fire(), NEAR, attacker=missile) == "Ship 1 is too close, at range 2"
