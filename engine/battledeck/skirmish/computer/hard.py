"""The `hard` computer player: it plays turns out against likely replies, and mixes them."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.core.mixing import draw, favouring
from battledeck.core.stopping import checkpoint
from battledeck.skirmish.commands import Command
from battledeck.skirmish.computer.activation import bound_to_act, by_urgency
from battledeck.skirmish.computer.places import Places
from battledeck.skirmish.computer.plans import finish
from battledeck.skirmish.computer.playouts import Playout
from battledeck.skirmish.computer.styles import Style, tempered
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.computer.turns import Turn, Turns
from battledeck.skirmish.secrets import imagine
from battledeck.skirmish.state import Scene, SkirmishView

STYLE = Style(caution=0.9, tokens=3, recovery=2.2, finishing=0.8)
PATIENCE = 0.6
"""Of its usual haste, when there is no goal to race for."""
CHARACTERS, TURNS = 2, 2
"""It weighs so many turns for each of so many characters."""
SAMPLES = 2
"""The most play-outs of each."""
WORK, CELLS = 120, 200
"""For one command. A play-out costs 1 for each character, and 1 for every so many cells."""
TRUST = 0.5
"""In what the play-outs show, against the first estimate."""

# Each of these is a share of an average character's worth.
CONTENDING = 0.06
"""A turn that lags its character's best by more is not tried."""
PRECEDENCE = 0.02
"""For the character that seemed the more urgent."""
TOLERANCE = 0.006
"""A turn is taken e times less often for each so much that it lags."""


class Candidate(NamedTuple):
    turns: tuple[Turn, ...]
    """The one to take now, and then the best of each other character that was weighed."""
    lead: float


def advice(view: SkirmishView, character: int | None, seed: int, temperament: str = "") -> Command:
    """The next command for a character, or for the best one. Refused if that one cannot act."""
    return decide(view, character, seed, temperament)[0]


def decide(
    view: SkirmishView, character: int | None, seed: int, temperament: str = ""
) -> tuple[Command, Turn]:
    """The command, and the turn that it begins."""
    scene, bound = view.scene, bound_to_act(view, character)
    dice = Dice(seed, "hard", scene.round, scene.cards_played)
    style = tempered(STYLE if scene.setup.goals else STYLE._replace(haste=PATIENCE), temperament)
    fighters = [bound] if bound else by_urgency(scene, view.seat, dice)[:CHARACTERS]
    surveys = {fighter.id: Survey(scene, fighter, seed, style) for fighter in fighters}
    stake = surveys[fighters[0].id].stake
    candidates = list(_candidates([Turns(each, dice).all() for each in surveys.values()], stake))
    worths = _weighed(view, candidates, surveys[fighters[0].id], dice)
    turn = candidates[draw(favouring(worths, TOLERANCE * stake), dice)].turns[0]
    survey = surveys[turn.character]
    return (turn.uses[0] if turn.uses else finish(survey, Places(survey), dice)), turn


def _candidates(choices: list[list[Turn]], stake: float) -> Iterator[Candidate]:
    """From each character's turns, the best that begin in different ways."""
    for place, turns in enumerate(choices):
        others = [each[0] for each in choices if each is not turns]
        openings: dict[object, Turn] = {}
        for turn in turns:
            if len(openings) < TURNS and turns[0].value - turn.value <= CONTENDING * stake:
                openings.setdefault(turn.uses[:1], turn)
        for turn in openings.values():
            yield Candidate((turn, *others), -place * PRECEDENCE * stake)


def _weighed(
    view: SkirmishView, candidates: list[Candidate], survey: Survey, dice: Dice
) -> list[float]:
    """Every candidate meets the same guesses at the dice and at where the hidden are."""
    estimates = [lead + sum(turn.value for turn in turns) for turns, lead in candidates]
    samples = min(SAMPLES, _allowance(view.scene) // len(candidates))
    if len(candidates) == 1 or not samples or _is_quiet(survey, candidates):
        return estimates
    seeds = [dice.below(2**32) for _ in range(samples)]
    guesses = [imagine(view, seed) for seed in seeds]
    worths = []
    for (turns, lead), estimate in zip(candidates, estimates, strict=True):
        gains = []
        for guess in guesses:
            checkpoint()
            playout = Playout(guess, view.seat, survey.style, survey.seed)
            gains.append(playout.run(turns, survey.stake))
        played = lead + fmean(gains) + sum(turn.place for turn in turns)
        worths.append(estimate + TRUST * (played - estimate))
    return worths


def _allowance(scene: Scene) -> int:
    """In play-outs. A huge battle has none, and goes by the first estimates."""
    return WORK // (len(scene.fighters) + scene.board.width * scene.board.height // CELLS)


def _is_quiet(survey: Survey, candidates: list[Candidate]) -> bool:
    """Whether there is no goal, and no enemy could come to blows with those that it weighs."""
    scene = survey.scene
    for turn in candidates[0].turns:
        fighter = scene.fighters[turn.character]
        ours = survey.worth(fighter).build
        for enemy in survey.enemies:
            theirs = survey.worth(enemy).build
            near = ours.stride + max(ours.reach, theirs.reach + theirs.stride)
            if scene.board.grid.range(fighter.cell, enemy.cell) <= near:
                return False
    return not scene.setup.goals
