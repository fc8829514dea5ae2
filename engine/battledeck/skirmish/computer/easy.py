"""The `easy` computer player: it has `normal`'s aims, and a newcomer's lapses."""

from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.skirmish.commands import Command, EndTurn
from battledeck.skirmish.computer.activation import bound_to_act
from battledeck.skirmish.computer.plans import next_command
from battledeck.skirmish.computer.styles import Style, tempered
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.state import Scene, SkirmishView


class Lapses(NamedTuple):
    """What slips its mind in one character's turn."""

    cover: bool
    """It ends its move wherever is handy, and never thinks of its back."""
    targets: bool
    """It attacks the nearest."""
    tricks: bool
    """It only moves, makes its usual attack and works doors and locks."""
    time: bool
    """It thinks that an attack ends the turn."""


CHANCES = 0.7, 0.75, 0.7, 0.4
"""Of each lapse, in a turn."""


def advice(view: SkirmishView, character: int | None, seed: int, temperament: str = "") -> Command:
    """It activates its characters as they are listed. Refused if the one named cannot act."""
    scene = view.scene
    fighter = bound_to_act(view, character) or scene.waiting(view.seat)[0]
    slips = lapses(scene, fighter, seed)
    if slips.time and any(scene.book.abilities[id].verb == "attack" for id in fighter.used):
        return EndTurn(fighter.id)
    style = Style(caution=0 if slips.cover else 1, hurried=slips.targets)
    survey = Survey(scene, fighter, seed, tempered(style, temperament))
    known = survey.build.basics if slips.tricks else None
    return next_command(survey, Dice(seed, "easy", scene.round, scene.cards_played), known)


def lapses(scene: Scene, fighter: Fighter, seed: int) -> Lapses:
    """The same for every command of a turn."""
    dice = Dice(seed, "lapses", scene.round, fighter.id)
    return Lapses(*(dice.fraction() < chance for chance in CHANCES))
