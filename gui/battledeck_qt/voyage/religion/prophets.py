"""Who is a prophet, and who follows them."""

from PySide6.QtCore import QPointF

from battledeck.core.words import series
from battledeck.voyage.counsel.religion import mana
from battledeck.voyage.religion.records import Creed
from battledeck.voyage.state import Captain
from battledeck_qt.look import art, theme
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map.pieces import paint_ship
from battledeck_qt.voyage.pieces.ledger import Ledger, plate
from battledeck_qt.voyage.religion.tones import CREEDS

_FLOCK = 4
"""The most followers' ships that there is room for."""


class Prophets(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Prophets", "Prophets", 190)

    def draw(self, page: Page) -> None:
        view = self.helm.view
        if view.setup.devotion and view.own:
            line, words = caption(page, "Devotion"), mana.devotion_words(view, self.helm.forecast)
            self.explain(page, line, "Devotion", words, "Devotion")
            page.prose(words)
        caption(page, "Prophets")
        captains = sorted(view.world.captains, key=lambda each: each.seat != view.seat)
        for captain in captains:
            if captain.prophet:
                self._draw_prophet(page, captain, captain.prophet)
        none = "There is none yet. " * (not any(each.prophet for each in captains))
        page.prose(none + mana.prophethood_words(view.setup))

    def _draw_prophet(self, page: Page, captain: Captain, creed: Creed) -> None:
        view, painter, line = self.helm.view, page.painter, page.take(36, 3)
        setup, name, own = view.setup, view.setup.sides[captain.seat], captain is view.own
        help = f"{mana.following_words(view, captain)}\n{mana.prophet_words(setup, creed)}"
        self.touch(page, self.link(plate(page, line), name, "Captains", captain.seat), help)
        art.draw_icon(painter, creed, start_of(line, 12), 20, theme.colour(CREEDS[creed]))
        flock = mana.followers(view, captain)[:_FLOCK]
        top = line.adjusted(28, 3, -14 * len(flock), -17)
        small(painter, top, "You" if own else name, "accent" if own else "text", bold=True)
        for number, seat in enumerate(flock):
            spot = QPointF(line.right() - 7 - 14 * number, top.center().y())
            paint_ship(painter, spot, 19, setup, view.world.captains[seat])
        words = series(card.name for card in mana.cards_of(setup, creed)) or creed.title()
        if own:
            words += f" · {mana.lasts_words(setup, captain.mana.get(creed, 0))}"
        small(painter, line.adjusted(28, 18, 0, -3), words)
