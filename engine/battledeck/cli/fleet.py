"""What the commands do with ships."""

from collections.abc import Sequence

import click

from battledeck.board import Shape
from battledeck.cli.handling import Handling, Rows, Shot
from battledeck.cli.output import print_chances, print_json, print_table
from battledeck.core.words import count
from battledeck.files.documents import Document
from battledeck.files.library import Library
from battledeck.fleet.design import SHIP
from battledeck.fleet.doctrines import DOCTRINE
from battledeck.fleet.flaws import flaws
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import OFFICER_CARD
from battledeck.fleet.points import price
from battledeck.fleet.quick import face_off
from battledeck.fleet.state import Setup
from battledeck.fleet.tuning import catalogue_of


def _ships(library: Library) -> Rows:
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


def _modules(library: Library) -> Rows:
    return [{"id": id, "name": m.name, "role": m.role} for id, m in library.every(MODULE).items()]


def _officer_cards(library: Library) -> Rows:
    return [
        {"id": id, "name": card.name, "officer": card.officer, "rarity": card.rarity}
        for id, card in library.every(OFFICER_CARD).items()
    ]


def _doctrines(library: Library) -> Rows:
    return [{"id": id, "name": doctrine.name} for id, doctrine in library.every(DOCTRINE).items()]


def _warnings(library: Library, document: Document) -> list[str]:
    return flaws(document.value, catalogue_of(library))


def _cost(library: Library, document: Document, as_json: bool) -> None:
    ship = document.value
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


def _odds(
    library: Library, attacker: Document, target: Document, shot: Shot, as_json: bool
) -> None:
    from battledeck.fleet.ranging import Drill, Ranging  # numpy is slow to import

    ours, theirs, catalogue = attacker.value, target.value, catalogue_of(library)
    cards, sample = 1 if shot.cards is None else shot.cards, shot.sample
    distance = shot.distance or catalogue.tuning.span("medium")[0]
    drill = Drill(distance, cards, shot.quadrant, shot.primed or 0)
    ranging = Ranging(ours, theirs, catalogue, drill)
    exact, stops = ranging.odds(), ranging.stops()
    rolled = sum(ranging.sample(sample, shot.seed)) / sample if sample else None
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
    print_chances(exact.pmf.tolist())


def _face_off(
    library: Library, first: Sequence[Document], second: Sequence[Document], shape: Shape
) -> Setup:
    a, b = ([document.value for document in side] for side in (first, second))
    return face_off(a, b, catalogue_of(library), shape)


HANDLING = Handling(
    {
        "ships": _ships,
        "modules": _modules,
        "officer-cards": _officer_cards,
        "doctrines": _doctrines,
    },
    _warnings,
    _cost,
    _odds,
    _face_off,
)
