from battledeck.voyage.cards import Collect
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.religion import mana
from battledeck.voyage.forecast import forecast
from tests.engine.voyage.galaxy import living
from tests.engine.voyage.reading import after, line_with
from tests.engine.voyage.staging import primes, view_of, with_captain


def test_devotion_is_foreseen_and_its_deed_is_named():
    state = with_captain(living(devotion=True), mana={"fierce": 3})
    orders, view = Commit((*primes(state, "impulse"), Collect())), view_of(state)
    seen, game = forecast(view, orders), after(state, orders)
    planned = {gauge.creed: gauge.planned for gauge in mana.gauges(view, seen) if gauge.planned}
    assert planned == game.state.world.captains[0].mana == {"mighty": 1, "wise": 1, "fierce": 2}
    assert "Your orders: Mining." in mana.devotion_words(view, seen)
    assert line_with("Mana, for devotion in Mining", game)
