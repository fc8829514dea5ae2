"""Folds an effort duel's own events into the state. Nothing here decides anything."""

from msgspec.structs import replace

from battledeck.fleet.folds import struck, with_ship
from battledeck.variants.effort import events as ev
from battledeck.variants.effort.state import EffortDuel
from battledeck.variants.folds import Folds, with_bout, with_played, with_prize, without_cards


def _shown(duel: EffortDuel, event: ev.Shown) -> EffortDuel:
    cards = sum(len(plan.cards) for plan in event.plans)
    return with_played(with_bout(duel, event.ships[0], plans=event.plans), cards)


def _ranged(duel: EffortDuel, event: ev.Sighted | ev.Raced) -> EffortDuel:
    return with_bout(duel, event.ships[0], range=event.range)


def _engaged(duel: EffortDuel, event: ev.Engaged) -> EffortDuel:
    for id, cards in zip(event.ships, event.lost, strict=True):
        duel = without_cards(duel, id, cards) if cards else duel
    return duel


def _struck(duel: EffortDuel, event: ev.Struck) -> EffortDuel:
    target = struck(duel.ships[event.ships[1]], (), event.lost)
    return with_ship(duel, replace(target, rads=target.rads + event.rads))


def _raided(duel: EffortDuel, event: ev.Raided) -> EffortDuel:
    for place, _ in event.taken:
        duel = with_prize(duel, *event.ships, place)
    return duel


FOLDS: Folds = {
    ev.Shown: _shown,
    ev.Sighted: _ranged,
    ev.Raced: _ranged,
    ev.Engaged: _engaged,
    ev.Struck: _struck,
    ev.Raided: _raided,
    ev.Parted: lambda duel, event: with_bout(duel, event.ships[0], forfeits=event.forfeits),
    **dict.fromkeys((ev.Hindered, ev.Tallied), lambda duel, _: duel),
}
