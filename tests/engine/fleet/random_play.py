"""What the contract suite needs of fleet battles: legal nonsense, illegal commands and secrets."""

from typing import get_args

from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.core.dice import Dice
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet import Commit, Concede, Deploy, Order, Pick
from battledeck.fleet import cards as c
from battledeck.fleet import conditions as tests
from battledeck.fleet.check import BOARD_MEASURES
from battledeck.fleet.contest import fleet_of, mustering
from battledeck.fleet.design import SHIP
from battledeck.fleet.gathering import Entrant, gathering, muster_of
from battledeck.fleet.modules import BANDS, kinds
from battledeck.fleet.muster import cost
from battledeck.fleet.officers import Hand
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.ship import Program, Underway
from battledeck.fleet.tuning import catalogue_of

BOOK = Playbook()
LIBRARY = Library([bundled("resources")])


def mustered():
    """Two teams of two who pick their own fleets, for a short battle with ordnance."""
    entrants = [Entrant("Ann", 0), Entrant("Bo", 1, 25), Entrant("Cy", 0), Entrant("Di", 1)]
    catalogue = catalogue_of(LIBRARY)
    muster = muster_of(entrants, LIBRARY.every(SHIP), catalogue, 130)
    setup = gathering(entrants, muster, catalogue, "square", Dice(1), ordnance=True)
    return replace(setup, round_limit=6)


def commands(view, random, book=BOOK, card=None):
    """Legal commands for a seat that the game is waiting for. `card` draws one card."""
    if mustering(view):
        return [Deploy(_picks(view, random))]
    if random.random() < 0.01:
        return [Concede()]
    ships = [ship for ship in fleet_of(view, view.seat) if random.random() < 0.8]
    return [Commit(tuple(Order(s.id, _deck(view, s, random, book, card or _card)) for s in ships))]


def refusable(view):
    """Commands that break the rules, whatever the state."""
    if mustering(view):
        dearest = Pick("eclipse")
        return [Commit(), Deploy(()), Deploy((Pick("no-such"),)), Deploy((dearest,) * 11)]
    rival = next(ship for ship in view.ships if ship.seat != view.seat)
    own = fleet_of(view, view.seat)[0]
    cards = (c.Prime(99), c.Special("no-such"), c.Fire(own.id), c.Wait(when=tests.AllOf(())))
    return [
        Commit((Order(rival.id, ()),)),
        Deploy((Pick("tack"),)),
        *(Commit((Order(own.id, (card,)),)) for card in cards),
    ]


def with_other_secrets(contest, seat):
    """A state that differs in all that is hidden from a seat, and in nothing else."""
    program = Program((c.Wait(), c.Fire(), c.Special("lockout")), 2, Underway(c.Fire(), -3, 17))
    hand = Hand(("blackout", "iodine"), ("lockout",))
    known = seat, *contest.setup.scripted
    ships = tuple(
        ship if ship.seat in known else replace(ship, program=program, hand=hand)
        for ship in contest.ships
    )
    sealed = tuple(
        orders if other == seat or orders is None else (*orders, Order(0, program.deck))
        for other, orders in enumerate(contest.sealed)
    )
    picks = tuple(
        fleet if other == seat or not fleet else (Pick("eclipse", (1, 1), 2), *fleet)
        for other, fleet in enumerate(contest.picks)
    )
    return replace(contest, seed=contest.seed + 1, ships=ships, sealed=sealed, picks=picks)


def _picks(view, random):
    setup, muster, picks = view.setup, view.setup.muster, []
    cells = random.sample(muster.zones[view.seat], 3) if setup.on_board else [(0, 0)] * 3
    for cell in cells:
        facing = random.randrange(setup.board.grid.facings) if setup.on_board else 0
        offer = [Pick(design, cell, facing) for design in sorted(muster.designs)]
        offer = [pick for pick in offer if cost(setup, [*picks, pick]) <= muster.budgets[view.seat]]
        picks += random.sample(offer, min(1, len(offer)))
    return tuple(picks)


def _deck(view, ship, random, book, card):
    cards = [card(view, ship, random) for _ in range(random.randrange(14))]
    for special in _specials(view, ship, book.rules.foes(view, ship), random):
        cards.insert(random.randint(0, len(cards) // 2), special)
    return tuple(
        replace(card, when=condition(view, random))
        if isinstance(card, c.Action) and random.random() < 0.2
        else card
        for card in cards
    )


def _specials(view, ship, foes, random):
    """One card of each officer's draw, and some of the scenario's."""
    catalogue, drawn = view.setup.catalogue.cards, ship.hand.drawn
    chosen = {catalogue[id].officer: id for id in random.sample(drawn, len(drawn))}
    for id in (*chosen.values(), *(id for id in ship.hand.kept if random.random() < 0.3)):
        target = random.choice([None, *(foe.id for foe in foes)])
        module = random.choice([None, random.randrange(len(ship.modules))])
        cell = random.choice([None, _cell(view, random)]) if view.setup.on_board else None
        yield c.Special(id, module, target, cell)


def condition(view, random, depth=3):
    if depth and random.random() < 0.4:
        parts = tuple(condition(view, random, depth - 1) for _ in range(random.randint(1, 3)))
        return random.choice([tests.AllOf(parts), tests.AnyOf(parts), tests.Not(parts[0])])
    on_board, enemy = view.setup.on_board, random.choice(["target", "any"])
    measure = random.choice(
        [m for m in get_args(tests.Measure) if on_board or m not in BOARD_MEASURES]
    )
    kind = random.choice(["", *kinds(view.setup.catalogue.modules)])
    figures = measure, random.choice([0, 1, 3, 6, 50, 300]), random.choice(["own", "target"]), kind
    return random.choice(
        [
            *[tests.AtMost(*figures), tests.AtLeast(*figures)] * 2,
            tests.InBand(random.choice(BANDS)),
            tests.HasFired(enemy),
            tests.HasPrimed(kind, enemy),
            *[tests.Shows(random.choice(QUADRANTS))] * on_board,
        ]
    )


def aim(view, target, random):
    """None half of the time, and otherwise a kind, or one module of the target if there is one."""
    modules = () if target is None else view.ships[target].modules
    kind = random.choice(kinds(view.setup.catalogue.modules))
    return random.choice([None, None, kind, random.randrange(len(modules)) if modules else kind])


def weighted(random, options):
    weights, cards = zip(*options, strict=True)
    return random.choices(cards, weights)[0]


def _card(view, ship, random):
    setup, module = view.setup, random.randrange(len(ship.modules))
    team = setup.team_of(ship.seat)
    target = random.choice([None, *(other.id for other in view.ships if other.seat not in team)])
    fallback, aimed = random.choice(get_args(c.Fallback)), aim(view, target, random)
    troops = any(module.type.troops for module in ship.modules)
    # Mostly primes, fire and closing in, or the fleets would never meet.
    options = [
        (12, c.Prime(module)),
        (3, c.Fire(target, fallback, aimed)),
        (2, c.Move(c.Close(random.randint(1, 6), target))),
        (1, c.Move(_intent(view, ship, target, random))),
        (1, random.choice([c.Replenish(), c.EmergencyPower(), c.Wait()])),
        (0.5, c.Rebalance(random.choice([None, *QUADRANTS]))),
        (0.5, c.Repair(random.choice([None, module]), random.random() < 0.5)),
        (3 if troops else 0.1, c.Capture(target, random.choice([aimed, aimed, c.ORE]))),
        (bool(ship.design.officers.medical), c.Treat()),
        (0.2, c.JumpOut()),
        (len(setup.locks), c.Hack(random.choice([None, *range(len(setup.locks))]))),
        (2 * setup.ordnance, c.Intercept(random.choice([None, view.arena.launched]))),
    ]
    return weighted(random, options)


def _cell(view, random):
    board = view.setup.board
    while not board.entry_cost(
        cell := (random.randrange(board.width), random.randrange(board.height))
    ):
        pass
    return cell


def _intent(view, ship, target, random):
    board = view.setup.board
    steps = "FFLRPS" if ship.tunnels_on(board) else "FFLR"
    cell = random.choice([_cell(view, random), *(lock.cell for lock in view.setup.locks)])
    return random.choice(
        [
            c.Follow("".join(random.choices(steps, k=random.randrange(9)))),
            c.GoTo(cell, random.choice([None, *range(board.grid.facings)])),
            c.Open(random.randint(1, 12), target),
            c.Show(random.choice(QUADRANTS), target),
        ]
    )
