"""The `odds` command."""

import click

from battledeck.board import QUADRANTS, Quadrant
from battledeck.cli.designs import HANDLINGS, find_designs
from battledeck.cli.handling import Shot
from battledeck.cli.output import json_option, open_library
from battledeck.fleet.modules import CARDS


@click.command()
@click.argument("attacker", metavar="A")
@click.argument("target", metavar="B")
@click.option(
    "--range", "distance", type=click.IntRange(1), metavar="N", help="By default, medium range."
)
@click.option(
    "--cards", type=click.IntRange(0, CARDS), metavar="N", help="Of each weapon of a ship: 1."
)
@click.option(
    "--primed", type=click.IntRange(0, CARDS), metavar="N", help="Of each defence of a ship: 0."
)
@click.option(
    "--quadrant",
    type=click.Choice(QUADRANTS, case_sensitive=False),
    default="fore",
    help="The side that B shows.",
)
@click.option("--sample", type=click.IntRange(1, 10**6), metavar="N", help="Also roll it N times.")
@click.option("--seed", type=int, default=0, metavar="N", help="For the sample.")
@json_option
def odds(
    attacker: str,
    target: str,
    distance: int | None,
    cards: int | None,
    primed: int | None,
    quadrant: Quadrant,
    sample: int | None,
    seed: int,
    as_json: bool,
) -> None:
    """Work out the exact damage when a ship or a character A attacks a fresh B."""
    library = open_library(attacker, target)
    ours, theirs = find_designs(library, [attacker, target])
    shot = Shot(distance, cards, primed, quadrant, sample, seed)
    HANDLINGS[ours.kind.ruleset].odds(library, ours, theirs, shot, as_json)
