"""Commands that carry designs out and in: export and import."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import click

from battledeck.cli.maps import RULESETS, import_map
from battledeck.cli.output import json_option, open_library, print_json, print_notes
from battledeck.core.errors import BadFile, Refused
from battledeck.files import exports, packs, tiled
from battledeck.files.changes import differences
from battledeck.files.documents import read_document
from battledeck.files.folder import PICTURES, Folder, pictures_shown
from battledeck.files.library import root_of
from battledeck.files.places import home
from battledeck.files.references import stock_for, stock_of
from battledeck.files.spreadsheets import export_designs, read_designs
from battledeck.files.stock import STOCKED, Stock, in_order

_PATH = click.Path(path_type=Path)


class Change(NamedTuple):
    file: str
    status: str
    """New, changed or unchanged, in lower case."""
    differences: tuple[str, ...] = ()
    """For a new file, from the installed document of its id."""


@click.command()
@click.argument("designs", nargs=-1, required=True, metavar="X...")
@click.option("--out", type=_PATH, required=True, metavar="F.csv|F.xlsx|F.zip|F.toml")
@json_option
def export(designs: tuple[str, ...], out: Path, as_json: bool) -> None:
    """Write designs as a spreadsheet, or as a pack with their cards and pictures.

    A scenario is written as one .toml file that carries its designs.
    """
    if out.suffix.lower() == exports.SUFFIX:
        _export_scenario(designs, out, as_json)
        return
    stock, keys = stock_for(designs, notes := list[str]())
    print_notes(notes)
    if is_pack(out):
        packs.write_pack(out, packs.pack_of(stock, keys))
    else:
        export_designs(out, stock, keys)
    ids = [key.id for key in dict.fromkeys(keys)]
    if as_json:
        print_json({"written": [str(out)], "designs": ids})
    else:
        click.echo(f"Wrote {', '.join(ids)} to {out}")


def _export_scenario(scenarios: tuple[str, ...], out: Path, as_json: bool) -> None:
    if len(scenarios) > 1:
        raise click.UsageError("A .toml file holds one scenario.")
    carried = [f"{key.kind.name}:{key.id}" for key in exports.export_scenario(scenarios[0], out)]
    if as_json:
        print_json({"written": [str(out)], "carried": carried})
    else:
        click.echo(f"Wrote {out}, carrying {', '.join(carried) or 'nothing but built-ins'}")


@click.command("import")
@click.argument("file", type=_PATH)
@click.option(
    "--out", type=click.Path(path_type=Path, file_okay=False), required=True, metavar="DIR"
)
@click.option("--overwrite", is_flag=True, help="Allow files that are there to change.")
@click.option("--preview", "dry_run", is_flag=True, help="Only list the changes.")
@click.option(
    "--ruleset",
    type=click.Choice(RULESETS, case_sensitive=False),
    help="For a map. By default, the one whose terrain it names.",
)
@json_option
def import_(
    file: Path, out: Path, overwrite: bool, dry_run: bool, ruleset: str | None, as_json: bool
) -> None:
    """Read a spreadsheet or a pack as designs, or a Tiled map as a scenario."""
    if file.suffix.lower() in tiled.SHARED_SUFFIXES or tiled.is_tiled(file):
        import_map(file, out, ruleset, overwrite=overwrite, dry_run=dry_run, as_json=as_json)
    elif ruleset:
        raise click.UsageError("--ruleset is only for a Tiled map.")
    elif file.suffix.lower() == exports.SUFFIX:
        folder = home() / read_document(file).kind.folder
        raise BadFile(file, f"it needs no importing. Open it as it is, or copy it to {folder}")
    else:
        _import_designs(file, out, overwrite, dry_run, as_json)


def _import_designs(file: Path, out: Path, overwrite: bool, dry_run: bool, as_json: bool) -> None:
    folder = _folder(out)
    known = _over(stock_of(open_library()), folder.saved)
    for problem in folder.problems:
        click.echo(f"Left out {problem}", err=True)
    incoming, notes = read_any(file, known)
    print_notes(notes)
    incoming = _with_needs(incoming, known, folder.saved)
    result = folder.saved.with_pictures(incoming.pictures).put_all(incoming.own)
    changes = list(_changes(folder, incoming, known))
    preview = "\n".join(line for change in changes for line in _lines(change))
    if not (overwrite or dry_run) and any(change.status == "changed" for change in changes):
        raise Refused(f"Nothing was written. Add --overwrite to make these changes:\n{preview}")
    written = [] if dry_run else list(map(str, folder.write(result)))
    if as_json:
        print_json({"written": written, "changes": [c._asdict() for c in changes], "notes": notes})
    else:
        click.echo(f"{preview}\nFiles written: {len(written)}")


def is_pack(file: Path) -> bool:
    return file.suffix.lower() == packs.SUFFIX


def read_any(file: Path, onto: Stock) -> tuple[Stock, list[str]]:
    """What a pack or a spreadsheet holds, and notes on it. One bad cell refuses the whole."""
    if is_pack(file):
        return packs.read_pack(file, onto).stock, []
    designs, faults, notes = read_designs(file, onto)
    if faults:
        lines = ("put these right, and try again:", *faults, *(f"Note: {note}" for note in notes))
        raise BadFile(file, "\n  ".join(lines))
    return Stock(designs), notes


def _folder(out: Path) -> Folder:
    """A library's folder of designs stands for that library, whose cards and tables they use."""
    root = root_of(out / "any")
    beside = any((root / kind.folder).is_dir() for kind in STOCKED if kind.folder != out.name)
    whole = root == home() or (out.is_dir() and beside)
    of_designs = any(kind.design and kind.folder == out.name for kind in STOCKED)
    return Folder(root if whole and of_designs else out)


def _over(under: Stock, over: Stock) -> Stock:
    return Stock({**under.own, **over.own}, {**under.pictures, **over.pictures})


def _with_needs(incoming: Stock, known: Stock, saved: Stock) -> Stock:
    """Installed cards, tables and pictures are copied along, so that the folder is whole."""
    needed = packs.needed_by(_over(known, incoming), incoming.own)
    whole = _over(
        Stock({k: v for k, v in needed.items() if k not in saved.own}, known.pictures), incoming
    )
    shown = pictures_shown(whole.own.values())
    return Stock(whole.own, {name: data for name, data in whole.pictures.items() if name in shown})


def _changes(folder: Folder, incoming: Stock, known: Stock) -> Iterator[Change]:
    for key in in_order(incoming.own):
        change = _change(folder.path_for(key), folder.saved.own.get(key), incoming[key])
        if change.status == "new" and key in known:
            change = change._replace(differences=tuple(differences(known[key], incoming[key])))
        yield change
    for name, picture in incoming.pictures.items():
        yield _change(folder.root / PICTURES / name, folder.saved.pictures.get(name), picture)


def _change(path: Path, old: Any, new: Any) -> Change:
    if old == new:
        return Change(str(path), "unchanged")
    if not path.exists():
        return Change(str(path), "new")
    if old is None or isinstance(new, bytes):
        return Change(str(path), "changed", ("the file that is there goes to the trash",))
    return Change(str(path), "changed", tuple(differences(old, new)))


def _lines(change: Change) -> list[str]:
    return [f"{change.status.title()}: {change.file}", *(f"  {d}" for d in change.differences)]
