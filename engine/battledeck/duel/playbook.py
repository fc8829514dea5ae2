"""What a player's tools need to know of a duel."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from battledeck.core.story import Entry
from battledeck.duel import events as ev
from battledeck.duel.computer import hard, normal
from battledeck.duel.computer.reasons import reason
from battledeck.duel.narration import TELLERS
from battledeck.duel.pairing import hits
from battledeck.duel.rules import RULES
from battledeck.duel.state import DuelView, arms, mates, opponent
from battledeck.fleet import cards as c
from battledeck.fleet import offers
from battledeck.fleet.computer.bot import Suggestion
from battledeck.fleet.contest import AnyView
from battledeck.fleet.forecast import Decks
from battledeck.fleet.modules import CARDS
from battledeck.fleet.narration import narrate
from battledeck.fleet.play import Rules
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.ship import Ship
from battledeck.fleet.timeline import Frame


class DuelPlaybook(Playbook):
    rules: ClassVar[Rules] = RULES
    unrolled: ClassVar[Rules] = RULES
    vitals: ClassVar[str] = "weapon cards"

    def hand(self, view: DuelView, ship: Ship) -> list[c.Card]:
        actions: list[c.Card] = []
        if enemy := opponent(view, ship.id):
            actions += [c.Fire(enemy.id)] * offers.has(ship, "weapon")
            actions += [c.SetRange("short"), c.SetRange("long")] * offers.has(ship, "impulse")
            crew = offers.crew_cards(ship)
            actions += [c.Capture(enemy.id) if card == c.Capture() else card for card in crew]
        wing = any(m.family == "fighter" for m in ship.modules)
        actions += [c.Cover()] * bool(wing and mates(view, ship.id))
        return [*offers.module_cards(ship), *actions, c.Wait(), *offers.special_cards(ship)]

    def choices(self, view: DuelView, ship: Ship, card: c.Card) -> Iterator[offers.Choice]:
        enemies = RULES.foes(view, ship)
        match card:
            case c.Fire() | c.Capture() if enemies:
                named = replace(card, target=enemies[0].id)
                yield from offers.aim_choices(view, named, enemies, "Its weapons")
            case c.Special(id) if not view.setup.catalogue.cards[id].effect.hostile:
                yield from offers.special_choices(view, ship, card, enemies)
            case c.Cover():
                for mate in mates(view, ship.id):
                    yield "Fleet mate", mate.name, replace(card, mate=mate.id)
                yield "Fleet mate", "The one with fewest weapon cards", replace(card, mate=None)

    def plan(self, view: DuelView, ships: list[int], seed: int) -> dict[int, c.Deck]:
        return normal.plan_decks(view, ships, seed)

    def suggest(
        self, view: DuelView, ships: list[int], others: Decks, seed: int
    ) -> dict[int, Suggestion]:
        return {
            id: Suggestion(choice.deck, reason(view, view.ships[id], choice))
            for id, choice in hard.choose(view, ships, others, seed).items()
        }

    def narrate(self, frames: Sequence[Frame]) -> Iterator[Entry]:
        return narrate(frames, TELLERS)

    def health(self, ship: Ship) -> tuple[int, int]:
        return arms(ship), CARDS * sum(bool(hits(module)) for module in ship.modules)

    def echo(self, event: Any, before: AnyView) -> c.Card | None:
        match event:
            case ev.Exchanged(target=target, aim=aim):
                return c.Fire(target, aim=aim)
            case ev.Raced(wanted=wanted):
                return c.SetRange(wanted)
            case ev.Covered(mate=mate):
                return c.Cover(mate)
        return super().echo(event, before)

    def blows(self, event: Any) -> Iterator[tuple[int, int, int]]:
        yield from super().blows(event)
        for module, _, through in event.cards if isinstance(event, ev.Exchanged) else ():
            yield module, event.target, through
