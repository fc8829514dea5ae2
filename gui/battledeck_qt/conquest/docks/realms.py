"""The realms in this turn's order: what each has, and how near it is to winning."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Signal

from battledeck.board import Cell
from battledeck.conquest import agenda, economy
from battledeck.conquest.state import ConquestView
from battledeck.core.words import count
from battledeck_qt.conquest.annals.holdings import PARTS
from battledeck_qt.conquest.docks.tracks import WINNING, paint_tracks
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.pieces.colours import colour
from battledeck_qt.conquest.pieces.faces import face_of
from battledeck_qt.conquest.pieces.lettering import figure, figure_width
from battledeck_qt.conquest.pieces.tokens import paint_mark
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.lettering import notice, small, start_of
from battledeck_qt.sheets.sheet import Page, Token
from battledeck_qt.sheets.touchable import Spot, Touchable

WIDTH = 268
_ROW, _MOST_ALARMS = 78, 2


class Realms(Touchable):
    picked = Signal(int)
    led = Signal(object)
    """To a sector."""

    def __init__(self, orders: Orders) -> None:
        super().__init__("Realms", "A turn", WIDTH - 12)
        self._orders = orders
        self.alarms: list[agenda.Alarm] = []
        self._chosen = orders.seat

    def refresh(self, chosen: int) -> None:
        """`chosen` is the realm whose cards are on show."""
        view, galaxy = self._orders.view, self._orders.view.galaxy
        self._chosen, self.alarms = chosen, agenda.alarms(view, self._orders.session.seat)
        # Most events are moves, which change nothing here unless they blockade a system.
        ships = [(vessel.hull, vessel.damage) for vessel in galaxy.vessels]
        blockades = [economy.blockaded(view, system) for system in galaxy.systems]
        facts = replace(galaxy, vessels=()), ships, blockades, self._orders.session.opponents
        if self.follow(chosen, self.alarms, *facts):
            order = ", ".join(view.setup.sides[seat] for seat in in_order(view))
            self.setAccessibleDescription(" ".join([*(each.words for each in self.alarms), order]))

    def draw(self, page: Page) -> None:
        view = self._orders.view
        for alarm in self.alarms[:_MOST_ALARMS]:
            plate = notice(page, "warning", alarm.words, "warning", "on-accent")
            page.explain(plate, "Danger", "\n".join(a.words for a in self.alarms), WINNING)
            self.spots.append(Spot(plate, "Danger", partial(self._heed, alarm.seat, alarm.cell)))
        for seat in in_order(view):
            fallen = view.galaxy.realms[seat].fallen
            row = page.take(26 if fallen else _ROW, 3).adjusted(-5, 0, 5, 0)
            self._plate(page, row, view, seat)
            inner = Page(page.painter, row.adjusted(9, 3, -7, 0))
            with paint.saved(page.painter, 0.55 if fallen else 1):
                self._name(inner, view, seat)
            if not fallen:
                self._place(inner, view, seat)
                _means(inner, view, seat)
                loud = {alarm.way for alarm in self.alarms if alarm.seat == seat}
                paint_tracks(inner, view, seat, loud - {"conquest"})
            page.notes += inner.notes

    def _heed(self, seat: int, cell: Cell | None) -> None:
        self.picked.emit(seat)
        if cell:
            self.led.emit(cell)

    def _plate(self, page: Page, row: QRectF, view: ConquestView, seat: int) -> None:
        """Tinted for whoever's turn it is, and edged for the realm that was picked."""
        active = seat == view.galaxy.active and not view.galaxy.victory
        fill = colour(view, seat, 0.16) if active else theme.colour("raised", 0.45)
        paint.box(
            page.painter, row, fill, colour(view, seat, 0.7) if seat == self._chosen else None, 5
        )
        if active:
            edge = QRectF(row.left(), row.top() + 4, 3, row.height() - 8)
            paint.box(page.painter, edge, colour(view, seat), radius=1.5)
        side = view.setup.sides[seat]
        self.spots.append(
            Spot(row, side, partial(self.picked.emit, seat), f"Click to see the cards of {side}.")
        )

    def _name(self, page: Page, view: ConquestView, seat: int) -> None:
        painter, line, realm = page.painter, page.take(19), view.galaxy.realms[seat]
        name, side = line.adjusted(16, 0, -66, 0), view.setup.sides[seat]
        paint_mark(painter, start_of(line, 5), 4.5, view, seat)
        paint.text(painter, name, side, theme.font(bold=True), colour(view, seat))
        cards = view.setup.catalogue.colours[realm.colour]
        about = f"Its {realm.colour} cards favour {cards.style}. {cards.text}"
        page.explain(name, side, about, "Colours and nexuses")
        corner = line.adjusted(line.width() - 66, 0, 0, 0)
        if realm.fallen:
            small(painter, corner, "fallen", align=paint.RIGHT)
            page.explain(corner, "Fallen", "This realm is out of the game.", WINNING)
        else:
            _worth(page, corner, view, seat)

    def _place(self, page: Page, view: ConquestView, seat: int) -> None:
        """Its turn-order card, and who plays it."""
        painter, line, session = page.painter, page.take(17), self._orders.session
        who, about = session.opponents.get(seat, ("You" if seat == session.seat else "Player", ""))
        player = line.adjusted(line.width() - figure_width(who), 0, 0, 0)
        figure(painter, player, "computer" if about else "person", who, "muted", bold=False)
        page.explain(player, who, about or "A person plays it.", "Opponents")
        for place in (place for place in view.galaxy.order if place.seat == seat):
            face = face_of(view.setup, view.setup.tuning.order_cards[place.card])
            card = QRectF(line.left() - 1, line.top() + 1.5, 12, 14)
            paint.box(painter, card, theme.colour(face.tone), radius=2)
            font, ink = theme.font("tiny", bold=True), theme.colour("on-accent")
            paint.text(painter, card, str(face.number), font, ink, paint.CENTRE)
            line.setRight(player.left() - 4)
            small(painter, line.adjusted(16, 0, 0, 0), face.name)
            dealt = "These cards are dealt afresh each turn, and the lowest number goes first."
            page.explain(line, f"Turn order: {face.name}", f"{face.text}\n{dealt}", "A turn")


def in_order(view: ConquestView) -> list[int]:
    """Those that had fallen before this turn come last."""
    dealt = [place.seat for place in view.galaxy.order]
    return list(dict.fromkeys([*dealt, *range(len(view.galaxy.realms))]))


def _worth(page: Page, rect: QRectF, view: ConquestView, seat: int) -> None:
    """The total, over a bar of its parts."""
    painter, parts = page.painter, economy.worth(view, seat)
    total, line = sum(parts), rect.adjusted(0, -1, 0, -4)
    font = theme.font(display=True)
    paint.text(painter, line, str(total), font, theme.colour("text"), paint.RIGHT)
    before = line.adjusted(0, 2, -paint.width_of(str(total), font) - 4, 0)
    paint.text(painter, before, "worth", theme.font("tiny"), theme.colour("muted"), paint.RIGHT)
    corner = rect.bottomLeft() + QPointF(8, -4)
    for part, (_, shade, _) in zip(parts, PARTS.values(), strict=True):
        if width := (rect.width() - 8) * part / max(1, total):
            piece = QRectF(corner.x(), corner.y(), max(0.5, width - 1), 3)
            paint.box(painter, piece, colour(view, seat, shade), radius=1)
            corner += QPointF(width, 0)
    items = "\n".join(f"{name.capitalize()}: {part}" for name, part in parts._asdict().items())
    words = f"{items}\nAll that it has, at list prices. Worth decides a game at its turn limit."
    page.explain(rect, f"Worth {total}", words, WINNING)


def _means(page: Page, view: ConquestView, seat: int) -> None:
    line = page.take(18).adjusted(-1, 0, 0, 0)
    pitch = line.width() / 3.7
    for index, token in enumerate(_figures(view, seat)):
        cell = QRectF(line.left() + index * pitch, line.top(), pitch, line.height()) & line
        figure(page.painter, cell, token.icon, token.words, token.colour)
        page.explain(cell, token.title, token.help, token.topic)


def _figures(view: ConquestView, seat: int) -> Iterator[Token]:
    funds, systems = economy.funds(view, seat), view.galaxy.systems_of(seat)
    help = "They lie on its systems until they are spent, and are captured with them."
    yield Token("", str(funds), count(funds, "token"), help, "A turn", "text")

    income = economy.revenue(view, seat)
    help = "\n".join(f"{each.name}: {economy.income(view, each)}" for each in systems)
    yield Token("treasury", f"+{income}", f"Income of {income} a turn", help, "Systems", "text")

    ships, supply = len(view.galaxy.vessels_of(seat)), economy.supply(view, seat)
    help = f"Its systems support {count(supply, 'ship')}. Taking or growing one adds to that."
    title, shade = count(ships, "ship"), "warning" if ships >= supply else "text"
    yield Token("squad", f"{ships}/{supply}", title, help, "Ships and moving", shade)

    names = ", ".join(each.name for each in systems)
    yield Token("world", str(len(systems)), count(len(systems), "system"), names, "Systems", "text")
