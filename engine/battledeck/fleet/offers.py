"""The cards that a ship is offered, and the other forms that each can take."""

from collections.abc import Iterator

from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.fleet import cards as c
from battledeck.fleet.contest import AnyScene, enemies_of
from battledeck.fleet.decks import strongest_band
from battledeck.fleet.effects import ON_MODULES
from battledeck.fleet.ordnance import hostile_flights
from battledeck.fleet.sentences import kind_name
from battledeck.fleet.ship import Ship
from battledeck.fleet.specials import modules_for
from battledeck.fleet.state import Scene
from battledeck.fleet.targeting import retargeted
from battledeck.fleet.wording import FALLBACKS, flight_name

Choice = tuple[str, str, c.Card]
"""A heading, a label, and the card that it gives."""


def has(ship: Ship, kind: str) -> bool:
    return any(module.fitted and module.is_a(kind) for module in ship.modules)


def module_cards(ship: Ship) -> list[c.Card]:
    return [c.Prime(index) for index, module in enumerate(ship.modules) if module.fitted]


def crew_cards(ship: Ship) -> list[c.Card]:
    """The actions that need no board, but some module."""
    wanted: list[tuple[object, c.Card]] = [
        (has(ship, "troops"), c.Capture()),
        (has(ship, "sick-bay") and ship.design.officers.medical, c.Treat()),
        (has(ship, "warp"), c.JumpOut()),
    ]
    return [card for useful, card in wanted if useful]


def special_cards(ship: Ship) -> list[c.Card]:
    return [c.Special(id) for id in dict.fromkeys((*ship.hand.drawn, *ship.hand.kept))]


def hand(scene: Scene, ship: Ship) -> list[c.Card]:
    """One of each card that a ship has any use for."""
    setup = scene.setup
    shielded = any(map(ship.design.shield.layers_in, QUADRANTS))
    fed = shielded and any(module.is_shield for module in ship.modules)
    wanted: list[tuple[object, c.Card]] = [
        (True, c.Move(c.Close(setup.tuning.bands[strongest_band(ship)].reach))),
        (has(ship, "weapon"), c.Fire()),
        (setup.ordnance and has(ship, "weapon"), c.Intercept()),
        (setup.locks, c.Hack()),
        *((True, card) for card in crew_cards(ship)),
        (fed, c.Replenish()),
        (shielded, c.Rebalance()),
        (fed, c.EmergencyPower()),
    ]
    actions = [card for useful, card in wanted if useful]
    return [*module_cards(ship), *actions, c.Repair(), c.Wait(), *special_cards(ship)]


def choices(scene: Scene, ship: Ship, card: c.Card) -> Iterator[Choice]:
    enemies = enemies_of(scene, ship.seat)
    match card:
        case c.Move():
            yield from _move_choices(scene, card, enemies)
        case c.Fire() | c.Capture():
            for id, name in _named(enemies, "No named ship"):
                yield "Target", name, retargeted(scene, card, id)
            for fallback, label in FALLBACKS.items() if isinstance(card, c.Fire) else ():
                yield "If it is out of reach", label.capitalize(), replace(card, fallback=fallback)
            yield from aim_choices(scene, card, enemies, "The hull")
        case c.Special():
            yield from special_choices(scene, ship, card, enemies)
        case _:
            yield from _chore_choices(scene, ship, card)


def _named(ships: list[Ship], nobody: str) -> list[tuple[int | None, str]]:
    return [*((ship.id, ship.name) for ship in ships), (None, nobody)]


def aim_choices(
    scene: AnyScene, card: c.Fire | c.Capture, enemies: list[Ship], unaimed: str
) -> Iterator[Choice]:
    firing = isinstance(card, c.Fire)
    heading, field = ("Aim at", "aim") if firing else ("Take", "prize")
    among = enemies if card.target is None else [scene.ships[card.target]]
    modules = [module for enemy in among for module in enemy.modules if module.fitted]
    kinds = dict.fromkeys(kind for module in modules for kind in (module.type.role, module.kind))
    aims: list[tuple[str, c.Aim]] = [(unaimed if firing else "The easiest module", None)]
    aims += [] if firing else [("Ore", c.ORE)]
    aims += [(f"Any {kind_name(scene.setup, kind)}", kind) for kind in kinds]
    if card.target is not None:
        named = enumerate(among[0].modules)
        aims += [(f"{among[0].name}'s {m.name}", index) for index, m in named if m.fitted]
    for label, aim in aims:
        yield heading, label, replace(card, **{field: aim})


def special_choices(
    scene: AnyScene, ship: Ship, card: c.Special, enemies: list[Ship]
) -> Iterator[Choice]:
    effect = scene.setup.catalogue.cards[card.id].effect
    if effect.hostile or effect.does == "blink":
        for id, name in _named(enemies, "The nearest enemy"):
            yield (
                "Target" if effect.hostile else "Astern of",
                name,
                replace(card, target=id, cell=None),
            )
    elif effect.does in ON_MODULES:
        for index in modules_for(ship, effect):
            yield "Module", ship.modules[index].name, replace(card, module=index)
        yield "Module", "The one that gains most", replace(card, module=None)


def takes_cell(scene: AnyScene, card: c.Card) -> bool:
    special = isinstance(card, c.Special) and scene.setup.catalogue.cards[card.id]
    return isinstance(card, c.Move) or bool(special and special.effect.does == "blink")


def sent_to(card: c.Card, cell: tuple[int, int]) -> c.Card:
    """For a card that `takes_cell`."""
    return (
        replace(card, intent=c.GoTo(cell)) if isinstance(card, c.Move) else replace(card, cell=cell)
    )


def _chore_choices(scene: Scene, ship: Ship, card: c.Card) -> Iterator[Choice]:
    match card:
        case c.Rebalance():
            for quadrant in (None, *QUADRANTS):
                label = (quadrant or "the most worn").capitalize()
                yield "From", label, replace(card, quadrant=quadrant)
        case c.Repair():
            for index, module in enumerate(ship.modules):
                yield "Module", module.name, replace(card, module=index)
            yield "Module", "The best that is broken", replace(card, module=None)
            yield "A high roll mends", "The module", replace(card, burnout_first=False)
            yield "A high roll mends", "A burnout", replace(card, burnout_first=True)
        case c.Hack():
            for index, lock in enumerate(scene.setup.locks):
                yield "Lock", lock.name, replace(card, lock=index)
            yield "Lock", "The nearest", replace(card, lock=None)
        case c.Intercept():
            for flight in hostile_flights(scene, ship.seat):
                yield "Counter", flight_name(scene, flight), replace(card, flight=flight.id)
            yield "Counter", "The nearest", replace(card, flight=None)


def _move_choices(scene: Scene, card: c.Move, enemies: list[Ship]) -> Iterator[Choice]:
    target, longest = c.target_of(card), scene.setup.tuning.bands["long"].reach
    for distance in range(1, longest + 1):
        yield "Close to range", str(distance), replace(card, intent=c.Close(distance, target))
    for distance in range(2, longest + 2):
        yield "Open to range", str(distance), replace(card, intent=c.Open(distance, target))
    for quadrant in QUADRANTS:
        yield "Show quadrant", quadrant.capitalize(), replace(card, intent=c.Show(quadrant, target))
    if not isinstance(card.intent, c.Follow | c.GoTo):
        for id, name in _named(enemies, "The nearest enemy"):
            yield "Steer by", name, replace(card, intent=replace(card.intent, target=id))
