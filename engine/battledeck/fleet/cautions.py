"""What a player should know about a forecast card: what will go wrong, and what may."""

from battledeck.fleet import events as ev
from battledeck.fleet.cards import (
    Capture,
    Close,
    Fire,
    GoTo,
    Intercept,
    Move,
    Open,
    Prime,
    Show,
    Special,
    target_of,
)
from battledeck.fleet.clock import FALSE_CONDITION
from battledeck.fleet.decks import SLACK
from battledeck.fleet.movement import primed_impulse
from battledeck.fleet.targeting import weapons_of
from battledeck.fleet.timeline import Step


def warning(step: Step, ship_id: int) -> str:
    """What is amiss, whatever the enemy does."""
    before, after = step.before.ships[ship_id], step.after.ships[ship_id]
    if isinstance(step.card, Special) and step.skipped:
        return "This card is not in hand, so it is skipped."
    if isinstance(step.card, Prime):
        module = after.modules[step.card.module]
        if step.skipped:
            return f"{module.name} has no card left, so this one is skipped."
        if not module.held:
            return f"This is the last card of {module.name}. Spending it breaks the module."
    if (reason := _fizzle(step)) and not _waits_on_enemy(step, ship_id):
        return f"As things stand, this does nothing: {reason}."
    pairs = zip(before.modules, after.modules, strict=False)
    if broken := [new.name for old, new in pairs if new.repairable and not old.broken]:
        return f"This breaks {' and '.join(broken)}."
    match step.card:
        case Move(GoTo(cell)) if after.cell != cell:
            blocked = any(isinstance(e, ev.Moved) and e.stepped_back for e in step.effects)
            cause = "another ship is in the cell" if blocked else "it has too little impulse"
            return f"The ship stops short: {cause}."
    return ""


def gamble(step: Step, ship_id: int) -> str:
    """What hangs on the enemy or on the dice."""
    if (reason := _fizzle(step)) and _waits_on_enemy(step, ship_id):
        if reason == FALSE_CONDITION:
            return "If the enemy does nothing, its condition will be false."
        return f"This needs the enemy to move first: {reason}."
    fired = next((event for event in step.effects if isinstance(event, ev.Fired)), None)
    if fired is None:
        return ""
    if (named := target_of(step.card)) is not None and named != fired.target:
        wanted, other = (step.before.ships[id].name for id in (named, fired.target))
        return f"As things stand {wanted} is out of reach, so it falls back on {other}."
    ticks = step.before.setup.tuning.round_ticks
    if ticks * SLACK < step.end <= ticks:
        return f"It fires at tick {step.end}, so a few hits would slow it into the next round."
    for index, module in enumerate(step.after.ships[ship_id].modules):
        weapon = module.type.weapon
        if index in fired.cards and weapon and weapon.mishap and module.cards == 1:
            return f"A mishap would cost {module.name} its last card, and break it."
    return ""


def _fizzle(step: Step) -> str:
    return next((event.reason for event in step.effects if isinstance(event, ev.Fizzled)), "")


def _waits_on_enemy(step: Step, ship_id: int) -> bool:
    """Whether an action has the cards that it needs, and lacks only an enemy in the right place."""
    ship = step.before.ships[ship_id]
    if step.before.setup.scripted:  # The enemy's moves are in the forecast already.
        return False
    if _fizzle(step) == FALSE_CONDITION:
        return True
    match step.card:
        case Special(id):
            return step.before.setup.catalogue.cards[id].effect.hostile
        case Capture():
            return bool(ship.primed_cards("troops"))
        case Intercept():
            return bool(ship.primed_cards("weapon"))
        case Fire(target, fallback) if target is not None or fallback != "none":
            return any(module.primed for module in weapons_of(ship))
        case Move(Close() | Open() | Show()):
            return bool(primed_impulse(ship) and ship.thrust)
    return False
