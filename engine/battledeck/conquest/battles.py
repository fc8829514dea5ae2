"""From a contested sector to a fleet battle or duels, and back again."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import Cell, Terrain
from battledeck.conquest.events import Fought
from battledeck.conquest.hulls import boxes, design_of, health, points
from battledeck.conquest.lanes import refuges, room
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import Assault, Scene, Vessel, Way
from battledeck.conquest.tableau import bonus
from battledeck.core.dice import Dice
from battledeck.duel.state import DuelSetup
from battledeck.fleet import state as fleet
from battledeck.fleet.charting import USUAL_STYLE
from battledeck.fleet.contest import AnyContest
from battledeck.fleet.points import price
from battledeck.fleet.quick import face_off
from battledeck.fleet.scars import with_damage
from battledeck.fleet.ship import LOST, Ship, commission
from battledeck.fleet.tuning import Catalogue
from battledeck.variants.hosted import as_kind, driven_off
from battledeck.variants.kinds import DuelKind

ATTACKER, DEFENDER = 0, 1
_STYLES = {Terrain.ASTEROIDS: "belt", Terrain.NEBULA: "nebula"}
_ON_BOARD = "The winner holds the sector, and the loser's ships fall back. Damage carries over."
_IN_DUELS = (
    "Ships meet in order of points, and one that is disarmed is lost. The sector goes to the side "
    "with more points left, spare ships included. Damage counts as rads, and rads leave damage."
)
_DRIVEN_OFF = " A ship that is driven off is damaged, and counts for nothing."
_WRECK_RADS = 10
"""Hull plays no part in a duel, so a ship begins with this many times its share of damage."""


class Engagement(NamedTuple):
    """Two fleets, each with its strongest ship first. A battle's ships stand in this order."""

    cell: Cell
    attackers: tuple[Vessel, ...]
    defenders: tuple[Vessel, ...]

    @property
    def vessels(self) -> tuple[Vessel, ...]:
        return self.attackers + self.defenders

    @property
    def seats(self) -> tuple[int, int]:
        return self.attackers[0].seat, self.defenders[0].seat


def engagement(scene: Scene, cell: Cell, seat: int, joining: Sequence[Vessel] = ()) -> Engagement:
    """A seat's attack on the rival in a sector, with any ships that have yet to get there."""

    def ranked(vessels: Sequence[Vessel]) -> tuple[Vessel, ...]:
        def rank(vessel: Vessel) -> tuple[float, int]:
            design = design_of(scene, vessel.seat, vessel.hull)
            return -points(scene, design) * health(scene, vessel), vessel.id

        return tuple(sorted(vessels, key=rank))

    galaxy = scene.galaxy
    ours = [*galaxy.fleet_at(cell, seat), *joining]
    return Engagement(cell, ranked(ours), ranked(galaxy.rivals_at(cell, seat)))


def declared(scene: Scene) -> tuple[Assault, Engagement]:
    assault = scene.galaxy.assault
    assert assault is not None
    return assault, engagement(scene, assault.cell, assault.attacker)


def opening_damage(scene: Scene, fight: Engagement, vessel: Vessel) -> int:
    """What it brings with it, and what mines add. Neither can destroy it."""
    system = scene.galaxy.system_at(fight.cell)
    whole, mines = boxes(scene, vessel, system), 0
    if system and system.owner in fight.seats and system.owner != vessel.seat:
        mines = whole * max(0, bonus(scene, system.owner, "mines", system)) // 100
    return min(whole - 1, vessel.damage + mines)


def battle_setup(
    scene: Scene, fight: Engagement, way: Way, kind: DuelKind = "cards"
) -> fleet.Setup | DuelSetup:
    """Its terrain follows from the sector and the turn, so the odds can be had on it."""
    setup, system = scene.setup, scene.galaxy.system_at(fight.cell)
    ours, theirs = (
        [design_of(scene, vessel.seat, vessel.hull, system) for vessel in side]
        for side in (fight.attackers, fight.defenders)
    )
    catalogue, shape = setup.catalogue.fleet, setup.board.shape
    style = "worlds" if system else _STYLES.get(setup.board.terrain(fight.cell), USUAL_STYLE)
    dice = Dice(scene.galaxy.turn, "terrain", *fight.cell)
    field = face_off(ours, theirs, catalogue, shape, dice, style)
    pairs = zip(field.ships, fight.vessels, strict=True)
    ships = tuple(with_damage(ship, opening_damage(scene, fight, each)) for ship, each in pairs)
    title = f"The battle of {sector_name(scene, fight.cell)}"
    sides, rounds = tuple(setup.sides[seat] for seat in fight.seats), setup.tuning.battle_rounds
    if way != "duels":
        return replace(
            field, title=title, briefing=_ON_BOARD, sides=sides, ships=ships, round_limit=rounds
        )
    ships = tuple(_duellist(ship, catalogue) for ship in ships)
    terms = _IN_DUELS + _DRIVEN_OFF * (kind != "cards")
    duels = DuelSetup(title=title, briefing=terms, catalogue=catalogue, sides=sides, ships=ships)
    return as_kind(duels, kind)


def _duellist(ship: Ship, catalogue: Catalogue) -> Ship:
    fresh = commission(
        ship.design, catalogue, id=ship.id, seat=ship.seat, name=ship.name, pose=None
    )
    return replace(fresh, damage=ship.damage, rads=_WRECK_RADS * ship.damage // ship.boxes)


def damage_after(battle: AnyContest, ship: Ship) -> int:
    """In a duel, each rad that a ship has gained costs it a box, but never its last."""
    if battle.setup.on_board:
        return ship.damage
    return min(ship.boxes - 1, ship.damage + max(0, ship.rads - battle.setup.ships[ship.id].rads))


def victor(battle: AnyContest) -> int | None:
    """The side that holds the sector after a battle. A draw goes to the defender."""
    assert battle.outcome is not None
    afloat = {ship.seat for ship in battle.ships if ship.fate not in LOST}
    if len(afloat) < 2:
        return min(afloat, default=None)
    if not goes_by_points(battle):
        return min(battle.outcome.winners, default=DEFENDER)
    left = unbeaten(battle)
    return ATTACKER if left[ATTACKER] > left[DEFENDER] else DEFENDER


def goes_by_points(battle: AnyContest) -> bool:
    """Duels do, unless a side has conceded or has no ship left."""
    afloat = {ship.seat for ship in battle.ships if ship.fate not in LOST}
    conceded = any(ship.fate == "withdrawn" for ship in battle.ships)
    return len(afloat) > 1 and not (battle.setup.on_board or conceded)


def unbeaten(battle: AnyContest) -> list[float]:
    """By side, the points of the ships that lost no bout, less their damage."""
    left = [0.0, 0.0]
    for ship in battle.ships:
        if ship.fate in ("fighting", "stood-down"):
            worth = price(ship.design, battle.setup.catalogue).points
            left[ship.seat] += worth * (1 - damage_after(battle, ship) / ship.boxes)
    return left


def aftermath(scene: Scene, battle: AnyContest) -> Fought:
    assault, fight = declared(scene)
    side, left, destroyed = victor(battle), [], []
    for vessel, ship in zip(fight.vessels, battle.ships, strict=True):
        if ship.fate in LOST:
            destroyed.append(vessel)
        else:
            scarred = replace(
                vessel, damage=min(damage_after(battle, ship), boxes(scene, vessel) - 1)
            )
            ran = ship.fate == "withdrawn" or driven_off(battle.setup, ship)
            left.append(_routed(scene, scarred) if ran else scarred)
    holder = None if side is None else fight.seats[side]
    survivors, trapped = fall_back(scene, left, holder)
    rounds, cards = battle.round, battle.cards_played
    return Fought(assault, holder, survivors, tuple(destroyed), trapped, rounds, cards)


def retreat(scene: Scene) -> Fought:
    """What comes of the defender's giving the sector up."""
    assault, fight = declared(scene)
    left = [*fight.attackers, *(_routed(scene, vessel) for vessel in fight.defenders)]
    survivors, trapped = fall_back(scene, left, assault.attacker)
    return Fought(assault, assault.attacker, survivors, trapped=trapped)


def _routed(scene: Scene, vessel: Vessel) -> Vessel:
    """A ship that runs is fired on as it goes, but is never destroyed."""
    if bonus(scene, vessel.seat, "rearguard") > 0:
        return vessel
    whole = boxes(scene, vessel)
    damage = vessel.damage + whole * scene.setup.tuning.parting_damage // 100
    return replace(vessel, damage=min(whole - 1, damage))


def fall_back(
    scene: Scene, vessels: Sequence[Vessel], holder: int | None
) -> tuple[tuple[Vessel, ...], tuple[Vessel, ...]]:
    """Every ship where it ends up, and then those that have nowhere to go."""
    placed, trapped, arrived = [], [], Counter[Cell]()
    for vessel in vessels:
        if vessel.seat == holder:
            placed.append(vessel)
            continue
        cells = refuges(scene, vessel.seat, vessel.cell)
        if cell := next((c for c in cells if room(scene, vessel.seat, c) > arrived[c]), None):
            arrived[cell] += 1
            placed.append(replace(vessel, cell=cell))
        else:
            trapped.append(vessel)
    return tuple(placed), tuple(trapped)
