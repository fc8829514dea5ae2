"""A seat's rehearsals: its guess at the enemy, one run to watch, and many more for the spread."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from battledeck.core.dice import fresh_seed
from battledeck.fleet.cards import Deck
from battledeck.fleet.contest import enemies_of
from battledeck.fleet.rehearsal import Guess, Roll, Trial, other_side, rehearse, repeated, rolls
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.shell.jobs import Batch
from battledeck_qt.shell.session import Session

ROLLS = 200
_ROLLS_A_JOB = 10


class Rehearser(QObject):
    ran = Signal(object, list)
    """The view before, and the frames."""
    stopped = Signal()
    tallied = Signal()

    def __init__(self, plotter: Plotter) -> None:
        super().__init__()
        self._plotter, self.book = plotter, plotter.book
        self.session = plotter.session
        """The real one, which nothing here changes."""
        self.guess: Guess = "computer"
        self.showing = False
        self.rolls: list[Roll] = []
        self._desks: dict[int, Session] = {}
        """By seat, where the player writes decks for it."""
        self.batch = Batch(self)
        self.batch.arrived.connect(self._tally)
        self.batch.failed.connect(self.tallied)
        plotter.changed.connect(self._follow_selection)

    @property
    def writing(self) -> bool:
        return self._plotter.session is not self.session

    def choose(self, guess: Guess) -> None:
        self.guess = guess
        if guess == "written" and not self._desks:
            self.write()
        else:
            self.run()

    def run(self) -> None:
        """With seeds of its own, which tell nothing of the real dice or of the opponent's plan."""
        self._sit_at(self.session)
        view, seed = self.session.view, fresh_seed()
        trial = Trial(
            self.book, view, self._guessed() | self._plotter.decks, self.guess == "computer"
        )
        self.showing, self.rolls = True, []
        self.ran.emit(*rehearse(trial, seed))
        starts = range(seed, seed + ROLLS, _ROLLS_A_JOB)
        self.batch.start(partial(rolls, trial), (range(n, n + _ROLLS_A_JOB) for n in starts))
        self.tallied.emit()

    def _guessed(self) -> dict[int, Deck]:
        if self.guess == "repeat":
            return repeated(self.book, self.session.view, self.session.story())
        drafts = (desk.draft for desk in self._desks.values() if self.guess == "written")
        return {order.ship: order.deck for draft in drafts if draft for order in draft.orders}

    def write(self) -> None:
        """Lets the player plot for the enemy, with all the usual tools."""
        self.stop()
        self.guess = "written"
        self._write_for(enemies_of(self.session.view, self.session.seat)[0].seat)

    def _write_for(self, seat: int) -> None:
        if seat not in self._desks:
            self._desks[seat] = self.session.pretend(other_side(self.session.view, seat), seat)
        self._sit_at(self._desks[seat])

    def _follow_selection(self) -> None:
        """With several other seats, selecting one's ship turns to writing for that seat."""
        ship = self.session.view.ships[self._plotter.selected]
        if (
            self.writing
            and ship.alive
            and ship.seat not in (self.session.seat, self._plotter.session.seat)
        ):
            self._write_for(ship.seat)

    def stop(self) -> None:
        self.batch.cancel()
        self.showing = False
        self.stopped.emit()
        self._sit_at(self.session)

    def forget(self) -> None:
        """Guesses belong to the round that they were written for."""
        self._desks = {}

    def _sit_at(self, session: Session) -> None:
        if self._plotter.session is not session:
            self._plotter.sit_at(session)

    def _tally(self, more: list[Roll]) -> None:
        self.rolls += more
        self.tallied.emit()
