"""What the rest of the bridge asks of peoples."""

from collections.abc import Iterator

from battledeck.voyage import ships
from battledeck.voyage.business import Business, Release
from battledeck.voyage.cards import Favour
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.peoples import pods, telling
from battledeck.voyage.counsel.telling.lines import Line
from battledeck.voyage.peoples import calls
from battledeck.voyage.state import CareerView

INTRODUCTION = (
    "Long ago the Others carried off whole peoples from Earth, and they still wander in pods. "
    "Do a pod a favour to earn influence with its people. "
    "Spend that on its secret, or ask it to join your ship."
)
TELLERS = telling.TELLERS


def order_words(view: CareerView, order: Business) -> str:
    assert isinstance(order, Release)
    part = next((each for each in view.captain.spares if each.id == order.part), None)
    return f"Release the {ships.part_name(view.setup, part) if part else 'pod'}"


def waiting(view: CareerView, orders: Commit) -> str:
    captain, planned = view.captain, {card.pod for card in orders.deck if isinstance(card, Favour)}
    for pod in view.world.peoples.at(captain.star):
        able = ships.best_tech(view.setup, captain, pods.wish_of(view, pod).role)
        if able and not (pod.id in planned or calls.done(view, captain, pod, "favour")):
            return f"The {pods.pod_name(view, pod)} here asks a favour."
    return ""


def alerts(view: CareerView) -> Iterator[Line]:
    """A pod forces no decision."""
    yield from ()
