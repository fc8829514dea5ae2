"""A deck being written, with the cards and the time that it leaves."""

from typing import NamedTuple, Self

from msgspec.structs import replace

from battledeck.core.limits import DECK_CARDS
from battledeck.core.value import put
from battledeck.fleet.cards import Prime
from battledeck.fleet.modules import CARDS, Role
from battledeck.voyage import ships
from battledeck.voyage.cards import AnyAction, Card, Deck, Jump, Navigate
from battledeck.voyage.gates.transit import fare
from battledeck.voyage.ores import Stock, added
from battledeck.voyage.state import Captain, CareerView, Part

_RIGGED = 2
"""The cards that a starved drive or sensor gets back to."""


class Plan(NamedTuple):
    """It takes every roll as made."""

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
        return self.tick <= self.view.setup.tuning.turn_ticks and len(self.deck) <= DECK_CARDS

    @property
    def time_left(self) -> int:
        """In cards, if none of them brought rads."""
        return (self.view.setup.tuning.turn_ticks - self.tick) // ships.card_ticks(self.captain)

    def modules(self, role: Role) -> list[tuple[int, Part]]:
        types = self.view.setup.catalogue.fleet.modules
        return [(n, p) for n, p in enumerate(self.captain.parts) if types[p.type].role == role]

    def levels(self, role: Role) -> int:
        """Primed."""
        return sum([part.tech * part.primed for _, part in self.modules(role)])

    def stock(self, role: Role) -> int:
        """The levels of all its cards, primed or not."""
        return sum([part.tech * part.cards for _, part in self.modules(role)])

    def rested(self, role: Role) -> bool:
        """Whether waiting would bring no more of its cards."""
        setup, ore = self.view.setup, self.captain.ore
        return all(
            part.cards >= (CARDS if ore.get(ships.fuel_of(setup, part)) else _RIGGED)
            for _, part in self.modules(role)
        )

    def prime(self, role: Role, wanted: int = 1) -> Self | None:
        """One more card: of the fullest module that gives the levels, or else of the best."""
        able = [(min(wanted, p.tech), p.held, -p.tech, n) for n, p in self.modules(role) if p.held]
        if not able:
            return None
        captain = self.captain
        part = captain.parts[index := max(able)[-1]]
        rads = ships.type_of(self.view.setup, part).rads
        cancelled = min(rads, captain.ward)
        after = replace(
            captain,
            parts=put(
                captain.parts, index, replace(part, held=part.held - 1, primed=part.primed + 1)
            ),
            rads=captain.rads + rads - cancelled,
            ward=captain.ward - cancelled + part.tech * (role == "life-support"),
        )
        return self._with(Prime(index), after)

    def primed(self, role: Role, levels: int) -> Self:
        """With so many levels primed, or as near as its cards allow."""
        plan = self
        while (gap := levels - plan.levels(role)) > 0 and (more := plan.prime(role, gap)):
            plan = more
        return plan

    def then(self, action: AnyAction, spends: Role | None = None) -> Self:
        parts, star = self.captain.parts, self.captain.star
        for index, part in self.modules(spends) if spends else ():
            parts = put(parts, index, replace(part, primed=0))
        if isinstance(action, Jump):
            star = next((c.star for c in reversed(self.deck) if isinstance(c, Navigate)), star)
        return self._with(action, replace(self.captain, parts=parts, star=star))

    def working(self, action: AnyAction, role: Role, levels: int = 1) -> Self | None:
        """With an action, on as many of so many levels as there are cards and time for."""
        plan, ready = self, [self]
        while (gap := max(1, levels) - plan.levels(role)) > 0 and (more := plan.prime(role, gap)):
            ready.append(plan := more)
        done = (each.then(action, role) for each in reversed(ready) if each.levels(role))
        return next((each for each in done if each.fits), None)

    def through(self, gate: int | None) -> Self:
        """From a gate's far end, if there is one. That comes before any card."""
        if gate is None:
            return self
        credits = self.captain.credits - fare(self.view, self.captain.star, gate)
        return self._replace(captain=replace(self.captain, star=gate, credits=credits))

    def laden(self, ore: Stock) -> Self:
        """With ore that slows the cards to come."""
        return self._replace(captain=replace(self.captain, ore=added(self.captain.ore, ore)))

    def _with(self, card: Card, after: Captain) -> Self:
        tick = self.tick + ships.card_ticks(self.captain)
        return type(self)(self.view, after, (*self.deck, card), tick)
