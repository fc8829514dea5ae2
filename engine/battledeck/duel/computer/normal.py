"""The `normal` computer player. It dreams up a few decks, and tries them on the real clock."""

from functools import cache
from math import sqrt

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.duel.computer.temperaments import RANGES, TEMPERAMENTS, Temperament
from battledeck.duel.computer.trials import Trial, imagined, play_out
from battledeck.duel.computer.wings import covering
from battledeck.duel.pairing import hits, power
from battledeck.duel.state import Duel, DuelView, Range, bout_of
from battledeck.fleet.cards import Capture, Card, Deck, Fire, Prime, SetRange, Special, Treat
from battledeck.fleet.commands import Order
from battledeck.fleet.conditions import HasFired, Not
from battledeck.fleet.decks import spare_cards
from battledeck.fleet.ship import Ship

_IDEAS, _REPLIES = 14, 4
_WHIM = 0.04
"""How far dice sway the worth of each deck, so that nobody can work the choice out in advance."""


def plan_decks(
    view: DuelView, ships: list[int], seed: int, temperament: str = ""
) -> dict[int, Deck]:
    duel, leaning = imagined(view, seed), TEMPERAMENTS[temperament]
    return {
        id: _plan(duel, duel.ships[id], leaning, Dice(seed, "duel", view.round, id)) for id in ships
    }


def _plan(duel: Duel, ship: Ship, temperament: Temperament, dice: Dice) -> Deck:
    bout = bout_of(duel, ship.id)
    if bout is None:
        return covering(duel, ship)
    enemy = duel.ships[sum(bout.ships) - ship.id]
    duel = replace(duel, arena=replace(duel.arena, bouts=(bout,)))
    replies = [_idea(bout.range, enemy, ship, Temperament(), dice) for _ in range(_REPLIES)]

    @cache
    def result(deck: Deck, reply: Deck) -> float:
        trial = play_out(duel, (Order(ship.id, deck), Order(enemy.id, reply)))
        return _result(trial, ship.id, enemy.id) + temperament.relish(ship, trial)

    def worth(deck: Deck) -> float:
        return sum(result(deck, reply) for reply in replies) / _REPLIES + _WHIM * dice.fraction()

    ideas = (_idea(bout.range, ship, enemy, temperament, dice) for _ in range(_IDEAS))
    return max(ideas, key=worth)


def _result(trial: Trial, ours: int, theirs: int) -> float:
    """From -1 for a lost bout to 1 for a won one."""
    (bout,) = trial.state.arena.bouts
    if bout.over:
        return 0 if bout.winner is None else 1 if bout.winner == ours else -1
    mine, other = (_strength(trial.state.ships[id], bout.range) for id in (ours, theirs))
    return 0.9 * (mine - other) / (mine + other or 1)


def _strength(ship: Ship, distance: Range | None) -> float:
    """Its weapons after upkeep, those that reach counting double, and less for slowness."""
    total = sum(
        (hits(module) + hits(module, distance)) * (module.cards + 1)
        for module in ship.modules
        if module.cards
    )
    return total / sqrt(ship.card_ticks)


def _idea(now: Range | None, ship: Ship, enemy: Ship, temperament: Temperament, dice: Dice) -> Deck:
    """One sensible deck of many: precautions, the range, and then some volleys."""
    deck: list[Card] = []
    if ship.hand.drawn + ship.hand.kept and dice.below(2):
        deck.append(Special(dice.choice(ship.hand.drawn + ship.hand.kept)))
    ranging, distance = _ranging(now, ship, enemy, temperament, dice)
    defences = dice.shuffled(_some(ship, "defence", 6))
    early = dice.below(3) * (temperament.wary or dice.below(2))
    deck += [
        *ranging,
        *defences[:early],
        *_volleys(ship, enemy, distance, temperament.raids, dice),
        *defences[early : early + 2],
    ]
    if ship.design.officers.medical and (bays := _some(ship, "sick-bay", 2)):
        deck += [*bays, Treat()]
    return tuple(deck)


def _ranging(
    now: Range | None, ship: Ship, enemy: Ship, temperament: Temperament, dice: Dice
) -> tuple[list[Card], Range]:
    """Cards that make for the range that it likes, and the range that it then expects."""
    armed = [at for at in RANGES if power(ship, at)]
    favourite = armed[0] if len(armed) == 1 else temperament.favourite(ship)
    liked = favourite or max(RANGES, key=lambda at: (power(ship, at) + 1) / (power(enemy, at) + 1))
    # With no sensors, only a ship that is set on long range thinks of opening to it at once.
    opens = favourite == "long" and not _some(ship, "sensor", 1)
    if now is None and not opens:
        cards = _some(ship, "sensor" if liked == "long" else "cloak", dice.below(3))
        return [*cards], liked if dice.below(4) else dice.choice(RANGES)
    if now != liked and (engines := _some(ship, "impulse", dice.below(4))):
        return [*engines, SetRange(liked)], liked
    return [], now or "short"


def _some(ship: Ship, kind: str, count: int) -> list[Prime]:
    return spare_cards(ship, lambda module: module.is_a(kind))[:count]


def _volleys(ship: Ship, enemy: Ship, distance: Range, raids: bool, dice: Dice) -> list[Card]:
    guns = [index for index, module in enumerate(enemy.modules) if hits(module) and module.cards]
    cards = spare_cards(ship, lambda module: hits(module, distance), keep=dice.below(4) > 0)
    cards.sort(key=lambda card: -hits(ship.modules[card.module]))
    if raids and dice.below(3):
        cards.sort(key=lambda card: not ship.modules[card.module].type.troops)
    deck: list[Card] = []
    for number in range(1 + dice.below(4)):
        size = 1 + dice.below(2 if raids and not number else 3)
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
