"""The `battledeck` command. The window adds `open` and `render` to it."""

import sys
from io import TextIOWrapper
from typing import Any

import click

from battledeck.cli.content import check, cost, list_, show
from battledeck.cli.exchange import export, import_
from battledeck.cli.odds import odds
from battledeck.cli.playing import play, sim
from battledeck.core.errors import BattledeckError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, TextIOWrapper):
            # A name may hold letters that the console's or a pipe's encoding lacks.
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except BattledeckError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="battledeck")
def battledeck() -> None:
    """Program starships with decks of cards, and lead squads of characters that you build.

    With no command, the window opens. Wherever a scenario or design is asked for, give a
    built-in id or a file.
    """


for _command in (list_, show, check, cost, odds, play, sim, export, import_):
    battledeck.add_command(_command)
