"""Each title, with its holder, tax, navy and purse. A captain's own can be spent."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from battledeck.core.words import capital, count
from battledeck.voyage.counsel.senate import notes, purses, wording
from battledeck.voyage.counsel.senate.guide import order_words
from battledeck.voyage.counsel.wording import people_name, whose
from battledeck.voyage.senate import offices, treasury
from battledeck.voyage.senate.records import Office
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, grid, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.captains.marks import paint_captain
from battledeck_qt.voyage.colours import tone
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces import keys
from battledeck_qt.voyage.pieces.effects import list_effects
from battledeck_qt.voyage.pieces.emblems import paint_emblem
from battledeck_qt.voyage.pieces.ledger import Ledger
from battledeck_qt.voyage.senate import marks

_COLUMNS, _HEIGHT, _OUTLAYS = 3, 110, 86
"""A row of cards is taller if it has one of the captain's own."""
_EMBLEM = 22


class Offices(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Offices", marks.OFFICES, 760)

    def draw(self, page: Page) -> None:
        view = self.helm.view
        titles = view.setup.laws.senate.titles
        own = {office.title for office in offices.offices_of(view.world.senate, view.seat)}
        for first in range(0, len(titles), _COLUMNS):
            abreast = titles[first : first + _COLUMNS]
            height = _HEIGHT + _OUTLAYS * bool(own.intersection(abreast))
            for title, cell in zip(
                abreast, grid(page, _COLUMNS, _COLUMNS, height, 6), strict=False
            ):
                self._card(page, cell, title)
        if not own:
            caption(page, "What an office is for")
            page.prose(notes.OFFICE)
            list_effects(page, purses.uses(view))

    def _card(self, page: Page, cell: QRectF, title: str) -> None:
        card = Page(page.painter, cell.adjusted(9, 6, -9, -6))
        if office := self.helm.view.world.senate.office(title):
            self._office(card, cell, office)
        else:
            self._title(card, cell, title)
        page.notes += card.notes

    def _title(self, card: Page, cell: QRectF, title: str) -> None:
        painter, faint = card.painter, theme.colour("faint")
        paint.box(painter, cell, None, theme.colour("border"), 6)
        art.draw_icon(painter, "laurel", cell.center() - QPointF(0, 22), 38, faint)
        line = QRectF(cell.left(), cell.center().y() + 2, cell.width(), 22)
        font = theme.font("heading", display=True)
        paint.text(painter, line, title, font, theme.colour("muted"), paint.CENTRE)
        small(painter, line.translated(0, 20), "A proposal could create it", align=paint.CENTRE)

    def _office(self, card: Page, cell: QRectF, office: Office) -> None:
        view, painter, holder = self.helm.view, card.painter, office.holder
        own = holder is not None and holder.seat == view.seat
        edge = theme.colour("accent" if own else "border")
        paint.box(painter, cell, theme.colour("card"), edge, 6, 1 + own / 2)
        head, font = card.take(26), theme.font("heading", display=True)
        shade = theme.colour(tone(view.setup, holder.seat) if holder else "faint")
        art.draw_icon(painter, "laurel", start_of(head, 12), 24, shade)
        paint.text(painter, head.adjusted(30, 0, -84, 0), office.title, font, theme.colour("text"))
        left = purses.left(view, self.helm.orders, office) if own else office.purse
        purse = str(office.purse) + f" → {left}" * (left != office.purse)
        paint.text(painter, head, purse, font, theme.colour("income"), paint.RIGHT)
        line = card.take(16, 5)
        small(painter, line, "influence", align=paint.RIGHT)
        card.explain(head.united(line), "The purse", notes.PURSE, marks.OFFICES)
        if holder:
            paint_captain(painter, name := line.adjusted(0, 0, -70, 0), view, holder.seat)
            help = f"{capital(whose(view, holder.seat))} officer is {office.title}."
            card.explain(name, holder.name, help, marks.OFFICES)
        else:
            small(painter, line, "Vacant", "warning", bold=True)
        self._tax(card, office)
        self._navy(card, office)
        if own:
            card.take(3)
            for on, key in zip(purses.OUTLAYS, grid(card, 4, 2, 38), strict=True):
                self._outlay(card, key, office, purses.purchase(view, self.helm.orders, office, on))

    def _emblems(self, card: Page, line: QRectF, peoples: list[str]) -> None:
        """They overlap if they must. A rebel's is dimmed."""
        view, room = self.helm.view, line.adjusted(70, 0, -_EMBLEM, 0)
        pitch = min(_EMBLEM + 2, room.width() / max(1, len(peoples) - 1))
        for place, people in enumerate(peoples):
            rect = QRectF(room.left() + place * pitch, line.top(), _EMBLEM, _EMBLEM)
            with paint.saved(card.painter, 0.3 if view.world.senate.moods[people].rebel else 1):
                paint_emblem(card.painter, rect, view.setup.gazetteer.culture[people])
            name = capital(people_name(view, people))
            card.explain(rect, name, wording.mood_words(view, people), marks.MOODS)

    def _tax(self, card: Page, office: Office) -> None:
        world, line = self.helm.view.world, card.take(_EMBLEM, 3)
        tax = len(offices.paying(world, office.title))
        small(card.painter, line, f"Tax +{tax}" if tax else "No tax", "text" if tax else "muted")
        self._emblems(
            card, line, [id for id, m in world.senate.moods.items() if m.tax == office.title]
        )

    def _navy(self, card: Page, office: Office) -> None:
        view, line = self.helm.view, card.take(_EMBLEM, 3)
        pods = [pod for pod in view.world.peoples.pods if pod.levy == office.title]
        small(card.painter, line, "Navy" if pods else "No navy", "text" if pods else "muted")
        self._emblems(card, line, [pod.people for pod in pods])
        card.explain(
            line, f"A navy of {count(len(pods), 'pod')}", notes.navy_words(view, pods), "Levies"
        )

    def _outlay(self, card: Page, key: QRectF, office: Office, purchase: purses.Purchase) -> None:
        helm, painter, (on, given, more, help, bar) = self.helm, card.painter, purchase
        able = helm.live and more is not None
        ink = keys.paint_plate(painter, key, barred=not able, given=bool(given))
        art.draw_icon(painter, purses.ICONS[on], start_of(key, 14), 17, theme.colour(ink))
        words = QRectF(key.left() + 27, key.top() + 4, key.width() - 28, 15)
        small(painter, words, capital(on), ink, bold=True)
        if shown := given or (more if on == "income" else None):
            price = purses.bought(helm.view, on, shown.times)
        else:
            price = f"costs {treasury.price_of(helm.view.setup, on)}"
        small(painter, words.translated(0, 14), price, "text" if given else "muted")
        card.explain(key, capital(on), f"{help}\n{bar}".strip(), marks.OFFICES)
        name, old = f"{office.title}: {on}", [given] if given else []
        if more:
            buy = partial(helm.transact, f"spend on {on}", more, dropping=old)
            self.spots.append(Spot(key, name, buy, f"{order_words(helm.view, more)}."))
        elif not given:
            self.spots.append(Spot(key, name, partial(helm.refused.emit, bar), bar))
        if given:
            corner = QRectF(key.right() - 20, key.top(), 20, 20)
            art.draw_icon(painter, "cancel", corner.center(), 11, theme.colour(ink))
            undo = partial(helm.withdraw, given)
            self.spots.append(
                Spot(corner if more else key, f"Withdraw {name}", undo, "Click to withdraw it.")
            )
