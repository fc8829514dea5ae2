"""How a career went: the last standings, the chart of scores, and one captain's story in brief."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QFrame

from battledeck.core.words import ordinal
from battledeck.files.chronicle import Chronicle
from battledeck.voyage import rankings
from battledeck.voyage.counsel.people import honours, memoirs, standings
from battledeck.voyage.counsel.people.memoirs import Figure, Highlight
from battledeck.voyage.state import CareerView
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import column, row
from battledeck_qt.sheets.lettering import caption, grid, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.captains.chart import ScoreChart
from battledeck_qt.voyage.captains.marks import TOPIC, paint_mark, token_of
from battledeck_qt.voyage.captains.table import Table
from battledeck_qt.voyage.pieces.portraits import paint_portrait

_KINDS = (*memoirs.KINDS, *honours.KINDS)
_MOST_HIGHLIGHTS, _LEAST_WIDTH, _ALL_ROWS = 8, 520, 440


class FinalReport(QFrame):
    replay_wanted = Signal(int)
    """The turn to start from."""

    def __init__(self, view: CareerView, past: Chronicle) -> None:
        super().__init__()
        self.table, self.chart = Table(view, _ALL_ROWS), ScoreChart(view)
        self.memoir = Memoir(view, past)
        self.chart.show_scores(view, self.memoir.events)
        self.setAccessibleName("Report")
        table, chart, memoir = (
            widgets.frame(column(each, margin=4), "box")
            for each in (widgets.scrolling(self.table), self.chart, widgets.scrolling(self.memoir))
        )
        right = column(gap=10)
        right.addWidget(memoir, 6)
        right.addWidget(chart, 5)
        layout = row(gap=10)
        layout.addWidget(table, 1)
        layout.addLayout(right, 1)
        self.setLayout(layout)
        self.table.picked.connect(self.choose)
        self.chart.picked.connect(self.choose)
        self.memoir.turn_picked.connect(self.replay_wanted)
        self.choose(view.seat if view.own else rankings.leaders(view.world)[0])

    def choose(self, seat: int) -> None:
        self.table.show_standings(self.table.view, seat)
        self.chart.choose(seat)
        self.memoir.show_career(seat)


class Memoir(Touchable):
    turn_picked = Signal(int)

    def __init__(self, view: CareerView, past: Chronicle) -> None:
        super().__init__("The career in brief", TOPIC, _LEAST_WIDTH)
        self._view, self.events, self.seat = view, past.events(*_KINDS), 0
        self._opening: CareerView = next((seen for _, seen in past.rounds(1, 1)), view)
        self.figures: list[Figure] = []
        self.honours: list[honours.Honour] = []
        self.highlights: list[Highlight] = []

    def show_career(self, seat: int) -> None:
        view, founders = self._view, self._opening.world.captains[seat].officers
        self.seat, self.figures = seat, memoirs.figures(view, self.events, seat)
        self.highlights = memoirs.highlights(view, self.events, seat, founders, _MOST_HIGHLIGHTS)
        self.honours = honours.record(view, self.events, seat)
        self.update()

    def draw(self, page: Page) -> None:
        self._paint_name(page)
        cells = grid(page, len(self.figures), len(self.figures), 50)
        for cell, each in zip(cells, self.figures, strict=True):
            _paint_figure(page, cell, each)
        if self.honours:
            page.take(3)
            page.tokens([*map(token_of, self.honours)])
        if self.highlights:
            caption(page, "Highlights", "Click one to replay its turn")
        for turn, icon, words in self.highlights:
            line = page.take(19)
            small(page.painter, line.adjusted(4, 0, 0, 0), f"Turn {turn}")
            art.draw_icon(page.painter, icon, start_of(line, 70), 13, theme.colour("accent"))
            paint.text(
                page.painter, line.adjusted(84, 0, 0, 0), words, theme.font(), theme.colour("text")
            )
            self.spots.append(Spot(line, words, partial(self.turn_picked.emit, turn)))

    def _paint_name(self, page: Page) -> None:
        view, seat, line = self._view, self.seat, page.take(38, 4)
        for officer in reversed(view.world.captains[seat].officers):
            frame = QRectF(line.right() - 28, line.top() + 5, 28, 28)
            paint_portrait(page.painter, frame, officer)
            page.explain(frame, officer.name, "Serving at the end.", "Officers and experience")
            line.setRight(frame.left() - 2)
        paint_mark(page.painter, start_of(line, 10), 18, view.setup, seat)
        place = ordinal(standings.place_in_score(view.world, seat))
        words = f"{view.setup.sides[seat]}: {place} of {len(view.world.captains)}"
        font = theme.font("heading", display=True)
        paint.text(page.painter, line.adjusted(26, 0, 0, 0), words, font, theme.colour("text"))
        page.explain(line, words, standings.score_words(view.setup, view.world, seat), TOPIC)


def _paint_figure(page: Page, rect: QRectF, each: Figure) -> None:
    painter, font = page.painter, theme.font("heading", display=True)
    paint.box(painter, rect, theme.colour("raised", 0.6), radius=5)
    upper = rect.adjusted(7, 4, -3, -20)
    art.draw_icon(painter, each.icon, start_of(upper, 7), 14, theme.colour("muted"))
    paint.text(painter, upper.adjusted(19, 0, 0, 0), each.figure, font, theme.colour("text"))
    small(painter, rect.adjusted(7, 28, -2, -4), each.name)
    page.explain(rect, each.name.capitalize(), each.help, TOPIC)
