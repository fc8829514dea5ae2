"""Tries a puzzle's own solution, for whoever writes one."""

from battledeck.core.ruleset import Outcome, Record
from battledeck.fleet.battle import RULES
from battledeck.fleet.commands import Commit
from battledeck.fleet.execute import execute, start
from battledeck.fleet.goals import SOLVER, Puzzle
from battledeck.fleet.state import Setup

TRIES = 50


def doubts(setup: Setup) -> list[str]:
    """A warning, if the scenario gives a solution that does not always win."""
    if not (setup.puzzle and setup.puzzle.solution):
        return []
    outcomes = (_played(setup, setup.puzzle, seed) for seed in range(TRIES))
    if not (failures := [outcome for outcome in outcomes if SOLVER not in outcome.winners]):
        return []
    return [f"Its solution fails in {len(failures)} of {TRIES} tries. {failures[0].reason}"]


def _played(setup: Setup, puzzle: Puzzle, seed: int) -> Outcome:
    record = Record(start(RULES, setup, seed), RULES.apply)
    execute(RULES, record, SOLVER, Commit(puzzle.solution))
    assert record.state.outcome is not None
    return record.state.outcome
