"""Beacons, which ease the way to their star for whoever knows the key."""

from battledeck.core.errors import Futile
from battledeck.voyage import crew, tasks
from battledeck.voyage.cards import Beacon
from battledeck.voyage.events import Tended
from battledeck.voyage.ores import COMMON
from battledeck.voyage.play import Play
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Transmitter


def tend(play: Play, card: Beacon) -> None:
    star = play.captain.star
    if star == EARTH:
        raise Futile("Earth's beacon is everyone's")
    beacon = play.career.world.beacons.get(star)
    if card.job == "place":
        if beacon:
            raise Futile("there is a beacon here already")
        _place(play)
    elif beacon is None:
        raise Futile("there is no beacon here")
    else:
        {"capture": _capture, "rekey": _rekey, "destroy": _destroy}[card.job](play, beacon)


def _fresh_key(play: Play) -> Transmitter:
    """It is told to the owner's fleet, as that now is."""
    mates = (each.seat for each in play.career.world.captains if each.fleet == play.captain.fleet)
    return Transmitter(play.seat, tuple(mates))


def _check_count(play: Play) -> None:
    most, beacons = play.career.setup.tuning.space.beacons, play.career.world.beacons
    if sum(beacon.owner == play.seat for beacon in beacons.values()) >= most:
        raise Futile(f"a captain can keep no more than {most} beacons")


def _place(play: Play) -> None:
    _check_count(play)
    if play.captain.ore.get(COMMON, 0) < (ore := play.career.setup.tuning.space.beacon_ore):
        raise Futile(f"a beacon takes {ore} {COMMON}")
    cards, _ = play.primed("impulse")
    play.record.emit(Tended(*play.stamp, cards, job="place", beacon=_fresh_key(play), ore=ore))


def _capture(play: Play, beacon: Transmitter) -> None:
    """Whoever knew its key still does, until it is re-keyed."""
    if beacon.owner == play.seat:
        raise Futile("the beacon is already yours")
    _check_count(play)
    cards, levels = play.primed("sensor")
    roll = play.roll(tasks.break_in(play.career, play.captain, levels))
    if roll.made:
        beacon = Transmitter(play.seat, tuple(sorted({*beacon.keyed, play.seat})))
    play.record.emit(Tended(*play.stamp, cards, job="capture", beacon=beacon, roll=roll))


def _rekey(play: Play, beacon: Transmitter) -> None:
    if beacon.owner != play.seat:
        raise Futile("only its owner can re-key a beacon")
    cards, _ = play.primed("sensor")
    play.record.emit(Tended(*play.stamp, cards, job="rekey", beacon=_fresh_key(play)))


def _destroy(play: Play, beacon: Transmitter) -> None:
    cards, _ = play.primed("weapon")
    play.record.emit(Tended(*play.stamp, cards, job="destroy", beacon=None))
    if beacon.owner != play.seat:
        crew.offend(play.record, play.seat, "science", "destroying a beacon")
