"""What the window tells the player about the state of their orders."""

from battledeck.fleet.cards import Fire
from battledeck.fleet.cautions import gamble, warning
from battledeck.fleet.ship import Ship
from battledeck.fleet.wording import card_name, count
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.fleet.roster import Badge

WELCOME = (
    "Give each ship its orders, then Commit. The enemy plots in secret, and both plans run at "
    "once.\n\nWhat happens will be told here, down to each die.\n\n"
    "Hover over anything to have it explained. F1 opens its rule."
)


def headline(plotter: Plotter) -> str:
    view, idle = plotter.view, len(plotter.idle)
    side = view.setup.sides[view.seat]
    if view.status.outcome:
        return "The battle is over"
    if view.seat not in view.status.to_act:
        return f"{side} is waiting"
    if idle:
        return f"{side} is plotting · {count(idle, 'ship')} without orders"
    warned = sum(bool(troubles(plotter, ship)) for ship in plotter.fleet)
    state = f"{count(warned, 'ship')} with a warning" if warned else "ready"
    return f"{side} is plotting · {state}"


def troubles(plotter: Plotter, ship: Ship) -> list[str]:
    """What is amiss with the cards that a ship will play this round."""
    steps, ticks = plotter.plans[ship.id].all_steps, plotter.view.setup.tuning.round_ticks
    found = [
        f"{card_name(ship, step.card)}: {words}"
        for step in steps
        if step.end <= ticks and (words := warning(step, ship.id))
    ]
    if late := sum(step.end > ticks for step in steps):
        found.append(f"{count(late, 'card')} will not fit in this round.")
    return list(dict.fromkeys(found))


def standing_orders(plotter: Plotter, ship: Ship) -> str:
    """What a ship does if it is given no new deck."""
    program = ship.program
    if not program.standing:
        return "will hold still" if program.underway is None else "will finish one card, and stop"
    doing = "will repeat its last deck" if program.finished else "will carry on with its deck"
    end = plotter.plans[ship.id].ship
    pairs = zip(ship.modules, end.modules, strict=True)
    broken = [new.name for old, new in pairs if new.broken and not old.broken]
    return f"{doing}, and break {', '.join(broken)}" if broken else doing


def badges(plotter: Plotter) -> dict[int, Badge]:
    found: dict[int, Badge] = {}
    for ship in plotter.fleet if plotter.plans else ():
        if ship.id not in plotter.decks:
            found[ship.id] = "no orders", "accent", f"It {standing_orders(plotter, ship)}."
        elif amiss := troubles(plotter, ship):
            found[ship.id] = "warning", "warning", "\n".join(amiss)
        else:
            found[ship.id] = "ready", "good", "It has its orders."
    return found


def next_step(plotter: Plotter) -> tuple[str, str]:
    """A line for under the board, and its colour."""
    view, ship = plotter.view, plotter.ship
    if view.status.outcome:
        return view.status.outcome.reason, "muted"
    if ship is None:
        name = view.ships[plotter.selected].name
        return f"Looking at {name}. Select one of your own ships to give it orders.", "muted"
    deck = plotter.decks.get(ship.id)
    if deck is None and ship.program.standing:
        left_alone = f"Left alone, it {standing_orders(plotter, ship)}."
        return f"Click a cell or an enemy to give {ship.name} new orders. {left_alone}", "muted"
    if deck is None:
        return (
            f"Give {ship.name} orders: click a cell to move, or an enemy to fire. "
            "Q and E turn it. Shading shows where its weapons bear.",
            "muted",
        )
    if amiss := troubles(plotter, ship):
        return amiss[0], "warning"
    for step in plotter.plans[ship.id].steps:
        if doubt := gamble(step, ship.id):
            return f"{card_name(ship, step.card)}: {doubt}", "text"
    if not any(isinstance(card, Fire) for card in deck):
        return "Click an enemy to fire. The small arrows, or Q and E, turn the ship.", "muted"
    if plotter.idle:
        return f"{ship.name} is ready. Select another ship, or press N for the next.", "muted"
    return (
        "All ships have orders. Commit runs the round; the enemy moves at the same time.",
        "muted",
    )
