"""The order panel for a run: what each weapon launches in each round, and the capacity left."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from battledeck.core.errors import Refused
from battledeck.core.words import count
from battledeck.variants.passes import systems, wording
from battledeck.variants.passes.check import check_launches, load
from battledeck.variants.passes.commands import Attack
from battledeck.variants.passes.editing import cards_in, with_all_of, with_cards
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.modules import paint_pips
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.variants.passes.marks import paint_range
from battledeck_qt.variants.passes.outlook import Outlook
from battledeck_qt.variants.planner import Planner

_NAMES, _HEAD, _FOOT, _ROOM = 204, 32, 34, 118
"""The last is what the weapons' rows share."""
_CAPACITY = "Capacity in a pass"


class Track:
    """One painting of it."""

    def __init__(self, page: Page, planner: Planner, seen: Outlook, orders: Attack) -> None:
        self._page, self._planner, self._seen, self._orders = page, planner, seen, orders
        self._craft, self._run = seen.craft, seen.bout.run
        self.spots: list[Spot] = []

    def paint(self) -> None:
        page, craft, planned = self._page, self._craft, {go.module for go in self._orders.launches}
        rows = sorted({*systems.weapons(craft), *planned})
        self._heading(page.take(_HEAD, 2))
        for index in rows:
            line = page.take(max(27, min(42, _ROOM / len(rows))), 3)
            with paint.saved(page.painter, 1 if index in craft.working else 0.4):
                self._weapon(QRectF(line.left(), line.top(), _NAMES - 8, line.height()), index)
                for number in range(1, len(self._run) + 1):
                    self._cell(self._column(line, number), index, number)
        self._capacity(page.take(_FOOT))

    def _column(self, line: QRectF, number: int) -> QRectF:
        width = (line.width() - _NAMES) / len(self._run)
        left = line.left() + _NAMES + (number - 1) * width
        return QRectF(left, line.top(), width - 4, line.height())

    def _heading(self, line: QRectF) -> None:
        painter, bold = self._page.painter, theme.font("small", bold=True)
        paint.text(painter, line.adjusted(0, 12, 0, 0), "LAUNCHES", bold, theme.colour("muted"))
        for number, range in enumerate(self._run, 1):
            rect = self._column(line, number)
            ink = "accent" if number == self._seen.now else "muted"
            paint_range(painter, QPointF(rect.center().x() + 7, rect.top() + 8), range, ink)
            figure = QRectF(rect.center().x() - 22, rect.top(), 12, 16)
            paint.text(painter, figure, str(number), bold, theme.colour(ink), paint.RIGHT)
            words = range.title()
            paint.text(
                painter, rect.adjusted(-2, 14, 2, 0), words, bold, theme.colour(ink), paint.CENTRE
            )

    def _weapon(self, rect: QRectF, index: int) -> None:
        painter, craft, module = self._page.painter, self._craft, self._craft.ship.modules[index]
        colour, middle = theme.colour(module.type.role), rect.center().y()
        art.draw_icon(painter, module.type.icon, QPointF(rect.left() + 13, middle), 20, colour)
        name = QRectF(rect.left() + 28, middle - 14, rect.width() - 100, 15)
        paint.text(painter, name, module.name, theme.font("small", bold=True), theme.colour("text"))
        line = wording.module_line(craft, module)
        under = name.adjusted(0, 15, 70, 15)
        paint.text(painter, under, line, theme.font("small"), theme.colour("muted"))
        due = (go for go in self._orders.launches if go.round > self._seen.bout.flown)
        planned = min(module.held, sum(go.cards for go in due if go.module == index))
        paint_pips(
            painter, QRectF(rect.right() - 70, middle - 17.5, 70, 19), module, planned, colour
        )
        self._page.explain(rect, module.name, wording.module_help(craft, index), "The run")
        if self._seen.ahead:
            filled = with_all_of(self._orders, craft, self._run, index)
            give = partial(self._planner.give, f"launch every {module.name}", filled)
            hint = f"Click to launch all that {module.name} has left, as early as it can."
            self.spots.append(Spot(rect, module.name, give, hint))

    def _cell(self, rect: QRectF, index: int, number: int) -> None:
        painter, module = self._page.painter, self._craft.ship.modules[index]
        if not systems.reaches(module, range := self._run[number - 1]):
            paint.box(painter, rect, None, theme.colour("border", 0.4), 4)
            paint.text(painter, rect, "·", theme.font(), theme.colour("faint"), paint.CENTRE)
            words = f"It does not reach {wording.at(range)}."
            self._page.explain(rect, module.name, words, "The run")
            return
        colour, cards = theme.colour(module.type.role), cards_in(self._orders, number, index)
        fill = theme.faded(colour, 0.2) if cards else theme.colour("raised")
        paint.box(painter, rect, fill, colour if cards else theme.colour("border"), 4)
        if cards:
            self._cards(rect.adjusted(16 * bool(self._seen.ahead), 0, 0, 0), index, number, cards)
        if self._seen.ahead:
            self._offer(rect, index, number, cards)

    def _cards(self, rect: QRectF, index: int, number: int, cards: int) -> None:
        """One that the forecast would hold back is left hollow."""
        painter, seen = self._page.painter, self._seen
        colour = theme.colour(self._craft.ship.modules[index].type.role)
        sent = 0 if seen.ahead else cards
        if number <= len(seen.rounds):
            salvos = seen.rounds[number - 1].accounts[seen.seat].salvos
            sent = sum(salvo.cards for salvo in salvos if salvo.module == index)
        pitch = min(13, (rect.width() - 4) / cards)
        for place in range(cards):
            left = rect.center().x() + (place - cards / 2) * pitch + 1
            pip = QRectF(left, rect.center().y() - 8, pitch - 3, 16)
            paint.box(painter, pip, colour if place < sent else None, colour, 2)

    def _offer(self, rect: QRectF, index: int, number: int, cards: int) -> None:
        painter, module, give = (
            self._page.painter,
            self._craft.ship.modules[index],
            self._planner.give,
        )
        more, fewer = (with_cards(self._orders, number, index, step) for step in (1, -1))
        name, price = f"{module.name}, round {number}", systems.cost(module, self._craft.figures)
        hint = f"Click to launch {wording.salvo_words(module)} here, for {price} capacity."
        try:
            check_launches(self._craft, self._run, more.launches)
        except Refused as refusal:
            hint = f"No more: {refusal}"
        else:
            if not cards:
                art.draw_icon(painter, "plus", rect.center(), 12, theme.colour("muted"))
        drop = partial(give, f"hold back {module.name}", fewer) if cards else None
        hint += " A right click takes a card back." * bool(cards)
        add = partial(give, f"launch {module.name}", more)
        self.spots.append(Spot(rect, name, add, hint, inspect=drop))
        if drop:
            minus = QRectF(rect.left(), rect.top(), 18, rect.height())
            art.draw_icon(painter, "minus", minus.center(), 10, theme.colour("text"))
            self.spots.append(Spot(minus, f"Less {name}", drop, "Click to take a card back."))

    def _capacity(self, line: QRectF) -> None:
        page, craft, small = self._page, self._craft, theme.font("small")
        spot = QPointF(line.left() + 13, line.center().y())
        art.draw_icon(page.painter, "battery", spot, 20, theme.colour("accent"))
        name = QRectF(line.left() + 28, line.center().y() - 14, _NAMES - 32, 15)
        bold, muted = theme.font("small", bold=True), theme.colour("muted")
        left = craft.rig.reserve - (load(craft, self._orders.launches) if self._seen.ahead else 0)
        paint.text(page.painter, name, "Capacity", bold, theme.colour("text"))
        paint.text(
            page.painter,
            name.adjusted(0, 0, -8, 0),
            f"{left} left in all",
            small,
            muted,
            paint.RIGHT,
        )
        name.translate(0, 15)
        for words, ink in (("weapons ", "weapon"), ("+ defences", "defence")):
            paint.text(page.painter, name, words, small, theme.colour(ink))
            name.setLeft(name.left() + paint.width_of(words, small))
        page.explain(line, "Capacity", wording.capacity_help(craft), _CAPACITY)
        for number in range(1, len(self._run) + 1):
            self._gauge(self._column(line, number), number)

    def _gauge(self, rect: QRectF, number: int) -> None:
        """Weapons fill it from the left, and defences from the right."""
        page, seen, craft = self._page, self._seen, self._craft
        fired = load(craft, (go for go in self._orders.launches if go.round == number))
        room, guarded, starved = systems.capacity(craft), 0, False
        if number <= len(seen.rounds):
            account, modules = seen.rounds[number - 1].accounts[seen.seat], craft.ship.modules
            costs = (
                p.cards * systems.cost(modules[p.module], craft.figures) for p in account.parries
            )
            room, guarded = account.capacity, sum(costs)
            fired, starved = account.used - guarded, any(p.starved for p in account.parries)
        bar, unit = (
            QRectF(rect.left(), rect.top() + 5, rect.width(), 7),
            rect.width() / max(1, room),
        )
        paint.box(page.painter, bar, theme.colour("faint", 0.35), radius=2)
        for share, colour, left in (
            (min(room, fired), "weapon", bar.left()),
            (guarded, "defence", bar.right() - guarded * unit),
        ):
            part = QRectF(left, bar.top(), share * unit, bar.height())
            page.painter.fillRect(part, theme.colour(colour))
        words = f"{fired}{f'+{guarded}' * bool(guarded)} of {room}{'!' * starved}"
        ink = theme.colour("warning" if starved else "muted")
        label = rect.adjusted(-2, 13, 2, -4)
        paint.text(page.painter, label, words, theme.font("small"), ink, paint.CENTRE)
        help = (
            f"Weapons take {fired} and defences {guarded}, of the {count(room, 'point')} there are."
        )
        help += " Your defences have more to meet, and no capacity to launch with." * starved
        page.explain(rect, f"Capacity in round {number}", help, _CAPACITY)
