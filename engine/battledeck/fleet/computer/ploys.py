"""The computer's finer points: officer cards, aimed fire, cloaks, interception and flight."""

from collections.abc import Iterator, Sequence

from battledeck.fleet.cards import Aim, Card, Intercept, JumpOut, Prime, Special
from battledeck.fleet.computer.firepower import card_damages
from battledeck.fleet.computer.missions import warp_cards
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.computer.volleys import Attack
from battledeck.fleet.conditions import AtMost
from battledeck.fleet.decks import cards_to_reach
from battledeck.fleet.goals import Escort, Seize
from battledeck.fleet.officers import OfficerCard
from battledeck.fleet.ordnance import hostile_flights, spare_interceptors
from battledeck.fleet.ship import Ship
from battledeck.fleet.specials import boost_levels, chosen_module, modules_for
from battledeck.fleet.state import Flight
from battledeck.fleet.targeting import weapons_of

_RAD = 0.3
"""The damage that one rad is worth, in cards gained or lost."""
_CARD = 0.4
"""The share of a weapon card's damage that a spare one is worth, since upkeep refills too."""
_VOLLEYS_TO_KILL = 3.5
"""A target that will outlast this many volleys is worth disarming first."""
_CRIPPLED = 25
"""The percentage of hull at which a ship that can jump out does so."""


def specials(
    figures: Assessment, ship: Ship, target: Ship, attack: Attack | None, incoming: float
) -> list[tuple[Card, float]]:
    """Each officer's best card, with the damage that it is worth. The best come first."""
    cards = figures.view.setup.catalogue.cards
    best: dict[str | None, tuple[Card, float]] = {}
    for id in sorted({*ship.hand.drawn, *ship.hand.kept}):
        card = cards[id]
        if card.effect.hostile:
            offer: Card = Special(id, target=target.id)
            near = figures.distance(ship, target) <= (card.range or 10**6)
            worth = _harm(figures, ship, target, card, attack) if near else 0
        else:
            offer, worth = _aid(figures, ship, id, card, attack, incoming)
        slot = card.officer if id in ship.hand.drawn else id
        if worth > best.get(slot, (offer, 0))[1]:
            best[slot] = offer, worth
    return sorted(best.values(), key=lambda entry: -entry[1])


def clashes(figures: Assessment, card: Card, deck: Sequence[Card]) -> bool:
    """Whether a card's officer has already put one in the deck."""
    cards = figures.view.setup.catalogue.cards
    return isinstance(card, Special) and any(
        isinstance(other, Special) and cards[other.id].officer == cards[card.id].officer
        for other in deck
    )


def _harm(
    figures: Assessment, ship: Ship, target: Ship, card: OfficerCard, attack: Attack | None
) -> float:
    amount, guns = card.effect.amount, figures[target].fire.most
    match card.effect.does:
        case "stall":
            return guns * amount / figures.tuning.round_ticks
        case "irradiate":
            return _RAD * amount
        case "expose":
            return min(figures.shield_toward(target, ship), attack.damage if attack else 0)
        case "spoil":
            return 3 * min(amount, len(target.primed_cards(card.effect.on)))
        case "blind":
            return guns * 0.3 * amount
    return amount


def _aid(
    figures: Assessment,
    ship: Ship,
    id: str,
    card: OfficerCard,
    attack: Attack | None,
    incoming: float,
) -> tuple[Card, float]:
    amount, volley = card.effect.amount, attack.damage if attack else 0
    match card.effect.does:
        case "boost" if options := modules_for(ship, card.effect):
            gains = {index: _boosted(ship, card, index, attack, incoming) for index in options}
            index = max(options, key=gains.__getitem__)
            return Special(id, index), gains[index]
        case "reload" if modules_for(ship, card.effect):
            module = ship.modules[chosen_module(ship, card, None)]
            each = card_damages(ship, module)[3] if module.type.weapon else 3
            return Special(id), min(amount, module.missing) * each * (1 if module.broken else _CARD)
        case "purge":
            return Special(id), _RAD * min(amount, ship.rads)
        case "haste":
            return Special(id), volley * amount / ship.card_ticks
        case "mend":
            return Special(id), min(amount, ship.damage) * figures[ship].evasion
        case "restore":
            burnouts = sum(layer.burnouts for layer in ship.shields)
            return Special(id), min(amount, burnouts) * ship.design.shield.value
    return Special(id), 0


def _boosted(
    ship: Ship, card: OfficerCard, index: int, attack: Attack | None, incoming: float
) -> float:
    module = ship.modules[index]
    levels = boost_levels(ship, card, module)
    if module.type.weapon and attack:
        return attack.damage_of(index) * levels / module.tech
    if module.type.defence:
        return min(incoming, module.type.defence.absorbs * levels * len(module.primed))
    return 0


def blink_card(figures: Assessment, ship: Ship) -> str | None:
    cards = figures.view.setup.catalogue.cards
    held = (*ship.hand.drawn, *ship.hand.kept)
    return next((id for id in held if cards[id].effect.does == "blink"), None)


def aim_for(figures: Assessment, ship: Ship, target: Ship, attack: Attack) -> Aim:
    """At whatever a goal hangs on; or at the weapons of a ship that is slow to kill."""
    if attack.line.band != "short":
        return None
    for goal in figures.view.setup.goals:
        if isinstance(goal, Escort) and goal.ship == target.id:
            return "impulse"
        if isinstance(goal, Seize) and goal.ship == target.id:
            return goal.module
    lasting = figures.toughness(target, ship) > _VOLLEYS_TO_KILL * attack.damage
    return "weapon" if lasting and figures[target].fire.families else None


def sensors_for(figures: Assessment, ship: Ship, target: Ship) -> list[Prime] | None:
    """The cards that would see through a ship's cloak. None if there are too few."""
    cloak = figures[target].cloak
    return cards_to_reach(ship, "sensor", cloak + 1) if cloak else []


def cloaking(
    figures: Assessment, ship: Ship, rivals: Sequence[Ship]
) -> Iterator[tuple[Card, float]]:
    """A cloak, worth the fire of the rivals that are too far off to see through it."""
    for card in figures[ship].spare("cloak")[:1]:
        short = figures.tuning.bands["short"].reach
        blind = [
            r
            for r in rivals
            if figures.distance(ship, r) > short and not sensors_for(figures, r, ship)
        ]
        yield card, sum(figures[rival].fire.most for rival in blind) / 2


def interception(figures: Assessment, ship: Ship) -> list[Card]:
    """Shoots at the heaviest counter that will still be on its way when the cards are ready."""
    view, pace = figures.view, figures.tuning.ordnance.ticks
    if not view.arena.flights:
        return []

    def guns(flight: Flight) -> list[Prime]:
        cards = spare_interceptors(view, ship, flight)
        ticks = pace * (figures.grid.range(flight.cell, view.ships[flight.target].cell) - 1)
        return cards[: max(0, min(len(flight.warheads), ticks // ship.card_ticks - 1))]

    flights = [flight for flight in hostile_flights(view, ship.seat) if guns(flight)]
    worst = max(
        flights, key=lambda flight: sum(head.shots for head in flight.warheads), default=None
    )
    return [*guns(worst), Intercept(worst.id)] if worst else []


def bail_out(figures: Assessment, ship: Ship) -> list[Card]:
    """Saves a hurt ship's points if it comes to the worst, so long as others fight on."""
    if not ship.checks or len(figures.fleet) < 3 or (cards := warp_cards(figures, ship)) is None:
        return []
    if any(getattr(goal, "ship", None) == ship.id for goal in figures.view.setup.goals):
        return []
    return [*cards, JumpOut(when=AtMost("hull", _CRIPPLED) if weapons_of(ship) else None)]
