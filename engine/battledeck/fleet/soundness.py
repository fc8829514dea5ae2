"""What a loaded contest of decks must meet."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from typing import Any

from battledeck.board import QUADRANTS, Board
from battledeck.board.locks import Lock
from battledeck.board.soundness import check_board, check_cells
from battledeck.board.terrain import IN_SPACE
from battledeck.core.limits import DECK_CARDS, UNITS
from battledeck.core.soundness import Bounds, Carried, check, need
from battledeck.fleet import cards as c
from battledeck.fleet import events as ev
from battledeck.fleet.commands import Order, Pick
from battledeck.fleet.conditions import excess
from battledeck.fleet.contest import AnyContest, Contest, Muster, Terms
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.goals import Seize
from battledeck.fleet.modules import CARDS, MODULE, ModuleType
from battledeck.fleet.officers import OFFICER_CARD
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.state import Battle, Flight, Theatre
from battledeck.fleet.tuning import TUNING, Catalogue
from battledeck.mechanics.tracks import LAST_STEP

_Checks = dict[type, Callable[[Any], object]]


def bounds_of(contest: AnyContest) -> Bounds:
    setup, catalogue = contest.setup, contest.setup.catalogue
    content = Carried(
        {TUNING: {"": catalogue.tuning}, MODULE: catalogue.modules, OFFICER_CARD: catalogue.cards}
    )
    ships, seats = contest.ships or setup.ships, range(len(setup.sides))
    fields: dict[str, Container[Any]] = {
        **dict.fromkeys(("seat", "winners", "team", "teams"), seats),
        **dict.fromkeys(("ship", "target", "mate", "last_attacker"), range(len(ships))),
        **dict.fromkeys(("thrust_step", "ecm_step", "deflector_step"), range(LAST_STEP + 1)),
        **dict.fromkeys(("drawn", "kept"), catalogue.cards),
        **dict.fromkeys(("full_hull", "round", "round_limit", "tech"), range(1, 10**6)),
        **dict.fromkeys(("full_thrust", "frame", "boost", "primed"), range(10**5)),
    }
    records: _Checks = {
        Contest: _check_contest,
        Ship: _check_ship,
        Module: lambda m: need(0 <= m.held <= m.cards <= CARDS, f"{m.name} has too many cards"),
        Muster: partial(_check_muster, setup),
        Pick: lambda pick: need(pick.design in _designs(setup), "a pick names no design"),
        Order: lambda order: _check_deck(setup, ships, ships[order.ship], order.deck),
        ev.DeckLoaded: lambda e: _check_deck(setup, ships, ships[e.ship], e.deck),
        ev.Fired: lambda event: _check_modules(ships[event.ship], event.cards),
        ev.Checked: lambda e: need(set(e.steps) <= {*range(LAST_STEP + 1)}, "a track is too long"),
    }
    carried: _Checks = {
        Catalogue: lambda _: content.verify(),
        ModuleType: lambda module: MODULE.verify(module, content),
        Design: lambda design: SHIP.verify(design, content),
    }
    return Bounds(fields, records, carried)


def verify(battle: Battle, part: object) -> None:
    fields, records, content = bounds_of(battle)
    setup, ships, board = battle.setup, battle.ships or battle.setup.ships, battle.setup.board
    on_board: _Checks = {
        Ship: partial(_check_afloat, board),
        Lock: lambda lock: check_cells(board, lock.cell),
        Seize: lambda goal: _check_modules(ships[goal.ship], [goal.module]),
        Flight: lambda f: _check_modules(ships[f.ship], (warhead.module for warhead in f.warheads)),
        Theatre: lambda t: need(set(t.held) <= {*range(len(setup.goals))}, "a goal is not there"),
        ev.Moved: lambda event: check_cells(board, *(cell for cell, _ in event.path)),
    }
    places = {
        "facing": range(len(board.grid.compass)),
        "lock": range(len(setup.locks)),
        "goal": range(len(setup.goals)),
    }
    drawn: _Checks = {Board: partial(check_board, allowed=IN_SPACE)}
    check(part, Bounds({**fields, **places}, {**records, **on_board}, {**content, **drawn}))


def _designs(setup: Terms) -> Container[str]:
    return setup.muster.designs if setup.muster else ()


def _check_contest(contest: AnyContest) -> None:
    setup, seats = contest.setup, len(contest.setup.sides)
    need(seats > 1 and len(contest.sealed) == seats, "its sides and their orders do not match")
    need(len(setup.teams) in (0, seats), "its sides and their teams do not match")
    need(contest.ships or (setup.muster and len(contest.picks) == seats), "it has no ships")
    for ships in (setup.ships, contest.ships):
        need(len(ships) <= UNITS, f"there are {len(ships)} ships, and the limit is {UNITS}")
        need(all(s.id == place for place, s in enumerate(ships)), "its ships are out of order")
    for ship in contest.ships:
        _check_deck(setup, contest.ships, ship, ship.program.deck)


def _check_muster(setup: Terms, muster: Muster) -> None:
    seats = len(setup.sides)
    need(len(muster.budgets) == seats, "its sides and their budgets do not match")
    need(len(muster.zones) == seats or not setup.on_board, "its sides and their zones do not match")


def _check_afloat(board: Board, ship: Ship) -> None:
    _check_ship(ship)
    check_cells(board, ship.cell)


def _check_ship(ship: Ship) -> None:
    need(len(ship.shields) == len(QUADRANTS), f"{ship.name}'s shields are not in four quadrants")
    need(0 <= ship.program.next <= len(ship.program.deck), f"{ship.name} is past its deck's end")
    need(0 <= ship.modules_lost <= len(ship.modules), f"{ship.name} has lost too many modules")
    need(ship.damage >= 0 <= ship.rads, f"{ship.name} has less than no damage")


def _check_deck(setup: Terms, ships: tuple[Ship, ...], ship: Ship, deck: c.Deck) -> None:
    need(len(deck) <= DECK_CARDS, f"a deck has {len(deck)} cards, and the limit is {DECK_CARDS}")
    for card in deck:
        if isinstance(card, c.Special):
            need(card.id in setup.catalogue.cards, f'there is no officer card "{card.id[:40]}"')
        if (module := getattr(card, "module", None)) is not None:
            _check_modules(ship, [module])
        aim, target = getattr(card, "aim", getattr(card, "prize", None)), c.target_of(card)
        if isinstance(aim, int) and target is not None:
            _check_modules(ships[target], [aim])
        if isinstance(card, c.Action) and card.when:
            need(not (fault := excess(card.when)), fault)


def _check_modules(ship: Ship, places: Iterable[int]) -> None:
    for place in places:
        need(0 <= place < len(ship.modules), f"{ship.name} has no module {place}")
