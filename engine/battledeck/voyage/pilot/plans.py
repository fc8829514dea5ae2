"""A deck being written, with the cards and the time that it leaves."""

from typing import NamedTuple, Self

from msgspec.structs import replace

from battledeck.fleet.cards import Prime
from battledeck.fleet.modules import Role
from battledeck.voyage import ships
from battledeck.voyage.cards import AnyAction, Deck, Jump, Navigate
from battledeck.voyage.state import Captain, CareerView


class Plan(NamedTuple):
    """It takes every roll as made. Ore that is collected on the way is not weighed."""

    view: CareerView
    captain: Captain
    """As it will be."""
    deck: Deck = ()
    tick: int = 0

    @classmethod
    def blank(cls, view: CareerView) -> Self:
        return cls(view, view.captain)

    @property
    def fits(self) -> bool:
        return self.tick <= self.view.setup.tuning.turn_ticks

    def levels(self, role: Role) -> int:
        """Primed."""
        return ships.levels(self.captain, ships.primed_cards(self.view.setup, self.captain, role))

    def prime(self, role: Role, wanted: int = 1) -> Self | None:
        """One more card: of the fullest module that gives the levels, or else of the best."""
        setup, captain = self.view.setup, self.captain
        able = [
            (min(wanted, part.tech), part.held, -part.tech, index)
            for index, part in enumerate(captain.parts)
            if part.held and ships.type_of(setup, part).role == role
        ]
        if not able:
            return None
        part = captain.parts[index := max(able)[-1]]
        rads = ships.type_of(setup, part).rads
        cancelled = min(rads, captain.ward)
        parts = list(captain.parts)
        parts[index] = replace(part, held=part.held - 1, primed=part.primed + 1)
        ward = captain.ward - cancelled + part.tech * (role == "life-support")
        after = replace(
            captain, parts=tuple(parts), rads=captain.rads + rads - cancelled, ward=ward
        )
        tick = self.tick + ships.card_ticks(captain)
        return self._replace(captain=after, deck=(*self.deck, Prime(index)), tick=tick)

    def primed(self, role: Role, levels: int) -> Self:
        """With so many levels primed, or as near as its cards allow."""
        plan = self
        while (gap := levels - plan.levels(role)) > 0 and (more := plan.prime(role, gap)):
            plan = more
        return plan

    def then(self, action: AnyAction, spends: Role | None = None) -> Self:
        captain = self.captain
        if spends:
            spent = ships.primed_cards(self.view.setup, captain, spends)
            parts = (replace(p, primed=0) if n in spent else p for n, p in enumerate(captain.parts))
            captain = replace(captain, parts=tuple(parts))
        if isinstance(action, Jump):
            courses = [card.star for card in self.deck if isinstance(card, Navigate)]
            captain = replace(captain, star=courses[-1])
        tick = self.tick + ships.card_ticks(self.captain)
        return self._replace(captain=captain, deck=(*self.deck, action), tick=tick)

    def working(self, action: AnyAction, role: Role, levels: int = 1) -> Self | None:
        """With an action, on as many of so many levels as there are cards and time for."""
        for wanted in range(max(1, levels), 0, -1):
            plan = self.primed(role, wanted)
            if plan.levels(role) and (done := plan.then(action, role)).fits:
                return done
        return None
