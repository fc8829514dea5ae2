"""The commands that need Qt. It is imported late, so that the others never load it."""

import os
import re
from pathlib import Path

import click

from battledeck.cli.main import battledeck
from battledeck.cli.output import json_option, print_json, print_notes
from battledeck.files.references import stock_for
from battledeck_qt.launch import load_qt, open_window

__all__ = ["battledeck"]

_SMALLEST, _LARGEST = (320, 200), 8192


@battledeck.command("open")
@click.argument("what", metavar="[SCENARIO|SAVE|DESIGN]", required=False)
def open_(what: str | None) -> None:
    """Open the window, on a scenario, a save or a design."""
    open_window(what)


def _size(_: click.Context, __: click.Parameter, value: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", value.strip().lower()):
        width, height = int(found[1]), int(found[2])
        if width >= _SMALLEST[0] and height >= _SMALLEST[1] and max(width, height) <= _LARGEST:
            return width, height
    raise click.BadParameter(f"give WxH, from 320x200 to {_LARGEST}x{_LARGEST}")


@battledeck.command()
@click.argument("what", metavar="SCENARIO|SAVE|DESIGN")
@click.option("--out", required=True, metavar="F.png", help="The picture to write.")
@click.option("--size", default="1366x768", callback=_size, metavar="WxH", show_default=True)
@click.option("--seat", type=int, metavar="N", help="Whose view to show.")
@json_option
def render(what: str, out: str, size: tuple[int, int], seat: int | None, as_json: bool) -> None:
    """Write a picture of the whole window. This needs no display."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    load_qt()
    from battledeck_qt.application import render_window

    render_window(what, out, size, seat)
    if as_json:
        print_json({"written": [out]})


@battledeck.command()
@click.argument("what", metavar="DESIGN|MODULE|OFFICER_CARD...", nargs=-1, required=True)
@click.option("--out", required=True, metavar="F.pdf|F.png", help="The file to write.")
@click.option(
    "--paper", type=click.Choice(["a4", "letter"], False), default="a4", show_default=True
)
@click.option("--bleed", is_flag=True, help="Add 3 mm of bleed.")
@click.option("--backs", is_flag=True, help="Follow each page with its backs, for duplex.")
@click.option("--ink", is_flag=True, help="Save ink: lines on bare paper.")
@click.option(
    "--extras",
    is_flag=True,
    help="Add ships' module and officer cards, and characters' ability cards.",
)
@click.option("--copies", type=click.IntRange(1, 99), default=1, metavar="N", help="Of each.")
@click.option("--singles", is_flag=True, help="One card to a page of its own size.")
@click.option("--sheets", is_flag=True, help="Full-page sheets, in place of cards.")
@click.option("--tts", is_flag=True, help="Deck sheets for Tabletop Simulator, as PNG.")
@json_option
def cards(
    what: tuple[str, ...],
    out: str,
    paper: str,
    bleed: bool,
    backs: bool,
    ink: bool,
    extras: bool,
    copies: int,
    singles: bool,
    sheets: bool,
    tts: bool,
    as_json: bool,
) -> None:
    """Write poker cards, nine to a page, or sheets to play from. This needs no display.

    A PNG is at 300 dpi, and further pages go beside it as F-2.png, F-3.png and so on.
    """
    if singles + sheets + tts > 1:
        raise click.UsageError("Give only one of --singles, --sheets and --tts.")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    load_qt()
    from battledeck_qt.poker.command import write_cards
    from battledeck_qt.printing.pieces import Form, Options

    form: Form = "tabletop" if tts else "sheets" if sheets else "singles" if singles else "cards"
    options = Options(form, paper, bleed, backs, ink, copies)
    stock, keys = stock_for(what, notes := list[str]())
    print_notes(notes)
    files, leaves = write_cards(stock, keys, Path(out), options, extras=extras)
    if as_json:
        grids = [leaf.grid._asdict() for leaf in leaves if leaf.grid]
        print_json({"written": list(map(str, files)), "pages": len(leaves), "grids": grids})
        return
    for file, leaf in zip(files, leaves, strict=False):
        click.echo(f"{file}: {leaf.caption.lower()}" if tts else file)
