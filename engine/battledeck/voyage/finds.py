"""What turns up: secrets, and modules to suit how far out they are found."""

from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.voyage import depths
from battledeck.voyage.events import Learnt
from battledeck.voyage.ores import HIGHEST, ore_of
from battledeck.voyage.play import Turn
from battledeck.voyage.setup import Setup
from battledeck.voyage.ships import best_tech, is_a
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Captain, Career, Part, Scene, Secret, Site, sky_of

_HEADS = 2
"""A deposit that is a gift is as large as one found with a run of so many."""
_NEARBY = 8
"""The most parsecs from where a secret is learnt to the star that it tells of."""


def usual_tech(scene: Scene, star: int) -> int:
    """Of what is found at a star: better, the further it is from Earth."""
    steps = sky_of(scene).distance(EARTH, star) // scene.setup.tuning.trade.tech_distance
    return min(HIGHEST, 2 + steps)


def new_part(setup: Setup, id: int, tech: int, dice: Dice, kind: str = "") -> Part:
    """Of a type that is drawn by the tuning's weights."""
    weights = setup.tuning.trade.weights
    parts = [
        part
        for type in sorted(setup.catalogue.fleet.modules)
        if is_a(setup, part := Part(id, type, max(1, min(HIGHEST, tech))), kind)
    ]
    return dice.choice([p for p in parts for _ in range(weights.get(p.type, 0))] or parts)


def nearby(career: Career, star: int, dice: Dice) -> int:
    near = sky_of(career).around(star, _NEARBY)
    return dice.choice([each.id for each in near if depths.exists(career, each)])


def _blank(career: Career, seat: int) -> tuple[int, tuple[int, ...], int]:
    """A new secret's id, holders and last turn."""
    world = career.world
    return world.serial, (seat,), world.turn + career.setup.tuning.mining.secret_lasts


def deposit_size(setup: Setup, captain: Captain, heads: int) -> int:
    """Better sensors trace more of a seam."""
    mining, better = setup.tuning.mining, best_tech(setup, captain, "sensor") - 1
    return mining.deposit + mining.deposit_per_head * heads + mining.deposit_per_tech * better


def learn_deposit(record: Turn, seat: int, star: int, level: int, heads: int) -> None:
    career = record.state
    id, holders, until = _blank(career, seat)
    ore = ore_of(sky_of(career).star(star).letter, level)
    units = deposit_size(career.setup, career.world.captains[seat], heads)
    record.emit(Learnt(seat, Secret(id, "exploration", star, holders, until, ore, units)))


def learn_wreck(record: Turn, seat: int, star: int, dice: Dice) -> None:
    career = record.state
    id, holders, until = _blank(career, seat)
    part = new_part(career.setup, id, usual_tech(career, star) + (dice.below(3) == 0), dice)
    record.emit(Learnt(seat, Secret(id, "salvage", star, holders, until, part=part)))


def learn_route(record: Turn, seat: int, star: int, dice: Dice) -> None:
    """It expires at a random turn."""
    id, holders, until = _blank(record.state, seat)
    early = dice.below(record.state.setup.tuning.mining.secret_lasts * 3 // 4 + 1)
    record.emit(Learnt(seat, Secret(id, "navigation", star, holders, until - early)))


def learn_of(record: Turn, seat: int, star: int, kind: str, dice: Dice) -> None:
    """As a gift: a deposit, a wreck, or else the way there."""
    if kind == "exploration":
        learn_deposit(record, seat, star, min(HIGHEST, usual_tech(record.state, star) + 1), _HEADS)
    else:
        (learn_wreck if kind == "salvage" else learn_route)(record, seat, star, dice)


def learn_sequel(record: Turn, seat: int, star: int, site: Site) -> None:
    id, holders, until = _blank(record.state, seat)
    record.emit(Learnt(seat, Secret(id, "adventure", star, holders, until, site=site)))


def secret_here(scene: Scene, seat: int, id: int, *kinds: str) -> Secret:
    """Raises `Futile` unless it can be used now."""
    secret = scene.world.secret(id)
    if secret is None or seat not in secret.holders or secret.kind not in kinds:
        raise Futile("its secret is used up")
    if secret.star != scene.world.captains[seat].star:
        raise Futile(f"the ship is not at {sky_of(scene).star(secret.star).name}")
    return secret
