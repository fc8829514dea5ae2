"""A captain at the deck."""

from battledeck.voyage.counsel.wording import card_name
from tests.engine.voyage import staging
from tests.gui.voyage.sailing import Sailor

HOME = staging.career(3)
NEAR = staging.neighbour(HOME)
AWAY = staging.moved(HOME, NEAR, 0, 1)


class Dealer(Sailor):
    def __init__(self, qtbot, state=HOME):
        super().__init__(qtbot, state)
        self.refusals = []
        self.helm.refused.connect(self.refusals.append)

    @property
    def panel(self):
        return self.screen.deck

    @property
    def table(self):
        return self.panel.table

    @property
    def deck(self):
        return [card_name(self.view, self.view.captain, card) for card in self.helm.orders.deck]

    def face(self, row, name):
        return next(face for face in row.faces if face.name == name)

    def open_card(self, which):
        self.click_card(self.table.deck, which)
        self.click_card(self.table.deck, which)
