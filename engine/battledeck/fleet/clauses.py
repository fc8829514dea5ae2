"""Building a condition by picking from menus: what can be picked, and where it goes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.fleet import conditions as c
from battledeck.fleet.contest import AnyScene
from battledeck.fleet.modules import BANDS, ROLES
from battledeck.fleet.sentences import kind_name, sentence

Path = tuple[int, ...]
"""The way down from a condition to one of its parts."""


class Slot(NamedTuple):
    """One word of a test, and what else it could be."""

    name: str
    options: list[tuple[str, Any]]


class Grammar(NamedTuple):
    """All that a builder needs to know of one ruleset's conditions."""

    starters: Sequence[tuple[str, Any]]
    slots: Callable[[Any], Iterator[Slot]]
    sentence: Callable[[Any], str]
    target: str
    """Says which ship "the target" is."""
    topic: str = "Conditions"
    groups: tuple[type[c.AllOf], type[c.AnyOf]] = c.AllOf, c.AnyOf
    denial: type[c.Not] = c.Not


def grammar(scene: AnyScene) -> Grammar:
    target = "The target is the ship that the card names, or else the nearest enemy."
    return Grammar(starters(scene), partial(slots, scene), partial(sentence, scene), target)


def starters(scene: AnyScene) -> list[tuple[str, c.Test]]:
    """One of each sort of test that makes sense in a contest."""
    spatial: list[tuple[str, c.Test]] = [
        ("Range", c.AtMost("range", 3)),
        ("Target shows", c.Shows("aft")),
        ("Hull", c.AtMost("hull", 50)),
        ("Shield", c.AtMost("shield", 0, "target")),
    ]
    return [
        *(spatial if scene.setup.on_board else ()),
        ("Range band", c.InBand("short")),
        ("Has fired", c.HasFired()),
        ("Has primed", c.HasPrimed()),
        ("Rads", c.AtLeast("rads", 10)),
        ("Cards held", c.AtLeast("held", 2, kind="weapon")),
        ("Cards primed", c.AtLeast("primed", 2, kind="weapon")),
        (scene.setup.round_name.title(), c.AtLeast("round", 2)),
        ("Tick", c.AtLeast("tick", scene.setup.ticks(300))),
    ]


def same_sort(a: c.Test, b: c.Test) -> bool:
    return getattr(a, "measure", type(a)) == getattr(b, "measure", type(b))


def slots(scene: AnyScene, test: c.Test) -> Iterator[Slot]:
    """In the order that they are read."""
    setup = scene.setup
    fitted = {module.kind for ship in scene.ships for module in ship.modules}
    roles = [role for role in ROLES if any(setup.catalogue.modules[k].role == role for k in fitted)]
    kinds = dict.fromkeys((*roles, *sorted(fitted), getattr(test, "kind", "")))
    if isinstance(test, c.HasFired | c.HasPrimed):
        yield Slot(
            "Enemy",
            [
                ("the target", replace(test, enemy="target")),
                ("any enemy", replace(test, enemy="any")),
            ],
        )
    if isinstance(test, c.Compare) and test.measure not in ("range", "round", "tick"):
        yield Slot(
            "Ship", [("own", replace(test, of="own")), ("target's", replace(test, of="target"))]
        )
    if isinstance(test, c.HasPrimed) or (
        isinstance(test, c.Compare) and test.measure in ("held", "primed")
    ):
        yield Slot(
            "Kind", [(kind_name(setup, k) if k else "any", replace(test, kind=k)) for k in kinds]
        )
    match test:
        case c.InBand():
            yield Slot(
                "Band", [(b, c.InBand(b)) for b in (BANDS if setup.on_board else BANDS[::2])]
            )
        case c.Shows():
            yield Slot("Quadrant", [(quadrant, c.Shows(quadrant)) for quadrant in QUADRANTS])
        case c.AtMost(measure, value, of, kind) | c.AtLeast(measure, value, of, kind):
            figures = measure, value, of, kind
            yield Slot(
                "Comparison", [("at most", c.AtMost(*figures)), ("at least", c.AtLeast(*figures))]
            )
            values, unit = sorted({value, *_values(scene, measure)}), "%" * (measure == "hull")
            yield Slot("Value", [(f"{n}{unit}", replace(test, value=n)) for n in values])


def _values(scene: AnyScene, measure: c.Measure) -> Sequence[int]:
    setup = scene.setup
    ticks = setup.ticks(setup.tuning.round_ticks)
    return {
        "range": range(1, setup.tuning.bands["long"].reach + 4),
        "hull": (10, 25, 33, 50, 67, 75, 90, 100),
        "shield": (0, 1, 2, 3, 4, 6, 8, 10, 15, 20, 30),
        "rads": (0, 1, 3, 5, 10, 15, 20, 30, 40, 60),
        "round": range(1, min(setup.round_limit, 30) + 1),
        "tick": range(0, ticks + 1, max(1, ticks // 12)),
    }.get(measure, range(11))


def put(root: c.Condition, path: Path, node: c.Condition | None) -> c.Condition | None:
    """With one part replaced or removed. A group that is left with one part becomes that part."""
    if not path:
        return node
    changed = (
        put(part, path[1:], node) if index == path[0] else part
        for index, part in enumerate(c.parts_of(root))
    )
    parts = tuple(part for part in changed if part is not None)
    if isinstance(root, c.Not):
        return negated(parts[0], type(root)) if parts else None
    assert isinstance(root, c.AllOf | c.AnyOf)
    return type(root)(parts) if len(parts) > 1 else next(iter(parts), None)


def negated(node: c.Condition, denial: type[c.Not] = c.Not) -> c.Condition:
    return node.part if isinstance(node, c.Not) else denial(node)


def joined(node: c.Condition, group: type[c.AllOf | c.AnyOf], test: c.Test) -> c.Condition:
    return group((*c.parts_of(node), test) if isinstance(node, group) else (node, test))
