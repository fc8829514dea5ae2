"""The approach: how two ships' wishes, impulse and cloaks settle the run of ranges."""

from battledeck.variants.passes.commands import RANGES, Approach, Course, Range
from battledeck.variants.passes.events import Approached, Shift
from battledeck.variants.passes.state import Craft, Crafts, Run
from battledeck.variants.passes.systems import ROUNDS_OF_CAPACITY, capacity, strength

FLY_BY: Run = ("long", "medium", "short", "medium", "long")
CLOSING: Run = ("long", "long", "medium", "medium", "short", "short")
"""An intercept, up to its rounds at contact."""


def lead(craft: Craft, enemy: Craft) -> float:
    """Its impulse, less the enemy's, to the tenth that players are shown."""
    return round(round(strength(craft, "impulse"), 1) - round(strength(enemy, "impulse"), 1), 1)


def _rounds(margin: float, craft: Craft) -> int:
    return max(0, min(craft.figures.most_shift, int(margin + 0.5)))


def impulse_rounds(craft: Craft, enemy: Craft) -> int:
    """How many rounds it may add or skip."""
    return _rounds(lead(craft, enemy), craft)


def cloak_rounds(craft: Craft, enemy: Craft) -> int:
    """How many rounds it may go unseen for."""
    return _rounds(strength(craft, "cloak") - strength(enemy, "sensor"), craft)


def has_a_say(craft: Craft, enemy: Craft) -> bool:
    return lead(craft, enemy) >= 0 or cloak_rounds(craft, enemy) > 0


def approach(crafts: Crafts, orders: tuple[Approach, Approach]) -> Approached:
    first, second = crafts
    wishes, margin = (orders[0].course, orders[1].course), lead(first, second)
    agreed: Course = "intercept" if "fly-by" not in wishes else "fly-by"
    course = wishes[margin < 0] if margin else agreed
    contact = RANGES[-1:] * first.figures.contact_rounds
    run = list(FLY_BY if course == "fly-by" else CLOSING + contact)
    shifts = _cloak(run, crafts, orders, course)
    if margin and (wanted := orders[margin < 0].range):
        faster, slower = crafts[margin < 0], crafts[margin > 0]
        shifts += _steer(run, faster.ship.id, wanted, impulse_rounds(faster, slower))
    reserves = ROUNDS_OF_CAPACITY * capacity(first), ROUNDS_OF_CAPACITY * capacity(second)
    ids = first.ship.id, second.ship.id
    return Approached(ids, wishes, course, tuple(shifts), tuple(run), reserves)


def _cloak(
    run: list[Range], crafts: Crafts, orders: tuple[Approach, Approach], course: Course
) -> list[Shift]:
    """Two cloaks that are used alike do not add up. The closest round is never lost."""
    shifts = []
    for how, end in (("creep", 0), ("slip", -1)) if course == "fly-by" else (("creep", 0),):
        rounds, id = max(
            (cloak_rounds(craft, enemy) * (order.cloak == how), craft.ship.id)
            for craft, enemy, order in zip(crafts, crafts[::-1], orders, strict=True)
        )
        for _ in range(rounds):
            if run[end] != "short":
                shifts.append(Shift(id, "slip" if end else "creep", run.pop(end)))
    return shifts


def _steer(run: list[Range], id: int, wanted: Range, rounds: int) -> list[Shift]:
    """It skips one round on the way to its range, if there is one, and then lingers there."""
    wanted = min(run, key=lambda range: abs(RANGES.index(range) - RANGES.index(wanted)))
    shifts = []
    for step in range(rounds):
        # Contact lasts until a ship leaves, so more of it can be had only by arriving sooner.
        if RANGES.index(run[0]) < RANGES.index(wanted) and (not step or wanted == "contact"):
            shifts.append(Shift(id, "skip", run.pop(0)))
        else:
            run.insert(run.index(wanted), wanted)
            shifts.append(Shift(id, "add", wanted))
    return shifts
