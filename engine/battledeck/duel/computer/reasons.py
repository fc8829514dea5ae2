"""Why a deck is suggested: what it does, and how it fared against guesses at the enemy's deck."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from statistics import fmean

from battledeck.core.words import count
from battledeck.duel.computer.search import Choice
from battledeck.duel.computer.temperaments import RANGES
from battledeck.duel.computer.trials import OURS, THEIRS, Trial, strikes_first
from battledeck.duel.pairing import hits, power
from battledeck.duel.state import Bout, DuelView, Range, arms, bout_of, opponent
from battledeck.fleet.cards import Capture, Cover, Deck, Fire, Prime, SetRange, Special, Treat
from battledeck.fleet.ship import Ship

_LONGEST = 130


def reason(view: DuelView, ship: Ship, choice: Choice) -> str:
    """The deck's attack and one other deed, if there is room, and then its record."""
    enemy = opponent(view, ship.id)
    if enemy is None:
        return _as_spare(view, choice.deck)
    attack, record = _attack(enemy, choice), _record(choice.trials)
    deeds = [f"{deed} and {attack}" for deed in _preparations(view, ship, enemy, choice)]
    deeds += [f"{attack} and {deed}" for deed in _provisions(choice)]
    sentences = (f"This deck {each}; {record}." for each in deeds)
    return next((s for s in sentences if len(s) <= _LONGEST), f"This deck {attack}; {record}.")


def _as_spare(view: DuelView, deck: Deck) -> str:
    for card in deck:
        if isinstance(card, Cover) and card.mate is not None:
            return f"With no opponent, it sends its fighters to cover {view.ships[card.mate].name}."
    return "It has no opponent, and no fighters to spare for a fleet mate in a bout."


def _mostly(choice: Choice, holds: Callable[[Trial], object]) -> bool:
    return 2 * sum(bool(holds(trial)) for trial in choice.trials) > len(choice.trials)


def _preparations(view: DuelView, ship: Ship, enemy: Ship, choice: Choice) -> Iterator[str]:
    """What comes before the first attack, the most telling first."""
    bout = bout_of(view, ship.id)
    assert bout is not None
    cards = list(takewhile(lambda card: not isinstance(card, Fire | Capture), choice.deck))
    modules = [ship.modules[card.module] for card in cards if isinstance(card, Prime)]
    to = _new_range(bout, choice)
    if to and any(isinstance(card, SetRange) and card.to == to for card in cards):
        deed = f"{'opens' if to == 'long' else 'closes'} to {to} range"
        if not power(enemy, to):
            yield f"{deed}, out of the enemy's reach,"
        yield deed
    elif to == "long" and bout.range is None and any(m.is_a("sensor") for m in modules):
        yield "uses sensors to fight at long range"
    for card in cards:
        if isinstance(card, Special):
            yield f"plays {view.setup.catalogue.cards[card.id].name}"
    for module in modules:
        if module.type.defence:
            yield f"primes {module.name}"


def _new_range(bout: Bout, choice: Choice) -> Range | None:
    """The one at which most trials ended, if it is not the present one."""
    ends = [trial.state.arena.bouts[0].range for trial in choice.trials]
    return next((at for at in RANGES if at != bout.range and 2 * ends.count(at) > len(ends)), None)


def _attack(enemy: Ship, choice: Choice) -> str:
    attacks = [card for card in choice.deck if isinstance(card, Fire | Capture)]
    if not attacks:
        return "holds its fire"
    for prize in (card.prize for card in attacks if isinstance(card, Capture)):
        if isinstance(prize, int):
            return f"sends troops for the enemy's {enemy.modules[prize].name}"
    if choice.deck[0] == attacks[0] and attacks[0].when is None:
        return "attacks at once with what is primed"
    if all(card.when for card in attacks):
        return "attacks only if the moment is right"
    if _mostly(choice, lambda trial: strikes_first(trial, OURS)):
        return "mostly strikes first"
    if isinstance(attacks[0], Fire) and isinstance(aim := attacks[0].aim, int):
        return f"aims at the enemy's {enemy.modules[aim].name}"
    return f"makes up to {count(len(attacks), 'attack')}" if attacks[1:] else "makes one attack"


def _provisions(choice: Choice) -> Iterator[str]:
    """What it does for the next turn."""

    def loaded(trial: Trial) -> bool:
        after = trial.state.ships[OURS]
        return after.alive and any(module.primed and hits(module) for module in after.modules)

    if _mostly(choice, loaded):
        yield "keeps weapons primed for next turn"
    if any(isinstance(card, Treat) for card in choice.deck):
        yield "treats its rads"


def _record(trials: list[Trial]) -> str:
    bouts = [trial.state.arena.bouts[0] for trial in trials]
    won, lost = (sum(bout.winner == id for bout in bouts) for id in (OURS, THEIRS))
    drawn = sum(bout.over for bout in bouts) - won - lost
    if won or lost or drawn:
        draws = f", drew {drawn}" * bool(drawn)
        return f"of {len(trials)} trials it won {won or 'none'}{draws} and lost {lost or 'none'}"
    ours, theirs = (round(fmean(arms(t.state.ships[id]) for t in trials)) for id in (OURS, THEIRS))
    return f"in trials it kept about {count(ours, 'weapon card')} to the enemy's {theirs}"
