"""What a loaded conquest must hold, beyond its types."""

from collections.abc import Callable, Container
from functools import partial
from typing import Any

from battledeck.board.soundness import check_board
from battledeck.conquest import battles, lanes
from battledeck.conquest import events as ev
from battledeck.conquest.cards import Card
from battledeck.conquest.catalogue import MOST_SEATS, TREE, TUNING
from battledeck.conquest.scenario import WIDEST
from battledeck.conquest.state import Conquest, Galaxy, Setup, System, Vessel
from battledeck.core.ruleset import Outcome
from battledeck.core.soundness import Bounds, Carried, check, need
from battledeck.fleet import tuning as fleet
from battledeck.fleet.design import COLOURS, SHIP
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import OFFICER_CARD

_SEATS = "seat", "owner", "active", "attacker", "defender", "holder", "former", "conqueror"
_COUNTS = "id", "launched", "tokens", "damage", "moved", "steps", "turn", "researched", "battles"


def verify(conquest: Conquest) -> None:
    setup, galaxy = conquest.setup, conquest.galaxy
    _check_setup(setup)
    check((setup.galaxy, galaxy, conquest.outcome), _bounds(setup))
    need(galaxy.active in [place.seat for place in galaxy.order], "it is nobody's turn")
    need(galaxy.turn <= (setup.turn_limit or galaxy.turn), "it is past its turn limit")
    need(bool(galaxy.victory) == bool(conquest.outcome), "it is both over and not over")
    need(conquest.outcome or galaxy.active in galaxy.standing, "it is a fallen realm's turn")
    colours = [[realm.colour for realm in each.realms] for each in (setup.galaxy, galaxy)]
    need(colours[0] == colours[1], "a realm has changed its colour")
    _check_assault(conquest)


def verify_events(conquest: Conquest, part: object) -> None:
    """Those of a step that are the galaxy's own, which the log and the replay will show."""
    if isinstance(part, tuple) and (own := tuple(e for e in part if isinstance(e, ev.Event))):
        check(own, _bounds(conquest.setup))


def _check_setup(setup: Setup) -> None:
    catalogue, board = setup.catalogue, setup.board
    need(2 <= len(setup.sides) <= MOST_SEATS, f"it needs from 2 to {MOST_SEATS} sides")
    need(setup.turn_limit is None or setup.turn_limit > 0, "its turn limit allows no turn")
    check_board(board, lanes.TERRAIN)
    need(max(board.width, board.height) <= WIDEST, f"its board is over {WIDEST} sectors across")
    need(catalogue.colours.keys() == set(COLOURS), "a colour is not in its catalogue")
    hulls = [hull for each in catalogue.technologies.values() for hull in each.designs]
    hulls += [catalogue.colours[realm.colour].deathmoon for realm in setup.galaxy.realms]
    need(set(hulls) <= setup.hulls.keys(), "a hull is not in its catalogue")
    Carried(
        {
            fleet.TUNING: {"": catalogue.fleet.tuning},
            MODULE: catalogue.fleet.modules,
            OFFICER_CARD: catalogue.fleet.cards,
            SHIP: setup.hulls,
            TUNING: {"": catalogue.tuning},
            TREE: {str(number): tree for number, tree in enumerate(catalogue.trees)},
        }
    ).verify()


def _bounds(setup: Setup) -> Bounds:
    seats, sectors = range(len(setup.sides)), lanes.links(setup.board)
    systems = {system.cell for system in setup.galaxy.systems}

    def at_systems(tokens: ev.Tokens) -> None:
        need({cell for cell, _ in tokens} <= systems, "tokens lie where there is no system")

    def by_seat(event: ev.Dealt | ev.Ended) -> None:
        need(len(event.worths) == len(seats), "its worths do not match its sides")

    fields: dict[str, Container[Any]] = {
        **dict.fromkeys((*_SEATS, "winners"), seats),
        **dict.fromkeys(_COUNTS, range(10**9)),
        **dict.fromkeys(("hull", "hulls"), setup.hulls),
        **dict.fromkeys(("technology", "technologies"), setup.catalogue.technologies),
        "card": range(len(setup.tuning.order_cards)),
    }
    records: dict[type, Callable[[Any], object]] = {
        Galaxy: partial(_check_galaxy, setup),
        System: partial(_check_system, sectors),
        Vessel: lambda vessel: need(vessel.cell in sectors, "a ship is in the void"),
        Outcome: lambda outcome: need(len(outcome.winners) < 2, "it has more than one winner"),
        ev.Moved: lambda e: need(e.path and sectors.keys() >= {*e.path}, "a move enters the void"),
        ev.Attacked: lambda e: need(e.assault.cell in sectors, "an attack is on the void"),
        ev.Fought: lambda e: need(e.assault.cell in sectors, "a battle is in the void"),
        ev.Collected: lambda event: at_systems(event.income),
        ev.Gained: lambda event: at_systems(((event.cell, event.tokens),)),
        ev.Taken: lambda e: need(
            e.system.cell in systems and e.system.owner is not None, "a capture is of nothing"
        ),
        **dict.fromkeys((ev.Dealt, ev.Ended), by_seat),
        **dict.fromkeys(
            (ev.Built, ev.Grew, ev.Improved, ev.Researched), lambda event: at_systems(event.paid)
        ),
    }
    return Bounds(fields, records, {Card: lambda _: None})


def _check_system(sectors: lanes.Links, system: System) -> None:
    need(system.cell in sectors, f"{system.name} is in the void")
    need((system.stage == "nexus") == bool(system.nexus), f"{system.name} is only half a nexus")


def _check_galaxy(setup: Setup, galaxy: Galaxy) -> None:
    seats, ids = len(setup.sides), {vessel.id for vessel in galaxy.vessels}
    need(len(galaxy.realms) == seats, "its realms do not match its sides")
    need(all(len(row) == seats for row in galaxy.worths), "its worths do not match its sides")
    cells = [system.cell for system in galaxy.systems]
    need(len(set(cells)) == len(cells), "two systems share a sector")
    need(set(cells) == {system.cell for system in setup.galaxy.systems}, "a system has moved")
    need(len(ids) == len(galaxy.vessels), "two ships share an id")
    need(max(ids, default=-1) < galaxy.launched, "a ship has yet to be launched")
    need(len({place.seat for place in galaxy.order}) == len(galaxy.order), "a seat has two turns")
    waiting = {(each.cell, each.seat) for each in galaxy.vessels if each.seat != galaxy.active}
    need(len(dict(waiting)) == len(waiting), "two realms share a sector out of turn")
    need(galaxy.standing, "every realm has fallen")
    for seat, realm in enumerate(galaxy.realms):
        side = setup.sides[seat]
        if realm.fallen:
            need(not galaxy.vessels_of(seat), f"{side} has fallen, and still has ships")
        need(realm.fallen != bool(galaxy.systems_of(seat)), f"{side}'s systems belie its fate")


def _check_assault(conquest: Conquest) -> None:
    galaxy, battle = conquest.galaxy, conquest.battle
    if (assault := galaxy.assault) is None:
        need(battle is None, "its battle was never declared")
        return
    joined = assault.attacker == galaxy.active and assault.cell in galaxy.contested
    need(joined, "its attack lacks a fleet")
    fight = battles.declared(conquest)[1]
    need(fight.seats == (assault.attacker, assault.defender), "its attack has the wrong defender")
    if battle:
        ships = battle.state.inner.ships
        matched = battle.seats == fight.seats and len(ships) == len(fight.vessels)
        need(matched, "its battle is not between the fleets of its attack")
