"""The order panel: the cards that may be dealt, a tile for each order, the aim, and the guesses."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize

from battledeck.fleet.ship import Ship
from battledeck.variants.effort import orders, wording
from battledeck.variants.effort.commands import Order
from battledeck.variants.effort.computer.advice import prospect_of
from battledeck.variants.effort.narration import told
from battledeck_qt.look import art, paint, shortcuts, theme
from battledeck_qt.look.actions import keyed
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.variants.effort import tiles
from battledeck_qt.variants.effort.dealer import Dealer, Hand
from battledeck_qt.variants.planner import Planner

_LINE, _WIDEST, _LEAST_WIDTH = 26, 150, 1000
_HEIGHT = 2 * _LINE + tiles.HEIGHT + 20
_FORECAST = "The forecast"
_ENGAGING = "When two scores engage, each loses half of the other."


class OrderPanel(Touchable):
    def __init__(self, planner: Planner) -> None:
        super().__init__("Orders", tiles.TOPIC, _LEAST_WIDTH)
        self._planner, self._dealer = planner, Dealer.of(planner)
        self._place: int | None = None
        """Among the orders, that of the one which the keys act on, once any has been used."""
        self._make_actions()
        planner.changed.connect(self._refresh)
        self.pointed.connect(lambda: planner.point(self.hint))

    def sizeHint(self) -> QSize:
        return QSize(_LEAST_WIDTH, max(_HEIGHT, self.minimumHeight()))

    def _make_actions(self) -> None:
        dealer = self._dealer
        for words, slot, command in (
            ("Previous order", partial(self._step, -1), "previous-order"),
            ("Next order", partial(self._step, 1), "next-order"),
            ("Deal a card", partial(self._to_current, dealer.deal), "deal"),
            ("Take a card back", partial(self._to_current, dealer.take_back), "take-back"),
            ("Change the officer", partial(self._to_current, dealer.change_officer), "lead"),
            ("Aim at the next type", dealer.aim, "next-aim"),
            ("Tend the next type", dealer.tend, "next-tended"),
            ("Next guess", lambda: dealer.choose_guess(self._planner.guess + 1), "next-guess"),
            ("Write the enemy's plan", dealer.toggle_writing, "guess"),
        ):
            self.addAction(keyed(self, words, "", slot, command))

    def _refresh(self) -> None:
        for action in self.actions():
            action.setEnabled(self._planner.ship is not None)
        self.update()

    def _open(self, hand: Hand | None) -> list[Order]:
        return orders.open_to(hand.ship, self._planner.view.round) if hand else []

    def _step(self, step: int) -> None:
        self._place = min(step, 0) if self._place is None else self._place + step
        if listed := self._open(self._dealer.hand):
            about = orders.ORDERS[listed[self._place % len(listed)]]
            self.setAccessibleDescription(f"{about.name}. {about.text}")
        self.update()

    def _to_current(self, deed: Callable[[Order], None]) -> None:
        self._place = self._place or 0
        if listed := self._open(self._dealer.hand):
            deed(listed[self._place % len(listed)])

    def draw(self, page: Page) -> None:
        page.take(2)
        top, body, foot = page.take(_LINE, 6), page.take(tiles.HEIGHT, 6), page.take(_LINE, 4)
        if (hand := self._dealer.hand) is None:
            self._commentary(page, body)
            return
        parts = self._tiles(page, body, hand)
        left = self._allowance(page, top, hand)
        tending = "hospital" in self._open(hand)
        types = len(orders.types_aboard(hand.enemy)) + tending * len(orders.types_aboard(hand.ship))
        pitch = min(_LINE + 2, (top.right() - left - 130 * (1 + tending)) / max(1, types))
        left = self._types(page, top, left, pitch, hand, "Aim at")
        if tending:
            self._types(page, top, left, pitch, hand, "Tend")
        self._guesses(page, foot)
        self.spots += parts

    def _commentary(self, page: Page, rect: QRectF) -> None:
        """In place of the orders, the sums of the step that is being watched."""
        playback, bout = self._planner.playback, self._planner.bout
        lines = [bout.reason or _ENGAGING] if bout else []
        if playback.running and playback.events:
            lines = told(*playback.frames[playback.beat.frames.start]) or lines
        row = QRectF(rect.left(), rect.center().y() - 11 * len(lines) - 8, rect.width(), 22)
        font, ink = theme.font("heading", display=True), theme.colour("text")
        for number, words in enumerate(lines):
            paint.text(page.painter, row, words, font, ink, paint.CENTRE)
            row.translate(0, 22 if number else 32)
            font, ink = theme.font(), theme.colour("muted")

    def _tiles(self, page: Page, rect: QRectF, hand: Hand) -> list[Spot]:
        """Returns the spots within them, which the arrow keys should come to last."""
        listed, parts, at = self._open(hand), [], self._dealer.expected_range
        pitch = min(_WIDEST, (rect.width() + 5) / max(1, len(listed)))
        for place, order in enumerate(listed):
            room = QRectF(rect.left() + place * pitch, rect.top(), pitch - 5, rect.height())
            current = self._place is not None and self._place % len(listed) == place
            spot, within = tiles.Tile(page, self._dealer, hand, order, at).draw(
                room, current=current
            )
            self.spots.append(spot)
            parts += within
        return parts

    def _allowance(self, page: Page, line: QRectF, hand: Hand) -> float:
        """Returns where it ends, as do the other parts of a line."""
        painter, figures = page.painter, self._planner.view.setup.tuning.effort
        most, dealt = orders.allowance(figures, hand.ship), len(hand.plan.cards)
        paint.side_mark(painter, QPointF(line.left() + 6, line.center().y()), 5, hand.ship.seat)
        name = f"Guess: {hand.ship.name}" if self._dealer.writing else hand.ship.name
        start = _label(page, line, line.left() + 17, name, "text", 150)
        pitch = min(12, 130 / most)
        for number in range(most):
            card = QRectF(start + number * pitch, line.top() + 5, pitch - 2.5, 16)
            fill = theme.colour("accent") if number >= dealt else None
            paint.box(painter, card, fill, theme.colour("faint") if fill is None else None, 2)
        _label(page, line, start + most * pitch + 4, f"{most - dealt} to deal", "muted")
        end = start + most * pitch + 84
        room = QRectF(start, line.top(), end - start, line.height())
        page.explain(room, "Cards", wording.allowance_help(figures, hand.ship), tiles.TOPIC)
        return end

    def _types(
        self, page: Page, line: QRectF, left: float, pitch: float, hand: Hand, verb: str
    ) -> float:
        ship, wish, choose, help = (
            (hand.ship, hand.plan.tend, self._dealer.tend, "Field hospital guards only this type.")
            if verb == "Tend"
            else (
                hand.enemy,
                hand.plan.aim,
                self._dealer.aim,
                "All that gets through hits this type.",
            )
        )
        types, chosen = self._planner.view.setup.catalogue.modules, orders.type_meant(ship, wish)
        left = _label(page, line, left, verb, "muted")
        for kind in orders.types_aboard(ship):
            cell, module = QRectF(left, line.top(), pitch - 2, line.height()), types[kind]
            ink, left = theme.colour(module.role), left + pitch
            edge = theme.colour("text") if kind == chosen else None
            paint.box(page.painter, cell, theme.colour("hover" if edge else "raised"), edge, 5, 1.5)
            art.draw_icon(page.painter, module.icon, cell.center(), min(17, pitch - 5), ink)
            words = f"{verb} {module.name}"
            page.explain(cell, words, f"{help} {_stakes(ship, kind)}", "Damage and harm")
            self.spots.append(Spot(cell, words, partial(choose, kind), f"{words}. {help}"))
        _label(page, line, left + 3, types[chosen].name if chosen else "", "text", 74)
        return left + 84

    def _guesses(self, page: Page, line: QRectF) -> None:
        dealer, ship = self._dealer, self._planner.ship
        assert ship is not None
        left = _label(page, line, line.left(), "Against a guess", "muted")
        for place, guess in enumerate(dealer.guesses):
            result, tone, _ = prospect_of(dealer.outlook(ship, guess).state, ship)
            hint = f"Show what happens against this guess at the enemy's plan: {guess.name}."
            choose, lit = partial(dealer.choose_guess, place), guess is dealer.guess
            rect = _chip(page, line, left, f"{guess.name}: {result}", tone, lit=lit)
            page.explain(rect, guess.name, "The harm done, less the harm taken.", _FORECAST)
            self.spots.append(Spot(rect, guess.name, choose, hint))
            left = rect.right() + 5
        words = "Back to my plan" if dealer.writing else "Write their plan"
        width = paint.width_of(words, theme.font("small", bold=True)) + 18
        rect = _chip(page, line, line.right() - width, words, "accent", lit=dealer.writing)
        hint = shortcuts.hint("Deal the enemy's cards yourself, as a guess. {guess} does it too.")
        page.explain(rect, words, hint, _FORECAST)
        self.spots.append(Spot(rect, words, dealer.toggle_writing, hint))


def _stakes(ship: Ship, kind: str) -> str:
    modules = [module for module in ship.modules if module.kind == kind and module.cards]
    return " ".join(f"{m.name}: tech {m.tech}, {m.cards} of 5 cards." for m in modules)


def _label(page: Page, line: QRectF, left: float, words: str, ink: str, most: float = 200) -> float:
    font = theme.font("small", bold=ink == "text")
    width = min(most, paint.width_of(words, font))
    room = QRectF(left, line.top(), width, line.height())
    paint.text(page.painter, room, words, font, theme.colour(ink))
    return left + width + 8


def _chip(page: Page, line: QRectF, left: float, words: str, ink: str, *, lit: bool) -> QRectF:
    font = theme.font("small", bold=True)
    rect = QRectF(left, line.top(), paint.width_of(words, font) + 18, line.height())
    edge = theme.colour("text") if lit else None
    paint.box(page.painter, rect, theme.colour("hover" if lit else "raised"), edge, 5, 1.5)
    paint.text(page.painter, rect, words, font, theme.colour(ink), paint.CENTRE)
    return rect
