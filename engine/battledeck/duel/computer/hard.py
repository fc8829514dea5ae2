"""The `hard` computer player: it searches each bout, and mixes its choices."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, partial

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.duel.computer.prospects import edge, stakes_of
from battledeck.duel.computer.search import Choice, Search
from battledeck.duel.computer.temperaments import TEMPERAMENTS
from battledeck.duel.computer.trials import imagined, play_out
from battledeck.duel.computer.wings import covering
from battledeck.duel.state import Bout, DuelView, Ring, bout_of, mates, opponent
from battledeck.fleet.cards import Capture, Card, Deck, Fire
from battledeck.fleet.commands import Order

_WORK = 1800
"""The play-outs that a seat's ships share in a turn."""
_LEAST, _MOST = 20, 260
"""And the bounds on one ship's share."""


def plan_decks(
    view: DuelView, ships: list[int], seed: int, temperament: str = ""
) -> dict[int, Deck]:
    return {id: choice.deck for id, choice in choose(view, ships, {}, seed, temperament).items()}


def choose(
    view: DuelView, ships: list[int], others: Mapping[int, Deck], seed: int, temperament: str = ""
) -> dict[int, Choice]:
    """`others` holds the decks of the seat's other ships. A spare ship's choice has no trials."""
    bouts = {id: bout for id in ships if (bout := bout_of(view, id))}
    wings = _wings(view, [id for id in ships if id not in bouts])
    cover = _expected_cover(view, {**others, **wings}, seed)
    choices = {id: Choice(deck, []) for id, deck in wings.items()}
    stakes, work = stakes_of(view, view.seat), _WORK // max(1, len(bouts))
    for id, bout in bouts.items():
        dice = Dice(seed, "hard", view.round, id)
        search = Search(_alone(view, bout, id, cover), stakes, TEMPERAMENTS[temperament], dice)
        deck, trials = search.choose(max(_LEAST, min(_MOST, work)))
        choices[id] = Choice(tuple(_against(card, sum(bout.ships) - id) for card in deck), trials)
    return {id: choices[id] for id in ships}


def _wings(view: DuelView, spares: list[int]) -> dict[int, Deck]:
    """Spare ships share themselves among their mates, those in most need first."""
    need, sent, decks = cache(partial(_need, view)), Counter[int](), {}
    for id in spares:
        ids = [mate.id for mate in mates(view, id)]
        mate = max(ids, key=lambda mate: need(mate) / (1 + sent[mate]), default=None)
        decks[id] = covering(view, view.ships[id], mate)
        if mate is not None and decks[id]:
            sent[mate] += 1
    return decks


def _need(view: DuelView, id: int) -> float:
    """Greatest in a close bout, where a few hits may decide. Fighters stop only weapons."""
    bout, enemy = bout_of(view, id), opponent(view, id)
    assert bout is not None and enemy is not None
    weapons = [module.type.weapon for module in enemy.modules if module.cards]
    stoppable = any(weapon and not weapon.tunnels for weapon in weapons)
    return stoppable * (1 - edge(bout, view.ships[id], enemy) ** 2)


def _expected_cover(view: DuelView, decks: Mapping[int, Deck], seed: int) -> tuple[int, ...]:
    """By ship, half of the cover that spare ships will send, since much of it arrives late."""
    orders = [
        Order(ship.id, decks.get(ship.id, ()) if ship.seat == view.seat else covering(view, ship))
        for ship in view.ships
        if ship.alive and not bout_of(view, ship.id)
    ]
    cover = play_out(imagined(view, seed), orders).state.arena.cover if orders else view.arena.cover
    return tuple(hits // 2 for hits in cover)


def _alone(view: DuelView, bout: Bout, id: int, cover: tuple[int, ...]) -> DuelView:
    """A view of one bout, with a ship first, so that a play-out costs the same in any fleet."""
    pair = id, sum(bout.ships) - id
    ours, theirs = (bout.surplus[bout.ships.index(each)] for each in pair)
    return replace(
        view,
        ships=tuple(replace(view.ships[each], id=place) for place, each in enumerate(pair)),
        arena=Ring((Bout((0, 1), bout.range, (ours, theirs)),), tuple(cover[i] for i in pair)),
    )


def _against(card: Card, enemy: int) -> Card:
    return replace(card, target=enemy) if isinstance(card, Fire | Capture) else card
