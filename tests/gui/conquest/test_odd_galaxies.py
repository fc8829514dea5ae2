"""What a user's files may hold, and what must not be left stale."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QImage, QTransform
from PySide6.QtWidgets import QScrollArea

from battledeck.conquest import Build, EndTurn, Move
from battledeck.files import shelf
from battledeck.files.games import begin, load
from battledeck_qt.conquest.map.easel import Easel
from battledeck_qt.conquest.map.picture import Marks, paint_pieces
from battledeck_qt.look import paint, preferences, theme
from tests.engine.conquest.staging import CONQUEST, HOME, TUNING, setup_of, ship, staged, star
from tests.gui.conquest.warring import PRIZE, hull, war
from tests.gui.player import Player, for_two, settle

LONG = "W" * 80


def test_long_names_widen_no_panel(qtbot, home):
    system = star(PRIZE, "minor", 1)
    system = replace(system, card=replace(system.card, name=LONG))
    setup = setup_of(system, ship(hull(0), PRIZE), ship(hull(1), PRIZE, 1))
    player = Player(qtbot, game=for_two(begin(CONQUEST, replace(setup, sides=(LONG, "M" * 80)), 0)))
    player.click(PRIZE)
    panel = player.screen.battle
    assert panel.isVisible()
    assert panel.fleets.width() < panel.findChild(QScrollArea).viewport().width() + 1


def test_the_odds_stay_in_sight_with_large_fleets_and_large_text(qtbot, home):
    preferences.change(text_size=150)
    fleets = (ship(hull(seat), PRIZE, seat) for seat in (0, 1) for _ in range(TUNING.stack))
    player = Player(qtbot, game=staged(*fleets))
    player.click(PRIZE)
    odds = player.screen.battle.odds
    assert odds.visibleRegion().boundingRect() == odds.rect()


def test_a_damaged_ship_counts_for_what_is_left_of_it(qtbot, home):
    player = Player(qtbot, game=war("human", "easy"))
    player.click(PRIZE)
    whole, crippled = player.screen.battle.fleets.lineups
    assert whole.points == whole.berths[0].points
    assert 0 < crippled.points < crippled.berths[0].points


def test_a_system_with_all_that_it_can_have_keeps_to_its_sector(qapp):
    theme.use("dark")
    system = star(PRIZE, "mega", 0, "capital", "boost", tokens=99)
    system = replace(system, card=replace(system.card, name=LONG))
    view = staged(system, *[ship(hull(0), PRIZE)] * TUNING.stack).view(0)
    image = QImage(500, 500, QImage.Format.Format_ARGB32)
    with paint.smooth(image) as painter:
        paint_pieces(easel := Easel(painter, view, QTransform.fromScale(0.66, 0.66)), Marks())
    middle = easel.at(PRIZE)
    own = [rect for rect, _ in easel.notes if (rect.center() - middle).manhattanLength() < 99]
    assert len(own) == 7
    assert max(abs(x - middle.x()) for rect in own for x in (rect.left(), rect.right())) < 36


class Paints(QObject):
    count = 0

    def eventFilter(self, _, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def test_the_realms_are_redrawn_for_a_new_opponent(qtbot, home):
    player = Player(qtbot, game=staged())
    player.screen.realms.installEventFilter(paints := Paints())
    player.window.sitting._reseat(("human", "hard"))
    settle()
    assert paints.count and "Hard" in [note.title for note in player.screen.realms.notes]


def test_the_tray_is_priced_again_only_for_what_bears_on_it(qtbot, home):
    player = Player(qtbot, game=staged(*[ship(hull(0), HOME)] * 2, star((5, 0), "mega", 0)))
    orders, tray = player.screen.orders, player.screen.tray
    at_home = tray.tiles
    orders.give(Move((0,), (0, 1)))
    assert (away := tray.tiles) is not at_home
    orders.give(Move((0,), (0, 2)))
    player.click((0, 2))
    assert tray.tiles is away
    player.click((5, 0))
    assert tray.tiles is not away


def test_a_turn_is_autosaved_when_it_pauses_or_ends_and_not_at_every_purchase(qtbot, home):
    def ships_saved():
        return [len(load(each.path).state.galaxy.vessels) for each in shelf.entries()[:1]]

    player = Player(qtbot, game=for_two(staged()))
    player.screen.orders.give(Build(HOME, hull(0)))
    assert ships_saved() != [1]
    player.window.sitting.keeper.flush()
    assert ships_saved() == [1]
    player.screen.orders.give(Build(HOME, hull(0)))
    player.screen.orders.give(EndTurn())
    assert ships_saved() == [2]
