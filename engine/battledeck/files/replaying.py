"""Goes through a save's game as it is loaded, so that what opens can be shown and played."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from typing import Any

from battledeck.core.errors import Invalid, Refused
from battledeck.core.game import Moment
from battledeck.core.history import History
from battledeck.core.nesting import Host, battle_in
from battledeck.core.ruleset import Ruleset

CHECKPOINT_EVERY = 25
"""Steps."""
CHECKED = 300
"""At least so many steps before the present. Older ones rest on their types and the checksum."""
_MISFITS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)
"""What `apply` raises for an event that does not belong to its state."""


def check_history(ruleset: Ruleset, history: History[Moment]) -> None:
    """Keeps few states but the present one, which is about to be needed."""
    if not 0 <= history.cursor < len(history):
        raise Invalid("cursor", f"there is no step {history.cursor}, of {len(history) - 1}")
    older = range(history.cursor - CHECKED, 0, -1)
    start, state = next((step for step in older if history[step].state is not None), 0), None
    for step in sorted({0, *range(start, len(history))}):
        moment = history[step]
        with _at(f"step {step}" if step else "first"):
            state = None if step == start else reduce(ruleset.apply, moment.events, state)
            if strange := moment.state is not None and moment.state != state:
                state = moment.state
            if strange or step in (history.cursor, len(history) - 1):
                ruleset.verify(state, state)
            moment.round = ruleset.status(state).round
            ruleset.verify(state, moment.events)
        if step == history.cursor or step % CHECKPOINT_EVERY == 0:
            moment.state = state


def sound_drafts(ruleset: Ruleset, state: Any, drafts: dict[int, Any]) -> dict[int, Any]:
    """A draft may break the rules, so one that names what is not there is only left out."""
    sound = {}
    for seat in drafts.keys() & ruleset.status(state).to_act:
        with suppress(Invalid, Refused), _at("drafts"):
            ruleset.verify(state, drafts[seat])
            if isinstance(ruleset, Host) and not battle_in(ruleset, state):
                ruleset.check(state, seat, drafts[seat])  # What it may name depends on its seat.
            sound[seat] = drafts[seat]
    return sound


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except Invalid as error:
        raise Invalid("", f"the save is damaged: {error}, at {place}") from error
    except _MISFITS as error:
        cause = "something that it names is not there"
        raise Invalid("", f"the save is damaged: {cause}, at {place}") from error
