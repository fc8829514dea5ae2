"""The `normal` computer player. It gives one command at a time, since dice come between them."""

from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.skirmish.check import unable
from battledeck.skirmish.commands import Command
from battledeck.skirmish.computer.activation import most_urgent
from battledeck.skirmish.computer.plans import next_command
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.state import SkirmishView


class NormalBot:
    def __init__(self, seed: int, temperament: str = "") -> None:
        self.seed = seed

    def choose(self, view: SkirmishView) -> list[Command]:
        return [advice(view, None, self.seed)] if view.seat in view.status.to_act else []


def advice(view: SkirmishView, character: int | None, seed: int) -> Command:
    """The next command for a character, or for the best one. Refused if that one cannot act."""
    scene = view.scene
    if view.seat not in view.status.to_act:
        raise Refused("The skirmish is over." if scene.outcome else "It is not your turn.")
    dice = Dice(seed, "normal", scene.round, scene.cards_played)
    if character is None:
        character = most_urgent(scene, view.seat, dice).id if scene.active is None else scene.active
    if not 0 <= character < len(scene.fighters):
        raise Refused(f"There is no character {character}.")
    if reason := unable(scene, view.seat, fighter := scene.fighters[character]):
        raise Refused(reason)
    return next_command(Survey(scene, fighter, seed), dice)
