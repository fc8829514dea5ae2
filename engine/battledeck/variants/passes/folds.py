"""Folds a pass's own events into the state. Nothing here decides."""

from msgspec.structs import replace

from battledeck.fleet.folds import with_ship
from battledeck.variants.folds import Folds, with_bout, with_played
from battledeck.variants.passes.events import Approached, Crossed, Parted
from battledeck.variants.passes.exchange import after
from battledeck.variants.passes.state import Crafts, Pass, Rig, facing


def ready(crafts: Crafts, event: Approached) -> Crafts:
    """The ships as their run begins."""
    first, second = (
        craft._replace(rig=Rig(craft.rig.armour, reserve))
        for craft, reserve in zip(crafts, event.reserves, strict=True)
    )
    return first, second


def _crafts(duel: Pass, ships: tuple[int, int]) -> Crafts:
    return facing(duel, duel.ships[ships[0]])[1:]


def _approached(duel: Pass, event: Approached) -> Pass:
    rigs = tuple(craft.rig for craft in ready(_crafts(duel, event.ships), event))
    return with_bout(duel, event.ships[0], rigs=rigs, run=event.run, flown=0)


def _crossed(duel: Pass, event: Crossed) -> Pass:
    crafts = after(_crafts(duel, event.ships), event.accounts)
    for craft, account, enemy in zip(crafts, event.accounts, event.ships[::-1], strict=True):
        hurt = account.blows or account.taken is not None
        duel = with_ship(duel, replace(craft.ship, last_attacker=enemy) if hurt else craft.ship)
        duel = with_played(duel, len(account.spent))
    rigs = tuple(craft.rig for craft in crafts)
    return with_bout(duel, event.ships[0], rigs=rigs, flown=event.number)


FOLDS: Folds = {
    Approached: _approached,
    Crossed: _crossed,
    Parted: lambda duel, event: with_bout(duel, event.ships[0], run=(), flown=0),
}
