"""What any loaded career must hold."""

from collections.abc import Callable, Container, Mapping
from functools import partial
from typing import Any, get_args

from battledeck.core.content import Kind
from battledeck.core.errors import Invalid, Refused
from battledeck.core.ruleset import Outcome
from battledeck.core.soundness import Bounds, Carried, check, need
from battledeck.fleet import tuning as fleet
from battledeck.fleet.design import MOST_MODULES
from battledeck.fleet.modules import CARDS, MODULE
from battledeck.fleet.officers import OFFICER_CARD
from battledeck.mechanics.coins import LONGEST_RUN
from battledeck.skirmish import tuning as skirmish
from battledeck.skirmish.character import CHARACTER, check_character
from battledeck.skirmish.compendium import TABLE
from battledeck.voyage import battles, crew, living, ships
from battledeck.voyage import events as ev
from battledeck.voyage.almanac import ALMANAC, MOST_CAPTAINS
from battledeck.voyage.cards import Refine
from battledeck.voyage.catalogue import Catalogue
from battledeck.voyage.check import check_orders
from battledeck.voyage.commands import Quote
from battledeck.voyage.episodes import ANY_PRIZE, ANY_TRIAL
from battledeck.voyage.ores import HIGHEST, every_ore
from battledeck.voyage.scenario import check_starts
from battledeck.voyage.setup import Setup
from battledeck.voyage.soundness import galaxy
from battledeck.voyage.soundness.galaxy import distinct
from battledeck.voyage.specialities import SPECIALITIES
from battledeck.voyage.stars import FURTHEST
from battledeck.voyage.state import (
    Captain,
    Career,
    Clash,
    Deal,
    Grade,
    Landing,
    Part,
    Post,
    Secret,
    Site,
    Standing,
    World,
)
from battledeck.voyage.tuning import TUNING

_SEATS = "seat", "leader", "owner", "seller", "buyer", "holders", "keyed", "attackers", "defenders"
_COUNTS = "age", "usual", "stock", "serial", "battles", "volume", "price", "index"
_SUMS = "credits", "takings", "amount", "tallies", "score"
_PLACES = "module", "spent", "expired", "returned", "regained", "rigged", "starved"
_HIGHEST_LEVEL = 10_000
"""Each level is a try in a coin roll, so a far higher one would take minutes to roll."""
_Files = dict[Kind[Any], Mapping[str, Any]]
_UNRANKED = "its standings do not match its captains"
_UNCALLED = "its fight was never declared"
_EVENTS = frozenset(get_args(ev.Event | living.Event))


def verify(career: Career) -> None:
    setup, world = career.setup, career.world
    _check_setup(setup)
    check((world, career.sealed, career.outcome), _bounds(setup))
    need(len(career.sealed) == len(setup.profiles), "its orders do not match its captains")
    need(world.turn <= (setup.turn_limit or world.turn), "it is past its turn limit")
    _check_fight(career)
    if world.fight or career.outcome:
        return
    need(None in career.sealed, "it waits for nobody")
    for captain, orders in zip(world.captains, career.sealed, strict=True):
        try:
            if orders:
                check_orders(career, captain, orders)
        except Refused as refusal:
            raise Invalid("", f"{setup.sides[captain.seat]}'s orders break the rules") from refusal


def verify_events(career: Career, part: object) -> None:
    """Those of a step that are the career's own, which the report and the replay will show."""
    if isinstance(part, tuple) and (own := tuple(e for e in part if type(e) in _EVENTS)):
        check(own, _bounds(career.setup))


def _check_setup(setup: Setup) -> None:
    catalogue = setup.catalogue
    need(2 <= len(setup.profiles) <= MOST_CAPTAINS, f"it needs from 2 to {MOST_CAPTAINS} captains")
    need(setup.turn_limit is None or setup.turn_limit > 0, "its turn limit allows no turn")
    ground: _Files = {
        skirmish.TUNING: {"": catalogue.skirmish.tuning},
        TABLE: {"": catalogue.skirmish.book},
    }
    Carried(ground).verify()
    for character in catalogue.characters.values():
        check_character("", character, catalogue.skirmish.book)
    _check_adventures(catalogue)
    content: _Files = {
        fleet.TUNING: {"": catalogue.fleet.tuning},
        MODULE: catalogue.fleet.modules,
        OFFICER_CARD: catalogue.fleet.cards,
    }
    Carried(content).verify()
    named = Carried({MODULE: catalogue.fleet.modules, CHARACTER: catalogue.characters})
    TUNING.verify(catalogue.tuning, named)
    ALMANAC.verify(catalogue.almanac, named)
    galaxy.check_setup(setup)
    check_starts(setup)


def _check_adventures(catalogue: Catalogue) -> None:
    episodes, adventures = catalogue.episodes, catalogue.adventures
    ids = [*(each.id for each in episodes.values()), *(each.id for each in adventures.values())]
    need(ids == [*episodes, *adventures], "an episode is filed under another's id")
    rows = {id for adventure in adventures.values() for id in adventure.row}
    need(rows <= {*episodes, ANY_TRIAL, ANY_PRIZE}, "an episode is not in its catalogue")
    sequels = {episode.reward.opens for episode in episodes.values()}
    need(sequels <= {*adventures, None}, "an adventure is not in its catalogue")
    foes = {foe for each in episodes.values() if each.fight for foe in each.fight.foes}
    cast = {*foes, *catalogue.tuning.crew.escort}
    need(cast <= catalogue.characters.keys(), "a character is not in its catalogue")
    modules = catalogue.fleet.modules
    kinds = {"", *modules, *(module.role for module in modules.values())}
    finds = {each.reward.module.kind for each in episodes.values() if each.reward.module}
    need(finds <= kinds, "a prize is a module that is not in its catalogue")


def _bounds(setup: Setup) -> Bounds:
    catalogue, seats = setup.catalogue, range(len(setup.profiles))
    ores = {*every_ore(catalogue.almanac.letters)}

    def known(*names: str) -> None:
        need(ores.issuperset(names), "it names an ore that there is not")

    fields: dict[str, Container[Any]] = {
        **dict.fromkeys((*_SEATS, "winners", "refused", "refuse", "follow", "target"), seats),
        **dict.fromkeys(("star", "stars", "origin", "wormhole"), range(FURTHEST)),
        **dict.fromkeys(_PLACES, range(MOST_MODULES)),
        **dict.fromkeys(("turn", "worth"), range(1, 10**9)),
        **dict.fromkeys(_COUNTS, range(10**9)),
        **dict.fromkeys(_SUMS, range(-(10**18), 10**18)),
        **dict.fromkeys(("row", "episode"), catalogue.episodes),
        **dict.fromkeys(("type", "buy"), catalogue.fleet.modules),
        "adventure": catalogue.adventures,
        "tech": range(1, HIGHEST + 1),
        "runs": range(LONGEST_RUN + 1),
        "winner": range(2),
        "into": ores,
    }
    records: dict[type, Callable[[Any], object]] = {
        World: partial(_check_world, setup),
        Captain: partial(_check_captain, setup, known),
        Part: lambda p: need(min(p.held, p.primed) >= 0 and p.cards <= CARDS, "a card is astray"),
        Grade: lambda g: need(1 <= g.level < _HIGHEST_LEVEL, "an officer has no such level"),
        Standing: lambda s: need(len(s.tallies) == len(SPECIALITIES), "a table is missing"),
        Site: lambda site: need(site.row, "an adventure has no episodes"),
        Secret: partial(_check_secret, known),
        Clash: _check_clash,
        Landing: _check_landing,
        Outcome: lambda outcome: need(len(outcome.winners) < 2, "it has more than one winner"),
        ev.Roll: lambda roll: need(roll.runs, "a roll has no tries"),
        ev.Ranked: lambda event: need(len(event.standings) == len(seats), _UNRANKED),
        ev.Upkept: lambda event: known(*event.burnt),
        ev.Auctioned: lambda e: need(all(s in seats for s, _ in e.bids), "a bid is nobody's"),
        ev.Fought: _check_fought,
        **dict.fromkeys((ev.Faced, ev.Aftermath), lambda each: known(*each.ore)),
        **dict.fromkeys(
            (Post, Deal, Quote, Refine, ev.Traded, ev.Prospected, ev.Collected, ev.Refined),
            lambda each: known(each.ore),
        ),
    }
    return Bounds(fields | galaxy.fields(setup), records | galaxy.records(setup), {})


def _check_world(setup: Setup, world: World) -> None:
    captains, seats = world.captains, range(len(setup.profiles))
    need([each.seat for each in captains] == [*seats], "its captains do not match its seats")
    need(all(each.leader != each.seat for each in captains), "a captain is their own leader")
    need(len(world.standings) == len(seats), _UNRANKED)
    owned = [part.id for each in captains for part in (*each.parts, *each.spares)]
    owned += [officer.id for each in captains for officer in each.officers]
    secrets = [secret.id for secret in world.secrets]
    need(distinct(owned), "two modules or officers share an id")
    need(distinct(secrets), "two secrets share an id")
    need(max(owned + secrets) < world.serial, "an id is yet to be given")
    need(world.lots, "Earth has nothing to auction")
    need(all(0 <= star < FURTHEST for star in (*world.visits, *world.beacons)), "a star is lost")
    galaxy.check_world(setup, world)


def _check_captain(setup: Setup, known: Callable[..., None], captain: Captain) -> None:
    name = setup.sides[captain.seat]
    known(*captain.ore)
    stores = captain.credits, captain.rads, captain.ward, *captain.ore.values()
    need(min(stores) >= 0, f"{name} has less than nothing")
    need(captain.officers, f"{name} has no officer")
    need(not ships.lacking(setup, captain.parts), f"{name}'s ship lacks a vital module")
    need(len(captain.parts) <= setup.tuning.most_modules, f"{name}'s ship has too many modules")
    need(captain.star in captain.chart, f"{name}'s own star is not on the chart")
    need(all(0 <= star < FURTHEST for star in captain.chart), "a star is lost")
    spares = {part.id for part in captain.spares}
    need(not captain.sale or captain.sale.part in spares, f"{name} is selling what is not spare")


def _check_secret(known: Callable[..., None], secret: Secret) -> None:
    whole = {"exploration": secret.units > 0, "salvage": secret.part, "adventure": secret.site}
    need(secret.holders and whole.get(secret.kind, True), "a secret tells of nothing")
    if secret.kind == "exploration":
        known(secret.ore)


def _check_clash(clash: Clash) -> None:
    foes = clash.defenders or any(each.side for each in clash.auxiliaries)
    need(clash.attackers and foes and distinct(clash.seats), "a fight lacks a side")


def _check_landing(landing: Landing) -> None:
    length = len(landing.site.row)
    need(len(landing.taken) == length >= landing.place >= 0, "a landing has lost its place")


def _check_fought(event: ev.Fought) -> None:
    seats = tuple(ship.seat for ship in event.ships)
    need(seats == event.clash.seats, "a fight's ships are not those of its sides")
    need(len(event.remnants) == len(event.clash.auxiliaries), "a fight has lost an auxiliary")


def _check_fight(career: Career) -> None:
    world, battle = career.world, career.battle
    need((world.fight,) == world.affairs[:1] or not (world.fight or world.affairs), _UNCALLED)
    for landing in (affair for affair in world.affairs if isinstance(affair, Landing)):
        need(crew.officer_of(world.captains[landing.seat], landing.officer), "nobody is ashore")
    need(world.kinds.keys() <= world.ways.keys(), _UNCALLED)
    if (fight := world.fight) is None:
        need(not (battle or world.ways), _UNCALLED)
        return
    need(not career.outcome and world.ways.keys() <= {*fight.seats}, _UNCALLED)
    need((len(world.ways) == len(fight.seats)) == bool(battle), "its fight waits for nobody")
    if isinstance(fight, Landing):
        episode = career.setup.catalogue.episodes[fight.site.row[fight.place]]
        need(episode.fight, "its skirmish is in a peaceful episode")
    if battle:
        hulls = getattr(battle.state.inner, "ships", None)
        manned = len(hulls or ()) == (
            len(battles.lineup(career, fight)) if isinstance(fight, Clash) else 0
        )
        need(manned and battle.seats == battles.seats_of(career), "its battle is some other fight")
