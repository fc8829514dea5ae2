"""Puts advice on the screen, in whichever windows it needs: the main one, a dialog or a menu."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QRect
from PySide6.QtWidgets import QApplication, QDockWidget, QScrollArea, QWidget
from shiboken6 import isValid

from battledeck_qt.look import preferences, theme
from battledeck_qt.tutorial.advice import Advice, AdviceCard
from battledeck_qt.tutorial.cues import Target, whole
from battledeck_qt.tutorial.marks import Marking, Marks
from battledeck_qt.tutorial.placing import ARROW, ESSENTIAL, GAP, Weighted, place_arrow, place_card

_ARROW_ROOM = QMargins(1, 1, 1, 1) * (ARROW + GAP)
_ROOMY_DIALOG = 360
"""A dialog so high has room for the card."""


class Signpost:
    def __init__(self, page: QWidget, make_card: Callable[[QWidget], AdviceCard]) -> None:
        self._page, self._make_card = page, make_card
        self.card: AdviceCard | None = None
        self.target: Target | None = None
        """What the arrow is on."""
        self._marks: list[Marks] = []
        self._shown: object = None

    def clear(self) -> None:
        for widget in (self.card, *self._marks):
            _discard(widget)
        self.card, self.target, self._marks, self._shown = None, None, [], None

    def show(self, advice: Advice) -> None:
        """It costs little unless something has changed or moved."""
        target = advice.cue.target
        if target:
            _uncover(target)
        host, fronts = self._windows(target)
        parts = (target, advice.sight, *advice.keep_clear)
        shown = (
            advice,
            [part and (part.on_screen, part.widget.isVisible()) for part in parts],
            [whole(window).on_screen for window in (host, *fronts)],
            (host, theme.current(), theme.font().pixelSize(), preferences.reduced_motion()),
        )
        if shown != self._shown:
            self._shown = shown
            self._lay_out(advice, host, fronts)

    def _windows(self, target: Target | None) -> tuple[QWidget, list[QWidget]]:
        """The one for the card, and those in front of it."""
        main, dialog = self._page.window(), QApplication.activeModalWidget()
        inside = dialog and target and dialog.height() >= _ROOMY_DIALOG
        host = dialog if dialog and inside else main
        floating = [d for d in host.findChildren(QDockWidget) if d.isFloating() and d.isVisible()]
        others = (*floating, dialog, QApplication.activePopupWidget())
        return host, [window for window in others if window and window is not host]

    def _room(self, host: QWidget) -> QRect:
        """The main window's menus and buttons are left out."""
        return whole(self._page if host is self._page.window() else host).on_screen

    def _lay_out(self, advice: Advice, host: QWidget, fronts: list[QWidget]) -> None:
        if not (self.card and isValid(self.card) and self.card.parentWidget() is host):
            _discard(self.card)
            self.card = self._make_card(host)
        card, target, room = self.card, advice.cue.target, self._room(host)
        card.say(advice)
        sight = advice.sight.on_screen if advice.sight and _in(host, advice.sight) else None
        clear = [(each.on_screen, each.weight) for each in advice.keep_clear if _in(host, each)]
        top = QRect(room.center().x(), room.top(), 0, 0)
        near = target.on_screen.marginsAdded(_ARROW_ROOM) if target else top
        vital = filter(None, (near, sight, *(window.frameGeometry() for window in fronts)))
        place = place_card(card.size(), room, near, [*clear, *((r, ESSENTIAL) for r in vital)])
        card.move(host.mapFromGlobal(place.topLeft()))
        card.show()
        card.raise_()
        self.target = whole(card.way_back) if advice.offers_return else target
        self._mark(host, place, sight, clear)

    def _mark(self, host: QWidget, card: QRect, sight: QRect | None, clear: Weighted) -> None:
        marking, windows = Marking(sight=sight), [host]
        if target := self.target:
            ring, room = target.on_screen, self._room(host)
            arrow = place_arrow(ring, target.round, room, card, clear)
            marking = Marking(ring, target.round, arrow, sight)
            windows += {target.widget.window()} - {host}
        for marks in self._marks:
            _discard(marks)
        self._marks = [Marks(window) for window in windows]
        for marks in self._marks:
            marks.mark(marking)


def _in(window: QWidget, target: Target) -> bool:
    return target.widget.isVisible() and target.widget.window() is window


def _discard(widget: QWidget | None) -> None:
    """One that was in a menu or a dialog may have gone with it."""
    if widget and isValid(widget):
        widget.hide()
        widget.deleteLater()


def _uncover(target: Target) -> None:
    """Opens the panel that a target is in, and scrolls to it."""
    middle, holder = target.rect.center(), target.widget.parentWidget()
    if target.widget.visibleRegion().contains(middle):
        return
    while holder:
        if isinstance(holder, QDockWidget):
            holder.show()
            holder.raise_()
        elif isinstance(holder, QScrollArea) and (content := holder.widget()):
            spot = target.widget.mapTo(content, middle)
            holder.ensureVisible(spot.x(), spot.y())
        holder = holder.parentWidget()
