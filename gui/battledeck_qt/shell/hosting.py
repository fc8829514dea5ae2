"""What the window needs of a ruleset whose games hold battles."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar, cast, runtime_checkable

from PySide6.QtWidgets import QWidget

from battledeck.core.nesting import Host
from battledeck.core.ruleset import PUBLIC
from battledeck.files.bouts import Bout, whole_of
from battledeck.files.games import Match
from battledeck_qt.look import widgets
from battledeck_qt.look.paint import SHAPES
from battledeck_qt.look.widgets import label, row
from battledeck_qt.shell.mode import Mode
from battledeck_qt.shell.opponents import people_to_act
from battledeck_qt.shell.session import Session, humans

T = TypeVar("T")


class HostMode(Mode, Protocol):
    """Its own screens serve between battles. Its replay can ask its reel for any past battle."""

    @property
    def guests(self) -> Mapping[str, Mode]:
        """By ruleset."""


@runtime_checkable
class Liveried(Protocol):
    """A host's mode whose sides have colours of their own, which they keep in its battles."""

    def tones(self, view: Any) -> Sequence[str]:
        """By seat, names from the theme."""


@runtime_checkable
class Mortal(Protocol):
    """A host's mode whose sides can be put out long before the game is over."""

    def fallen(self, view: Any) -> Collection[int]: ...


@runtime_checkable
class Staked(Protocol):
    """A host's mode that can say what its battles mean for the whole game."""

    def stakes(self, view: Any, battle: Any) -> tuple[str, str]:
        """Of the battle in play: where it is, and what hangs on it."""

    def price_of_conceding(self, view: Any, seat: int) -> str: ...


@runtime_checkable
class Ranked(Protocol):
    """A host's mode whose seats are a field of equals.

    So there is no other side to take, a seat retires and does not concede, and each has a place.
    """

    def placing(self, view: Any) -> str:
        """Of a seat that has not won a finished game."""

    def price_of_retiring(self, view: Any) -> str: ...


@runtime_checkable
class Piloted(Protocol):
    """A host's mode in which a person can leave the table, and have their side go on."""

    def standing_orders(self, session: Session) -> Any | None:
        """The seat's command, unless its player is wanted."""


def stand_in(
    mode: Mode, game: Match, sitter: Session, session_for: Callable[[int], Session]
) -> None:
    """Those who are going on commit as a round begins, so the sitter need not get up for them."""
    if not (isinstance(mode, Piloted) and sitter.to_act):
        return
    for seat in sorted({*people_to_act(game, game.status)} - {sitter.seat}):
        if (orders := mode.standing_orders(session_for(seat))) is not None:
            game.submit(seat, orders)
    sitter.look()


def overview(game: Match, state: Any) -> Any:
    """An onlooker's view of the whole game, even while a battle is in play."""
    assert isinstance(game.ruleset, Host)
    return game.ruleset.own_view(state, PUBLIC, game.ruleset.status(state))


def banner(part: Match, mode: Mode) -> QWidget | None:
    """For the top of a battle's screen, which knows nothing of the game around it."""
    if not (isinstance(part, Bout) and isinstance(mode, Staked)):
        return None
    title, stakes = mode.stakes(overview(part.whole, part.whole.state), part.view(PUBLIC))
    name, words = (
        label(widgets.elided(title.upper(), 420), "caption"),
        label(stakes, "small", wrap=True),
    )
    words.setMinimumWidth(1)
    line = row(name, words, gap=14)
    line.setStretch(1, 1)
    line.setContentsMargins(10, 3, 10, 3)
    strip = widgets.frame(line, "bar")
    strip.setAccessibleName("Stakes")
    strip.setToolTip(widgets.tip(stakes, title))
    return strip


def price_of_conceding(part: Match, mode: Mode, seat: int) -> str:
    if not isinstance(part, Bout):
        return "Your side leaves the game."
    if not isinstance(mode, Staked):
        return "Your side leaves the battle."
    return mode.price_of_conceding(overview(part.whole, part.whole.state), part.seats[seat])


def with_a_say(game: Match, mode: Mode) -> list[int]:
    """The people whose consent is asked: all but those who were out before its last step."""
    people = humans(game)
    if not (isinstance(mode, Mortal) and isinstance(game.ruleset, Host)):
        return people
    fallen = mode.fallen(overview(game, game.state_at(max(0, game.history.cursor - 1))))
    return [seat for seat in people if seat not in fallen]


class Sides(NamedTuple):
    """The whole game's view, and which of its seats are those of the part in play."""

    view: Any
    seats: Sequence[int]
    people: Collection[int]
    nested: bool

    def liveries(self, mode: Mode) -> list[tuple[int, str]]:
        """For `theme.dress`: each seat's shape and colour, which are those of the whole game."""
        tones = mode.tones(self.view) if isinstance(mode, Liveried) else ()
        if not tones:
            return []
        shapes = {seat: seat % SHAPES for seat in self.seats}
        colours = {seat: tones[seat] for seat in self.seats}
        if self.nested:
            first = sorted(self.seats, key=lambda seat: seat not in self.people)
            shapes = _unshared(shapes, first, range(SHAPES))
            colours = _unshared(colours, first, (*tones, *(f"side{n}" for n in range(SHAPES))))
        return [(shapes[seat], colours[seat]) for seat in self.seats]


def _unshared(wishes: Mapping[int, T], seats: Sequence[int], spares: Sequence[T]) -> dict[int, T]:
    """The sides of a battle must differ. Of two that are alike, the first keeps its own."""
    given: dict[int, T] = {}
    for seat in seats:
        free = (each for each in spares if each not in (*wishes.values(), *given.values()))
        given[seat] = next(free) if wishes[seat] in given.values() else wishes[seat]
    return given


def sides_of(part: Match) -> Sides | None:
    """None for a game that holds no battles."""
    if not isinstance((game := whole_of(part)).ruleset, Host):
        return None
    seats = part.seats if isinstance(part, Bout) else range(len(game.status.seats))
    return Sides(overview(game, game.state), seats, humans(game), part is not game)


def liveries(part: Match, mode: Mode) -> list[tuple[int, str]]:
    sides = sides_of(part) if isinstance(mode, Liveried) else None
    return sides.liveries(mode) if sides else []


def mode_of(part: Match, whole: Mode) -> Mode:
    """For a game whose mode is `whole`, or for a battle inside it."""
    return cast(HostMode, whole).guests[part.ruleset.name] if isinstance(part, Bout) else whole
