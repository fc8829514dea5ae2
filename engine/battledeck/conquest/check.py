"""Refuses a command that breaks a rule, with the reason."""

from battledeck.board import Cell
from battledeck.conquest import commands as c
from battledeck.conquest import economy, lanes
from battledeck.conquest.cards import Stage, reached
from battledeck.conquest.hulls import hulls_of, name_of
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import Assault, Scene, System, Vessel
from battledeck.conquest.tableau import bonus
from battledeck.core.commands import typed
from battledeck.core.errors import Refused, suggestion
from battledeck.core.words import count
from battledeck.variants.kinds import DuelKind


class Barred(Refused):
    """Its gist is a word or two, for a place too small for the reason."""

    def __init__(self, gist: str, reason: str) -> None:
        super().__init__(gist, reason)
        self.gist, self.reason = gist, reason

    def __str__(self) -> str:
        return self.reason


def well_formed(command: object) -> c.Command:
    if not isinstance(command, c.Command):
        raise Refused(f"The galaxy has no command {type(command).__name__}.")
    return typed(command)


def refusal(scene: Scene, seat: int, command: c.Command) -> str:
    """Why a command would be refused. Empty if it would not be."""
    try:
        check(scene, seat, command)
    except Refused as error:
        return str(error)
    return ""


def check(scene: Scene, seat: int, command: c.Command) -> None:
    galaxy, sides = scene.galaxy, scene.setup.sides
    if galaxy.victory:
        raise Refused("The game is over.")
    if galaxy.assault:
        _check_answer(scene, seat, command, galaxy.assault)
    elif seat != galaxy.active:
        raise Refused(f"It is the turn of {sides[galaxy.active]}.")
    elif isinstance(command, c.Answer):
        raise Refused("There is no attack to answer.")
    elif isinstance(command, c.Attack):
        if command.cell not in galaxy.contested:
            raise Refused("Move ships into a rival's sector first, and then attack there.")
        _check_kind(command.way, command.kind)
        if command.way == "duels":
            _need_duellists(scene, seat, command.cell)
    elif isinstance(command, c.EndTurn):
        for cell in galaxy.contested:
            raise Refused(f"The battle of {sector_name(scene, cell)} must be fought first.")
    elif not isinstance(command, c.Concede):
        _check_work(scene, seat, command)


def _check_answer(scene: Scene, seat: int, command: c.Command, assault: Assault) -> None:
    if seat != assault.defender or not isinstance(command, c.Answer | c.Concede):
        side, place = scene.setup.sides[assault.defender], sector_name(scene, assault.cell)
        raise Refused(f"{side} must first answer the attack on {place}.")
    if isinstance(command, c.Concede):
        return
    way, kind = command.way or assault.way, command.kind or assault.kind
    _check_kind(way, command.kind)
    if assault.way == "at-once":
        if way == "duels":
            _need_duellists(scene, seat, assault.cell)
    elif way != "retreat" and (way, kind) != (assault.way, assault.kind):
        raise Refused(f"The attacker has chosen to fight it {assault.manner}.")


def _check_kind(way: str, kind: DuelKind | None) -> None:
    if kind and way != "duels":
        raise Refused('Only duels have a kind, so give the way as "duels".')


def _need_duellists(scene: Scene, seat: int, cell: Cell) -> None:
    """Or one ship could pick a fleet off, a duel a turn, while the rest looked on."""
    if len(scene.galaxy.fleet_at(cell, seat)) < len(scene.galaxy.rivals_at(cell, seat)):
        raise Refused("To call for duels, you need a ship for each of the enemy's.")


def _check_work(scene: Scene, seat: int, command: c.Purchase | c.Scrap | c.Move) -> None:
    if scene.galaxy.fighting:
        raise Refused("The fighting has begun, so building and moving are over for this turn.")
    if isinstance(command, c.Move):
        route_of(scene, seat, command)
    elif isinstance(command, c.Scrap):
        _own_vessel(scene, seat, command.ship)
    elif (cost := cost_of(scene, seat, command)) > (funds := economy.funds(scene, seat)):
        raise Refused(f"That costs {count(cost, 'token')}, and you have {funds}.")


def cost_of(scene: Scene, seat: int, purchase: c.Purchase) -> int:
    """Raises `Refused` for one that no tokens could buy."""
    if isinstance(purchase, c.Research):
        return _research_cost(scene, seat, purchase.technology)
    system = scene.galaxy.system_at(purchase.cell)
    if system is None or system.owner != seat:
        place = f"{system.name} is not yours." if system else "There is no system there."
        raise Refused(f"{place} You can build only at your own systems.")
    if isinstance(purchase, c.Build):
        return _ship_cost(scene, seat, system, purchase.hull)
    if economy.blockaded(scene, system):
        raise Barred("blockaded", f"{system.name} is blockaded, and can build nothing but ships.")
    if isinstance(purchase, c.Grow):
        return _growth_cost(scene, seat, system, purchase)
    return _improvement_cost(scene, seat, system, purchase)


def _ship_cost(scene: Scene, seat: int, system: System, hull: str) -> int:
    if hull not in (hulls := hulls_of(scene, seat)):
        raise Refused(f'Your realm has no hull "{hull}". {suggestion(hull, hulls)}')
    design = scene.setup.hulls[hull]
    if bonus(scene, seat, "yard", system) <= 0:
        raise Barred(
            "no yard", f"{system.name} has no Capital or Shipyard, so it cannot build ships."
        )
    if design.ship_class == "deathmoon" and bonus(scene, seat, "deathmoon") <= 0:
        raise Barred(
            "unknown", f"{design.name} is a deathmoon, which needs the technology for one."
        )
    _need_stage(system, scene.setup.tuning.classes[design.ship_class].stage, design.ship_class)
    if len(scene.galaxy.vessels_of(seat)) >= (supply := economy.supply(scene, seat)):
        ships = count(supply, "ship")
        raise Barred(
            "no supply", f"Your systems support {ships}. Take or grow a system, or scrap a ship."
        )
    _need_room(scene, seat, system.cell, 1)
    return economy.ship_cost(scene, seat, hull, system)


def _growth_cost(scene: Scene, seat: int, system: System, grow: c.Grow) -> int:
    if (stage := economy.next_stage(system)) is None:
        raise Barred("full grown", f"{system.name} is a nexus, and can grow no further.")
    if grow.nexus:
        _need_stage(system, "mega", "nexus")
    if system.cell in scene.galaxy.grown:
        raise Barred("has grown", f"{system.name} has already grown this turn.")
    return economy.growth_cost(scene, seat, stage, system)


def _improvement_cost(scene: Scene, seat: int, system: System, improve: c.Improve) -> int:
    marker = improve.improvement
    card = scene.setup.tuning.improvements[marker]
    if marker in system.improvements:
        raise Barred("has one", f"{system.name} already has a {card.name}.")
    if marker == "shipyard" and "capital" in system.improvements:
        raise Barred("has a yard", f"{system.name} is your Capital, which already builds ships.")
    for other in scene.galaxy.systems_of(seat):
        if marker == "capital" and marker in other.improvements:
            raise Barred("you have one", f"A realm has one {card.name}, and yours is {other.name}.")
    _need_stage(system, card.stage, card.name)
    return economy.improvement_cost(scene, seat, marker, system)


def _research_cost(scene: Scene, seat: int, id: str) -> int:
    cards, known = scene.setup.catalogue.technologies, scene.galaxy.realms[seat].technologies
    if id not in cards:
        raise Refused(f'There is no technology "{id}". {suggestion(id, cards)}')
    if id in known:
        raise Refused(f"You already have {cards[id].name}.")
    if (needs := cards[id].needs) and needs not in known:
        raise Refused(f"{cards[id].name} needs {cards[needs].name} first.")
    if scene.galaxy.researched >= max(1, 1 + bonus(scene, seat, "research")):
        raise Refused("You have done all the research that you can this turn.")
    return economy.research_cost(scene, seat, id)


def route_of(scene: Scene, seat: int, move: c.Move) -> lanes.Route:
    """Raises `Refused` if the ships cannot take it."""
    fleet = [_own_vessel(scene, seat, id) for id in dict.fromkeys(move.ships)]
    if len({vessel.cell for vessel in fleet}) != 1:
        raise Refused("Choose one or more ships, all in the same sector.")
    if move.to not in lanes.links(scene.setup.board):
        raise Refused("That is the void. Ships keep to the sectors of the galaxy.")
    start, goal = fleet[0].cell, sector_name(scene, move.to)
    if move.to == start:
        raise Refused(f"The ships are already at {goal}.")
    if scene.galaxy.rivals_at(start, seat):
        raise Refused(f"Enemy ships are at {sector_name(scene, start)}, so these must fight.")
    if (route := lanes.routes(scene, fleet).get(move.to)) is None:
        raise Refused(_out_of_reach(scene, fleet, move.to))
    _need_room(scene, seat, move.to, len(fleet))
    return route


def _out_of_reach(scene: Scene, fleet: list[Vessel], goal: Cell) -> str:
    slowest = min(fleet, key=lambda vessel: lanes.steps_left(scene, vessel))
    name, place = name_of(scene, slowest), sector_name(scene, goal)
    if not (left := lanes.steps_left(scene, slowest)):
        return f"{name} has finished moving for this turn."
    board = scene.setup.board
    way = lanes.distances(board, slowest.cell, lanes.tunnels(scene, slowest.seat)).get(goal)
    if way is None:
        return f"The void cuts off every way to {place}."
    if way > left:
        return f"{name} has {count(left, 'step')} left, and {place} is {way} away."
    return f"Terrain, enemy ships or interdiction would stop {name} short of {place}."


def _own_vessel(scene: Scene, seat: int, id: int) -> Vessel:
    vessel = scene.galaxy.vessel(id)
    if vessel is None or vessel.seat != seat:
        raise Refused(f"You have no ship {id}.")
    return vessel


def _need_stage(system: System, least: Stage, thing: str) -> None:
    if not reached(system.stage, least):
        raise Barred(
            f"needs {least}", f"{system.name} must grow to {least} before it can build a {thing}."
        )


def _need_room(scene: Scene, seat: int, cell: Cell, ships: int) -> None:
    if (room := lanes.room(scene, seat, cell)) < ships:
        limit, place = count(lanes.stack_limit(scene, seat, cell), "ship"), sector_name(scene, cell)
        left = f"has room for only {room} more" if room > 0 else "is full"
        raise Barred("no room", f"A sector holds {limit} of yours, and {place} {left}.")
