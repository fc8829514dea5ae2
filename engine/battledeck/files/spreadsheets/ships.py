"""The columns of a sheet of ships."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, get_args

from battledeck.files.spreadsheets import notation
from battledeck.files.spreadsheets.cells import truth_of
from battledeck.files.spreadsheets.columns import Column, Layout
from battledeck.files.stock import Stock
from battledeck.fleet.design import SHIP, Design, Passive
from battledeck.fleet.officers import FIELDS
from battledeck.fleet.points import price
from battledeck.fleet.tuning import catalogue_of
from battledeck.mechanics.tracks import NO_SAVE


def _field(name: str) -> Callable[[Design, Stock], Any]:
    return lambda design, _: attrgetter(name)(design)


def _text(key: str, *aliases: str) -> Column:
    return Column(key, _field(key), (key,), aliases=aliases)


def _number(heading: str, *place: str, aliases: tuple[str, ...] = ()) -> Column:
    place = place or (heading,)
    return Column(heading, _field(".".join(place)), place, numeric=True, aliases=aliases)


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
        _text("name", "ship name"),
        Column("class", _field("ship_class"), ("class",), aliases=("ship class",)),
        _text("colour"),
        Column("points", _points),
        *map(_number, ("frame", "thrust", "hull", "armour", "ecm")),
        Column("deflector", _deflector, ("deflector",), numeric=True),
        _number("shield_value", "shield", "value", aliases=("shield",)),
        Column(
            "shield_layers",
            notation.layers_text,
            ("shield", "layers"),
            notation.read_layers,
            numeric=True,
            aliases=("layers",),
        ),
        Column("tunnel_drive", _tunnel_drive, ("tunnel_drive",), lambda text, _: truth_of(text)),
        Column("modules", notation.modules_text, ("modules",), notation.read_modules),
        *(_number(field, "officers", field) for field in (*FIELDS, "critical_dice")),
        Column("ore", notation.ore_text, ("ore",), notation.read_ore),
        *map(_defence_name, get_args(Passive)),
        _text("silhouette"),
        _text("picture"),
        Column("deck", notation.deck_text, ("deck",), notation.read_deck),
        _text("text", "description"),
    ),
    blank={"name": "Ship", "class": "frigate", "colour": "red", "modules": []},
    required=("name", "class", "colour"),
)
