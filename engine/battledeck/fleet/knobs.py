"""The numbers that a designer can turn on ships, cards and the tuning, with their words."""

from collections.abc import Iterator
from math import ceil, log10
from typing import Any

from msgspec.structs import asdict

from battledeck.board import QUADRANTS
from battledeck.core.knobs import Knob, Route, Row, knobs_of
from battledeck.fleet.design import Design
from battledeck.fleet.modules import BANDS, ModuleType
from battledeck.fleet.officers import FIELDS, RARITIES, OfficerCard
from battledeck.fleet.ship import commission
from battledeck.fleet.tuning import CLASSES, Catalogue, Tuning
from battledeck.mechanics.tracks import NO_SAVE

_WEAPON: tuple[Row, ...] = (
    ("weapon.hits", "Hits", 1, 12, "The chart is scaled by this over 3. In a duel, hits a level."),
    ("weapon.mishap", "Mishap", 0, 7, "A score this low or lower costs the weapon one more card."),
    ("weapon.target_rads", "Target's rads", 0, 6, "For each point that gets through."),
)
_TROOPS: tuple[Row, ...] = (("troops.hits", "Hits", 1, 12, "For each tech level."),)
_DEFENCE: tuple[Row, ...] = (
    ("defence.absorbs", "Absorbs", 0, 12, "Points that a primed card stops, for each tech level."),
    ("defence.order", "Order", 0, 60, "Lower numbers absorb first."),
)
_RADS: Row = ("rads", "Rads a card", 0, 12, "Each rad slows its own ship's later cards by a tick.")
_RULES: tuple[Row, ...] = (
    ("round_ticks", "Round", 200, 1200, "Ticks in a round."),
    ("replenish", "Replenish", 0, 8, "Points that a shield card clears for each tech level."),
    ("rads_kept", "Rads kept", 0, 100, "The percentage of rads left after upkeep."),
    ("ore_per_module", "Ore a module", 0, 30, "For designs that list no ore."),
    ("aim_score", "Aim score", 1, 12, "The score at which aimed fire hits modules."),
    ("repair_module", "Repair module", 1, 12, "The score that gives a broken module a card."),
    ("repair_burnout", "Repair burnout", 1, 12, "The score that removes a burnout."),
    ("treat", "Treat", 0, 10, "Rads that a sick bay card removes for each tech level."),
    ("jump_levels", "Jump levels", 1, 12, "Primed warp levels that Jump out needs."),
    ("hack_range", "Hack range", 1, 12, "How far Hack reaches."),
    ("duel_pace", "Duel pace", 1, 12, "In a duel, ticks on special cards are divided by this."),
)
_ORDNANCE: tuple[Row, ...] = (
    ("ordnance.ticks", "Ticks a cell", 10, 200, "For a counter to cross one cell."),
    ("ordnance.fuel", "Fuel", 1, 30, "The cells that a counter can fly."),
    ("ordnance.hull", "Hull a shot", 1, 10, "The damage that downs one shot of a warhead."),
)
_AMOUNT = "The size of its effect."
_LARGEST = {"stall": 600, "haste": 40, "irradiate": 60, "purge": 60, "mend": 30}
_SKILLS = {
    "weaponry": "Dice added to every attack",
    "engineering": "Dice for Repair",
    "science": "Dice for Hack",
    "medical": "Allows Treat",
}


def ship_knobs(design: Design, catalogue: Catalogue) -> Iterator[Knob]:
    ship, usual = commission(design, catalogue), catalogue.tuning.classes[design.ship_class]
    name, most, layers = design.name_of, 3 * usual.hull, design.shield.layers
    for knob in (
        Knob(("hull",), "Hull", ship.full_hull, 1, most, "At 0 boxes the ship is destroyed."),
        Knob(("armour",), name("armour"), design.armour, 0, most, "Marked before the hull."),
        Knob(("thrust",), "Thrust", ship.full_thrust, 0, 12, "Points for each impulse card."),
        Knob(("ecm",), name("ecm"), design.ecm, 0, 8, "Every 2 halve the damage taken."),
        Knob(
            ("deflector",),
            name("deflector"),
            design.deflector,
            2,
            NO_SAVE,
            "Each shot is turned away on this roll or more.",
            none=NO_SAVE,
            suffix="+",
        ),
        Knob(
            ("shield", "value"),
            f"{name('shield')} value",
            design.shield.value,
            0,
            max(12, usual.hull // 2),
            "The points that each layer holds.",
        ),
        Knob(
            ("shield", "layers"),
            f"{name('shield')} layers",
            layers if isinstance(layers, int) else round(sum(layers) / len(QUADRANTS)),
            0,
            8,
            "This sets all four quadrants alike.",
        ),
        Knob(("frame",), "Frame", ship.frame, 10, 3 * usual.frame, "Its mass slows every card."),
    ):
        yield knob._replace(group="Hull")
    for field in FIELDS:
        help = f"{_SKILLS[field]}. The officer draws as many cards a round."
        (knob,) = knobs_of(design, "Officers", (f"officers.{field}", field.title(), 0, 6, help))
        yield knob._replace(none=0)
    help = "The weaponry officer's. Each 6 on them sets off a weapon's critical effect."
    yield from knobs_of(design, "Officers", ("officers.critical_dice", "Critical dice", 0, 2, help))
    for place, module in enumerate(ship.modules):
        label, help = f"{module.name} tech", "A weapon fires one shot for each level."
        yield Knob(("modules", place, "tech"), label, module.tech, 1, 6, help, group="Modules")


def module_knobs(module: ModuleType) -> Iterator[Knob]:
    rows = _WEAPON if module.weapon else _TROOPS if module.troops else ()
    yield from knobs_of(module, "Card", *rows, *(_DEFENCE if module.defence else ()), _RADS)
    for place, damage in enumerate(module.weapon.chart if module.weapon else ()):
        label, help = f"Damage at score {place + 1}", "For each shot."
        yield Knob(("weapon", "chart", place), label, damage, 1, 12, help, group="Chart")
    for die, effect in enumerate(module.weapon.criticals if module.weapon else ()):
        label, most = f"Critical {die + 1} amount", _LARGEST.get(effect.does, 24) // 4
        route = ("weapon", "criticals", die, "amount")
        yield Knob(route, label, effect.amount, 0, most, _AMOUNT, group=f"Critical {die + 1}")


def card_knobs(card: OfficerCard) -> Iterator[Knob]:
    most = _LARGEST.get(card.effect.does, 6)
    yield from knobs_of(card, "Card", ("effect.amount", "Amount", 0, most, _AMOUNT))


def tuning_knobs(tuning: Tuning) -> Iterator[Knob]:
    yield from knobs_of(tuning, "Rules", *_RULES)
    for band in BANDS:
        reach = (f"bands.{band}.reach", f"{band.title()} reach", 1, 20, "Its greatest range.")
        shift = (f"bands.{band}.shift", f"{band.title()} shift", -4, 4, "Every 2 halve damage.")
        yield from knobs_of(tuning, "Range bands", reach, shift)
    for name in CLASSES:
        help = "What a design of this class has, unless it says otherwise."
        for figure, low, high in (("frame", 10, 150), ("thrust", 0, 12), ("hull", 1, 200)):
            row = (f"classes.{name}.{figure}", f"{name.title()} {figure}", low, high, help)
            yield from knobs_of(tuning, "Classes", row)
    for rarity in RARITIES:
        help = "Copies of each such card in an officer's pile."
        yield from knobs_of(
            tuning, "Officer cards", (f"rarity.{rarity}", rarity.title(), 0, 30, help)
        )
    yield from knobs_of(tuning, "Ordnance", *_ORDNANCE)
    yield from _weights(("pricing",), asdict(tuning.pricing))


def _weights(route: Route, value: Any) -> Iterator[Knob]:
    if isinstance(value, dict | tuple):
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _weights((*route, step), part)
        return
    words = (str(step + 1 if isinstance(step, int) else step) for step in route[1:])
    label, high = " ".join(words).replace("_", " ").capitalize(), 10 ** ceil(log10(2 * value or 1))
    help = "A weight of the points formula. It changes prices, and no rule."
    step = 1 if isinstance(value, int) else high / 1000
    yield Knob(route, label, value, int(isinstance(value, int)), high, help, step, group="Prices")
