"""What a module does on a voyage, and what a ship's modules come to together."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.words import count, signed
from battledeck.fleet.modules import Role
from battledeck.voyage import ships, tasks, yard
from battledeck.voyage.business import Release
from battledeck.voyage.cards import Jump, Navigate
from battledeck.voyage.commands import Commit
from battledeck.voyage.peoples.cultures import Culture
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.setup import Setup
from battledeck.voyage.specialities import SPECIALITIES
from battledeck.voyage.state import Captain, CareerView, Part

_WORK: dict[Role, str] = {
    "warp": "Each level makes a Jump easier.",
    "impulse": "Each level brings in more by Collect and Refine, and makes Salvage easier.",
    "sensor": "Each level makes Navigate and Prospect easier, and Scan reach further.",
    "cloak": "From afar, it hides the ship from any sensor that is no better.",
    "life-support": "Each level cancels a rad that comes later in the turn.",
    "sick-bay": "Each level helps Treat to remove rads, mend injuries and cure diseases.",
}


def part_line(setup: Setup, part: Part) -> str:
    """What one of its cards is worth, in two words."""
    kind = ships.type_of(setup, part)
    if arm := kind.weapon or kind.troops:
        return count(arm.hits * part.tech, "hit")
    if kind.defence:
        return f"absorbs {kind.defence.absorbs * part.tech}"
    return count(part.tech, "level")


def part_help(setup: Setup, part: Part) -> str:
    kind = ships.type_of(setup, part)
    rads = f" and {count(kind.rads, 'rad')}" if kind.rads else ""
    work = _WORK.get(kind.role) or f"For fights. {kind.text}".strip()
    price = f"for a unit of {ships.fuel_of(setup, part)}."
    if part.people:
        culture = setup.gazetteer.culture[part.people]
        price = f"with no ore. While it is fitted, the {culture.name} lend {lending(culture)}."
    return (
        f"Tech {part.tech}. {work}\n"
        f"A card: {part_line(setup, part)}{rads}.\n"
        f"It regains a card a turn, {price}"
    )


def lending(culture: Culture) -> str:
    return f"+{culture.tech} {culture.speciality} skill"


def jump_range(view: CareerView, captain: Captain) -> int:
    """The parsecs that one turn can cover with full cards, and no roll but for doubt."""
    parts = tuple(Part(each.id, each.type, each.tech) for each in captain.parts)
    return _range(view, replace(captain, parts=parts))


def cruise(view: CareerView, captain: Captain) -> int:
    """Its range, turn after turn, on only the cards that upkeep gives back."""
    parts = tuple(Part(each.id, each.type, each.tech, held=1) for each in captain.parts)
    return _range(view, replace(captain, parts=parts))


def _range(view: CareerView, captain: Captain) -> int:
    rested, stride = Plan(view, replace(captain, rads=0, ward=0)), view.setup.tuning.space.stride
    distance = 0
    while _reaches(rested, distance + stride):
        distance += stride
    return distance


def _reaches(plan: Plan, distance: int) -> bool:
    """Whether there are the cards and the time to take all the difficulty off both rolls."""
    rolls = (roll(plan.view, plan.captain, distance) for roll in (tasks.course, tasks.leap))
    sensors, warps = (each.difficulty for each in rolls)
    aimed = plan.primed("sensor", sensors)
    wound = aimed.then(Navigate(plan.captain.star), "sensor").primed("warp", warps)
    enough = aimed.levels("sensor") >= sensors and wound.levels("warp") >= warps
    return enough and wound.then(Jump(), "warp").fits


class Figure(NamedTuple):
    name: str
    icon: str
    value: int
    help: str
    unit: str = ""
    lower_is_better: bool = False


def weights(setup: Setup, captain: Captain) -> list[Figure]:
    weighed = "1 for each module, fitted or spare, and 1 for every 10 units of ore."
    timed = f"Mass, and 1 more for each rad. A turn has {setup.tuning.turn_ticks} ticks."
    return [
        Figure("Mass", "mass", ships.mass(captain), weighed, lower_is_better=True),
        Figure("Ticks a card", "clock", ships.card_ticks(captain), timed, lower_is_better=True),
    ]


def figures(view: CareerView, captain: Captain) -> list[Figure]:
    setup = view.setup
    cards = setup.tuning.turn_ticks // ships.card_ticks(captain)
    played = "The most that fit in a turn. Cards bring rads, which make it fewer."
    jumped = (
        "How far one turn can go with no roll for the Jump, when every card is in hand. Beyond "
        f"{setup.tuning.space.sure} parsecs the course is in doubt, unless something eases it."
    )
    cruised = "The range on only the cards that upkeep gives back, so that it can go on and on."
    seen = "How far off other ships are seen. It follows the best sensor."
    fought = "The hits that all its weapon cards could make in a duel."
    return [
        *weights(setup, captain),
        Figure("Cards a turn", "doctrine", cards, played),
        Figure("Range", "jump", jump_range(view, captain), jumped, " pc"),
        Figure("Cruise", "compass", cruise(view, captain), cruised, " pc"),
        Figure("Sight", "eye", ships.sight(view, captain), seen, " pc"),
        Figure("Power", "weaponry", ships.power(setup, captain), fought),
    ]


def _levels(setup: Setup, captain: Captain, role: Role) -> int:
    return sum(part.tech for part in captain.parts if ships.is_a(setup, part, role))


def differences(view: CareerView, before: Captain, after: Captain) -> list[str]:
    """Whatever a change of modules would alter."""
    setup, pairs = view.setup, zip(figures(view, before), figures(view, after), strict=True)
    levels = {role: [_levels(setup, each, role) for each in (before, after)] for role in _WORK}
    said = [
        f"{role.replace('-', ' ').capitalize()} levels {a} → {b}"
        for role, (a, b) in levels.items()
        if a != b
    ]
    said += [f"{a.name} {a.value} → {b.value}{b.unit}" for a, b in pairs if a.value != b.value]
    lent = {s: [ships.lent(setup, each, s) for each in (before, after)] for s in SPECIALITIES}
    said += [f"{s.capitalize()} skill {signed(b - a)}" for s, (a, b) in lent.items() if a != b]
    if (ship_class := ships.class_of(setup, after)) != ships.class_of(setup, before):
        said.append(f"Becomes a {ship_class}")
    old, new = (
        {ships.fuel_of(setup, p) for p in each.parts if not p.people} for each in (before, after)
    )
    said += [f"Needs {ore}" for ore in sorted(new - old)]
    said += [f"No longer needs {ore}" for ore in sorted(old - new)]
    return [each.replace(" → ", "\u00a0→\u00a0") for each in said]


def planned(captain: Captain, orders: Commit) -> Captain:
    """With its orders' refit made, and their scrap gone."""
    parts, spares = captain.parts, captain.spares
    if orders.fitted is not None:
        parts, spares = yard.refitted(captain, orders.fitted)
    return replace(
        captain, parts=parts, spares=tuple(p for p in spares if p.id not in orders.scrap)
    )


def fate(orders: Commit, spare: Part) -> str:
    """What some orders do with it, if anything."""
    if spare.id in orders.scrap:
        return "to scrap"
    if Release(spare.id) in orders.business:
        return "to release"
    if orders.sale and orders.sale.part == spare.id:
        return "to auction"
    return "to fit" if spare.id in (orders.fitted or ()) else ""


def weakest_like(setup: Setup, parts: Sequence[Part], part: Part) -> Part | None:
    """The one whose place it would take: of its own type, or else of its role."""
    role = ships.type_of(setup, part).role
    alike = (each for each in parts if each.id != part.id and ships.is_a(setup, each, role))
    return min(alike, key=lambda each: (each.type != part.type, each.tech), default=None)


class Refit(NamedTuple):
    name: str
    orders: Commit
    fault: str
    """Why it cannot be made, if it cannot."""


def refit(
    setup: Setup, captain: Captain, orders: Commit, new: Part | None, old: Part | None
) -> Refit:
    """Fits one module, takes one out, or puts one in another's place."""
    parts = [new if old and p.id == old.id else p for p in planned(captain, orders).parts]
    fitted = [part for part in (*parts, None if old else new) if part]
    ids = tuple(part.id for part in fitted)
    changed = replace(
        orders,
        fitted=None if ids == tuple(part.id for part in captain.parts) else ids,
        scrap=tuple(id for id in orders.scrap if id not in ids),
        sale=None if orders.sale and orders.sale.part in ids else orders.sale,
        business=tuple(
            b for b in orders.business if not (isinstance(b, Release) and b.part in ids)
        ),
    )
    names = [ships.part_name(setup, part) for part in (new, old) if part]
    name = f"{'swap' if new and old else 'fit' if new else 'take out'} {' for '.join(names)}"
    fault = yard.misfit(setup, fitted)
    return Refit(name, changed, fault and f"{fault.capitalize()}.")


def refits(setup: Setup, captain: Captain, orders: Commit, part: Part) -> dict[str, Refit]:
    """Those worth offering for a module, each under a few words, with the possible ones first."""
    fitted = planned(captain, orders).parts
    if any(each.id == part.id for each in fitted):
        return {"Take out": refit(setup, captain, orders, None, part)}
    found = {"Fit": refit(setup, captain, orders, part, None)}
    old = weakest_like(setup, fitted, part)
    if old and replace(old, id=part.id) != part:
        found[f"Swap for {ships.part_name(setup, old)}"] = refit(setup, captain, orders, part, old)
    return dict(sorted(found.items(), key=lambda entry: bool(entry[1].fault)))


def effect(view: CareerView, orders: Commit, change: Refit) -> str:
    """What a refit would do beyond some orders, or why it cannot be made."""
    before, after = (planned(view.captain, each) for each in (orders, change.orders))
    changes = " · ".join(differences(view, before, after))
    return change.fault or changes or "None of the figures changes."
