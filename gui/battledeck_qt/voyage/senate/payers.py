"""The peoples of a tax clause, each of whom a click puts in or takes out."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF

from battledeck.core.words import capital
from battledeck.voyage.counsel.senate import menus
from battledeck.voyage.counsel.wording import people_name
from battledeck.voyage.senate.estates import pods_of
from battledeck.voyage.senate.records import Senate, Tax
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import grid, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.captains.marks import paint_mark
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.emblems import paint_emblem
from battledeck_qt.voyage.pieces.ledger import Ledger
from battledeck_qt.voyage.senate import marks

_COLUMNS, _HEIGHT = 12, 28


class Payers(Ledger):
    def __init__(self, helm: Helm, alter: Callable[[Tax], object]) -> None:
        super().__init__(helm, "Peoples who pay", marks.OFFICES, 480)
        self._alter = alter
        self._shown: tuple[Senate, Tax] | None = None
        self.setMinimumHeight(2 * _HEIGHT)

    def show_clause(self, senate: Senate, clause: object) -> None:
        """The Senate is as the clauses before it would leave it. Only a tax is shown."""
        self._shown = (senate, clause) if isinstance(clause, Tax) else None
        self.setVisible(self._shown is not None)
        self.follow(self.helm.view, self._shown)

    def draw(self, page: Page) -> None:
        """Beside each emblem are its pods, and the mark of whoever has their tax now."""
        if self._shown is None:
            return
        view, painter, (senate, clause) = self.helm.view, page.painter, self._shown
        cultures, pods = view.setup.gazetteer.peoples, pods_of(view)
        for culture, cell in zip(
            cultures, grid(page, len(cultures), _COLUMNS, _HEIGHT, 2), strict=True
        ):
            chosen, mood = culture.id in clause.peoples, senate.moods[culture.id]
            fill, edge = theme.colour("accent", 0.25), theme.colour("accent")
            paint.box(painter, cell, fill if chosen else None, edge if chosen else None, 4, 1.5)
            with paint.saved(painter, 1 if chosen else 0.7):
                paint_emblem(painter, paint.square(start_of(cell, 13), 11.5), culture)
            side = QPointF(cell.left() + 31, cell.top() + 8)
            small(painter, paint.square(side, 7), str(pods[culture.id]), "text", paint.CENTRE)
            if mood.rebel:
                art.draw_icon(painter, "flame", side + QPointF(0, 13), 11, theme.colour("warning"))
            elif (office := senate.office(mood.tax)) and office.holder:
                paint_mark(painter, side + QPointF(0, 13), 10, view.setup, office.holder.seat)
            name = capital(people_name(view, culture.id))
            words = menus.payer_words(view, senate, culture.id)
            page.explain(cell, name, words, marks.OFFICES)
            toggle = partial(self._toggle, clause, culture.id)
            self.spots.append(Spot(cell, name, toggle, f"{name}. {words}"))

    def _toggle(self, clause: Tax, people: str) -> None:
        others = tuple(each for each in clause.peoples if each != people)
        if peoples := others if people in clause.peoples else (*others, people):
            self._alter(replace(clause, peoples=peoples))
        else:
            self.helm.refused.emit("A tax needs at least one people. Pick another first.")
