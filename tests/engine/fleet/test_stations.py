"""The helm's short cuts, against ranking every route by the plain rule."""

from random import Random

import pytest

from battledeck.board import QUADRANTS
from battledeck.board.paths import routes
from battledeck.board.sight import cover
from battledeck.core.dice import Dice
from battledeck.fleet import Close, Open, Show
from battledeck.fleet.helm import steer
from tests.engine.fleet.builders import battle, board, mount, ship

POINTS = 5


def rank(scene, intent, pose):
    (mover, enemy, *_), on = scene.ships, scene.setup.board
    distance, arc = on.grid.range(pose[0], enemy.cell), on.grid.quadrant(pose, enemy.cell)
    if any(other.cell == pose[0] for other in scene.ships[1:]):
        return 10**6, 0
    if isinstance(intent, Show):
        return arc != intent.quadrant, pose[0] != mover.cell
    hidden = scene.setup.tuning.band(distance) and cover(on, pose[0], enemy.cell) is None
    lost = [module.tech for module in mover.modules if hidden or arc not in module.arcs]
    if isinstance(intent, Open):
        return max(0, intent.range - distance), sum(lost)
    return max(0, distance - intent.range) + 100 * (len(lost) == len(mover.modules)), sum(lost)


def crowded(shape, random):
    cells = random.sample([(column, row) for column in range(10) for row in range(8)], 36)
    guns = [mount("beam", tech, arcs=random.sample(QUADRANTS, tech)) for tech in (1, 2)]
    mover = ship(0, cells[0], *guns, facing=random.randrange(4), tunnel_drive=random.random() < 0.3)
    terrain = {cell: random.choice("**~O") for cell in cells[16:]}
    others = [ship(1, cell) for cell in cells[1:16]]
    return battle(mover, *others, on=board(shape, terrain=terrain)).state


@pytest.mark.parametrize("shape", ["hex", "square"])
def test_a_ship_takes_a_cheapest_route_to_a_pose_that_ranks_best(shape):
    random, moved = Random(shape), 0
    for seed in range(40):
        scene = crowded(shape, random)
        mover, on = scene.ships[0], scene.setup.board
        ways = list(routes(on, mover.pose, POINTS, diagonals=mover.tunnels_on(on)))
        distance, quadrant = random.randint(1, 7), random.choice(QUADRANTS)
        for intent in (Close(distance, 1), Open(distance, 1), Show(quadrant, 1)):
            merits = {path[-1]: (rank(scene, intent, path[-1]), cost) for cost, path in ways}
            if merits[mover.pose] > (best := min(merits.values())):
                assert merits[steer(scene, mover, intent, POINTS, Dice(seed))[-1]] == best
                moved += 1
    assert moved > 60
