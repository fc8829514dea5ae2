"""What a forecast action promises: its chance, or its mean yield, and the roll behind it.

Each is found by playing the card again by the real rules, once for each run of heads.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.ruleset import Record
from battledeck.core.words import count, percent
from battledeck.fleet.cards import Prime
from battledeck.mechanics.coins import LONGEST_RUN
from battledeck.voyage import cards as c
from battledeck.voyage import events as ev
from battledeck.voyage import ships, tasks
from battledeck.voyage.apply import apply
from battledeck.voyage.clock import run_decks
from battledeck.voyage.counsel.fights import stakes
from battledeck.voyage.counsel.wording import task_words, tries_words
from battledeck.voyage.forecast import Step
from battledeck.voyage.intrigue.events import Smuggled
from battledeck.voyage.ores import COMMON, ore_of
from battledeck.voyage.peoples import calls
from battledeck.voyage.peoples.events import Bombarded, Called, Favoured, Granted
from battledeck.voyage.peoples.records import Boon
from battledeck.voyage.pilot.jobs import role_of
from battledeck.voyage.religion.events import Prophesied
from battledeck.voyage.religion.prophecy import random_price
from battledeck.voyage.state import Captain, Clash, sky_of
from battledeck.voyage.tasks import Task
from battledeck.voyage.travel import scan_reach

_NEGLIGIBLE = 0.002
"""Runs of heads that are less likely than this are counted with the last that is not."""
_RISKS: dict[type, str] = {
    c.Navigate: "If it fails the course is false, and a Jump goes astray.",
    c.Jump: "If it fails the ship stays, and the cards are spent.",
    c.Salvage: "If it fails the wreck can be tried again.",
    c.Beacon: "If it fails the beacon stays its owner's.",
    c.Excavate: "If it fails the dig can be tried again.",
}
"""Of the actions that one roll makes or mars."""
_BOONS: dict[Boon, str] = {
    "join": "the pod joins the ship, as a spare module",
    "exploration": "the pod tells of a deposit",
    "salvage": "the pod tells of a wreck",
    "navigation": "the pod tells of a route",
    "archaeological": "the pod tells where to dig for a relic",
    "rumour": "the pod passes on a rumour",
}


class Promise(NamedTuple):
    figure: str = ""
    """For the card's face."""
    words: str = ""
    chance: float = 1


def promise(step: Step, card: c.Card) -> Promise:
    if not isinstance(card, Prime) and type(card) in _RISKS and getattr(step.event, "roll", None):
        return _rolled(step, card, _RISKS[type(card)])
    match card, step.event:
        case c.Beacon(), ev.Tended(ore=ore):
            figure = f"costs {ore}" if ore else "sure"
            return Promise(figure, "It needs no roll." + f" It takes {ore} {COMMON}." * bool(ore))
        case c.Collect(), ev.Collected(ore=ore, limit=limit):
            return _yielded(
                step, card, "units", ore, f"\nNo more will come: {limit}." * bool(limit)
            )
        case c.Refine(), ev.Refined(into=into):
            return _yielded(step, card, "made", into)
        case c.Prospect(level), ev.Prospected():
            return _prospects(step, level)
        case c.Scan(), ev.Scanned():
            return _scanned(step)
        case c.Treat(), ev.Treated() as event:
            return _treated(step, card, event)
        case c.Attack(), ev.Attacked(clash=clash):
            return _odds(step, clash)
        case c.Venture(taken=taken), _:
            words = f"The officer faces {sum(taken)} of its {count(len(taken), 'episode')}."
            return Promise(f"{sum(taken)} of {len(taken)}", words)
        case c.PodCall(), Called():
            return _called(step, card)
    return Promise()


def _called(step: Step, card: c.AnyAction) -> Promise:
    """What a boon or a prophecy tells is invented, so only its price is given."""
    setup, captain = step.before.setup, _captain(step)
    match step.event:
        case Favoured(pod=pod):
            return _favoured(step, card, setup.gazetteer.wish[pod.wish].name)
        case Granted(pod=pod):
            price = calls.price_of(setup, pod)
            return Promise(f"costs {price}", f"For {price} influence, {_BOONS[pod.boon]}.")
        case Prophesied():
            price, mana = random_price(setup, captain), setup.laws.religion.mana
            words = f"For {price} influence: {mana} mana, and some ship's luck on a near turn."
            return Promise(f"costs {price}", words)
        case Bombarded(pod=pod, hits=hits, loot=loot):
            hull = calls.hull_left(setup, pod)
            end = f"That destroys it, for {loot} credits." if hits >= hull else "It survives."
            return Promise(
                f"{min(hits, hull)} of {hull}", f"It makes {hits} hits on a hull of {hull}. {end}"
            )
        case Smuggled():
            return _yielded(step, card, "credits", "credits", short="cr")
    return _yielded(step, card, "influence", "influence", short="infl.")


def _favoured(step: Step, card: c.AnyAction, wish: str) -> Promise:
    task, _ = _replayed(step, card)
    least, most = (_replayed(step, card, n)[1].influence for n in (task.difficulty, LONGEST_RUN))
    earns = f"{least}" + f" to {most}" * (most > least)
    figure = percent(task.chance) if task.chance < 1 else f"+{least}" + f"–{most}" * (most > least)
    return Promise(figure, f"{wish}, for {earns} influence.\n{task_words(task)}", task.chance)


def _captain(step: Step) -> Captain:
    return step.before.world.captains[step.event.seat]


def _replayed(step: Step, card: c.AnyAction, heads: int = 0) -> tuple[Task, Any]:
    """The first roll that a card asks for, and the card's event if that shows so many heads."""
    asked = []

    def toss(task: Task, _: Dice) -> ev.Roll:
        asked.append(task)
        return ev.Roll(task.difficulty, (heads,))

    record = Record(step.before, apply)
    run_decks(record, {step.event.seat: (replace(card, when=None),)}, toss)
    return asked[0], record.events[0]


def _rolled(step: Step, card: c.AnyAction, risk: str) -> Promise:
    task, _ = _replayed(step, card)
    words = task_words(task) + f"\n{risk}" * (task.chance < 1)
    return Promise(percent(task.chance), words, task.chance)


def _spread(task: Task, figure: Callable[[int], int]) -> tuple[int, float]:
    """The least and the mean of a figure that follows from the longest run of heads."""
    least = last = figure(0)
    mean, heads = float(least), 1
    while (reached := task.reaches(heads)) >= _NEGLIGIBLE:
        more = figure(heads)
        mean, last, heads = mean + reached * (more - last), more, heads + 1
    return least, mean


def _yielded(
    step: Step, card: c.AnyAction, field: str, ore: str, limit: str = "", short: str = ""
) -> Promise:
    task, _ = _replayed(step, card)
    least, mean = _spread(task, lambda heads: getattr(_replayed(step, card, heads)[1], field))
    if mean == least:
        return Promise(f"{least} {short or ore}", f"It brings {least} {ore}.{limit}")
    levels = count(
        ships.levels(_captain(step), step.event.spent), f"{role_of(step.before, card)} level"
    )
    return Promise(
        f"~{mean:.0f} {short or ore}",
        f"At least {least} {ore} from {levels}, and {mean:.1f} on average.\n"
        f"Each head in the longest run of {tries_words(task)} counts as one more level.",
    )


def _scanned(step: Step) -> Promise:
    levels = ships.levels(_captain(step), step.event.spent)
    task = tasks.scan(step.before, _captain(step), levels)
    least, mean = _spread(task, partial(scan_reach, step.before, levels))
    reach = f"It finds any hidden star within {least} parsecs, and {mean:.1f} on average."
    return Promise(f"~{mean:.0f} pc", f"{reach}\nIt may find a wreck too. {task_words(task)}")


def _prospects(step: Step, level: int) -> Promise:
    scene, captain = step.before, _captain(step)
    levels = ships.levels(captain, step.event.spent)
    found = tasks.finds(scene, captain, level, levels)
    likeliest = ore_of(sky_of(scene).star(captain.star).letter, level + 1)
    roll = task_words(tasks.prospect(scene, captain, level, likeliest, levels))
    each = ", ".join(f"{ore} {percent(odds)}" for ore, odds in found.items())
    total = min(1, sum(found.values()))
    return Promise(percent(total), f"It may find: {each}.\nFor {likeliest}: {roll}", total)


def _treated(step: Step, card: c.Treat, event: ev.Treated) -> Promise:
    """The figure is for the gravest thing that it does."""
    effects = {}
    if event.cures:
        task, _ = _replayed(step, card)
        effects[f"{percent(task.chance)} cure"] = f"For each disease: {task_words(task)}"
    if event.months:
        effects[f"mends {event.months}"] = f"It takes {count(event.months, 'month')} off injuries."
    if event.rads:
        effects[f"−{count(event.rads, 'rad')}"] = f"It removes {count(event.rads, 'rad')}."
    return Promise(next(iter(effects), ""), "\n".join(effects.values()))


def _odds(step: Step, clash: Clash) -> Promise:
    (ours, theirs), target = stakes.powers(step.before, clash), clash.defenders[0]
    return Promise(
        f"{ours} v {theirs}",
        f"If every ship holds still it falls on {step.before.setup.sides[target]}: "
        f"{ours} weapon hits against {theirs}. Rehearse shows how the duel may go.",
    )
