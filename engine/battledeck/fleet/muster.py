"""Choosing and deploying fleets in secret, before the first round."""

from collections.abc import Sequence

from battledeck.core.errors import Refused, suggestion
from battledeck.core.words import numbered
from battledeck.fleet.commands import Pick
from battledeck.fleet.contest import AnyContest, Terms
from battledeck.fleet.points import price
from battledeck.fleet.ship import Ship, commission
from battledeck.fleet.state import Setup

MOST_SHIPS = 11


def cost(setup: Terms, picks: Sequence[Pick]) -> int:
    assert setup.muster is not None
    designs = setup.muster.designs
    return sum(price(designs[pick.design], setup.catalogue).points for pick in picks)


def most_picks(setup: Terms, seat: int) -> int:
    assert setup.muster is not None
    return min(MOST_SHIPS, len(setup.muster.zones[seat])) if setup.on_board else MOST_SHIPS


def check_picks(contest: AnyContest, seat: int, picks: Sequence[Pick]) -> None:
    setup, muster = contest.setup, contest.setup.muster
    assert muster is not None
    if not muster.budgets[seat]:
        raise Refused(f"{setup.sides[seat]} has no ships to choose.")
    if contest.picks[seat]:
        raise Refused(f"{setup.sides[seat]} has already chosen a fleet.")
    if not 1 <= len(picks) <= MOST_SHIPS:
        raise Refused(f"A fleet has from 1 to {MOST_SHIPS} ships.")
    for pick in picks:
        if pick.design not in muster.designs:
            hint = suggestion(pick.design, muster.designs)
            raise Refused(f'There is no design "{pick.design[:40]}". {hint}')
    if (over := cost(setup, picks) - muster.budgets[seat]) > 0:
        raise Refused(f"That is {over} over the budget of {muster.budgets[seat]} points.")
    if isinstance(setup, Setup):
        _check_places(setup, muster.zones[seat], picks)


def _check_places(setup: Setup, zone: Sequence[object], picks: Sequence[Pick]) -> None:
    facings = setup.board.grid.facings
    if any(pick.cell not in zone for pick in picks):
        raise Refused("A ship must start inside its own side's zone.")
    if len({pick.cell for pick in picks}) < len(picks):
        raise Refused("Two ships cannot start in one cell.")
    if not all(0 <= pick.facing < facings for pick in picks):
        raise Refused(f"Facings on this board run from 0 to {facings - 1}.")


def assemble(setup: Terms, fleets: Sequence[Sequence[Pick]]) -> tuple[Ship, ...]:
    """The setup's own ships, and then those of each seat's picks."""
    assert setup.muster is not None
    designs, given = setup.muster.designs, len(setup.ships)
    picks = [(seat, pick) for seat, fleet in enumerate(fleets) for pick in fleet]
    names = numbered(
        [ship.name for ship in setup.ships] + [designs[p.design].name for _, p in picks]
    )
    return setup.ships + tuple(
        commission(
            designs[pick.design],
            setup.catalogue,
            id=id,
            seat=seat,
            name=names[id],
            pose=(pick.cell, pick.facing) if setup.on_board else None,
        )
        for id, (seat, pick) in enumerate(picks, given)
    )
