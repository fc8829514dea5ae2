"""What comes of a duel or a fleet battle, for each ship that was in it."""

from msgspec.structs import replace

from battledeck.duel.state import opponent
from battledeck.fleet.contest import AnyContest
from battledeck.fleet.ship import Ship
from battledeck.voyage import crew, ships
from battledeck.voyage.battles import agreed
from battledeck.voyage.events import Aftermath, Award, Fate, Fought
from battledeck.voyage.play import Turn, score
from battledeck.voyage.state import Captain, Clash, Part, Scene, Setup

_LOST = ("destroyed", "disarmed", "withdrawn")
"""A side that concedes pays as if it had been disarmed."""


def forfeit(setup: Setup, parts: list[Part]) -> Part:
    """The best module. Of equals, one that the ship can do without."""
    return max(parts, key=lambda part: (part.tech, not ships.lacking(setup, _less(parts, part))))


def _less(parts: list[Part], gone: Part) -> list[Part]:
    return [part for part in parts if part.id != gone.id]


def _victor(battle: AnyContest, loser: Ship) -> int | None:
    """The ship that takes a loser's forfeit: its opponent, or on a board the first still flying."""
    rivals = [ship for ship in battle.ships if ship.seat != loser.seat and ship.fate not in _LOST]
    met = None if battle.setup.on_board else opponent(battle, loser.id)  # type: ignore[arg-type]
    if met:
        return met.id if met in rivals else None
    return rivals[0].id if rivals and battle.setup.on_board else None


def _left(captain: Captain, ship: Ship) -> list[Part]:
    """Its own modules, with the cards that they now have, less those that were captured."""
    return [
        replace(part, held=module.cards, primed=0)
        for part, module in zip(captain.parts, ship.modules, strict=False)
        if module.condition != "captured"
    ]


def _captured(captains: list[Captain], battle: AnyContest, ship: Ship) -> list[Part]:
    prizes = []
    for module in ship.modules:
        if module.origin and module.condition != "captured":
            owner, place = module.origin
            while earlier := battle.ships[owner].modules[place].origin:
                owner, place = earlier
            prizes.append(replace(captains[owner].parts[place], held=module.cards, primed=0))
    return prizes


def aftermath(scene: Scene, clash: Clash, battle: AnyContest) -> Fought:
    setup, world, outcome = scene.setup, scene.world, battle.outcome
    assert outcome is not None
    captains = [world.captains[seat] for seat in clash.seats]
    kept = list(map(_left, captains, battle.ships))
    prizes = [_captured(captains, battle, ship) for ship in battle.ships]
    fates: list[Fate] = ["fled" if ship.fate == "jumped" else "drew" for ship in battle.ships]
    for ship in battle.ships:
        if ship.fate in (*_LOST, "jumped") and (victor := _victor(battle, ship)) is not None:
            fates[victor] = "won" if fates[victor] == "drew" else fates[victor]
            if ship.fate in _LOST:
                fates[ship.id] = "lost"
                if kept[ship.id]:
                    prizes[victor].append(taken := forfeit(setup, kept[ship.id]))
                    kept[ship.id].remove(taken)
    serial, results = world.serial, []
    for captain, ship, parts, fate in zip(captains, battle.ships, kept, fates, strict=True):
        ids = {part.id for part in parts}
        losses = tuple(part for part in captain.parts if part.id not in ids)
        for role in ships.lacking(setup, parts):  # The crew rigs a plain one in its place.
            type = next(part.type for part in losses if ships.is_a(setup, part, role))
            parts.append(Part(serial, type, held=1))
            serial += 1
        truce = world.turn + setup.tuning.truce if fate == "lost" else 0
        ore, won = {ore: n for ore, n in sorted(ship.ore) if n}, tuple(prizes[ship.id])
        stress = setup.tuning.crew.fight_stress
        results.append(
            Aftermath(captain.seat, fate, tuple(parts), ship.rads, ore, won, losses, truce, stress)
        )
    winner, way = min(outcome.winners, default=None), agreed(clash.seats, world.ways)
    return Fought(clash, way, winner, tuple(results), battle.cards_played)


def settle(record: Turn, clash: Clash, battle: AnyContest) -> None:
    setup = record.state.setup
    record.emit(fought := aftermath(record.state, clash, battle))
    for ship in fought.ships:
        won, figures = ship.fate == "won", setup.tuning.crew
        score(record, ship.seat, "weaponry", won + sum(part.tech for part in ship.prizes))
        gunners = crew.responsible(record.state.world.captains[ship.seat], "weaponry")
        points = figures.fight + figures.win * won
        crew.earn(record, ship.seat, "a fight", [Award(o.id, "weaponry", points) for o in gunners])
