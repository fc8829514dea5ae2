"""The archaeological chain. Each secret says where to dig for the next, without end."""

from battledeck.core.dice import Dice
from battledeck.voyage import finds, tasks
from battledeck.voyage.cards import Excavate
from battledeck.voyage.events import Learnt
from battledeck.voyage.intrigue import holding
from battledeck.voyage.intrigue.events import Excavated
from battledeck.voyage.play import Play, Turn
from battledeck.voyage.setup import Setup
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import FOR_EVER, Captain, Career, Scene, Secret, sky_of

_FURTHEST = 30
"""Parsecs from Earth."""


def relic_name(setup: Setup, depth: int) -> str:
    relics = setup.gazetteer.relics
    lap, place = divmod(depth - 1, len(relics))
    return relics[place] + f" {lap + 1}" * bool(lap)


def _site(career: Career, depth: int) -> int:
    """The same for every captain. Deeper ones may lie further out."""
    reach = min(_FURTHEST, career.setup.laws.secrets.dig_reach + depth // 2)
    stars = [star.id for star in sky_of(career).around(EARTH, reach) if star.shines]
    return Dice(career.depths, "relic", depth).choice(stars)


def advance(record: Turn, seat: int) -> None:
    link = holding.link_of(record.state.world, seat)
    holding.outgrow(record, seat)
    career, depth = record.state, link.depth + 1 if link else 1
    id, star = career.world.serial, _site(career, depth)
    record.emit(Learnt(seat, Secret(id, "archaeological", star, (seat,), FOR_EVER, depth=depth)))


def dig_task(scene: Scene, captain: Captain, depth: int, levels: int) -> tasks.Task:
    laws = scene.setup.laws.secrets
    terms = ("any dig", laws.dig), (f"depth {depth}", depth // laws.dig_steps)
    return tasks.helped(tasks.task(scene, captain, "science", *terms), 1, "sensor levels", levels)


def excavate(play: Play, card: Excavate) -> None:
    depth = finds.secret_here(play.career, play.seat, card.secret, "archaeological").depth
    cards, levels = play.primed("sensor")
    roll = play.roll(dig_task(play.career, play.captain, depth, levels))
    play.record.emit(Excavated(*play.stamp, cards, roll=roll, depth=depth))
    if roll.made:
        advance(play.record, play.seat)
