from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from battledeck.fleet import Fire, Prime
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.decks import fitting
from battledeck.fleet.ship import Program, Underway
from tests.engine.fleet.builders import BEAM, IMPULSE, mount, ship

cards = st.sampled_from([Prime(0), Prime(1), Prime(2), Fire()])
decks = st.lists(cards, max_size=5)


@given(decks, decks, decks, st.none() | cards, st.integers(-1, 0), st.integers(0, 5))
def test_as_many_cards_fit_as_finish_in_time(before, wanted, after, underway, slack, count):
    program = Program(underway=underway and Underway(underway, -10, 30))
    gunship = replace(ship(0, (0, 0), IMPULSE, BEAM, mount("tunneller")), program=program)
    count = min(count, len(wanted))
    ticks = finishing_tick(gunship, [*before, *wanted[:count], *after]) + slack
    assert fitting(gunship, before, wanted, after, ticks) == wanted[: max(0, count + slack)]
