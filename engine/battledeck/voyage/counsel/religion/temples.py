"""Temples, and the random prophecy that can be had at each."""

from battledeck.core.words import signed
from battledeck.voyage.cards import Prophesy
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.effects import Effect
from battledeck.voyage.counsel.peoples import pods, visits
from battledeck.voyage.counsel.peoples.regard import figure
from battledeck.voyage.counsel.peoples.terms import Terms
from battledeck.voyage.counsel.peoples.visits import Visit
from battledeck.voyage.counsel.religion import mana
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.religion.prophecy import random_price
from battledeck.voyage.religion.records import Creed
from battledeck.voyage.state import CareerView


def temples(view: CareerView) -> list[Pod]:
    """From the nearest."""
    return [pod for pod in pods.nearest(view) if pod.temple]


def affordable(view: CareerView, pod: Pod) -> int:
    """How many prophecies the captain's influence there would buy."""
    held = view.world.peoples.standing(view.seat, pod.people)
    return max(0, held) // random_price(view.setup, view.captain)


def _terms(view: CareerView, pod: Pod, creed: Creed, officer: str) -> Terms:
    laws, price = view.setup.laws.religion, random_price(view.setup, view.captain)
    held = figure(view.world.peoples.standing(view.seat, pod.people))
    effects = [
        Effect(f"{signed(laws.mana)} {creed.title()} mana", "good"),
        Effect("a ship's luck", "good"),
        Effect(f"{signed(-price)} {pods.culture_of(view, pod).name}", "bad"),
    ]
    help = (
        f"{officer} learns some ship's luck on one of the next {laws.near} turns. It costs "
        f"{price} influence, and you have {held}. A favour here earns more."
    )
    return Terms("Prophesy", f"costs {price}", effects, help)


def prophesying(
    view: CareerView, orders: Commit, pod: Pod, creed: Creed | None = None
) -> list[Visit]:
    """One more prophecy, and the withdrawal of any that are in the deck."""
    if (creed := mana.favoured(view, creed)) is None:
        return []
    officer = mana.users(view, creed)[0]
    card, terms = Prophesy(pod.id, officer.id), _terms(view, pod, creed, officer.name)
    found = [visits.visit(view, orders, pod, card, terms, again=True)]
    if given := [each for each in orders.deck if isinstance(each, Prophesy) and each.pod == pod.id]:
        planned = terms._replace(name=f"Prophecies in the deck: {len(given)}", figure="one fewer")
        order = visits.visit(view, orders, pod, given[-1], planned).order
        found.append(Visit(order))
    return found
