"""What a player's tools need to know of a contest of decks: hands, forecasts, advice and words."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from battledeck.board.paths import steps_of
from battledeck.core.story import Entry
from battledeck.fleet import cards as c
from battledeck.fleet import events as ev
from battledeck.fleet import offers
from battledeck.fleet.battle import RULES
from battledeck.fleet.cards import Card, Deck
from battledeck.fleet.computer.advice import suggest
from battledeck.fleet.computer.bot import Suggestion
from battledeck.fleet.computer.normal import plan_decks
from battledeck.fleet.contest import AnyView
from battledeck.fleet.forecast import UNROLLED, Decks, forecast
from battledeck.fleet.narration import narrate
from battledeck.fleet.play import Rules
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Setup
from battledeck.fleet.timeline import Frame, Timeline


class Playbook:
    """For fleet battles. It holds no state, so a worker process can be sent one."""

    rules: ClassVar[Rules] = RULES
    unrolled: ClassVar[Rules] = UNROLLED
    """The same rules with no dice, for forecasts."""
    vitals: ClassVar[str] = "hull and armour"
    """What `health` counts."""

    def hand(self, view: Any, ship: Ship) -> list[Card]:
        return offers.hand(view, ship)

    def choices(self, view: Any, ship: Ship, card: Card) -> Iterator[offers.Choice]:
        return offers.choices(view, ship, card)

    def plan(self, view: Any, ships: list[int], seed: int) -> dict[int, Deck]:
        return plan_decks(view, ships, seed)

    def suggest(
        self, view: Any, ships: list[int], others: Decks, seed: int
    ) -> dict[int, Suggestion]:
        """Slow. `others` holds the decks that the seat's other ships have been given."""
        return suggest(view, ships, others, seed)

    def forecast(self, view: AnyView, decks: Decks) -> dict[int, Timeline]:
        return forecast(view, decks, self.unrolled)

    def narrate(self, frames: Sequence[Frame]) -> Iterator[Entry]:
        return narrate(frames)

    def health(self, ship: Ship) -> tuple[int, int]:
        """What is left, and what there was."""
        return ship.boxes - ship.damage, ship.boxes

    def echo(self, event: Any, before: AnyView) -> Card | None:
        """The card that a public event shows to have been played, as nearly as it tells."""
        match event:
            case ev.Primed(module=module):
                return c.Prime(module)
            case ev.Moved(path=path, card="") if isinstance(before.setup, Setup):
                return c.Move(c.Follow(steps_of(before.setup.board, path)))
            case ev.Altered(card=id) | ev.Moved(card=id) if id:
                return c.Special(id)
            case ev.Fired(target=target, aim=aim):
                return c.Fire(target, aim=aim)
            case ev.Boarded(target=target, module=module):
                return c.Capture(target, c.ORE if module is None else module)
            case ev.ShieldsMended(how=how):
                return c.Replenish() if how == "replenish" else c.Rebalance()
        return _PLAIN.get(type(event))

    def blows(self, event: Any) -> Iterator[tuple[int, int, int]]:
        """The damage in an event, in parts: the attacker's module, the target and the amount."""
        if isinstance(event, ev.Hit):
            yield (
                event.module,
                event.target,
                event.marked if event.stripped is None else event.through,
            )
        elif isinstance(event, ev.Boarded):
            yield event.spent[0], event.target, event.through


_PLAIN: dict[type, Card] = {
    ev.EmergencyArmed: c.EmergencyPower(),
    ev.RepairRolled: c.Repair(),
    ev.Treated: c.Treat(),
    ev.Hacked: c.Hack(),
    ev.Intercepted: c.Intercept(),
    ev.Jumped: c.JumpOut(),
}
