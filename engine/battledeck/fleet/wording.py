"""Cards in words: their names, their one line of effect, and what they do in full."""

from battledeck.board import QUADRANTS
from battledeck.core.words import count
from battledeck.fleet import cards as c
from battledeck.fleet.contest import AnyScene, Terms
from battledeck.fleet.estimates import mean_shot
from battledeck.fleet.modules import BANDS, Band, Role
from battledeck.fleet.sentences import effect_help, effect_line, kind_name, sentence
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.state import Flight, Setup

# Each action's name, line and explanation.
_ACTIONS: dict[type, tuple[str, str, str]] = {
    c.Move: ("Move", "", "Spends primed impulse cards. A step or a turn costs 1 point."),
    c.Fire: ("Fire", "", "Spends every primed weapon card that reaches."),
    c.Intercept: (
        "Intercept",
        "a counter",
        "Fires primed weapons other than missiles on a counter, until it is downed.",
    ),
    c.Capture: (
        "Capture",
        "a module",
        "Spends primed troops. A module that they take to no cards changes ships.",
    ),
    c.Replenish: (
        "Replenish",
        "mend shield",
        "Spends primed shield cards to clear wear from the current layers. Burnouts stay.",
    ),
    c.Rebalance: (
        "Rebalance",
        "spread wear",
        "Moves the wear on one quadrant's current layer to the others, popping none.",
    ),
    c.EmergencyPower: (
        "Emergency power",
        "save a layer",
        "For the rest of the round, when a layer would pop, two shield cards are lost and up to "
        "one layer's value of damage is cancelled.",
    ),
    c.Repair: (
        "Repair",
        "roll to mend",
        "An engineering roll, to give a broken module one card or to remove a burnout.",
    ),
    c.Treat: ("Treat", "remove rads", "Spends primed sick bay cards to remove rads."),
    c.Hack: ("Hack", "a lock", "A science roll, whose points wear a lock's layers away."),
    c.JumpOut: ("Jump out", "leave", "Spends primed warp cards, and takes the ship out for good."),
    c.Wait: ("Wait", "let time pass", "Takes its time and does nothing, so the enemy moves first."),
    c.SetRange: (
        "",
        "",
        "Cancels the two ships' primed impulse levels against each other. With some left, this "
        "ship changes the range, and keeps the surplus.",
    ),
    c.Cover: (
        "Cover",
        "a fleet mate",
        "Spends primed fighters, whose hits absorb as many on a fleet mate this turn.",
    ),
}
FALLBACKS: dict[c.Fallback, str] = {
    "nearest": "the nearest",
    "weakest": "the weakest",
    "attacker": "the last attacker",
    "none": "nobody",
}


def card_name(scene: AnyScene, ship: Ship, card: c.Card) -> str:
    match card:
        case c.Prime(index):
            return ship.modules[index].name
        case c.Special(id):
            return scene.setup.catalogue.cards[id].name
        case c.SetRange(to):
            return "Close" if to == "short" else "Open"
    return _ACTIONS[type(card)][0]


def card_line(scene: AnyScene, ship: Ship, card: c.Card) -> str:
    """Two or three words, for the foot of the card."""
    match card:
        case c.Prime(index):
            return module_line(scene.setup, ship, ship.modules[index])
        case c.Move(intent):
            return _intent_line(intent)
        case c.Fire(target, _, aim) | c.Capture(target, aim) if aim is not None:
            return (
                f"at {_aim_name(scene, target, aim)}"
                if isinstance(card, c.Fire)
                else _aim_name(scene, target, aim)
            )
        case c.Fire(int(id)) | c.Capture(int(id)) | c.Cover(int(id)):
            return scene.ships[id].name
        case c.Fire(None, fallback):
            return fallback if scene.setup.on_board else "at weapons"
        case c.Special(_, int(index)) | c.Repair(int(index)):
            return ship.modules[index].name
        case c.Special(id):
            return effect_line(scene.setup, scene.setup.catalogue.cards[id].effect)
        case c.Rebalance(str(quadrant)):
            return quadrant
        case c.SetRange(to):
            return f"to {to}"
    return _ACTIONS[type(card)][1]


def _aim_name(scene: AnyScene, target: int | None, aim: int | str) -> str:
    if isinstance(aim, int) and target is not None:
        return scene.ships[target].modules[aim].name
    return kind_name(scene.setup, str(aim))


def module_line(setup: Terms, ship: Ship, module: Module) -> str:
    level, kind = module.level, module.type
    if arm := kind.weapon or kind.troops:
        if not setup.on_board:
            reach = _duel_ranges(arm.bands).removeprefix("at ")
            return count(arm.hits * level, "hit") + ("" if reach == "any" else f", {reach}")
        return f"range {(kind.troops and kind.troops.reach) or ranges(setup, arm.bands)}"
    if kind.defence:
        return f"absorbs {kind.defence.absorbs * level}"
    if kind.role == "impulse" and setup.on_board:
        return count(ship.thrust * level // module.tech, "point")
    rads: dict[Role, int] = {"life-support": level, "sick-bay": level * setup.tuning.treat}
    return f"−{count(rads[kind.role], 'rad')}" if kind.role in rads else count(level, "level")


def _duel_ranges(bands: tuple[Band, ...]) -> str:
    reached = [band for band in ("short", "long") if band in bands]
    return "at any" if len(reached) == 2 else f"at {reached[0]}" if reached else "never"


def ranges(setup: Terms, bands: tuple[Band, ...]) -> str:
    spans: list[tuple[int, int]] = []
    for least, greatest in (setup.tuning.span(band) for band in BANDS if band in bands):
        joined = spans and spans[-1][1] + 1 == least
        spans.append((spans.pop()[0] if joined else least, greatest))
    return ", ".join(f"{least}–{greatest}" for least, greatest in spans)


def _intent_line(intent: c.Intent) -> str:
    match intent:
        case c.Follow():
            return "drawn path"
        case c.GoTo((column, row)):
            return f"to {column}, {row}"
        case c.Close(distance):
            return f"close to {distance}"
        case c.Open(distance):
            return f"open to {distance}"
    return f"show {intent.quadrant}"


def card_help(scene: AnyScene, ship: Ship, card: c.Card) -> str:
    if isinstance(card, c.Prime):
        return module_help(scene.setup, ship, ship.modules[card.module])
    condition = f"{sentence(scene, card.when)}:\n" if card.when else ""
    if isinstance(card, c.Special):
        return condition + _special_help(scene, ship, card)
    return f"{condition}{_particulars(scene, card)} {_ACTIONS[type(card)][2]}".replace(
        "\n ", "\n"
    ).strip()


def _particulars(scene: AnyScene, card: c.Card) -> str:
    setup = scene.setup
    match card:
        case c.Move(intent) if isinstance(setup, Setup):
            return _intent_help(scene, setup, intent)
        case c.Fire(target, fallback, aim) if setup.on_board:
            named = "" if target is None else f"{scene.ships[target].name} or, failing that, on "
            words = f"Fires on {named}{FALLBACKS[fallback]}."
            if aim is None:
                return words
            return (
                f"{words} In the short band, a score of {setup.tuning.aim_score} or more strips "
                f"{_aim_name(scene, target, aim)} cards instead of marking the hull."
            )
        case c.JumpOut():
            return f"Needs {count(setup.tuning.jump_levels, 'warp level')}."
        case c.Hack():
            return f"Reaches range {setup.tuning.hack_range}."
        case c.Capture() if setup.on_board:
            return "A standing shield layer stops it."
    return ""


def _special_help(scene: AnyScene, ship: Ship, special: c.Special) -> str:
    setup, card = scene.setup, scene.setup.catalogue.cards[special.id]
    reach = f" Range {card.range}." if card.range and setup.on_board else ""
    target = "" if special.target is None else f" On {scene.ships[special.target].name}."
    source = "From the scenario, and good for one use."
    if card.officer and special.id not in ship.hand.kept:
        source = (
            f"A {card.rarity} {card.officer} card. Each officer may play one a {setup.round_name}."
        )
    return f"{effect_help(setup, card.effect)}{reach}{target}\n{source}\n{card.text}".strip()


def module_help(setup: Terms, ship: Ship, module: Module) -> str:
    kind, level = module.type, module.level
    doubled = f", working at {level}" if module.boost else ""
    lines = [f"Tech {module.tech}{doubled}. {kind.text}".strip()]
    if (weapon := kind.weapon) and setup.on_board:
        officers = ship.design.officers
        mean = level * mean_shot(weapon, officers.skill("weaponry") + max(1, module.held))
        arcs = "all round" if len(module.arcs) == len(QUADRANTS) else ", ".join(module.arcs)
        lines.append(
            f"Range {ranges(setup, weapon.bands)}; {arcs}. The next card fires "
            f"{count(level, 'shot')}, for {mean:.1f} damage on average before any shift."
        )
        for number, effect in enumerate(weapon.criticals[: officers.critical_dice], 1):
            lines.append(f"A 6 on critical die {number}: {effect_help(setup, effect)}")
    elif arm := kind.weapon or kind.troops:
        reach = "" if setup.on_board else f", {_duel_ranges(arm.bands)} range"
        lines.append(f"A card makes {count(arm.hits * level, 'hit')}{reach}.")
    elif defence := kind.defence:
        stops = ", ".join(f"{family}s" for family in defence.stops)
        lines.append(f"A primed card absorbs up to {defence.absorbs * level} from {stops}.")
        lines += [f"It stops {' and '.join(f'{f}s' for f in defence.blocks)} outright."] * bool(
            defence.blocks
        )
    if kind.rads:
        lines.append(f"Each card brings {count(kind.rads, 'rad')}, slowing later cards.")
    return "\n".join(lines)


def _intent_help(scene: AnyScene, setup: Setup, intent: c.Intent) -> str:
    if isinstance(intent, c.Follow):
        return "Follows the path that you drew."
    if isinstance(intent, c.GoTo):
        compass = setup.board.grid.compass
        facing = "" if intent.facing is None else f", facing {compass[intent.facing]}"
        return f"Goes to cell {intent.cell[0]}, {intent.cell[1]}{facing}."
    enemy = "the nearest enemy" if intent.target is None else scene.ships[intent.target].name
    if isinstance(intent, c.Show):
        return f"Turns its {intent.quadrant} quadrant to {enemy}, wherever that is by then."
    verb = "Closes to" if isinstance(intent, c.Close) else "Opens to"
    return f"{verb} range {intent.range} of {enemy}, wherever that is by then."


def flight_name(scene: AnyScene, flight: Flight) -> str:
    ship = scene.ships[flight.ship]
    kind = ship.modules[flight.warheads[0].module].type.name.lower()
    return f"{ship.name}'s {count(len(flight.warheads), kind)}"
