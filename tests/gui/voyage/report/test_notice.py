from PySide6.QtCore import QPoint, QRect

from battledeck.voyage.business import Ballot
from tests.engine.voyage import galaxy, staging
from tests.engine.voyage.senate.politics import electors, federation
from tests.gui.voyage.bridge import Skipper

OPEN = federation()
SAFE = galaxy.with_influence(OPEN, **{electors(OPEN): 30})


def on_screen(widget):
    return QRect(widget.mapToGlobal(QPoint()), widget.size())


def test_its_button_really_stands_and_it_hides_nothing_of_a_page(qtbot):
    eve = staging.with_world(SAFE, turn=SAFE.world.turn - 1)
    player = Skipper(qtbot, eve)
    player.keys("Shift+E")
    player.commit()
    screen = player.screen
    assert screen.page == "Senate" and "you should win" in player.notice
    assert not on_screen(screen.notice).intersects(on_screen(screen.pages))
    player.press("Stand for the Senate")
    assert player.helm.orders.business == (Ballot(0),)


def test_commit_holds_once_for_a_safe_seat_and_its_loss_is_then_news(qtbot):
    player = Skipper(qtbot, SAFE)
    player.commit()
    assert player.turn == SAFE.world.turn and "but have not stood" in player.notice
    player.commit()
    assert player.turn == SAFE.world.turn + 1 and "but did not stand" in player.notice
    assert any("but did not stand" in line for line in player.report)


def test_a_career_that_opens_with_many_pages_says_where_to_begin(qtbot):
    player = Skipper(qtbot, galaxy.with_influence(galaxy.living(), vikings=8))
    assert "WHERE TO BEGIN" in player.words and "Vikings" in player.notice
    player.press("See their pods")
    assert (player.screen.page, player.notice) == ("Peoples", "")
