"""What the commands do with characters and squads."""

from collections.abc import Sequence
from typing import Any

import click

from battledeck.board import Shape
from battledeck.cli.handling import Handling, Rows, Shot
from battledeck.cli.output import print_chances, print_json, print_table
from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.core.limits import BOARD_SIDE
from battledeck.files.documents import Document
from battledeck.files.library import Library
from battledeck.skirmish import building, trials
from battledeck.skirmish.arena import Force, face_off, parade
from battledeck.skirmish.attributes import profile_of
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.compendium import TABLE
from battledeck.skirmish.flaws import flaws
from battledeck.skirmish.odds import Odds
from battledeck.skirmish.options import Option
from battledeck.skirmish.paperwork import main_attacks
from battledeck.skirmish.scenario import names_of
from battledeck.skirmish.squads import SQUAD, Member, Squad, members_of, points
from battledeck.skirmish.state import Setup
from battledeck.skirmish.tuning import Catalogue, catalogue_of
from battledeck.skirmish.writeups import write_up

_USUAL_RANGE = 4
_DAMAGE_STEP = 5


def _members(library: Library, document: Document) -> tuple[Member, ...]:
    return members_of(document.value, library.beside(document))


def _characters(library: Library) -> Rows:
    catalogue = catalogue_of(library)
    rows: Rows = [
        {
            "id": id,
            "name": character.name,
            "attributes": profile_of(building.attributes(character, catalogue.book)),
            "tier": character.tier,
            "points": building.bill(character, catalogue).points,
        }
        for id, character in library.every(CHARACTER).items()
    ]
    return sorted(rows, key=lambda row: row["points"])


def _squads(library: Library) -> Rows:
    catalogue = catalogue_of(library)
    rows: Rows = [
        {
            "id": id,
            "name": document.value.name,
            "members": len(document.value.members),
            "points": points(_members(library, document), catalogue),
        }
        for id, document in library.documents(SQUAD.folder).items()
    ]
    return sorted(rows, key=lambda row: row["points"])


def _tables(library: Library) -> Rows:
    return [{"id": id, "name": table.name} for id, table in library.every(TABLE).items()]


def _warnings(library: Library, document: Document) -> list[str]:
    return flaws(document.value, library.beside(document))


def _cost(library: Library, document: Document, as_json: bool) -> None:
    if document.kind is SQUAD:
        _squad_cost(document.value, _members(library, document), catalogue_of(library), as_json)
    else:
        _character_cost(document.value, catalogue_of(library), as_json)


def _character_cost(character: Character, catalogue: Catalogue, as_json: bool) -> None:
    bill, text = building.bill(character, catalogue), write_up(character, catalogue)
    if as_json:
        parts = [part._asdict() for part in bill.parts]
        print_json({"name": character.name, **bill._asdict(), "parts": parts, "write_up": text})
        return
    click.echo(f"{text}\n")
    parts_shown = ((p.name, f"{p.bp:4}", f"{p.cr:+}" * bool(p.cr)) for p in bill.parts)
    print_table(("Part", "BP", "CR"), parts_shown)
    click.echo()
    steps = ["Plain sum", *(f"{part.name}, CR {part.cr:+}" for part in bill.ratios)]
    print_table(("Step", "BP"), ((s, f"{bp:4}") for s, bp in zip(steps, bill.steps, strict=True)))
    click.echo(f"\nIt costs {bill.points} BP, and the quick estimate is {bill.estimate}.")


def _squad_cost(
    squad: Squad, members: Sequence[Member], catalogue: Catalogue, as_json: bool
) -> None:
    costs = [
        (name, points((m,), catalogue)) for name, m in zip(names_of(members), members, strict=True)
    ]
    total = sum(cost for _, cost in costs)
    if as_json:
        listed = [{"name": name, "points": cost} for name, cost in costs]
        print_json({"name": squad.name, "points": total, "budget": squad.budget, "members": listed})
        return
    budget = f", of a budget of {squad.budget}" * bool(squad.budget)
    click.echo(f"{squad.name}: {total} BP{budget}\n")
    print_table(("Character", "BP"), ((name, f"{cost:4}") for name, cost in costs))


def _odds(
    library: Library, attacker: Document, target: Document, shot: Shot, as_json: bool
) -> None:
    for squad in (document.value for document in (attacker, target) if document.kind is SQUAD):
        raise Refused(f"{squad.name} is a squad. Give two characters, or use sim.")
    if shot.cards is not None or shot.primed is not None:
        raise Refused("--cards and --primed are for ships. A character makes one attack.")
    ours, theirs, catalogue = attacker.value, target.value, catalogue_of(library)
    hardest = max(main_attacks(parade(ours, catalogue)), key=lambda a: a.damage, default=None)
    distance = shot.distance or max(1, min(_USUAL_RANGE, hardest.range if hardest else 1))
    if distance >= BOARD_SIDE:
        raise Refused(f"No board is more than {BOARD_SIDE} cells across.")
    scene = trials.trial(ours, theirs, catalogue, distance, behind=shot.quadrant == "aft")
    attacks, rolled = trials.attacks(scene), 0.0 if shot.sample else None
    if attacks and shot.sample:
        rolled = sum(trials.sample(scene, attacks[0][0], shot.sample, shot.seed)) / shot.sample
    if as_json:
        each = [{"attack": option.name, **_figures(odds)} for option, odds in attacks]
        best = each[0] if each else {"attack": None, **_figures(Odds(0, {0: 1}))}
        print_json({**best, "sample_mean": rolled, "range": distance, "attacks": each})
    elif attacks:
        click.echo(f"{ours.name} at {theirs.name}, range {distance}, one attack:\n")
        _print_attacks(attacks, rolled, shot.sample)
    else:
        click.echo(f"{ours.name} has no attack at range {distance}.")


def _figures(odds: Odds) -> dict[str, Any]:
    pmf = [odds.pmf.get(damage, 0.0) for damage in range(max(odds.pmf) + 1)]
    return {
        "hit": odds.hit,
        "mean": odds.mean,
        "injure": odds.injures,
        "kill": odds.fells,
        "pmf": pmf,
    }


def _print_attacks(
    attacks: Sequence[tuple[Option, Odds]], rolled: float | None, times: int | None
) -> None:
    rows = (
        (option.name, f"{o.hit:4.0%}", f"{o.mean:6.2f}", f"{o.injures:6.1%}", f"{o.fells:6.1%}")
        for option, o in attacks
    )
    print_table(("Attack", "Hits", "Damage", "Injures", "Fells"), rows)
    option, odds = attacks[0]
    mean = "" if rolled is None else f" The mean of {times} rolled attacks is {rolled:.2f}."
    click.echo(f"\n{option.name} does most.{mean}\n")
    print_chances(_figures(odds)["pmf"], _DAMAGE_STEP)


def _face_off(
    library: Library, first: Sequence[Document], second: Sequence[Document], shape: Shape
) -> Setup:
    """The terrain is always the same, so that a seed changes only the dice."""
    a, b = (
        Force(side[0].value.name, tuple(m for each in side for m in _members(library, each)))
        for side in (first, second)
    )
    return face_off(a, b, catalogue_of(library), shape, Dice(0, "terrain"))


HANDLING = Handling(
    {"characters": _characters, "squads": _squads, "tables": _tables},
    _warnings,
    _cost,
    _odds,
    _face_off,
)
