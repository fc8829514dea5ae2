"""The computer's duellist. It dreams up a few decks, and tries them on the real clock."""

from math import inf, sqrt

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.ruleset import Record
from battledeck.duel.pairing import hits, power
from battledeck.duel.rules import RULES
from battledeck.duel.state import Duel, DuelView, Range, bout_of, mates, opponent
from battledeck.fleet.cards import Capture, Card, Cover, Deck, Fire, Prime, SetRange, Special, Treat
from battledeck.fleet.clock import load_decks, run_clock
from battledeck.fleet.commands import Order
from battledeck.fleet.conditions import HasFired, Not
from battledeck.fleet.decks import spare_cards
from battledeck.fleet.secrets import imagine
from battledeck.fleet.ship import Program, Ship

_IDEAS, _REPLIES = 14, 4
_WHIM = 0.04
"""How far dice sway the worth of each deck, so that nobody can work the choice out in advance."""
_RANGES: tuple[Range, ...] = ("short", "long")


def plan_decks(
    view: DuelView, ships: list[int], seed: int, temperament: str = ""
) -> dict[int, Deck]:
    duel = imagine(view, seed)
    duel = replace(duel, ships=tuple(replace(ship, program=Program()) for ship in duel.ships))
    return {id: _plan(duel, duel.ships[id], Dice(seed, "duel", view.round, id)) for id in ships}


def _plan(duel: Duel, ship: Ship, dice: Dice) -> Deck:
    enemy = opponent(duel, ship.id)
    if enemy is None:
        wing = spare_cards(ship, lambda m: m.family == "fighter")
        # The first go at once, to be there before the enemy's opening volley.
        return (wing[0], Cover(), *wing[1:], Cover()) if wing and mates(duel, ship.id) else ()
    replies = [_idea(duel, enemy, ship, dice) for _ in range(_REPLIES)]

    def worth(deck: Deck) -> float:
        results = (_result(duel, Order(ship.id, deck), Order(enemy.id, reply)) for reply in replies)
        return sum(results) / _REPLIES + _WHIM * dice.fraction()

    return max((_idea(duel, ship, enemy, dice) for _ in range(_IDEAS)), key=worth)


def _result(duel: Duel, ours: Order, theirs: Order) -> float:
    """From -1 for a lost bout to 1 for a won one."""
    record = Record(duel, RULES.apply)
    load_decks(record, (ours, theirs))
    run_clock(record, inf, RULES)
    bout = bout_of(record.state, ours.ship)
    assert bout is not None
    if bout.over:
        return 0 if bout.winner is None else 1 if bout.winner == ours.ship else -1
    mine, other = (
        _strength(record.state.ships[order.ship], bout.range) for order in (ours, theirs)
    )
    return 0.9 * (mine - other) / (mine + other or 1)


def _strength(ship: Ship, distance: Range | None) -> float:
    """Its weapons after upkeep, those that reach counting double, and less for slowness."""
    total = sum(
        (hits(module) + hits(module, distance)) * (module.cards + 1)
        for module in ship.modules
        if module.cards
    )
    return total / sqrt(ship.card_ticks)


def _idea(duel: Duel, ship: Ship, enemy: Ship, dice: Dice) -> Deck:
    """One sensible deck of many: precautions, the range, and then some volleys."""
    bout = bout_of(duel, ship.id)
    assert bout is not None
    liked = max(_RANGES, key=lambda at: (power(ship, at) + 1) / (power(enemy, at) + 1))
    deck: list[Card] = []
    if ship.hand.drawn + ship.hand.kept and dice.below(2):
        deck.append(Special(dice.choice(ship.hand.drawn + ship.hand.kept)))
    distance = bout.range or liked
    if bout.range is None:
        deck += _some(ship, "sensor" if liked == "long" else "cloak", dice.below(3))
        distance = liked if dice.below(4) else dice.choice(_RANGES)
    elif bout.range != liked and (engines := _some(ship, "impulse", dice.below(4))):
        deck += [*engines, SetRange(liked)]
        distance = liked
    defences = dice.shuffled(_some(ship, "defence", 6))
    early = dice.below(3) * dice.below(2)
    deck += [
        *defences[:early],
        *_volleys(ship, enemy, distance, dice),
        *defences[early : early + 2],
    ]
    if ship.design.officers.medical and (bays := _some(ship, "sick-bay", 2)):
        deck += [*bays, Treat()]
    return tuple(deck)


def _some(ship: Ship, kind: str, count: int) -> list[Prime]:
    return spare_cards(ship, lambda module: module.is_a(kind))[:count]


def _volleys(ship: Ship, enemy: Ship, distance: Range, dice: Dice) -> list[Card]:
    guns = [index for index, module in enumerate(enemy.modules) if hits(module) and module.cards]
    cards = spare_cards(ship, lambda module: hits(module, distance), keep=dice.below(4) > 0)
    cards.sort(key=lambda card: -hits(ship.modules[card.module]))
    deck: list[Card] = []
    for number in range(1 + dice.below(4)):
        size = 1 + dice.below(3)
        volley, cards = cards[:size], cards[size:]
        roles = {ship.modules[card.module].type.role for card in volley}
        roles |= {module.type.role for module in ship.modules if module.primed and not number}
        aim = dice.choice([None, *guns])
        # Once the enemy has struck, later cards may be better kept to outlast it.
        when = Not(HasFired()) if number > 1 and not dice.below(3) else None
        deck += volley
        deck += [Capture(enemy.id, aim)] * ("troops" in roles)
        deck += [Fire(enemy.id, aim=aim, when=when)] * ("weapon" in roles)
    return deck
