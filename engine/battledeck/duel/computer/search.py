"""The search of one bout: each side in turn looks for answers to the other's best decks."""

from dataclasses import dataclass
from operator import mul
from statistics import fmean
from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.core.mixing import draw, equilibrium, favouring
from battledeck.duel.computer.ideas import deck_of, fresh, varied
from battledeck.duel.computer.prospects import Stakes, worth
from battledeck.duel.computer.steps import Plan, Steps
from battledeck.duel.computer.temperaments import Temperament
from battledeck.duel.computer.trials import OURS, THEIRS, Trial, imagined, play_out
from battledeck.duel.state import Duel, DuelView
from battledeck.fleet.cards import Capture, Deck, Fire
from battledeck.fleet.commands import Order

_TURNS = ((OURS, 0.14), (THEIRS, 0.28), (OURS, 0.42), (THEIRS, 0.54), (OURS, 0.86))
"""Who looks for answers, and the share of the work that is done when it stops. The rest trims."""
_FIRST, _KEPT = 3, 2
"""The options that a side begins with, and the most that it adds in one turn of looking."""
_FRESH = 0.4
"""How often it tries a new idea, rather than a change to its best."""
_SLACK = 0.2
"""How far an option may lag against the likeliest rival, and still be tried against the next."""
_DOUBT = 0.5
"""A side is thought e times less likely to take an option for each so much that it lags."""
_CAUTION = 0.4
"""The chance that it allows for the enemy's knowing its mix."""


@dataclass(frozen=True, eq=False)
class _Option:
    duel: Duel
    """Each of the enemy's ideas comes with dice and officer cards of its own."""
    steps: Steps
    plan: Plan
    deck: Deck

    def with_plan(self, plan: Plan) -> "_Option":
        return _Option(self.duel, self.steps, plan, deck_of(self.steps, plan))


_Panel = list[tuple[_Option, float]]
"""A side's options, each with its likelihood, from the likeliest down."""


class Choice(NamedTuple):
    deck: Deck
    trials: list[Trial]
    """How it fared against each guess at the enemy's deck."""


class Search:
    """For the first ship in a view of two."""

    def __init__(self, view: DuelView, stakes: Stakes, temperament: Temperament, dice: Dice):
        self._view, self._stakes, self._temperament, self._dice = view, stakes, temperament, dice
        self._results: dict[tuple[_Option, _Option], tuple[float, Trial]] = {}
        self._work = 0
        self._idle = self._blank(OURS, temperament)
        self._options = [[self._fresh(side) for _ in range(_FIRST)] for side in (OURS, THEIRS)]

    def choose(self, work: int) -> Choice:
        """With about so many play-outs."""
        for side, share in _TURNS:
            self._answer(side, share * work)
        options, guesses = self._options
        option = self._trimmed(options[draw(self._mix(), self._dice)], work)
        return Choice(option.deck, [self._results[option, guess][1] for guess in guesses])

    def _answer(self, side: int, until: float) -> None:
        """Adds the best answers that it can find to the other side's options."""
        options, panel = self._options[side], self._panel(1 - side)
        best = max(options, key=lambda option: self._expected(side, option, panel))
        seen, found = {option.deck for option in options}, []
        while self._work < until:
            if self._dice.fraction() < _FRESH:
                option = self._fresh(side)
            else:
                option = best.with_plan(varied(best.steps, best.plan))
            if option.deck in seen:
                # A ship with few cards has few decks, and the search must still end.
                self._work += 1
            elif self._beats(side, option, best, panel):
                best = option
                found.append(option)
            seen.add(option.deck)
        options += found[-_KEPT:]

    def _beats(self, side: int, option: _Option, best: _Option, panel: _Panel) -> bool:
        """Most options are poor, so each is dropped as soon as it falls behind."""
        lead = weight = 0.0
        for number, (rival, odds) in enumerate(panel):
            lead += odds * (self._worth(side, option, rival) - self._worth(side, best, rival))
            weight += odds
            if lead / weight <= -_SLACK * max(0, 1 - number / 2):
                return False
        return True

    def _mix(self) -> list[float]:
        """How often to take each option, against an enemy who may well guess the mix."""
        odds, table = self._odds(THEIRS), []
        for row in self._table(OURS):
            usual = sum(map(mul, row, odds))
            table.append([_CAUTION * each + (1 - _CAUTION) * usual for each in row])
        return equilibrium(table)[0]

    def _trimmed(self, option: _Option, until: int) -> _Option:
        """Without steps that do no good. Attacks stay, in case the enemy outlasts them."""
        panel = self._panel(THEIRS)
        for place in reversed(range(len(option.plan))):
            if self._work < until and not isinstance(option.plan[place][-1], Fire | Capture):
                shorter = option.with_plan((*option.plan[:place], *option.plan[place + 1 :]))
                if all(
                    self._worth(OURS, shorter, r) >= self._worth(OURS, option, r) for r, _ in panel
                ):
                    option = shorter
        return option

    def _panel(self, side: int) -> _Panel:
        entries = zip(self._options[side], self._odds(side), strict=True)
        return sorted(entries, key=lambda entry: -entry[1])

    def _odds(self, side: int) -> list[float]:
        """How likely a side is to take each of its options: the better, the likelier."""
        weights = favouring([fmean(row) for row in self._table(side)], _DOUBT)
        return [weight / sum(weights) for weight in weights]

    def _table(self, side: int) -> list[list[float]]:
        options, rivals = self._options[side], self._options[1 - side]
        return [[self._worth(side, option, rival) for rival in rivals] for option in options]

    def _expected(self, side: int, option: _Option, panel: _Panel) -> float:
        return sum(odds * self._worth(side, option, rival) for rival, odds in panel)

    def _worth(self, side: int, option: _Option, rival: _Option) -> float:
        ours, theirs = pair = (option, rival) if side == OURS else (rival, option)
        if pair not in self._results:
            duel = theirs.duel
            trial = play_out(duel, (Order(OURS, ours.deck), Order(THEIRS, theirs.deck)))
            relish = self._temperament.relish(duel.ships[OURS], trial)
            self._results[pair] = worth(duel, trial.state, self._stakes) + relish, trial
            self._work += 1
        return self._results[pair][0] * (1 if side == OURS else -1)

    def _fresh(self, side: int) -> _Option:
        blank = self._idle if side == OURS else self._blank(side, Temperament())
        return blank.with_plan(fresh(blank.steps))

    def _blank(self, side: int, temperament: Temperament) -> _Option:
        duel = imagined(self._view, self._dice.below(2**32))
        return _Option(duel, Steps(duel, side, temperament, self._dice), (), ())
