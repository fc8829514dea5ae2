"""Fleet cards, as the card painter needs them."""

from battledeck.fleet import wording
from battledeck.fleet.cards import Card, Prime
from battledeck.fleet.cautions import gamble, warning
from battledeck.fleet.forecast import Volley, volley_of
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck.fleet.timeline import Step, Timeline
from battledeck_qt.decks.card import Face
from battledeck_qt.decks.strip import Layout


def face_of(view: FleetView, ship: Ship, card: Card) -> Face:
    name, line = wording.card_name(ship, card), wording.card_line(view, ship, card)
    help = wording.card_help(view, ship, card)
    if not isinstance(card, Prime):
        return Face(name, name.lower().replace(" ", "-"), "action", line, help=help, topic=name)
    module = ship.modules[card.module]
    return Face(name, module.type.icon, module.type.role, line, module.tech, None, help, "Modules")


def planned_cards(plan: Timeline | None) -> dict[int, int]:
    """By module, how many held cards a deck will play."""
    steps = [step for step in plan.all_steps if not step.skipped] if plan else []
    played = [step.card.module for step in steps if isinstance(step.card, Prime)]
    return {module: played.count(module) for module in played}


def hand_faces(view: FleetView, ship: Ship, plan: Timeline | None) -> list[Face]:
    planned, faces = planned_cards(plan), []
    for card in wording.hand(view, ship):
        face = face_of(view, ship, card)
        if isinstance(card, Prime):
            face = face._replace(left=ship.modules[card.module].held - planned.get(card.module, 0))
        faces.append(face)
    return faces


def deck_layout(view: FleetView, plan: Timeline, prompt: str, *, foreseen: bool) -> Layout:
    ship = view.ships[plan.ship.id]
    faces = [face_of(view, ship, step.card) for step in plan.steps]
    if foreseen:
        faces = [_advised(view, ship, *pair) for pair in zip(faces, plan.steps, strict=True)]
    return Layout(
        faces,
        [step.end for step in plan.all_steps],
        view.setup.tuning.round_ticks,
        plan.ship.card_ticks,
        face_of(view, ship, plan.carried.card) if plan.carried else None,
        prompt,
    )


def _advised(view: FleetView, ship: Ship, face: Face, step: Step) -> Face:
    lines = [face.help, f"Ends at tick {step.end}."]
    if step.end > view.setup.tuning.round_ticks:
        lines[-1] = "This does not fit in the round, so it waits for the next."
    if volley := volley_of(step):
        lines.append(odds_in_full(view, volley))
    return face._replace(
        help="\n".join([*lines, gamble(step, ship.id)]).strip(), warning=warning(step, ship.id)
    )


def chance(share: float) -> str:
    """Never 0% or 100% for what is not certain."""
    if share < 0.005 or 1 - 1e-9 > share > 0.995:
        return "<1%" if share < 0.5 else ">99%"
    return f"{share:.0%}"


def odds_in_brief(volley: Volley) -> str:
    odds = volley.odds
    kill = f" · {chance(odds.kill)} kill" if odds.kill >= 0.005 else ""
    return f"{odds.mean:.1f} damage{kill}"


def odds_in_full(view: FleetView, volley: Volley) -> str:
    fired, odds = volley.fired, volley.odds
    low, high = odds.spread()
    stopped = f", {odds.stopped:.0f} more stopped" if odds.stopped >= 0.5 else ""
    kill = f" {chance(odds.kill)} to destroy it." if odds.kill else ""
    name, cards = view.ships[fired.target].name, wording.count(len(fired.cards), "card")
    return (
        f"If {name} holds still: {cards} at range {fired.range}, "
        f"usually {low}–{high} damage{stopped}.{kill}"
    )
