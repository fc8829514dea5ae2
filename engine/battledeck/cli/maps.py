"""What `import` and `check` do with a Tiled map. The reader is imported late, for numpy's sake."""

from pathlib import Path

import click

from battledeck.cli.output import open_library, print_json, print_notes
from battledeck.core.errors import Refused
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.disk import read_bytes, write_whole
from battledeck.files.library import Library
from battledeck.files.writing import new_id

RULESETS = ("fleet", "skirmish")


def import_map(
    file: Path, out: Path, ruleset: str | None, *, overwrite: bool, dry_run: bool, as_json: bool
) -> None:
    from battledeck.files.tiled.scenarios import draft_file

    draft = draft_file(file, ruleset, open_library())
    print_notes(draft.notes)
    path, text = out / f"{new_id(file.stem)}.toml", draft.text().encode()
    if not dry_run:
        if not overwrite and path.is_file() and read_bytes(path, DATA_FILE_BYTES) != text:
            raise Refused(f"Nothing was written. Add --overwrite to replace {path}")
        write_whole(path, text, DATA_FILE_BYTES)
    board = draft.ground.board
    if as_json:
        print_json(
            {
                "written": [] if dry_run else [str(path)],
                "ruleset": draft.ruleset,
                "board": board.shape,
                "width": board.width,
                "height": board.height,
                "terrain": draft.terrain(),
                "unmatched": sum(draft.ground.unmatched.values()),
                "sides": [{"name": zone.name, "cells": sorted(zone.cells)} for zone in draft.zones],
                "notes": draft.notes,
            }
        )
        return
    click.echo(draft.summary())
    click.echo(f"Sides: {', '.join(zone.name for zone in draft.zones)}")
    click.echo(f"{'Would write' if dry_run else 'Wrote'} {path}, a {draft.ruleset} scenario")


def check_tiled(file: Path, library: Library) -> tuple[str, list[str]]:
    """Whether it is a map, a tileset or a template, and any warnings."""
    from battledeck.files.tiled.scenarios import draft_file
    from battledeck.files.tiled.sources import Sources

    kind = type(Sources().read_any(file)).__name__.lower()
    return kind, draft_file(file, None, library).notes if kind == "map" else []
