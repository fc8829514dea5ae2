"""From a clash or an episode to a duel, a fleet battle or a skirmish."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.core.dice import Dice
from battledeck.duel.pairing import power
from battledeck.duel.state import DuelSetup
from battledeck.fleet import state as fleet
from battledeck.fleet.design import RAIDER, Design, Mount
from battledeck.fleet.officers import FIELDS, Hand, Officers
from battledeck.fleet.quick import face_off
from battledeck.fleet.ship import Ship, commission
from battledeck.skirmish import arena
from battledeck.skirmish import state as skirmish
from battledeck.skirmish.attributes import HIGHEST, Attribute
from battledeck.skirmish.squads import Member
from battledeck.variants.hosted import as_kind
from battledeck.variants.kinds import DuelKind
from battledeck.voyage import crew, ships
from battledeck.voyage.adventures import next_episode
from battledeck.voyage.almanac import Profile
from battledeck.voyage.commands import Way
from battledeck.voyage.senate import levies, offices
from battledeck.voyage.setup import LOCALS, Setup
from battledeck.voyage.state import (
    Affair,
    Auxiliary,
    Captain,
    Clash,
    Landing,
    Officer,
    Scene,
    sky_of,
)

_STAKES = "A ship that is {} forfeits its best module, and escapes."
DRIVEN_OFF = " A ship that is only driven off drops half its ore instead."
_BEST_SKILL = 10
_ON_FOOT: tuple[Attribute, ...] = ("cca", "rca")
"""Each gains 1 for every second level of fieldcraft."""


class Combatant(NamedTuple):
    side: int
    captain: Captain
    """An auxiliary is given one, in the locals' seat and with no crew."""
    auxiliary: Auxiliary | None = None


def lineup(scene: Scene, clash: Clash) -> list[Combatant]:
    """In the order of a battle's ships: each side's captains, and then its auxiliaries."""
    captains, found = scene.world.captains, []
    for side, seats in enumerate((clash.attackers, clash.defenders)):
        found += [Combatant(side, captains[seat]) for seat in seats]
        for ship in (each for each in clash.auxiliaries if each.side == side):
            ore = {ships.fuel_of(scene.setup, part): part.held for part in ship.parts}
            found.append(
                Combatant(side, Captain(len(captains), clash.star, ship.parts, ore=ore), ship)
            )
    return found


def design_of(scene: Scene, captain: Captain, auxiliary: Auxiliary | None = None) -> Design:
    """An officer who is no better than none draws no cards, unless it is their calling."""
    setup, ranks = scene.setup, {}
    for field in FIELDS:
        officer = ships.acting(ships.aboard(scene, captain), field)
        level = officer.grade(field).level if officer else 0
        called = officer is not None and officer.calling == field
        ranks[field] = min(_BEST_SKILL, level) if called or level > 1 else 0
    if auxiliary:
        profile = Profile(LOCALS, auxiliary.name, colour="green" if auxiliary.people else "red")
    else:
        profile = setup.profiles[captain.seat]
    return Design(
        name=profile.ship,
        ship_class=ships.class_of(setup, captain),
        colour=profile.colour,
        silhouette=RAIDER if auxiliary and not auxiliary.people else "",
        modules=tuple(Mount(part.type, part.tech, QUADRANTS) for part in captain.parts),
        officers=Officers(**ranks),
        ore={},  # A hold may have more than a design can, so the ship is given its ore later.
    )


def special_cards(scene: Scene, captain: Captain) -> tuple[str, ...]:
    """Those that prophethood and public office grant, each good once in a battle."""
    holy = scene.setup.laws.religion.cards[captain.prophet] if captain.prophet else ()
    return *holy, *offices.cards_of(scene, captain.seat)


def _as_it_is(scene: Scene, ship: Ship, captain: Captain) -> Ship:
    """Primed cards go back to the hand, so that nobody wins by lying in wait with guns loaded."""
    pairs = zip(ship.modules, captain.parts, strict=True)
    modules = tuple(replace(m, held=part.cards, needs_ore=not part.people) for m, part in pairs)
    ore, hand = tuple(sorted(captain.ore.items())), Hand(kept=special_cards(scene, captain))
    return replace(ship, modules=modules, ore=ore, rads=captain.rads, hand=hand)


def duellist(
    scene: Scene, captain: Captain, id: int = 0, seat: int = 0, auxiliary: Auxiliary | None = None
) -> Ship:
    design, catalogue = design_of(scene, captain, auxiliary), scene.setup.catalogue.fleet
    return _as_it_is(scene, commission(design, catalogue, id=id, seat=seat, pose=None), captain)


def commander(side: Sequence[int], ways: Mapping[int, Way]) -> int:
    """Of all a side's ships: the first of its captains who wishes to fight in person."""
    return next((seat for seat in side if ways.get(seat, "at-once") != "at-once"), side[0])


def seats_of(scene: Scene) -> tuple[int, int]:
    """Who commands each side of the fight that is on."""
    fight, ways = scene.world.fight, scene.world.ways
    assert fight is not None
    if isinstance(fight, Landing):
        return fight.seat, len(scene.world.captains)
    return commander(fight.attackers, ways), commander(
        fight.defenders or [len(scene.world.captains)], ways
    )


def agreed(fight: Affair, ways: Mapping[int, Way]) -> Way:
    """A duel, unless all who fight in person would rather have the board, or a navy needs it."""
    wishes = {ways[seat] for seat in fight.seats} - {"at-once"}
    if wishes and levies.among(fight):
        return "board"
    return "duel" if "duel" in wishes else "board" if wishes else "at-once"


def agreed_kind(scene: Scene, *more: DuelKind) -> DuelKind:
    """The one that all who ask for a kind of duel agree on, or else the scenario's."""
    wishes = {*scene.world.kinds.values(), *more}
    return wishes.pop() if len(wishes) == 1 else scene.setup.duel


def battle_setup(
    scene: Scene, clash: Clash, way: Way, kind: DuelKind = "cards"
) -> fleet.Setup | DuelSetup:
    setup, world, fighters = scene.setup, scene.world, lineup(scene, clash)
    title, catalogue = f"The fight at {sky_of(scene).star(clash.star).name}", setup.catalogue.fleet
    sides = tuple(
        setup.sides[commander(seats, world.ways)] if seats else clash.auxiliaries[0].name
        for seats in (clash.attackers, clash.defenders)
    )
    if way == "board" or levies.among(clash):
        ours, theirs = (
            [design_of(scene, f.captain, f.auxiliary) for f in fighters if f.side == side]
            for side in (0, 1)
        )
        dice = Dice(world.turn, "terrain", clash.star)
        field = face_off(ours, theirs, catalogue, "hex", dice)
        return replace(
            field,
            title=title,
            briefing=_STAKES.format("wrecked"),
            sides=sides,
            ships=tuple(
                _as_it_is(scene, s, f.captain) for s, f in zip(field.ships, fighters, strict=True)
            ),
            round_limit=setup.tuning.battle_rounds,
        )
    hulls = tuple(
        duellist(scene, f.captain, id, f.side, f.auxiliary) for id, f in enumerate(fighters)
    )
    ranked = sorted(hulls, key=lambda ship: -power(ship, "short"))
    fleets = tuple(tuple(ship.id for ship in ranked if ship.seat == seat) for seat in (0, 1))
    duel = DuelSetup(
        title=title,
        briefing=_STAKES.format("disarmed") + DRIVEN_OFF * (kind != "cards"),
        catalogue=catalogue,
        sides=sides,
        ships=hulls,
        fleets=fleets,
    )
    return as_kind(duel, kind)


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
