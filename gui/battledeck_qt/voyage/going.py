"""Going on until something happens. Its marks are the session's, so they outlast a screen."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.telling import alerts
from battledeck.voyage.counsel.telling.lines import Line
from battledeck.voyage.counsel.telling.narration import latest_turn
from battledeck.voyage.pilot import errands
from battledeck_qt.shell.session import Session
from battledeck_qt.voyage.helm import Helm

_PAUSE_MS = 400
"""Between turns, so that they can be followed on the map."""


def _mark(session: Session, name: str) -> str:
    """Whether a seat is "going", the last turn that it "went" on for, and the last it "ordered"."""
    return f"{name} {session.seat}"


def absent(session: Session) -> list[str]:
    """In hotseat, the marks of the other captains who are going on."""
    going = (mark for mark, on in session.marks.items() if on and mark.startswith("going "))
    return [mark for mark in going if mark != _mark(session, "going")]


def call_back(session: Session) -> None:
    """They give their own orders again from the next turn."""
    for mark in absent(session):
        del session.marks[mark]


def last_ordered(session: Session) -> int:
    """The turn for which the captain last gave orders in person, or else the latest."""
    latest = latest_turn(session.view)
    return min(latest, session.marks.get(_mark(session, "ordered"), latest))


def run_of(session: Session) -> int:
    """For how many turns the ship has been going on. It is none unless it went on to this one."""
    went = session.marks.get(_mark(session, "went")) == (latest := latest_turn(session.view))
    return latest + 1 - last_ordered(session) if went else 0


def news(session: Session) -> list[Line]:
    """What is worth stopping for just now."""
    latest, run = latest_turn(session.view), run_of(session)
    turns = range(latest + 1 - max(1, min(run, alerts.PATIENCE)), latest + 1)
    return alerts.alerts(session.view, [session.chronicle.rounds(n, n) for n in turns], run)


def standing_orders(session: Session) -> Commit | None:
    """The next turn's, if the ship is going on and nothing stops it. They must then be given."""
    marks, view = session.marks, session.view
    if not marks.pop(_mark(session, "going"), 0) or not run_of(session) or news(session):
        return None
    marks[_mark(session, "going")], marks[_mark(session, "went")] = 1, view.world.turn
    return errands.standing(view)


class Going(QObject):
    """Gives one seat's orders. While its ship goes on, any click in the window only stops it."""

    changed = Signal()

    def __init__(self, helm: Helm, switch: QWidget) -> None:
        """The `switch` that starts and stops it takes its own clicks."""
        super().__init__(helm)
        self._helm, self._session, self._switch = helm, helm.session, switch
        self.active = False
        self.began = 0
        """The turn on which it was last started."""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._next)

    def commit(self, *, onward: bool = False) -> None:
        session, turn = self._session, self._helm.view.world.turn
        self.stop()
        self.began = turn
        session.marks[_mark(session, "ordered")] = turn
        session.marks[_mark(session, "went")] = turn * onward
        session.marks[_mark(session, "going")] = onward
        self._set_active(onward)
        if not self._helm.give(self._helm.orders):
            self.stop()

    def follow(self, alerted: bool) -> None:
        """A turn has been shown."""
        if alerted:
            self.stop()
        elif self.active and self._helm.live:
            self._pause.start()

    @property
    def stalled(self) -> bool:
        """Whether its commit has been taken back before the computer had decided."""
        return self.active and self._helm.live and not self._pause.isActive()

    def stop(self) -> None:
        self._session.marks.pop(_mark(self._session, "going"), None)
        self.retire()

    def retire(self) -> None:
        """In hotseat the ship goes on without this screen, since the table asks for its orders."""
        self._pause.stop()
        self._set_active(False)

    def _next(self) -> None:
        orders = standing_orders(self._session)
        if orders is None or not self._helm.give(orders):
            self.stop()

    def _set_active(self, active: bool) -> None:
        if active != self.active and (application := QCoreApplication.instance()):
            self.active = active
            (application.installEventFilter if active else application.removeEventFilter)(self)
            self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.MouseButtonPress and isinstance(watched, QWidget)
        if stops := pressed and watched is not self._switch:
            self.stop()
        return stops
