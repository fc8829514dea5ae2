"""Checks that no simple habit beats the normal computer player.

    python tests/benchmarks/habits.py [--battles 400] [--jobs 2]

Each habit plays identical sides against the normal player, changing seats from battle to battle.
The exit status is 1 if one wins more than 65% of the decided battles.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import product
from unittest.mock import patch

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.driver import play_on
from battledeck.core.game import Game
from battledeck.duel.computer import normal as duellist
from battledeck.duel.state import DuelSetup
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet import Fire, Prime
from battledeck.fleet.computer.bot import DeckBot
from battledeck.fleet.computer.captain import Captain
from battledeck.fleet.computer.normal import plan_decks
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.design import SHIP
from battledeck.fleet.quick import face_off
from battledeck.fleet.ship import commission
from battledeck.fleet.tuning import catalogue_of
from battledeck.rulesets import RULESETS

LIMIT = 0.65
SQUADRON = ("maul", "corona", "mirage", "nettle", "tack")


def aiming(view, ships, seed, temperament="", plan=plan_decks):
    """The normal plan, with every volley aimed at weapons."""
    return {
        id: tuple(replace(card, aim="weapon") if isinstance(card, Fire) else card for card in deck)
        for id, deck in plan(view, ships, seed).items()
    }


def closing_to_aim(view, ships, seed, temperament):
    """As `aiming`, but every ship that can fire in the short band makes for it."""
    usual = Assessment.best_band

    def short(figures, ship, enemy):
        ours = ship.seat == view.seat and figures[ship].fire.by_band["short"]
        return "short" if ours else usual(figures, ship, enemy)

    with patch.object(Assessment, "best_band", short):
        return aiming(view, ships, seed)


def all_that_fit(view, ships, seed, temperament):
    """The normal plan, never keeping a weapon's last card back."""
    with patch.object(Captain, "_has_cause", return_value=True):
        return plan_decks(view, ships, seed)


def every_card(view, ships, seed, temperament="", plan=plan_decks):
    """The normal plan, with every weapon card played before its first volley."""
    decks = plan(view, ships, seed)
    for id, deck in decks.items():
        modules = list(enumerate(view.ships[id].modules))
        guns = [Prime(index) for index, m in modules if m.type.weapon for _ in range(m.held)]
        rest = [card for card in deck if card not in guns]
        first = next((n for n, card in enumerate(rest) if isinstance(card, Fire)), len(rest))
        decks[id] = (*rest[:first], *guns, *rest[first:])
    return decks


HABITS = {
    "aims at weapons": (aiming, partial(aiming, plan=duellist.plan_decks)),
    "closes, to aim": (closing_to_aim, None),
    "fires all that fits": (all_that_fit, None),
    "fires every card": (every_card, partial(every_card, plan=duellist.plan_decks)),
}


@cache
def content():
    library = Library([bundled("resources")])
    return catalogue_of(library), library.every(SHIP)


def fight(habit, field, number):
    """True if the habit won, and None for a draw."""
    catalogue, designs = content()
    # Designs take turns in pairs of battles, so that each is fought from both seats.
    fleet = [list(designs.values())[number // 2 % len(designs)]]
    if field == "duel":
        ships = tuple(commission(fleet[0], catalogue, id=n, seat=n, pose=None) for n in (0, 1))
        setup = DuelSetup(title="", briefing="", catalogue=catalogue, sides=("A", "B"), ships=ships)
    else:
        fleet = [designs[id] for id in SQUADRON] if field == "squadron" else fleet
        dice = Dice(number, "terrain")
        setup = face_off(fleet, fleet, catalogue, dice.choice(["hex", "square"]), dice)
    ruleset, seat = RULESETS[setup.ruleset], number % 2
    game = Game.start(ruleset, setup, number)
    player = DeckBot(HABITS[habit][field == "duel"], 2 * number)
    play_on(game, {seat: player, 1 - seat: ruleset.bots["normal"](2 * number + 1, "")})
    return seat in game.winners if game.winners else None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--battles", type=int, default=400, help="for each row")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    worst = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for habit, field in product(HABITS, ("single ships", "squadron", "duel")):
            if HABITS[habit][field == "duel"]:
                results = pool.map(
                    partial(fight, habit, field), range(options.battles), chunksize=10
                )
                decided = [won for won in results if won is not None]
                share = sum(decided) / max(1, len(decided))
                print(f"{habit:21}{field:14}wins {share:5.1%} of {len(decided)}", flush=True)
                worst = max(worst, share)
    return int(worst > LIMIT)


if __name__ == "__main__":
    raise SystemExit(main())
