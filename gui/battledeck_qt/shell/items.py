"""The pictures of a briefing's pieces and tokens."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck_qt.look import art, theme
from battledeck_qt.shell.mode import Item

Token = tuple[str, str, str, str, str]
"""An icon and its colour, a name, a note and an explanation."""


def draw_art(name: str, colour: str, painter: QPainter, rect: QRectF) -> None:
    art.draw(painter, name, rect, theme.colour(colour))


def token_items(tokens: Iterable[Token]) -> list[Item]:
    return [Item(partial(draw_art, f"icons/{icon}", ink), *rest) for icon, ink, *rest in tokens]
