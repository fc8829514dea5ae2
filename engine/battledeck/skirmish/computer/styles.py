"""How a computer player weighs things. Each level has a style, which a temperament then bends."""

from typing import NamedTuple


class Style(NamedTuple):
    """The defaults are those of `normal`, with no temperament."""

    caution: float = 1
    """For harm that it may suffer."""
    haste: float = 1
    """For each step toward its mission's end."""
    tokens: float = 1
    recovery: float = 1
    """For Advantages and Disadvantages, and for Stress that is restored."""
    finishing: float = 0
    """How much more harm is worth to one that is about to fall."""
    distance: float = 0
    """In steps, for each cell from the nearest enemy, as far as it can attack."""
    flanking: float = 0
    """In steps, for being right round behind the weakest enemy, which it then hunts."""
    hurried: bool = False
    """Whether it attacks the nearest enemy, without weighing the others."""


def tempered(style: Style, temperament: str) -> Style:
    match temperament:
        case "brawler":
            return style._replace(
                caution=0.6 * style.caution, haste=1.3 * style.haste, distance=-1.3
            )
        case "sniper":
            return style._replace(caution=1.4 * style.caution, distance=1)
        case "raider":
            return style._replace(finishing=style.finishing + 1, flanking=4)
    return style
