"""Fitted and spare modules as cards, which can be dragged from the one place to the other."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent

from battledeck.core.words import signed
from battledeck.voyage import ships
from battledeck.voyage.counsel.goods import fittings, supplies
from battledeck.voyage.counsel.goods.fittings import Refit
from battledeck.voyage.peoples.cultures import Culture
from battledeck.voyage.state import Captain, Part
from battledeck_qt.decks.card import card_size, stamp_card
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.modules import paint_pips
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.emblems import paint_emblem
from battledeck_qt.voyage.pieces.ledger import Ledger
from battledeck_qt.voyage.pieces.ore import paint_ore
from battledeck_qt.voyage.pieces.parts import abreast, berths, paint_berth, part_face, part_title
from battledeck_qt.voyage.pieces.portraits import TONES

_BELOW = 33
"""Room under a card, for its pips and its ore."""


class Rack(Ledger):
    picked = Signal()

    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Modules", "Fitting modules", 528)
        self.chosen: int | None = None
        """A module's id."""
        self.places: dict[int, QRectF] = {}
        """By id, where each was last drawn."""
        self._divide = 0.0
        """How far down the page the spares begin."""
        self._carried: Part | None = None
        self._hand = QPointF()

    @property
    def ship(self) -> Captain:
        return fittings.planned(self.helm.view.captain, self.helm.orders)

    @property
    def part(self) -> Part | None:
        """The chosen one, if it is still aboard."""
        ship = self.ship
        return next((p for p in (*ship.parts, *ship.spares) if p.id == self.chosen), None)

    def choose(self, id: int) -> None:
        self.chosen = id
        self.update()
        self.picked.emit()

    def make(self, refit: Refit) -> None:
        if refit.fault:
            self.helm.refused.emit(refit.fault)
        else:
            self.helm.adopt(refit.name, refit.orders)

    def draw(self, page: Page) -> None:
        ship, most = self.ship, self.helm.view.setup.tuning.most_modules
        self.places = {}
        caption(
            page, f"Fitted: {len(ship.parts)} of {most}", "A refit is made once the deck has run"
        )
        page.take(3)
        free = len(ship.parts) < most and len(ship.parts) % abreast(page) > 0  # Not a row alone.
        self._draw_row(page, ship, ship.parts, "Room for more" * free)
        self._divide = page.top
        caption(page, "Spares", "They burn no ore, but weigh as much")
        page.take(3)
        self._draw_row(page, ship, ship.spares, "" if ship.spares else "No spares")
        if self._carried:
            self._draw_carried(page, self._carried)

    def _draw_row(self, page: Page, ship: Captain, parts: tuple[Part, ...], empty: str) -> None:
        places = berths(page, len(parts) + bool(empty), _BELOW)
        for berth, part in zip(places, parts, strict=False):
            with paint.saved(page.painter, 0.35 if part == self._carried else 1):
                self._draw_part(page, berth, ship, part)
        if empty:
            painter, card = page.painter, QRectF(places[-1].topLeft(), card_size())
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(paint.pen(theme.colour("faint"), dashed=True))
            painter.drawRoundedRect(card, 6, 6)
            painter.setFont(theme.font("small"))
            painter.drawText(card, paint.CENTRE | Qt.TextFlag.TextWordWrap, empty)
            help = "Modules come from auctions, wrecks, adventures and Earth's yard."
            self.touch(page, self.link(card, empty, "Market", "modules"), help)

    def _draw_part(self, page: Page, berth: QRectF, ship: Captain, part: Part) -> None:
        setup, painter, seen = self.helm.view.setup, page.painter, self.helm.forecast
        face, ore, now = part_face(setup, part), ships.fuel_of(setup, part), self.helm.view.captain
        fitted, turns = part in ship.parts, supplies.turns_fed(setup, ship, ore)
        feed = supplies.feed_words(setup, ship, ore) if fitted and not part.people else ""
        face = face._replace(warning=feed if not turns else "")
        below = paint_berth(painter, berth, face, chosen=part.id == self.chosen)
        spent = supplies.cards_planned(now, seen)[part.id] if seen else 0
        paint_pips(painter, below.adjusted(1, -1, 0, 0), part, spent, theme.colour(face.family))
        line = below.adjusted(0, 17, 0, 0)
        if fate := "" if fitted else fittings.fate(self.helm.orders, part):
            small(painter, line, fate, "accent", paint.CENTRE)
        elif part.people:
            _paint_people(page, line, setup.gazetteer.culture[part.people])
        else:
            paint_ore(painter, line, ore)
        if fitted and not part.people:
            _paint_turns(page, line, turns)
        if fitted != any(each.id == part.id for each in now.parts):
            _paint_move(page, berth.topRight() + QPointF(-11, 28), going_in=fitted)
        self.places[part.id] = berth
        hint = f"Drag it to {'the spares' if fitted else 'the fitted modules'}, or click it."
        lift = partial(self._lift, part) if self.helm.live else None
        spot = Spot(berth, part_title(setup, part), partial(self.choose, part.id), hint, lift)
        self.touch(page, spot, f"{face.help}\n{feed}")

    def _draw_carried(self, page: Page, part: Part) -> None:
        if old := self._under_hand(part):
            frame = self.places[old.id].adjusted(-3, -3, 3, 1)
            paint.box(page.painter, frame, None, theme.colour("good"), 7, 2)
        card = QRectF(self._hand + QPointF(6, 8), card_size())
        stamp_card(page.painter, card, part_face(self.helm.view.setup, part), lit=True)

    def _under_hand(self, carried: Part) -> Part | None:
        """One of the other kind, fitted or spare, that it could change places with."""
        ship = self.ship
        others = ship.spares if carried in ship.parts else ship.parts
        return next((p for p in others if self.places[p.id].contains(self._hand)), None)

    def _landing(self, part: Part) -> Refit | None:
        """What letting go of it here would do."""
        helm, fitted, other = self.helm, part in self.ship.parts, self._under_hand(part)
        inside = self.rect().contains(self.placing.map(self._hand).toPoint())
        if not inside or fitted == (self._hand.y() < self._divide):
            return None
        new, old = (other, part) if fitted else (part, other)
        return fittings.refit(helm.view.setup, helm.view.captain, helm.orders, new, old)

    def _lift(self, part: Part) -> None:
        self._carried = part
        self.choose(part.id)

    def refresh(self) -> None:
        if self.follow(self.helm.view, self.helm.orders, self.helm.live):
            self._carried = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self._carried:
            self._hand = self.placing.inverted()[0].map(event.position())
            refit = self._landing(self._carried)
            self.helm.hinted.emit(
                fittings.effect(self.helm.view, self.helm.orders, refit) if refit else ""
            )
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._carried is None:
            super().mouseReleaseEvent(event)
            return
        refit, self._carried = self._landing(self._carried), None
        self.helm.hinted.emit("")
        self.update()
        if refit:
            self.make(refit)


def _paint_people(page: Page, line: QRectF, culture: Culture) -> None:
    """A pod's emblem and the skill that it lends, where another module has its ore."""
    paint_emblem(page.painter, QRectF(line.left(), line.top() - 1, 18, 18), culture)
    tone = TONES[culture.speciality]
    art.draw_icon(page.painter, culture.speciality, start_of(line, 43), 12, theme.colour(tone))
    small(page.painter, line, signed(culture.tech), tone, paint.RIGHT, bold=True)


def _paint_turns(page: Page, line: QRectF, turns: int) -> None:
    words, tone = str(min(turns, 99)), "muted" if turns else "warning"
    small(page.painter, line, words, tone, paint.RIGHT)
    inset = line.width() - paint.width_of(words, theme.font("small")) - 8
    art.draw_icon(page.painter, "clock", start_of(line, inset), 10, theme.colour(tone))


def _paint_move(page: Page, spot: QPointF, *, going_in: bool) -> None:
    paint.dot(page.painter, spot, 7.5, theme.colour("accent"))
    icon = "chevron-up" if going_in else "chevron-down"
    art.draw_icon(page.painter, icon, spot, 11, theme.colour("on-accent"))
