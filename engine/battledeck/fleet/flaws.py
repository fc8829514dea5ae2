"""What is legal in a design, but probably a slip."""

from collections.abc import Iterator, Mapping

from battledeck.board import QUADRANTS
from battledeck.core.words import count
from battledeck.fleet.cards import Card, Close, Fire, Move, Prime
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.design import Design, Shield, ore_for
from battledeck.fleet.doctrines import default_deck
from battledeck.fleet.modules import ModuleType
from battledeck.fleet.ship import Ship, commission
from battledeck.fleet.slipway import slipway
from battledeck.fleet.tuning import Catalogue


def flaws(design: Design, catalogue: Catalogue) -> list[str]:
    return [
        *_of_fittings(design, catalogue.modules),
        *_of_pace(commission(design, catalogue), catalogue.tuning.round_ticks),
        *(_of_deck(design, catalogue) if design.deck else ()),
    ]


def _of_fittings(design: Design, types: Mapping[str, ModuleType]) -> list[str]:
    fitted = [(types[mount.type], mount.tech) for mount in design.modules]
    roles = {module.role for module, _ in fitted}
    found = []
    if "sick-bay" in roles and not design.officers.medical:
        found.append("its sick bay needs a medical officer")
    if design.officers.critical_dice and not design.officers.weaponry:
        found.append("its critical dice need a weaponry officer")
    if not roles & {"weapon", "troops"}:
        found.append("it has no weapon")
    if "impulse" not in roles:
        found.append("it has no impulse module, so it cannot move or turn")
    if design.shield != Shield() and not any(map(design.shield.layers_in, QUADRANTS)):
        found.append("a shield needs both a value and layers")
    if design.ore is not None:
        carried = {kind.upper() for kind, units in design.ore.items() if units}
        needed = {ore_for(module, tech) for module, tech in fitted}
        found += [f"it carries no {kind} ore to refill with" for kind in sorted(needed - carried)]
        found += [f"no module uses its {kind} ore" for kind in sorted(carried - needed)]
    return found


def _of_pace(ship: Ship, ticks: int) -> Iterator[str]:
    def cards(role: str) -> list[Card]:
        """One of each module, the coolest first."""
        fitted = [(m.type.rads, i) for i, m in enumerate(ship.modules) if m.type.role == role]
        return [Prime(index) for _, index in sorted(fitted)]

    engine, guns, pace = cards("impulse")[:1], cards("weapon"), f"{ship.mass} of {ticks} ticks"
    if engine and not ship.thrust:
        yield "it has no Thrust, so it cannot move or turn"
    if not guns:
        return
    if finishing_tick(ship, [guns[0], Fire()]) > ticks:
        yield f"it cannot reach Fire within a round: each card takes {pace}"
    elif engine and finishing_tick(ship, [*engine, Move(Close(1)), guns[0], Fire()]) > ticks:
        yield f"it cannot both move and fire within a round: each card takes {pace}"
    elif finishing_tick(ship, [*guns, Fire()]) > ticks:
        yield f"a round is too short to fire each of its {count(len(guns), 'weapon')} once"


def _of_deck(design: Design, catalogue: Catalogue) -> Iterator[str]:
    view = slipway(design, catalogue)
    ship, ticks = view.ships[0], catalogue.tuning.round_ticks
    deck = default_deck(view, ship)
    fires = [place for place, card in enumerate(deck) if isinstance(card, Fire)]
    if not deck:
        yield "it can play no card of its default deck"
    elif fires and (tick := finishing_tick(ship, deck[: fires[0] + 1])) > ticks:
        yield f"its default deck cannot reach Fire within a round: it gets there at tick {tick}"
