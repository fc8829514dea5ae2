import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from battledeck.files.stock import Stock
from battledeck_qt.look import paint, preferences, theme, widgets
from battledeck_qt.look.preferences import Preferences
from battledeck_qt.poker.faces import paint_face
from battledeck_qt.printing import press
from battledeck_qt.printing.leaves import leaves_of
from battledeck_qt.printing.pieces import Bundle, Card, Options
from battledeck_qt.shell import settings
from battledeck_qt.shell.preferences_dialog import PreferencesDialog
from tests.benchmarks.screens.faults import inspect
from tests.gui.player import settle
from tests.gui.poker.samples import HALO

ROOM = QSize(1366, 768)


@pytest.fixture(autouse=True)
def put_back():
    yield
    preferences.adopt(Preferences())


def opened(player):
    player.keys("Ctrl+,")
    dialog = player.window.findChild(PreferencesDialog)
    dialog.activateWindow()
    settle()
    return dialog


def printed_page():
    """A card, and some words in the window's own font."""

    def card(painter, rect):
        paint_face(painter, rect, Stock(), HALO)
        paint.text(painter, QRectF(0, 0, 200, 40), "Halo", theme.font(), theme.colour("text"))

    picture = press.blank(QSize(420, 594))
    bundle = Bundle("Halo", [Card(card, card)], [], Card(card, card))
    list(press.picturing(leaves_of(bundle, Options())[0], picture))
    return picture


def type_in(dialog, *keys):
    for key in keys:
        QTest.keySequence(dialog.focusWidget(), QKeySequence(key))
        settle()


def test_changes_show_at_once_with_nothing_clipped_and_can_be_put_back(duelling):
    screen, dialog = duelling.screen, opened(duelling)
    width, page = screen.sheet.width(), printed_page()
    for name in ("Text size: Larger", "Animation speed: 4×", "Motion: Reduced", "Sound: Muted"):
        duelling.press(name)
    assert settings.recall_preferences() == Preferences("dark", 130, 4, True, True)
    assert (screen.playback.speed, screen.log.font().pixelSize()) == (4, 17)
    assert duelling.menu_item("Mute").isChecked()
    assert inspect(duelling.window, ROOM)[1] == inspect(dialog, ROOM)[1] == []
    assert screen.sheet.placing.m11() > 1.25
    assert printed_page() == page
    duelling.press("Restore defaults")
    assert settings.recall_preferences() == preferences.current() == Preferences()
    assert (screen.playback.speed, screen.sheet.width()) == (1, width)


def test_a_key_is_refused_swapped_or_cleared_and_the_open_screen_follows(duelling):
    dialog = opened(duelling)
    duelling.press("Shortcuts")
    page = dialog.shortcuts

    def find(words):
        page.search.setText(words)
        return [id for id, row in page.rows.items() if not row.isHidden()]

    assert find("shipyard f5") == ["test-fight"]
    assert find("turn starboard") == ["turn-right"]
    duelling.press("Change key")
    type_in(dialog, "Esc")
    assert dialog.isVisible()
    duelling.press("Change key")
    type_in(dialog, "Tab")
    assert "Tab moves between controls" in duelling.words
    type_in(dialog, "Ctrl+R")
    assert "Ctrl+R is taken by “Rehearse” (Hand and deck). If you swap, it will" in duelling.words
    assert preferences.current().keys == {}
    duelling.press("Swap")
    assert "Q and Ctrl+R turn it" in duelling.hint
    assert duelling.menu_item("Rehearse").toolTip().endswith("(E)")
    find("commit deploy")
    duelling.press("No key")
    assert duelling.screen.controls.commit_button.toolTip() == "Seal your orders"
    duelling.press("Close")
    duelling.keys("Ctrl+Return", "Ctrl+R")
    assert (duelling.game.rounds, list(duelling.screen.plotter.decks)) == (0, [0])
    assert "hold still." not in duelling.words
    kept = settings.recall_preferences().keys
    assert (kept["turn-right"], kept["rehearse"], kept["go"]) == (("Ctrl+R",), ("E",), ())


def test_the_inspection_sees_what_is_clipped_and_what_overlaps(qtbot):
    def draw(painter, _):
        for words, width in (("Under", 90), ("Over it", 90), ("Far too long", 20)):
            paint.text(painter, QRectF(0, 0, width, 20), words, theme.font(), theme.colour("text"))

    (tight := widgets.label("A long label")).setFixedWidth(20)
    qtbot.addWidget(panel := widgets.frame(widgets.row(tight, widgets.Drawing(draw, (90, 20)))))
    panel.show()
    assert set(inspect(panel, ROOM)[1]) >= {
        "QLabel 'A long label' is clipped",
        "'Under' overlaps 'Over it'",
        "'Far too long' is cut short",
    }


@pytest.mark.parametrize("briefing", [True, False])
def test_a_voyage_is_not_clipped_by_the_largest_text(duelling, briefing):
    preferences.adopt(Preferences(text_size=130))
    duelling.window.open("friendly-terms" if briefing else "maiden-voyage", briefing=briefing)
    settle()
    assert inspect(duelling.window, ROOM)[1] == []
