"""Works the window at random: clicks, keys, drags, undos and loads, on whatever is on show.

Input goes to the native window, so Qt routes it as it would a person's, through popups and grabs.
"""

import re
from collections import Counter, deque
from functools import partial
from random import Random

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QThread, QTimer
from PySide6.QtGui import QAction, QKeySequence, QWheelEvent
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QFrame,
    QLabel,
    QMenu,
    QWidget,
)

from battledeck.files.games import new_game
from battledeck.files.saves import Seating
from battledeck_qt.look import shortcuts
from battledeck_qt.shell.jobs import BATCHES
from battledeck_qt.shell.rack import Tile
from battledeck_qt.voyage.panels import Panels
from tests.engine.played import SCENARIOS, step
from tests.gui.player import CTRL, LEFT, PLAIN, SHIFT, settle

_PLAIN_KEYS = ["Left", "Right", "Up", "Down", "Return", "Tab", "Shift+Tab", "Space", "Home", "End"]
_TYPED = ["0", "7", "-1", "99999", "1.5", "<b>&x", "../a", "=1+", " ", "Kestrel"]
_TO_THE_END = 2000
_ODDS = {
    "button": 24,
    "click": 26,
    "drag": 11,
    "key": 20,
    "menu": 5,
    "undo": 6,
    "wheel": 2,
    "wait": 4,
    "resize": 0.3,
    "load": 1,
}


def _inside(window, spot):
    """QTest warns of any other."""
    x, y = min(spot.x(), window.width() - 1), min(spot.y(), window.height() - 1)
    return QPoint(max(1, x), max(1, y))


class Monkey:
    def __init__(self, window, seed, folder):
        """It opens and saves files in `folder` alone."""
        self.window, self._random, self._folder = window, Random(seed), folder
        self.deeds, self.pages = Counter(), Counter()
        self.recent = deque(maxlen=12)
        """Its last deeds, to report with a fault."""
        self._loadable, self._scenarios = list(SCENARIOS), {}
        """The latter are by ruleset."""
        for id, ruleset in SCENARIOS.items():
            self._scenarios.setdefault(ruleset, []).append(id)
        self._keys = sorted(key for id in shortcuts.commands() for key in shortcuts.keys(id))
        for item in window.findChildren(QAction):
            if item.text() == "Quit":
                item.setEnabled(False)
        # A menu that drops from a button holds its caller until it is closed.
        self._rescue = QTimer(window, interval=5)
        self._rescue.timeout.connect(self._leave_a_loop)
        self._rescue.start()

    def act(self):
        top = self._top
        if isinstance(top, QFileDialog | QPrintDialog):
            deed = "answer"
        else:
            (deed,) = self._random.choices(list(_ODDS), list(_ODDS.values()))
        self.pages[self._name_of(top)] += 1
        self.deeds[deed] += 1
        self.recent.append(f"{deed} in {self._name_of(top)}")
        getattr(self, f"_{deed}")(top)
        settle()
        BATCHES.executor.run_one()
        assert self.window.isVisible()

    def enter(self, doors):
        """From the start screen, by one of some buttons or tiles, and often past its briefing."""
        door = self._random.choice(doors)
        self.clear_the_way()
        self.window.show_start()
        self.clear_the_way()
        for each in self.window.centralWidget().findChildren(QAbstractButton):
            if each.accessibleName() == door:
                self.recent.append(f"enter {door}")
                each.click()
                break
        settle()
        if self._name_of(self._top) == "BriefingPage" and self._random.random() < 0.6:
            self.window.centralWidget().focusProxy().click()
            settle()

    def visits(self):
        """A way to reach each button of the start screen, and each shelf's games at each stage."""
        self.window.show_start()
        settle()
        page, shelves = self.window.centralWidget(), {}
        buttons = [each for each in page.findChildren(QAbstractButton) if not each.isCheckable()]
        for tile in page.findChildren(Tile):
            shelves.setdefault(tile.parent(), []).append(tile.accessibleName())
        doors = [[each.accessibleName()] for each in buttons if not isinstance(each, Tile)]
        visits = [partial(self.enter, names) for names in (*doors, *shelves.values())]
        for ids in self._scenarios.values():
            visits += [partial(self.load, ids, steps) for steps in (4, _TO_THE_END)]
            visits.append(partial(self.load, ids, 4, hotseat=True))
        self._random.shuffle(visits)
        return visits

    def stages(self, scenario):
        """A way to reach one scenario early and late, for one player and for several."""
        self._loadable = [scenario]
        stages = ((30, False), (300, False), (4, True), (120, False), (_TO_THE_END, False))
        return [partial(self.load, [scenario], n, hotseat=hotseat) for n, hotseat in stages]

    def load(self, scenarios, steps, *, hotseat=False):
        """A save of a game that random play has taken some way."""
        scenario = self._random.choice(scenarios)
        game, path = new_game(scenario, self._random.randrange(1000)), self._folder / "game.json"
        while not game.finished and game.history.cursor < steps:
            step(game, "random")
        if hotseat:
            game.seating = Seating(("human",) * len(game.status.seats), 1)
        game.save(path)
        self.recent.append(f"load {scenario} after {steps}")
        self.clear_the_way()
        self.window.try_to_open(str(path))
        settle()

    def clear_the_way(self):
        """Presses buttons until no dialog is left."""
        for _ in range(20):
            settle()
            if (top := self._top) is self.window:
                return
            if isinstance(top, QFileDialog | QPrintDialog | QMenu) or self._random.random() < 0.3:
                top.close()
            else:
                self._button(top)

    @property
    def _top(self):
        others = [
            each
            for each in self.window.findChildren(
                QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly
            )
            if each.isWindow() and each.isVisible() and each.windowType() != Qt.WindowType.ToolTip
        ]
        modal = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        return modal or (others[-1] if others else self.window)

    def _name_of(self, top):
        page = top.centralWidget() if top is self.window else top
        page = page.currentWidget() if page is self.window.sitting else page
        return type(page.pages.currentWidget() if isinstance(page, Panels) else page).__name__

    def _spot(self, top):
        """Large widgets, such as the board, are likelier, but not in proportion."""
        targets = [
            (each, area)
            for each in top.findChildren(QWidget)
            if each.isVisible() and each.window() is top and type(each) not in (QLabel, QFrame)
            if not each.layout() and not (area := each.visibleRegion().boundingRect()).isEmpty()
        ] or [(top, top.rect())]
        weights = [(area.width() * area.height()) ** 0.6 for _, area in targets]
        ((target, area),) = self._random.choices(targets, weights)
        self.recent[-1] += f", on {type(target).__name__} {target.accessibleName()}"
        inside = QPoint(*map(self._random.randrange, (area.width(), area.height())))
        return target.mapTo(top, area.topLeft() + inside)

    def _button(self, top):
        buttons = [
            each
            for each in top.findChildren(QAbstractButton)
            if each.window() is top and each.isEnabled() and not each.visibleRegion().isEmpty()
        ]
        if not buttons:
            return self._click(top)
        chosen = self._random.choice(buttons)
        self.recent.append(f"press {chosen.accessibleName() or chosen.text()}")
        spot = chosen.mapTo(top, chosen.visibleRegion().boundingRect().center())
        return QTest.mouseClick(top.windowHandle(), LEFT, PLAIN, spot)

    def _click(self, top):
        spot, handle, luck = self._spot(top), top.windowHandle(), self._random.random()
        QTest.mouseMove(handle, spot)
        if luck < 0.1:
            QTest.mouseDClick(handle, LEFT, PLAIN, spot)
        elif luck < 0.18:
            QTest.mouseClick(handle, Qt.MouseButton.RightButton, PLAIN, spot)
        else:
            held = self._random.choice([PLAIN] * 6 + [CTRL, SHIFT])
            QTest.mouseClick(handle, LEFT, held, spot)

    def _drag(self, top):
        start, handle, near = (
            self._spot(top),
            top.windowHandle(),
            partial(self._random.gauss, 0, 80),
        )
        end = (
            self._spot(top)
            if self._random.random() < 0.6
            else start + QPointF(near(), near()).toPoint()
        )
        QTest.mousePress(handle, LEFT, PLAIN, start)
        for share in (0.2, 0.6, 1):
            if self._top is top:
                QTest.mouseMove(handle, _inside(top, start + (end - start) * share))
        if self._random.random() < 0.15:
            self._press(self._random.choice(["Ctrl+Z", "Esc", "Del", "Ctrl+Y"]))
        top = self._top  # A handle is good only while its widget is held.
        QTest.mouseRelease(top.windowHandle(), LEFT, PLAIN, _inside(top, end))

    def _wheel(self, top):
        spot, turn = (
            QPointF(self._spot(top)),
            QPoint(0, self._random.choice([-360, -120, 120, 360])),
        )
        held, phase = self._random.choice([PLAIN, CTRL]), Qt.ScrollPhase.NoScrollPhase
        places = spot, top.mapToGlobal(spot), QPoint(), turn
        wheel = QWheelEvent(*places, Qt.MouseButton.NoButton, held, phase, False)
        QApplication.sendEvent(top.windowHandle(), wheel)

    def _press(self, key):
        self.recent.append(f"key {key}")
        if not (top := self._top).isActiveWindow() and top is not QApplication.activePopupWidget():
            top.activateWindow()
            QApplication.processEvents()
        # QTest's own chords hold on to a window that one of their keys may destroy, and crash.
        chord, text = QKeySequence(key)[0], {"Space": " "}.get(key, key.lower() * (len(key) == 1))
        for down in (True, False):
            top, held = self._top, chord.keyboardModifiers()
            QTest.simulateEvent(top.windowHandle(), down, chord.key().value, held, text, False)

    def _key(self, top):
        focus = top.focusWidget()
        if focus and focus.inherits("QLineEdit") and self._random.random() < 0.6:
            QTest.keyClicks(focus, self._random.choice(_TYPED))
        else:
            self._press(self._random.choice(self._random.choice([_PLAIN_KEYS, self._keys])))

    def _undo(self, _):
        key = self._random.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"])
        for _ in range(self._random.randint(1, 4)):
            self._press(key)

    def _menu(self, top):
        menus = (
            [top]
            if isinstance(top, QMenu)
            else [m for m in top.findChildren(QMenu) if m.parent().isVisible()]
        )
        items = [
            item
            for menu in menus
            for item in menu.actions()
            if item.isEnabled() and item.text() and not item.menu()
        ]
        if isinstance(top, QMenu):
            top.close()
        if items:
            item = self._random.choice(items)
            self.recent.append(f"choose {item.text()}")
            item.trigger()

    def _wait(self, top):
        """With the pointer at rest, so that animations run and tooltips show."""
        spot = self._spot(top)
        QTest.mouseMove(top.windowHandle(), spot)
        QTest.qWait(self._random.choice([20, 60, 200]))
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _resize(self, _):
        self.window.resize(*self._random.choice([(1366, 768), (1366, 700), (1920, 1080)]))

    def _load(self, top):
        if top is not self.window:
            top.close()
        else:
            scenarios, steps = self._loadable, self._random.choice([0, 3, 8, _TO_THE_END])
            self.load(scenarios, steps, hotseat=self._random.random() < 0.25)

    def _answer(self, dialog):
        """It never wanders in a file dialog, from which it could reach any file."""
        if isinstance(dialog, QPrintDialog) or self._random.random() < 0.2:
            dialog.reject()
            return
        if dialog.fileMode() == QFileDialog.FileMode.Directory:
            path = self._folder
        elif dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            suffixes = re.findall(r"\*(\.\w+)", " ".join(dialog.nameFilters())) or [""]
            path = self._folder / f"file-{self.deeds.total()}{self._random.choice(suffixes)}"
        else:
            files = sorted(each for each in self._folder.iterdir() if each.is_file())
            path = self._random.choice(files) if files else None
        if path:
            self.recent.append(f"answer {path.name}")
            dialog.fileSelected.emit(str(path))
            dialog.filesSelected.emit([str(path)])
        dialog.reject()

    def _leave_a_loop(self):
        if QThread.currentThread().loopLevel() and (popup := QApplication.activePopupWidget()):
            self._menu(popup) if isinstance(popup, QMenu) else popup.close()
