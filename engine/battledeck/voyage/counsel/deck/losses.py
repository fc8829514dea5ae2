"""What new orders would take away from the old, beyond what they are plainly meant to."""

from collections import Counter

from battledeck.core.words import series, uncapital
from battledeck.fleet.cards import Prime
from battledeck.voyage.cards import Deck, Navigate
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.prospects.work import staying
from battledeck.voyage.counsel.wording import errand_words, star_name
from battledeck.voyage.pilot import errands
from battledeck.voyage.state import CareerView


def _actions(deck: Deck) -> Counter[str]:
    """A course goes with its Jump."""
    return Counter(type(card).__name__ for card in deck if not isinstance(card, Prime | Navigate))


def loss_words(view: CareerView, old: Commit, new: Commit) -> str:
    """Empty if there is none. What a pilot wrote for an errand goes with it, unremarked."""
    if new == staying(old).does:
        return ""
    piloted = Commit()
    if old.errand and new.errand != old.errand and old.errand.task != "repeat":
        piloted = errands.piloted(view, piloted, old.errand)
    lost = []
    if old.gate is not None and new.gate is None and old.gate != piloted.gate:
        lost.append(f"the gate to {star_name(view, old.gate)}")
    lost += ["the wormhole"] * (old.wormhole and not new.wormhole)
    lost += _actions(old.deck) - _actions(piloted.deck) - _actions(new.deck)
    lost += ["the bids"] * bool(old.bids and not new.bids)
    lost += ["the trades"] * bool(old.quotes and not new.quotes)
    if old.errand and not new.errand:
        lost.append(f"the errand to {uncapital(errand_words(view, old.errand))}")
    return f"That drops {series(lost)}." if lost else ""
