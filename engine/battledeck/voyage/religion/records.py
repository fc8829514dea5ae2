"""The kinds of luck and of mana."""

from typing import Literal, get_args

Luck = Literal["lucky", "unlucky", "blessed", "doomed", "neutral"]
LUCKS: tuple[Luck, ...] = get_args(Luck)
CERTAIN: dict[Luck, float] = {"blessed": 1, "doomed": 0}
"""The chance of any coin roll, with such luck."""
Creed = Literal["mighty", "wise", "fierce", "merciful"]
CREEDS: tuple[Creed, ...] = get_args(Creed)


def tries_with(luck: Luck, tries: int) -> int:
    """Half is rounded up, since a roll needs a try. A blessed yield is as good as a lucky one."""
    if luck in ("lucky", "blessed"):
        return 2 * tries
    return -(-tries // 2) if luck == "unlucky" else tries
