from battledeck import voyage as v
from battledeck_qt.voyage.pieces import coins
from battledeck_qt.voyage.report import panel
from tests.engine.voyage.staging import neighbour, primes
from tests.gui.voyage.bridge import Skipper, remote
from tests.gui.voyage.sailing import match


def test_a_line_opens_into_its_coins_and_leads_to_its_star_or_its_market(qtbot):
    state = remote()
    goal = neighbour(state, state.world.captains[0].star)
    deck = (*primes(state, "impulse"), v.Collect(), *primes(state, "sensor"), v.Navigate(goal))
    player = Skipper(qtbot, state)
    player.helm.amend("work", deck=deck)
    player.commit()
    assert player.click_line("Collected").isExpanded() and player.screen.page == "Map"
    assert any(detail.dice for detail in player.screen.report.entries[1].details)
    player.screen.report.grab()
    player.click_line("See the market in X1")
    assert player.screen.page == "Market"
    player.click_line("Laid a course")
    assert (player.screen.page, player.helm.star) == ("Map", goal)
    player.keys("Ctrl+Z")
    assert player.report == []


def test_earlier_turns_are_put_into_words_only_when_they_are_asked_for(qtbot, monkeypatch):
    told, tell = [], panel.tell
    monkeypatch.setattr(panel, "tell", lambda f: told.append(f[0][1].world.turn) or tell(f))
    game = match(remote())
    for _ in range(12):
        game.submit_together([(seat, [v.Commit()]) for seat in game.to_act])
    player = Skipper(qtbot, game=game)
    assert told == [12] and player.report[-2:] == ["Turn 11", "Earlier turns…"]
    player.click_line("Turn 11")
    player.click_line("Earlier turns")
    assert told == [12, 11, 10, 9, 8, 7, 6] and "Turn 6" in player.report


def test_many_tries_wrap_and_a_long_run_keeps_to_one_row():
    one, many, long = (2,), (2,) * 12, (32,)
    assert coins.height_of(many, 200) > coins.height_of(one, 200) == coins.height_of(long, 200)
