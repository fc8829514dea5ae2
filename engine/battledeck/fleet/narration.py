"""A battle in words, from one seat's events: what happened, and every roll behind it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, takewhile
from typing import Any, NamedTuple

from battledeck.core.story import DECISIVE, SLIGHT, Detail, Entry, Weight
from battledeck.core.words import count
from battledeck.fleet import accounts
from battledeck.fleet import events as ev
from battledeck.fleet.cards import Fire, Move, Prime
from battledeck.fleet.contest import AnyScene
from battledeck.fleet.locks import points_to_open
from battledeck.fleet.sentences import goal_progress, sentence
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Scene
from battledeck.fleet.timeline import Frame
from battledeck.fleet.wording import card_name, flight_name
from battledeck.mechanics.tracks import NO_SAVE


class Teller(NamedTuple):
    tell: Callable[[Any, Any, Any], Iterator[Detail]]
    """From an event and the scenes before and after it: its line, and then that line's details."""
    icon: str
    kind: Weight = "plain"
    weight: float = 0


def narrate(frames: Sequence[Frame], more: Mapping[type, Teller] | None = None) -> Iterator[Entry]:
    tellers = {**_TELLERS, **(more or {})}
    for index, (event, scene) in enumerate(frames):
        before = frames[max(0, index - 1)][1]
        if isinstance(event, ev.ShipEvent) and (teller := tellers.get(type(event))):
            line, *details = teller.tell(event, before, scene)
            ship = scene.ships[event.ship]
            yield Entry(
                index,
                line.text,
                teller.icon,
                ship.seat,
                ship.id,
                event.tick,
                tuple(details),
                teller.kind,
                DECISIVE if teller.kind == "major" else teller.weight,
            )
        elif isinstance(event, ev.Fired | ev.Struck):
            yield _volley(index, event, frames)
        else:
            yield from _happenings(index, event, before, scene)
        if isinstance(event, ev.ShipEvent):
            yield from _breakages(index, event, before, scene)


def _happenings(index: int, event: ev.BaseEvent, before: Any, scene: Any) -> Iterator[Entry]:
    """What is no one ship's doing."""
    match event:
        case ev.RoundBegan(round):
            yield Entry(index, f"{scene.setup.round_name.title()} {round}", kind="heading")
        case ev.Conceded(seat):
            yield Entry(
                index, f"{scene.setup.sides[seat]} concedes.", "flag", seat, weight=DECISIVE
            )
        case ev.BattleEnded(outcome):
            # A draw is nobody's triumph, and nor is a puzzle that was not solved.
            won = any(seat not in scene.setup.scripted for seat in outcome.winners)
            yield Entry(index, outcome.reason, "trophy" if won else "flag", weight=SLIGHT)
        case ev.RoundEnded():
            yield from _overruns(index, scene)
        case ev.Held(number):
            goal = scene.setup.goals[number]
            text = f"{scene.setup.sides[goal.seat]}. {goal_progress(scene, goal)}."
            yield Entry(index, text, "beacon", goal.seat, kind="major", weight=DECISIVE)
        case ev.Flew(tick, _, lost):
            for flight in map(before.arena.flight, lost):
                why = "out of fuel" if scene.ships[flight.target].alive else "the target is gone"
                text, seat = (
                    f"{flight_name(scene, flight)} lost: {why}.",
                    scene.ships[flight.ship].seat,
                )
                yield Entry(index, text, "missile", seat, flight.ship, tick)


def _overruns(index: int, scene: AnyScene) -> Iterator[Entry]:
    """Other sides' programs are empty in a view, so this tells only of the seat's own ships."""
    for ship in scene.ships:
        program = ship.program
        waiting = [program.underway.card] if program.underway else []
        waiting += program.deck[program.next :]
        actions = [
            card_name(scene, ship, card) for card in waiting if isinstance(card, Fire | Move)
        ]
        if ship.alive and actions:
            text = f"{ship.name} runs out of time before {actions[0]}."
            why = Detail("Each rad adds a tick to every card, and each point of damage brings one.")
            rest = Detail("The card under way ends next round. A new deck replaces any after it.")
            yield Entry(index, text, "clock", ship.seat, ship.id, None, (why, rest), "warning")


def _breakages(
    index: int, event: ev.ShipEvent, before: AnyScene, scene: AnyScene
) -> Iterator[Entry]:
    for id in {event.ship, getattr(event, "target", event.ship)}:
        ship = scene.ships[id]
        for old, new in zip(before.ships[id].modules, ship.modules, strict=False):
            if new.repairable and not old.broken and ship.hull and ship.alive:
                text = f"{ship.name}'s {new.name} is broken."
                why = Detail("It has no card left, so it regains none at upkeep.")
                yield Entry(
                    index, text, "broken", ship.seat, id, event.tick, (why,), "warning", 0.15
                )


def _volley(index: int, event: ev.Fired | ev.Struck, frames: Sequence[Frame]) -> Entry:
    def belongs(later: ev.BaseEvent) -> bool:
        if not isinstance(later, ev.Hit | ev.Launched | ev.Altered):
            return False
        return (later.ship, later.tick) == (event.ship, event.tick)

    scene = frames[index][1]
    rest = list(takewhile(belongs, (later for later, _ in islice(frames, index + 1, None))))
    hits = [hit for hit in rest if isinstance(hit, ev.Hit)]
    flown = sum(len(launch.flight.warheads) for launch in rest if isinstance(launch, ev.Launched))
    ship, entry = scene.ships[event.ship], f"the {event.quadrant} quadrant"
    if isinstance(event, ev.Fired):
        target = scene.ships[event.target]
        opening = f"{ship.name} fires on {target.name}"
        details = [Detail(f"Range {event.range} ({event.band}), into {entry}.")]
        details += [Detail("Firing drops its cloak.")] * bool(event.uncloaked)
    else:
        target = scene.ships[event.flight.target]
        opening = f"{target.name} is struck by {flight_name(scene, event.flight)}"
        details = [Detail(f"Into {entry}.")]
    details += [step for hit in hits for step in accounts.hit_steps(hit, ship, target)]
    results = [accounts.toll(hits)] * bool(hits) + [f"{count(flown, 'card')} in flight"] * bool(
        flown
    )
    text = f"{opening}: {', '.join(results)}."
    line = Entry(index + len(rest), text, "fire", ship.seat, ship.id, event.tick, tuple(details))
    return line._replace(weight=min(1, sum(hit.through for hit in hits) / target.boxes))


def _moved(event: ev.Moved, before: Scene, scene: Scene) -> Iterator[Detail]:
    grid, ship = scene.setup.board.grid, scene.ships[event.ship]
    facing, cells = grid.compass[ship.facing], grid.range(before.ships[ship.id].cell, ship.cell)
    if event.card:
        name = scene.setup.catalogue.cards[event.card].name
        yield Detail(f"{ship.name} plays {name}, and jumps {count(cells, 'cell')}.")
    elif event.stepped_back:
        yield Detail(f"{ship.name} stops short: another ship is in the way.")
    elif cells:
        yield Detail(f"{ship.name} moves {count(cells, 'cell')}.")
    else:
        yield Detail(f"{ship.name} turns to face {facing}.")
    yield Detail(f"It ends in cell {ship.cell[0]}, {ship.cell[1]}, facing {facing}.")
    yield Detail(f"It spends {count(len(event.spent), 'impulse card')}, at Thrust {ship.thrust}.")


def _checked(event: ev.Checked, earlier: Scene, scene: Scene) -> Iterator[Detail]:
    before, ship = earlier.ships[event.ship], scene.ships[event.ship]
    design, saves = ship.design, (_save(before), _save(ship))
    rows: list[tuple[str, int, object, object, object]] = [
        ("Thrust", event.rolls[0], before.thrust, ship.thrust, True),
        (design.name_of("ecm"), event.rolls[1], before.ecm, ship.ecm, design.ecm),
        (design.name_of("deflector"), event.rolls[2], *saves, before.save < NO_SAVE),
    ]
    if event.penalty_roll:
        rows.append(("Weapon penalty", event.penalty_roll, before.penalty, ship.penalty, True))
    for weapon in event.weapons:
        module = before.modules[weapon.module]
        rows.append((module.name, weapon.roll, module.condition, weapon.condition, True))
    changes = [f"{name} {old} → {new}" for name, _, old, new, _ in rows if old != new]
    yield Detail(f"{ship.name} rolls a damage check: {', '.join(changes) or 'no harm done'}.")
    for name, roll, old, new, fitted in rows:
        if fitted:
            yield Detail(f"{name}: {old} → {new}" if old != new else f"{name} stays {old}", (roll,))


def _save(ship: Ship) -> str:
    return f"{ship.save}+" if ship.save < NO_SAVE else "gone"


def _repair(event: ev.RepairRolled, _: Scene, scene: Scene) -> Iterator[Detail]:
    ship, tuning = scene.ships[event.ship], scene.setup.tuning
    if event.module is not None:
        yield Detail(f"{ship.name} repairs {ship.modules[event.module].name}.")
    elif event.quadrant:
        yield Detail(f"{ship.name} clears a burnout from its {event.quadrant} shield.")
    else:
        yield Detail(f"{ship.name}'s Repair fails, on a score of {event.score}.")
    yield accounts.roll("Engineering", event.dice, event.score)
    yield Detail(f"A module needs {tuning.repair_module}, and a burnout {tuning.repair_burnout}.")


def _hacked(event: ev.Hacked, _: Scene, scene: Scene) -> Iterator[Detail]:
    ship, lock = scene.ships[event.ship], scene.setup.locks[event.lock]
    left = points_to_open(scene, event.lock, ship.seat)
    result = f"{count(event.points, 'point')}, and {left} to go" if left else "it opens"
    yield Detail(f"{ship.name} hacks {lock.name}: {result}.")
    yield accounts.roll("Science", event.dice, event.score)


def _upkept(event: ev.Upkept, before: AnyScene, scene: AnyScene) -> Iterator[Detail]:
    ship = scene.ships[event.ship]
    yield Detail(f"{ship.name} regains {count(len(event.regained), 'card')} at upkeep.")
    if event.regained:
        yield Detail(f"One each: {', '.join(ship.modules[i].name for i in event.regained)}.")
    yield Detail(f"Rads: {before.ships[ship.id].rads} → {ship.rads}.")


def _fizzled(event: ev.Fizzled, _: AnyScene, scene: AnyScene) -> Iterator[Detail]:
    ship, card = scene.ships[event.ship], event.card
    yield Detail(f"{ship.name}'s {card_name(scene, ship, card)} does nothing: {event.reason}.")
    if not isinstance(card, Prime) and card.when:
        yield Detail(f"{sentence(scene, card.when)}.")


def _says(words: Callable[[Any, Ship, AnyScene], str]) -> Callable[..., Iterator[Detail]]:
    """For a line with nothing behind it."""

    def tell(event: ev.ShipEvent, _: AnyScene, scene: AnyScene) -> Iterator[Detail]:
        ship = scene.ships[event.ship]
        yield Detail(f"{ship.name} {words(event, ship, scene)}.")

    return tell


def _mends(event: ev.ShieldsMended, *_: object) -> str:
    verb = "clears" if event.how == "replenish" else "spreads"
    return f"{verb} {count(event.points, 'point')} of shield wear"


def _skips(event: ev.CardSkipped, ship: Ship, scene: AnyScene) -> str:
    return f"skips {card_name(scene, ship, ship.program.deck[event.index])}: it holds none"


_TELLERS: dict[type, Teller] = {
    ev.Primed: Teller(
        _says(lambda e, s, _: f"primes {s.modules[e.module].name}"), "primed", "minor"
    ),
    ev.Moved: Teller(_moved, "move", weight=SLIGHT / 2),
    ev.Checked: Teller(_checked, "penalty", weight=0.2),
    ev.Destroyed: Teller(_says(lambda *_: "is destroyed"), "destroyed", "major"),
    ev.Jumped: Teller(_says(lambda *_: "jumps out"), "jump-out", "major"),
    ev.ShieldsMended: Teller(_says(_mends), "replenish"),
    ev.EmergencyArmed: Teller(_says(lambda *_: "arms emergency power"), "emergency-power"),
    ev.Treated: Teller(
        _says(lambda e, *_: f"treats its crew, leaving {count(e.rads, 'rad')}"), "treat"
    ),
    ev.RepairRolled: Teller(_repair, "repair"),
    ev.Hacked: Teller(_hacked, "hack", weight=0.5),
    ev.Boarded: Teller(accounts.boarded, "capture", weight=0.5),
    ev.Intercepted: Teller(accounts.intercepted, "turret"),
    ev.Altered: Teller(accounts.altered, "boost"),
    ev.Upkept: Teller(_upkept, "ore", "minor"),
    ev.Fizzled: Teller(_fizzled, "warning", "warning", SLIGHT),
    ev.CardSkipped: Teller(_says(_skips), "warning", "warning"),
}
