"""What a seat's orders will do if the enemy holds still or, in a puzzle, plays its fixed decks.

It runs the real clock on a battle imagined from the view, so it cannot drift from the rules or
leak a secret. Nothing is rolled: volleys are fired blank, and given their odds instead.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from battledeck.board import Cell, Quadrant
from battledeck.board.paths import Path
from battledeck.core.dice import Dice
from battledeck.core.ruleset import Record
from battledeck.fleet import events as ev
from battledeck.fleet import ordnance
from battledeck.fleet.attack import Salvo, absorb, guards, salvos, shot_damage
from battledeck.fleet.battle import EFFECTS, RULES, aftermath
from battledeck.fleet.cards import Deck, Fire, Hack, Intercept, Repair
from battledeck.fleet.clock import load_decks, run_clock
from battledeck.fleet.commands import Order
from battledeck.fleet.contest import AnyContest, AnyView, fleet_of
from battledeck.fleet.gunnery import fire
from battledeck.fleet.locks import lock_in_reach
from battledeck.fleet.play import Rules
from battledeck.fleet.secrets import imagine
from battledeck.fleet.shields import soak
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView, Setup
from battledeck.fleet.support import repair_jobs
from battledeck.fleet.targeting import line_of_fire
from battledeck.fleet.timeline import Step, Timeline, timelines
from battledeck.mechanics.tracks import NO_SAVE

if TYPE_CHECKING:
    from battledeck.fleet.odds import Odds

Decks = Mapping[int, Deck]
"""New decks, by ship. A ship that is left out carries on with its old one."""


class Volley(NamedTuple):
    fired: ev.Fired
    origin: Cell
    odds: "Odds"


def _blank(tick: int, ship: Ship, target: Ship, side: Quadrant, salvo: Salvo, _: Dice) -> ev.Hit:
    unharmed = target.layer(side), target.rads, target.ward
    return ev.Hit(tick, ship.id, target.id, salvo.module, side, *unharmed, flown=salvo.flown)


def _least(tick: int, ship: Ship, target: Ship, side: Quadrant, salvo: Salvo, dice: Dice) -> ev.Hit:
    """It takes from shields and defence cards what the worst roll would, and marks no box."""
    blank, weapon = _blank(tick, ship, target, side, salvo, dice), salvo.weapon
    if weapon.tunnels or target.exposed or target.emergency or target.save < NO_SAVE:
        return blank
    worst = weapon.chart.index(min(weapon.chart)) + 1
    damage = salvo.shots * shot_damage(weapon, worst, salvo.shift.total)[0]
    absorbed = tuple(
        (g.module, points) for g, points in absorb(guards(target), weapon.family, damage)
    )
    damage -= sum(points for _, points in absorbed)
    return replace(blank, absorbed=absorbed, layer=soak(target, side, damage).layer)


UNROLLED = RULES._replace(
    effects={
        **EFFECTS,
        Repair: repair_jobs,
        Hack: lock_in_reach,
        Intercept: ordnance.choose_flight,
        Fire: partial(fire, resolve=_blank),
    },
    aftermath=partial(aftermath, fly=partial(ordnance.fly, resolve=_blank)),
)
_WEARING = UNROLLED._replace(effects={**UNROLLED.effects, Fire: partial(fire, resolve=_least)})
"""For puzzles, where one ship's plan may hang on a shield that another is sure to bring down."""


def forecast(view: AnyView, decks: Decks, rules: Rules = UNROLLED) -> dict[int, Timeline]:
    """Each deck to its last card, even past the round's end."""
    opening, rules = imagine(view, seed=0), _WEARING if view.setup.scripted else rules
    record = Record(opening, rules.apply)
    load_decks(record, [Order(ship, deck) for ship, deck in decks.items()])
    run_clock(record, inf, rules)
    return timelines(opening, frames_of(rules, opening, record.events), view.seat)


def forecast_alone(view: FleetView, ship: Ship, deck: Deck) -> Timeline:
    """With the rest of its side holding still too."""
    holding: dict[int, Deck] = {other.id: () for other in fleet_of(view, view.seat)}
    return forecast(view, {**holding, ship.id: deck})[ship.id]


def frames_of(
    rules: Rules, battle: AnyContest, events: list[Any]
) -> Iterator[tuple[Any, AnyContest]]:
    for event in events:
        battle = rules.apply(battle, event)
        yield event, battle


def path_of(step: Step) -> Path | None:
    return next((event.path for event in step.effects if isinstance(event, ev.Moved)), None)


def volley_of(step: Step) -> Volley | None:
    fired = next((event for event in step.effects if isinstance(event, ev.Fired)), None)
    if fired is None:
        return None
    from battledeck.fleet.odds import volley_odds  # numpy is slow to import

    setup, ship, target = (
        step.before.setup,
        step.before.ships[fired.ship],
        step.before.ships[fired.target],
    )
    assert isinstance(setup, Setup)
    line = line_of_fire(setup, ship.pose, target.cell)
    assert line is not None
    odds = volley_odds(salvos(setup.tuning, ship, target, line, fired.aim), target, fired.quadrant)
    return Volley(fired, ship.cell, odds)
