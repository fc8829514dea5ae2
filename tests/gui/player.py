"""Works the window as a person does: by clicks and keys."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QMenu, QMessageBox

from battledeck.files.saves import Seating
from battledeck.fleet.wording import card_name
from battledeck_qt.application import make_window
from battledeck_qt.shell.jobs import ERRANDS
from tests.engine.fleet.builders import BEAM, IMPULSE, WEST, battle, board, ship

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def skirmish(shape="hex"):
    """Ships 0 and 1 against ship 2, which is in range of ship 0."""
    return battle(
        ship(0, (2, 5), IMPULSE, BEAM),
        ship(0, (2, 8), IMPULSE, BEAM),
        ship(1, (8, 5), IMPULSE, BEAM, facing=WEST if shape == "hex" else 2),
        on=board(shape, terrain={(5, 1): "O"}),
    )


def for_two(game):
    game.seating = Seating(("human", "human"), 0)
    return game


def settle():
    """Until the window is at rest, and prompt workers have nothing left to think about."""
    while True:
        for _ in range(3):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if not (getattr(ERRANDS.executor, "prompt", False) and ERRANDS.executor.run_one()):
            return


class Player:
    def __init__(self, qtbot, size=(1366, 768), game=None):
        """Given a game, they sit straight down to it, which saves making a start screen."""
        self.game = game
        self.window = make_window()
        qtbot.addWidget(self.window, before_close_func=lambda _: self._dismiss())
        self.window.resize(*size)
        self._turn_to_first_page()
        self.window.show()
        settle()

    def _turn_to_first_page(self):
        if self.game:
            self.window.play(self.game)
        else:
            self.window.show_start()

    def _dismiss(self):
        for box in self.window.findChildren(QMessageBox):
            box.close()

    def fight(self, game=None):
        self.game = game or skirmish()
        self.window.play(self.game)
        settle()

    @property
    def screen(self):
        return self.window.sitting.game_screen

    @property
    def view(self):
        return self.screen.view

    @property
    def table(self):
        return self.screen.decks.table

    @property
    def deck(self):
        """The names of the selected ship's cards, from the draft itself."""
        plotter = self.screen.plotter
        return [
            card_name(plotter.view, plotter.ship, card) for card in plotter.deck_of(plotter.ship)
        ]

    @property
    def hint(self):
        return self.screen.hint[0]

    @property
    def words(self):
        """All the labels on show, in dialogs too."""
        return "\n".join(w.text() for w in self.window.findChildren(QLabel) if w.isVisible())

    def buttons(self):
        found = (b for b in self.window.findChildren(QAbstractButton) if b.isVisible())
        return {name: b for b in found for name in (b.accessibleName(), b.text().strip())}

    def press(self, name):
        QTest.mouseClick(self.buttons()[name], LEFT)
        settle()

    def menu_item(self, name):
        menus = self.window.findChildren(QMenu)
        return next(a for menu in menus for a in menu.actions() if a.text().startswith(name))

    def choose(self, name):
        item = self.menu_item(name)
        assert item.isEnabled()
        item.trigger()
        settle()

    def keys(self, *keys, on=None):
        self.window.activateWindow()
        settle()
        for key in keys:
            QTest.keySequence(on or self.window.focusWidget(), QKeySequence(key))
            settle()

    def spot(self, cell):
        return self.screen.stage.pixel_of(cell).toPoint()

    def hover(self, cell):
        for point in (self.spot(cell) + QPoint(1, 0), self.spot(cell)):
            QTest.mouseMove(self.screen.stage.viewport(), point)
        settle()

    def click(self, cell, modifier=PLAIN):
        QTest.mouseClick(self.screen.stage.viewport(), LEFT, modifier, self.spot(cell))
        settle()

    def card(self, row, which):
        """A row of cards, and the middle of the one with a name or an index."""
        index = which if isinstance(which, int) else [f.name for f in row.faces].index(which)
        return row, row.rect_of(index).center().toPoint()

    def click_card(self, row, which, modifier=PLAIN):
        QTest.mouseClick(row, LEFT, modifier, self.card(row, which)[1])
        settle()

    def drag(self, start, *stops, release=True):
        source, origin = start
        QTest.mousePress(source, LEFT, PLAIN, origin)
        for widget, point in stops:
            origin = source.mapFromGlobal(widget.mapToGlobal(point))
            QTest.mouseMove(source, origin)
        if release:
            QTest.mouseRelease(source, LEFT, PLAIN, origin)
        settle()

    def pick(self, menu, words):
        """From a drop-down, by its name."""
        box = [b for b in self.window.findChildren(QComboBox) if b.accessibleName() == menu][-1]
        box.setCurrentIndex(index := box.findText(words))
        assert index >= 0
        box.activated.emit(index)
        settle()

    def add(self, *names):
        for name in names:
            self.click_card(self.table.hand, name)

    def play_round(self):
        self.press("Suggest all")
        self.press("Commit")
        self.press("Skip")
