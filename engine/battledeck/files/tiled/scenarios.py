"""Makes a scenario of a surveyed map."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from battledeck.board import Board, Terrain
from battledeck.board.maps import drawn
from battledeck.board.terrain import IN_SPACE, ON_FOOT
from battledeck.core.content import Content, Kind
from battledeck.core.errors import BadFile, Invalid
from battledeck.core.words import capital, count
from battledeck.files.conform import conform
from battledeck.files.tiled.ground import Ground, features_in, lay_ground
from battledeck.files.tiled.parties import parties_in
from battledeck.files.tiled.survey import Survey, survey_map
from battledeck.files.tiled.words import brief, listing
from battledeck.files.tiled.zones import Zone, zones_on
from battledeck.files.writing import keys_as_toml
from battledeck.fleet import scenario as fleet
from battledeck.fleet.contest import ROUND_LIMIT
from battledeck.skirmish import scenario as skirmish

Keys = dict[str, Any]

_BUDGET, _POINTS_FOR_A_CELL = 200, 130
_SQUAD = ("sergeant", "trooper", "blade", "trooper", "corpsman")
_CLOSING = 6
"""Cells by which two sides draw nearer in a round."""


def _fleet(zone: Zone, places: int) -> Keys:
    budget = min(_BUDGET, places * _POINTS_FOR_A_CELL)
    return {"budget": budget, "zone": [list(cell) for cell in sorted(zone.cells)]}


def _squad(zone: Zone, places: int) -> Keys:
    posts = zip(_SQUAD[:places], zone.cells, strict=False)
    return {"characters": [{"character": id, "cell": list(cell)} for id, cell in posts]}


class Style(NamedTuple):
    """What a map becomes under one ruleset."""

    title: str
    kind: Kind[Any]
    terrains: tuple[Terrain, ...]
    sides: tuple[str, ...]
    force: Callable[[Zone, int], Keys]
    """A side's keys, given its zone and the size of the smallest. All sides are equal."""


STYLES = {
    "fleet": Style(
        "Fleet battle",
        fleet.SCENARIO,
        IN_SPACE,
        ("Dawn Fleet", "Dusk Fleet", "Noon Fleet", "Night Fleet"),
        _fleet,
    ),
    "skirmish": Style(
        "Skirmish",
        skirmish.SCENARIO,
        ON_FOOT,
        ("First Squad", "Second Squad", "Third Squad", "Fourth Squad"),
        _squad,
    ),
}


class Draft(NamedTuple):
    ruleset: str
    ground: Ground
    zones: list[Zone]
    keys: Keys
    notes: list[str]

    def text(self) -> str:
        return keys_as_toml({"kind": "scenario", "ruleset": self.ruleset, **self.keys})

    def terrain(self) -> dict[str, int]:
        """How many cells there are of each kind."""
        marks = "".join(self.ground.board.rows)
        return {each.name.lower(): marks.count(each) for each in STYLES[self.ruleset].terrains}

    def summary(self) -> str:
        board, counts = self.ground.board, self.terrain()
        counts = {"open": counts.pop("space"), **counts}
        terrain = ", ".join(f"{cells} {name}" for name, cells in counts.items() if cells)
        return f"A {board.shape} board of {board.width} x {board.height}: {terrain}."


def likeliest_ruleset(survey: Survey) -> str:
    """The one whose terrain explains most of the map, or else the first."""
    return max(STYLES, key=lambda ruleset: features_in(survey, STYLES[ruleset].terrains))


def draft(
    survey: Survey, ruleset: str, content: Content, chosen: Mapping[int, Terrain] | None = None
) -> Draft:
    """A scenario that is sound. `chosen` gives terrain to tiles that name none."""
    style, notes = STYLES[ruleset], list(survey.notes)
    ground = lay_ground(survey, style.terrains, chosen or {})
    try:
        zones = zones_on(ground.board, parties_in(survey, notes), style.sides, notes)
        keys = _keys(survey, ground.board, zones, style)
        style.kind.verify(conform(keys, style.kind.type), content)
    except Invalid as error:
        raise BadFile(survey.path, error) from error
    return Draft(ruleset, ground, zones, keys, notes)


def draft_file(path: Path, ruleset: str | None, content: Content) -> Draft:
    """With nobody to ask, tiles that name no terrain are left open, and a note says so."""
    surveyed = survey_map(path)
    made = draft(surveyed, ruleset or likeliest_ruleset(surveyed), content)
    if made.ground.unmatched:
        made.notes.append(_unmatched_note(surveyed, made.ground.unmatched))
    return made


def _keys(survey: Survey, board: Board, zones: Sequence[Zone], style: Style) -> Keys:
    stem = brief(survey.path.stem.replace("_", " ").replace("-", " "))
    keys: Keys = {"name": brief(survey.settings.get("name") or capital(stem)) or "Map"}
    if briefing := survey.settings.get("briefing"):
        keys["briefing"] = briefing
    gap = max(board.grid.range(a.cells[0], b.cells[0]) for a in zones for b in zones)
    if (voyage := (gap - ROUND_LIMIT) // _CLOSING) > 0:
        keys["round_limit"] = ROUND_LIMIT + voyage
    places = min(len(zone.cells) for zone in zones)
    keys["board"] = {"shape": board.shape, "map": drawn(board)}
    keys["sides"] = [{"name": zone.name, **style.force(zone, places)} for zone in zones]
    return keys


def tile_name(survey: Survey, gid: int) -> str:
    """As Tiled shows it, by its id within its tileset."""
    sheet, id = survey.tilesets.find(gid)
    return f"{brief(sheet.tileset.name) or 'tile'} #{id}"


def _unmatched_note(survey: Survey, unmatched: Mapping[int, int]) -> str:
    names = []
    for gid in unmatched:
        sheet, id = survey.tilesets.find(gid)
        names.append(f'"{label}"' if (label := sheet.label(id)) else tile_name(survey, gid))
    tiles, cells = count(len(unmatched), "tile"), count(sum(unmatched.values()), "cell")
    return (
        f"No terrain matches {tiles} in {cells}, left open: {listing(names)}. "
        'Give a tile a class or a "terrain" property in Tiled, or choose in the window.'
    )
