"""Ships, boards and battles for tests.

The catalogue holds the rulebook's starting values, so retuning `resources/` changes no rule test.

    game = battle(ship(0, (2, 5), IMPULSE, BEAM), ship(1, (7, 5), facing=WEST))
    events = play_round(game, {0: [Prime(1), Fire()]})
    hit = only(events, Hit)
"""

from msgspec.structs import replace

from battledeck.board import QUADRANTS, Board
from battledeck.files.games import begin
from battledeck.fleet import AllOf, Commit, HasFired, Not, Order
from battledeck.fleet.design import Design, Mount
from battledeck.fleet.effects import Effect
from battledeck.fleet.events import Fizzled
from battledeck.fleet.modules import BANDS, CARDS, Defence, ModuleType, Troops, Weapon
from battledeck.fleet.officers import Hand, OfficerCard
from battledeck.fleet.ship import commission
from battledeck.fleet.state import Setup
from battledeck.fleet.tuning import BandFigures, Catalogue, ClassFigures, Ordnance, Pricing, Tuning
from battledeck.rulesets import RULESETS

FLEET = RULESETS["fleet"]
EAST, WEST = 0, 3
"""Facings on hexes. On squares, west is 2."""

CHART = (1, 1, 1, 1, 2, 3, 4)
_SHORT, _LONG = BANDS[:2], BANDS[1:]
_TROOPS = ("marine", "commando")


def weapon_type(name, rads, family, bands=BANDS, chart=CHART, **figures):
    return ModuleType(name, "weapon", "G", rads, weapon=Weapon(family, bands, chart, **figures))


def _defence_type(name, rads, *figures):
    return ModuleType(name, "defence", "H", rads, defence=Defence(*figures))


MODULES = {
    "impulse": ModuleType("Impulse", "impulse", "B", 1),
    "life-support": ModuleType("Life support", "life-support", "E", 0),
    "beam": weapon_type("Beam", 2, "beam", _SHORT, hits=3),
    "lance": weapon_type("Lance", 3, "beam", hits=2),
    "missile": weapon_type("Missile", 1, "missile", _LONG, hits=3),
    "fighter": weapon_type("Fighter", 1, "fighter", hits=1),
    "dirty-bomb": weapon_type("Dirty bomb", 3, "missile", _SHORT, hits=1, target_rads=3),
    "tunneller": weapon_type("Tunneller", 4, "tunneller", hits=1),
    "jammer": _defence_type("Jammer", 1, ("missile",), 3, 10),
    "screen": _defence_type("Screen", 1, ("beam",), 3, 20),
    "turret": _defence_type("Turret", 1, ("missile", "fighter"), 2, 30, False, ("commando",)),
    "shield": _defence_type("Shield", 2, ("beam", "missile", "fighter"), 1, 40, True, _TROOPS),
    "guard": _defence_type("Guard", 0, _TROOPS, 2, 50),
    "marine": ModuleType("Marine", "troops", "G", 1, troops=Troops("marine", BANDS[:1], 3, 1)),
    "commando": ModuleType("Commando", "troops", "G", 1, troops=Troops("commando", BANDS, 2)),
    "warp": ModuleType("Warp", "warp", "A", 1),
    "sensor": ModuleType("Sensor", "sensor", "C", 1),
    "cloak": ModuleType("Cloak", "cloak", "D", 1),
    "sick-bay": ModuleType("Sick bay", "sick-bay", "F", 0),
}

TUNING = Tuning(
    round_ticks=600,
    replenish=2,
    rads_kept=90,
    ore_per_module=8,
    repair_module=5,
    repair_burnout=7,
    aim_score=7,
    treat=3,
    jump_levels=3,
    hack_range=3,
    hack_chart=(1, 1, 1, 2, 3, 4, 6),
    duel_pace=5,
    rarity={"common": 12, "strong": 4, "wild": 1},
    ordnance=Ordnance(ticks=60, fuel=12, hull=2),
    bands={"short": BandFigures(3, -1), "medium": BandFigures(6, 0), "long": BandFigures(9, 1)},
    classes={
        "frigate": ClassFigures(35, 5, 14, 6.0),
        "destroyer": ClassFigures(42, 4, 26, 12.0),
        "cruiser": ClassFigures(48, 4, 52, 22.0),
        "dreadnought": ClassFigures(57, 3, 84, 36.0),
        "deathmoon": ClassFigures(66, 2, 132, 50.0),
    },
    pricing=Pricing(
        scale=2.0,
        rounds=4,
        action_cards=3.0,
        bands={"short": 0.45, "medium": 0.35, "long": 0.3},
        arcs=(0.9, 0.95, 0.98, 1.0),
        thrust=0.04,
        tunneller=1.5,
        dirty=0.15,
        shield=1.5,
        defence_module=0.15,
        troops=0.5,
        sensor=0.0,
        cloak=10.0,
        officer_card=0.0,
        critical_die=0.05,
    ),
)

CATALOGUE = Catalogue(TUNING, MODULES, {})


def with_card(does, amount=1, on="", **figures):
    """A catalogue whose one special card has the id "card"."""
    return replace(
        CATALOGUE, cards={"card": OfficerCard("Card", Effect(does, amount, on), **figures)}
    )


def dealt(ship):
    """The ship with that card from its scenario."""
    return replace(ship, hand=Hand(kept=("card",)))


def nested(depth):
    """A condition so many levels deep, its one test included."""
    condition = HasFired()
    for level in range(depth - 1):
        condition = Not(condition) if level % 2 else AllOf((condition,))
    return condition


def mount(type, tech=1, arcs=QUADRANTS):
    """A module that covers every quadrant unless told otherwise."""
    return Mount(type, tech, tuple(arcs))


IMPULSE, BEAM, SHIELD = mount("impulse"), mount("beam"), mount("shield")


def design(*modules, name="Test", ship_class="cruiser", colour="red", **figures):
    return Design(name, ship_class, colour, modules, **figures)


def ship(seat, cell, *modules, facing=EAST, mass=None, catalogue=CATALOGUE, **figures):
    """A fresh cruiser. Figures are those of a design; `mass` sets the frame to suit."""
    built = commission(design(*modules, **figures), catalogue, seat=seat, pose=(cell, facing))
    return built if mass is None else replace(built, frame=built.frame + mass - built.mass)


def gunship(seat, cell, damage, *more, tech=1, family="beam", **figures):
    """A ship with one card primed in module 0, which does the same damage whatever it rolls."""
    gun = weapon_type("Gun", 0, family, chart=(damage,))
    catalogue = replace(CATALOGUE, modules={**MODULES, "gun": gun})
    built = ship(seat, cell, mount("gun", tech), *more, catalogue=catalogue, **figures)
    # The price of a design is looked up in the battle's catalogue, which has no such gun.
    priced = replace(built.design, modules=(mount("beam", tech), *more))
    return primed(replace(built, design=priced), 0)


def with_module(ship, index, **changes):
    modules = list(ship.modules)
    modules[index] = replace(modules[index], **changes)
    return replace(ship, modules=tuple(modules))


def primed(ship, *modules):
    """The ship with one more card primed for each mention of a module, and no rads for it."""
    for index in modules:
        module = ship.modules[index]
        ship = with_module(ship, index, held=module.held - 1, primed=(*module.primed, module.held))
    return ship


def holding(ship, index, cards=CARDS):
    return with_module(ship, index, held=cards)


def board(shape="hex", width=20, height=12, terrain=None):
    """Open space, but for `terrain`, which gives a mark for each of some cells."""
    marks = terrain or {}
    rows = ("".join(marks.get((c, r), ".") for c in range(width)) for r in range(height))
    return Board(shape, tuple(rows))


def setup(*ships, on=None, catalogue=CATALOGUE, **options):
    """Ships take their ids from their order here, and are named Ship 0, Ship 1 and so on."""
    sides = ("Red", "Blue", "Green", "Yellow")[: max(ship.seat for ship in ships) + 1]
    fleet = tuple(replace(ship, id=id, name=f"Ship {id}") for id, ship in enumerate(ships))
    return Setup(
        title="Test battle",
        briefing="",
        catalogue=catalogue,
        board=on or board(),
        sides=sides,
        ships=fleet,
        **options,
    )


def battle(*ships, seed=0, **options):
    """A game in which seat 0 is the human's. Options are those of `setup`."""
    return begin(FLEET, setup(*ships, **options), seed)


def play_round(game, decks=None):
    """Commits for every seat as one step, with decks by ship id. Returns all the events."""
    ships = game.state.ships
    orders = [Order(id, tuple(deck)) for id, deck in (decks or {}).items()]
    game.submit_together(
        [
            (seat, [Commit(tuple(order for order in orders if ships[order.ship].seat == seat))])
            for seat in game.to_act
        ]
    )
    return game.history.present.events


def of(events, kind, ship=None):
    return [e for e in events if isinstance(e, kind) and (ship is None or e.ship == ship)]


def only(events, kind, ship=None):
    (event,) = of(events, kind, ship)
    return event


def fizzle(events, ship=None):
    """Why the one card that did nothing did so."""
    return only(events, Fizzled, ship).reason
