import tomllib

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from battledeck import new_game
from battledeck.core.batches import play_many, tally
from battledeck.files import shelf
from battledeck.files.documents import read_document
from battledeck.files.games import prepare
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.lab.rates import Rate
from battledeck.rulesets import RULESETS
from tests.gui.editor.author import Author
from tests.gui.player import LEFT, PLAIN, SHIFT


def test_each_tool_paints_in_one_named_step(author):
    author.stroke((1, 1), (4, 1), (4, 3))
    assert len(author.cells("*")) == 6
    assert author.undoes == "Undo paint asteroids"
    author.press("Planet")
    author.press("Line")
    author.stroke((0, 6), (17, 6))
    author.keys("3", "G")
    author.click((3, 9))
    assert (len(author.cells("O")), len(author.cells("~"))) == (18, 5 * 18)
    author.keys("X", "]")
    author.click((5, 9))
    assert len(author.cells("~")) == 5 * 18 - 7
    author.keys("Ctrl+Z")
    assert author.undoes == "Undo fill with nebula"
    author.keys("Ctrl+Z", "Ctrl+Z", "R")
    author.press("Mirror by turning about")
    author.click((0, 4))
    author.click((1, 5))
    assert author.cells("~") == {(c, r) for c in (0, 1) for r in (4, 5)} | {
        (c, r) for c in (16, 17) for r in (6, 7)
    }
    before = author.draft
    author.keys("B")
    author.stroke((8, 8), (9, 9), release=False)
    author.keys("Esc")
    QTest.mouseRelease(author.board.viewport(), LEFT)
    assert author.draft == before


def test_what_is_touched_up_looks_as_it_would_if_painted_afresh(author):
    author.editor.filing.open(bundled("resources") / "scenarios" / "airlock.toml")
    author.keys("4", on=author.board)
    first = author.board.grab().toImage()
    author.stroke((5, 4), (8, 4))
    author.bring("Bandit", (2, 2))
    touched = author.board.grab().toImage()
    author.board.redraw(ground=True)
    fresh = author.board.grab().toImage()

    def unlike(a, b):
        pairs = zip(a.constBits()[::4].tobytes(), b.constBits()[::4].tobytes(), strict=True)
        return sum(abs(x - y) > 24 for x, y in pairs)

    assert unlike(touched, fresh) < 50 < 1000 < unlike(first, fresh)


def test_units_are_dragged_on_moved_turned_renamed_and_deleted(author):
    author.bring("Tack", (2, 4))
    assert author.units == [(0, "Tack", (2, 4), "east")]
    assert "Tack" in author.undoes
    author.stroke((2, 4), (3, 4), (5, 6))
    board, middle = author.at((5, 6))
    handle = middle + QPoint(round(author.board.zoom * 74), 0)
    author.drag((board, handle), author.at((2, 6)))
    assert (author.units, author.undoes) == ([(0, "Tack", (5, 6), "west")], "Undo turn Tack")
    author.keys("E", "Shift+Right", "F2")
    QTest.keyClicks(author.window.focusWidget(), "Old Ben")
    author.keys("Return")
    assert author.units == [(0, "Old Ben", (6, 6), "northwest")]
    author.keys("Ctrl+Z")
    author.click((1, 1), SHIFT)
    author.keys("Ctrl+D")
    author.pick("Side", "Amber")
    assert [unit[:3] for unit in author.units] == [(0, "Tack 1", (1, 1)), (1, "Tack 2", (0, 1))]
    author.keys("N", "Del", on=author.board)
    assert [unit[:2] for unit in author.units] == [(1, "Tack")]
    # By the keyboard alone.
    author.editor.tray.designs.setFocus()
    author.keys("Home", "Return", "Down", "Return")
    assert len(author.units) == 2


def test_problems_are_live_and_lead_to_their_places(author, home, qtbot):
    assert len(author.problems) == 2
    author.bring("Tack", (2, 4))
    author.keys("Esc", "4")
    author.click((2, 4))
    author.add_goal(2, "Hold")
    assert author.problems == [
        "Amber has no ships. Drag one on, or give it a zone.",
        "The Hold goal of Amber has no cells marked.",
        "Tack is in a planet.",
    ]
    author.stroke((8, 5), (9, 5))
    author.press("Sides")
    author.press("Zone of side 2")
    with qtbot.waitSignal(author.editor.said) as news:
        author.click((16, 5))
    assert news.args == ["Amber now has a budget of 200 points to spend in its zone"]
    author.type("Budget of side 2", "60")
    author.press("Play as Amber")
    assert (author.window.sitting, author.problems) == (None, ["Tack is in a planet."])
    author.keys("Esc", on=author.board)
    rows, spot = author.row(author.editor.problems.list, "Tack")
    QTest.mouseClick(rows, LEFT, PLAIN, spot)
    author.click((3, 4), SHIFT)
    assert not author.problems
    author.keys("Ctrl+S")
    amber = tomllib.loads((home / "scenarios" / "untitled.toml").read_text())["sides"][1]
    assert (amber["budget"], amber["zone"]) == (60, [[16, 5]])
    assert amber["goals"] == [{"goal": "hold", "rounds": 2, "cells": [[8, 5], [9, 5]]}]


def test_a_skirmish_is_made_simulated_played_and_exported(
    author, workers, qtbot, tmp_path, monkeypatch
):
    monkeypatch.setattr("battledeck_qt.editor.beginning.fresh_seed", lambda: 2)
    author.press("New")
    author.pick("Ruleset", "Skirmish")
    author.pick("Map", "Rooms")
    author.press("Create")
    assert author.cells("#")
    author.press("Resize")
    author.type("Width", "3")
    author.type("Height", "2")
    author.press("Top left")
    author.keys("Return", on=author.control("Width"))
    assert author.draft.board.rows == ("...", "...")
    author.type("Round limit", "2")
    author.pick("Grid", "Squares")
    author.press("Mirror left and right")
    author.bring("Bandit", (0, 0))
    author.press("Balance")
    author.pick("Battles", "20 battles")
    author.pick("Level", "Easy")
    author.press("Simulate")
    for done in range(1, 6):
        workers.run_one()
        qtbot.waitUntil(lambda done=done: f"{done} of 20 battles" in author.words)
    author.press("Cancel")
    total = tally(play_many(RULESETS["skirmish"], author.desk.setup, ["easy"], games=5, seed=0), 2)
    assert f"Amber {Rate(total.wins[1], 5)}" in author.control("Wins").accessibleDescription()
    assert f"Cancelled after 5 battles · {total.mean_rounds:.1f} rounds" in author.words

    author.press("Export")
    author.give_file(out := tmp_path / "sent.toml")
    assert prepare(read_document(out), Library())[1] == author.desk.setup
    author.press("Play as Blue")
    assert author.window.sitting.session.view.status.seats == ("Blue", "Amber")
    author.press("Scenario editor")
    author.keys("Ctrl+Z", on=author.board)
    assert not author.units
    assert "changed since" in author.words


def test_unsaved_work_is_asked_about_and_outlives_the_window(author, qtbot, home):
    author.type("Name", "Narrows")
    author.press("Open")
    QTest.mouseClick(
        *[(rows := author.row(author.control("Scenarios"), "Toll Gate"))[0], LEFT, PLAIN, rows[1]]
    )
    author.press("Open a copy")
    author.press("Cancel")
    assert author.draft.name == "Narrows"
    author.editor.filing.open(bundled("resources") / "scenarios" / "toll-gate.toml")
    author.press("Save")
    assert (home / "scenarios" / "narrows.toml").exists()
    assert (author.draft.name, len(author.draft.sides)) == ("Toll Gate", 4)
    author.click((0, 0))
    author.window.close()
    # A copy that is still running holds its file, so the next start finds one under another name.
    (kept,) = (home / "autosaves").glob("*.draft")
    kept.rename(kept.with_stem("scenario.left"))
    again = Author(qtbot)
    assert again.draft == author.draft
    assert "Recovered your unsaved work on Toll Gate" in again.words


def test_a_tiled_map_comes_in_unsaved(author, tmp_path):
    (path := tmp_path / "map.tmx").write_text("not a map")
    author.editor.import_map(path)
    assert "That map cannot be imported" in author.words
    author.press("OK")
    path.write_text(
        """<map orientation="orthogonal" width="6" height="2" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t" tilecount="1"><tile id="0" class="nebula"/></tileset>
        <layer name="a" width="6" height="2"><data encoding="csv">0,0,1,0,0,0,0,0,0,0,0,0</data>
        </layer></map>"""
    )
    author.press("Tiled")
    author.give_file(path)
    author.press("Import")
    assert (author.cells("~"), author.desk.easel.unsaved) == ({(2, 0)}, True)


def test_choosing_a_side_or_playing_ends_the_marking_of_a_zone(author):
    for ending in ("Play as Amber", "Blue"):
        author.press("Sides")
        author.press("Zone of side 2")
        author.press(ending)
        author.click((3, 3))
        assert not author.editor.desk.easel.unsaved


def test_a_playtest_is_autosaved_but_leaves_continue_to_the_players_own_game(author):
    shelf.Autosaves(new_game("airlock")).write()
    author.editor.filing.open(bundled("resources") / "scenarios" / "first-blood.toml")
    author.press(next(name for name in author.buttons() if name.startswith("Play as")))
    author.window.autosave()
    author.window.show_start()
    assert len(shelf.entries()) == 2
    assert shelf.game_of("fleet", "First Blood") is None
    author.press("Continue")
    assert author.window.sitting.whole.ruleset.name == "skirmish"
