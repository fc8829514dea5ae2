"""Commands about what is installed: list, show, check and cost."""

from pathlib import Path
from typing import Any

import click

from battledeck.cli.designs import HANDLINGS, find_designs
from battledeck.cli.exchange import is_pack, read_any
from battledeck.cli.maps import check_tiled
from battledeck.cli.output import json_option, open_library, print_json, print_notes, print_table
from battledeck.core.errors import BattledeckError
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.disk import read_text
from battledeck.files.games import is_save, load, prepare
from battledeck.files.library import Library
from battledeck.files.references import look_up, stock_of
from battledeck.files.spreadsheets import is_spreadsheet
from battledeck.files.tiled import is_tiled
from battledeck.fleet.scenario import SCENARIO
from battledeck.fleet.solving import doubts


def _shape(scenario: object) -> str | None:
    board = getattr(scenario, "board", None) or getattr(scenario, "galaxy", None)
    return getattr(board, "shape", None)


def _scenarios(library: Library) -> list[dict[str, Any]]:
    return [
        {
            "id": id,
            "name": scenario.value.name,
            "ruleset": scenario.kind.ruleset,
            "board": _shape(scenario.value),
        }
        for id, scenario in library.documents("scenarios").items()
    ]


_LISTS = {
    "scenarios": _scenarios,
    **{name: rows for handling in HANDLINGS.values() for name, rows in handling.lists.items()},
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
    document, notes = look_up(open_library(), id)
    print_notes(notes)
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
        if is_tiled(path):
            kind, notes = check_tiled(path, library)
            return {"file": file, "ok": True, "kind": kind, "warnings": notes}
        if is_save(file):
            load(path)
            return {"file": file, "ok": True, "kind": "save", "warnings": []}
        document, warnings = look_up(library, file)
    except BattledeckError as error:
        return {"file": file, "ok": False, "error": str(error)}
    if document.kind.design:
        warnings += HANDLINGS[document.kind.ruleset].warnings(library, document)
    elif document.kind is SCENARIO:
        warnings += doubts(prepare(document, library)[1])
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
    """Itemise a ship's points, or the build points of a character, write-up or squad."""
    library = open_library(design)
    (document,) = find_designs(library, [design])
    HANDLINGS[document.kind.ruleset].cost(library, document, as_json)
