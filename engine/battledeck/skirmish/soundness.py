"""What a loaded skirmish must meet."""

from collections.abc import Callable, Container
from functools import partial
from typing import Any

from battledeck.board import Board
from battledeck.board.locks import Lock
from battledeck.board.soundness import check_board, check_cells
from battledeck.board.terrain import ON_FOOT
from battledeck.core.limits import UNITS
from battledeck.core.soundness import Bounds, Carried, check, need
from battledeck.skirmish import events as ev
from battledeck.skirmish.attributes import ATTRIBUTES
from battledeck.skirmish.character import Character, check_character
from battledeck.skirmish.compendium import TABLE
from battledeck.skirmish.fighter import Fighter, Held
from battledeck.skirmish.state import Goal, Scene, Skirmish
from battledeck.skirmish.tuning import TUNING, Catalogue


def verify(state: Skirmish, part: object) -> None:
    scene = state.scene
    setup, book, board = scene.setup, scene.book, scene.board
    fields: dict[str, Container[Any]] = {
        **dict.fromkeys(("seat", "winners", "order"), range(len(setup.sides))),
        **dict.fromkeys(("character", "target", "active"), range(len(scene.fighters))),
        **dict.fromkeys(("ability", "used", "expended"), book.abilities),
        **dict.fromkeys(("location", "severed"), range(len(scene.tuning.locations))),
        **dict.fromkeys(("body", "round_limit"), range(1, 10**9)),
        **dict.fromkeys(("wounds", "battles"), range(10**9)),
        "held": range(len(setup.goals)),
        "lock": range(len(setup.locks)),
        "facing": range(len(board.grid.compass)),
    }
    records: dict[type, Callable[[Any], object]] = {
        Scene: _check_scene,
        Fighter: partial(_check_fighter, scene),
        Held: lambda held: book.aspect(held.id),
        Goal: partial(_check_goal, board),
        Lock: lambda lock: check_cells(board, lock.cell),
        ev.Moved: lambda event: check_cells(board, *event.path),
        ev.Used: lambda event: event.weapon and book.aspect(event.weapon),
        ev.Detached: lambda event: book.aspect(event.aspect),
        ev.RoundBegan: lambda event: [setup.sides[seat] for seat, _ in event.throws],
        ev.GroundHeld: lambda event: setup.goals[event.goal],
    }
    content: dict[type, Callable[[Any], object]] = {
        Catalogue: lambda c: Carried({TUNING: {"": c.tuning}, TABLE: {"": c.book}}).verify(),
        Character: lambda character: check_character("", character, book),
        Board: partial(check_board, allowed=ON_FOOT),
    }
    check(part, Bounds(fields, records, content))


def _check_scene(scene: Scene) -> None:
    need(len(scene.setup.sides) > 1, "it has fewer than two sides")
    need(scene.seat in scene.order or scene.outcome, "it is the turn of a side that has none")
    for fighters in (scene.setup.fighters, scene.fighters):
        count = len(fighters)
        need(count <= UNITS, f"there are {count} characters, and the limit is {UNITS}")
        need([f.id for f in fighters] == [*range(count)], "its characters are out of order")


def _check_fighter(scene: Scene, fighter: Fighter) -> None:
    check_cells(scene.board, fighter.cell)
    places = len(scene.tuning.locations) if fighter.located else 1
    need(len(fighter.wounds) == places, f"{fighter.name}'s wounds do not fit its body")
    need(len(fighter.attributes) == len(ATTRIBUTES), f"{fighter.name} lacks an attribute")
    need(fighter.heads <= fighter.character.heads, f"{fighter.name} has too many heads")


def _check_goal(board: Board, goal: Goal) -> None:
    check_cells(board, *goal.cells)
    need(goal.cells or goal.goal not in ("hold", "reach"), "a goal has no cells")
    need(goal.goal != "hack" or goal.lock is not None, "a goal to hack has no lock")
    need(goal.goal != "slay" or goal.character is not None, "a goal to slay has no victim")
