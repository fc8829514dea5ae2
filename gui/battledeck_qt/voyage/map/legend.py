"""The key in the map's corner: a row of ores to highlight, and under it what the marks mean."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from battledeck.voyage.counsel.prospects import charts
from battledeck.voyage.counsel.prospects.charts import Mark, Visit
from battledeck_qt.look import art, paint, shortcuts, theme
from battledeck_qt.sheets.lettering import grid, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.colours import ore_tone
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map import galaxy, pieces
from battledeck_qt.voyage.map.layer import Entry, Sample

_WIDTH, _FOLD, _INSET = 344, 46, 6
_TOPIC = "The star map"
_LAPSE = 50
"""Of the rings that are shown as samples."""


def _ring(*, ours: bool, left: int) -> Sample:
    return lambda painter, spot: pieces.paint_visit(painter, spot, 7, Visit(ours, left), _LAPSE)


def _badge(kind: charts.Kind) -> Sample:
    return pieces.sample(pieces.badge_of(Mark(kind, "", "")))


def _icon(name: str, tone: str) -> Sample:
    return lambda painter, spot: art.draw_icon(painter, name, spot, 12, theme.colour(tone))


def _line(tone: str, *, dashed: bool) -> Sample:
    def draw(painter: QPainter, spot: QPointF) -> None:
        painter.setPen(paint.pen(theme.colour(tone), 1.8, dashed=dashed))
        painter.drawLine(spot - QPointF(8, 0), spot + QPointF(8, 0))

    return draw


ENTRIES: tuple[Entry, ...] = (
    (
        lambda p, at: pieces.paint_type(p, at, 22, "C"),
        "Unexplored",
        "It has no ring. Be first, and score.",
    ),
    (_badge("post"), "Post: pays / asks", "A trading post, with its prices for a unit of ore."),
    (_ring(ours=False, left=1), "Explored by others", "Another ship has been there lately."),
    (_badge("beacon"), "Beacon", "It eases the course, for those who know its key."),
    (_ring(ours=True, left=40), "Visited by you", "The ring drains until your visit lapses."),
    (_badge("wormhole"), "Wormhole", "It leads one way, along its arrow, with no roll."),
    (_ring(ours=True, left=9), "About to lapse", "Your chart will soon forget it."),
    (_badge("site"), "Adventure", "One that you have seen, and not yet had."),
    (lambda p, at: pieces.paint_flare(p, at, 26, "C"), "Bright star", "It is easier to steer for."),
    (_badge("deposit"), "Your deposit", "A secret: ore that you can collect there."),
    (lambda p, at: pieces.paint_shroud(p, at, 7), "Hidden star", "Scan finds them. They are rich."),
    (_badge("wreck"), "Your wreck", "A secret: a module that you can salvage there."),
    (_icon("skull", "warning"), "Pirate", "A ship that may attack yours, anywhere but at Earth."),
    (_badge("route"), "Your route", "A secret that eases the course there."),
    (_icon("flag", "good"), "Fleet mate", "A ship that fights beside yours."),
    (_badge("stage"), "Adventure's sequel", "A secret that opens an adventure there."),
    (_line("accent", dashed=False), "This turn's jump", "With its chance of arriving."),
    (_line("accent", dashed=True), "Later turns", "The rest of the errand, if nothing goes wrong."),
)


class Legend(Touchable):
    lit = Signal()

    def __init__(self, helm: Helm, parent: QWidget) -> None:
        super().__init__("Key to the map", _TOPIC, _WIDTH)
        self._helm, self.letter, self.folded = helm, "", True
        self.setParent(parent)
        self.setGeometry(_INSET, _INSET, _WIDTH, 1)
        self.grew.connect(self._fit)
        helm.take_hints(self)

    def _fit(self) -> None:
        self.resize(theme.scaled(_WIDTH), self.minimumHeight())

    def fold(self) -> None:
        self.folded = not self.folded
        self.update()

    def light(self, letter: str) -> None:
        self.letter = "" if letter == self.letter else letter
        self.update()
        self.lit.emit()

    def light_next(self) -> None:
        """After the last, none."""
        round = ["", *self._helm.view.setup.catalogue.almanac.letters, ""]
        self.light(round[round.index(self.letter) + 1])

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smooth(self) as painter:
            plate = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            paint.box(painter, plate, theme.colour("panel"), theme.colour("border"), 6)
        super().paintEvent(event)
        if self.width() != theme.scaled(_WIDTH):
            self._fit()

    def draw(self, page: Page) -> None:
        line = page.take(24, 2).adjusted(-6, 0, 6, 0)
        self._draw_ores(page, line.adjusted(0, 0, -_FOLD, 0))
        fold = line.adjusted(line.width() - _FOLD, 0, 0, 0)
        small(page.painter, fold.adjusted(5, 0, 0, 0), "Key", bold=True)
        chevron = "chevron-down" if self.folded else "chevron-up"
        art.draw_icon(page.painter, chevron, start_of(fold, _FOLD - 11), 11, theme.colour("muted"))
        hint = shortcuts.hint("Shows or hides what the marks mean.", "Key: {map-key}.")
        self.spots.append(Spot(fold, "Key", self.fold, hint))
        if not self.folded:
            met = galaxy.layers(self._helm.view)
            entries = *ENTRIES, *(entry for layer in met for entry in layer.key)
            cells = grid(page, len(entries), 2, 19, 1)
            for cell, (sample, name, help) in zip(cells, entries, strict=True):
                sample(page.painter, start_of(cell, 9))
                small(page.painter, cell.adjusted(24, 0, 0, 0), name, "text")
                page.explain(cell, name, help, _TOPIC)
            page.take(5)

    def _draw_ores(self, page: Page, rect: QRectF) -> None:
        setup = self._helm.view.setup
        almanac = setup.catalogue.almanac
        pitch = rect.width() / len(almanac.letters)
        for number, letter in enumerate(almanac.letters):
            cell = QRectF(rect.left() + number * pitch, rect.top(), pitch, rect.height())
            tone = ore_tone(letter)
            if letter == self.letter:
                paint.box(page.painter, cell, theme.colour(tone, 0.2), theme.colour(tone), 5)
            pieces.paint_type(page.painter, start_of(cell, 12), 24, letter)
            small(page.painter, cell.adjusted(23, 0, 0, 0), letter, tone, bold=True)
            kinds = ", ".join(
                each.name for each in almanac.spectra if each.letter.upper() == letter
            )
            hint = f"{charts.feeds(setup, letter)} Click to highlight its stars."
            page.explain(cell, kinds, hint, "Ore and upkeep")
            self.spots.append(Spot(cell, f"Highlight {letter}", partial(self.light, letter), hint))
