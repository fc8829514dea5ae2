"""The save format: the first state, the events in named steps, and the cursor."""

import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar
from unicodedata import normalize

import msgspec

from battledeck.core.errors import BadFile, BattledeckError, Invalid, suggestion
from battledeck.core.game import Game, Moment
from battledeck.core.history import History
from battledeck.core.limits import SAVE_BYTES
from battledeck.core.nesting import battle_in
from battledeck.core.players import Player
from battledeck.core.ruleset import HUMAN
from battledeck.core.value import Value
from battledeck.files.disk import read_utf8, write_whole
from battledeck.files.formats import SAVE_STEPS, current, format_of, upgraded
from battledeck.files.replaying import check_history, sound_drafts
from battledeck.files.weighing import TOO_DEEP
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


_Parts = dict[str, msgspec.Raw]
"""A save's keys, with their values still as JSON."""


class _Signs(msgspec.Struct):
    """Any of these marks a save. Looking for them reads nothing else of what may be a huge file."""

    first: msgspec.Raw = msgspec.Raw()
    steps: msgspec.Raw = msgspec.Raw()
    checksum: msgspec.Raw = msgspec.Raw()


class Saved(NamedTuple):
    game: Game
    seating: Seating
    drafts: dict[int, Any]
    """By seat, the command that it is still composing."""


def write_save(path: Path, saved: Saved) -> None:
    game, history = saved.game, saved.game.history
    steps = tuple(
        _Step(history.name(n), history[n].events, _checkpoint(game, n))
        for n in range(1, len(history))
    )
    save = _Save(
        game.ruleset.name, saved.seating, game.state_at(0), steps, history.cursor, saved.drafts
    )
    body = {"format": current(SAVE_STEPS), **msgspec.structs.asdict(save)}
    data = msgspec.json.encode(body)
    try:
        _typed(_parts(data))  # Encoding checks no bounds, and a good save is about to be replaced.
    except msgspec.ValidationError as error:
        raise BadFile(path, f"it would not open again: {_plainly(error)}") from error
    write_whole(path, sealed(data), SAVE_BYTES)


def _checkpoint(game: Game, step: int) -> Any:
    """None inside a nested battle, where each would repeat the whole of the larger game."""
    if step % CHECKPOINT_EVERY or battle_in(game.ruleset, game.state_at(step)):
        return None
    return game.state_at(step)


def sealed(body: bytes) -> bytes:
    """A save's JSON, with its checksum added."""
    return b'%b,"checksum":"%b"}' % (body[:-1], _checksum(_parts(body)).encode())


def read_save(path: Path) -> Saved:
    try:
        save = _parse(read_utf8(path, SAVE_BYTES))
        ruleset, history = RULESETS[save.ruleset], History(Moment((), save.first))
        for step in save.steps:
            history.record(step.name, Moment(step.events, step.checkpoint))
        history.cursor = save.cursor
        check_history(ruleset, history)
        game = Game(ruleset, history)
        _check_players(save.seating, game)
    except Invalid as error:
        raise BadFile(path, error) from error
    except RecursionError:
        raise BadFile(path, f"this is not a Battledeck save: {TOO_DEEP}") from None
    return Saved(game, save.seating, sound_drafts(ruleset, game.state, save.drafts))


def _parts(data: bytes) -> _Parts:
    try:
        with suppress(msgspec.ValidationError):
            if any(msgspec.structs.astuple(msgspec.json.decode(data, type=_Signs))):
                return msgspec.json.decode(data, type=_Parts)
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise Invalid("", "the save is cut short") from error
        raise Invalid("", f"this is not a Battledeck save: {error}") from error
    raise Invalid("", "this is JSON, but not a Battledeck save")


def _parse(data: bytes) -> _Save[Any, Any, Any]:
    parts = _parts(data)
    checksum = _word(parts.pop("checksum", None))
    try:
        save = _typed(parts)
        intact = checksum == _checksum(parts)
    except msgspec.DecodeError as error:
        raise Invalid("", f"the save is damaged: {_plainly(error)}") from error
    if intact:
        return save
    if (composed := normalize("NFC", data.decode()).encode()) != data:
        return _parse(composed)  # Some editors store accents apart from their letters.
    raise Invalid("", "the save was edited or damaged: its checksum does not match")


def _typed(parts: _Parts) -> _Save[Any, Any, Any]:
    body: dict[str, Any] = {key: value for key, value in parts.items() if key != "format"}
    written = {"format": _word(parts["format"])} if "format" in parts else {}
    if format_of(written, SAVE_STEPS) < current(SAVE_STEPS):
        body = upgraded(msgspec.json.decode(msgspec.json.encode(parts)), SAVE_STEPS)
        name = str(body.get("ruleset"))
    else:
        name = _word(parts.get("ruleset"))
    if name not in RULESETS:
        raise Invalid("ruleset", f'there is no ruleset "{name}". {suggestion(name, RULESETS)}')
    ruleset, generic = RULESETS[name], _Save
    shape = generic[ruleset.state_type, ruleset.event_type, ruleset.command_type]
    save: _Save[Any, Any, Any] = msgspec.json.decode(msgspec.json.encode(body), type=shape)
    return save


def _word(value: msgspec.Raw | None) -> str:
    return bytes(memoryview(value or b"")[:80]).decode(errors="replace").strip('"')


def _check_players(seating: Seating, game: Game) -> None:
    ruleset, seats = game.ruleset, len(game.status.seats)
    if len(seating.players) != seats:
        raise Invalid("seating", f"it names a player for {len(seating.players)} of {seats} seats")
    for name in seating.players:
        try:
            if name != HUMAN:
                Player.named(name, ruleset.bots, ruleset.temperaments)
        except BattledeckError as error:
            raise Invalid("seating", str(error)) from error


def _plainly(error: msgspec.DecodeError) -> str:
    cause, _, place = str(error).replace("`", "").partition(" - at $.")
    cause = re.sub(r"\b(int|str|float|array|object)\b", lambda kind: _TYPES[kind[0]], cause)
    return f"{cause[0].lower()}{cause[1:]}" + (f", at {place}" if place else "")


def _checksum(parts: _Parts) -> str:
    """Of the values alone, so that re-indenting or re-encoding a save does it no harm."""
    # A step at a time, since a whole long game would take gigabytes as lists and tables.
    steps = msgspec.json.decode(parts["steps"], type=list[msgspec.Raw])
    rest = msgspec.json.encode({**parts, "steps": []})
    digest = sha256(_canonical(rest).removesuffix(b"]}"))  # In order of keys, the steps come last.
    for number, step in enumerate(steps):
        digest.update(b"," * bool(number) + _canonical(step))
    digest.update(b"]}")
    return digest.hexdigest()


def _canonical(value: bytes | msgspec.Raw) -> bytes:
    text = msgspec.json.encode(msgspec.json.decode(value), order="sorted")
    return re.sub(rb"\.0(?=[,\]}])", b"", text)  # Many JSON tools write 2.0 as 2.
