"""One order's tile: its score, the cards that can be dealt to it, and its officer."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from battledeck.duel.state import Range
from battledeck.fleet.modules import CARDS
from battledeck.variants.effort import orders, wording
from battledeck.variants.effort.commands import Order
from battledeck.variants.effort.plans import leaders, spare
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.variants.effort.dealer import Dealer, Hand

HEIGHT = 150
TOPIC = "Effort and orders"
_HEAD, _FOOT, _ROW = 56, 26, 30


def colour_of(hand: Hand, order: Order) -> str:
    """That of the modules that feed it."""
    modules = (module for module in hand.ship.modules if order in orders.fed_by(module))
    return next(modules).type.role


class Tile:
    def __init__(
        self, page: Page, dealer: Dealer, hand: Hand, order: Order, expected: Range | None
    ) -> None:
        """`expected` is the range of the forecast."""
        self._page, self._dealer, self._hand, self._order = page, dealer, hand, order
        self._figures = dealer.planner.view.setup.tuning.effort
        self._effort, self._about = hand.plan.effort(order), orders.ORDERS[order]
        self._range = dealer.planner.bout.range if dealer.planner.bout else None
        self._expected = expected
        self._colour = theme.colour(colour_of(hand, order))

    def draw(self, rect: QRectF, *, current: bool) -> tuple[Spot, list[Spot]]:
        """Returns its own spot, and those of its parts."""
        painter, given, order = self._page.painter, bool(self._effort.cards), self._order
        fill = theme.blend(theme.colour("card"), self._colour, 0.14 * given)
        paint.box(painter, rect, fill, self._colour if given else theme.colour("border"), 6)
        if current:
            paint.box(painter, rect.adjusted(-2, -2, 2, 2), None, theme.colour("accent"), 8, 1.5)
        self._page.explain(rect, self._about.name, self._help(), TOPIC)
        self._head(QRectF(rect.left(), rect.top(), rect.width(), _HEAD))
        parts = self._cards(rect.adjusted(4, _HEAD, -4, -_FOOT))
        parts += self._officer(QRectF(rect.left() + 4, rect.bottom() - 23, rect.width() - 8, 19))
        hint = f"{self._about.name}: {self._about.text} Click to deal, right-click to take back."
        deal, take_back = partial(self._dealer.deal, order), partial(self._dealer.take_back, order)
        return Spot(rect, self._about.name, deal, hint, inspect=take_back), parts

    def _help(self) -> str:
        words = [self._about.text]
        if opposite := orders.OPPOSITE.get(self._order):
            name = orders.ORDERS[opposite].name
            words.append(f"Against the enemy's {name}, the higher score decides.")
        if self._order == "retreat":
            words.append(f"A ship that gets away takes {self._figures.retreat} more harm.")
        if self._effort.cards:
            words.append(wording.sum_of(self._figures, self._hand.ship, self._effort))
            if self._range:
                points = orders.score(self._figures, self._hand.ship, self._effort, self._range)
                words.append(f"At {self._range} range it scores {points}.")
        return "\n".join(words)

    def _head(self, rect: QRectF) -> None:
        painter, given = self._page.painter, bool(self._effort.cards)
        name = self._about.name
        font = theme.font("small", bold=True)
        if paint.width_of(name, font) > rect.width() - 6:
            name = name.split()[-1].capitalize()
        ink = theme.colour("text" if given else "muted")
        paint.text(painter, rect.adjusted(2, 3, -2, 18 - _HEAD), name, font, ink, paint.CENTRE)
        words = str(orders.score(self._figures, self._hand.ship, self._effort, self._range)) * given
        font = theme.font("title" if rect.width() > 80 else "heading", display=True)
        left = rect.center().x() - (22 + (paint.width_of(words, font) + 5) * given) / 2
        icon = wording.ICONS[self._order]
        art.draw_icon(painter, icon, QPointF(left + 11, rect.top() + 37), 22, self._colour)
        paint.text(painter, QRectF(left + 27, rect.top() + 22, rect.width(), 30), words, font, ink)

    def _cards(self, rect: QRectF) -> list[Spot]:
        ship, spots = self._hand.ship, []
        places = orders.sources(ship, self._order)
        pitch = min(_ROW + 4, rect.height() / max(1, len(places)))
        for number, place in enumerate(places):
            row = QRectF(rect.left(), rect.top() + number * pitch, rect.width(), pitch - 2)
            module = ship.modules[place]
            self._page.explain(row, module.name, wording.module_help(self._figures, module), TOPIC)
            reach = wording.reach_of(self._figures, module) if self._order != "repel" else None
            wasted = reach not in (None, self._expected)
            if pitch >= _ROW:
                caption = QRectF(row.left() + 1, row.top(), row.width() - 2, 11)
                self._caption(caption, module.name, reach or "", wasted=wasted)
                row.setTop(row.top() + 12)
            else:
                spot, size = QPointF(row.left() + 7, row.center().y()), min(13, row.height())
                art.draw_icon(self._page.painter, module.type.icon, spot, size, self._colour)
                row.setLeft(row.left() + 15)
            with paint.saved(self._page.painter, 0.45 if wasted else 1):
                spots += self._row(row, place)
        return spots

    def _caption(self, rect: QRectF, name: str, reach: str, *, wasted: bool) -> None:
        painter, font = self._page.painter, theme.font("tiny")
        ink = theme.colour("warning" if wasted else "muted")
        paint.text(painter, rect, reach, font, ink, paint.RIGHT)
        rest = rect.adjusted(0, 0, -paint.width_of(reach, font) - 2, 0)
        paint.text(painter, rest, name, font, theme.colour("muted"))

    def _row(self, rect: QRectF, place: int) -> list[Spot]:
        """Solid cards are dealt here, outlined ones are spare, and dashed ones are elsewhere."""
        painter, (ship, _, plan), order = self._page.painter, self._hand, self._order
        module, here, spots = ship.modules[place], self._effort.cards.count(place), []
        free, pitch = here + spare(ship, plan, place), rect.width() / CARDS
        points = str(orders.effort_of(self._figures, module))
        for number in range(module.cards):
            card = QRectF(rect.left() + number * pitch + 1, rect.top(), pitch - 2, rect.height())
            if number >= free:
                painter.setPen(paint.pen(theme.colour("faint"), dashed=True))
                painter.setBrush(theme.colour("card"))
                painter.drawRoundedRect(card, 2, 2)
                continue
            dealt = number < here
            fill = self._colour if dealt else theme.colour("raised")
            paint.box(painter, card, fill, theme.faded(self._colour, 1 if dealt else 0.45), 2)
            font = theme.font("tiny", bold=dealt)
            if card.height() > 9 and paint.width_of(points, font) <= card.width():
                ink = theme.colour("panel" if dealt else "muted")
                paint.text(painter, card, points, font, ink, paint.CENTRE)
            wanted = number + (number + 1 != here)
            spots.append(
                Spot(
                    card.adjusted(-1, 0, 1, 0),
                    f"{self._about.name}, {module.name} card {number + 1}",
                    partial(self._dealer.deal_exactly, order, place, wanted),
                    f"Click for {wanted} of {module.name}'s cards on {self._about.name}.",
                    inspect=partial(self._dealer.take_back, order, place),
                )
            )
        return spots

    def _officer(self, rect: QRectF) -> list[Spot]:
        painter, ship, officer = self._page.painter, self._hand.ship, self._effort.officer
        able = leaders(ship, self._order)
        if not (officer or able):
            return []
        ink = theme.colour("officer" if officer else "faint")
        paint.box(
            painter, rect, theme.faded(ink, 0.18 * bool(officer)), ink if officer else None, 9
        )
        shown = [officer] if officer else able
        words = f"×{orders.skill_on(ship, self._effort)}" if officer else ""
        left = rect.center().x() - 8 * len(shown) - 11 * bool(officer)
        for number, field in enumerate(shown):
            art.draw_icon(
                painter, field, QPointF(left + 8 + 16 * number, rect.center().y()), 13, ink
            )
        line = QRectF(left + 19, rect.top(), 30, rect.height())
        paint.text(painter, line, words, theme.font("small", bold=True), ink)
        skills = " or ".join(f"{field} (×{ship.design.officers.skill(field)})" for field in able)
        help = f"It can be led by {skills}. An officer leads one order in a round."
        self._page.explain(rect, "Officer", help, TOPIC)
        change = partial(self._dealer.change_officer, self._order)
        return [Spot(rect, f"Officer on {self._about.name}", change, f"{help} Click to change.")]
