"""Battles inside a larger game, which share its history, undo and saves.

A `Host` keeps the battle in its state's `battle` field. While that is being fought, commands go to
the battle's own ruleset, and views and events are the battle's own. Once it is over, the game
waits at its report until `Leave`, and then the host settles what came of it.

A battle may be delegated. The computer then plays each of its seats at the normal level, by the
same commands, while the host's own view stays on show.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from battledeck.core.errors import Refused
from battledeck.core.players import Player
from battledeck.core.ruleset import (
    DEFAULT_LEVEL,
    PUBLIC,
    Bot,
    MakeBot,
    Outcome,
    Record,
    Ruleset,
    Status,
    View,
)
from battledeck.core.soundness import need
from battledeck.core.value import Value

T = TypeVar("T")
REPORT = "after the battle"
"""The stage between a battle's last blow and `Leave`."""


class Tagged(Value, frozen=True, tag_field="is"):
    """The base of a host's own commands and events, so that a save can tell them from a guest's."""


class Nested(Tagged, Generic[T], frozen=True):
    """A battle's state, event or command. Each guest has a subclass, tagged with its name."""

    inner: T


class Battle(Value, Generic[T], frozen=True):
    seats: tuple[int, ...]
    """For each of its seats, a different one of the host's."""
    state: T
    """Nested."""
    delegated: bool = False

    def seat_of(self, seat: int) -> int:
        """A seat of the host's that has no part in the battle looks on."""
        return self.seats.index(seat) if seat in self.seats else min(seat, PUBLIC)


class Overview(View, frozen=True, kw_only=True):
    """The view of a host that delegates battles."""

    battle: View | None = None
    """The same seat's view of a delegated battle."""


class Leave(Tagged, frozen=True, tag="leave"):
    """Goes on from a battle that is over. It falls to the battle's first seat."""


class Opened(Tagged, Generic[T], frozen=True, tag="opened"):
    battle: Battle[T]


class Closed(Tagged, frozen=True, tag="closed"):
    pass


class Guest(NamedTuple):
    ruleset: Ruleset
    nest: type[Nested[Any]]
    rejudged: bool = False
    """Whether the host's `verdict` on its battles owes nothing to their own outcomes."""


class Host(ABC):
    """A ruleset whose games hold battles. A subclass gives its own rules as the `own_` methods."""

    name: str
    overheard: tuple[type, ...] = (object,)
    """The events that `own_reveal` needs the state for. Any state will do for the rest."""

    def __init__(self, guests: Sequence[Guest], bots: Mapping[str, MakeBot]) -> None:
        """`bots` play the host's own part."""
        self.guests = {guest.ruleset.name: guest for guest in guests}
        self._rulesets = {guest.nest: guest.ruleset for guest in guests}
        self._own_bots = bots
        self.bots: Mapping[str, MakeBot] = {level: partial(self._staff, level) for level in bots}

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """A worker process makes its own."""
        return type(self), ()

    @abstractmethod
    def own_status(self, state: Any, /) -> Status: ...

    @abstractmethod
    def own_check(self, state: Any, seat: int, command: Any, /) -> None: ...

    @abstractmethod
    def own_execute(self, record: Record[Any, Any], seat: int, command: Any, /) -> None:
        """It begins a battle by emitting `opening`, as its last event."""

    @abstractmethod
    def own_apply(self, state: Any, event: Any, /) -> Any: ...

    @abstractmethod
    def own_verify(self, state: Any, /) -> None: ...

    @abstractmethod
    def own_view(self, state: Any, seat: int, status: Status, /) -> View: ...

    @abstractmethod
    def own_reveal(self, state: Any, event: Any, seat: int, /) -> Any | None: ...

    @abstractmethod
    def own_describe(self, state: Any, command: Any, /) -> str: ...

    @abstractmethod
    def settle(self, record: Record[Any, Any], battle: Battle[Any], /) -> None:
        """Emits whatever comes of a battle that is over."""

    def verdict(self, state: Any, /) -> Outcome | None:
        """Of a battle that is over, by its own seats. A host may judge it by rules of its own."""
        ruleset, inner = self.inside(state.battle)
        return ruleset.status(inner).outcome

    def opening(
        self, ruleset: str, setup: Any, seats: Sequence[int], seed: int, *, delegated: bool = False
    ) -> Opened[Any]:
        guest = self.guests[ruleset]
        return Opened(Battle(tuple(seats), guest.nest(guest.ruleset.start(setup, seed)), delegated))

    def inside(self, battle: Battle[Any]) -> tuple[Ruleset, Any]:
        """A battle's ruleset, and its state as that knows it."""
        return self._rulesets[type(battle.state)], battle.state.inner

    def _raging(self, state: Any) -> tuple[Ruleset, Any] | None:
        if state.battle is None:
            return None
        ruleset, inner = self.inside(state.battle)
        return None if ruleset.status(inner).outcome else (ruleset, inner)

    def status(self, state: Any) -> Status:
        own = self.own_status(state)
        if (battle := state.battle) is None:
            return own
        ruleset, inner = self.inside(battle)
        status = ruleset.status(inner)
        to_act = tuple(sorted(battle.seats[seat] for seat in status.to_act)) or battle.seats[:1]
        if battle.delegated:
            return replace(own, to_act=to_act, delegated=True)
        if status.outcome:
            return replace(own, to_act=to_act, stage=REPORT)
        return replace(
            own,
            to_act=to_act,
            stage=f"{status.title}, {status.stage or f'{status.round_name} {status.round}'}",
            in_turns=status.in_turns,
            secrets=status.secrets,
        )

    def check(self, state: Any, seat: int, command: Any) -> None:
        if raging := self._raging(state):
            if seat not in state.battle.seats:
                raise Refused(f"{self.own_status(state).seats[seat]} has no part in this battle.")
            if isinstance(command, Tagged):
                title = raging[0].status(raging[1]).title
                raise Refused(f"{title} is still being fought, and takes only its own commands.")
            raging[0].check(raging[1], state.battle.seat_of(seat), command)
        elif state.battle is None:
            if isinstance(command, Leave):
                raise Refused("There is no battle to leave.")
            self.own_check(state, seat, command)
        elif not isinstance(command, Leave) or seat != state.battle.seats[0]:
            side = self.own_status(state).seats[state.battle.seats[0]]
            raise Refused(f"The battle is over, and the game goes on when {side} leaves it.")

    def execute(self, record: Record[Any, Any], seat: int, command: Any) -> None:
        battle = record.state.battle
        if battle is None:
            self.own_execute(record, seat, command)
        elif isinstance(command, Leave):
            record.emit(Closed())
            self.settle(record, battle)
        else:
            ruleset, inner = self.inside(battle)
            fought, nest = Record(inner, ruleset.apply), type(battle.state)
            ruleset.execute(fought, battle.seat_of(seat), command)
            # The events have been folded once already, and there may be thousands.
            record.events += map(nest, fought.events)
            record.state = replace(record.state, battle=replace(battle, state=nest(fought.state)))

    def apply(self, state: Any, event: Any) -> Any:
        if isinstance(event, Nested):
            ruleset, inner = self.inside(state.battle)
            after = type(event)(ruleset.apply(inner, event.inner))
            return replace(state, battle=replace(state.battle, state=after))
        if isinstance(event, Opened | Closed):
            return replace(state, battle=event.battle if isinstance(event, Opened) else None)
        return self.own_apply(state, event)

    def verify(self, state: Any, part: Any) -> None:
        if (battle := state.battle) is not None:
            ruleset, inner = self.inside(battle)
            seats = {*battle.seats} & {*range(len(self.own_status(state).seats))}
            matched = len(seats) == len(battle.seats) == len(ruleset.status(inner).seats)
            need(matched, "its battle has the wrong seats")
            parts = part if isinstance(part, tuple) else (part,)
            # A step may have held the end of an earlier battle too.
            start = max((n for n, each in enumerate(parts) if isinstance(each, Opened)), default=0)
            nested = tuple(each.inner for each in parts[start:] if isinstance(each, Nested))
            ruleset.verify(inner, inner if part is state else nested)
        if part is state:
            self.own_verify(state)

    def view(self, state: Any, seat: int) -> View:
        if (battle := state.battle) and battle.delegated:
            ruleset, inner = self.inside(battle)
            own = self.own_view(state, seat, self.status(state))
            return replace(own, battle=ruleset.view(inner, battle.seat_of(seat)))
        if raging := self._raging(state):
            return raging[0].view(raging[1], state.battle.seat_of(seat))
        return self.own_view(state, seat, self.status(state))

    def reveal(self, state: Any, event: Any, seat: int) -> Any | None:
        if isinstance(event, Nested):
            ruleset, inner = self.inside(state.battle)
            return ruleset.reveal(inner, event.inner, state.battle.seat_of(seat))
        if isinstance(event, Opened):  # It holds the whole battle, dice and all.
            return Opened(replace(event.battle, state=None))
        return event if isinstance(event, Closed) else self.own_reveal(state, event, seat)

    def describe(self, state: Any, command: Any) -> str:
        if state.battle is None:
            return self.own_describe(state, command)
        ruleset, inner = self.inside(state.battle)
        if isinstance(command, Leave):
            return f"leaving {ruleset.status(inner).title}"
        return ruleset.describe(inner, command)

    def _staff(self, level: str, seed: int, temperament: str) -> Bot:
        bots, delegates = {self.name: self._own_bots[level](seed, temperament)}, {}
        for name, (ruleset, *_) in self.guests.items():
            own = Player(level, temperament).within(ruleset.temperaments)
            bots[name] = ruleset.bots[level](seed, own.temperament)
            delegates[name] = ruleset.bots[DEFAULT_LEVEL](seed, "")
        return _Staff(bots, delegates)


class _Staff(NamedTuple):
    """A computer player for each ruleset that a view may name."""

    bots: Mapping[str, Bot]
    delegates: Mapping[str, Bot]

    def choose(self, view: View) -> Sequence[Any]:
        battle = view.battle if isinstance(view, Overview) else None
        if view.status.stage == REPORT or (battle and battle.status.outcome):
            return [Leave()] if view.seat in view.status.to_act else []
        if battle:
            return self.delegates[battle.ruleset].choose(battle)
        return self.bots[view.ruleset].choose(view)


def all_at_once(ruleset: Ruleset, state: Any) -> bool:
    """Whether a game holds battles, and between them its seats give their orders together."""
    return isinstance(ruleset, Host) and not ruleset.own_status(state).in_turns


def battle_in(ruleset: Ruleset, state: Any) -> Battle[Any] | None:
    """The battle that a state of any ruleset holds, if it holds one."""
    return state.battle if isinstance(ruleset, Host) else None
