"""What the rest of the bridge asks of religion."""

from collections.abc import Iterator

from battledeck.voyage.business import Business, Foretell, Ordain
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.religion import mana, telling
from battledeck.voyage.counsel.telling.lines import Line, Stir
from battledeck.voyage.counsel.wording import LUCKS, whose
from battledeck.voyage.religion.luck import foreseen
from battledeck.voyage.state import CareerView

INTRODUCTION = (
    "Every ship's luck is fixed in advance, turn by turn, and it sways every coin roll. "
    "At a temple pod, influence buys a prophecy and some mana. "
    "Mana buys prophecies of your own choosing, and enough of it makes you a prophet."
)
TELLERS = telling.TELLERS


def order_words(view: CareerView, order: Business) -> str:
    if isinstance(order, Foretell):
        return f"Foretell {whose(view, order.ship)} luck on turn {order.turn}"
    assert isinstance(order, Ordain)
    return f"Become a {order.creed.title()} prophet" if order.creed else "Step down as prophet"


def waiting(view: CareerView, orders: Commit) -> str:
    captain = view.captain
    if (luck := foreseen(view.world, view.seat)) != "neutral":
        return f"This turn is {luck}: coin rolls {LUCKS[luck]}."
    if captain.prophet and mana.lasts(view.setup, captain.mana.get(captain.prophet, 0)) == 1:
        return "With no more mana, this is your last turn as a prophet."
    ready = max(captain.mana.values(), default=0) >= view.setup.laws.religion.prophet
    free = not (captain.prophet or mana.ordinations(orders))
    return "You have the mana to be a prophet." * (ready and free)


def alerts(view: CareerView) -> Iterator[Line]:
    """A turn that is known to be out of the ordinary is one to plan by hand."""
    if (luck := foreseen(view.world, view.seat)) != "neutral":
        bad = luck in ("unlucky", "doomed")
        yield Line(
            f"As foretold, this turn is {luck}: coin rolls {LUCKS[luck]}.",
            luck,
            "warning" if bad else "major",
            links=[telling.TO_ALMANAC],
            stir=Stir.TROUBLE if bad else Stir.CHANCE,
        )
