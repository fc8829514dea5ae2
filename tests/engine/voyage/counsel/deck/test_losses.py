import pytest
from msgspec.structs import replace

from battledeck.voyage import cards as c
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel.deck.losses import loss_words
from battledeck.voyage.pilot.errands import piloted
from battledeck.voyage.stars import EARTH
from tests.engine.voyage.staging import career, neighbour, view_of

VIEW = view_of(career())
GOING = piloted(VIEW, Commit(), Errand("travel", neighbour(career())))
RESTING = Commit(errand=Errand("rest"))


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        (GOING, RESTING, ""),
        (GOING, Commit(), ""),
        (replace(GOING, deck=(*GOING.deck, c.Treat())), RESTING, "Treat"),
        (Commit((c.Treat(),), gate=EARTH), Commit((c.Scan(),)), "the gate to Earth and Treat"),
        (RESTING, Commit(wormhole=True), "the errand to rest until the cards are back"),
    ],
)
def test_only_what_is_not_plainly_meant_is_a_loss(old, new, lost):
    assert loss_words(VIEW, old, new) == f"That drops {lost}." * bool(lost)
