"""The turn's deck, as the editor needs it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from battledeck.core.words import count
from battledeck.fleet.cards import Prime
from battledeck.fleet.clauses import Grammar
from battledeck.fleet.editing import inserted
from battledeck.voyage.cards import AnyAction, Card, Deck, Navigate, Venture
from battledeck.voyage.counsel.deck import clauses, offers
from battledeck.voyage.counsel.wording import card_name
from battledeck.voyage.state import Captain
from battledeck_qt.decks.editor import Extra
from battledeck_qt.voyage.helm import Helm


class TurnScribe:
    def __init__(self, helm: Helm) -> None:
        self._helm = helm

    @property
    def writable(self) -> bool:
        return self._helm.live and self._helm.planning

    @property
    def deck(self) -> Deck:
        return self._helm.orders.deck

    def grammar(self, actions: Sequence[AnyAction]) -> Grammar:
        """A test of where the ship is begins with where the deck sends it."""
        stars = [card.star for card in reversed(self.deck) if isinstance(card, Navigate)]
        selected = [] if self._helm.star is None else [self._helm.star]
        return clauses.grammar(self._helm.view, actions, [*stars, *selected])

    def name_of(self, card: Card) -> str:
        return card_name(self._helm.view, self._helm.view.captain, card)

    def refuse(self, reason: str) -> None:
        self._helm.refused.emit(reason)

    def write(self, name: str, deck: Deck) -> None:
        if deck != self.deck:
            self._helm.amend(name, deck=deck)

    def insert(self, name: str, cards: Deck, place: int, *, from_hand: bool) -> int | None:
        captain, deck = self._helm.view.captain, inserted(self.deck, place, cards)
        for card in cards:
            if isinstance(card, Prime) and deck.count(card) > captain.parts[card.module].held:
                self.refuse(f"{self.name_of(card)} has no card left in hand.")
                return None
        return place if self._helm.amend(name, deck=deck) else None

    def clip(self, cards: Deck) -> tuple[Captain, Deck]:
        return self._helm.view.captain, cards

    def paste(self, clip: tuple[Captain, Deck], place: int | None) -> None:
        if cards := offers.carried_over(*clip, self._helm.view.captain):
            name = f"paste {count(len(cards), 'card')}"
            self.insert(name, cards, len(self.deck) if place is None else place, from_hand=False)
        else:
            self.refuse("Those cards' modules are no longer fitted.")

    def choices(self, index: int) -> Iterable[offers.Choice]:
        helm, seen = self._helm, self._helm.forecast
        assert seen is not None
        then = seen.steps[index].before if index < len(seen.steps) else seen.end
        return offers.choices(
            helm.view, then.world.captains[seen.seat], self.deck[index], helm.star
        )

    def extras(self, index: int, become: Callable[[Card], object]) -> Iterator[Extra]:
        match self.deck[index]:
            case Navigate(star):
                yield "Show on the map", partial(self._helm.reveal, star)
            case Venture(secret=secret):
                yield (
                    "Plan the adventure…",
                    partial(self._helm.page_wanted.emit, "Adventure", secret),
                )
