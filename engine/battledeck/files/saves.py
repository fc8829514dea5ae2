"""The save format: the first state, the events in named steps, and the cursor."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar
from unicodedata import normalize
from weakref import WeakKeyDictionary

import msgspec

from battledeck.core.errors import BadFile, BattledeckError, Invalid, suggestion
from battledeck.core.game import Game, Moment
from battledeck.core.history import History
from battledeck.core.limits import SAVE_BYTES
from battledeck.core.memory import uncollected
from battledeck.core.nesting import all_at_once, battle_in
from battledeck.core.players import Player
from battledeck.core.ruleset import HUMAN, Ruleset, Status
from battledeck.core.value import Value
from battledeck.core.words import uncapital
from battledeck.files.disk import read_utf8, write_whole
from battledeck.files.formats import SAVE_STEPS, current, format_of, upgraded
from battledeck.files.replaying import CHECKPOINT_EVERY, check_history, sound_drafts
from battledeck.files.sealing import Parts, Written, canonical, checksum_of, steps_of
from battledeck.files.weighing import TOO_DEEP
from battledeck.rulesets import RULESETS

State = TypeVar("State")
Event = TypeVar("Event")
Command = TypeVar("Command")

_ROUNDS_APART = 50
"""The checkpoints of a game whose every state holds a galaxy, and so outweighs many steps."""
_LONG_BYTES = 2_000_000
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
    round: int = 0
    """That it leads to, so that a round can be found without replaying those before it."""


class _Save(Value, Generic[State, Event, Command], frozen=True):
    ruleset: str
    seating: Seating
    first: State
    steps: tuple[_Step[State, Event], ...]
    cursor: int
    drafts: dict[int, Command]
    status: Status | None = None
    """For a list of saves. Loading does not use it."""


class _Heading(msgspec.Struct):
    format: int
    ruleset: str
    status: Status


class Outline(NamedTuple):
    """How far a saved game has got."""

    ruleset: Ruleset
    status: Status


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


_written: WeakKeyDictionary[History[Moment], list[tuple[Moment, Written]]] = WeakKeyDictionary()
"""A step never changes, so each save of a long game encodes and checks only those that are new."""


def write_save(path: Path, saved: Saved) -> None:
    game, cursor = saved.game, saved.game.history.cursor
    head: _Save[Any, Any, Any] = _Save(
        game.ruleset.name, saved.seating, game.state_at(0), (), cursor, saved.drafts, game.status
    )
    parts = _parts(
        msgspec.json.encode({"format": current(SAVE_STEPS), **msgspec.structs.asdict(head)})
    )
    try:
        _typed(parts)  # Encoding checks no bounds, and a good save is about to be replaced.
        steps = _written_steps(game)
    except msgspec.ValidationError as error:
        raise BadFile(path, f"it would not open again: {_plainly(error)}") from error
    body = {**parts, "steps": [step.text for step in steps], "checksum": checksum_of(parts, steps)}
    write_whole(path, msgspec.json.encode(body), SAVE_BYTES)


def _written_steps(game: Game) -> list[Written]:
    history = game.history
    known = _written.setdefault(history, [])
    while known and (len(known) >= len(history) or known[-1][0] is not history[len(known)]):
        known.pop()
    for step in range(len(known) + 1, len(history)):
        known.append((history[step], _write_step(game, step)))
    return [written for _, written in known]


def _write_step(game: Game, step: int) -> Written:
    history, ruleset, generic = game.history, game.ruleset, _Step
    events, round = history[step].events, game.round_at(step)
    text = msgspec.json.encode(_Step(history.name(step), events, _checkpoint(game, step), round))
    try:
        msgspec.json.decode(text, type=generic[ruleset.state_type, ruleset.event_type])
    except msgspec.ValidationError as error:
        placed = str(error).replace("`$", f"`$.steps[{step - 1}]")
        raise msgspec.ValidationError(placed) from error
    return Written(msgspec.Raw(text), canonical(text))


def _checkpoint(game: Game, step: int) -> Any:
    """None inside a nested battle, where each would repeat the whole of the larger game."""
    due, round = step % CHECKPOINT_EVERY == 0, game.round_at(step)
    if all_at_once(game.ruleset, game.state_at(0)):
        due = round % _ROUNDS_APART == 0 and round != game.round_at(step - 1)
    return game.state_at(step) if due and not battle_in(game.ruleset, game.state_at(step)) else None


def read_outline(path: Path) -> Outline:
    """A long save is taken at its word, since it would take seconds to open."""
    if len(data := read_utf8(path, SAVE_BYTES)) > _LONG_BYTES:
        with suppress(msgspec.DecodeError, RecursionError):
            heading = msgspec.json.decode(data, type=_Heading)
            if heading.format == current(SAVE_STEPS) and heading.ruleset in RULESETS:
                return Outline(RULESETS[heading.ruleset], heading.status)
    game = read_save(path).game
    return Outline(game.ruleset, game.status)


@uncollected()
def read_save(path: Path) -> Saved:
    try:
        save, written = _parse(read_utf8(path, SAVE_BYTES))
        ruleset, history = RULESETS[save.ruleset], History(Moment((), save.first))
        for step in save.steps:
            history.record(step.name, Moment(step.events, step.checkpoint, step.round))
        history.cursor = save.cursor
        check_history(ruleset, history)
        game = Game(ruleset, history)
        _check_players(save.seating, game)
    except Invalid as error:
        raise BadFile(path, error) from error
    except RecursionError:
        raise BadFile(path, f"this is not a Battledeck save: {TOO_DEEP}") from None
    _written[history] = [(history[step], each) for step, each in enumerate(written, 1)]
    return Saved(game, save.seating, sound_drafts(ruleset, game.state, save.drafts))


def _parts(data: bytes) -> Parts:
    try:
        with suppress(msgspec.ValidationError):
            if any(msgspec.structs.astuple(msgspec.json.decode(data, type=_Signs))):
                return msgspec.json.decode(data, type=Parts)
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise Invalid("", "the save is cut short") from error
        raise Invalid("", f"this is not a Battledeck save: {error}") from error
    raise Invalid("", "this is JSON, but not a Battledeck save")


def _parse(data: bytes) -> tuple[_Save[Any, Any, Any], list[Written]]:
    """With its steps as they were written, unless that was in an older format."""
    parts = _parts(data)
    checksum = _word(parts.pop("checksum", None))
    try:
        save, steps = _typed(parts), steps_of(parts)
        intact = checksum == checksum_of(parts, steps)
    except msgspec.DecodeError as error:
        raise Invalid("", f"the save is damaged: {_plainly(error)}") from error
    if intact:
        return save, [] if _outdated(parts) else steps
    if (composed := normalize("NFC", data.decode()).encode()) != data:
        return _parse(composed)  # Some editors store accents apart from their letters.
    raise Invalid("", "the save was edited or damaged: its checksum does not match")


def _outdated(parts: Parts) -> bool:
    written = {"format": _word(parts["format"])} if "format" in parts else {}
    return format_of(written, SAVE_STEPS) < current(SAVE_STEPS)


def _typed(parts: Parts) -> _Save[Any, Any, Any]:
    body: dict[str, Any] = {key: value for key, value in parts.items() if key != "format"}
    if _outdated(parts):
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
    return uncapital(cause) + (f", at {place}" if place else "")
