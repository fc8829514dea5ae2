from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QPushButton

from battledeck_qt.look.widgets import column, frame
from battledeck_qt.studio.tabs import Tabs
from tests.gui.player import LEFT, settle


def test_a_page_is_made_when_first_turned_to_and_the_tab_key_finds_it_in_its_place(qtbot):
    made = []

    def page():
        made.append([QLineEdit(), QLineEdit()])
        return frame(column(*made[-1]))

    tabs = Tabs({"First": page, "Second": page}, beside := QLineEdit())
    qtbot.addWidget(window := frame(column(tabs.row, tabs.stack, after := QLineEdit())))
    window.show()
    window.activateWindow()
    settle()
    assert len(made) == 1
    first, second = window.findChildren(QPushButton)
    for tab in (second, first, second):
        QTest.mouseClick(tab, LEFT)
    assert (len(made), tabs.current, tabs["Second"].isVisible()) == (2, "Second", True)
    beside.setFocus()
    for expected in (*made[1], after):
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        assert window.focusWidget() is expected
