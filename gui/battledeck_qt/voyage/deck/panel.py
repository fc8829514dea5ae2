"""The hand over the turn's deck, with the errand and the other orders beside them."""

from msgspec.structs import replace
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QWidget

from battledeck.fleet.cards import Prime
from battledeck.voyage import ships
from battledeck.voyage.cards import Venture
from battledeck.voyage.computer.advice import Advice, suggest
from battledeck.voyage.counsel import guidance
from battledeck.voyage.counsel.deck import offers
from battledeck.voyage.counsel.deck.timetable import Slot, timetable
from battledeck.voyage.state import CareerView
from battledeck_qt.decks.card import Face
from battledeck_qt.decks.editor import DeckEditor
from battledeck_qt.decks.ruler import Layout
from battledeck_qt.decks.table import CardTable
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import keyed, tool
from battledeck_qt.look.widgets import column, row
from battledeck_qt.voyage.deck import faces
from battledeck_qt.voyage.deck.agenda import Agenda
from battledeck_qt.voyage.deck.errand import ErrandBox
from battledeck_qt.voyage.deck.rehearsal import RehearsalDialog
from battledeck_qt.voyage.deck.scribe import TurnScribe
from battledeck_qt.voyage.helm import Helm

_PROMPT = "Click an action above, and it brings the module cards that it needs."
_SIDE_WIDTH = 190


class DeckPanel(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm, self._scribe = helm, TurnScribe(helm)
        self._offers: list[offers.Offer] = []
        self._slots: list[Slot] = []
        self._advice: tuple[CareerView, Advice] | None = None
        self._shown: tuple[object, ...] = ()
        self.table = CardTable(bundles=True)
        self.editor = DeckEditor(self._scribe, self.table)
        self.agenda, self.errand = Agenda(helm, _SIDE_WIDTH), ErrandBox(helm)
        self._make_actions()
        self._lay_out()
        self.table.hand.activated.connect(self._take)
        self.table.added.connect(self._add)
        self.table.barred.connect(helm.refused)
        self.table.hand.hovered.connect(self._point_at_hand)
        self.table.deck.hovered.connect(self._point_at_deck)
        self.setAccessibleName("Turn deck")
        self.setProperty("topic", faces.TOPIC)

    def _make_actions(self) -> None:
        self._tabs = tabs = QActionGroup(self)
        for words, help, key in (
            ("Actions", "What the ship can do", "hand"),
            ("Modules", "The cards that actions spend", "module-cards"),
        ):
            tabs.addAction(keyed(self, words, help, self.refresh, key)).setCheckable(True)
        action_tab, self._module_tab = tabs.actions()
        action_tab.setChecked(True)
        advise, try_out = "Fill in this turn's orders", "Try this turn many times, against anyone"
        self.bar_actions = [
            keyed(self, "Suggest", advise, self._suggest, "suggest", icon="suggest"),
            keyed(self, "Rehearse", try_out, self._rehearse, "rehearse", icon="rehearse"),
        ]
        self.menu: list[QAction | None] = [*self.editor.menu, *tabs.actions()]
        errand = self.errand
        self.orders_menu = [*self.bar_actions, None, errand.repeat, errand.drop, errand.clear, None]

    def _lay_out(self) -> None:
        tabs = row(
            10, row(*(tool(tab, "compact") for tab in self._tabs.actions()), gap=3), 10, gap=0
        )
        upper = column(4, tabs, 4, self.agenda, gap=0)
        upper.setStretchFactor(self.agenda, 1)
        margin = column(upper, row(10, self.errand, 10, gap=0), 6, gap=0)
        margin.setStretch(0, self.table.hand.minimumHeight())
        margin.setStretch(1, self.table.deck.minimumHeight())
        side = widgets.frame(margin)
        widgets.fit_text(side, _SIDE_WIDTH)
        self.setLayout(row(side, self.table, 4, gap=0))

    @property
    def reason(self) -> str:
        """For the orders, for as long as they are just as they were suggested."""
        view, advice = self._advice or (None, None)
        fresh = view is self._helm.view
        return advice.reason if advice and fresh and advice.orders == self._helm.orders else ""

    @property
    def warnings(self) -> list[str]:
        """The gravest first."""
        helm, faces = self._helm, self.table.deck.faces
        found = [guidance.peril(helm.view, helm.orders) if helm.planning else ""]
        found += [
            f"{item.name} will fail: {item.fault}." for item in self.agenda.items if item.fault
        ]
        found += [f"{face.name}: {face.warning}" for face in faces if face.warning]
        found += (
            [line.text for line in guidance.unused(helm.view, helm.orders)] if helm.live else []
        )
        return list(filter(None, found))

    def refresh(self) -> None:
        helm, writable = self._helm, self._scribe.writable
        self.table.setEnabled(writable)
        self._tabs.setEnabled(helm.planning)
        self.bar_actions[0].setEnabled(writable)
        self.bar_actions[1].setEnabled(helm.planning)
        for part in (self.editor, self.agenda, self.errand):
            part.refresh()
        facts = helm.view, helm.orders, helm.star, writable, self._module_tab.isChecked()
        if facts != self._shown:
            self._shown = facts
            if any(row.under_pointer is not None for row in (self.table.hand, self.table.deck)):
                helm.hinted.emit("")  # It was about a card that may have changed.
            self.table.show_cards(*self._cards())

    def _cards(self) -> tuple[list[Face], Layout]:
        helm, view, seen = self._helm, self._helm.view, self._helm.forecast
        if seen is None:
            self._slots, ticks = [], view.setup.tuning.turn_ticks
            pace = ships.card_ticks(helm.captain) if helm.captain else ticks
            return [], faces.deck_layout(view, (), pace, self._why_idle())
        deck = helm.orders.deck
        self._slots = list(timetable(view, deck, seen))
        if self._module_tab.isChecked():
            hand = faces.module_faces(view, deck)
        else:
            self._offers = offers.hand(view, helm.orders, helm.star)
            hand = [faces.offer_face(view, offer) for offer in self._offers]
        prompt = _PROMPT if self._scribe.writable else "The ship holds still."
        return hand, faces.deck_layout(view, self._slots, ships.card_ticks(seen.captain), prompt)

    def _why_idle(self) -> str:
        view = self._helm.view
        if view.status.outcome:
            return "The career is over."
        if self._helm.captain is None:
            return "Every captain's deck is secret."
        return "The decks have run, and a fight has yet to be settled." * bool(view.world.fight)

    def _take(self, index: int) -> None:
        """An action comes with whatever it needs. A Venture leads on to its own page."""
        end = len(self._scribe.deck)
        if self._module_tab.isChecked():
            self._add(index, end)
        elif (offer := self._offers[index]).fault:
            self._helm.refused.emit(offer.fault)
        elif self._helm.amend(f"add {offer.kind.__name__}", deck=self._scribe.deck + offer.bundle):
            self.table.point_out(end + len(offer.bundle) - 1)
            if isinstance(offer.card, Venture):
                self._helm.page_wanted.emit("Adventure", offer.card.secret)

    def _add(self, index: int, place: int) -> None:
        if self._module_tab.isChecked():
            self.editor.add([Prime(index)], place)
        elif card := self._offers[index].card:
            self.editor.add([card], place)
        else:
            self._helm.refused.emit(self._offers[index].fault)

    def _point_at_hand(self, index: int | None) -> None:
        words = ""
        if index is not None:
            face = self.table.hand.faces[index]
            words = face.barred or face.unready or " ".join(face.help.split("\n")[:2])
        self._helm.hinted.emit(words)

    def _point_at_deck(self, index: int | None) -> None:
        words = ""
        if index is not None:
            slot = self._slots[index]
            roll = slot.promise.words.replace("\n", " ")
            words = " ".join(slot.caution).strip() or roll or f"It ends at tick {slot.end}."
        self._helm.hinted.emit(words)

    def _suggest(self) -> None:
        """Whom to follow and to refuse, and any business, stay as the player has them."""
        helm, advice = self._helm, suggest(self._helm.view)
        orders = replace(advice.orders, follow=helm.orders.follow, refuse=helm.orders.refuse)
        orders = replace(orders, business=helm.orders.business or orders.business)
        self._advice = helm.view, advice._replace(orders=orders)
        if orders == helm.session.draft:
            helm.changed.emit()  # There is nothing new but the reason.
        else:
            helm.supplant("Suggest", orders)

    def _rehearse(self) -> None:
        RehearsalDialog(self, self._helm.view, self._helm.orders).open()
