"""The columns of a sheet of ships."""

from typing import get_args

from battledeck.files.spreadsheets import notation
from battledeck.files.spreadsheets.cells import truth_of
from battledeck.files.spreadsheets.columns import Column, Layout, field, number, text
from battledeck.files.stock import Stock
from battledeck.fleet.design import SHIP, Design, Passive
from battledeck.fleet.officers import FIELDS
from battledeck.fleet.points import price
from battledeck.fleet.tuning import catalogue_of
from battledeck.mechanics.tracks import NO_SAVE


def _defence_name(defence: Passive) -> Column:
    place = ("defence_names", defence)
    return Column(f"{defence}_name", lambda design, _: design.defence_names.get(defence), place)


def _points(design: Design, stock: Stock) -> int:
    return price(design, catalogue_of(stock)).points


def _deflector(design: Design, _: Stock) -> str:
    return "" if design.deflector == NO_SAVE else f"{design.deflector}+"


def _tunnel_drive(design: Design, _: Stock) -> str:
    return "yes" if design.tunnel_drive else "no"


SHIPS = Layout(
    SHIP,
    (
        text("name", "ship name"),
        Column("class", field("ship_class"), ("class",), aliases=("ship class",)),
        text("colour"),
        Column("points", _points),
        *map(number, ("frame", "thrust", "hull", "armour", "ecm")),
        Column("deflector", _deflector, ("deflector",), numeric=True),
        number("shield_value", "shield", "value", aliases=("shield",)),
        Column(
            "shield_layers",
            notation.layers_text,
            ("shield", "layers"),
            notation.read_layers,
            numeric=True,
            aliases=("layers",),
        ),
        Column("tunnel_drive", _tunnel_drive, ("tunnel_drive",), lambda cell, _: truth_of(cell)),
        Column("modules", notation.modules_text, ("modules",), notation.read_modules),
        *(number(skill, "officers", skill) for skill in (*FIELDS, "critical_dice")),
        Column("ore", notation.ore_text, ("ore",), notation.read_ore),
        *map(_defence_name, get_args(Passive)),
        text("silhouette"),
        text("picture"),
        Column("deck", notation.deck_text, ("deck",), notation.read_deck),
        text("text", "description"),
    ),
    blank={"name": "Ship", "class": "frigate", "colour": "red", "modules": []},
    required=("name", "class", "colour"),
)
