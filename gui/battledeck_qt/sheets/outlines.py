"""The shapes of the ten hit locations, for each build of body."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

FRAME = QRectF(0, 0, 120, 150)
_ROUNDING = 3.5

# For each location in turn: where its number goes, and then its corners.
_UPRIGHT = (
    "60,12 55,0 65,0 70,5 70,15 66,22 65,25 55,25 54,22 50,15 50,5",
    "60,49 43,43 77,43 75,55 45,55",
    "60,34 53,26.5 67,26.5 79,30 77.3,41.5 42.7,41.5 41,30",
    "30,53 39.5,30 41.5,43 37,58 29,76 28,87 22,92 16,88 19,76 23,54 28,35",
    "90,53 80.5,30 78.5,43 83,58 91,76 92,87 98,92 104,88 101,76 97,54 92,35",
    "60,63 45.2,56.5 74.8,56.5 74.5,69 45.5,69",
    "60,87 53,82.5 67,82.5 64,94 56,94",
    "60,76 45.3,70.5 74.7,70.5 78,83 68,81 52,81 42,83",
    "48,106 41.6,84.5 51.4,82.8 54.6,95 58,97 55,116 53,139 54,150 36,150 37,145 43,139 40,114",
    "72,106 78.4,84.5 68.6,82.8 65.4,95 62,97 65,116 67,139 66,150 84,150 83,145 77,139 80,114",
)
_FOUR_LEGS = (
    "100,41 88,36 88,20 96,28 103,27 108,35 120,40 119,48 108,52 101,57 84,45",
    "80,76 68,68 99,68 94,80 86,87 68,87",
    "82,58 68,51 76,49 83,46 100,58.5 99.5,66.5 68,66.5",
    "75,99 68,88.5 83,88.5 80,106 79,122 85,125 85,130 70,130 70,108",
    "94,97 85,89 88,87 95,81.5 101,98 101,120 108,123 108,128 93,128 91,107",
    "55,68 44,54 56,54 66.5,51.3 66.5,87 56,85 44,81",
    "35,78 28,72.5 42.5,72.5 42.5,81 39,85 28,85",
    "30,62 20,54 30,52 42.5,53.8 42.5,71 14,71 14,63 8,70 7,86 1,80 1,64 9,56",
    "19,88 13.5,72.5 26.5,72.5 27,92 18,108 17,122 23,125 23,130 8,130 8,105 12,94",
    "37,95 28.5,86.5 40,86.5 45,83 47,94 39,108 40,120 47,123 47,128 32,128 29,107 30,98",
)
_MANY_LEGS = (
    "60,37 50,46 47,34 50,20 56,16 55,27 65,27 64,16 70,20 73,34 70,46",
    "60,68 45,62.5 75,62.5 72,74 48,74",
    "60,54 49,47.5 71,47.5 75,61 45,61",
    "34,47 47,48 32,33 28,6 22,8 24,36 30,44 14,40 0,62 5,64 17,48 43.5,62",
    "86,47 73,48 88,33 92,6 98,8 96,36 90,44 106,40 120,62 115,64 103,48 76.5,62",
    "60,88 50,75.5 70,75.5 79,85 83,98 37,98 41,85",
    "60,123 41,116.5 79,116.5 72,128 60,135 48,128",
    "60,107 37,99.5 83,99.5 83,107 80,115 40,115 37,107",
    "33,74 43.5,63.5 14,69 1,104 6,105 20,77 28,77 21,94 22,142 27,142 30,96 37,83 46.5,75",
    "87,74 76.5,63.5 106,69 119,104 114,105 100,77 92,77 99,94 98,142 93,142 90,96 83,83 73.5,75",
)
_BUILDS = {
    **dict.fromkeys(("dog", "wolf", "bear", "horse", "lizard", "cat"), _FOUR_LEGS),
    "spider": _MANY_LEGS,
}


class Outline(NamedTuple):
    path: QPainterPath
    middle: QPointF


@cache
def outlines(figure: str) -> list[Outline]:
    """By location, within `FRAME`."""
    return [_outline(points) for points in _BUILDS.get(figure, _UPRIGHT)]


def _outline(points: str) -> Outline:
    middle, *corners = (QPointF(*map(float, point.split(","))) for point in points.split())
    path = QPainterPath(_toward(corners[-1], corners[0]))
    for index, corner in enumerate(corners):
        path.lineTo(_toward(corner, corners[index - 1]))
        path.quadTo(corner, _toward(corner, corners[(index + 1) % len(corners)]))
    path.closeSubpath()
    return Outline(path, middle)


def _toward(corner: QPointF, other: QPointF) -> QPointF:
    """Where the rounding of a corner meets its side."""
    return corner + (other - corner) * min(0.5, _ROUNDING / (other - corner).manhattanLength())
