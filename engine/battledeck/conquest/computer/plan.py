"""A turn as it is being worked out, on the real rules."""

from battledeck.conquest import commands as c
from battledeck.conquest import economy
from battledeck.conquest.apply import apply
from battledeck.conquest.check import cost_of, refusal
from battledeck.conquest.execute import Turn, execute
from battledeck.conquest.state import Conquest, Scene
from battledeck.core.errors import Refused


class Plan:
    """Each command is checked before it is added, so a plan is legal whatever the data."""

    def __init__(self, scene: Scene, seat: int) -> None:
        self.seat = seat
        self.scene = Conquest(scene.setup, 0, scene.galaxy)
        """As the commands so far would leave it."""
        self.commands: list[c.Command] = []
        self.reasons: list[tuple[float, str]] = []
        """What it does and why, as advice. Each comes with about how many tokens hang on it."""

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

    def explain(self, weight: float, reason: str) -> None:
        self.reasons.append((weight, reason))
