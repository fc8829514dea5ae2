"""Works out, from the game and the window as they are, what to say and where to point."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QMessageBox,
)

from battledeck_qt.shell.session import Session
from battledeck_qt.tutorial.advice import Advice
from battledeck_qt.tutorial.cues import Cue, whole
from battledeck_qt.tutorial.route import Position, Route
from battledeck_qt.tutorial.tutor import Tutor

_OWN_ORDERS = "Those orders are your own. Keep them if you like: any win counts."
_OWN_GAME = "The game has gone its own way. Play on if you like: any win counts."


class Coach:
    """It remembers only the last stop that the player was at, so nothing can put it out of step."""

    def __init__(
        self, route: Route, tutor: Tutor, session: Callable[[], Session], undo: QAction
    ) -> None:
        self._route, self._tutor, self._session, self._undo = route, tutor, session, undo
        self._at = 0
        self._seen: Position | None = None
        self._guided = True
        """Whether the deed of that stop leads on from where the player is."""

    def advise(self, screen: Any) -> Advice | None:
        self._follow()
        if self._session().waiting or self._tutor.busy(screen):
            return self._commentary(screen)
        if self._session().view.status.outcome:
            return None
        advice = self._next_step(screen) if self._guided else self._way_back(screen)
        if cue := _interruption(advice.cue):
            return advice._replace(cue=cue, sight=None, offers_return=False)
        return advice

    def rewind(self) -> None:
        """Undoes whatever was done since the player left the route."""
        session = self._session()
        while session.undo_name and self._route.locate(self._position, self._at) is None:
            session.undo()

    @property
    def _position(self) -> Position:
        return Position(self._session().draft, self._session().view)

    def _follow(self) -> None:
        position = self._position
        if position == self._seen:
            return
        found = self._route.locate(position, self._at)
        found = self._route.remedy(position) if found is None else found
        found = self._route.heading_for(position.view) if found is None else found
        self._seen, self._guided = position, found is not None
        self._at = self._at if found is None else found

    def _advice(self, screen: Any, index: int, words: str, cue: Cue) -> Advice:
        stops = self._route.stops
        clear = [*self._tutor.keep_clear(screen), *cue.keep_clear]
        return Advice(stops[min(index, len(stops) - 1)].number, stops[-1].number, words, cue, clear)

    def _commentary(self, screen: Any) -> Advice | None:
        if self._guided and self._at and (words := self._route.stops[self._at - 1].step.watch):
            return self._advice(screen, self._at - 1, words, Cue(""))
        return None

    def _next_step(self, screen: Any) -> Advice:
        route = self._route
        while route.stays_put(self._at) and route.stops[self._at].step.done(screen):
            self._at += 1
        _, step, _, left = route.stops[self._at]
        detour = None if route.stays_put(self._at) else self._tutor.detour(screen)
        cue = detour or step.cue(screen)
        advice = self._advice(screen, self._at, step.say, cue)
        if detour:
            return advice
        sight = self._tutor.sights[step.show](screen) if step.show else None
        return advice._replace(sight=sight, tally=(step.times - left + 1, step.times))

    def _way_back(self, screen: Any) -> Advice:
        detour = self._tutor.detour(screen)
        if self._route.passes(self._session().view):
            buttons = self._undo.associatedObjects()
            undo = next(b for b in buttons if isinstance(b, QAbstractButton) and b.isVisible())
            cue = Cue("Or Undo, to follow the lesson.", whole(undo))
            return self._advice(screen, self._at, _OWN_ORDERS, detour or cue)
        advice = self._advice(screen, self._at, _OWN_GAME, detour or Cue(""))
        return advice._replace(offers_return=not detour)


def _interruption(cue: Cue) -> Cue | None:
    """What to do about a menu or a dialog that stands between the player and a target."""
    front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
    if front is None or (cue.target and cue.target.widget.window() is front):
        return None
    if not isinstance(front, QDialog):
        return Cue("Close the menu to go on.")
    if refusal := _refusal(front):
        return Cue(f"Click {refusal.text()}.", whole(refusal))
    return Cue("Close the other window to go on.")


def _refusal(dialog: QDialog) -> QAbstractButton | None:
    """The button that closes it and does nothing."""
    if isinstance(dialog, QMessageBox):
        role = QMessageBox.ButtonRole.RejectRole
        return next((b for b in dialog.buttons() if dialog.buttonRole(b) == role), None)
    buttons = {b.accessibleName(): b for b in dialog.findChildren(QAbstractButton) if b.isVisible()}
    # Beside a Close, a Cancel only stops some work that the dialog is doing.
    return buttons.get("Close") or buttons.get("Cancel")
