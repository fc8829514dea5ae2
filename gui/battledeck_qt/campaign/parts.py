"""The pieces that the dock's pages are made of."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QGridLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from battledeck.campaign.commands import Work
from battledeck.campaign.dock import quote, worked
from battledeck.campaign.state import CampaignView, News, Topic
from battledeck.core.errors import Refused
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.shell.items import draw_art
from battledeck_qt.shell.session import Session

_TOPICS: dict[Topic, tuple[str, str]] = {
    "lost": ("destroyed", "warning"),
    "killed": ("skull", "warning"),
    "taken": ("capture", "warning"),
    "wounded": ("injury", "warning"),
    "damage": ("hull", "muted"),
    "prize": ("capture", "good"),
    "promoted": ("promote", "good"),
    "supply": ("pack", "accent"),
}
"""An icon and its colour, in the order in which news is told."""


def caption(words: str) -> QWidget:
    return label(words.upper(), "caption")


def line(icon: str, colour: str, title: str, note: str, *after: widgets.Part) -> QWidget:
    """An icon, a name over a note, and perhaps some buttons. `icon` may be the name of any art."""
    name = icon if "/" in icon else f"icons/{icon}"
    words = [label(title, wrap=True), *[label(note, "small", wrap=True)] * bool(note)]
    for each in words:
        each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    picture = widgets.Drawing(partial(draw_art, name, colour), (22, 22))
    layout = row(picture, column(*words, gap=0), *after, gap=8)
    layout.setStretch(1, 1)
    return widgets.frame(layout)


def grid(cells: Sequence[QWidget], columns: int) -> QGridLayout:
    layout = QGridLayout()
    layout.setSpacing(8)
    for place in range(columns):
        layout.setColumnStretch(place, 1)
    for number, cell in enumerate(cells):
        layout.addWidget(cell, *divmod(number, columns))
    return layout


def news_lines(news: Sequence[News]) -> list[QWidget]:
    told = sorted(news, key=lambda item: list(_TOPICS).index(item.topic))
    return [line(*_TOPICS[item.topic], item.subject, item.text) for item in told]


def job(session: Session, verb: str, name: str, work: Work, help: str = "") -> QPushButton:
    """A button that shows the price of some work. If that cannot be done, its tooltip says why."""
    view: CampaignView = session.view
    cost, refusal = 0, ""
    try:
        cost = quote(view, work).cost
        worked(view, work)
    except Refused as error:
        refusal = str(error)
    words = f"{verb} for {abs(cost)}" if cost else verb
    result = widgets.button(words, partial(session.submit, work), "pack" * bool(cost))
    result.setAccessibleName(f"{verb} {name}")
    result.setEnabled(session.to_act and not refusal)
    terms = f"It {'takes' if cost > 0 else 'brings'} {abs(cost)} supply." if cost else "It is free."
    result.setToolTip(widgets.tip(f"{help} {refusal or terms}".strip()))
    return result


def refill(area: QScrollArea, *parts: widgets.Part, margin: int = 12, gap: int = 8) -> None:
    """The old contents go later, since one of their buttons may be in the middle of a click."""
    place = area.verticalScrollBar().value()
    if old := area.takeWidget():
        old.hide()
        old.setParent(area)
        old.deleteLater()
    area.setWidget(contents := widgets.frame(column(*parts, None, margin=margin, gap=gap)))
    contents.show()
    area.verticalScrollBar().setValue(place)


class Nameplate(QAbstractButton):
    """A ship or an officer in a roster: a picture, a name, a note and how whole it is."""

    def __init__(
        self, picture: str, name: str, note: str, health: float, chosen: Callable[[], object]
    ) -> None:
        super().__init__()
        self._picture, self._health = picture, health
        self.marks: list[tuple[str, str]] = []
        """Icons, each with its colour."""
        self.setAccessibleName(name)
        self.setAccessibleDescription(note)
        self.setToolTip(widgets.tip(note, name))
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        widgets.fit_text(self, height=56)
        self.clicked.connect(lambda: chosen())

    def paintEvent(self, _: QPaintEvent) -> None:
        rect = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        edge = "text" if self.hasFocus() else "accent" if self.isChecked() else "border"
        fill = theme.colour(
            "hover" if self.isChecked() else "raised", 1 if self.isChecked() else 0.5
        )
        with paint.smooth(self) as painter:
            paint.box(painter, rect, fill, theme.colour(edge), theme.size("radius"))
            spot = QPointF(26, rect.center().y())
            art.draw_turned(painter, self._picture, spot, 40, 0, theme.side(0))
            words = QRectF(52, 4, rect.width() - 58, rect.height() * 0.33)
            name, note = self.accessibleName(), self.accessibleDescription()
            paint.text(painter, words, name, theme.font(bold=True), theme.colour("text"))
            words.translate(0, words.height() - 2)
            paint.text(painter, words, note, theme.font("small"), theme.colour("muted"))
            meter = QRectF(52, rect.bottom() - 12, rect.width() - 96, 5)
            paint.meter(painter, meter, self._health, theme.colour("hull"))
            for place, (icon, colour) in enumerate(self.marks):
                spot = QPointF(rect.right() - 13 - 17 * place, meter.center().y() - 1)
                art.draw_icon(painter, icon, spot, 13, theme.colour(colour))
