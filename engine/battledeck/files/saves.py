"""The save format: the first state, the events in named steps, and the cursor."""

import re
from hashlib import sha256
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar
from unicodedata import normalize

import msgspec

from battledeck.core.errors import BadFile, BattledeckError, Invalid, suggestion
from battledeck.core.game import Game, Moment
from battledeck.core.history import History
from battledeck.core.limits import SAVE_BYTES
from battledeck.core.players import Player
from battledeck.core.ruleset import HUMAN, Ruleset
from battledeck.core.value import Value
from battledeck.files.disk import read_text, write_whole
from battledeck.files.formats import SAVE_STEPS, current, upgraded
from battledeck.rulesets import RULESETS

State = TypeVar("State")
Event = TypeVar("Event")
Command = TypeVar("Command")

CHECKPOINT_EVERY = 25
_TYPES = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "array": "a list",
    "object": "a table",
}


class Seating(Value, frozen=True):
    """Who plays each seat. This is no part of the game's state."""

    players: tuple[str, ...]
    """`human`, or a computer player such as `hard:sniper`."""
    seed: int
    """The computer players' own."""


class _Step(Value, Generic[State, Event], frozen=True):
    name: str
    events: tuple[Event, ...]
    checkpoint: State | None = None


class _Save(Value, Generic[State, Event, Command], frozen=True):
    ruleset: str
    seating: Seating
    first: State
    steps: tuple[_Step[State, Event], ...]
    cursor: int
    drafts: dict[int, Command]


class Saved(NamedTuple):
    game: Game
    seating: Seating
    drafts: dict[int, Any]
    """By seat, the command that it is still composing."""


def write_save(path: Path, saved: Saved) -> None:
    game, history = saved.game, saved.game.history
    steps = tuple(
        _Step(
            history.name(n), history[n].events, None if n % CHECKPOINT_EVERY else game.state_at(n)
        )
        for n in range(1, len(history))
    )
    save = _Save(
        game.ruleset.name, saved.seating, game.state_at(0), steps, history.cursor, saved.drafts
    )
    body = {"format": current(SAVE_STEPS), **msgspec.to_builtins(save, str_keys=True)}
    write_whole(path, msgspec.json.encode({**body, "checksum": _checksum(body)}), SAVE_BYTES)


def read_save(path: Path) -> Saved:
    text = read_text(path, SAVE_BYTES)
    try:
        save = _parse(text)
    except Invalid as error:
        raise BadFile(path, error) from error
    history = History(Moment((), save.first))
    for step in save.steps:
        history.record(step.name, Moment(step.events, step.checkpoint))
    history.cursor = save.cursor
    return Saved(Game(RULESETS[save.ruleset], history), save.seating, save.drafts)


def _parse(text: str) -> _Save[Any, Any, Any]:
    try:
        body = msgspec.json.decode(text)
    except (msgspec.MsgspecError, RecursionError) as error:
        if "truncated" in str(error):
            raise Invalid("", "the save is cut short") from error
        raise Invalid("", f"this is not a Battledeck save: {error}") from error
    if not isinstance(body, dict) or not {"first", "steps", "checksum"} & body.keys():
        raise Invalid("", "this is JSON, but not a Battledeck save")
    checksum = body.pop("checksum", None)
    intact = checksum == _checksum(body)
    if not intact and (composed := normalize("NFC", text)) != text:
        return _parse(composed)  # Some editors store accents apart from their letters.
    body = upgraded(body, SAVE_STEPS)
    name = str(body.get("ruleset"))
    if name not in RULESETS:
        raise Invalid("ruleset", f'there is no ruleset "{name}". {suggestion(name, RULESETS)}')
    ruleset, generic = RULESETS[name], _Save
    shape = generic[ruleset.state_type, ruleset.event_type, ruleset.command_type]
    try:
        save: _Save[Any, Any, Any] = msgspec.convert(body, shape, str_keys=True)
    except msgspec.ValidationError as error:
        raise Invalid("", f"the save is damaged: {_plainly(error)}") from error
    # Types alone would pass a ship off the board or an event for a ship that is not there.
    if not intact:
        raise Invalid("", "the save was edited or damaged: its checksum does not match")
    _check_players(save.seating, ruleset)
    return save


def _check_players(seating: Seating, ruleset: Ruleset) -> None:
    for name in seating.players:
        try:
            if name != HUMAN:
                Player.named(name, ruleset.bots, ruleset.temperaments)
        except BattledeckError as error:
            raise Invalid("seating", str(error)) from error


def _plainly(error: msgspec.ValidationError) -> str:
    cause, _, place = str(error).replace("`", "").partition(" - at $.")
    cause = re.sub(r"\b(int|str|float|array|object)\b", lambda kind: _TYPES[kind[0]], cause)
    return f"{cause[0].lower()}{cause[1:]}" + (f", at {place}" if place else "")


def _checksum(body: dict[str, Any]) -> str:
    """Of the values alone, so that re-indenting or re-encoding a save does it no harm."""
    text = msgspec.json.encode(body, order="sorted").decode()
    # Many JSON tools write 2.0 as 2.
    return sha256(re.sub(r"\.0(?=[,\]}])", "", text).encode()).hexdigest()
