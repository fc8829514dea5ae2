"""A scenario's [puzzle] table, which makes it one round against decks that are fixed and shown."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battledeck.core.errors import Invalid
from battledeck.core.fields import Count, Name, Prose
from battledeck.core.value import Value
from battledeck.fleet.cards import Deck
from battledeck.fleet.commands import Order
from battledeck.fleet.contest import Contest
from battledeck.fleet.goals import SOLVER, Hold, Puzzle, Survive
from battledeck.fleet.scripts import Script, deck_of, ship_named
from battledeck.fleet.ship import Program
from battledeck.fleet.state import Battle, Setup, Theatre


class PuzzleFile(Value, frozen=True):
    destroy: tuple[Name, ...] = ()
    protect: tuple[Name, ...] = ()
    """Ships. The first side must reach all of its goals too."""
    level: Count = 0
    """Puzzles are offered from the lowest up."""
    hints: Annotated[tuple[Prose, ...], Meta(max_length=10)] = ()
    moral: Prose = ""
    """Why the solution works."""


Written = tuple[str, Script]
"""A ship's place in the file, and its `deck`."""


def posed(setup: Setup, file: PuzzleFile | None, scripts: Sequence[Written]) -> Setup:
    """The first side's decks are the solution, and the other ships begin with theirs."""
    if file is None:
        for place, script in scripts:
            if script:
                raise Invalid(f"{place}.deck", "only a scenario with a [puzzle] table fixes decks")
        return setup
    _check_terms(setup, file)
    battle: Battle = Contest(setup, 0, setup.ships, Theatre(), ())
    decks: list[Deck] = [
        deck_of(f"{place}.deck", script, ship, battle)
        for ship, (place, script) in zip(setup.ships, scripts, strict=True)
    ]
    puzzle = Puzzle(
        destroy=_ships("destroy", file.destroy, setup, own=False),
        protect=_ships("protect", file.protect, setup, own=True),
        level=file.level,
        hints=tuple(" ".join(hint.split()) for hint in file.hints),
        moral=" ".join(file.moral.split()),
        solution=tuple(
            Order(ship.id, decks[ship.id])
            for ship in setup.ships
            if ship.seat == SOLVER and decks[ship.id]
        ),
    )
    ships = tuple(
        ship if ship.seat == SOLVER else replace(ship, program=Program(decks[ship.id]))
        for ship in setup.ships
    )
    return replace(setup, ships=ships, puzzle=puzzle, round_limit=1)


def _check_terms(setup: Setup, file: PuzzleFile) -> None:
    if setup.muster:
        raise Invalid("puzzle", "a puzzle places every ship itself, so no side has a budget")
    if not (file.destroy or file.protect or setup.goals):
        raise Invalid("puzzle", "it needs a task: destroy, protect, or a goal for the first side")
    for goal in setup.goals:
        place = f"sides[{goal.seat + 1}].goals"
        if goal.seat != SOLVER:
            raise Invalid(place, "in a puzzle, only the first side has goals")
        if isinstance(goal, Hold | Survive) and goal.rounds > 1:
            raise Invalid(place, f"a puzzle lasts one round, and this goal takes {goal.rounds}")


def _ships(key: str, names: Sequence[str], setup: Setup, *, own: bool) -> tuple[int, ...]:
    ships = [ship_named(f"puzzle.{key}", name, setup.ships) for name in names]
    for ship in ships:
        if (ship.seat in setup.team_of(SOLVER)) != own:
            whose = "an enemy" if own else "on the first side"
            raise Invalid(f"puzzle.{key}", f"{ship.name} is {whose}")
    return tuple(dict.fromkeys(ship.id for ship in ships))
