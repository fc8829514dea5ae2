import pickle

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from battledeck.conquest.founding import generated, own_hulls
from battledeck.conquest.scenario_file import MOST_DESIGNS
from battledeck.files.games import prepare
from battledeck.files.library import Library, built_in_library
from battledeck.fleet.design import COLOURS
from battledeck_qt.conquest.new_game import maker
from tests.engine.conquest.staging import CATALOGUE
from tests.engine.files.samples import sample, write
from tests.gui.player import Player, settle


class Briefed(Player):
    def _turn_to_first_page(self):
        library = built_in_library()
        self.window.show_briefing(*prepare(library.lookup("the-narrows", "scenario"), library))


def named(player, kind, name):
    found = player.window.findChildren(kind)
    return [each for each in found if each.accessibleName() == name and each.isVisible()]


def take(designs, *rows):
    for row in rows:
        designs.scrollToItem(designs.item(row))
        spot = designs.visualItemRect(designs.item(row)).center()
        QTest.mouseClick(designs.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def test_a_new_conquest_begins_with_all_that_was_chosen(qtbot, home, monkeypatch):
    write(home / "ships/eclair.toml", sample("ship.toml"))
    monkeypatch.setattr(maker, "fresh_seed", iter([1, 2]).__next__)
    player = Player(qtbot)
    player.press("Conquest")
    assert all(f"Win by {way}" in player.words for way in ("conquest", "building", "research"))
    assert "turn 40" in player.words
    player.pick("Realms", "4 realms")
    player.pick("Turn limit", "No limit")
    player.press("Squares")
    player.press("New map")
    player.pick("Colour of seat 1", f"Green: {CATALOGUE.colours['green'].style}")
    assert named(player, QWidget, CATALOGUE.colours["green"].nexus.name)
    QTest.keyClicks(named(player, QLineEdit, "Name of seat 2")[0], "<b>")
    player.press("Human plays seat 2")
    player.pick("Level of seat 3", "Hard")

    player.press("Cards and hulls of seat 2")
    player.press("Bring designs for seat 2")
    take(named(player, QListWidget, "Designs")[0], 0)
    player.press("Done")
    assert named(player, QWidget, "Éclair")
    assert player.window.minimumSizeHint().height() <= 740

    player.press("Begin hotseat")
    game = player.window.sitting.keeper.game
    setup = game.state.setup
    assert setup.board == generated(Library(), "square", COLOURS, 2).board
    assert [realm.colour for realm in setup.galaxy.realms] == ["green", "blue", "yellow", "red"]
    assert (setup.sides[1], setup.turn_limit) == ("<b>", None)
    assert game.seating.players == ("human", "human", "hard", "normal")
    assert [own_hulls(setup, seat) for seat in range(4)] == [[], ["eclair"], [], []]


def test_three_realms_on_squares_are_charted_in_a_worker(qtbot, home, monkeypatch, thinkers):
    monkeypatch.setattr(maker, "fresh_seed", lambda: 2)
    player = Player(qtbot)
    player.press("Conquest")
    player.press("Squares")
    thinkers.prompt = False
    player.pick("Realms", "3 realms")
    waiting = [player.buttons()[name] for name in ("Begin", "Bring designs for seat 1")]
    assert "Searching for a galaxy" in player.words and not any(b.isEnabled() for b in waiting)
    future, *job = thinkers.queue.pop()
    thinkers.queue.append((future, *pickle.loads(pickle.dumps(job))))
    thinkers.prompt = True
    settle()
    assert "Searching" not in player.words and all(each.isEnabled() for each in waiting)
    player.press("Begin")
    board = player.window.sitting.keeper.game.state.setup.board
    assert board == generated(built_in_library(), "square", COLOURS[:3], 2).board


def test_a_scenario_takes_designs_too_up_to_a_limit_and_cancel_brings_none(qtbot):
    player, begun = Briefed(qtbot), []
    player.window.centralWidget().begun.disconnect()
    player.window.centralWidget().begun.connect(lambda _, setup, __: begun.append(setup))
    player.press("Bring designs for seat 2")
    take(named(player, QListWidget, "Designs")[0], 0)
    player.press("Cancel")
    player.press("Bring designs for seat 1")
    (designs,) = named(player, QListWidget, "Designs")
    take(designs, *range(MOST_DESIGNS + 1))
    assert not player.buttons()["Done"].isEnabled()
    player.keys("Space", on=designs)
    player.press("Done")
    assert player.words.count("to build") == MOST_DESIGNS

    player.press("Begin")
    assert [len(own_hulls(begun[0], seat)) for seat in (0, 1)] == [MOST_DESIGNS, 0]
