"""Suggest: what the hard ruler would do with the rest of a player's turn, and why."""

from battledeck.conquest.commands import Command
from battledeck.conquest.computer.answers import chance_to_hold, should_retreat
from battledeck.conquest.computer.bot import Ruler
from battledeck.conquest.computer.characters import HARD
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
        return [], f"{verdict}: your chance is about {round(chance_to_hold(view) * 20) * 5}%."
    plan = Ruler(HARD, galaxy.turn).plan(view)
    if plan.commands:
        weightiest = dict.fromkeys(reason for _, reason in sorted(plan.reasons, reverse=True))
        return plan.commands, " ".join(list(weightiest)[:_REASONS]) or "Draw your ships together."
    if contested := galaxy.contested:
        return [], f"Fight the battle of {sector_name(view, contested[0])}."
    return [], "There is nothing more worth doing. End your turn."
