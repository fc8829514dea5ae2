"""Suggest: what the hard ruler would do with the rest of a player's turn, and why."""

from battledeck.conquest.commands import Command
from battledeck.conquest.computer.answers import chance_to_hold, should_retreat
from battledeck.conquest.computer.bot import Ruler
from battledeck.conquest.computer.characters import HARD
from battledeck.conquest.computer.plan import Plan, odds_words
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import ConquestView

_REASONS = 2


def suggest(view: ConquestView) -> tuple[list[Command], str]:
    """Purchases and moves. The player is left to attack, to answer and to end the turn."""
    galaxy = view.galaxy
    if view.seat not in view.status.to_act or view.battle:
        return [], "There is nothing for you to decide just now."
    if galaxy.assault:
        verdict = "Retreat" if should_retreat(view) else "Stand and fight"
        return [], f"{verdict}: {odds_words(chance_to_hold(view))}."
    plan = Ruler(HARD, galaxy.turn).plan(view)
    if plan.commands:
        return plan.commands, _why(plan) or "Draw your ships together."
    if contested := galaxy.contested:
        return [], f"Fight the battle of {sector_name(view, contested[0])}."
    return [], "There is nothing more worth doing. End your turn."


def _why(plan: Plan) -> str:
    """Its weightiest reasons. Those that differ only in their places make one sentence."""
    places: dict[str, dict[str, None]] = {}
    for reason in sorted(plan.reasons, key=lambda each: -each.weight):
        names = places.setdefault(reason.words, {})
        if reason.place is not None:
            names[sector_name(plan.scene, reason.place)] = None
    sentences = [w.format(_listed(*names)) if names else w for w, names in places.items()]
    return " ".join(sentences[:_REASONS])


def _listed(*names: str) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
