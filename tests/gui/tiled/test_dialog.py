import tomllib

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from battledeck.core.errors import BadFile
from battledeck_qt.look import theme
from battledeck_qt.tiled.dialog import MapDialog
from tests.engine.files.tiled.maps import TILESET, a_map, layer, write

LEFT = Qt.MouseButton.LeftButton


class Importer:
    def __init__(self, qtbot, owner, path):
        self.qtbot, self.scenarios = qtbot, []
        self.dialog = MapDialog(owner, path)
        self.dialog.imported.connect(lambda text: self.scenarios.append(tomllib.loads(text)))
        with qtbot.waitExposed(self.dialog):
            self.dialog.open()

    def button(self, name):
        shown = (each for each in self.dialog.findChildren(QPushButton) if each.isVisible())
        return next(each for each in shown if each.accessibleName() == name)

    def press(self, name):
        self.qtbot.mouseClick(self.button(name), LEFT)

    def click_row(self, row):
        spot = self.dialog.table.visualRect(self.dialog.tiles.index(row, 0)).center()
        self.qtbot.mouseClick(self.dialog.table.viewport(), LEFT, pos=spot)

    def select_all(self):
        self.qtbot.keyClick(self.dialog.table, "a", Qt.KeyboardModifier.ControlModifier)

    def table(self):
        tiles = self.dialog.tiles
        return [[tiles.index(r, c).data() for c in range(4)] for r in range(tiles.rowCount())]

    def words(self):
        return " ".join(
            each.text() for each in self.dialog.findChildren(QLabel) if each.isVisible()
        )


@pytest.fixture
def owner(qtbot):
    theme.use("dark")
    qtbot.addWidget(widget := QWidget())
    theme.wear(widget)
    return widget


@pytest.fixture
def importing(qtbot, owner, tmp_path):
    def start(drawing, **tileset):
        table = a_map(layer(drawing), tilesets=[{**TILESET, **tileset}])
        return Importer(qtbot, owner, write(tmp_path / "reef.tmx", table))

    return start


def test_tiles_that_match_nothing_are_given_terrain(importing, home):
    user = importing("..??.. ..*!.. ..#?..", image="lost.png")
    assert "lost.png" in user.words()
    assert user.table() == [
        ["things #3", "wall", 1, "None"],
        ["things #6", "", 3, "None"],
        ["things #7", "", 1, "None"],
    ]
    assert not user.button("Nebula").isEnabled()
    assert "No terrain matches 3 tiles in 5 cells, left open." in user.words()
    user.select_all()
    user.press("Nebula")
    user.click_row(0)
    assert user.dialog.preview.lit == {(2, 2)}
    user.press("Planet")
    user.click_row(2)
    user.press("None")
    assert [row[3] for row in user.table()] == ["Planet", "Nebula", "None"]
    assert user.dialog.preview.board.rows == ("..~~..", "..*...", "..O~..")
    user.press("Import")
    assert user.scenarios[0]["board"]["map"] == ". . ~ ~ . .\n. . * . . .\n. . O ~ . .\n"
    assert not list(home.rglob("*.toml"))


def test_each_ruleset_keeps_its_own_choices(importing):
    user = importing("..?.. ..?..")
    user.select_all()
    user.press("Asteroids")
    user.press("Skirmish")
    user.select_all()
    user.press("Cover")
    user.press("Fleet battle")
    assert user.table()[0][3] == "Asteroids"
    user.press("Skirmish")
    user.qtbot.keyClick(user.dialog, Qt.Key.Key_Return)
    (scenario,) = user.scenarios
    assert (scenario["ruleset"], scenario["board"]["map"]) == ("skirmish", ". . = . .\n" * 2)


def test_a_choice_that_leaves_no_room_cannot_be_imported(importing):
    user = importing("??? ???")
    user.select_all()
    user.press("Planet")
    assert "no room" in user.words()
    assert not user.button("Import").isEnabled()
    user.press("Open")
    assert user.button("Import").isEnabled()


def test_a_tile_shows_its_own_part_of_the_picture(importing, tmp_path):
    picture = QImage(128, 64, QImage.Format.Format_RGB32)
    picture.fill(QColor("red"))
    with QPainter(picture) as painter:
        painter.fillRect(64, 32, 32, 32, QColor("lime"))
    picture.save(str(tmp_path / "things.png"))
    tiles = importing("??.. !...", image="things.png", columns=4).dialog.tiles
    icons = [tiles.index(row, 0).data(Qt.ItemDataRole.DecorationRole) for row in (0, 1)]
    colours = [icon.pixmap(28).toImage().pixelColor(1, 1).name() for icon in icons]
    assert colours == ["#00ff00", "#ff0000"]


def test_a_map_with_nothing_to_ask_shows_no_table(importing):
    user = importing("..*.. ..~..")
    assert not user.dialog.table.isVisible()
    user.press("Cancel")
    assert user.scenarios == []


def test_a_bad_map_leaves_no_dialog(owner, tmp_path):
    with pytest.raises(BadFile, match="isometric"):
        MapDialog(owner, write(tmp_path / "a.tmx", a_map(layer(".."), orientation="isometric")))
    assert owner.children() == []
