"""A realm's colour in the theme."""

from PySide6.QtGui import QColor

from battledeck.conquest.state import ConquestView
from battledeck_qt.look import theme


def tone(view: ConquestView, seat: int | None) -> str:
    return "muted" if seat is None else f"realm-{view.galaxy.realms[seat].colour}"


def colour(view: ConquestView, seat: int | None, alpha: float = 1) -> QColor:
    return theme.colour(tone(view, seat), alpha)


def livery(view: ConquestView, seat: int) -> QColor:
    """For its ships."""
    return theme.colour(f"livery-{view.galaxy.realms[seat].colour}")
