"""An effort duel in words: a line for each step, which opens into its sums."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from battledeck.core.story import Detail, Entry
from battledeck.core.words import count, series
from battledeck.fleet.accounts import cards_named
from battledeck.variants.effort import events as ev
from battledeck.variants.effort import wording
from battledeck.variants.effort.boarding import price, takeable
from battledeck.variants.effort.orders import ORDERS, score
from battledeck.variants.effort.state import Scene
from battledeck.variants.narration import bout_heading, common_lines

_WEIGHTS: dict[type, float] = {ev.Struck: 0.5, ev.Raided: 0.5, ev.Parted: 0.2, ev.Sighted: 0.1}


def narrate(frames: Sequence[tuple[Any, Any]]) -> Iterator[Entry]:
    for index, (event, scene) in enumerate(frames):
        if isinstance(event, ev.Shown):
            yield from bout_heading(index, event.ships, scene)
            yield from _plans(index, event, scene)
        elif isinstance(event, ev.BoutEvent):
            line, *details = told(event, scene)
            ship, weight = scene.ships[event.ships[0]], _WEIGHTS.get(type(event), 0)
            seat = None if isinstance(event, ev.Contested | ev.Tallied) else ship.seat
            steps = tuple(map(Detail, details))
            yield Entry(
                index, line, wording.icon_of(event), seat, ship.id, None, steps, weight=weight
            )
        else:
            yield from common_lines(index, event, scene)


def told(event: object, scene: Scene) -> list[str]:
    """A line, and then its details. Only the steps of the fighting have any."""
    tell = _TELLERS.get(type(event))
    return list(tell(event, scene)) if tell else []


def _plans(index: int, event: ev.Shown, scene: Scene) -> Iterator[Entry]:
    figures = scene.setup.tuning.effort
    for plan in event.plans:
        ship = scene.ships[plan.ship]
        scores = (f"{ORDERS[e.order].name} {score(figures, ship, e)}" for e in plan.efforts)
        sums = tuple(Detail(wording.sum_of(figures, ship, effort)) for effort in plan.efforts)
        words = f"{ship.name}: {', '.join(scores) or 'no orders'}."
        yield Entry(index, words, "cards", ship.seat, ship.id, None, sums)


def _bids(event: ev.Contested, scene: Scene) -> Iterator[str]:
    for id, order, points in zip(event.ships, event.orders, event.scores, strict=True):
        given = f"{ORDERS[order].name} {points}" if order else "no such order"
        yield f"{scene.ships[id].name}: {given}."
    if all(event.orders) and len({*event.orders}) > 1:
        yield "Where orders differ, the higher score decides."


def _sighted(event: ev.Sighted, scene: Scene) -> Iterator[str]:
    yield f"The fight opens at {event.range} range."
    yield from _bids(event, scene)
    yield "It is short unless Recon has the higher score."


def _parted(event: ev.Parted, scene: Scene) -> Iterator[str]:
    if event.ends:
        yield "A retreat ends the bout."
    else:
        yield "The retreat fails." if "retreat" in event.orders else "Nobody retreats."
    yield from _bids(event, scene)
    yield "There is a second round unless Retreat has the higher score."
    for id, forfeit in zip(event.ships, event.forfeits, strict=True):
        if forfeit:
            yield f"{scene.ships[id].name} gives away {forfeit} harm by retreating."


def _raced(event: ev.Raced, scene: Scene) -> Iterator[str]:
    yield f"The second round will be at {event.range} range."
    yield from _bids(event, scene)
    yield "With no order, or a tie, the range stays as it is."


def _engaged(event: ev.Engaged, scene: Scene) -> Iterator[str]:
    ships, names = [scene.ships[id] for id in event.ships], [*map(wording.named, event.orders)]
    before, after = event.before, event.after
    yield (
        f"{ships[0].name}'s {names[0]} {before[0]} against {names[1]} {before[1]} "
        f"leaves {after[0]} and {after[1]}."
    )
    for side, ship in enumerate(ships):
        half = f"half of {before[~side]}"
        yield f"{ship.name}: {before[side]} − {before[~side] // 2} ({half}) leaves {after[side]}."
        if event.lost[side]:
            yield f"{ship.name} loses {cards_named(ship, event.lost[side])}."


def _hindered(event: ev.Hindered, scene: Scene) -> Iterator[str]:
    ship, enemy = (scene.ships[id] for id in event.ships)
    effort = f"{ship.name}'s {wording.named(event.orders)} {event.score}"
    if event.by == "range":
        part = f"{event.score} of {ship.name}'s {wording.named(event.orders)}"
        yield f"{part if wording.partly(event, scene) else effort} is wasted at this range."
        yield "Beam and dirty bomb cards need short range, as do boarders. Missiles need long."
        yield "Lances, fighters and tunnellers reach at both."
    elif event.by == "shields":
        yield f"{enemy.name}'s shields stop {effort}."
        yield "Nothing passes shields that have any score left. Twice their score clears them."
    else:
        yield f"{enemy.name}'s fighters turn back {effort}."
        yield "Boarders cannot cross while any enemy fighters are left."


def _struck(event: ev.Struck, scene: Scene) -> Iterator[str]:
    ship, target = (scene.ships[id] for id in event.ships)
    kind, bulk = scene.setup.catalogue.modules[event.aim].name, scene.setup.tuning.effort.bulk
    result = f"{count(len(event.lost), 'card')} lost" if event.lost else "too weak to strip a card"
    yield f"{ship.name} hits {target.name}'s {kind}: {result}."
    tunnelled = f", of which {event.tunnelled} tunnelled" * bool(event.tunnelled)
    yield f"A score of {event.score} gets through{tunnelled}."
    for name, relief in (("Battle stations", event.stations), ("Field hospital", event.hospital)):
        if relief:
            yield f"{name} takes off {relief}."
    yield f"Half of {event.score - event.stations - event.hospital} is {event.damage} damage."
    yield f"A card goes for {bulk} damage a tech level. What is left over is wasted."
    if event.lost:
        lost = cards_named(target, event.lost)
        yield f"{target.name} loses {lost}, and takes {count(event.rads, 'rad')}."


def _raided(event: ev.Raided, scene: Scene) -> Iterator[str]:
    ship, target = (scene.ships[id] for id in event.ships)
    prizes = series(target.modules[place].name for place, _ in event.taken)
    yield f"{ship.name}'s boarders take {prizes or 'nothing'}."
    yield f"Their margin over the defenders is {event.margin}."
    for place, cost in event.taken:
        yield f"{target.modules[place].name} costs {cost} of it."
    figures = scene.setup.tuning.effort
    if costs := [price(figures, target.modules[place]) for place in takeable(target)]:
        yield f"The cheapest module left would cost {min(costs)}."


def _tallied(event: ev.Tallied, scene: Scene) -> Iterator[str]:
    pairs = zip(event.ships, event.harm, strict=True)
    yield f"Harm taken: {', '.join(f'{scene.ships[id].name} {n}' for id, n in pairs)}."
    yield wording.HARM


_TELLERS: dict[type, Callable[[Any, Scene], Iterator[str]]] = {
    ev.Sighted: _sighted,
    ev.Parted: _parted,
    ev.Raced: _raced,
    ev.Engaged: _engaged,
    ev.Hindered: _hindered,
    ev.Struck: _struck,
    ev.Raided: _raided,
    ev.Tallied: _tallied,
}
