"""Refuses commands that break the rules, and says why. It reads only what the seat can see.

An order that is sound when given may still come to nothing. That is told in the turn's events.
"""

from collections.abc import Sequence

from battledeck.core.commands import typed
from battledeck.core.errors import Refused
from battledeck.core.limits import DECK_CARDS
from battledeck.core.words import series
from battledeck.fleet.cards import Prime
from battledeck.fleet.conditions import excess, nodes
from battledeck.fleet.modules import kinds
from battledeck.voyage import auctions, crew, ships, tasks, yard
from battledeck.voyage import business as b
from battledeck.voyage import cards as c
from battledeck.voyage import conditions as t
from battledeck.voyage.commands import Command, Commit, Engage, Errand, Retire
from battledeck.voyage.episodes import LONGEST_ROW
from battledeck.voyage.ores import COMMON, every_ore
from battledeck.voyage.senate.records import Appoint, Clause, Sway, Tax
from battledeck.voyage.stars import EARTH, FURTHEST
from battledeck.voyage.state import Captain, Career, Scene, waiting_for
from battledeck.voyage.systems import NAMES, System

MOST_PURCHASES = 5
MOST_BUSINESS = 40
_SYSTEM_OF: dict[type, tuple[System, ...]] = {
    **{kind: (system,) for system, kinds in b.ORDERS.items() for kind in kinds},
    **dict.fromkeys((c.Favour, c.Ask, c.Bombard), ("peoples",)),
    **dict.fromkeys((c.Smuggle, c.Subvert), ("peoples", "secrets")),
    c.Prophesy: ("religion",),
    c.Excavate: ("secrets",),
}


def well_formed(command: object) -> Command:
    if not isinstance(command, Command):
        raise Refused(f"A voyage takes Commit, Engage or Retire, not {type(command).__name__}.")
    deck = command.deck if isinstance(command, Commit) else ()
    for card in deck if isinstance(deck, tuple | list) else ():
        if (when := getattr(card, "when", None)) and (fault := excess(when)):
            raise Refused(f"The deck is refused: {fault}.")
    return typed(command)


def check(career: Career, seat: int, command: Command) -> None:
    name, fight = career.setup.sides[seat], career.world.fight
    if career.outcome:
        raise Refused("The career is over.")
    if seat >= len(career.world.captains):
        raise Refused(f"{name} have no ship. They act only in an adventure's skirmish.")
    if isinstance(command, Engage):
        if not fight or seat not in waiting_for(career):
            raise Refused(f"{name} has no fight to answer for.")
    elif fight:
        raise Refused("A fight has yet to be settled, so the turn is not over.")
    elif not isinstance(command, Retire):
        if career.sealed[seat] is not None:
            raise Refused(f"{name} has already committed this turn.")
        check_orders(career, career.world.captains[seat], command)


def check_orders(scene: Scene, captain: Captain, orders: Commit) -> None:
    check_deck(scene, captain, orders.deck)
    _check_quotes(scene, orders)
    _check_bids(scene, captain, orders)
    _check_yard(scene, captain, orders)
    _check_modules(scene, captain, orders)
    if orders.wormhole and captain.chart[captain.star].wormhole is None:
        raise Refused("There is no wormhole here.")
    if orders.gate is not None:
        _check_gate(scene, captain, orders, orders.gate)
    _check_business(scene, orders.business)
    refused = orders.refuse or ()
    for seat in (*refused, *([] if orders.follow is None else [orders.follow])):
        _check_seat(scene, seat)
    _once(refused, "A captain is refused twice.")
    if orders.errand:
        _check_errand(orders.errand)


def _once(things: Sequence[object], fault: str) -> None:
    if len(set(things)) < len(things):
        raise Refused(fault)


def _check_seat(scene: Scene, seat: int) -> None:
    if not 0 <= seat < len(scene.world.captains):
        raise Refused(f"There is no captain in seat {seat}.")


def _check_ore(scene: Scene, ore: str) -> None:
    if ore not in every_ore(scene.setup.catalogue.almanac.letters):
        raise Refused(f'There is no ore "{ore[:40]}".')


def _check_place(star: int) -> None:
    if not 0 <= star < FURTHEST:
        raise Refused(f"There is no star {star}.")


def _check_system(scene: Scene, *systems: System) -> None:
    for system in (each for each in systems if each not in scene.setup.systems):
        raise Refused(f"This career is without {NAMES[system]}.")


def _check_gate(scene: Scene, captain: Captain, orders: Commit, star: int) -> None:
    _check_system(scene, "gates")
    _check_place(star)
    if orders.wormhole:
        raise Refused("A ship goes through a wormhole or a gate, but not both.")
    if star == captain.star or not scene.world.exchange.owner(star):
        raise Refused("A gate leads only to a gate at some other star.")


def _check_business(scene: Scene, business: Sequence[b.Business]) -> None:
    """Only that it names things that can be. One order may make the next possible."""
    if len(business) > MOST_BUSINESS:
        raise Refused(f"A turn has room for no more than {MOST_BUSINESS} items of business.")
    if sum(isinstance(order, b.Ordain) for order in business) > 1:
        raise Refused("A captain takes prophethood up, or gives it up, only once in a turn.")
    for order in business:
        _check_system(scene, *_SYSTEM_OF[type(order)])
        for field in ("to", "ship", "candidate", "sponsor"):
            if (seat := getattr(order, field, None)) is not None:
                _check_seat(scene, seat)
        for clause in order.clauses if isinstance(order, b.Draft) else ():
            _check_clause(scene, clause)
        if isinstance(order, b.Found) and not order.company.strip():
            raise Refused("A company needs a name.")


def _check_clause(scene: Scene, clause: Clause) -> None:
    titles, title = scene.setup.laws.senate.titles, getattr(clause, "title", None)
    if title is not None and title not in titles:
        raise Refused(f'"{title}" is no title. The Senate knows {series(titles)}.')
    if isinstance(clause, Appoint):
        _check_seat(scene, clause.seat)
    named = (
        clause.peoples
        if isinstance(clause, Tax)
        else [clause.people]
        if isinstance(clause, Sway)
        else []
    )
    for people in (each for each in named if each not in scene.setup.gazetteer.culture):
        raise Refused(f'There is no people "{people[:40]}".')


def _check_errand(errand: Errand) -> None:
    if errand.star is not None:
        _check_place(errand.star)
    if errand.secret is not None and not 0 <= errand.secret < 10**9:
        raise Refused(f"There is no secret {errand.secret}.")


def _check_quotes(scene: Scene, orders: Commit) -> None:
    quotes = {(quote.ore, quote.side): quote for quote in orders.quotes or ()}
    if len(quotes) < len(orders.quotes or ()):
        raise Refused("An ore can have one standing order to buy, and one to sell.")
    for (ore, side), quote in quotes.items():
        _check_ore(scene, ore)
        sale = quotes.get((ore, "sell")) if side == "buy" else None
        if sale and sale.price <= quote.price and sale.level < quote.level:
            raise Refused(f"The orders to buy and to sell {ore} would trade with each other.")


def _check_bids(scene: Scene, captain: Captain, orders: Commit) -> None:
    _once([bid.part for bid in orders.bids], "There are two bids for one module.")
    lots = (
        {lot.part.id: lot for lot in auctions.lots_at(scene, captain.star)} if orders.bids else {}
    )
    for bid in orders.bids:
        if (lot := lots.get(bid.part)) is None:
            raise Refused("That module is not up for auction here this turn.")
        if lot.seller == captain.seat:
            raise Refused("A captain cannot bid for their own module.")
        if bid.credits < lot.reserve:
            name = ships.part_name(scene.setup, lot.part)
            raise Refused(f"The reserve on the {name} is {lot.reserve} credits.")


def _check_yard(scene: Scene, captain: Captain, orders: Commit) -> None:
    if (orders.buy or orders.scrap) and captain.star != EARTH:
        raise Refused("Only Earth's yard sells plain modules and buys scrap.")
    if len(orders.buy) > MOST_PURCHASES:
        raise Refused(f"The yard sells a ship no more than {MOST_PURCHASES} modules a turn.")
    for type in orders.buy:
        if type not in scene.setup.catalogue.fleet.modules:
            raise Refused(f'There is no module type "{type[:40]}".')
    _once(orders.scrap, "A module is scrapped twice.")
    if not {*orders.scrap} <= {part.id for part in captain.spares}:
        raise Refused("Only a spare module can be scrapped.")
    parted = {*orders.scrap, orders.sale and orders.sale.part}
    if any(part.people and part.id in parted for part in (*captain.parts, *captain.spares)):
        raise Refused("A pod is home to its people. It can be released, but not sold or scrapped.")


def _check_modules(scene: Scene, captain: Captain, orders: Commit) -> None:
    parts, spares = captain.parts, captain.spares
    if orders.fitted is not None:
        _once(orders.fitted, "A module is fitted twice.")
        parts, spares = yard.refitted(captain, orders.fitted)
        if len(parts) < len(orders.fitted):
            raise Refused("Only a module that is aboard can be fitted.")
        if {*orders.fitted} & {*orders.scrap}:
            raise Refused("A module cannot be both fitted and scrapped.")
        if fault := yard.misfit(scene.setup, parts):
            raise Refused(f"The refit is refused: {fault}.")
    if orders.sale and orders.sale.part not in {part.id for part in spares} - {*orders.scrap}:
        raise Refused("Only a module that will be spare can be auctioned.")


def check_deck(scene: Scene, captain: Captain, deck: c.Deck) -> None:
    if len(deck) > DECK_CARDS:
        raise Refused(f"The deck has {len(deck)} cards. The limit is {DECK_CARDS}.")
    for card in deck:
        if not isinstance(card, Prime):
            _check_action(scene, captain, card)
            if card.when:
                _check_condition(scene, card.when)
        elif not 0 <= card.module < len(captain.parts):
            raise Refused(f"The ship has no module {card.module}.")


_SECRETS = {
    c.Collect: ("exploration",),
    c.Salvage: ("salvage",),
    c.Venture: ("adventure", "political"),
    c.Excavate: ("archaeological",),
}


def _check_action(scene: Scene, captain: Captain, card: c.AnyAction) -> None:
    _check_system(scene, *_SYSTEM_OF.get(type(card), ()))
    if (id := getattr(card, "secret", None)) is not None:
        secret, fitting = scene.world.secret(id), _SECRETS[type(card)]
        if not secret or captain.seat not in secret.holders or secret.kind not in fitting:
            raise Refused(f"You hold no such {fitting[0]} secret.")
    if isinstance(card, c.PodCall) and not scene.world.peoples.pod(card.pod):
        raise Refused("There is no such pod.")
    match card:
        case c.Navigate(star) if not tasks.known(scene, captain, star):
            raise Refused("You know of no star there.")
        case c.Refine(ore):
            _check_ore(scene, ore)
            if ore == COMMON:
                raise Refused(f"{COMMON} cannot be refined any further.")
        case c.Venture(officer) | c.Prophesy(officer=officer) if not crew.officer_of(
            captain, officer
        ):
            raise Refused("That officer is not in your crew.")
        case c.Venture(taken=taken) if not 0 < len(taken) <= LONGEST_ROW:
            raise Refused(f"An adventure has from 1 to {LONGEST_ROW} episodes.")
        case c.Attack(int(target)):
            _check_seat(scene, target)
            if target == captain.seat:
                raise Refused("A ship cannot attack itself.")


def _check_condition(scene: Scene, condition: t.Condition) -> None:
    for node in nodes(condition):
        match node:
            case t.AllOf(()) | t.AnyOf(()):
                raise Refused("A condition has a group with nothing in it.")
            case t.At(star):
                _check_place(star)
            case t.Compare(measure="held") if node.kind:
                if node.kind not in kinds(scene.setup.catalogue.fleet.modules):
                    raise Refused(f'There is no module type or role "{node.kind[:40]}".')
            case t.Compare() if node.kind:
                _check_ore(scene, node.kind)
