"""Carries out commands. A turn runs: collect, build and move, fight, capture."""

from typing import Any

from battledeck.board import Cell
from battledeck.conquest import commands as c
from battledeck.conquest import control, economy
from battledeck.conquest import events as ev
from battledeck.conquest.apply import apply
from battledeck.conquest.battles import retreat
from battledeck.conquest.check import cost_of, route_of
from battledeck.conquest.state import Assault, Conquest, Place, Setup, Vessel
from battledeck.conquest.tableau import bonus
from battledeck.core.dice import Dice
from battledeck.core.ruleset import Record

Turn = Record[Conquest, Any]


def start(setup: Setup, seed: int) -> Conquest:
    record = Turn(Conquest(setup, seed, setup.galaxy), apply)
    _pass_on(record)
    return record.state


def execute(record: Turn, seat: int, command: c.Command) -> None:
    """After an `Answered`, the ruleset opens the battle."""
    state, galaxy = record.state, record.state.galaxy
    match command:
        case c.Move(ships):
            record.emit(ev.Moved(tuple(dict.fromkeys(ships)), *route_of(state, seat, command)))
        case c.Scrap(id):
            record.emit(ev.Scrapped(next(each for each in galaxy.vessels if each.id == id)))
        case c.Attack(cell, way, kind):
            defender = galaxy.rivals_at(cell, seat)[0].seat
            record.emit(ev.Attacked(Assault(cell, seat, defender, way, kind or "cards")))
        case c.Answer("retreat"):
            settle(record, retreat(state))
        case c.Answer(way, kind):
            assert galaxy.assault is not None and way != "retreat"
            record.emit(ev.Answered(way or galaxy.assault.way, kind or galaxy.assault.kind))
        case c.EndTurn():
            _capture(record, seat)
            if not _end_if(record, control.victory(record.state, seat, "conquest")):
                _pass_on(record)
        case c.Concede():
            _concede(record, seat)
        case _:
            _buy(record, seat, command)


def _buy(record: Turn, seat: int, purchase: c.Purchase) -> None:
    state, galaxy = record.state, record.state.galaxy
    paid = economy.payment(state, seat, cost_of(state, seat, purchase))
    match purchase:
        case c.Build(cell, hull):
            record.emit(ev.Built(Vessel(galaxy.launched, seat, hull, cell), paid))
        case c.Grow(cell, kind):
            system = galaxy.system_at(cell)
            stage = economy.next_stage(system) if system else None
            assert stage is not None
            nexus = (kind or galaxy.realms[seat].colour) if stage == "nexus" else None
            record.emit(ev.Grew(cell, stage, paid, nexus))
        case c.Improve(cell, marker):
            record.emit(ev.Improved(cell, marker, paid))
        case c.Research(technology):
            record.emit(ev.Researched(technology, paid))
            _end_if(record, control.victory(record.state, seat, "research"))


def settle(record: Turn, fought: ev.Fought) -> None:
    record.emit(fought)
    if (holder := fought.holder) is not None:
        wrecks = sum(vessel.seat != holder for vessel in (*fought.destroyed, *fought.trapped))
        tokens = wrecks * bonus(record.state, holder, "salvage")
        if tokens > 0:
            record.emit(
                ev.Gained(_nearest(record.state, holder, fought.assault.cell), tokens, "salvage")
            )


def _nearest(state: Conquest, seat: int, cell: Cell) -> Cell:
    """Of a realm's systems."""
    cells = (system.cell for system in state.galaxy.systems_of(seat))
    return min(cells, key=lambda other: state.setup.board.grid.range(cell, other))


def _capture(record: Turn, seat: int) -> None:
    before = record.state
    for system in control.captures(before, seat):
        record.emit(ev.Taken(control.captured(before, system, seat), system.owner))
        if system.owner is not None and (tokens := bonus(before, seat, "plunder")) > 0:
            record.emit(ev.Gained(system.cell, tokens, "plunder"))
    for rival in before.galaxy.standing:
        if not control.strongholds(record.state, rival):
            record.emit(control.fall(record.state, rival, seat))


def _concede(record: Turn, seat: int) -> None:
    record.emit(control.fall(record.state, seat, None))
    galaxy = record.state.galaxy
    over = _end_if(record, control.victory(record.state, galaxy.standing[0], "conquest"))
    if seat == galaxy.active and not over:
        _pass_on(record)


def _pass_on(record: Turn) -> None:
    """To the next seat, or else to a new turn."""
    state, galaxy = record.state, record.state.galaxy
    seats = [place.seat for place in galaxy.order]
    later = seats[seats.index(galaxy.active) + 1 :] if seats else []
    if waiting := [seat for seat in later if seat in galaxy.standing]:
        _begin(record, waiting[0])
    elif galaxy.turn == state.setup.turn_limit:
        record.emit(control.on_worth(state))
    else:
        order = _deal(state)
        record.emit(ev.Dealt(order, economy.worths(state)))
        _begin(record, order[0].seat)


def _deal(state: Conquest) -> tuple[Place, ...]:
    """Realms with enough nexuses get the latest cards, or one might win before a rival's reply."""
    galaxy, deck = state.galaxy, range(len(state.setup.tuning.order_cards))
    cards = Dice(state.seed, "order", galaxy.turn).shuffled(deck)
    dealt = sorted(map(Place, cards, galaxy.standing))
    last = [seat for _, seat in galaxy.order if control.progress(state, seat)["building"].complete]
    seats = [seat for _, seat in dealt if seat not in last] + last
    return tuple(Place(card, seat) for (card, _), seat in zip(dealt, seats, strict=True))


def _begin(record: Turn, seat: int) -> None:
    """Nexuses must last until their holder's next turn, so that rivals get their chance."""
    state, galaxy = record.state, record.state.galaxy
    if _end_if(record, control.victory(state, seat, "building")):
        return
    income = tuple((each.cell, economy.income(state, each)) for each in galaxy.systems_of(seat))
    mended = tuple(
        vessel.id
        for vessel in galaxy.vessels_of(seat)
        if vessel.damage and bonus(state, seat, "repair", galaxy.system_at(vessel.cell)) > 0
    )
    record.emit(ev.Collected(seat, income, mended))


def _end_if(record: Turn, ended: ev.Ended | None) -> bool:
    if ended:
        record.emit(ended)
    return ended is not None
