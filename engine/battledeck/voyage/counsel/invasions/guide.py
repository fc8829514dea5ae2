"""What the rest of the bridge asks of invasions."""

from collections.abc import Iterator

from battledeck.voyage.business import Business
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.invasions import march, telling, threat
from battledeck.voyage.counsel.telling.lines import Line, Link, Stir
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.forecast import forecast
from battledeck.voyage.invasions import raids
from battledeck.voyage.state import Captain, CareerView

INTRODUCTION = (
    "Raiders march on Earth, and fight any ship that they meet. Unless all are beaten, they take "
    "a share of every captain's credits. Scan near a raider for its weakness: it is then easy "
    "prey, and Earth pays a bounty."
)
TELLERS = telling.TELLERS


def order_words(view: CareerView, order: Business) -> str:
    raise TypeError("Invasions have no business of their own.")


def _assailants(view: CareerView, captain: Captain) -> list[threat.Foe]:
    """Those that could fall on a ship this turn, if its deck left it so."""
    invasion, turn = view.world.invasion, view.world.turn
    due = {number for number, halt in march.due_at(view, captain.star) if halt.first == turn}
    if not (invasion and due and raids.within_reach(view, invasion, captain)):
        return []
    return [foe for foe in threat.foes(view) if foe.raider.number in due]


def waiting(view: CareerView, orders: Commit) -> str:
    if not march.marches(view):
        return ""
    end = forecast(view, orders).captain
    for foe in _assailants(view, end):
        return f"These orders leave the ship at {star_name(view, end.star)}, with {foe.name}."
    return ""


def alerts(view: CareerView) -> Iterator[Line]:
    for foe in _assailants(view, view.captain)[:1]:
        weak = " You know its weakness." * foe.weak
        words = f"{foe.name} is here, and will attack unless the ship leaves this turn.{weak}"
        links = [Link("invasions", foe.raider.number, "See the odds")]
        yield Line(words, "raider", "warning", links=links, stir=Stir.FATE)
