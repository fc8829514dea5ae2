"""From a clash or an episode to a duel, a fleet battle or a skirmish."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.core.dice import Dice
from battledeck.duel.pairing import power
from battledeck.duel.state import DuelSetup
from battledeck.fleet import state as fleet
from battledeck.fleet.design import Design, Mount
from battledeck.fleet.officers import FIELDS, Officers
from battledeck.fleet.quick import face_off
from battledeck.fleet.ship import Ship, commission
from battledeck.skirmish import arena
from battledeck.skirmish import state as skirmish
from battledeck.skirmish.attributes import HIGHEST, Attribute
from battledeck.skirmish.squads import Member
from battledeck.voyage import crew, ships
from battledeck.voyage.adventures import next_episode
from battledeck.voyage.commands import Way
from battledeck.voyage.state import LOCALS, Captain, Clash, Landing, Officer, Scene, Setup, sky_of

_STAKES = "A ship that is {} forfeits its best module, and escapes."
_BEST_SKILL = 10
_ON_FOOT: tuple[Attribute, ...] = ("cca", "rca")
"""Each gains 1 for every second level of fieldcraft."""


def design_of(scene: Scene, captain: Captain) -> Design:
    """An officer who is no better than none draws no cards, unless it is their calling."""
    setup, ranks = scene.setup, {}
    for field in FIELDS:
        officer = ships.acting(ships.aboard(scene, captain), field)
        level = officer.grade(field).level if officer else 0
        called = officer is not None and officer.calling == field
        ranks[field] = min(_BEST_SKILL, level) if called or level > 1 else 0
    profile = setup.profiles[captain.seat]
    return Design(
        name=profile.ship,
        ship_class=ships.class_of(setup, captain),
        colour=profile.colour,
        modules=tuple(Mount(part.type, part.tech, QUADRANTS) for part in captain.parts),
        officers=Officers(**ranks),
        ore={},  # A hold may have more than a design can, so the ship is given its ore later.
    )


def _as_it_is(ship: Ship, captain: Captain) -> Ship:
    """Primed cards go back to the hand, so that nobody wins by lying in wait with guns loaded."""
    pairs = zip(ship.modules, captain.parts, strict=True)
    modules = tuple(replace(module, held=part.cards) for module, part in pairs)
    return replace(ship, modules=modules, ore=tuple(sorted(captain.ore.items())), rads=captain.rads)


def duellist(scene: Scene, captain: Captain, id: int = 0, seat: int = 0) -> Ship:
    catalogue = scene.setup.catalogue.fleet
    fresh = commission(design_of(scene, captain), catalogue, id=id, seat=seat, pose=None)
    return _as_it_is(fresh, captain)


def commander(side: Sequence[int], ways: Mapping[int, Way]) -> int:
    """Of all a side's ships: the first of its captains who wishes to fight in person."""
    return next((seat for seat in side if ways.get(seat, "at-once") != "at-once"), side[0])


def seats_of(scene: Scene) -> tuple[int, int]:
    """Who commands each side of the fight that is on."""
    fight, ways = scene.world.fight, scene.world.ways
    assert fight is not None
    if isinstance(fight, Landing):
        return fight.seat, len(scene.world.captains)
    return commander(fight.attackers, ways), commander(fight.defenders, ways)


def agreed(seats: Sequence[int], ways: Mapping[int, Way]) -> Way:
    """A duel, unless all who fight in person would rather have the board."""
    wishes = {ways[seat] for seat in seats} - {"at-once"}
    return "duel" if "duel" in wishes else "board" if wishes else "at-once"


def battle_setup(scene: Scene, clash: Clash, way: Way) -> fleet.Setup | DuelSetup:
    """Its ships stand in the order of the clash's seats."""
    setup, world = scene.setup, scene.world
    captains = [world.captains[seat] for seat in clash.seats]
    title = f"The fight at {sky_of(scene).star(clash.star).name}"
    sides = tuple(setup.sides[commander(s, world.ways)] for s in (clash.attackers, clash.defenders))
    first, catalogue = len(clash.attackers), setup.catalogue.fleet
    if way == "board":
        designs = [design_of(scene, captain) for captain in captains]
        dice = Dice(world.turn, "terrain", clash.star)
        field = face_off(designs[:first], designs[first:], catalogue, "hex", dice)
        return replace(
            field,
            title=title,
            briefing=_STAKES.format("wrecked"),
            sides=sides,
            ships=tuple(map(_as_it_is, field.ships, captains)),
            round_limit=setup.tuning.battle_rounds,
        )
    hulls = tuple(duellist(scene, each, id, int(id >= first)) for id, each in enumerate(captains))
    ranked = sorted(hulls, key=lambda ship: -power(ship, "short"))
    fleets = tuple(tuple(ship.id for ship in ranked if ship.seat == seat) for seat in (0, 1))
    return DuelSetup(
        title=title,
        briefing=_STAKES.format("disarmed"),
        catalogue=catalogue,
        sides=sides,
        ships=hulls,
        fleets=fleets,
    )


def field_bonus(level: int) -> int:
    """What a level in fieldcraft adds to an officer's accuracy on foot."""
    return level // 2


def on_foot(setup: Setup, officer: Officer) -> Member:
    character = setup.catalogue.characters[setup.catalogue.almanac.characters[officer.calling]]
    changes = dict(character.changes)
    for attribute in _ON_FOOT if (bonus := field_bonus(officer.grade("fieldcraft").level)) else ():
        changes[attribute] = min(HIGHEST, changes.get(attribute, 0) + bonus)
    return Member(own=replace(character, changes=changes, figure="leader"), name=officer.name)


def skirmish_setup(scene: Scene, landing: Landing) -> skirmish.Setup:
    setup, episode = scene.setup, next_episode(scene, landing)
    officer = crew.officer_of(scene.world.captains[landing.seat], landing.officer)
    assert officer is not None and episode.fight is not None
    escort, foes = (
        tuple(Member(own=setup.catalogue.characters[id]) for id in ids)
        for ids in (setup.tuning.crew.escort, episode.fight.foes)
    )
    party = arena.Force(setup.sides[landing.seat], (on_foot(setup, officer), *escort))
    dice = Dice(scene.world.turn, "ground", landing.seat)
    ground = arena.face_off(party, arena.Force(LOCALS, foes), setup.catalogue.skirmish, "hex", dice)
    return replace(ground, title=episode.name, briefing=episode.text, look=episode.fight.look)
