"""The clock on which every captain's deck runs."""

from collections.abc import Callable, Mapping
from heapq import heappop, heappush
from typing import Any

from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.fleet.cards import Prime
from battledeck.fleet.clock import FALSE_CONDITION
from battledeck.voyage import adventures, attacks, beacons, fleets, health, mining, ships, travel
from battledeck.voyage import cards as c
from battledeck.voyage import events as ev
from battledeck.voyage.intrigue import crimes, relics
from battledeck.voyage.judging import holds
from battledeck.voyage.peoples import calls
from battledeck.voyage.play import Play, Toss, Turn, toss
from battledeck.voyage.religion import prophecy

OUT_OF_TIME, ENGAGED = "the turn ended first", "a fight cut the deck short"


def _prime(play: Play, card: Prime) -> None:
    captain = play.captain
    part = captain.parts[card.module]
    kind = ships.type_of(play.career.setup, part)
    cancelled = min(kind.rads, captain.ward)
    rads, ward = captain.rads + kind.rads - cancelled, captain.ward - cancelled
    ward += part.tech * (kind.role == "life-support")
    play.record.emit(ev.Primed(*play.stamp, module=card.module, rads=rads, ward=ward))


_EFFECTS: dict[type, Callable[[Play, Any], object]] = {
    Prime: _prime,
    c.Attack: attacks.attack,
    c.Navigate: travel.navigate,
    c.Scan: travel.scan,
    c.Prospect: mining.prospect,
    c.Collect: mining.collect,
    c.Refine: mining.refine,
    c.Salvage: mining.salvage,
    c.Beacon: beacons.tend,
    c.Treat: health.treat,
    c.Favour: calls.favour,
    c.Ask: calls.ask,
    c.Smuggle: crimes.smuggle,
    c.Subvert: crimes.subvert,
    c.Prophesy: prophecy.prophesy,
    c.Excavate: relics.excavate,
    c.Bombard: calls.bombard,
    c.Venture: adventures.land,
    c.Wait: lambda play, _: play.record.emit(ev.Waited(*play.stamp)),
    c.Jump: travel.jump,
}
"""In the order that cards take within a tick, so that a Jump on the tick of an Attack is late."""
_ORDER = {kind: place for place, kind in enumerate(_EFFECTS)}

_Due = list[tuple[int, int, float, int, int]]
"""A heap of cards under way: the tick, what settles a tie, the seat and the place in its deck."""


def run_decks(record: Turn, decks: Mapping[int, c.Deck], toss: Toss = toss) -> None:
    due: _Due = []
    career = record.state
    luck = Dice(career.seed, "order", career.world.turn).fractions(len(career.world.captains))

    def begin(seat: int, tick: int, start: int) -> None:
        if (place := _next_card(record, seat, decks[seat], tick, start)) is None:
            return
        end = tick + ships.card_ticks(record.state.world.captains[seat])
        if end > career.setup.tuning.turn_ticks:
            record.emit(ev.Unplayed(seat, place, OUT_OF_TIME))
        else:
            heappush(due, (end, _ORDER[type(decks[seat][place])], luck[seat], seat, place))

    for seat in decks:
        begin(seat, 0, 0)
    while due:
        tick, *_, seat, place = heappop(due)
        if fleets.engaged(record.state, seat):
            record.emit(ev.Unplayed(seat, place, ENGAGED))
            continue
        _resolve(Play(record, seat, tick, place, toss), decks[seat][place])
        begin(seat, tick, place + 1)


def _next_card(record: Turn, seat: int, deck: c.Deck, tick: int, start: int) -> int | None:
    """A card of an empty module is skipped at no cost."""
    parts = record.state.world.captains[seat].parts
    for place in range(start, len(deck)):
        if not isinstance(card := deck[place], Prime) or parts[card.module].held:
            return place
        record.emit(ev.Fizzled(seat, tick, place, card=card, reason="its module has no card left"))
    return None


def _resolve(play: Play, card: c.Card) -> None:
    try:
        # An Attack asks its condition of each ship that it might pick.
        when = None if isinstance(card, Prime | c.Attack) else card.when
        if when and not holds(when, play.career, play.captain, play.tick):
            raise Futile(FALSE_CONDITION)
        _EFFECTS[type(card)](play, card)
    except Futile as futile:
        play.record.emit(ev.Fizzled(*play.stamp, card=card, reason=str(futile)))
