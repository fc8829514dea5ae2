"""The `hard` computer player: it starts from habit, and improves one ship's deck at a time."""

from collections.abc import Mapping
from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.core.mixing import draw, favouring
from battledeck.fleet.cards import Deck, Fire, Move
from battledeck.fleet.computer.captain import Captain
from battledeck.fleet.computer.ideas import Ideas
from battledeck.fleet.computer.normal import habits
from battledeck.fleet.computer.schemes import Scheme, deck_for
from battledeck.fleet.computer.standing import Scales
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.computer.tempers import TEMPERS
from battledeck.fleet.computer.trials import Guess, Trial
from battledeck.fleet.contest import enemies_of
from battledeck.fleet.state import FleetView

_WORK = 3600
"""For one decision: trials, each counted once for every ship in the battle."""
_MOST_TRIALS, _FEWEST_TRIALS = 64, 16
"""For one ship. In a battle too large for that, those furthest from the enemy keep to habit."""
_GUESSES, _WAYWARD = 4, 1
_DOUBT = 0.01
"""How far a deck may lag after its first trial and still be given a second."""
_TOLERANCE = 0.003
"""A deck is chosen e times less often for each time that it lags the best by this."""
_FUSS = 0.002
"""What each Move and Fire card must gain, so that none is played for nothing."""
_TASTE = 0.15
"""What temperament may sway a standing by. Like the last three, it is shared among the fleet."""


class Finalist(NamedTuple):
    scheme: Scheme
    deck: Deck
    standings: list[float]
    """By guess."""
    taste: float


class Search:
    def __init__(
        self,
        view: FleetView,
        ships: list[int],
        seed: int,
        temperament: str,
        kept: Mapping[int, Deck],
    ) -> None:
        """`kept` holds decks that the seat's other ships have been given."""
        self._dice = dice = Dice(seed, "hard", view.seat, view.round)
        self.figures = figures = Assessment(view, TEMPERS[temperament])
        planned = habits(figures, ships, dice)
        self.captains = [captain for captain, _ in planned]
        self.decks = {**kept, **{captain.ship.id: deck for captain, deck in planned}}
        scales = Scales(figures)
        self.guesses = [
            Guess(view, scales, dice.below(2**32), wayward=number < _WAYWARD)
            for number in range(_GUESSES)
        ]

    def trials(self, changed: Mapping[int, Deck]) -> list[Trial]:
        """Of the decks so far, with some changed, against each guess."""
        return [guess.play({**self.decks, **changed}) for guess in self.guesses]

    def run(self) -> None:
        figures = self.figures
        trials = _WORK // sum(ship.alive for ship in figures.view.ships)
        nearest = sorted(self.captains, key=lambda c: figures.distance(c.ship, c.rivals[0]))
        searching = nearest[: trials // _FEWEST_TRIALS]
        standings = [trial.standing for trial in self.trials({})] if searching else []
        for captain in self.captains:
            if captain in searching:
                share = min(_MOST_TRIALS, trials // len(searching))
                chosen = self._improve(captain, standings, share)
                self.decks[captain.ship.id], standings = chosen.deck, chosen.standings

    def _improve(self, captain: Captain, standings: list[float], trials: int) -> Finalist:
        """One of the best decks that so many trials find, with the other ships' unchanged."""
        ideas, id, share = Ideas(captain, self._dice), captain.ship.id, 1 / len(self.figures.fleet)

        def entrant(scheme: Scheme, deck: Deck, standings: list[float]) -> Finalist:
            fuss = sum(isinstance(card, Move | Fire) for card in deck)
            taste = _TASTE * ideas.taste(scheme) - _FUSS * fuss
            return Finalist(scheme, deck, standings, share * taste)

        best = entrant(ideas.read(self.decks[id]), self.decks[id], standings)
        finalists, tried, queue = [best], {best.deck}, [best.scheme]
        for _ in range(2 * trials):
            scheme = queue.pop() if queue else ideas.varied(best.scheme)
            if (deck := deck_for(captain, scheme)) in tried:
                continue
            tried.add(deck)
            idea = entrant(scheme, deck, [])
            found = self._race(id, idea, best, _DOUBT * share)
            if len(found) == _GUESSES:
                finalists.append(idea._replace(standings=[found[n] for n in range(_GUESSES)]))
                if _merit(finalists[-1]) > _merit(best):
                    queue = [*ideas.plainer(scheme, best.scheme)]
                    best = finalists[-1]
            if (trials := trials - len(found)) <= 0:
                break
        weights = favouring(list(map(_merit, finalists)), _TOLERANCE * share)
        return finalists[draw(weights, self._dice)]

    def _race(self, id: int, idea: Finalist, best: Finalist, doubt: float) -> dict[int, float]:
        """A deck's standings by guess, for only as long as it keeps up with the best."""
        decks, found, lead = {**self.decks, id: idea.deck}, {}, 0.0
        for number in self._dice.shuffled(range(_GUESSES)):
            found[number] = self.guesses[number].play(decks).standing
            lead += found[number] + idea.taste - best.standings[number] - best.taste
            if lead <= (-doubt if len(found) == 1 else 0):
                break
        return found


def _merit(finalist: Finalist) -> float:
    return sum(finalist.standings) / _GUESSES + finalist.taste


def plan_decks(
    view: FleetView, ships: list[int], seed: int, temperament: str = ""
) -> dict[int, Deck]:
    if not (ships and enemies_of(view, view.seat)):
        return dict.fromkeys(ships, ())
    search = Search(view, ships, seed, temperament, {})
    search.run()
    return dict(sorted(search.decks.items()))
