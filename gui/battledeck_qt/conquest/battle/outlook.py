"""The odds of the battle that a player is weighing, simulated in other processes."""

from collections.abc import Hashable, Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from battledeck.conquest import battles, dispatches, lanes, odds
from battledeck.conquest.battles import ATTACKER, Engagement
from battledeck.conquest.check import refusal
from battledeck.conquest.commands import Answer, Attack
from battledeck.conquest.odds import Odds, Trial
from battledeck.conquest.state import ConquestView, Way
from battledeck.core.memory import remembered
from battledeck.variants.kinds import KINDS, DuelKind
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.shell.jobs import Batch
from battledeck_qt.variants.picker import last_kind

TRIALS: dict[Way, int] = {"at-once": 100, "duels": 40}
_JOB: dict[Way, int] = {"at-once": 4, "duels": 1}
"""Trials in one job. Duels take longer to play."""
_LINGER_MS = 120
"""A pointer that only crosses a fleet starts nothing."""
_KEPT = 64

_Manner = tuple[Way, DuelKind]
Trials = dict[_Manner, list[Trial]]


class Outlook(QObject):
    changed = Signal()
    """The battle in question, or its odds."""

    def __init__(self, orders: Orders) -> None:
        super().__init__(orders)
        self.fight: Engagement | None = None
        """The one that is declared, aimed at or selected."""
        self.failed = False
        self._orders, self._wish = orders, last_kind()
        self._found: Trials | None = None
        self._batch = Batch(self)
        self._batch.arrived.connect(self._take)
        self._batch.failed.connect(self._give_up)
        self._lingering = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._lingering.timeout.connect(self._simulate)
        orders.changed.connect(self._follow)
        orders.aimed.connect(self._follow)
        self._follow()

    @property
    def chance(self) -> float | None:
        """The attacker's, on the board."""
        found = self.odds("board")
        return found.chance if found else None

    @property
    def kind(self) -> DuelKind:
        """Of the duels in question: the attacker's, or else the player's own choice."""
        assault = self._orders.view.galaxy.assault
        return assault.kind if assault and assault.way == "duels" else self._wish

    def wish_for(self, kind: DuelKind) -> None:
        self._wish = kind
        self._stop()
        if self._found:
            self._lingering.start()
        self.changed.emit()

    @property
    def ways(self) -> list[Way]:
        """Those that are open to the player, with the board standing for resolving at once too."""
        return [way for way in ("board", "duels") if not self.barred(way)]

    def barred(self, way: Way) -> str:
        """Why the player could not fight in this way, even once their ships have moved in."""
        view, fight = self._orders.view, self.fight
        assert fight is not None
        if view.galaxy.assault:
            return refusal(view, view.seat, Answer(way))
        galaxy = replace(odds.joined(view, fight, way).galaxy, assault=None)
        return refusal(replace(view, galaxy=galaxy), view.seat, Attack(fight.cell, way))

    def odds(self, way: Way) -> Odds | None:
        """From the trials that have come back so far."""
        trials = self._trials(way)
        return odds.odds_of(trials) if trials else None

    def capture(self, way: Way) -> float | None:
        """The chance of a win that leaves the attacker strong enough to take the system."""
        view, fight, trials = self._orders.view, self.fight, self._trials(way)
        if not (trials and fight and dispatches.takes(view, fight, fight.attackers)):
            return None
        wins = (trial.ships for trial in trials if trial.holder == ATTACKER)
        fleets = (
            [vessel for vessel, toll in zip(fight.attackers, tolls, strict=False) if not toll.lost]
            for tolls in wins
        )
        return sum(dispatches.takes(view, fight, fleet) for fleet in fleets) / len(trials)

    def retire(self) -> None:
        self._stop()
        self._orders.changed.disconnect(self._follow)
        self._orders.aimed.disconnect(self._follow)

    def _stop(self) -> None:
        self._lingering.stop()
        self._batch.cancel()

    def _manner(self, way: Way) -> _Manner:
        return odds.simulated_as(way), self.kind if way == "duels" else "cards"

    def _trials(self, way: Way) -> list[Trial]:
        return self._found[self._manner(way)] if self._found else []

    def _follow(self) -> None:
        orders, before = self._orders, self.fight
        self.fight = _in_question(orders)
        # Odds are for a choice, so none are worked out for a battle that is only watched.
        found = _found_for(orders.view, self.fight) if self.fight and orders.live else None
        if stale := found is not self._found:
            self._found, self.failed = found, False
            self._stop()
            if found:
                self._lingering.start()
        if stale or before != self.fight:
            self.changed.emit()

    def _simulate(self) -> None:
        assert self.fight is not None and self._found is not None
        wanted = {each: self._found[each] for each in map(self._manner, self.ways)}
        self._batch.start(partial(_sample, self._orders.view, self.fight), _jobs(wanted))

    def _take(self, result: tuple[_Manner, tuple[Trial, ...]]) -> None:
        manner, trials = result
        assert self._found is not None
        self._found[manner] += trials
        self.changed.emit()

    def _give_up(self) -> None:
        self.failed = True
        self.changed.emit()


def outlook_of(orders: Orders) -> Outlook:
    """The map and the panel share one."""
    return orders.findChild(Outlook) or Outlook(orders)


def _in_question(orders: Orders) -> Engagement | None:
    view, galaxy, seat = orders.view, orders.view.galaxy, orders.seat
    if galaxy.assault:
        return battles.declared(view)[1]
    if not orders.live or orders.ware:
        return None
    target, contested = orders.target, galaxy.contested
    if target is not None and galaxy.rivals_at(target, seat) and not galaxy.fighting:
        sent = (each for each in galaxy.vessels_of(seat) if each.id in orders.sent)
        joining = [each for each in sent if not galaxy.rivals_at(each.cell, seat)]
        if 0 < len(joining) <= lanes.room(view, seat, target):
            return battles.engagement(view, target, seat, joining)
    if orders.cell in contested:
        return battles.engagement(view, orders.cell, seat)
    # Once the fighting has begun there is nothing else to do.
    return battles.engagement(view, contested[0], seat) if contested and galaxy.fighting else None


def _key(view: ConquestView, fight: Engagement) -> Hashable:
    """All that a trial depends on, so that odds outlast the move in, and whatever is bought."""
    scene, cell = odds.joined(view, fight, "at-once"), fight.cell

    def side(seat: int) -> Hashable:
        fleet = scene.galaxy.fleet_at(cell, seat)
        room = sum(lanes.room(scene, seat, each) for each in lanes.refuges(scene, seat, cell))
        ships = frozenset(replace(vessel, moved=0, halted=False) for vessel in fleet)
        return ships, min(room, len(fleet)), tuple(dispatches.bearing(scene, fight, fleet))

    return id(view.setup), view.galaxy.turn, cell, *map(side, fight.seats)


@remembered(_key, _KEPT)
def _found_for(view: ConquestView, fight: Engagement) -> Trials:
    """The trials so far. They outlast a screen, so a defender at the same table need not wait."""
    return {(way, kind): [] for way in TRIALS for kind in KINDS}


def _jobs(trials: Trials) -> Iterator[tuple[_Manner, range]]:
    """Those still to be run, with the ways taking turns."""
    jobs = [
        (start / TRIALS[way], (way, kind), range(start, min(TRIALS[way], start + _JOB[way])))
        for (way, kind), found in trials.items()
        for start in range(len(found), TRIALS[way], _JOB[way])
    ]
    return ((manner, numbers) for _, manner, numbers in sorted(jobs, key=lambda job: job[0]))


def _sample(
    view: ConquestView, fight: Engagement, job: tuple[_Manner, range]
) -> tuple[_Manner, tuple[Trial, ...]]:
    (way, kind), numbers = job
    return (way, kind), odds.sample(view, fight, way, numbers, kind)
