"""Finding ore, getting it aboard and refining it; and salvage."""

from battledeck.core.errors import Futile
from battledeck.voyage import events as ev
from battledeck.voyage import finds, ships, tasks
from battledeck.voyage.cards import Collect, Prospect, Refine, Salvage
from battledeck.voyage.intrigue.holding import forestall
from battledeck.voyage.ores import COMMON, cruder, ore_of
from battledeck.voyage.play import Play, score
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import sky_of


def prospect(play: Play, card: Prospect) -> None:
    career, captain, dice = play.career, play.captain, play.dice("level")
    cards, levels = play.primed("sensor")
    faces = dice.below(card.level) + 1, dice.below(card.level) + 1
    ore = ore_of(sky_of(career).star(captain.star).letter, sum(faces))
    roll = play.roll(tasks.prospect(career, captain, card.level, ore, levels))
    play.record.emit(ev.Prospected(*play.stamp, cards, faces=faces, ore=ore, roll=roll))
    if roll.made:
        size = play.roll(tasks.task(career, captain, "science"), "size")
        finds.learn_deposit(play.record, play.seat, captain.star, sum(faces), size.best)


def haul(setup: Setup, ore: str, levels: int, heads: float) -> float:
    """The units that a Collect brings in, if the deposit and the hold allow."""
    mining = setup.tuning.mining
    return (mining.common if ore == COMMON else mining.rare) * (levels + heads)


def collect(play: Play, card: Collect) -> None:
    career, captain, setup = play.career, play.captain, play.career.setup
    ore, limits = COMMON, [(ships.room(setup, captain), "the hold is full")]
    secret = None
    if card.secret is not None:
        secret = finds.secret_here(career, play.seat, card.secret, "exploration")
        ore = secret.ore
        limits.insert(0, (secret.units, "the deposit is worked out"))
    most, limit = min(limits, key=lambda entry: entry[0])
    if not most:
        raise Futile(limit)
    cards, levels = play.primed("impulse")
    roll = play.roll(tasks.task(career, captain, "engineering"))
    units = min(most, int(haul(setup, ore, levels, roll.best)))
    limit = limit if units == most else ""
    play.record.emit(
        ev.Collected(
            *play.stamp, cards, roll=roll, ore=ore, units=units, secret=card.secret, limit=limit
        )
    )
    if secret:
        forestall(play.record, play.seat, secret)
    score(play.record, play.seat, "engineering", units * ships.ore_worth(setup, ore))


def refine(play: Play, card: Refine) -> None:
    career, captain, mining = play.career, play.captain, play.career.setup.tuning.mining
    if not (held := captain.ore.get(card.ore, 0)):
        raise Futile(f"the hold has no {card.ore}")
    cards, levels = play.primed("impulse")
    roll = play.roll(tasks.task(career, captain, "engineering"))
    units, room = min(held, mining.refine * (levels + roll.best)), ships.room(career.setup, captain)
    while units * mining.refined // 100 - units > room:
        units -= 1
    if not units:
        raise Futile("the hold is full")
    made, into = units * mining.refined // 100, cruder(card.ore)
    play.record.emit(
        ev.Refined(*play.stamp, cards, roll=roll, ore=card.ore, units=units, into=into, made=made)
    )


def salvage(play: Play, card: Salvage) -> None:
    """A wreck that resists can be tried again."""
    wreck = finds.secret_here(play.career, play.seat, card.secret, "salvage")
    part = wreck.part
    assert part is not None
    cards, levels = play.primed("impulse")
    roll = play.roll(tasks.salvage(play.career, play.captain, part.tech, levels))
    won = part if roll.made else None
    play.record.emit(ev.Salvaged(*play.stamp, cards, roll=roll, secret=card.secret, part=won))
    forestall(play.record, play.seat, wreck)
