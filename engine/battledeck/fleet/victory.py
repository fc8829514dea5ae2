"""How a battle ends."""

from battledeck.core.ruleset import Outcome
from battledeck.fleet.points import price
from battledeck.fleet.state import Scene, fleet_of, seats_left


def by_destruction(scene: Scene) -> Outcome | None:
    left = seats_left(scene)
    if len(left) > 1:
        return None
    if not left:
        return Outcome((), "The last ships destroyed each other.")
    return Outcome(left, f"The last ships in the battle fly for {scene.setup.sides[left[0]]}.")


def on_points(scene: Scene) -> Outcome:
    points = {seat: round(points_left(scene, seat), 6) for seat in seats_left(scene)}
    leaders = tuple(seat for seat, left in points.items() if left == max(points.values()))
    if len(leaders) > 1:
        return Outcome((), "The round limit came with the leaders level on points.")
    side = scene.setup.sides[leaders[0]]
    return Outcome(leaders, f"The round limit came, with the most points left to {side}.")


def points_left(scene: Scene, seat: int) -> float:
    """Each ship counts for its points, times the share of its boxes that is unmarked."""
    return sum(
        price(ship.design, scene.setup.catalogue).points * (1 - ship.damage / ship.boxes)
        for ship in fleet_of(scene, seat)
    )
