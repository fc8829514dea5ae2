"""Folds events into the state. Nothing here decides or rolls."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from battledeck.board import QUADRANTS, Quadrant
from battledeck.core.ruleset import Record
from battledeck.fleet import events as ev
from battledeck.fleet.ship import Layer, Module, Program, Ship, Underway
from battledeck.fleet.state import Battle

T = TypeVar("T")
BattleRecord = Record[Battle, ev.Event]
Modules = tuple[Module, ...]


def apply(battle: Battle, event: ev.Event) -> Battle:
    if isinstance(event, ev.ShipEvent) and (fold := _SHIP_FOLDS.get(type(event))):
        return _with_ship(battle, fold(battle.ships[event.ship], event))
    return _BATTLE_FOLDS[type(event)](battle, event)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _with_ship(battle: Battle, ship: Ship) -> Battle:
    return replace(battle, ships=_put(battle.ships, ship.id, ship))


def _with_layer(ship: Ship, quadrant: Quadrant, layer: Layer) -> tuple[Layer, ...]:
    return _put(ship.shields, QUADRANTS.index(quadrant), layer)


def _change(modules: Modules, cards: Iterable[int], how: Callable[[Module], Module]) -> Modules:
    for index in cards:
        modules = _put(modules, index, how(modules[index]))
    return modules


def _prime(module: Module) -> Module:
    return replace(module, held=module.held - 1, primed=(*module.primed, module.held))


def _spend(module: Module) -> Module:
    return replace(module, primed=module.primed[1:])


def _lose(module: Module) -> Module:
    return replace(module, held=module.held - 1) if module.held else _spend(module)


def _gain(module: Module) -> Module:
    return replace(module, held=module.held + 1)


def _committed(battle: Battle, event: ev.Committed) -> Battle:
    return replace(battle, sealed=_put(battle.sealed, event.seat, event.orders))


def _conceded(battle: Battle, event: ev.Conceded) -> Battle:
    ships = tuple(
        replace(ship, fate="withdrawn") if ship.seat == event.seat and ship.alive else ship
        for ship in battle.ships
    )
    return replace(battle, ships=ships)


def _round_began(battle: Battle, _: ev.RoundBegan) -> Battle:
    return replace(battle, sealed=(None,) * len(battle.sealed))


def _round_ended(battle: Battle, event: ev.RoundEnded) -> Battle:
    def rewound(ship: Ship) -> Ship:
        card, carried = ship.program.underway, None
        if card and card.end > event.tick:
            carried = Underway(card.card, card.start - event.tick, card.end - event.tick)
        return replace(ship, program=replace(ship.program, underway=carried))

    return replace(battle, round=battle.round + 1, ships=tuple(map(rewound, battle.ships)))


def _card_began(battle: Battle, event: ev.CardBegan) -> Battle:
    ship = battle.ships[event.ship]
    deck = ship.program.deck
    program = Program(deck, event.index + 1, Underway(deck[event.index], event.tick, event.end))
    ships = _put(battle.ships, ship.id, replace(ship, program=program))
    return replace(battle, ships=ships, cards_played=battle.cards_played + 1)


def _hit(battle: Battle, event: ev.Hit) -> Battle:
    ship, target = battle.ships[event.ship], battle.ships[event.target]
    weapons = _change(ship.modules, [event.module], _spend)
    weapons = _change(weapons, [event.module] if event.mishap else [], _lose)
    defences = _change(target.modules, [index for index, _ in event.absorbed], _spend)
    target = replace(
        target,
        modules=_change(defences, event.drained, _lose),
        shields=_with_layer(target, event.quadrant, event.layer),
        damage=target.damage + event.marked,
        rads=event.rads,
        ward=event.ward,
        last_attacker=ship.id,
    )
    return _with_ship(_with_ship(battle, replace(ship, modules=weapons)), target)


def _primed(ship: Ship, event: ev.Primed) -> Ship:
    modules = _change(ship.modules, [event.module], _prime)
    return replace(ship, modules=modules, rads=event.rads, ward=event.ward)


def _moved(ship: Ship, event: ev.Moved) -> Ship:
    cell, facing = event.path[-1]
    modules = _change(ship.modules, event.spent, _spend)
    return replace(ship, cell=cell, facing=facing, modules=modules)


def _checked(ship: Ship, event: ev.Checked) -> Ship:
    modules = ship.modules
    for weapon in event.weapons:
        module = replace(modules[weapon.module], condition=weapon.condition)
        if weapon.condition == "destroyed":
            module = replace(module, held=0, primed=())
        modules = _put(modules, weapon.module, module)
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
    return replace(ship, shields=event.shields, modules=_change(ship.modules, event.spent, _spend))


def _repair_rolled(ship: Ship, event: ev.RepairRolled) -> Ship:
    if event.module is not None:
        return replace(ship, modules=_change(ship.modules, [event.module], _gain))
    if event.quadrant is not None:
        burnouts, wear = ship.layer(event.quadrant)
        return replace(ship, shields=_with_layer(ship, event.quadrant, Layer(burnouts - 1, wear)))
    return ship


def _upkept(ship: Ship, event: ev.Upkept) -> Ship:
    modules = _change(_change(ship.modules, event.expired, _spend), event.regained, _gain)
    return replace(ship, modules=modules, ore=event.ore, rads=event.rads, ward=0, emergency=False)


_BATTLE_FOLDS: dict[type, Callable[[Battle, Any], Battle]] = {
    ev.Committed: _committed,
    ev.Conceded: _conceded,
    ev.RoundBegan: _round_began,
    ev.RoundEnded: _round_ended,
    ev.BattleEnded: lambda battle, event: replace(battle, outcome=event.outcome),
    ev.CardBegan: _card_began,
    ev.Fizzled: lambda battle, _: battle,
    ev.Fired: lambda battle, _: battle,
    ev.Hit: _hit,
}

_SHIP_FOLDS: dict[type, Callable[[Ship, Any], Ship]] = {
    ev.DeckLoaded: lambda ship, event: replace(
        ship, program=Program(event.deck, 0, ship.program.underway)
    ),
    ev.CardSkipped: lambda ship, event: replace(
        ship, program=Program(ship.program.deck, event.index + 1)
    ),
    ev.Primed: _primed,
    ev.Moved: _moved,
    ev.Checked: _checked,
    ev.Destroyed: lambda ship, _: replace(ship, fate="destroyed"),
    ev.ShieldsMended: _shields_mended,
    ev.EmergencyArmed: lambda ship, _: replace(ship, emergency=True),
    ev.RepairRolled: _repair_rolled,
    ev.Upkept: _upkept,
}
