"""Commands about what is installed: list, show, check and cost."""

from pathlib import Path
from typing import Any

import click

from battledeck.cli.exchange import is_pack, read_any
from battledeck.cli.output import json_option, open_library, print_json, print_table
from battledeck.core.errors import BattledeckError
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.disk import read_text
from battledeck.files.games import is_save, load
from battledeck.files.library import Library
from battledeck.files.references import stock_of
from battledeck.files.spreadsheets import is_spreadsheet
from battledeck.fleet.design import SHIP
from battledeck.fleet.doctrines import DOCTRINE
from battledeck.fleet.flaws import flaws
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import OFFICER_CARD
from battledeck.fleet.points import price
from battledeck.fleet.tuning import catalogue_of


def _scenarios(library: Library) -> list[dict[str, Any]]:
    return [
        {
            "id": id,
            "name": scenario.value.name,
            "ruleset": scenario.kind.ruleset,
            "board": board.shape if (board := getattr(scenario.value, "board", None)) else None,
        }
        for id, scenario in library.documents("scenarios").items()
    ]


def _ships(library: Library) -> list[dict[str, Any]]:
    catalogue = catalogue_of(library)
    rows = [
        {
            "id": id,
            "name": design.name,
            "class": design.ship_class,
            "colour": design.colour,
            "points": price(design, catalogue).points,
        }
        for id, design in library.every(SHIP).items()
    ]
    return sorted(rows, key=lambda row: int(str(row["points"])))


def _modules(library: Library) -> list[dict[str, Any]]:
    return [{"id": id, "name": m.name, "role": m.role} for id, m in library.every(MODULE).items()]


def _officer_cards(library: Library) -> list[dict[str, Any]]:
    return [
        {"id": id, "name": card.name, "officer": card.officer, "rarity": card.rarity}
        for id, card in library.every(OFFICER_CARD).items()
    ]


def _doctrines(library: Library) -> list[dict[str, Any]]:
    return [{"id": id, "name": doctrine.name} for id, doctrine in library.every(DOCTRINE).items()]


_LISTS = {
    "scenarios": _scenarios,
    "ships": _ships,
    "modules": _modules,
    "officer-cards": _officer_cards,
    "doctrines": _doctrines,
}


@click.command("list")
@click.argument("what", type=click.Choice(list(_LISTS), case_sensitive=False))
@json_option
def list_(what: str, as_json: bool) -> None:
    """List what is installed."""
    rows = _LISTS[what](open_library())
    if as_json:
        print_json(rows)
    elif rows:
        print_table(list(rows[0]), (list(row.values()) for row in rows))


@click.command()
@click.argument("id")
@json_option
def show(id: str, as_json: bool) -> None:
    """Print a built-in's TOML, to start your own from."""
    document = open_library().lookup(id)
    text = read_text(document.path, DATA_FILE_BYTES)
    if as_json:
        print_json({"id": document.path.stem, "kind": document.kind.name, "toml": text})
    else:
        click.echo(text.encode(), nl=False)  # TOML is UTF-8, whatever the console is.


def _verdict(file: str, library: Library) -> dict[str, Any]:
    try:
        if is_pack(path := Path(file)) or is_spreadsheet(path):
            _, notes = read_any(path, stock_of(library))
            kind = "pack" if is_pack(path) else "spreadsheet"
            return {"file": file, "ok": True, "kind": kind, "warnings": notes}
        if is_save(file):
            load(path)
            return {"file": file, "ok": True, "kind": "save", "warnings": []}
        document = library.lookup(file)
    except BattledeckError as error:
        return {"file": file, "ok": False, "error": str(error)}
    warnings = flaws(document.value, catalogue_of(library)) if document.kind is SHIP else []
    return {"file": file, "ok": True, "kind": document.kind.name, "warnings": warnings}


@click.command()
@click.argument("files", nargs=-1, required=True)
@json_option
def check(files: tuple[str, ...], as_json: bool) -> None:
    """Validate any file that Battledeck reads."""
    library = open_library(*files)
    verdicts = [_verdict(file, library) for file in files]
    for verdict in verdicts:
        if not verdict["ok"]:
            click.echo(f"Error: {verdict['error']}", err=True)
        elif not as_json:
            click.echo(f"{verdict['file']}: a sound {verdict['kind']} file")
            for warning in verdict["warnings"]:
                click.echo(f"  Warning: {warning}")
    if as_json:
        print_json(verdicts)
    if not all(verdict["ok"] for verdict in verdicts):
        raise click.exceptions.Exit(1)


@click.command()
@click.argument("design")
@json_option
def cost(design: str, as_json: bool) -> None:
    """Itemise a ship's points."""
    library = open_library(design)
    ship = library.find(SHIP, design)
    bill = price(ship, catalogue_of(library))
    if as_json:
        print_json({"name": ship.name, **bill._asdict()})
        return
    click.echo(f"{ship.name}: {bill.points} points, of which the crew's share is {bill.crew}\n")
    for heading, items in (("Offence, a round", bill.offence), ("Defence", bill.defence)):
        rows = [*items.items(), ("Total", sum(items.values()))]
        print_table((heading, "Damage"), ((name, f"{worth:6.1f}") for name, worth in rows))
        click.echo()
    click.echo("Points grow with the square root of offence times defence.")
