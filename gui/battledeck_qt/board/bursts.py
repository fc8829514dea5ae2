"""Sparks and explosions, at some age from 0 to 1."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from battledeck.core.dice import Dice
from battledeck_qt.board.cells import CELL
from battledeck_qt.look import paint, theme


def sparks(
    painter: QPainter, spot: QPointF, dice: Dice, count: int, age: float, reach: float
) -> None:
    for _ in range(count):
        angle, speed = dice.fraction() * tau, (0.4 + 0.6 * dice.fraction()) * reach
        way = QPointF(cos(angle), sin(angle)) * speed
        painter.setPen(paint.pen(theme.colour(dice.choice(("accent", "weapon")), 1 - age), 4))
        painter.drawLine(spot + way * age**0.7, spot + way * age**0.4)


def blast(painter: QPainter, spot: QPointF, age: float) -> None:
    paint.dot(painter, spot, CELL * 0.8 * age**0.4, theme.colour("weapon", (1 - age) * 0.8))
    paint.dot(painter, spot, CELL * 0.5 * age**0.3, theme.colour("accent", (1 - age) ** 1.5))
    paint.dot(painter, spot, CELL * 1.6 * age**0.6, None, theme.colour("text", 1 - age), 5)
    sparks(painter, spot, Dice(0, "blast"), 28, age, CELL * 1.7)
