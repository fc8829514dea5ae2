"""Two fleets that meet again and again, for the balance lab."""

from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import SHAPES, Shape
from battledeck.core.dice import Dice
from battledeck.fleet.design import Design
from battledeck.fleet.quick import face_off
from battledeck.fleet.state import Setup
from battledeck.fleet.tuning import Catalogue


class FleetMatchup(NamedTuple):
    ours: tuple[Design, ...]
    theirs: tuple[Design, ...]
    catalogue: Catalogue
    shapes: tuple[Shape, ...] = SHAPES

    @property
    def ruleset(self) -> str:
        return "fleet"

    def stage(self, number: int) -> tuple[Setup, int]:
        """Every four battles hold each seat on each shape. Each has terrain of its own."""
        seat, shape = number % 2, self.shapes[number // 2 % len(self.shapes)]
        first, second = (self.theirs, self.ours) if seat else (self.ours, self.theirs)
        setup = face_off(first, second, self.catalogue, shape, Dice(number, "terrain"))
        return replace(setup, title=f"{self.ours[0].name} against {self.theirs[0].name}"), seat
