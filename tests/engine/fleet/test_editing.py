from battledeck.fleet import Fire, Intercept, Prime
from battledeck.fleet.editing import with_interception
from tests.engine.fleet.builders import BEAM, battle, mount, play_round, ship


def test_a_click_on_a_counter_primes_nothing_that_counts_as_a_missile():
    ours = ship(0, (2, 5), mount("dirty-bomb", 6), BEAM)
    game = battle(ours, ship(1, (7, 5), mount("missile"), mass=280), ordnance=True)
    play_round(game, {1: [Prime(0), Fire()]})
    view = game.view(0)
    (flight,) = view.arena.flights
    assert with_interception(view, view.ships[0], (), flight) == (Prime(1), Intercept(flight.id))
