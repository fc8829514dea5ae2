"""What comes of a duel or a fleet battle, for each ship that was in it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from msgspec.structs import replace

from battledeck.duel.state import opponent
from battledeck.fleet.contest import AnyContest
from battledeck.fleet.ship import LOST, Ship
from battledeck.variants.hosted import driven_off
from battledeck.voyage import crew, ships
from battledeck.voyage.battles import Combatant, agreed, agreed_kind, lineup
from battledeck.voyage.events import Aftermath, Award, Fate, Fought, Remnant
from battledeck.voyage.invasions import raids
from battledeck.voyage.play import Turn, score
from battledeck.voyage.senate import levies
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Captain, Clash, Part, Scene

_LOST = (*LOST, "withdrawn")
"""A side that concedes pays as if it had been disarmed."""
_OUT = (*_LOST, "jumped")


def forfeit(setup: Setup, parts: list[Part]) -> Part:
    """The best module. Of equals, one that the ship can do without."""
    return max(parts, key=lambda part: (part.tech, not ships.lacking(setup, _less(parts, part))))


def _less(parts: list[Part], gone: Part) -> list[Part]:
    return [part for part in parts if part.id != gone.id]


def _victors(battle: AnyContest, loser: Ship) -> list[int]:
    """Its opponent, or on a board every enemy, if still in the fight. The first takes a forfeit."""
    rivals = [ship for ship in battle.ships if ship.seat != loser.seat]
    if not battle.setup.on_board:
        rivals = [ship for ship in rivals if ship == opponent(battle, loser.id)]  # type: ignore[arg-type]
    return [ship.id for ship in rivals if ship.fate not in _OUT]


def _aboard(
    captains: list[Captain], battle: AnyContest, ship: Ship
) -> tuple[list[Part], list[Part]]:
    """Its own modules, with any that it took back, and its prizes, as the battle left them."""
    found = {}
    for place, module in enumerate(ship.modules):
        if module.condition != "captured":
            owner = ship.id
            while earlier := battle.ships[owner].modules[place].origin:
                owner, place = earlier
            part = captains[owner].parts[place]
            found[part.id] = replace(part, held=module.cards, primed=0)
    own = [found.pop(part.id) for part in captains[ship.id].parts if part.id in found]
    return own, list(found.values())


def _fate(battle: AnyContest, ship: Ship) -> Fate:
    if driven_off(battle.setup, ship):
        return "routed"
    if ship.fate == "jumped":
        return "fled"
    if ship.fate in _LOST and _victors(battle, ship):
        return "lost"
    beaten = (other for other in battle.ships if other.fate in _OUT)
    return "won" if any(ship.id in _victors(battle, other) for other in beaten) else "drew"


def _taker(fighters: list[Combatant], battle: AnyContest, loser: Ship) -> int:
    """What a levied pod wins goes to the captain at the head of its side."""
    victor = _victors(battle, loser)[0]
    head = next(n for n, each in enumerate(fighters) if each.side != loser.seat)
    return head if fighters[victor].auxiliary else victor


@dataclass
class _Share:
    """What one ship comes away with."""

    fate: Fate
    kept: list[Part]
    prizes: list[Part]
    hold: Counter[str]
    haul: int = 0
    """The units of ore that it took from a routed ship, or dropped if less than none."""


def _shares(setup: Setup, fighters: list[Combatant], battle: AnyContest) -> list[_Share]:
    """By ship. A captain who lost forfeits a module, and one who was routed drops half the ore."""
    captains = [each.captain for each in fighters]
    shares = [
        _Share(_fate(battle, ship), *_aboard(captains, battle, ship), Counter(dict(ship.ore)))
        for ship in battle.ships
    ]
    for ship, own in zip(battle.ships, shares, strict=True):
        if fighters[ship.id].auxiliary or not _victors(battle, ship):
            continue
        taker = shares[_taker(fighters, battle, ship)]
        if own.fate == "lost" and own.kept:
            own.kept.remove(taken := forfeit(setup, own.kept))
            taker.prizes.append(taken)
        elif own.fate == "routed":
            dropped = Counter({ore: units // 2 for ore, units in ship.ore})
            own.hold.subtract(dropped)
            taker.hold.update(dropped)
            own.haul -= dropped.total()
            taker.haul += dropped.total()
    return shares


def _scars(
    scene: Scene, clash: Clash, captain: Captain, rads: int, share: _Share, ids: Iterator[int]
) -> Aftermath:
    """The crew rigs a plain module, with one of the new `ids`, in place of a vital one."""
    setup, kept = scene.setup, {part.id for part in share.kept}
    losses = tuple(part for part in captain.parts if part.id not in kept)
    rigged = (
        Part(next(ids), next(p.type for p in losses if ships.is_a(setup, p, role)), held=1)
        for role in ships.lacking(setup, share.kept)
    )
    return Aftermath(
        captain.seat,
        share.fate,
        (*share.kept, *rigged),
        rads,
        dict(sorted((+share.hold).items())),
        tuple(part for part in share.prizes if part.id not in levies.issued(clash)),
        losses,
        scene.world.turn + setup.tuning.truce if share.fate in ("lost", "routed") else 0,
        setup.tuning.crew.fight_stress,
        share.haul,
    )


def aftermath(scene: Scene, clash: Clash, battle: AnyContest) -> Fought:
    setup, world, outcome = scene.setup, scene.world, battle.outcome
    assert outcome is not None
    fighters, ids, results, remnants = lineup(scene, clash), count(world.serial), [], {}
    shares = _shares(setup, fighters, battle)
    for (_, captain, auxiliary), ship, share in zip(fighters, battle.ships, shares, strict=True):
        if auxiliary:
            arms = (part.cards for part in share.kept if ships.is_a(setup, part, "weapon"))
            remnants[auxiliary] = Remnant(share.fate, max(arms, default=0))
        else:
            results.append(_scars(scene, clash, captain, ship.rads, share, ids))
    # A lead on points, when the board's rounds run out, beats nobody.
    won_by = {ship.seat for ship in battle.ships if shares[ship.id].fate == "won"} & {
        *outcome.winners
    }
    way, kind = agreed(clash, world.ways), agreed_kind(scene)
    left = tuple(remnants[each] for each in clash.auxiliaries)
    winner, cards = min(won_by, default=None), battle.cards_played
    return Fought(clash, way, winner, tuple(results), cards, left, kind)


def settle(record: Turn, clash: Clash, battle: AnyContest) -> None:
    setup = record.state.setup
    record.emit(fought := aftermath(record.state, clash, battle))
    for ship in fought.ships:
        won, figures = ship.fate == "won", setup.tuning.crew
        score(record, ship.seat, "weaponry", won + sum(part.tech for part in ship.prizes))
        gunners = crew.responsible(record.state.world.captains[ship.seat], "weaponry")
        points = figures.fight + figures.win * won
        crew.earn(record, ship.seat, "a fight", [Award(o.id, "weaponry", points) for o in gunners])
    levies.reckon(record, fought)
    raids.reckon(record, fought)
