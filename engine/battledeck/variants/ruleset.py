"""A variant of the duel, as the core sees it: all but what happens within a bout."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec.structs import asdict

from battledeck.core.commands import typed
from battledeck.core.content import Content
from battledeck.core.errors import Refused
from battledeck.core.ruleset import EVERYTHING, Outcome, Record
from battledeck.duel import rules as duel_rules
from battledeck.duel.computer.temperaments import DESCRIPTIONS
from battledeck.duel.pairing import pair_off
from battledeck.duel.state import DuelSetup
from battledeck.fleet import apply as shared
from battledeck.fleet import events as ev
from battledeck.fleet import secrets
from battledeck.fleet.commands import Concede, Deploy
from battledeck.fleet.contest import Contest, mustering, status, waiting_for
from battledeck.fleet.muster import assemble, check_picks
from battledeck.fleet.ship import Ship
from battledeck.variants import scenario
from battledeck.variants.events import Paired, Sealed
from battledeck.variants.folds import FOLDS, Folds
from battledeck.variants.state import Bill, Pair, Scene, ShipOrders, Variant, engaged

Bouts = Record[Any, Any]


class VariantRuleset(ABC):
    """Setups, the muster, sealed orders, secrets and the verdict. A subclass fights the bouts."""

    setup_type: ClassVar[type[DuelSetup]]
    """It adds no field to a duel's, but names the ruleset."""
    commit_type: ClassVar[type[Any]]
    """The command that seals a seat's `orders`."""
    round_limit: ClassVar[int]
    folds: ClassVar[Folds]
    """For the variant's own events."""
    temperaments: Mapping[str, str] = DESCRIPTIONS

    status = staticmethod(status)
    view = staticmethod(secrets.view)
    imagine = staticmethod(secrets.imagine)

    @abstractmethod
    def bout(self, duel: Scene, ships: tuple[int, int], /) -> Pair:
        """A bout as it begins."""

    @abstractmethod
    def check_orders(self, duel: Any, ship: Ship, orders: Any, /) -> None:
        """Of a ship whose bout goes on. Raises `Refused`."""

    @abstractmethod
    def fight(self, record: Bouts, bout: Any, orders: Mapping[int, Any], /) -> None:
        """One round of one bout, with orders by ship, if it was given any.

        It emits `Settled` when the bout is over, and by the last round at the latest.
        """

    def prepare(self, written: scenario.VariantScenario, content: Content) -> DuelSetup:
        return self.adopt(scenario.prepare(written, content))

    def adopt(self, setup: DuelSetup) -> DuelSetup:
        """Any duel's setup, as this variant's."""
        return self.setup_type(**{**asdict(setup), "round_limit": self.round_limit})

    def start(self, setup: DuelSetup, seed: int) -> Variant:
        ships, picks = ((), ((), ())) if setup.muster else (setup.ships, ())
        duel: Variant = Contest(self.adopt(setup), seed, ships, Bill(), (None, None), picks)
        return duel if mustering(duel) else self.apply(duel, self._pairing(duel))

    def _pairing(self, duel: Variant) -> Paired[Pair]:
        return Paired(tuple(self.bout(duel, bout.ships) for bout in pair_off(duel)))

    def setup_of(self, duel: Variant) -> DuelSetup:
        return duel.setup

    def check(self, duel: Variant, seat: int, command: Any) -> None:
        if not isinstance(command, self.commit_type | Deploy | Concede):
            takes = f"{self.commit_type.__name__}, Deploy or Concede"
            raise Refused(f"This game takes {takes}, not {type(command).__name__}.")
        command = typed(command)
        if duel.outcome:
            raise Refused("The duel is over.")
        if mustering(duel) != isinstance(command, Deploy):
            raise Refused(f"The fleets are {'not yet' if mustering(duel) else 'already'} deployed.")
        if isinstance(command, Deploy):
            check_picks(duel, seat, command.picks)
        elif not isinstance(command, Concede):
            self._check_commit(duel, seat, command.orders)

    def _check_commit(self, duel: Variant, seat: int, given: Sequence[ShipOrders]) -> None:
        side, ordered = duel.setup.sides[seat], set()
        if duel.sealed[seat] is not None:
            raise Refused(f"{side} has already committed this round.")
        for orders in given:
            if not 0 <= orders.ship < len(duel.ships):
                raise Refused(f"There is no ship {orders.ship}.")
            ship = duel.ships[orders.ship]
            if ship.seat != seat:
                raise Refused(f"{ship.name} takes no orders from {side}.")
            if ship not in engaged(duel, seat):
                raise Refused(f"{ship.name} has no bout to fight.")
            if ship.id in ordered:
                raise Refused(f"{ship.name} has been given two sets of orders.")
            ordered.add(ship.id)
            self.check_orders(duel, ship, orders)

    def execute(self, record: Bouts, seat: int, command: Any) -> None:
        command = typed(command)
        if isinstance(command, Deploy):
            record.emit(ev.Picked(seat, command.picks))
            if not waiting_for(record.state):
                record.emit(ev.Deployed(assemble(record.state.setup, record.state.picks)))
                record.emit(self._pairing(record.state))
        elif isinstance(command, Concede):
            record.emit(ev.Conceded(seat))
            self._close(record)
        else:
            record.emit(Sealed(seat, command.orders))
            if not waiting_for(record.state):
                self._run_round(record)

    def _run_round(self, record: Bouts) -> None:
        duel = record.state
        orders = {each.ship: each for sealed in duel.sealed for each in sealed}
        record.emit(ev.RoundBegan(duel.round))
        for bout in duel.arena.bouts:
            if not bout.over:
                self.fight(record, bout, orders)
        self._close(record)

    def _close(self, record: Bouts) -> None:
        ended = outcome(record.state)
        record.emit(ev.BattleEnded(ended) if ended else ev.RoundEnded(0))

    def apply(self, duel: Variant, event: Any) -> Variant:
        fold = self.folds.get(type(event)) or FOLDS.get(type(event)) or shared.apply
        after: Variant = fold(duel, event)
        return after

    def reveal(self, duel: Variant, event: Any, seat: int) -> Any | None:
        if isinstance(event, Sealed) and seat not in (event.seat, EVERYTHING):
            return Sealed(event.seat)
        return secrets.reveal(duel, event, seat)

    def describe(self, duel: Variant, command: Any) -> str:
        if isinstance(command, Concede | Deploy):
            return type(command).__name__.lower()
        return f"round {duel.round}"

    def cards_played(self, duel: Variant) -> int:
        return duel.cards_played


def outcome(duel: Scene) -> Outcome | None:
    """As a duel's, but a lone bout gives its own reason, since it may be won on points."""
    ended, bouts = duel_rules.outcome(duel), duel.arena.bouts
    if ended and len(bouts) == 1 and bouts[0].over:
        return Outcome(ended.winners, bouts[0].reason)
    return ended
