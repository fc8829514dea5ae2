"""How a battle ends."""

from battledeck.core.ruleset import Outcome
from battledeck.fleet.contest import AnyScene, enemies_of, fleet_of, opposed, teams_left
from battledeck.fleet.events import Held
from battledeck.fleet.goals import SOLVER, Escort, Goal, Hold, Puzzle, Seize, Survive, Unlock
from battledeck.fleet.locks import is_open
from battledeck.fleet.play import AnyRecord
from battledeck.fleet.points import price
from battledeck.fleet.state import Scene

Team = tuple[int, ...]


def outcome(scene: Scene, *, round_over: bool = False) -> Outcome | None:
    setup = scene.setup
    if setup.puzzle:
        return _verdict(scene, setup.puzzle, round_over)
    if not setup.goals and _contested(scene):
        return None
    met = {
        setup.team_of(goal.seat): reason
        for goal in setup.goals
        if (reason := _achievement(scene, goal, round_over))
    }
    if len(met) > 1:
        return Outcome((), "Rival sides reached their goals at the same moment.")
    for team, reason in met.items():
        return Outcome(team, reason)
    left = teams_left(scene)
    thwarted = {team: reason for team in left if (reason := _failure(scene, team))}
    if len(left) < 2:
        rivals = {setup.team_of(ship.seat) for ship in scene.ships} - {*left}
        conceded = any(
            s.fate == "withdrawn" and setup.team_of(s.seat) in rivals for s in scene.ships
        )
        if conceded or not thwarted:
            return last_standing(scene)
        # Wrecking a prize loses the battle, even if the prize was the enemy's last ship.
        left = sorted(team for team in rivals if len(rivals) == 1 and not _failure(scene, team))
    hopeful = [team for team in left if team not in thwarted]
    if len(hopeful) < 2:
        return Outcome(hopeful[0] if hopeful else (), " ".join(thwarted.values()))
    return None


def _verdict(scene: Scene, puzzle: Puzzle, round_over: bool) -> Outcome | None:
    """A puzzle is solved only if everything is done, and so is never drawn."""
    setup, ships = scene.setup, scene.ships
    over = round_over or not fleet_of(scene, SOLVER)
    reached = [_achievement(scene, goal, over) for goal in setup.goals]
    undone = [f"{ships[id].name} is still fighting." for id in puzzle.destroy if ships[id].alive]
    undone += ["The goal was not reached in time."] * (not all(reached))
    if faults := _faults(scene, puzzle) or (undone if over else []):
        rivals = [seat for seat in setup.scripted if seat not in setup.team_of(SOLVER)]
        return Outcome(tuple(rivals), " ".join(faults))
    threatened = not over and (opposed(scene, SOLVER) or scene.arena.flights)
    if undone or (threatened and any(ships[id].alive for id in puzzle.protect)):
        return None
    deeds = [f"{ships[id].name} is destroyed." for id in puzzle.destroy]
    deeds += [*reached, *(f"{ships[id].name} has come through." for id in puzzle.protect)]
    return Outcome(setup.team_of(SOLVER), " ".join(deeds))


def _faults(scene: Scene, puzzle: Puzzle) -> list[str]:
    """What has gone wrong for good."""
    ships = scene.ships
    if any(ship.fate == "withdrawn" for ship in ships):
        return ["The puzzle was given up."]
    lost = [f"{ships[id].name} was lost." for id in puzzle.protect if ships[id].fate == "destroyed"]
    gone = [f"{ships[id].name} got away." for id in puzzle.destroy if ships[id].fate == "jumped"]
    unmet = [goal for goal in scene.setup.goals if not _achievement(scene, goal, False)]
    return [*lost, *gone, *filter(None, (_obstacle(scene, goal) for goal in unmet))]


def _contested(scene: Scene) -> bool:
    for ship in scene.ships:
        if ship.alive:
            return opposed(scene, ship.seat)
    return False


def last_standing(scene: AnyScene) -> Outcome:
    for team in teams_left(scene):
        return Outcome(team, f"No enemy of {scene.setup.team_name(team[0])} is left in the battle.")
    return Outcome((), "No ship is left in the battle.")


def close_round(record: AnyRecord) -> Outcome | None:
    battle = record.state
    for index, goal in enumerate(battle.setup.goals):
        if isinstance(goal, Hold) and holds(battle, goal):
            record.emit(Held(index))
    ended = outcome(record.state, round_over=True)
    return ended or (on_points(battle) if battle.round >= battle.setup.round_limit else None)


def holds(scene: Scene, goal: Hold) -> bool:
    ours = (ship for seat in scene.setup.team_of(goal.seat) for ship in fleet_of(scene, seat))
    return any(ship.cell in goal.cells for ship in ours) and not any(
        enemy.cell in goal.cells for enemy in enemies_of(scene, goal.seat)
    )


def rounds_held(scene: Scene, goal: Hold) -> int:
    return scene.arena.held.count(scene.setup.goals.index(goal))


def _achievement(scene: Scene, goal: Goal, round_over: bool) -> str:
    """In words, if the goal has been reached."""
    setup, team = scene.setup, scene.setup.team_of(goal.seat)
    match goal:
        case Hold() if rounds_held(scene, goal) >= goal.rounds:
            return f"The marked cells were held for {setup.sides[goal.seat]} long enough."
        case Unlock(_, lock) if is_open(scene, lock, goal.seat):
            return f"{setup.locks[lock].name} has opened to {setup.sides[goal.seat]}."
        case Seize(_, id, index):
            for ship in scene.ships:
                if ship.seat in team and any(m.origin == (id, index) for m in ship.modules):
                    owner = scene.ships[id]
                    return f"{ship.name} has captured {owner.name}'s {owner.modules[index].name}."
        case Escort(_, id) if scene.ships[id].fate == "jumped":
            return f"{scene.ships[id].name} has jumped to safety."
        case Survive(_, rounds) if (
            round_over and scene.round >= rounds and team in teams_left(scene)
        ):
            return f"The ships of {setup.sides[goal.seat]} held out to the end of round {rounds}."
    return ""


def _failure(scene: Scene, team: Team) -> str:
    """In words, if a team has goals and none of them can be reached any more."""
    reasons = [_obstacle(scene, goal) for goal in scene.setup.goals if goal.seat in team]
    return reasons[0] if reasons and all(reasons) else ""


def _obstacle(scene: Scene, goal: Goal) -> str:
    match goal:
        case Escort(_, id) if not scene.ships[id].alive:
            return f"{scene.ships[id].name} did not get away."
        case Seize(_, id, index):
            ship = scene.ships[id]
            if not (ship.alive and ship.modules[index].fitted):
                return f"{ship.name}'s {ship.modules[index].name} can no longer be captured."
    return ""


def on_points(scene: Scene) -> Outcome:
    teams = [team for team in teams_left(scene) if not _failure(scene, team)] or teams_left(scene)
    points = {team: round(sum(points_left(scene, seat) for seat in team), 6) for team in teams}
    leaders = [team for team, left in points.items() if left == max(points.values())]
    if len(leaders) > 1:
        return Outcome((), "The round limit came with the leaders level on points.")
    side = scene.setup.team_name(leaders[0][0])
    return Outcome(leaders[0], f"The round limit came, with the most points left to {side}.")


def points_left(scene: AnyScene, seat: int) -> float:
    """Each ship that is fighting or has jumped out counts, by its share of unmarked boxes."""
    return sum(
        price(ship.design, scene.setup.catalogue).points * (1 - ship.damage / ship.boxes)
        for ship in scene.ships
        if ship.seat == seat and ship.fate in ("fighting", "jumped")
    )
