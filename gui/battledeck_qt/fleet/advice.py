"""What the window tells the player about the state of their orders."""

from collections.abc import Callable

from battledeck.core.ruleset import PUBLIC
from battledeck.core.words import count
from battledeck.fleet.cards import Prime
from battledeck.fleet.cautions import gamble, warning
from battledeck.fleet.sentences import sentence
from battledeck.fleet.ship import Ship
from battledeck.fleet.timeline import Step
from battledeck.fleet.wording import card_name
from battledeck_qt.fleet.faces import late
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.fleet.roster import Badge
from battledeck_qt.look import shortcuts


def headline(plotter: Plotter) -> str:
    view, idle = plotter.view, len(plotter.idle)
    if view.status.outcome:
        return "The fight is over"
    if view.seat == PUBLIC:
        return "Everyone may look"
    side = view.setup.sides[view.seat]
    if not plotter.session.to_act:
        return f"{side} is waiting"
    if idle:
        return f"{side} is plotting · {count(idle, 'ship')} without orders"
    warned = sum(bool(troubles(plotter, ship)) for ship in plotter.fleet)
    state = f"{count(warned, 'ship')} with a warning" if warned else "ready"
    return f"{side} is plotting · {state}"


def troubles(plotter: Plotter, ship: Ship) -> list[str]:
    """What is amiss with the cards that a ship will play this round."""
    view, steps = plotter.view, plotter.plans[ship.id].all_steps
    found = [
        f"{card_name(view, ship, step.card)}: {words}"
        for step in steps
        if not late(view, step) and (words := warning(step, ship.id))
    ]
    if over := sum(late(view, step) for step in steps):
        found.append(f"{count(over, 'card')} will not fit in this round.")
    return list(dict.fromkeys(found))


def standing_orders(plotter: Plotter, ship: Ship) -> str:
    """What a ship does if it is given no new deck."""
    program = ship.program
    if not program.standing:
        return "will hold still" if program.underway is None else "will finish one card, and stop"
    doing = "will repeat its last deck" if program.finished else "will carry on with its deck"
    end = plotter.plans[ship.id].ship
    pairs = zip(ship.modules, end.modules, strict=False)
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


def next_step(plotter: Plotter, first_step: Callable[[Ship], str]) -> tuple[str, str]:
    """A line for under the stage, and its colour."""
    view, ship = plotter.view, plotter.ship
    if view.status.outcome:
        return view.status.outcome.reason, "muted"
    if plotter.session.waiting:
        sealed = view.seat in view.status.to_act
        return shortcuts.hint("Your orders are in. {back} takes them back.") * sealed, "muted"
    if view.seat == PUBLIC:
        return "Look over the ships and the log together, and then press Go on.", "muted"
    if ship is None:
        name = view.ships[plotter.selected].name
        return f"Looking at {name}. Select one of your own ships to give it orders.", "muted"
    if plotter.others:
        return (
            f"{len(plotter.group)} ships are selected. Each order goes to all of them.",
            "text",
        )
    if ship.id not in plotter.decks:
        left_alone = f" Left alone, it {standing_orders(plotter, ship)}." * bool(
            ship.program.standing
        )
        return f"{ship.name}: {shortcuts.hint(first_step(ship))}{left_alone}", "muted"
    if amiss := troubles(plotter, ship):
        return amiss[0], "warning"
    for step in plotter.plans[ship.id].steps:
        if doubt := gamble(step, ship.id):
            return f"{card_name(view, ship, step.card)}: {doubt}", "text"
    if plotter.idle:
        more = shortcuts.hint("You can add to them. {next} goes to the next ship.")
        return f"{ship.name} has orders. {more}", "muted"
    return "All ships have orders. Rehearse tries them out, and Commit seals them.", "muted"


def about_card(plotter: Plotter, step: Step) -> tuple[str, str]:
    view, ship = plotter.view, plotter.view.ships[plotter.selected]
    card, trouble = step.card, warning(step, ship.id)
    condition = "" if isinstance(card, Prime) or not card.when else f" {sentence(view, card.when)}."
    words = f"{card_name(view, ship, card)} ends at tick {step.end}.{condition}"
    more = trouble or gamble(step, ship.id) or "Double-click it for its options."
    return f"{words} {more}", "warning" if trouble else "text"
