"""The `normal` computer player: it plans one character's turn, by the odds."""

from battledeck.core.dice import Dice
from battledeck.skirmish.commands import Command
from battledeck.skirmish.computer.activation import bound_to_act, most_urgent
from battledeck.skirmish.computer.plans import next_command
from battledeck.skirmish.computer.styles import Style, tempered
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.state import SkirmishView


def advice(view: SkirmishView, character: int | None, seed: int, temperament: str = "") -> Command:
    """The next command for a character, or for the best one. Refused if that one cannot act."""
    scene = view.scene
    dice = Dice(seed, "normal", scene.round, scene.cards_played)
    fighter = bound_to_act(view, character) or most_urgent(scene, view.seat, dice)
    return next_command(Survey(scene, fighter, seed, tempered(Style(), temperament)), dice)
