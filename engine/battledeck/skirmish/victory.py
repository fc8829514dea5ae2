"""How a skirmish is won."""

from collections.abc import Sequence

from battledeck.core.ruleset import Outcome
from battledeck.core.words import capital, count
from battledeck.skirmish import locks
from battledeck.skirmish.state import Goal, Scene


def seats_left(scene: Scene) -> list[int]:
    return sorted({fighter.seat for fighter in scene.fighters if fighter.standing})


def outcome(scene: Scene) -> Outcome | None:
    """At any moment."""
    left = seats_left(scene)
    if won := _by_goals(scene, [goal for goal in scene.setup.goals if _reached(scene, goal)]):
        return won
    if len(left) > 1:
        return None
    return Outcome(
        tuple(left), f"Only {scene.setup.sides[left[0]]} is left." if left else "Nobody is left."
    )


def _reached(scene: Scene, goal: Goal) -> bool:
    if goal.goal == "hack" and goal.lock is not None:
        return not locks.points_to_open(scene, goal.lock, goal.seat)
    if goal.goal == "slay" and goal.character is not None:
        return scene.fighters[goal.character].fate in ("out", "dead")
    return goal.goal == "reach" and any(
        fighter.seat == goal.seat
        and fighter.cell in goal.cells
        and goal.character in (None, fighter.id)
        for fighter in scene.on_board()
    )


def ground_held(scene: Scene) -> list[int]:
    """The goals whose cells hold some of their own side, and no enemy."""
    return [
        place
        for place, goal in enumerate(scene.setup.goals)
        if goal.goal == "hold"
        and {f.seat for f in scene.on_board() if f.cell in goal.cells} == {goal.seat}
    ]


def at_round_end(scene: Scene) -> Outcome | None:
    reached = [
        goal
        for place, goal in enumerate(scene.setup.goals)
        if {"survive": scene.round, "hold": scene.held.count(place)}.get(goal.goal, -1)
        >= goal.rounds
    ]
    if (won := _by_goals(scene, reached)) or scene.round < scene.setup.round_limit:
        return won
    scores = {seat: points_left(scene, seat) for seat in seats_left(scene)}
    best = [seat for seat, score in scores.items() if score == max(scores.values())]
    totals = " to ".join(map(str, sorted(scores.values(), reverse=True)))
    return Outcome(tuple(best) if len(best) == 1 else (), f"Time is up, with {totals} BP left.")


def points_left(scene: Scene, seat: int) -> int:
    """Each character that stands counts for its BP, less up to half of them for its wounds."""
    own = (fighter for fighter in scene.fighters if fighter.seat == seat and fighter.standing)
    return round(sum(fighter.points * (1 + fighter.health) / 2 for fighter in own))


def _by_goals(scene: Scene, reached: Sequence[Goal]) -> Outcome | None:
    """Rivals that reach theirs together draw."""
    if not (goals := [goal for goal in reached if goal.seat in seats_left(scene)]):
        return None
    if len({goal.seat for goal in goals}) > 1:
        return Outcome((), "Rivals reached their goals together.")
    goal = goals[0]
    return Outcome(
        (goal.seat,), f"{scene.setup.sides[goal.seat]} managed to {goal_words(scene, goal)}."
    )


def goal_progress(scene: Scene, goal: Goal) -> str:
    """A few words, for the roster."""
    if goal.goal == "hack" and goal.lock is not None:
        left = locks.points_to_open(scene, goal.lock, goal.seat)
        return f"{scene.setup.locks[goal.lock].name}: {left} to go"
    if goal.goal == "hold":
        held = scene.held.count(scene.setup.goals.index(goal))
        return f"Held {held} of {count(goal.rounds, 'round')}"
    words = goal_words(scene, goal)
    return capital(words)


def goal_words(scene: Scene, goal: Goal) -> str:
    name = "" if goal.character is None else scene.fighters[goal.character].name
    return {
        "hack": f"hack {scene.setup.locks[goal.lock].name}" if goal.lock is not None else "",
        "hold": f"hold the marked ground for {count(goal.rounds, 'round')}",
        "slay": f"bring down {name}",
        "reach": f"get {name or 'someone'} to the marked ground",
        "survive": f"last {count(goal.rounds, 'round')}",
    }[goal.goal]
