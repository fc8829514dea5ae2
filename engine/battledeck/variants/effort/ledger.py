"""A round as a ledger: a line for each step, with each ship's score on its own side."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from battledeck.core.words import count, series
from battledeck.variants.effort import events as ev
from battledeck.variants.effort.commands import Order
from battledeck.variants.effort.narration import told
from battledeck.variants.effort.orders import ORDERS
from battledeck.variants.effort.state import Bout, Scene
from battledeck.variants.effort.verdict import harms
from battledeck.variants.effort.wording import HARM, icon_of, partly
from battledeck.variants.standings import BEATEN

_STOPPED = {"range": "out of reach", "shields": "shields hold", "fighters": "fighters bar the way"}
_NAME = 18


class Half(NamedTuple):
    """One ship's part in a step: a score, or else only what befalls it."""

    words: str = ""
    before: int = 0
    after: int = 0
    loss: str = ""


class Line(NamedTuple):
    icon: str
    step: str
    halves: tuple[Half, Half]
    """By seat."""
    told: list[str]


def line_of(event: object, scene: Scene) -> Line | None:
    """Only the steps of the fighting have one."""
    if not isinstance(event, ev.BoutEvent) or not (found := _step(event, scene)):
        return None
    step, first, second = found
    halves = (second, first) if scene.ships[event.ships[0]].seat else (first, second)
    return Line(icon_of(event), step, halves, told(event, scene))


def last_round(
    frames: Sequence[tuple[Any, Any]], now: int, ships: tuple[int, int]
) -> dict[int, Line]:
    """By frame, all the lines of a bout's latest round that has begun by some frame."""
    lines: dict[int, Line] = {}
    for index, (event, scene) in enumerate(frames):
        if not (isinstance(event, ev.BoutEvent) and event.ships[0] in ships):
            continue
        if isinstance(event, ev.Shown):
            if index > now:
                break
            lines = {}
        elif line := line_of(event, scene):
            lines[index] = line
    return lines


def tally(scene: Scene, bout: Bout) -> Line:
    """A bout's result, with each ship's harm for its score."""

    def half(id: int, harm: int) -> Half:
        ship = scene.ships[id]
        name = ship.name if len(ship.name) <= _NAME else f"{ship.name[: _NAME - 1]}…"
        words = f"{name}: {'harm' if harm else 'no harm'}"
        return Half(words, harm, harm, BEATEN.get(ship.fate, ""))

    first, second = map(half, bout.ships, harms(scene, bout))
    step = "undecided" if not bout.over else "drawn" if bout.winner is None else "decided"
    return Line("balance", step, (first, second), [bout.reason or "Harm", HARM])


def _step(event: ev.BoutEvent, scene: Scene) -> tuple[str, Half, Half] | None:
    match event:
        case ev.Sighted():
            return f"{event.range} range", *_bids(event)
        case ev.Parted():
            first, second = (
                half._replace(loss=f"+{forfeit} harm" * bool(forfeit))
                for half, forfeit in zip(_bids(event), event.forfeits, strict=True)
            )
            return "bout ends" if event.ends else "fight on", first, second
        case ev.Raced():
            return f"next: {event.range}", *_bids(event)
        case ev.Engaged():
            return "engage", _engaged(event, 0), _engaged(event, 1)
        case ev.Hindered():
            lost = "Part of " * partly(event, scene) + _named(event.orders)
            step = "wasted" if event.by == "range" else "stopped"
            return step, Half(lost, event.score), Half(_STOPPED[event.by])
        case ev.Struck():
            kind = scene.setup.catalogue.modules[event.aim].name
            fire = Half("Fire", event.score, event.score - event.stations - event.hospital)
            reliefs = ("stations", event.stations), ("hospital", event.hospital)
            relief = ", ".join(name for name, points in reliefs if points)
            lost = f"−{count(len(event.lost), f'{kind} card')}" * bool(event.lost)
            return "damage", fire, Half(relief or ("" if lost else f"{kind} holds"), loss=lost)
        case ev.Raided():
            modules = scene.ships[event.ships[1]].modules
            names = [modules[place].name for place, _ in event.taken]
            prizes = series(names) if len(names) < 3 else count(len(names), "module")
            lost = f"{prizes} taken" * bool(names)
            margin = Half("Boarders", event.margin, event.margin)
            return "prizes", margin, Half("" if lost else "nothing taken", loss=lost)
    return None


def _named(orders: tuple[Order, ...]) -> str:
    return " + ".join(ORDERS[order].name for order in orders)


def _bids(event: ev.Contested) -> tuple[Half, Half]:
    first, second = (
        Half(ORDERS[order].name, points, points) if order else Half()
        for order, points in zip(event.orders, event.scores, strict=True)
    )
    return first, second


def _engaged(event: ev.Engaged, side: int) -> Half:
    lost = f"−{count(len(event.lost[side]), 'card')}" * bool(event.lost[side])
    return Half(_named(event.orders[side]), event.before[side], event.after[side], lost)
