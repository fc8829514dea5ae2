"""Checks that each level of the duel's computer player beats the one below, and any fixed plan.

    python -m tests.benchmarks.levels.duel [--battles 200] [--jobs 2] [--only WORDS]

Both sides have the same ships, and each side is fought from both seats. The exit status is 1 if a
figure misses its target.
"""

from functools import cache, partial

from battledeck.core.dice import Dice
from battledeck.core.driver import make_bot
from battledeck.duel import SetRange
from battledeck.duel.pairing import hits, power
from battledeck.duel.state import DuelSetup, bout_of, opponent
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet import AtLeast, Capture, Fire, Prime
from battledeck.fleet.computer.bot import DeckBot
from battledeck.fleet.decks import spare_cards
from battledeck.fleet.design import SHIP
from battledeck.fleet.ship import commission
from battledeck.fleet.tuning import catalogue_of
from battledeck.rulesets import RULESETS
from tests.benchmarks.levels.pairings import LADDER, Row, main
from tests.engine.fleet.random_designs import random_designs

DUEL = RULESETS["duel"]
DESIGNS = 300
FLEETS = (1, 1, 1, 1, 2, 1, 1, 1, 1, 3)
"""The sizes that generated sides take in turn."""


def of_role(ship, role):
    return spare_cards(ship, lambda module: module.is_a(role))


def ranging(ship, now, wanted=None):
    """Cards that make for a range, and that range. By default, any at which something reaches."""
    usual = now or "short"
    if not (wanted and power(ship, wanted)):
        wanted = usual if power(ship, usual) else {"short": "long", "long": "short"}[usual]
    if wanted == usual:
        return [], usual
    cards = of_role(ship, "sensor")[:1] if now is None else []
    return cards or [*of_role(ship, "impulse")[:2], SetRange(wanted)], wanted


def volleys(ship, enemy, at, size, *, keep=1, aims=(None,), when=None):
    """Every card that reaches, the heaviest first, so many at a time."""
    cards = spare_cards(ship, lambda module: hits(module, at), keep)
    cards.sort(key=lambda card: -hits(ship.modules[card.module]))
    loaded = [module for module in ship.modules if module.primed and hits(module, at)]
    groups = [[]] * bool(loaded) + [cards[n : n + size] for n in range(0, len(cards), size)]
    deck = []
    for number, group in enumerate(groups):
        modules = [ship.modules[card.module] for card in group] or loaded
        deck += group
        deck += [Capture(enemy.id, "weapon")] * any(module.type.troops for module in modules)
        fire = Fire(enemy.id, aim=aims[min(number, len(aims) - 1)], when=when)
        deck += [fire] * any(module.type.weapon for module in modules)
    return deck


def rush(ship, enemy, now):
    opening, at = ranging(ship, now, "short")
    return opening + volleys(ship, enemy, at, 1)


def kite(ship, enemy, now):
    opening, at = ranging(ship, now, "long")
    return opening + volleys(ship, enemy, at, 2)


def turtle(ship, enemy, now):
    (opening, at), defences = ranging(ship, now), of_role(ship, "defence")
    return defences[:3] + opening + volleys(ship, enemy, at, 2)[:3] + defences[3:]


def everything(ship, enemy, now):
    opening, at = ranging(ship, now)
    return opening + volleys(ship, enemy, at, 99, keep=0)


def aimed(ship, enemy, now):
    opening, at = ranging(ship, now)
    guns = [index for index, module in enumerate(enemy.modules) if hits(module) and module.cards]
    guns.sort(key=lambda index: -hits(enemy.modules[index], at))
    return opening + volleys(ship, enemy, at, 2, aims=[*guns, None])


def drilled(ship, enemy, now):
    """Volleys of two that stop short of disarming it, then defences and a card for next turn."""
    opening, at = ranging(ship, now)
    deck = volleys(ship, enemy, at, 2, when=AtLeast("held", 1, kind="weapon"))
    last = [Prime(index) for index, module in enumerate(ship.modules) if hits(module, at)]
    return opening + deck + of_role(ship, "defence")[:2] + last[:1]


PLANS = {
    "rush": rush,
    "kite": kite,
    "sit behind defences": turtle,
    "fire everything": everything,
    "aim at weapons": aimed,
    "fire and reload": drilled,
}


def follow(plan, view, ships, seed, temperament):
    return {
        id: tuple(plan(view.ships[id], opponent(view, id), bout_of(view, id).range)) for id in ships
    }


def player(name, seed):
    if name in PLANS:
        return DeckBot(partial(follow, PLANS[name]), seed)
    return make_bot(DUEL, name, seed)


ROWS = [
    *(Row(*pair, field, least=0.7) for pair in LADDER for field in ("built-in", "generated")),
    *(Row(plan, "hard", "both", most=0.4, part=0.5) for plan in PLANS),
    *(
        Row(f"{level}:{temperament}", level, "both", least=0.3, part=0.5)
        for level in DUEL.bots
        for temperament in DUEL.temperaments
    ),
]


@cache
def content(seed):
    library = Library([bundled("resources")])
    catalogue = catalogue_of(library)
    return catalogue, list(library.every(SHIP).values()), random_designs(catalogue, DESIGNS, seed)


def setup_for(field, seed, number):
    catalogue, built_in, generated = content(seed)
    if field == "both":
        field, number = ("built-in", "generated")[number % 2], number // 2
    if field == "built-in":
        side = [built_in[number % len(built_in)]]
    else:
        side = Dice(seed, "side", number).shuffled(generated)[: FLEETS[number % len(FLEETS)]]
    ships = tuple(
        commission(design, catalogue, id=id, seat=id // len(side), pose=None)
        for id, design in enumerate(side * 2)
    )
    return DuelSetup(title="", briefing="", catalogue=catalogue, sides=("A", "B"), ships=ships)


if __name__ == "__main__":
    raise SystemExit(main(__doc__, ROWS, setup_for, player))
