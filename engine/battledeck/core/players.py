"""Computer players' names: a level, and perhaps a temperament, as in "hard:sniper"."""

from collections.abc import Collection
from typing import NamedTuple, Self

from battledeck.core.errors import BattledeckError, suggestion

LEVELS = {
    "easy": "Makes the mistakes that a new player makes.",
    "normal": "Plays soundly, by habit.",
    "hard": "Tries its plans against guesses at yours, and varies its choices.",
}
"""From the simplest up. None sees a secret or gets a bonus."""

TEMPERAMENTS = {
    "brawler": "Closes in, and trades blows.",
    "sniper": "Keeps its distance, and values its own skin.",
    "raider": "Hunts the weakest target, and does not stay to trade blows.",
}


class Player(NamedTuple):
    level: str
    temperament: str = ""
    """With none, it leans no way."""

    def __str__(self) -> str:
        return ":".join(filter(None, self))

    def within(self, temperaments: Collection[str]) -> Self:
        """In a ruleset that lacks its temperament, it leans no way."""
        return self if self.temperament in temperaments else self._replace(temperament="")

    @classmethod
    def named(cls, name: str, levels: Collection[str], temperaments: Collection[str]) -> Self:
        level, _, temperament = (part.strip() for part in name.lower().partition(":"))
        if level in temperaments:
            raise BattledeckError(
                f'"{level}" is a temperament. Give it a level, as in "hard:{level}".'
            )
        if level not in levels:
            raise BattledeckError(
                f'There is no computer level "{level}". {suggestion(level, levels)}'
            )
        if temperament and temperament not in temperaments:
            raise BattledeckError(
                f'There is no temperament "{temperament}". {suggestion(temperament, temperaments)}'
            )
        return cls(level, temperament)


def simpler(name: str, levels: Collection[str], temperaments: Collection[str]) -> str:
    """The player one level down, to stand in for a move. The simplest stands in for itself."""
    player, ranked = Player.named(name, levels, temperaments), list(levels)
    return str(player._replace(level=ranked[max(0, ranked.index(player.level) - 1)]))
