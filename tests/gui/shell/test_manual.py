import pytest
from PySide6.QtCore import QModelIndex, QPoint, Qt, QUrl
from PySide6.QtGui import QKeySequence, QTextCursor, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from battledeck_qt.look import theme
from battledeck_qt.rulebook.page_view import runs_of
from battledeck_qt.rulebook.pages import blocks_of
from battledeck_qt.shell.manual import Manual
from tests.gui.player import LEFT, PLAIN, settle


@pytest.fixture
def manual(qtbot):
    theme.use("dark")
    qtbot.addWidget(parent := QWidget())
    theme.wear(parent)
    manual = Manual(parent)
    manual.open_at("Tuning a deck")
    settle()
    yield manual
    manual.close()


def keys(manual, *keys):
    for key in keys:
        QTest.keySequence(manual.focusWidget(), QKeySequence(key))
        settle()


def look_up(manual, words):
    keys(manual, "Ctrl+F")
    QTest.keyClicks(manual.focusWidget(), words)
    settle()


def where(manual):
    return manual.page.shown.name, manual.page.section.heading


def current_match(manual):
    """Its words and its place, having checked that it is in view."""
    lit = [s for s in manual.page.extraSelections() if s.format.background().color().alpha() == 255]
    (cursor,) = (QTextCursor(selection.cursor) for selection in lit)
    assert manual.page.viewport().rect().contains(manual.page.cursorRect(cursor))
    return cursor.selectedText(), manual.page.shown.name, cursor.position()


def click_link(manual, href):
    page = manual.page
    runs = (run for block in blocks_of(page.document()) for run in runs_of(block))
    start = next(span[0] for span, look in runs if look.anchorHref() == href)
    page.reveal(start)
    (cursor := QTextCursor(page.document())).setPosition(start + 1)
    QTest.mouseClick(page.viewport(), LEFT, PLAIN, page.cursorRect(cursor).center() + QPoint(2, 0))
    settle()


def test_a_link_leads_to_another_page_and_back_returns_to_the_place(manual):
    click_link(manual, "rules.md#conditions")
    assert where(manual) == ("rules", "Conditions")
    assert manual.contents.currentItem().text(0) == "Conditions"
    keys(manual, "Alt+Left")
    assert where(manual) == ("guide", "Tuning a deck")
    keys(manual, "Alt+Left", "Alt+Right")
    assert where(manual) == ("rules", "Conditions")
    QTest.mouseClick(manual.page.viewport(), Qt.MouseButton.BackButton)
    assert where(manual) == ("guide", "Tuning a deck")


def test_the_contents_turn_the_page_and_follow_its_scrolling(manual):
    contents = manual.contents
    rules = contents.topLevelItem(2)
    contents.scrollToItem(rules)
    QTest.mouseClick(contents.viewport(), LEFT, PLAIN, contents.visualItemRect(rules).center())
    assert where(manual) == ("rules", rules.text(0))
    keys(manual, "Down")
    assert where(manual) == ("rules", rules.child(0).text(0))
    manual.page.verticalScrollBar().setValue(2000)
    assert contents.currentItem().text(0) == where(manual)[1] != rules.child(0).text(0)


def test_a_click_on_no_entry_changes_nothing(manual):
    manual.resize(manual.width(), 1200)
    manual.contents.collapseAll()
    settle()
    for entries in (manual.contents, manual.finder.results):
        before, space = where(manual), entries.viewport()
        spot = space.rect().bottomLeft() + QPoint(40, -2)
        assert not entries.indexAt(spot).isValid()
        QTest.mouseClick(space, LEFT, PLAIN, spot)
        entries.setCurrentIndex(QModelIndex())
        assert where(manual) == before
        look_up(manual, "pinch")


def test_a_search_goes_from_match_to_match_and_is_one_step_back(manual):
    look_up(manual, "DEFENSES")
    first = current_match(manual)
    assert first[:2] == ("Defences", "rules")
    assert manual.finder.results.isVisible()
    assert not manual.contents.isVisible()
    keys(manual, "Return", "F3")
    assert manual.finder.tally.text().startswith("3 of ")
    assert current_match(manual) != first
    keys(manual, "Shift+Return", "Shift+F3")
    assert current_match(manual) == first
    keys(manual, "Shift+F3")
    assert current_match(manual)[0].lower().startswith("defen")
    keys(manual, "Up", "Esc", "Alt+Left")
    assert manual.isVisible()
    assert manual.contents.isVisible()
    assert where(manual) == ("guide", "Tuning a deck")
    assert not manual.page.extraSelections()


def test_a_search_that_finds_nothing_offers_one_that_does(manual):
    look_up(manual, "<sheilds>")
    labels = [each.text() for each in manual.findChildren(QLabel) if each.isVisible()]
    assert "Nothing in the manual matches “<sheilds>”." in labels
    buttons = {b.accessibleName(): b for b in manual.findChildren(QAbstractButton)}
    QTest.mouseClick(buttons["Search for shields"], LEFT)
    assert current_match(manual)[0] == "Shields"


def test_another_text_size_keeps_the_place(manual):
    theme.use("light", 130)
    settle()
    manual.restyle()
    size = manual.page.document().defaultFont().pixelSize()
    place = where(manual)
    theme.use("dark", 100)
    assert size > theme.font().pixelSize()
    assert place == ("guide", "Tuning a deck")


def test_a_picture_is_made_to_fit_the_page(manual):
    page, (name,) = manual.page, manual.page.shown.pictures
    for width in (800, 1200):
        manual.resize(width, manual.height())
        settle()
        picture = page.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(name))
        assert 0 < page.viewport().width() - picture.width() < 60


def test_words_that_stand_together_outrank_a_heading_with_one_of_them(manual):
    look_up(manual, "cards stripped")
    assert manual.finder.current[0].section.heading in ("Fire", "Duels")
