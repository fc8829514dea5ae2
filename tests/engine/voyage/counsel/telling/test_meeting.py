"""How a living galaxy comes into a turn's report."""

from battledeck.voyage import business as b
from battledeck.voyage import cards as c
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.guides import GUIDES, order_words
from battledeck.voyage.counsel.telling import alerts
from battledeck.voyage.counsel.telling.narration import sorted_out
from battledeck.voyage.intrigue.events import Published
from tests.engine.voyage import galaxy, staging
from tests.engine.voyage.reading import after, frames, line_with, lines, opened
from tests.engine.voyage.staging import primes, view_of, with_captain

FOUND = galaxy.business(b.Found("Acme"))


def test_a_first_meeting_is_introduced_and_stops_the_ship_once():
    game = after(galaxy.with_pod(staging.career(without=("religion",))))
    line = line_with("learnt of the peoples", game)
    assert opened(line) == GUIDES["peoples"].INTRODUCTION != ""
    assert line.links[0].to == "peoples"
    assert line in alerts.alerts(game.view(0), [frames(game)], 3)
    assert not any("learnt of" in each.text for each in lines(after(game.state)))


def test_thwarted_business_is_told_with_its_reason():
    game = after(state := with_captain(galaxy.living(), credits=0), FOUND)
    line = line_with(order_words(view_of(state), *FOUND.business), game)
    assert line.event.reason in line.text and line.stir and line.links[0].to == "gates"


def test_the_business_of_others_is_news_and_only_to_those_who_have_met_its_system():
    state = staging.with_secret(
        with_captain(galaxy.living(3), 2, met=()), "exploration", 0, ore="A2", units=5
    )
    game = after(state, galaxy.business(b.Publish(state.world.secrets[-1].id)))

    def told(seat):
        parts = sorted_out(lines(game, seat), game.view(seat))
        return [any(isinstance(line.event, Published) for line in part) for part in parts]

    assert [told(seat) for seat in (0, 1, 2)] == [[True, False], [False, True], [False, False]]


def test_a_sure_roll_that_fails_says_that_the_turn_was_doomed():
    state = galaxy.living()
    state = staging.with_secret(state, "religious", 0, until=1, subject=0, luck="doomed")
    course = *primes(state, "sensor", 3), c.Navigate(staging.neighbour(state))
    game = after(state, Commit((*course, *primes(state, "warp", 3), c.Jump())))
    line = line_with("failed: the turn was doomed", game)
    assert line.event.roll.difficulty == 0 and "On a doomed turn" in opened(line)
