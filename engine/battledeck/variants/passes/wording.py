"""A pass's figures, choices and forecasts in words."""

from collections import Counter
from collections.abc import Sequence

from battledeck.core.words import count, series
from battledeck.fleet.modules import Role
from battledeck.fleet.ship import Module
from battledeck.variants.passes import systems
from battledeck.variants.passes.approach import cloak_rounds, impulse_rounds, lead
from battledeck.variants.passes.commands import RANGES, Range
from battledeck.variants.passes.events import Shift
from battledeck.variants.passes.forecast import Forecast
from battledeck.variants.passes.state import PASSES, Craft, pass_number, step_name
from battledeck.variants.passes.systems import cost, family, percent_left, salvo, stops
from battledeck.variants.standings import Standing, prospect

SYSTEMS: dict[Role, str] = {"impulse": "Impulse", "sensor": "Sensors", "cloak": "Cloak"}
_SYSTEM_USES: dict[Role, str] = {
    "impulse": "The ship with more impulse chooses the course, and can add or skip rounds.",
    "sensor": "Sensors take away the enemy's cloak, level for level.",
    "cloak": "A cloak that beats the enemy's sensors skips opening rounds, or ends a fly-by early.",
    "life-support": "While it works, rads take less of the ship's capacity.",
    "sick-bay": "While it works, rads take less of the ship's capacity.",
}
_SHIFTS = {
    "creep": "creeps in under its cloak, and skips a round {}",
    "slip": "slips away under its cloak, before a round {}",
    "skip": "uses its impulse to skip a round {}",
    "add": "uses its impulse to add a round {}",
}


def heading(turn: int) -> str:
    return f"Pass {pass_number(turn)} of {PASSES}: the {step_name(turn)}"


def at(range: Range) -> str:
    return "at contact" if range == "contact" else f"at {range} range"


def shift_words(shift: Shift) -> str:
    return _SHIFTS[shift.how].format(at(shift.range))


def shifted(shifts: Sequence[Shift]) -> str:
    """What impulse does to a run, in a word or two."""
    hows = Counter(shift.how for shift in shifts)
    return ", ".join(f"{how}s {hows[how]}" for how in ("skip", "add") if hows[how]).capitalize()


def salvo_words(module: Module) -> str:
    return count(salvo(module), module.type.name.lower())


def module_line(craft: Craft, module: Module) -> str:
    """What one card gives, and costs."""
    return f"{count(salvo(module), 'hit')} a card, for {cost(module, craft.figures)} capacity"


def module_help(craft: Craft, index: int) -> str:
    module = craft.ship.modules[index]
    if index >= len(craft.rig.armour):
        return "A prize. It has no stores, and plays no part in this fight."
    if (armour := craft.rig.armour[index]) is None:
        return "Boarders have carried it off." if not module.fitted else "It has shut down."
    price, lines = f"and costs {cost(module, craft.figures)} capacity", []
    if family(module):
        ranges = series(range for range in RANGES if systems.reaches(module, range))
        lines.append(f"A card launches {salvo_words(module)}, {price}. It reaches: {ranges}.")
    if module.type.weapon and family(module) != module.kind:
        lines.append(f"Defences meet them as {family(module)}s.")
    if module.type.defence:
        stopped = series(f"{each}s" for each in stops(module))
        lines.append(f"A card cancels up to {salvo(module)} {stopped}, {price}.")
    elif stops(module):
        lines.append("Cards that you do not plan to launch will meet the enemy's fighters.")
    if module.type.troops:
        needed = f"{craft.figures.garrison} for each of its tech levels"
        lines.append(f"They take one module in a pass, if there are {needed}.")
    lines += [_SYSTEM_USES[module.type.role]] if module.type.role in _SYSTEM_USES else []
    return "\n".join([*lines, f"Its armour stops {armour} hits. The next one shuts it down."])


def system_help(craft: Craft, role: Role) -> str:
    levels, left = systems.system(craft, role)
    works = f"{left:.0%} of its armour is left, so it works at {systems.works_at(left):.1%}"
    return f"{count(levels, 'tech level')}. {works}.\n{_SYSTEM_USES[role]}"


def capacity_help(craft: Craft) -> str:
    full, left = systems.full_capacity(craft), systems.power_left(craft)
    sums = f"{craft.figures.capacity}, and 1 for each module and level of engineering: {full}."
    worn = (
        f" Lost modules and rads leave {left:.0%} of that, which works at "
        f"{systems.works_at(left):.1%}. It can always launch one card."
    )
    return (
        f"What it can launch in a round. Defences use whatever its weapons leave. A pass allows "
        f"{systems.ROUNDS_OF_CAPACITY} times as much in all.\n{sums}{worn * (left < 1)}"
    )


def _contest(craft: Craft, ours: Role, enemy: Craft, theirs: Role) -> str:
    named = "" if ours == theirs else f"{SYSTEMS[theirs].lower()} "
    own, other = systems.strength(craft, ours), systems.strength(enemy, theirs)
    return f"{SYSTEMS[ours]} {own:.1f} against {named}{other:.1f}"


def course_say(craft: Craft, enemy: Craft) -> str:
    margin = lead(craft, enemy)
    chooser = f"{(craft if margin > 0 else enemy).ship.name} chooses"
    say = chooser if margin else "an intercept takes both ships"
    return f"{_contest(craft, 'impulse', enemy, 'impulse')}: {say}."


def range_say(craft: Craft, enemy: Craft) -> str:
    for ours, theirs in ((craft, enemy), (enemy, craft)):
        if rounds := impulse_rounds(ours, theirs):
            return f"{ours.ship.name} can add or skip {count(rounds, 'round')}."
    return "Neither has the impulse to add or skip a round."


def cloak_say(craft: Craft, enemy: Craft) -> str:
    if not systems.system(craft, "cloak")[0]:
        return f"{craft.ship.name} has no cloak."
    rounds = cloak_rounds(craft, enemy)
    unseen = f"unseen for {count(rounds, 'round')}" if rounds else "it is seen"
    return f"{_contest(craft, 'cloak', enemy, 'sensor')}: {unseen}."


def prospect_of(ahead: Forecast, seat: int) -> Standing:
    """By the share of armour left."""
    craft, enemy, settled = ahead.flight.crafts[seat], ahead.flight.crafts[1 - seat], ahead.settled
    margin, winner = percent_left(craft) - percent_left(enemy), settled.winner if settled else None
    return prospect(craft.ship, margin, over=settled is not None, winner=winner)


def outlook(ahead: Forecast, seat: int) -> tuple[str, bool]:
    """How a forecast ends for a seat, and whether that is in its favour."""
    craft, enemy = ahead.flight.crafts[seat], ahead.flight.crafts[1 - seat]
    ours, theirs = percent_left(craft), percent_left(enemy)
    armour = f"{ours}% of your armour left, against {theirs}%"
    if not (settled := ahead.settled):
        return armour, ours >= theirs
    if settled.winner is None:
        return f"a draw, with {armour}", False
    won = settled.winner == craft.ship.id
    if "disarmed" in settled.fates:
        loser = enemy if won else craft
        return f"{loser.ship.name} is disarmed in round {len(ahead.flight.rounds)}", won
    return f"you {'win' if won else 'lose'}, with {armour}", won
