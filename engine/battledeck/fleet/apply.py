"""Folds events into the state. Nothing here decides or rolls."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from battledeck.core.value import put
from battledeck.fleet import events as ev
from battledeck.fleet.cards import Deck, Special
from battledeck.fleet.contest import AnyContest
from battledeck.fleet.counters import COUNTER_FOLDS
from battledeck.fleet.folds import (
    captured,
    change,
    gain,
    lose,
    prime,
    spend,
    spent,
    struck,
    with_layer,
    with_ship,
)
from battledeck.fleet.officers import Hand
from battledeck.fleet.ship import Layer, Program, Ship, Underway


def apply(battle: Any, event: ev.Event) -> Any:
    return _FOLDS[type(event)](battle, event)


def _on_its_ship(fold: Callable[[Ship, Any], Ship]) -> Callable[[Any, Any], Any]:
    return lambda battle, event: with_ship(battle, fold(battle.ships[event.ship], event))


def _committed(battle: AnyContest, event: ev.Committed) -> AnyContest:
    return replace(battle, sealed=put(battle.sealed, event.seat, event.orders))


def _conceded(battle: AnyContest, event: ev.Conceded) -> AnyContest:
    ships = tuple(
        replace(ship, fate="withdrawn") if ship.seat == event.seat and ship.alive else ship
        for ship in battle.ships
    )
    return replace(battle, ships=ships)


def _round_began(battle: AnyContest, _: ev.RoundBegan) -> AnyContest:
    return replace(battle, sealed=(None,) * len(battle.sealed))


def _round_ended(battle: AnyContest, event: ev.RoundEnded) -> AnyContest:
    def rewound(ship: Ship) -> Ship:
        program = ship.program
        card, carried = program.underway, None
        if card and card.end > event.tick:
            carried = Underway(card.card, card.start - event.tick, card.end - event.tick)
        stalled = ship.stalled and max(0, ship.stalled - event.tick)
        return replace(ship, program=Program(program.deck, program.next, carried), stalled=stalled)

    return replace(battle, round=battle.round + 1, ships=tuple(map(rewound, battle.ships)))


def _card_began(battle: AnyContest, event: ev.CardBegan) -> AnyContest:
    ships, index = [*battle.ships], event.index
    ship = ships[event.ship]
    deck = ship.program.deck
    card = deck[index]
    if type(card) is Special:
        ship = replace(ship, hand=_without(battle, ship.hand, card.id, deck[index + 1 :]))
    program = Program(deck, index + 1, Underway(card, event.tick, event.end))
    ships[ship.id] = replace(ship, program=program)
    return replace(battle, ships=tuple(ships), cards_played=battle.cards_played + 1)


def _without(battle: AnyContest, hand: Hand, id: str, later: Deck) -> Hand:
    """An officer who plays a card loses the others.

    Of a card that is both drawn and kept, the kept one goes if the officer has another to play.
    """
    cards = battle.setup.catalogue.cards
    officer = cards[id].officer
    if id in hand.drawn:
        wanted = id in hand.kept and any(
            isinstance(card, Special)
            and card.id != id
            and card.id in hand.drawn
            and cards[card.id].officer == officer
            for card in later
        )
        if not wanted:
            left = [other for other in hand.drawn if cards[other].officer != officer]
            return Hand(tuple(left), hand.kept)
    place = hand.kept.index(id)
    return Hand(hand.drawn, (*hand.kept[:place], *hand.kept[place + 1 :]))


def _hit(battle: AnyContest, event: ev.Hit) -> AnyContest:
    ship, target = battle.ships[event.ship], battle.ships[event.target]
    weapon = ship.modules[event.module]
    weapon = weapon if event.flown else spend(weapon)
    weapons = put(ship.modules, event.module, lose(weapon) if event.mishap else weapon)
    target = replace(
        struck(target, event.absorbed, event.drained + (event.stripped or ())),
        shields=with_layer(target, event.quadrant, event.layer),
        damage=target.damage + event.marked,
        rads=event.rads,
        ward=event.ward,
        last_attacker=ship.id,
    )
    ships = [*battle.ships]
    ships[ship.id], ships[target.id] = replace(ship, modules=weapons), target
    return replace(battle, ships=tuple(ships))


def _boarded(battle: AnyContest, event: ev.Boarded) -> AnyContest:
    ship = spent(battle.ships[event.ship], event.spent)
    target = struck(battle.ships[event.target], event.absorbed, event.stripped)
    if event.taken and event.module is not None:
        ship, target = captured(ship, target, event.module)
    ours, theirs = Counter(dict(ship.ore)), Counter(dict(target.ore))
    ours.update(dict(event.ore))
    theirs.subtract(dict(event.ore))
    rads, ward = event.radiation
    target = replace(target, ore=tuple(theirs.items()), rads=rads, ward=ward, last_attacker=ship.id)
    return with_ship(with_ship(battle, replace(ship, ore=tuple(sorted(ours.items())))), target)


_FIGURES = ("damage", "shields", "thrust_step", "penalty", "haste", "exposed")


def _altered(battle: AnyContest, event: ev.Altered) -> AnyContest:
    ship, what = battle.ships[event.target], event.change
    modules = change(change(ship.modules, what.gained, gain), what.lost, lose)
    modules = change(modules, what.spent, spend)
    if what.boost:
        index, levels = what.boost
        modules = put(modules, index, replace(modules[index], boost=levels))
    if what.stall:
        ship = _stalled(ship, event.tick, what.stall)
    rads, ward = what.radiation or (ship.rads, ship.ward)
    figures = {name: value for name in _FIGURES if (value := getattr(what, name)) is not None}
    return with_ship(battle, replace(ship, modules=modules, rads=rads, ward=ward, **figures))


def _stalled(ship: Ship, tick: int, ticks: int) -> Ship:
    card = ship.program.underway
    if card and card.end > tick:
        card = replace(card, end=card.end + ticks)
    program = replace(ship.program, underway=card)
    return replace(ship, program=program, stalled=max(tick, ship.stalled) + ticks)


def _primed(battle: AnyContest, event: ev.Primed) -> AnyContest:
    ship = battle.ships[event.ship]
    modules = put(ship.modules, event.module, prime(ship.modules[event.module]))
    return with_ship(battle, replace(ship, modules=modules, rads=event.rads, ward=event.ward))


def _moved(ship: Ship, event: ev.Moved) -> Ship:
    cell, facing = event.path[-1]
    modules = change(ship.modules, event.spent, spend)
    return replace(ship, cell=cell, facing=facing, modules=modules)


def _checked(ship: Ship, event: ev.Checked) -> Ship:
    modules = ship.modules
    for weapon in event.weapons:
        module = replace(modules[weapon.module], condition=weapon.condition)
        if weapon.condition == "destroyed":
            module = replace(module, held=0, primed=())
        modules = put(modules, weapon.module, module)
    thrust, ecm, deflector = event.steps
    return replace(
        ship,
        modules=modules,
        thrust_step=thrust,
        ecm_step=ecm,
        deflector_step=deflector,
        penalty=event.penalty,
        checks=ship.checks + 1,
    )


def _shields_mended(ship: Ship, event: ev.ShieldsMended) -> Ship:
    return replace(ship, shields=event.shields, modules=change(ship.modules, event.spent, spend))


def _repair_rolled(ship: Ship, event: ev.RepairRolled) -> Ship:
    if event.module is not None:
        return replace(ship, modules=change(ship.modules, [event.module], gain))
    if event.quadrant is not None:
        burnouts, wear = ship.layer(event.quadrant)
        return replace(ship, shields=with_layer(ship, event.quadrant, Layer(burnouts - 1, wear)))
    return ship


def _upkept(ship: Ship, event: ev.Upkept) -> Ship:
    modules = change(change(ship.modules, event.expired, spend), event.regained, gain)
    modules = tuple([replace(module, boost=0) if module.boost else module for module in modules])
    return replace(
        ship,
        modules=modules,
        ore=event.ore,
        rads=event.rads,
        ward=0,
        emergency=False,
        fired=False,
        haste=0,
        exposed=False,
    )


_BATTLE_FOLDS: dict[type, Callable[[Any, Any], Any]] = {
    ev.Committed: _committed,
    ev.Conceded: _conceded,
    ev.RoundBegan: _round_began,
    ev.RoundEnded: _round_ended,
    ev.BattleEnded: lambda battle, event: replace(battle, outcome=event.outcome),
    ev.CardBegan: _card_began,
    ev.Fizzled: lambda battle, _: battle,
    ev.Picked: lambda battle, e: replace(battle, picks=put(battle.picks, e.seat, e.picks)),
    ev.Deployed: lambda battle, event: replace(battle, ships=event.ships, picks=()),
    ev.Primed: _primed,
    ev.Hit: _hit,
    ev.Boarded: _boarded,
    ev.Altered: _altered,
    **COUNTER_FOLDS,
}

_SHIP_FOLDS: dict[type, Callable[[Ship, Any], Ship]] = {
    ev.DeckLoaded: lambda ship, event: replace(
        ship, program=Program(event.deck, 0, ship.program.underway)
    ),
    ev.CardSkipped: lambda ship, event: replace(
        ship, program=Program(ship.program.deck, event.index + 1)
    ),
    ev.Drew: lambda ship, event: replace(ship, hand=Hand(event.cards, ship.hand.kept)),
    ev.Fired: lambda ship, event: replace(spent(ship, event.uncloaked), fired=True),
    ev.Jumped: lambda ship, event: replace(spent(ship, event.spent), fate="jumped"),
    ev.Treated: lambda ship, event: replace(spent(ship, event.spent), rads=event.rads),
    ev.Moved: _moved,
    ev.Checked: _checked,
    ev.Destroyed: lambda ship, _: replace(ship, fate="destroyed"),
    ev.ShieldsMended: _shields_mended,
    ev.EmergencyArmed: lambda ship, _: replace(ship, emergency=True),
    ev.RepairRolled: _repair_rolled,
    ev.Upkept: _upkept,
}

_FOLDS = _BATTLE_FOLDS | {kind: _on_its_ship(fold) for kind, fold in _SHIP_FOLDS.items()}
