"""The `easy` computer player: a newcomer's plan, with a newcomer's mistakes, and no play-outs.

It saves up for one big volley and never aims it. It often forgets the range and its defences,
primes impulse that it will not use, leaves its officers' cards in hand, and now and then fires a
weapon's last card.
"""

from battledeck.core.dice import Dice
from battledeck.duel.computer.temperaments import RANGES, TEMPERAMENTS, Temperament
from battledeck.duel.computer.wings import covering
from battledeck.duel.pairing import hits, power
from battledeck.duel.state import DuelView, Range, arms, bout_of, opponent
from battledeck.fleet.cards import Capture, Card, Deck, Fire, Prime, SetRange
from battledeck.fleet.decks import spare_cards
from battledeck.fleet.ship import Ship

_MINDS_RANGE = 0.3
_MINDS_DEFENCES = 0.35
_MINDS_REACH = 0.75
_MINDS_LAST_CARDS = 0.7
_MINDS_CLOCK = 0.4
_MINDS_MATES = 0.5
"""The chances, each turn, that it remembers each thing."""


def plan_decks(
    view: DuelView, ships: list[int], seed: int, temperament: str = ""
) -> dict[int, Deck]:
    leaning = TEMPERAMENTS[temperament]
    return {
        id: _plan(view, view.ships[id], leaning, Dice(seed, "easy", view.round, id)) for id in ships
    }


def _plan(view: DuelView, ship: Ship, temperament: Temperament, dice: Dice) -> Deck:
    bout, enemy = bout_of(view, ship.id), opponent(view, ship.id)
    if bout is None or enemy is None:
        return covering(view, ship) if dice.fraction() < _MINDS_MATES else ()
    deck: list[Card] = []
    distance, favourite = bout.range or "short", temperament.favourite(ship)
    # It looks only at its own weapons.
    liked = favourite or max(RANGES, key=lambda at: (power(ship, at), at == distance))
    # Once the range is set, even a newcomer sees that nothing reaches.
    pressing = favourite or (bout.range and not power(ship, distance))
    if liked != distance and (pressing or dice.fraction() < _MINDS_RANGE):
        deck += _ranging(ship, liked, bout.range is None, dice)
        distance = liked if deck else distance
    if temperament.wary or dice.fraction() < _MINDS_DEFENCES:
        deck += dice.shuffled(spare_cards(ship, lambda module: module.type.defence))[:1]
    if not temperament.raids and dice.fraction() >= _MINDS_CLOCK:
        deck += spare_cards(ship, lambda module: module.is_a("impulse"))[: 1 + dice.below(2)]
    return (*deck, *_volley(ship, enemy, distance, temperament, dice))


def _ranging(ship: Ship, wanted: Range, unset: bool, dice: Dice) -> list[Card]:
    """With no look at what the enemy has primed."""
    if unset and (sensors := spare_cards(ship, lambda module: module.is_a("sensor"))):
        return [sensors[0]]
    engines = spare_cards(ship, lambda module: module.is_a("impulse"))[: 1 + dice.below(2)]
    return [*engines, SetRange(wanted)] if engines else []


def _volley(
    ship: Ship, enemy: Ship, distance: Range, temperament: Temperament, dice: Dice
) -> list[Card]:
    at = distance if dice.fraction() < _MINDS_REACH else None
    cards = spare_cards(ship, lambda module: hits(module, at))
    if not cards or dice.fraction() >= _MINDS_LAST_CARDS:
        cards = spare_cards(ship, lambda module: hits(module, at), keep=0)

    def troops(card: Prime) -> bool:
        return ship.modules[card.module].type.troops is not None

    # It takes a little of everything, where a better player takes the heaviest.
    cards = sorted(dice.shuffled(cards), key=lambda card: troops(card) != temperament.raids)
    size = (3 if temperament.raids else 4) + dice.below(3)
    # It may break a weapon, but it knows that the last card of all would lose the bout.
    loaded = [Prime(index) for role in ("weapon", "troops") for index in ship.primed_cards(role)]
    cards = cards[: max(0, min(size, arms(ship) - len(loaded) - 1))]
    kinds = {troops(card) for card in (*cards, *loaded)}
    boarding = [Capture(enemy.id, "weapon")] * (True in kinds)
    return [*cards, *boarding, *[Fire(enemy.id)] * (False in kinds)]
