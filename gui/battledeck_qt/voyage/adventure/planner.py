"""Which adventure is on show, and the plan for it. A plan that is in the deck lives only there."""

from msgspec.structs import replace

from battledeck.voyage import crew, itineraries
from battledeck.voyage import events as ev
from battledeck.voyage.cards import Venture
from battledeck.voyage.counsel.ashore import outings, spreads
from battledeck.voyage.counsel.ashore.outings import Outing
from battledeck.voyage.counsel.ashore.spreads import Memory
from battledeck.voyage.itineraries import Itinerary
from battledeck.voyage.state import Captain, CareerView, Officer
from battledeck_qt.voyage.helm import Helm

_REMEMBERED = 10
"""Turns for which the last adventure stays on the shelf."""


class Planner:
    def __init__(self, helm: Helm) -> None:
        self._helm = helm
        self._view: CareerView | None = None
        self._entries: list[Outing | Memory] = []
        self._picked: tuple[int, Outing | Memory] | None = None
        """With the turn for which that holds."""
        self._drafts: dict[Outing, Venture] = {}

    @property
    def entries(self) -> list[Outing | Memory]:
        """The last adventure that was had, and then those that can be."""
        helm = self._helm
        if self._view is not helm.view:
            self._view = helm.view
            self._entries = [*self._last(), *outings.known(helm.view)] if helm.captain else []
        return self._entries

    def _last(self) -> list[Memory]:
        past = self._helm.past
        turns = [turn for turn, _ in past.events(ev.Landed, rounds=_REMEMBERED)]
        memory = spreads.memory_of(past.rounds(turns[-1], turns[-1])) if turns else None
        return [memory] if memory else []

    @property
    def shown(self) -> Outing | Memory | None:
        turn = self._helm.view.world.turn
        if self._picked and self._picked[0] == turn and self._picked[1] in self.entries:
            return self._picked[1]
        return max(self.entries, key=self._interest, default=None)

    def _interest(self, entry: Outing | Memory) -> int:
        """A selected star's comes first, then the deck's, last turn's and the nearest."""
        helm = self._helm
        if isinstance(entry, Memory):
            return 1 if entry.turn >= helm.view.world.turn - 1 else -1
        if entry.star == helm.star != helm.view.captain.star:
            return 3
        return 0 if self.place_of(entry) is None else 2

    def pick(self, entry: Outing | Memory) -> None:
        self._picked = self._helm.view.world.turn, entry

    def forget_pick(self) -> None:
        self._picked = None

    def place_of(self, outing: Outing) -> int | None:
        """Of its card in the deck."""
        seen = self._helm.forecast
        return outings.place_of(self._helm.orders.deck, seen, outing) if seen else None

    def card_for(self, outing: Outing) -> Venture:
        """To begin with, the best in the field faces everything."""
        captain, place = self._helm.view.captain, self.place_of(outing)
        card = self._drafts.get(outing) if place is None else self._helm.orders.deck[place]
        if isinstance(card, Venture) and crew.officer_of(captain, card.officer):
            return card
        return Venture(outings.fittest(captain).id, (True,) * len(outing.site.row), outing.secret)

    def officer_for(self, outing: Outing) -> Officer:
        officer = crew.officer_of(self._helm.view.captain, self.card_for(outing).officer)
        assert officer is not None
        return officer

    def _captain_at(self, outing: Outing) -> Captain:
        """An adventure comes after all the turn's dealing and work."""
        seen = self._helm.forecast
        return replace(seen.captain if seen else self._helm.view.captain, star=outing.star)

    def way_through(self, outing: Outing) -> Itinerary:
        captain, officer = self._captain_at(outing), self.officer_for(outing)
        plan = self.card_for(outing).taken
        return itineraries.itinerary(self._helm.view, captain, officer, outing.site, plan)

    def _revise(self, outing: Outing, name: str, card: Venture) -> None:
        place, deck = self.place_of(outing), self._helm.orders.deck
        if place is None:
            self._drafts[outing] = card
        else:
            self._helm.amend(name, deck=(*deck[:place], card, *deck[place + 1 :]))

    def turn(self, outing: Outing, place: int) -> None:
        card = self.card_for(outing)
        taken = tuple(each != (n == place) for n, each in enumerate(card.taken))
        name = itineraries.row_of(self._helm.view, outing.site)[place].name
        verb = "face" if taken[place] else "skip"
        self._revise(outing, f"{verb} {name}", replace(card, taken=taken))

    def appoint(self, outing: Outing, officer: int) -> None:
        card = replace(self.card_for(outing), officer=officer)
        self._revise(outing, "change who goes ashore", card)

    def suggest(self, outing: Outing) -> None:
        captain, officer = self._captain_at(outing), self.officer_for(outing)
        best = itineraries.best_itinerary(self._helm.view, captain, officer, outing.site)
        self._revise(outing, "suggest a plan", replace(self.card_for(outing), taken=best.plan))

    def send(self, outing: Outing) -> None:
        helm, card = self._helm, self.card_for(outing)
        name = f"send {self.officer_for(outing).name} ashore"
        helm.rewrite(name, lambda: outings.with_venture(helm.view, helm.orders, outing, card))

    def recall(self, outing: Outing) -> None:
        """The plan is kept, in case they are sent again."""
        self._drafts[outing] = replace(self.card_for(outing), when=None)
        self._helm.amend("stay aboard", deck=outings.without_ventures(self._helm.orders.deck))
