"""The `odds` command."""

import click

from battledeck.board import QUADRANTS, Quadrant
from battledeck.cli.output import json_option, open_library, print_json, print_table
from battledeck.fleet.design import SHIP
from battledeck.fleet.modules import CARDS
from battledeck.fleet.sentences import count
from battledeck.fleet.tuning import catalogue_of

_BAR = 40
_LEAST_SHOWN = 0.0005


@click.command()
@click.argument("attacker", metavar="A")
@click.argument("target", metavar="B")
@click.option(
    "--range", "distance", type=click.IntRange(1), metavar="N", help="By default, medium range."
)
@click.option(
    "--cards", type=click.IntRange(0, CARDS), default=1, metavar="N", help="Of each weapon."
)
@click.option(
    "--primed", type=click.IntRange(0, CARDS), default=0, metavar="N", help="Of each defence."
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
    cards: int,
    primed: int,
    quadrant: Quadrant,
    sample: int | None,
    seed: int,
    as_json: bool,
) -> None:
    """Work out the exact damage when A fires at a fresh B."""
    from battledeck.fleet.ranging import Drill, Ranging  # numpy is slow to import

    library = open_library(attacker, target)
    ours, theirs = library.find(SHIP, attacker), library.find(SHIP, target)
    catalogue = catalogue_of(library)
    drill = Drill(distance or catalogue.tuning.span("medium")[0], cards, quadrant, primed)
    ranging = Ranging(ours, theirs, catalogue, drill)
    exact, stops = ranging.odds(), ranging.stops()
    rolled = sum(ranging.sample(sample, seed)) / sample if sample else None
    if as_json:
        figures = {"mean": exact.mean, "pmf": exact.pmf.tolist(), "kill": exact.kill}
        print_json({**figures, "sample_mean": rolled, "range": drill.range, "stopped": stops})
        return
    if not ranging.volley(drill):
        click.echo(f"{ours.name} has nothing to fire at range {drill.range}.")
        return
    volley = f"{count(cards, 'card')} of each weapon"
    click.echo(
        f"{ours.name} at {theirs.name}, range {drill.range}, {volley}:\n"
        f"{exact.mean:.2f} damage on average, and {exact.kill:.1%} to destroy it."
    )
    for name, points in stops.items():
        click.echo(f"Stopped by {name}: {points:.2f}")
    if rolled is not None:
        click.echo(f"The mean of {sample} rolled volleys is {rolled:.2f}.")
    click.echo()
    rows = [
        (damage, f"{chance:6.1%}", "#" * round(_BAR * chance / exact.pmf.max()))
        for damage, chance in enumerate(exact.pmf)
        if chance >= _LEAST_SHOWN
    ]
    print_table(("Damage", "Chance", ""), rows)
