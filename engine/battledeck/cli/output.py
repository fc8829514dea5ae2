"""How commands print: JSON or tables on standard output, and all else on standard error."""

import json
from collections.abc import Iterable, Sequence

import click

from battledeck.files.library import Library, roots_for

_BAR = 40
_LEAST_SHOWN = 0.0005

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(
        *(Column(h, overflow="fold") for h in headings), box=box.SIMPLE_HEAD, show_edge=False
    )
    for row in rows:
        table.add_row(*("" if cell is None else str(cell) for cell in row))
    # Names are users' text, never markup.
    Console(markup=False, emoji=False, highlight=False).print(table)


def print_chances(pmf: Sequence[float], step: int = 1) -> None:
    """Of each amount of damage, as bars. Amounts above 0 go together in steps."""
    starts = range(1, len(pmf), step)
    bars = {"0": pmf[0]} | {
        f"{n}-{n + step - 1}" if step > 1 else str(n): sum(pmf[n : n + step]) for n in starts
    }
    most = max(bars.values())
    rows = [
        (damage, f"{chance:6.1%}", "#" * round(_BAR * chance / most))
        for damage, chance in bars.items()
        if chance >= _LEAST_SHOWN
    ]
    print_table(("Damage", "Chance", ""), rows)


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(f"Note: {note}", err=True)


def open_library(*references: str) -> Library:
    """A library whose bad files are reported when the command ends."""
    library = Library(roots_for(references))

    def warn() -> None:
        for problem in library.problems:
            click.echo(f"Left out {problem}", err=True)

    click.get_current_context().call_on_close(warn)
    return library
