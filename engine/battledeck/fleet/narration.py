"""A battle in words, from one seat's events: what happened, and every roll behind it."""

from collections.abc import Iterator, Sequence
from typing import Any

from battledeck.core.story import Detail, Entry
from battledeck.fleet import events as ev
from battledeck.fleet.cards import Fire, Move
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Scene
from battledeck.fleet.timeline import Frame
from battledeck.fleet.wording import card_name, count
from battledeck.mechanics.toughness import shift_factor
from battledeck.mechanics.tracks import NO_SAVE


def narrate(frames: Sequence[Frame]) -> Iterator[Entry]:
    for index, (event, scene) in enumerate(frames):
        match event:
            case ev.RoundBegan(round):
                yield Entry(index, f"Round {round}", kind="heading")
            case ev.Conceded(seat):
                yield Entry(index, f"{scene.setup.sides[seat]} concedes.", "flag", seat)
            case ev.BattleEnded(outcome):
                yield Entry(index, outcome.reason, "trophy")
            case ev.RoundEnded():
                yield from _overruns(index, scene)
            case ev.Fired():
                yield _volley(index, event, frames[index : index + 1 + len(event.cards)])
            case ev.ShipEvent() if type(event) in _TELLERS:
                before, ship = frames[index - 1][1].ships[event.ship], scene.ships[event.ship]
                teller, icon, kind = _TELLERS[type(event)]
                line, *details = teller(event, before, ship, scene)
                yield Entry(
                    index, line.text, icon, ship.seat, ship.id, event.tick, tuple(details), kind
                )
        if isinstance(event, ev.ShipEvent) and index:
            yield from _breakages(index, event, frames[index - 1][1], scene)


def _overruns(index: int, scene: Scene) -> Iterator[Entry]:
    """Other sides' programs are empty in a view, so this tells only of the seat's own ships."""
    for ship in scene.ships:
        program = ship.program
        waiting = [program.underway.card] if program.underway else []
        waiting += program.deck[program.next :]
        actions = [card_name(ship, card) for card in waiting if isinstance(card, Fire | Move)]
        if ship.alive and actions:
            text = f"{ship.name} runs out of time before {actions[0]}."
            why = Detail("Each rad adds a tick to every card, and each point of damage brings one.")
            rest = Detail("The card under way ends next round. A new deck replaces any after it.")
            yield Entry(index, text, "clock", ship.seat, ship.id, None, (why, rest), "warning")


def _breakages(index: int, event: ev.ShipEvent, before: Scene, scene: Scene) -> Iterator[Entry]:
    for id in {event.ship, getattr(event, "target", event.ship)}:
        ship = scene.ships[id]
        for old, new in zip(before.ships[id].modules, ship.modules, strict=True):
            if new.repairable and not old.broken and ship.hull:
                text = f"{ship.name}'s {new.name} is broken."
                why = Detail("It has no card left, so it regains none until a Repair succeeds.")
                yield Entry(index, text, "broken", ship.seat, id, event.tick, (why,), "warning")


def _volley(index: int, fired: ev.Fired, frames: Sequence[Frame]) -> Entry:
    scene = frames[0][1]
    ship, target = scene.ships[fired.ship], scene.ships[fired.target]
    hits = [event for event, _ in frames if isinstance(event, ev.Hit)]
    through = sum(hit.through for hit in hits)
    stopped = sum(sum(hit.shots) for hit in hits) - through
    result = f"{through} damage" if through else "no damage"
    result += f", {stopped} stopped" if stopped else ""
    if mishaps := sum(hit.mishap for hit in hits):
        result += f", {count(mishaps, 'mishap')}"
    details = [Detail(f"Range {fired.range} ({fired.band}), into the {fired.quadrant} quadrant.")]
    for hit in hits:
        details += _hit(hit, ship, target)
    text = f"{ship.name} fires on {target.name}: {result}."
    return Entry(index + len(hits), text, "fire", ship.seat, ship.id, fired.tick, tuple(details))


def _roll(roller: str, dice: tuple[int, ...], score: int) -> Detail:
    matches = score - max(dice)
    sum_up = f": a {max(dice)}, and {matches} to match" if matches else ""
    return Detail(f"{roller} scores {score}{sum_up}", dice, max(dice))


def _hit(hit: ev.Hit, ship: Ship, target: Ship) -> Iterator[Detail]:
    module, design = ship.modules[hit.module], target.design
    assert module.type.weapon is not None
    yield _roll(module.name, hit.dice, hit.score)._replace(heading=True)
    if hit.mishap:
        yield Detail("A mishap: the weapon loses one more card.")
    charted, shift = module.type.weapon.damage(hit.score), hit.shift
    exact = charted * shift_factor(shift.total)
    yield Detail(f"The chart gives {charted:.3g} a shot.")
    parts = (
        ("range", shift.band),
        (design.name_of("ecm"), shift.ecm),
        ("weapon penalty", shift.penalty),
        ("asteroids", shift.terrain),
    )
    if causes := ", ".join(f"{name} {value:+}" for name, value in parts if value):
        yield Detail(f"Shift ({causes}) makes it {exact:.3g}.")
    shots = count(len(hit.shots), "shot") + (", rounded by chance" if round(exact, 9) % 1 else "")
    yield Detail(f"{shots}: {' + '.join(map(str, hit.shots))} damage.")
    if hit.save_rolls:
        text = f"{design.name_of('deflector')} {hit.save}+ stops {hit.deflected}"
        yield Detail(text, hit.save_rolls, hit.save)
    for index, points in hit.absorbed:
        yield Detail(f"{target.modules[index].name} card absorbs {points}.")
    if hit.cancelled:
        yield Detail(f"Emergency power cancels {hit.cancelled}, for {len(hit.drained)} cards.")
    if hit.shielded or hit.popped:
        popped = f", and loses {count(hit.popped, 'layer')}" if hit.popped else ""
        yield Detail(f"{design.name_of('shield')} takes {hit.shielded}{popped}.")
    rads = count(hit.through * module.type.weapon.target_rads, "rad")
    yield Detail(f"{hit.through} through, with {rads}." if hit.through else "Nothing gets through.")


def _moved(event: ev.Moved, before: Ship, ship: Ship, scene: Scene) -> Iterator[Detail]:
    grid = scene.setup.board.grid
    facing, cells = grid.compass[ship.facing], grid.range(before.cell, ship.cell)
    if event.stepped_back:
        yield Detail(f"{ship.name} stops short: another ship is in the way.")
    elif cells:
        yield Detail(f"{ship.name} moves {count(cells, 'cell')}.")
    else:
        yield Detail(f"{ship.name} turns to face {facing}.")
    yield Detail(f"It ends in cell {ship.cell[0]}, {ship.cell[1]}, facing {facing}.")
    yield Detail(f"It spends {count(len(event.spent), 'impulse card')}, at Thrust {ship.thrust}.")


def _checked(event: ev.Checked, before: Ship, ship: Ship, _: Scene) -> Iterator[Detail]:
    design = ship.design
    rows: list[tuple[str, int, object, object, object]] = [
        ("Thrust", event.rolls[0], before.thrust, ship.thrust, True),
        (design.name_of("ecm"), event.rolls[1], before.ecm, ship.ecm, design.ecm),
        (
            design.name_of("deflector"),
            event.rolls[2],
            _save(before),
            _save(ship),
            before.save < NO_SAVE,
        ),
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


def _repair(event: ev.RepairRolled, _: Ship, ship: Ship, scene: Scene) -> Iterator[Detail]:
    if event.module is not None:
        yield Detail(f"{ship.name} repairs {ship.modules[event.module].name}.")
    elif event.quadrant:
        yield Detail(f"{ship.name} clears a burnout from its {event.quadrant} shield.")
    else:
        yield Detail(f"{ship.name}'s Repair fails, on a score of {event.score}.")
    tuning = scene.setup.tuning
    yield _roll("Engineering", event.dice, event.score)
    yield Detail(f"A module needs {tuning.repair_module}, and a burnout {tuning.repair_burnout}.")


def _upkept(event: ev.Upkept, before: Ship, ship: Ship, _: Scene) -> Iterator[Detail]:
    yield Detail(f"{ship.name} regains {count(len(event.regained), 'card')} at upkeep.")
    if event.regained:
        yield Detail(f"One each: {', '.join(ship.modules[i].name for i in event.regained)}.")
    yield Detail(f"Rads: {before.rads} → {ship.rads}.")


def _mended(event: ev.ShieldsMended, _: Ship, ship: Ship, __: Scene) -> Iterator[Detail]:
    verb = "clears" if event.how == "replenish" else "spreads"
    yield Detail(f"{ship.name} {verb} {count(event.points, 'point')} of shield wear.")


def _fizzled(event: ev.Fizzled, _: Ship, ship: Ship, __: Scene) -> Iterator[Detail]:
    yield Detail(f"{ship.name}'s {card_name(ship, event.card)} does nothing: {event.reason}.")


def _skipped(event: ev.CardSkipped, _: Ship, ship: Ship, __: Scene) -> Iterator[Detail]:
    yield Detail(f"{ship.name} skips a card: {ship.modules[event.module].name} has none left.")


def _primed(event: ev.Primed, _: Ship, ship: Ship, __: Scene) -> Iterator[Detail]:
    yield Detail(f"{ship.name} primes {ship.modules[event.module].name}.")


def _destroyed(_: ev.Destroyed, __: Ship, ship: Ship, ___: Scene) -> Iterator[Detail]:
    yield Detail(f"{ship.name} is destroyed.")


def _armed(_: ev.EmergencyArmed, __: Ship, ship: Ship, ___: Scene) -> Iterator[Detail]:
    yield Detail(f"{ship.name} arms emergency power.")


# A teller yields its line, and then the details that the line opens into.
_TELLERS: dict[type, Any] = {
    ev.Primed: (_primed, "primed", "minor"),
    ev.Moved: (_moved, "move", "plain"),
    ev.Checked: (_checked, "penalty", "plain"),
    ev.Destroyed: (_destroyed, "destroyed", "major"),
    ev.ShieldsMended: (_mended, "replenish", "plain"),
    ev.EmergencyArmed: (_armed, "emergency-power", "plain"),
    ev.RepairRolled: (_repair, "repair", "plain"),
    ev.Upkept: (_upkept, "ore", "minor"),
    ev.Fizzled: (_fizzled, "warning", "warning"),
    ev.CardSkipped: (_skipped, "warning", "warning"),
}
