"""One ship's deck laid along the clock, from the events of a real round or a forecast one."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.fleet import events as ev
from battledeck.fleet.cards import Card
from battledeck.fleet.contest import AnyScene
from battledeck.fleet.ship import Program, Ship

Frame = tuple[ev.BaseEvent, AnyScene]
"""An event, and the scene after it."""


class Step(NamedTuple):
    """One card's time on the clock."""

    card: Card
    start: int
    end: int
    effects: tuple[ev.ShipEvent, ...]
    before: AnyScene
    """Just before its first effect."""
    after: AnyScene

    @property
    def skipped(self) -> bool:
        return self.start == self.end


class Timeline(NamedTuple):
    carried: Step | None
    """The card that was already under way when the round began."""
    steps: tuple[Step, ...]
    """One for each card of the deck that is still to be played."""
    ship: Ship
    """When all of them have ended."""

    @property
    def all_steps(self) -> tuple[Step, ...]:
        return (self.carried, *self.steps) if self.carried else self.steps


_NOT_EFFECTS = (ev.Checked, ev.Destroyed, ev.Upkept, ev.DeckLoaded, ev.Drew, ev.Struck)


def _is_effect(event: ev.ShipEvent) -> bool:
    """Of the card that the ship is playing."""
    match event:
        case ev.Hit(flown=True) | ev.Altered(card=""):
            return False
    return not isinstance(event, _NOT_EFFECTS)


def timelines(opening: AnyScene, frames: Iterable[Frame], seat: int) -> dict[int, Timeline]:
    """For each ship whose deck a seat knows. `opening` is the scene before the frames."""
    known = seat, *opening.setup.scripted
    ships = [ship for ship in opening.ships if ship.seat in known and ship.alive]
    steps: dict[int, list[Step]] = {ship.id: [] for ship in ships}
    for ship in ships:
        if card := ship.program.underway:
            steps[ship.id].append(Step(card.card, card.start, card.end, (), opening, opening))
    scene = opening
    for event, after in frames:
        if isinstance(event, ev.ShipEvent) and event.ship in steps:
            _note(steps[event.ship], event, scene, after)
        if isinstance(event, ev.Altered) and steps.get(event.target):
            *done, step = steps[event.target]
            if step.end > event.tick:
                steps[event.target] = [*done, step._replace(end=step.end + event.change.stall)]
        scene = after
    return {ship.id: _timeline(ship, steps[ship.id], scene) for ship in ships}


def _note(steps: list[Step], event: ev.ShipEvent, before: AnyScene, after: AnyScene) -> None:
    if isinstance(event, ev.CardBegan | ev.CardSkipped):
        card = after.ships[event.ship].program.deck[event.index]
        end = event.end if isinstance(event, ev.CardBegan) else event.tick
        steps.append(Step(card, event.tick, end, (), before, after))
    elif steps and _is_effect(event):
        step = steps[-1]
        steps[-1] = step._replace(
            effects=(*step.effects, event),
            before=step.before if step.effects else before,
            after=after,
        )


def _timeline(opening: Ship, steps: list[Step], scene: AnyScene) -> Timeline:
    ship = scene.ships[opening.id]
    for card in ship.program.deck[ship.program.next :]:
        start = steps[-1].end if steps else 0
        steps.append(Step(card, start, start + ship.card_ticks, (), scene, scene))
    carried = steps.pop(0) if opening.program.underway else None
    return Timeline(carried, tuple(steps), replace(ship, program=Program()))
