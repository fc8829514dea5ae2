"""Raiders fight whoever they meet, once the decks have run."""

from collections.abc import Iterable

from battledeck.core.dice import Dice
from battledeck.voyage import fleets, ships
from battledeck.voyage.events import Fought
from battledeck.voyage.invasions import events as ev
from battledeck.voyage.invasions.advance import raging
from battledeck.voyage.invasions.omens import foreknown
from battledeck.voyage.invasions.records import Invasion, Raider
from battledeck.voyage.play import Turn, score
from battledeck.voyage.senate import levies
from battledeck.voyage.state import Auxiliary, Captain, Clash, Part, Scene


def exposed(scene: Scene, seats: Iterable[int], raider: Raider) -> bool:
    """Whether any of some captains knows its weakness."""
    return any(raider.number in foreknown(scene.world, seat) for seat in seats)


def within_reach(scene: Scene, invasion: Invasion, captain: Captain) -> bool:
    """A truce keeps a raider off, and so do as many primed cloak levels as its tech level."""
    cloak = ships.levels(captain, ships.primed_cards(scene.setup, captain, "cloak"))
    free = captain.truce < scene.world.turn and not fleets.engaged(scene, captain.seat)
    return free and cloak < invasion.tech


def armed(scene: Scene, invasion: Invasion, raider: Raider, *, weak: bool) -> Auxiliary:
    """One whose weakness is known fights at tech 1, with few cards."""
    laws = scene.setup.laws.invasions
    tech, cards = (1, min(raider.cards, laws.prey_cards)) if weak else (invasion.tech, raider.cards)
    parts = tuple(
        Part(id, type, tech, cards) for id, type in enumerate(laws.modules, scene.world.serial)
    )
    return Auxiliary(raider.number, 1, invasion.name_of(raider.number), parts)


def raid_on(scene: Scene, invasion: Invasion, raider: Raider, captain: Captain) -> Clash:
    seats = tuple(mate.seat for mate in fleets.company(scene, captain))
    foe = armed(scene, invasion, raider, weak=exposed(scene, seats, raider))
    return levies.reinforced(scene, Clash(raider.star, seats, (), (foe,)))


def _keenness(scene: Scene, raider: Raider, captain: Captain) -> tuple[bool, int]:
    return exposed(scene, [captain.seat], raider), fleets.strength(scene, captain)


def meet(record: Turn) -> None:
    """Those who know a raider's weakness get to it first. The rest go for the best armed."""
    if (invasion := raging(record.state)) is None:
        return
    free = list(invasion.raiders)
    while pairs := [
        (raider, captain)
        for raider in free
        for captain in record.state.world.at(raider.star)
        if within_reach(record.state, invasion, captain)
    ]:
        raider, captain = max(pairs, key=lambda pair: _keenness(record.state, *pair))
        free.remove(raider)
        record.emit(ev.Raided(raid_on(record.state, invasion, raider, captain)))


def reckon(record: Turn, fought: Fought) -> None:
    """A beaten raider yields one of its modules, and Earth pays a bounty."""
    career, invasion = record.state, record.state.world.invasion
    for ship, remnant in zip(fought.clash.auxiliaries, fought.remnants, strict=True):
        if ship.people or invasion is None:
            continue
        if remnant.fate != "lost":
            record.emit(ev.Withstood(ship.id, max(1, remnant.cards)))
            continue
        victor = max(fought.ships, key=lambda each: each.fate == "won").seat
        laws, dice = career.setup.laws.invasions, Dice(career.seed, "spoil", career.world.battles)
        prize = Part(career.world.serial, dice.choice(laws.modules), invasion.tech)
        record.emit(ev.Felled(ship.id, ship.name, victor, laws.bounty, prize))
        score(record, victor, "weaponry", invasion.tech)
