"""Modules as cards."""

from battledeck.voyage import fittings, ships
from battledeck.voyage.state import Part, Setup
from battledeck_qt.decks.card import Face


def part_face(setup: Setup, part: Part) -> Face:
    kind = ships.type_of(setup, part)
    line, help = fittings.part_line(setup, part), fittings.part_help(setup, part)
    return Face(kind.name, kind.icon, kind.role, line, part.tech, None, help, "Fitting modules")
