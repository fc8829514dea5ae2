"""What the contract suite needs of fleet battles: legal nonsense, illegal commands and secrets."""

from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.fleet import (
    Close,
    Commit,
    Concede,
    EmergencyPower,
    Fire,
    Follow,
    GoTo,
    Move,
    Open,
    Order,
    Prime,
    Rebalance,
    Repair,
    Replenish,
    Show,
    Wait,
)
from battledeck.fleet.contest import fleet_of
from battledeck.fleet.ship import Program, Underway


def commands(view, random):
    """Legal commands for a seat that the game is waiting for."""
    if random.random() < 0.01:
        return [Concede()]
    ships = [ship for ship in fleet_of(view, view.seat) if random.random() < 0.8]
    return [Commit(tuple(Order(ship.id, _deck(view, ship, random)) for ship in ships))]


def refusable(view):
    """Commands that break the rules, whatever the state."""
    rival = next(ship for ship in view.ships if ship.seat != view.seat)
    own = next(ship for ship in view.ships if ship.seat == view.seat)
    return [Commit((Order(rival.id, ()),)), Commit((Order(own.id, (Prime(99),)),))]


def with_other_secrets(battle, seat):
    """A state that differs in all that is hidden from a seat, and in nothing else."""
    program = Program((Wait(), Fire(), Repair()), 2, Underway(Fire(), -3, 17))
    ships = tuple(s if s.seat == seat else replace(s, program=program) for s in battle.ships)
    sealed = tuple(
        orders if other == seat or orders is None else (*orders, Order(0, program.deck))
        for other, orders in enumerate(battle.sealed)
    )
    return replace(battle, seed=battle.seed + 1, ships=ships, sealed=sealed)


def _deck(view, ship, random):
    return tuple(_card(view, ship, random) for _ in range(random.randrange(14)))


def _card(view, ship, random):
    module = random.randrange(len(ship.modules))
    target = random.choice([None, *(other.id for other in view.ships if other.seat != ship.seat)])
    # Mostly primes, fire and closing in, or the fleets would never meet.
    weighted = [
        (12, Prime(module)),
        (3, Fire(target, random.choice(["nearest", "weakest", "attacker", "none"]))),
        (2, Move(Close(random.randint(1, 6), target))),
        (1, Move(_intent(view.setup.board, target, random))),
        (1, random.choice([Replenish(), EmergencyPower(), Wait()])),
        (0.5, Rebalance(random.choice([None, *QUADRANTS]))),
        (0.5, Repair(random.choice([None, module]), random.random() < 0.5)),
    ]
    weights, cards = zip(*weighted, strict=True)
    return random.choices(cards, weights)[0]


def _intent(board, target, random):
    cell = random.choice([cell for cell in board.cells() if board.entry_cost(cell)])
    return random.choice(
        [
            Follow("".join(random.choices("FFLR", k=random.randrange(9)))),
            GoTo(cell, random.choice([None, *range(board.grid.facings)])),
            Open(random.randint(1, 12), target),
            Show(random.choice(QUADRANTS), target),
        ]
    )
