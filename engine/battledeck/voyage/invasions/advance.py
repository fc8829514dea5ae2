"""When an invasion comes, its march on Earth, and how it ends."""

from math import cos, hypot, sin, tau

from battledeck.core.dice import Dice
from battledeck.fleet.modules import CARDS
from battledeck.voyage.invasions import events as ev
from battledeck.voyage.invasions.records import Invasion, Legend, Raider
from battledeck.voyage.ores import HIGHEST
from battledeck.voyage.play import Turn
from battledeck.voyage.senate import moods
from battledeck.voyage.stars import EARTH, Sky
from battledeck.voyage.state import UNSEEN, Career, Scene, sky_of

_STRIDE = 6
"""In parsecs. Within so many there is always a star that is nearer to Earth."""
_FRONT = 0.2
"""The share of the whole circle that a fleet is spread over."""


def planned(career: Career, since: int, arrives: int | None = None) -> Invasion:
    """The next, after one that arrived on some turn. Later ones are more advanced."""
    setup, laws, dice = career.setup, career.setup.laws.invasions, Dice(career.seed, "doom", since)
    spans = laws.every, laws.omens, laws.raiders
    gap, lead, squadron = (least + dice.below(most - least + 1) for least, most in spans)
    arrives = arrives or max(since + gap, career.world.turn + lead + 1)
    strength, bearing = squadron + len(setup.profiles) // laws.captains_a_raider, dice.fraction()
    angles = (tau * (bearing + _FRONT * n / strength) for n in range(strength))
    stars = (sky_of(career).nearest(laws.distance * cos(a), laws.distance * sin(a)) for a in angles)
    return Invasion(
        dice.choice(setup.gazetteer.hordes),
        min(HIGHEST, laws.tech + arrives // laws.tech_turns),
        max(1, arrives - lead),
        arrives,
        tuple(Raider(number, star.id) for number, star in enumerate(stars, 1)),
        strength,
    )


def raging(scene: Scene) -> Invasion | None:
    invasion = scene.world.invasion
    return invasion if invasion and invasion.arrives <= scene.world.turn else None


def next_star(sky: Sky, star: int) -> int:
    """A raider's, on its way to Earth."""
    if star in (EARTH, UNSEEN):
        return star
    near = (each for each in sky.around(star, _STRIDE) if each.shines)
    return min(near, key=lambda each: hypot(each.x, each.y)).id


def moves_on(scene: Scene, invasion: Invasion, turn: int) -> bool:
    """Whether the raiders jump as a turn ends. In between they rest."""
    period = scene.setup.laws.invasions.rest + 1
    return turn >= invasion.arrives and (turn - invasion.arrives + 1) % period == 0


def advance(record: Turn) -> None:
    career, turn = record.state, record.state.world.turn
    if (invasion := career.world.invasion) and invasion.arrives == turn + 1:
        record.emit(ev.Invaded(invasion.horde, invasion.strength))
    if (invasion := raging(career)) is None:
        return
    if not invasion.raiders or invasion.sacks == turn:
        _recede(record, invasion)
        return
    sky, moving = sky_of(career), moves_on(career, invasion, turn)
    raiders = tuple(
        Raider(r.number, next_star(sky, r.star) if moving else r.star, min(CARDS, r.cards + 1))
        for r in invasion.raiders
    )
    if raiders != invasion.raiders:
        record.emit(ev.Advanced(raiders))
    if invasion.sacks is None and any(each.star == EARTH for each in raiders):
        record.emit(ev.Besieged(turn + career.setup.laws.invasions.siege))


def sack_share(scene: Scene, invasion: Invasion) -> int:
    """The percentage of every captain's credits that the raiders who are left would take."""
    return scene.setup.laws.invasions.sack * len(invasion.raiders) // invasion.strength


def _recede(record: Turn, invasion: Invasion) -> None:
    career, beaten = record.state, not invasion.raiders
    share, dismay = sack_share(career, invasion), career.setup.laws.invasions.dismay
    losses = () if beaten else tuple(c.credits * share // 100 for c in career.world.captains)
    record.emit(ev.Receded(Legend(career.world.turn, invasion.horde, beaten), losses))
    cause = "the raiders' defeat" if beaten else "the sack of Earth"
    moods.stir(record, career.world.senate.moods, cause, loyalty=dismay if beaten else -dismay)
    record.emit(ev.Mustered(planned(record.state, invasion.arrives)))
