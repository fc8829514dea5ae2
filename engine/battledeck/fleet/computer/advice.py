"""Suggest: the hard player's decks, tidied for a person to read, each with its reason."""

from collections.abc import Mapping
from statistics import fmean

from battledeck.fleet import cards as c
from battledeck.fleet import events as ev
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.computer.bot import Suggestion
from battledeck.fleet.computer.captain import Captain
from battledeck.fleet.computer.hard import Search
from battledeck.fleet.computer.reasons import reason
from battledeck.fleet.computer.schemes import Scheme, deck_for
from battledeck.fleet.computer.trials import Trial
from battledeck.fleet.contest import enemies_of
from battledeck.fleet.state import FleetView

_MOST_WORK = 150
"""The ships advised, times those in the battle. Beyond it, no deck is tidied or compared."""
_NO_LOSS = 0.002
"""In standing."""


def suggest(
    view: FleetView, ships: list[int], others: Mapping[int, c.Deck], seed: int
) -> dict[int, Suggestion]:
    if not enemies_of(view, view.seat):
        return dict.fromkeys(ships, Suggestion((), "No enemy is left."))
    search = Search(view, ships, seed, "", {id: d for id, d in others.items() if id not in ships})
    search.run()
    small = len(ships) * sum(ship.alive for ship in view.ships) <= _MOST_WORK
    for captain in search.captains if small else ():
        search.decks[captain.ship.id] = _tidied(search, captain)
    trials, found = search.trials({}), {}
    for captain in search.captains:
        id, sitting = captain.ship.id, deck_for(captain, Scheme(captain.rivals[0].id))
        plain = search.trials({id: sitting}) if small else None
        found[id] = Suggestion(search.decks[id], reason(captain, search.decks[id], trials, plain))
    return dict(sorted(found.items()))


def _tidied(search: Search, captain: Captain) -> c.Deck:
    """Without cards that would only puzzle a person: those that do nothing, or come too late."""
    ship, trials = captain.ship, search.trials({})
    idle = set.intersection(*(_fizzled(trial, ship.id) for trial in trials))
    deck = [c.Wait() if card in idle else card for card in search.decks[ship.id]]
    volleys = [place for place, card in enumerate(deck) if isinstance(card, c.Fire)]
    if volleys and finishing_tick(ship, deck) > captain.tuning.round_ticks:
        del deck[volleys[-1] + 1 :]
    brisk = tuple(card for card in deck if card != c.Wait())
    loss = _standing(trials) - _standing(search.trials({ship.id: brisk}))
    return brisk if loss <= _NO_LOSS else tuple(deck)


def _fizzled(trial: Trial, id: int) -> set[c.Special]:
    ours = (event for event in trial.events if isinstance(event, ev.Fizzled) and event.ship == id)
    return {event.card for event in ours if isinstance(event.card, c.Special)}


def _standing(trials: list[Trial]) -> float:
    return fmean(trial.standing for trial in trials)
