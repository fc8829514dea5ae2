"""Cards in words: their names, their one line of effect, and the choices that they offer."""

from collections.abc import Iterator

from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.fleet.cards import (
    Card,
    Close,
    EmergencyPower,
    Fallback,
    Fire,
    Follow,
    GoTo,
    Intent,
    Move,
    Open,
    Prime,
    Rebalance,
    Repair,
    Replenish,
    Show,
    Wait,
)
from battledeck.fleet.estimates import mean_shot
from battledeck.fleet.modules import BANDS, Weapon
from battledeck.fleet.orders import strongest_band
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.state import Scene, enemies_of
from battledeck.fleet.tuning import Tuning

# Each action's name, line and explanation.
_ACTIONS: dict[type, tuple[str, str, str]] = {
    Move: ("Move", "", "Spends primed impulse cards. A step or a turn costs 1 point."),
    Fire: ("Fire", "", "Spends every primed weapon card that has range, arc and sight."),
    Replenish: (
        "Replenish",
        "mend shield",
        "Spends primed shield cards to clear wear from the current layers. Burnouts stay.",
    ),
    Rebalance: (
        "Rebalance",
        "spread wear",
        "Moves the wear on one quadrant's current layer to the others, popping none.",
    ),
    EmergencyPower: (
        "Emergency power",
        "save a layer",
        "For the rest of the round, when a layer would pop, two shield cards are lost and up to "
        "one layer's value of damage is cancelled.",
    ),
    Repair: (
        "Repair",
        "roll to mend",
        "An engineering roll, to give a broken module one card or to remove a burnout.",
    ),
    Wait: ("Wait", "let time pass", "Takes its time and does nothing, so the enemy moves first."),
}
_FALLBACKS: dict[Fallback, str] = {
    "nearest": "the nearest",
    "weakest": "the weakest",
    "attacker": "the last attacker",
    "none": "nobody",
}


def count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def card_name(ship: Ship, card: Card) -> str:
    return ship.modules[card.module].name if isinstance(card, Prime) else _ACTIONS[type(card)][0]


def card_line(scene: Scene, ship: Ship, card: Card) -> str:
    """Two or three words, for the foot of the card."""
    match card:
        case Prime(index):
            return module_line(scene.setup.tuning, ship, ship.modules[index])
        case Move(intent):
            return _intent_line(scene, intent)
        case Fire(None, fallback):
            return fallback
        case Fire(int(target)):
            return scene.ships[target].name
        case Rebalance(str(quadrant)):
            return quadrant
        case Repair(int(index)):
            return ship.modules[index].name
    return _ACTIONS[type(card)][1]


def module_line(tuning: Tuning, ship: Ship, module: Module) -> str:
    if weapon := module.type.weapon:
        return f"range {ranges(tuning, weapon)}"
    if defence := module.type.defence:
        return f"absorbs {defence.absorbs * module.tech}"
    if module.type.role == "impulse":
        return count(ship.thrust, "point")
    return f"−{count(module.tech, 'rad')}"


def ranges(tuning: Tuning, weapon: Weapon) -> str:
    spans: list[tuple[int, int]] = []
    for least, greatest in (tuning.span(band) for band in BANDS if band in weapon.bands):
        joined = spans and spans[-1][1] + 1 == least
        spans.append((spans.pop()[0] if joined else least, greatest))
    return ", ".join(f"{least}–{greatest}" for least, greatest in spans)


def _intent_line(scene: Scene, intent: Intent) -> str:
    match intent:
        case Follow():
            return "drawn path"
        case GoTo((column, row)):
            return f"to {column}, {row}"
        case Close(distance):
            return f"close to {distance}"
        case Open(distance):
            return f"open to {distance}"
    return f"show {intent.quadrant}"


def card_help(scene: Scene, ship: Ship, card: Card) -> str:
    match card:
        case Prime(index):
            return module_help(scene.setup.tuning, ship, ship.modules[index])
        case Move(intent):
            return f"{_intent_help(scene, intent)} {_ACTIONS[Move][2]}"
        case Fire(None, fallback):
            return f"Fires on {_FALLBACKS[fallback]} in reach. {_ACTIONS[Fire][2]}"
        case Fire(int(target), fallback):
            name, other = scene.ships[target].name, _FALLBACKS[fallback]
            return f"Fires on {name} or, failing that, on {other}. {_ACTIONS[Fire][2]}"
    return _ACTIONS[type(card)][2]


def module_help(tuning: Tuning, ship: Ship, module: Module) -> str:
    lines = [f"Tech {module.tech}. {module.type.text}".strip()]
    if weapon := module.type.weapon:
        mean = module.tech * mean_shot(weapon, ship.design.officers.weaponry + max(1, module.held))
        arcs = "all round" if len(module.arcs) == len(QUADRANTS) else ", ".join(module.arcs)
        lines.append(
            f"Range {ranges(tuning, weapon)}; {arcs}. The next card fires "
            f"{count(module.tech, 'shot')}, for {mean:.1f} damage on average before any shift."
        )
    elif defence := module.type.defence:
        stops = ", ".join(f"{family}s" for family in defence.stops)
        lines.append(f"A primed card absorbs up to {defence.absorbs * module.tech} from {stops}.")
    if module.type.rads:
        lines.append(f"Each card brings {count(module.type.rads, 'rad')}, slowing later cards.")
    return "\n".join(lines)


def _intent_help(scene: Scene, intent: Intent) -> str:
    if isinstance(intent, Follow):
        return "Follows the path that you drew."
    if isinstance(intent, GoTo):
        compass = scene.setup.board.grid.compass
        facing = "" if intent.facing is None else f", facing {compass[intent.facing]}"
        return f"Goes to cell {intent.cell[0]}, {intent.cell[1]}{facing}."
    enemy = "the nearest enemy" if intent.target is None else scene.ships[intent.target].name
    if isinstance(intent, Show):
        return f"Turns its {intent.quadrant} quadrant to {enemy}, wherever that is by then."
    verb = "Closes to" if isinstance(intent, Close) else "Opens to"
    return f"{verb} range {intent.range} of {enemy}, wherever that is by then."


def hand(scene: Scene, ship: Ship) -> list[Card]:
    """One of each card that a ship has any use for."""
    cards: list[Card] = [Prime(index) for index in range(len(ship.modules))]
    cards += [Move(Close(scene.setup.tuning.bands[strongest_band(ship)].reach)), Fire()]
    if any(map(ship.design.shield.layers_in, QUADRANTS)):
        fed = any(module.is_shield for module in ship.modules)
        cards += [Replenish(), Rebalance(), EmergencyPower()] if fed else [Rebalance()]
    return [*cards, Repair(), Wait()]


def choices(scene: Scene, ship: Ship, card: Card) -> Iterator[tuple[str, str, Card]]:
    """The other forms that a card can take, each under a heading and with a label."""
    enemies = [(enemy.id, enemy.name) for enemy in enemies_of(scene, ship.seat)]
    match card:
        case Move(intent):
            yield from _move_choices(scene, intent, enemies)
        case Fire():
            for id, name in [*enemies, (None, "No named ship")]:
                yield "Target", name, replace(card, target=id)
            for fallback, label in _FALLBACKS.items():
                yield "If it is out of reach", label.capitalize(), replace(card, fallback=fallback)
        case Rebalance():
            for quadrant in (None, *QUADRANTS):
                yield "From", (quadrant or "the most worn").capitalize(), Rebalance(quadrant)
        case Repair():
            for index, module in enumerate(ship.modules):
                yield "Module", module.name, replace(card, module=index)
            yield "Module", "The best that is broken", replace(card, module=None)
            yield "A high roll mends", "The module", replace(card, burnout_first=False)
            yield "A high roll mends", "A burnout", replace(card, burnout_first=True)


def _move_choices(
    scene: Scene, intent: Intent, enemies: list[tuple[int, str]]
) -> Iterator[tuple[str, str, Card]]:
    target = None if isinstance(intent, Follow | GoTo) else intent.target
    longest = scene.setup.tuning.bands["long"].reach
    for distance in range(1, longest + 1):
        yield "Close to range", str(distance), Move(Close(distance, target))
    for distance in range(2, longest + 2):
        yield "Open to range", str(distance), Move(Open(distance, target))
    for quadrant in QUADRANTS:
        yield "Show quadrant", quadrant.capitalize(), Move(Show(quadrant, target))
    if not isinstance(intent, Follow | GoTo):
        for id, name in [*enemies, (None, "The nearest enemy")]:
            yield "Steer by", name, Move(replace(intent, target=id))
