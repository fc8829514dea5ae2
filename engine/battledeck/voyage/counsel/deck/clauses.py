"""A voyage's conditions, as a builder offers them and as they are read back."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from battledeck.fleet.clauses import Grammar, Slot
from battledeck.fleet.conditions import nodes
from battledeck.fleet.sentences import bound, clause
from battledeck.voyage import conditions as c
from battledeck.voyage import ships
from battledeck.voyage.almanac import CALLINGS
from battledeck.voyage.cards import AnyAction, Attack, Collect, Jump, Treat
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.ores import every_ore
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView, Scene

_TARGET = (
    "Only an Attack has a target: it tries each stranger here. "
    "Odds are your fleet's weapon hits, as a percentage of the target's."
)
_APT: dict[type, str] = {Collect: "Room in the hold", Jump: "Ore aboard", Treat: "Rads"}
_UNITS = (0, 1, 5, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 300)
_VALUES: dict[c.Measure, Sequence[int]] = {
    "credits": (0, 25, 50, 100, 200, 300, 500, 1000, 2000, 5000),
    "rads": (0, 1, 3, 5, 8, 10, 15, 20, 30, 40),
    "held": range(11),
    "ships": range(6),
    "odds": (50, 75, 100, 125, 150, 200, 300),
}


def aims(condition: c.Condition | None) -> bool:
    """Whether it asks about a target."""
    return any(
        isinstance(test, c.Reputed) or getattr(test, "measure", "") in ("odds", "cargo")
        for test in nodes(condition)
    )


def grammar(view: CareerView, actions: Sequence[AnyAction], stars: Sequence[int] = ()) -> Grammar:
    """It offers some stars for a test of where the ship is, before those of the ship's secrets.

    The first starter is the one that best suits the actions.
    """
    told = (secret.star for secret in view.world.secrets)
    stars = list(dict.fromkeys((*stars, view.captain.star, *told, EARTH)))
    targeted: list[tuple[str, c.Test]] = [
        ("Target is", c.Reputed("pirate")),
        ("Odds", c.AtLeast("odds", 150)),
        ("Target's ore", c.AtLeast("cargo", 50)),
    ]
    starters = [
        *targeted * any(isinstance(each, Attack) or aims(each.when) for each in actions),
        ("Ship is at", c.At(stars[0])),
        ("Strangers here", c.AtMost("ships", 0)),
        ("Ore aboard", c.AtMost("ore", 20)),
        ("Room in the hold", c.AtLeast("room", 10)),
        ("Credits", c.AtLeast("credits", 100)),
        ("Rads", c.AtLeast("rads", 10)),
        ("Cards held", c.AtLeast("held", 2, "warp")),
        ("Tick", c.AtLeast("tick", view.setup.tuning.turn_ticks // 2)),
    ]
    starters.sort(key=lambda starter: starter[0] != _APT.get(type(actions[0])))
    words, menus = partial(sentence, view), partial(_slots, view, stars)
    return Grammar(starters, menus, words, _TARGET, "The turn's deck", (c.AllOf, c.AnyOf), c.Not)


def _slots(view: CareerView, stars: Sequence[int], test: c.Test) -> Iterator[Slot]:
    match test:
        case c.At(star):
            yield Slot(
                "Star", [(star_name(view, s), c.At(s)) for s in dict.fromkeys((*stars, star))]
            )
        case c.Reputed():
            yield Slot("Calling", [(_one(each), c.Reputed(each)) for each in CALLINGS])
        case c.AtMost(measure, value, kind) | c.AtLeast(measure, value, kind):
            if kinds := _kinds(view, measure):
                named = dict.fromkeys((*kinds, kind))
                yield Slot("Kind", [(_spelt(k) or "any", replace(test, kind=k)) for k in named])
            figures = measure, value, kind
            yield Slot(
                "Comparison", [("at most", c.AtMost(*figures)), ("at least", c.AtLeast(*figures))]
            )
            ticks = view.setup.tuning.turn_ticks
            usual = range(0, ticks + 1, max(1, ticks // 12)) if measure == "tick" else _UNITS
            values, unit = sorted({value, *_VALUES.get(measure, usual)}), "%" * (measure == "odds")
            yield Slot("Value", [(f"{n}{unit}", replace(test, value=n)) for n in values])


def _kinds(view: CareerView, measure: c.Measure) -> list[str]:
    if measure in ("ore", "cargo"):
        return ["", *every_ore(view.setup.catalogue.almanac.letters)]
    if measure == "held":
        return ["", *(ships.type_of(view.setup, part).role for part in view.captain.parts)]
    return []


def sentence(scene: Scene, condition: c.Condition) -> str:
    return f"If {clause(condition, partial(_test, scene))}"


def _test(scene: Scene, test: c.Test, denied: bool) -> str:
    match test:
        case c.At(star):
            return f"{'not ' * denied}at {star_name(scene, star)}"
        case c.Reputed(calling):
            return f"target is {'not ' * denied}{_one(calling)}"
    name = {
        "ore": f"{test.kind or 'ore'} aboard",
        "cargo": f"target's {test.kind or 'ore'}",
        "held": f"{_spelt(test.kind)} cards held".strip(),
        "ships": "strangers",
    }.get(test.measure, test.measure)
    value = f"{test.value}{'%' * (test.measure == 'odds')}"
    return f"{name} {bound(value, upper=isinstance(test, c.AtMost), denied=denied)}"


def _one(calling: str) -> str:
    return f"{'an' if calling[0] in 'aeiou' else 'a'} {calling}"


def _spelt(kind: str) -> str:
    return kind.replace("-", " ")
