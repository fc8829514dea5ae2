"""The changes to a design or a card that are more than setting one value."""

from collections import Counter

from msgspec.structs import replace

from battledeck.board import QUADRANTS, Quadrant
from battledeck.core.errors import Refused
from battledeck.core.knobs import with_value
from battledeck.fleet.design import MOST_MODULES, Design, Mount, Passive, Shield, ore_for
from battledeck.fleet.effects import ON_MODULES, Effect
from battledeck.fleet.modules import ModuleType
from battledeck.fleet.officers import Field, OfficerCard
from battledeck.fleet.ship import commission
from battledeck.fleet.tuning import Catalogue

_CRITICALS: dict[str, Effect] = {
    effect.does: effect
    for effect in (
        Effect("stall", 30),
        Effect("irradiate", 4),
        Effect("strip", 1, "weapon"),
        Effect("slow"),
        Effect("blind"),
    )
}
"""Each at the size that it usually has."""
_RECRUIT = 2
"""A new officer's skill, since a ship with none already has 1."""


def mounted(design: Design, type: str, place: int | None = None) -> Design:
    """In another's place, a module takes over its tech level and arcs."""
    if place is not None:
        return with_value(design, ("modules", place, "type"), type)
    if len(design.modules) == MOST_MODULES:
        raise Refused(f"A ship holds at most {MOST_MODULES} modules.")
    return replace(design, modules=(*design.modules, Mount(type)))


def unmounted(design: Design, place: int) -> Design:
    return replace(design, modules=design.modules[:place] + design.modules[place + 1 :])


def with_arcs(design: Design, place: int, arcs: set[Quadrant]) -> Design:
    if not arcs:
        raise Refused("A weapon covers at least one quadrant.")
    if arcs == set(design.modules[place].arcs):
        return design
    return with_value(design, ("modules", place, "arcs"), tuple(q for q in QUADRANTS if q in arcs))


def promoted(design: Design, field: Field) -> Design:
    """With a new officer, or a better one."""
    return with_value(design, ("officers", field), max(_RECRUIT, design.officers.rank(field) + 1))


def with_layers(design: Design, quadrant: Quadrant, layers: int, catalogue: Catalogue) -> Design:
    """A first layer brings a value that suits the hull, since one of none stops nothing."""
    counts = tuple(layers if q == quadrant else design.shield.layers_in(q) for q in QUADRANTS)
    value = design.shield.value or max(1, commission(design, catalogue).full_hull // 6)
    shield = Shield(value, counts[0] if len(set(counts)) == 1 else counts)
    return replace(design, shield=shield if any(counts) else Shield())


def with_critical(module: ModuleType, die: int, does: str) -> ModuleType:
    """Gives one critical die an effect, or none. The second needs the first."""
    assert module.weapon is not None
    before, after = module.weapon.criticals[:die], module.weapon.criticals[die + 1 :]
    effects = (*before, _CRITICALS[does], *after) if does else before
    return with_value(module, ("weapon", "criticals"), effects)


def with_effect(card: OfficerCard, does: str) -> OfficerCard:
    """Drops whatever the new effect has no use for."""
    effect = with_value(card.effect, ("does",), does)
    effect = replace(effect, on=effect.on if does in ON_MODULES else "")
    return replace(card, effect=effect, range=card.range if effect.hostile else None)


def with_defence_name(design: Design, defence: Passive, name: str) -> Design:
    """No name brings back the usual one."""
    names = {**design.defence_names, defence: name.strip()}
    return replace(design, defence_names={key: name for key, name in names.items() if name})


def ore_aboard(design: Design, catalogue: Catalogue) -> dict[str, int]:
    """Of each kind that it carries or needs."""
    needed = (ore_for(catalogue.modules[mount.type], mount.tech) for mount in design.modules)
    carried = Counter(dict(commission(design, catalogue).ore))
    return {kind: carried[kind] for kind in sorted({*needed, *carried})}


def with_ore(design: Design, kind: str, units: int, catalogue: Catalogue) -> Design:
    aboard = ore_aboard(design, catalogue) | {kind: units}
    return replace(design, ore={kind: units for kind, units in aboard.items() if units})
