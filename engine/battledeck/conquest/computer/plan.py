"""A turn as it is being worked out, on the real rules."""

from typing import NamedTuple

from battledeck.board import Cell
from battledeck.conquest import commands as c
from battledeck.conquest import economy
from battledeck.conquest.apply import apply
from battledeck.conquest.check import cost_of, refusal
from battledeck.conquest.execute import Turn, execute
from battledeck.conquest.state import Conquest, Scene
from battledeck.core.errors import Refused


class Reason(NamedTuple):
    """Something that a plan does and why, in the words of advice."""

    weight: float
    """About how many tokens hang on it."""
    words: str
    place: Cell | None
    """For the {} in the words."""


class Plan:
    """Each command is checked before it is added, so a plan is legal whatever the data."""

    def __init__(self, scene: Scene, seat: int) -> None:
        self.seat = seat
        self.scene = Conquest(scene.setup, 0, scene.galaxy)
        """As the commands so far would leave it."""
        self.commands: list[c.Command] = []
        self.invested = 0
        """The tokens that it puts into systems and research."""
        self.reasons: list[Reason] = []

    @property
    def funds(self) -> int:
        return economy.funds(self.scene, self.seat)

    def price(self, purchase: c.Purchase) -> int | None:
        """None for what no tokens could buy just now."""
        try:
            return cost_of(self.scene, self.seat, purchase)
        except Refused:
            return None

    def attempt(self, command: c.Purchase | c.Scrap | c.Move) -> bool:
        if refusal(self.scene, self.seat, command):
            return False
        record = Turn(self.scene, apply)
        execute(record, self.seat, command)
        self.scene = record.state
        self.commands.append(command)
        return True

    def explain(self, weight: float, words: str, place: Cell | None = None) -> None:
        self.reasons.append(Reason(weight, words, place))


def odds_words(chance: float) -> str:
    """No figure, since an estimate is rougher than the odds that the player is shown."""
    if chance > 0.85:
        return "you should win easily"
    if chance > 0.6:
        return "the odds are with you"
    if chance > 0.4:
        return "the odds are about even"
    return "the odds are against you" if chance > 0.15 else "you have little hope"
