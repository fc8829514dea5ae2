"""The pass, as the core sees it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from battledeck.core.content import Kind
from battledeck.core.ruleset import MakeBot, Record
from battledeck.duel.state import DuelSetup
from battledeck.fleet.contest import mustering, waiting_for
from battledeck.fleet.ship import Ship
from battledeck.variants.bot import VariantBot
from battledeck.variants.events import Sealed
from battledeck.variants.folds import Folds
from battledeck.variants.passes.approach import approach, has_a_say
from battledeck.variants.passes.check import check_orders
from battledeck.variants.passes.commands import Approach, Attack, Command, Fly
from battledeck.variants.passes.computer import easy, hard, normal
from battledeck.variants.passes.events import Event
from battledeck.variants.passes.flight import fly, verdict
from battledeck.variants.passes.folds import FOLDS
from battledeck.variants.passes.soundness import verify
from battledeck.variants.passes.state import (
    PASSES,
    Bout,
    Pass,
    PassSetup,
    crafts_of,
    facing,
    last_pass,
    step_name,
)
from battledeck.variants.passes.systems import reaches, rig_of, weapons
from battledeck.variants.ruleset import Bouts, VariantRuleset
from battledeck.variants.scenario import scenario_kind
from battledeck.variants.state import Scene, Variant, engaged

SCENARIO = scenario_kind("pass")


class Passes(VariantRuleset):
    name = "pass"
    thought = 150
    setup_type = PassSetup
    commit_type = Fly
    round_limit = 2 * PASSES
    folds: ClassVar[Folds] = FOLDS
    state_type: Any = Pass
    command_type: Any = Command
    event_type: Any = Event
    kinds: Sequence[Kind[Any]] = (SCENARIO,)
    scenario: Kind[Any] = SCENARIO
    bots: Mapping[str, MakeBot] = {
        "easy": partial(VariantBot, Fly, easy.plan),
        "normal": partial(VariantBot, Fly, normal.plan),
        "hard": partial(VariantBot, Fly, hard.plan),
    }

    check_orders = staticmethod(check_orders)
    verify = staticmethod(verify)

    def bout(self, duel: Scene, ships: tuple[int, int], /) -> Bout:
        first, second = (rig_of(duel.ships[id], duel.setup.tuning.passes) for id in ships)
        return Bout(ships, rigs=(first, second))

    def fight(self, record: Bouts, bout: Bout, orders: Mapping[int, Any], /) -> None:
        crafts, (first, second) = crafts_of(record.state, bout), bout.ships
        if not bout.run:
            wishes = orders.get(first, Approach(first)), orders.get(second, Approach(second))
            # A ship that came unarmed loses before any run is flown.
            record.emit(verdict(crafts, last=False) or approach(crafts, wishes))
            return
        plans = orders.get(first, Attack(first)), orders.get(second, Attack(second))
        flight = fly(crafts, bout.run, plans)
        for crossed in flight.rounds:
            record.emit(crossed)
        record.emit(verdict(flight.crafts, last=last_pass(record.state.round)) or flight.parted)

    def start(self, setup: DuelSetup, seed: int) -> Variant:
        record = Record(super().start(setup, seed), self.apply)
        _excuse(record)
        return record.state

    def execute(self, record: Bouts, seat: int, command: Any) -> None:
        super().execute(record, seat, command)
        _excuse(record)

    def describe(self, duel: Variant, command: Any) -> str:
        if isinstance(command, Fly):
            return step_name(duel.round)
        return super().describe(duel, command)


def _excuse(record: Bouts) -> None:
    """A seat with nothing to decide is not asked, so long as the other has something."""
    duel = record.state
    if duel.outcome or mustering(duel) or len(waiting_for(duel)) < 2:
        return
    idle = [seat for seat in (0, 1) if not any(_decides(duel, s) for s in engaged(duel, seat))]
    if len(idle) == 1:
        record.emit(Sealed(idle[0]))


def _decides(duel: Pass, ship: Ship) -> bool:
    bout, craft, enemy = facing(duel, ship)
    if not bout.run:
        return has_a_say(craft, enemy)
    stocked = (ship.modules[index] for index in weapons(craft) if ship.modules[index].cards)
    return any(reaches(module, range) for module in stocked for range in bout.run)
