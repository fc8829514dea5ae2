"""Suggest: what a careful ruler would do with the rest of a player's turn, and why."""

from collections import Counter

from battledeck.conquest import commands as c
from battledeck.conquest.computer.answers import chance_to_hold, should_retreat
from battledeck.conquest.computer.bot import Ruler
from battledeck.conquest.computer.characters import ADVISER
from battledeck.conquest.computer.plan import Plan, odds_words
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import ConquestView
from battledeck.core.words import count, series

_REASONS = 2


def suggest(view: ConquestView) -> tuple[list[c.Command], str]:
    """Purchases and moves. The player is left to attack, to answer and to end the turn."""
    galaxy = view.galaxy
    if view.seat not in view.status.to_act or view.battle:
        return [], "There is nothing for you to decide just now."
    if galaxy.assault:
        verdict = "Retreat" if should_retreat(view) else "Stand and fight"
        return [], f"{verdict}: {odds_words(chance_to_hold(view))}."
    plan = Ruler(ADVISER, galaxy.turn).plan(view)
    if plan.commands:
        return plan.commands, " ".join(_why(plan) + _spending(plan)) or "Draw your ships together."
    if contested := galaxy.contested:
        return [], f"Fight the battle of {sector_name(view, contested[0])}."
    return [], "There is nothing more worth doing. End your turn."


def _why(plan: Plan) -> list[str]:
    """Its weightiest reasons. Those that differ only in their places make one sentence."""
    places: dict[str, dict[str, None]] = {}
    for reason in sorted(plan.reasons, key=lambda each: -each.weight):
        names = places.setdefault(reason.words, {})
        if reason.place is not None:
            names[sector_name(plan.scene, reason.place)] = None
    sentences = [w.format(series(names)) if names else w for w, names in places.items()]
    return sentences[:_REASONS]


def _spending(plan: Plan) -> list[str]:
    """Everything that it buys, so that no token goes unexplained."""
    scene, things = plan.scene, list[str]()
    hulls = Counter(each.hull for each in plan.commands if isinstance(each, c.Build))
    for hull, number in hulls.items():
        things.append(count(number, scene.setup.hulls[hull].ship_class))
    for each in plan.commands:
        match each:
            case c.Grow(cell):
                things.append(f"a stage at {sector_name(scene, cell)}")
            case c.Improve(cell, marker):
                name = scene.setup.tuning.improvements[marker].name
                things.append(f"a {name} at {sector_name(scene, cell)}")
            case c.Research(id):
                things.append(scene.setup.catalogue.technologies[id].name)
    return [f"This buys {series(things)}."] if things else []
