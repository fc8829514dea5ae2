"""All of a realm's cards, laid out on the table."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal

from battledeck.board import Cell
from battledeck.conquest.effects import condition_words
from battledeck.conquest.state import ConquestView, System
from battledeck.conquest.tableau import Source, cards_of, unlocked
from battledeck_qt.conquest.docks.realms import WIDTH
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.pieces import cards
from battledeck_qt.conquest.pieces.colours import tone
from battledeck_qt.conquest.pieces.faces import Face, face_of
from battledeck_qt.conquest.pieces.tokens import stage_art
from battledeck_qt.sheets.lettering import caption, grid
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable

_TOPICS: dict[Source, str] = {
    "colour": "Colours and nexuses",
    "order": "A turn",
    "technology": "Technology",
    "nexus": "Colours and nexuses",
    "ownership": "Systems",
}


class Laid(NamedTuple):
    face: Face
    source: Source
    cell: Cell | None = None
    locked: bool = False


def deed_of(view: ConquestView, system: System) -> Face:
    """An ownership card with no picture or rule of its own shows its system as it now is."""
    face = face_of(view.setup, system.card)
    icon = system.card.icon or stage_art(system.stage, system.nexus)
    return face._replace(icon=icon, gist=face.gist or system.stage)


def laid_out(view: ConquestView, seat: int) -> Iterator[Laid]:
    """Improvements are left out, since they are markers on the map."""
    setup, galaxy = view.setup, view.galaxy
    for card in setup.catalogue.colours[galaxy.realms[seat].colour].cards:
        face = face_of(setup, card)
        if locked := not unlocked(view, seat, card):
            text = f"{face.text} {condition_words(card)}"
            face = face._replace(badge="lock", gist=f"needs {card.needs}", text=text)
        yield Laid(face, "colour", locked=locked)
    held = list(cards_of(view, seat))
    for source in list(_TOPICS)[1:]:
        for each in (each for each in held if each.source == source):
            face = face_of(setup, each.card)
            if each.cell and (system := galaxy.system_at(each.cell)):
                face = deed_of(view, system) if source == "ownership" else face
            yield Laid(face, source, each.cell)


class Tableau(Touchable):
    led = Signal(object)
    """To a sector."""
    opened = Signal(str)
    """A page, by its name."""

    def __init__(self, orders: Orders, *, full: bool = False) -> None:
        name = "Cards" if full else "Tableau"
        super().__init__(name, "Colours and nexuses", 600 if full else WIDTH - 22)
        self._orders, self._full = orders, full
        self._laid: list[Laid] | None = None
        self.seat = orders.seat

    @property
    def laid(self) -> list[Laid]:
        if self._laid is None:
            self._laid = list(laid_out(self._orders.view, self.seat))
        return self._laid

    def refresh(self, seat: int) -> None:
        galaxy = self._orders.view.galaxy
        holdings = [(each.cell, each.stage, each.nexus) for each in galaxy.systems_of(seat)]
        if self.follow(seat, galaxy.realms, galaxy.order, holdings):
            self.seat, self._laid = seat, None
            self.setAccessibleDescription(self._orders.view.setup.sides[seat])

    def draw(self, page: Page) -> None:
        view, laid = self._orders.view, self.laid
        caption(page, view.setup.sides[self.seat], f"{len(laid)} cards", tone(view, self.seat))
        size, gap = (cards.FULL * 0.92, 10) if self._full else (cards.SMALL, 5)
        columns = max(1, int((page.width + gap) // (size.width() + gap)))
        height = size.height() * ((page.width + gap) / columns - gap) / size.width()
        to_page = page.painter.transform().inverted()[0]
        seen = to_page.mapRect(QRectF(self.visibleRegion().boundingRect()))
        for rect, card in zip(grid(page, len(laid), columns, height, gap), laid, strict=True):
            if rect.adjusted(-3, -3, 3, 3).intersects(seen):
                cards.paint_card(page.painter, rect, card.face, dim=card.locked)
            self._offer(page, rect, card)

    def _offer(self, page: Page, rect: QRectF, card: Laid) -> None:
        face = card.face
        page.explain(rect, f"{face.name} · {face.kind}", face.help, _TOPICS[card.source])
        if card.cell:
            act, goal = partial(self.led.emit, card.cell), "Click to go to its system."
        elif card.source == "technology":
            act, goal = partial(self.opened.emit, "Technology"), "Click to see its tree."
        else:
            act, goal = partial(self.opened.emit, "Cards"), ""
        self.spots.append(Spot(rect, face.name, act, f"{face.text} {goal}".strip()))
