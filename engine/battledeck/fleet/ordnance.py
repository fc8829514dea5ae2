"""The ordnance option: missiles and fighters cross the board as counters, and can be shot at."""

from collections.abc import Callable, Sequence
from math import dist

from battledeck.board import Cell
from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.fleet import events as ev
from battledeck.fleet.attack import Salvo, roll_shots, salvos, strike
from battledeck.fleet.cards import Intercept, Prime
from battledeck.fleet.criticals import Strike, land
from battledeck.fleet.decks import spare_cards
from battledeck.fleet.modules import Family, Weapon
from battledeck.fleet.play import AnyRecord, BattlePlay
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.state import Battle, Flight, Scene, Setup, Warhead
from battledeck.fleet.targeting import Line, best, line_of_fire

Fly = Callable[[AnyRecord, int], bool]
FLYING: tuple[Family, ...] = ("missile", "fighter")


def flies(setup: Setup, weapon: Weapon) -> bool:
    return setup.ordnance and weapon.family in FLYING


def family_of(scene: Scene, flight: Flight) -> Family:
    return _weapon(scene, flight, flight.warheads[0]).family


def _weapon(scene: Scene, flight: Flight, warhead: Warhead) -> Weapon:
    weapon = scene.ships[flight.ship].modules[warhead.module].type.weapon
    assert weapon is not None
    return weapon


def hostile_flights(scene: Scene, seat: int) -> list[Flight]:
    team = scene.setup.team_of(seat)
    return [flight for flight in scene.arena.flights if scene.ships[flight.ship].seat not in team]


def toughness(setup: Setup, flight: Flight) -> int:
    """The damage that would down all of it."""
    return sum(head.shots for head in flight.warheads) * setup.tuning.ordnance.hull - flight.wear


def launch(play: BattlePlay, target: Ship, line: Line, volley: Sequence[Salvo]) -> None:
    """One counter for a volley's missiles, and one for its fighters."""
    setup, cell = play.before.setup, play.before.ships[play.id].cell
    for family in FLYING if setup.ordnance else ():
        if cards := [salvo for salvo in volley if salvo.weapon.family == family]:
            warheads = tuple(Warhead(s.module, s.pool, s.shots, s.shift.penalty) for s in cards)
            id, fuel = play.record.state.arena.launched, setup.tuning.ordnance.fuel
            flight = Flight(
                id, play.id, target.id, cell, fuel, warheads, line.band, line.cover, cards[0].aim
            )
            play.record.emit(ev.Launched(play.tick, play.id, flight))


def next_pulse(battle: Battle, tick: int) -> int | None:
    """All counters step together, on every so many ticks."""
    if not battle.arena.flights:
        return None
    pace = battle.setup.tuning.ordnance.ticks
    return tick - tick % pace + pace


def fly(record: AnyRecord, tick: int, resolve: Strike = strike) -> bool:
    """Each counter strikes a target beside it, or else steps toward it. True on a strike."""
    battle: Battle = record.state
    if tick % battle.setup.tuning.ordnance.ticks:
        return False
    steps, lost, struck = [], [], False
    for flight in Dice(battle.seed, "flights", battle.round, tick).shuffled(battle.arena.flights):
        target = battle.ships[flight.target]
        dice = Dice(battle.seed, "flight", battle.round, tick, flight.id)
        if target.alive and battle.setup.board.grid.range(flight.cell, target.cell) <= 1:
            _strike(record, tick, flight, dice, resolve)
            struck = True
        elif target.alive and flight.fuel:
            steps.append((flight.id, _step(battle.setup, flight.cell, target.cell, dice)))
        else:
            lost.append(flight.id)
    if steps or lost:
        record.emit(ev.Flew(tick, tuple(steps), tuple(lost)))
    return struck


def _step(setup: Setup, cell: Cell, goal: Cell, dice: Dice) -> Cell:
    grid = setup.board.grid
    around = (grid.step(cell, facing) for facing in range(grid.facings))
    options = [other for other in around if setup.board.entry_cost(other)] or [cell]
    return best(options, lambda to: round(dist(grid.centre(to), grid.centre(goal)), 6), dice)


def arriving(scene: Scene, flight: Flight) -> list[Salvo]:
    """Its cards as they would strike now: the target's ECM is read on arrival."""
    tuning, target = scene.setup.tuning, scene.ships[flight.target]
    return [
        Salvo(
            head.module,
            _weapon(scene, flight, head),
            head.pool,
            head.shots,
            ev.Shift(tuning.bands[flight.band].shift, target.ecm, head.penalty, flight.cover),
            flight.aim,
            tuning.aim_score,
            flown=True,
        )
        for head in flight.warheads
    ]


def _strike(record: AnyRecord, tick: int, flight: Flight, dice: Dice, resolve: Strike) -> None:
    battle: Battle = record.state
    quadrant = battle.setup.board.grid.quadrant(battle.ships[flight.target].pose, flight.cell)
    record.emit(ev.Struck(tick, flight.ship, flight, quadrant))
    for salvo in arriving(battle, flight):
        land(record, tick, flight.ship, flight.target, quadrant, salvo, dice, resolve)


def can_intercept(module: Module) -> bool:
    """Any weapon can, but for those that count as missiles."""
    return module.family not in (None, "missile")


def spare_interceptors(scene: Scene, ship: Ship, flight: Flight) -> list[Prime]:
    """The cards that a ship could prime to fire on a counter, the best first."""
    line = line_of_fire(scene.setup, ship.pose, flight.cell)
    return spare_cards(ship, lambda module: line and line.suits(module) and can_intercept(module))


def interceptors(scene: Scene, ship: Ship, flight: Flight) -> list[Salvo]:
    """The primed cards that can fire on a counter."""
    line = line_of_fire(scene.setup, ship.pose, flight.cell)
    volley = salvos(scene.setup.tuning, ship, None, line) if line else []
    return [salvo for salvo in volley if can_intercept(ship.modules[salvo.module])]


def choose_flight(play: BattlePlay, card: Intercept) -> Flight:
    ship, scene = play.before.ships[play.id], play.record.state
    if not any(module.primed and can_intercept(module) for module in ship.modules):
        raise Futile("no weapon other than a missile is primed")
    flights = [f for f in hostile_flights(scene, ship.seat) if interceptors(scene, ship, f)]
    if not flights:
        raise Futile("no enemy counter is in reach")
    grid = scene.setup.board.grid
    return best(
        flights, lambda f: (f.id != card.flight, grid.range(ship.cell, f.cell)), play.dice("flight")
    )


def intercept(play: BattlePlay, card: Intercept) -> None:
    """Spends only as many cards as it takes to down the counter."""
    flight, setup, dice = choose_flight(play, card), play.before.setup, play.dice("intercept")
    shots: list[ev.Shot] = []
    for salvo in interceptors(play.before, play.before.ships[play.id], flight):
        if sum(shot.damage for shot in shots) < toughness(setup, flight):
            faces, score, damage = roll_shots(salvo, dice)
            shots.append(ev.Shot(salvo.module, faces, score, sum(damage)))
    wear, downed = flight.wear + sum(shot.damage for shot in shots), 0
    for warhead in flight.warheads:
        if wear < (hull := warhead.shots * setup.tuning.ordnance.hull):
            break
        wear, downed = wear - hull, downed + 1
    cloaks = play.ship.primed_cards("cloak")
    play.record.emit(ev.Intercepted(play.tick, play.id, flight, tuple(shots), downed, wear, cloaks))
