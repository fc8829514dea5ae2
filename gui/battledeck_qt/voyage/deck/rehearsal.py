"""A rehearsal of the turn's orders against any captain. It changes nothing in the game."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QWidget

from battledeck.voyage.cards import Attack
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.deck import rehearsal
from battledeck.voyage.counsel.deck.rehearsal import Trial
from battledeck.voyage.counsel.fights.accord import may_duel
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.state import UNSEEN, CareerView
from battledeck_qt.look import paint, widgets
from battledeck_qt.look.actions import action
from battledeck_qt.look.widgets import button, chooser, column, label, row
from battledeck_qt.sheets.sheet import Page, Sheet
from battledeck_qt.variants.picker import KindPicker
from battledeck_qt.voyage.deck import spread
from battledeck_qt.voyage.deck.faces import TOPIC
from battledeck_qt.voyage.deck.rehearser import Rehearser

_COLUMN = 400
_LONGEST_NAME = 260


class RehearsalDialog(QDialog):
    def __init__(self, parent: QWidget, view: CareerView, orders: Commit) -> None:
        super().__init__(parent)
        self.setWindowTitle("Rehearsal")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("topic", TOPIC)
        self.resize(900, 540)
        self._view, self._orders = view, orders
        self._place = rehearsal.meeting_place(Trial(view, orders))
        self._rivals = [None, *rehearsal.rivals(view, self._place)]
        self.rehearser = Rehearser(self)
        self.rehearser.changed.connect(self._show)
        named = [card.target for card in orders.deck if isinstance(card, Attack)]
        first = self._rivals.index(named[0]) if named else 0
        self._rival = chooser("Rival", list(map(self._name, self._rivals)), first, self._run)
        self._conduct = chooser("Conduct", ("holds still", "attacks"), 0, self._run)
        self._picker = KindPicker(slim=True)
        self._picker.changed.connect(self._run)
        self._lay_out()
        self.addAction(action(self, "Roll again", self._run, "roll-again"))
        self._run()

    def _name(self, seat: int | None) -> str:
        if seat is None:
            return "Nobody new"
        profile = self._view.setup.profiles[seat]
        there = self._view.world.captains[seat].star == self._place
        notes = ", ".join(filter(None, (profile.calling, "there now" * there)))
        return widgets.elided(profile.name, _LONGEST_NAME) + f" ({notes})" * bool(notes)

    def _lay_out(self) -> None:
        self._note, self._state = label(look="small", wrap=True), label(look="muted")
        self._progress = widgets.Drawing(self._paint_progress)
        self._progress.setFixedHeight(3)
        self.sheets = Sheet(_COLUMN), Sheet(_COLUMN)
        boxes = (widgets.frame(column(widgets.scrolling(s), margin=4), "box") for s in self.sheets)
        self._cancel = button("Cancel", self.rehearser.cancel, "cancel")
        self._again = button("Roll again", self._run, "dice")
        self._spar = button("Spar by hand", self._open_bout, "duel")
        self._spar.setToolTip("Play this duel yourself. Nothing in the career changes.")
        close = button("Close", self.accept, look="primary")
        close.setDefault(True)
        place = widgets.elided(star_name(self._view, self._place), _LONGEST_NAME)
        question = label(f"At {place} you meet"), self._rival, label("who"), self._conduct
        self._who = question[2]
        layout = column(
            row(label("Rehearsal", "heading"), 12, *question, None),
            self._note,
            self._progress,
            row(*boxes),
            row(self._state, None, self._picker, self._spar, self._cancel, self._again, close),
            margin=16,
        )
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def _run(self, *_: object) -> None:
        rival, hostile = self._rivals[self._rival.currentIndex()], self._conduct.currentIndex() == 1
        for part in (self._who, self._conduct):
            part.setVisible(rival is not None)
        unseen = rival is not None and self._view.world.captains[rival].star == UNSEEN
        guess = " That ship is out of sight, so it has full cards and a new crew here." * unseen
        self._note.setText(
            "Your orders are run on what you can see, with other dice. Every other ship holds "
            f"still, and nothing in the game changes.{guess}"
        )
        self.rehearser.start(Trial(self._view, self._orders, rival, hostile), self._picker.kind)

    def _show(self) -> None:
        rehearser, (left, right) = self.rehearser, self.sheets
        left.show_page("Cards and fights", self._paint_deeds)
        right.show_page("Where the ship ends", partial(spread.paint_ends, rehearser))
        done = f"{len(rehearser.runs)} runs of the turn"
        if rehearser.failed:
            done += ". The rest could not be run."
        elif rehearser.progress < 1:
            done += "…" if rehearser.busy else ", before it was cancelled"
        self._state.setText(done)
        self._cancel.setVisible(rehearser.busy)
        self._again.setVisible(not rehearser.busy)
        for part in (self._picker, self._spar):
            part.setVisible(rehearser.showdown is not None and may_duel(rehearser.showdown[1]))
        self._progress.update()

    def _paint_deeds(self, page: Page) -> None:
        spread.paint_fights(self.rehearser, page)
        page.take(6)
        spread.paint_cards(self.rehearser, page)

    def _paint_progress(self, painter: QPainter, rect: QRectF) -> None:
        if self.rehearser.busy:
            paint.progress_bar(painter, rect, self.rehearser.progress, "hover")

    def _open_bout(self) -> None:
        from battledeck_qt.voyage.deck.sparring import SparringDialog  # Duels are slow to import.

        assert self.rehearser.showdown is not None
        SparringDialog(
            self, rehearsal.practice_duel(*self.rehearser.showdown, self._picker.kind)
        ).open()
