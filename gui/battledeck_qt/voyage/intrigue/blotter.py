"""The chosen card, with what can be done with it and what would come of that."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal

from battledeck.voyage.commands import Errand
from battledeck.voyage.counsel.effects import Effect
from battledeck.voyage.counsel.intrigue import effects, names, uses
from battledeck.voyage.counsel.intrigue.effects import VERBS, Verb
from battledeck.voyage.counsel.intrigue.hand import Card
from battledeck.voyage.counsel.prospects.work import Order
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import grid, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.intrigue.cards import TONES
from battledeck_qt.voyage.map import rows
from battledeck_qt.voyage.pieces import keys
from battledeck_qt.voyage.pieces.effects import list_effects
from battledeck_qt.voyage.pieces.ledger import Ledger
from battledeck_qt.voyage.report.links import follow

TOPIC = "Dealing in secrets"
WIDTH = 284
_VERBS: dict[Verb, tuple[str, str]] = {
    "Share": ("copy", "Give one captain a copy."),
    "Sell": ("trade", "Part with it for a price."),
    "Blackmail": ("letter", "Make the culprit pay, or publish it."),
    "Publish": ("print", "Tell everyone."),
    "Destroy": ("flame", "Be rid of your copy."),
}


class Blotter(Ledger):
    """Its name, its natural use, the verbs, and the effects of the one that is chosen."""

    chosen = Signal(str)
    """A verb."""

    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "The chosen secret", TOPIC, WIDTH - 14)
        self._card: Card | None = None
        self._verb: Verb | None = None
        self.effects: Sequence[Effect] = ()
        self._use: Order | uses.Lead | None = None

    def lay(self, card: Card, verb: Verb | None, outcome: Sequence[Effect]) -> None:
        helm, seen = self.helm, self.helm.forecast
        self._card, self._verb, self.effects = card, verb, outcome
        if self.follow(helm.view, helm.orders, helm.live, card):
            self._use = None
            if seen and not card.offer:
                self._use = uses.use_of(helm.view, helm.orders, card.secret, seen.captain.star)
        self.update()

    def draw(self, page: Page) -> None:
        if (card := self._card) is None:
            return
        page.take(6)
        line, sort = page.take(24), names.SORTS[card.secret.kind]
        tint = theme.colour(TONES[card.secret.kind])
        art.draw_icon(page.painter, sort.icon, start_of(line, 10), 20, tint)
        font = theme.font("body", display=True)
        paint.text(page.painter, line.adjusted(26, 0, 0, 0), card.name, font, theme.colour("text"))
        self.explain(page, line, card.name, card.help, sort.topic)
        page.prose(card.help)
        self._draw_use(page)
        if not card.offer:
            for cell, verb in zip(grid(page, len(VERBS), len(VERBS), 42, 3), VERBS, strict=True):
                self._draw_verb(page, cell, card, verb)
        page.take(4)
        list_effects(page, self.effects)

    def _draw_use(self, page: Page) -> None:
        if isinstance(use := self._use, Order):
            rect = rows.lead(page, use, urged=False)
            if not use.given or isinstance(use.does, Errand):  # A card would be added twice.
                self.offer(page, rect, use)
        elif use:
            link = use.link
            rect = rows.lead(page, Order(link.words, use.icon, self.helm.orders, ""), urged=False)
            self.spots.append(Spot(rect, link.words, partial(follow, self.helm, link)))

    def _draw_verb(self, page: Page, cell: QRectF, card: Card, verb: Verb) -> None:
        (icon, help), barred = _VERBS[verb], effects.bar(self.helm.view, verb, card.secret)
        painter = page.painter
        ink = theme.colour(
            keys.paint_plate(painter, cell, barred=bool(barred), given=verb == self._verb)
        )
        art.draw_icon(painter, icon, cell.center() - QPointF(0, 7), 17, ink)
        foot = cell.adjusted(0, 25, 0, -2)
        paint.text(painter, foot, verb, theme.font("tiny", bold=True), ink, paint.CENTRE)
        act = partial(self.helm.refused.emit, barred) if barred else partial(self.chosen.emit, verb)
        self.touch(page, Spot(cell, verb, act, barred or help), barred or help)
