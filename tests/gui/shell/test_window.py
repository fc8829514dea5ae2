import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QApplication,
    QDockWidget,
    QFileDialog,
    QListWidget,
    QMessageBox,
    QSlider,
)

import battledeck
from battledeck.core.errors import BadFile
from battledeck.files import shelf
from battledeck.files.library import Library
from battledeck_qt.look import theme
from battledeck_qt.look.explained import topic_at
from battledeck_qt.shell import trouble
from battledeck_qt.shell.manual import Manual
from battledeck_qt.shell.rack import Tile
from battledeck_qt.shell.saves import SavesDialog
from battledeck_qt.tutorial import course
from tests.engine.files.samples import write
from tests.gui.player import Player, settle

DOCUMENTS = Library().documents("scenarios")
SCENARIOS = {id: document.value.name for id, document in DOCUMENTS.items()}
OF_DECKS = [
    id
    for id, (_, kind, scenario, *_) in DOCUMENTS.items()
    if kind.ruleset == "duel"
    or (kind.ruleset == "fleet" and not (scenario.puzzle or any(s.budget for s in scenario.sides)))
]
"""Those that open with an ordinary round to plot."""


@pytest.mark.parametrize(
    ("shelf", "id"),
    [
        ("Battles", "gridlock"),
        ("Missions", "prize-crew"),
        ("Missions", "the-vault"),
        ("Missions", "long-night"),
        ("Duels", "the-lists"),
    ],
)
def test_from_the_start_screen_to_the_result(player, shelf, id):
    player.press(shelf)
    player.press(SCENARIOS[id])
    assert "GOAL" in player.words
    player.press("Begin")
    session = player.window.sitting.session
    while not session.view.status.outcome:
        player.play_round()
    winners = session.view.status.outcome.winners
    assert ("Victory" if 0 in winners else "Defeat" if winners else "Draw") in player.words
    player.press("Swap sides")
    assert (player.view.seat, player.view.status.round) == (1, 1)


def test_learn_to_play_leads_to_the_first_lesson_that_is_not_done(qtbot):
    first, second, *_ = course.lessons()
    course.mark_done(first)
    player = Player(qtbot)
    player.press("Learn")
    ticked = [
        tile.accessibleName()
        for tile in player.window.findChildren(Tile)
        if tile.accessibleDescription().endswith("Done")
    ]
    assert ticked == [f"1. {first.title}"]
    player.press("Learn to play")
    assert player.view.status.title == second.new_game().status.title


def test_the_briefing_offers_either_side(player):
    player.press(SCENARIOS["first-blood"])
    player.press("Computer plays Harbour Watch")
    assert not player.buttons()["Begin"].isEnabled()
    player.press("Human plays Corsairs")
    player.press("Begin")
    assert player.view.seat == 1


def test_a_briefing_leads_to_the_editor(player):
    player.press(SCENARIOS["first-blood"])
    player.press("Edit")
    assert "First Blood" in player.window.studio.desk.draft.name


def test_a_tiled_map_opens_in_the_editor_and_a_bad_one_is_refused(player, tmp_path):
    size = 'width="8" height="2"'
    head = f'<map orientation="orthogonal" {size} tilewidth="8" tileheight="8">'
    text = f'{head}<layer {size}><data encoding="csv">{",".join("0" * 16)}</data></layer></map>'
    with pytest.raises(BadFile, match="sometric"):
        player.window.open(str(write(tmp_path / "a.tmx", text.replace("orthogonal", "isometric"))))
    assert player.window.studio is None
    player.window.open(str(write(tmp_path / "a.tmx", text)))
    settle()
    player.press("Import")
    assert player.window.studio.desk.draft.board.width == 8


def test_the_about_box_leads_to_the_licences(duelling):
    duelling.choose("About")
    assert "LGPL" in duelling.words
    duelling.press("Licences")
    assert duelling.window.findChild(Manual).contents.currentItem().text(0) == "Licences"


def test_conceding_twice_over_gives_up_once(duelling):
    for _ in range(2):
        duelling.choose("Concede")
    for box in duelling.window.findChildren(QMessageBox):
        next(each for each in box.buttons() if each.text() == "Concede").click()
    assert (duelling.game.winners, duelling.game.history.cursor) == ((1,), 1)


def test_quick_battle_follows_its_controls(player):
    player.press("Quick battle")
    player.press("Squares")
    player.keys("Home", on=player.window.centralWidget().findChild(QSlider))
    player.press("Begin")
    assert (player.view.setup.board.shape, len(player.view.ships)) == ("square", 2)


def test_a_design_opens_in_the_shipyard(player, workers):
    player.window.open("corona")
    settle()
    player.press("Test fight")
    assert player.view.ships[0].design.name == "Corona"


def test_closing_loses_nothing_and_continue_finds_it(duelling, qtbot):
    assert shelf.entries() == []
    duelling.play_round()
    duelling.click_card(duelling.table.hand, "Wait")
    deck, view = duelling.deck, duelling.view
    duelling.window.close()
    later = Player(qtbot)
    later.press("Continue")
    assert (later.deck, later.view) == (deck, view)
    later.choose("Undo round 1")
    assert later.view.status.round == 1


def test_a_save_is_listed_with_a_picture_and_opens(duelling, qtbot):
    duelling.play_round()
    duelling.keys("Ctrl+S")
    duelling.window.findChild(QFileDialog).accept()
    settle()
    assert battledeck.load(shelf.saves_folder() / "Test battle.json").rounds == 1
    duelling.play_round()
    duelling.choose("Open…")
    first = duelling.window.findChild(SavesDialog).findChild(QListWidget).item(0)
    qtbot.waitUntil(lambda: "Test battle, round 2" in first.text())
    assert not first.icon().isNull()
    duelling.press("Open")
    assert duelling.view.status.round == 2


def test_a_long_save_is_read_for_the_list_by_a_worker(duelling, monkeypatch, thinkers):
    monkeypatch.setattr("battledeck_qt.shell.saves._LONG_BYTES", 0)
    duelling.game.save(shelf.saves_folder() / "Long.json")
    thinkers.prompt = False
    duelling.choose("Open…")
    first = duelling.window.findChild(SavesDialog).findChild(QListWidget).item(0)
    assert first.text().startswith("Long\nReading…")
    thinkers.prompt = True
    settle()
    assert "Test battle, round 1" in first.text() and not first.icon().isNull()


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("gone.json", None, "no such file"),
        ("empty.json", "", "empty"),
        ("cut.json", '{"format": 1, "steps": [', "cut short"),
        ("typo.toml", 'format = 1\nkind = "ship"\nnmae = "X"', "nmae"),
    ],
)
def test_a_bad_file_is_named_and_the_open_game_stays(duelling, tmp_path, name, text, cause):
    if text is not None:
        (tmp_path / name).write_text(text)
    duelling.click((5, 5))
    sitting = duelling.window.sitting
    duelling.window.try_to_open(str(tmp_path / name))
    settle()
    assert name in duelling.words
    assert cause in duelling.words
    assert duelling.window.sitting is sitting
    assert duelling.deck == ["Impulse", "Move"]


def test_a_bad_installed_file_is_named_and_the_rest_still_load(home, qtbot):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "mine.toml").write_text("format = 1\nname = ")
    player = Player(qtbot)
    assert "mine.toml" in player.words
    assert SCENARIOS["first-blood"] in player.buttons()


def test_a_game_that_cannot_be_autosaved_is_not_closed_unasked(duelling, home):
    home.mkdir(exist_ok=True)
    (home / "autosaves").write_text("in the way")
    duelling.click((5, 5))
    assert not duelling.window.close()
    duelling.press("Lose it")
    assert not duelling.window.isVisible()


def test_conceding_asks_first_and_can_be_undone(duelling, qtbot):
    duelling.choose("Concede")
    duelling.press("Concede")
    qtbot.waitUntil(lambda: "Defeat" in duelling.words)
    duelling.choose("Undo concede")
    assert "Defeat" not in duelling.words
    assert "Commit" in duelling.buttons()


def test_an_unexpected_error_autosaves_and_offers_its_details(duelling):
    trouble.report(duelling.window, KeyError("<b>odd</b>"))
    assert "has been autosaved" in duelling.words
    assert len(shelf.entries()) == 1
    duelling.press("Copy details")
    assert "KeyError: '<b>odd</b>'" in QApplication.clipboard().text()


def test_every_explained_part_names_a_heading_of_the_rulebook(duelling):
    duelling.click((8, 5))
    screen, table = duelling.screen, duelling.table
    topics = {note.topic for part in (screen.sheet, table.hand, table.deck) for note in part.notes}
    topics |= {topic_at(part, QPoint()) for part in (screen.stage, screen.log, screen.controls)}
    assert len(topics) > 8
    for topic in topics:
        duelling.window.show_manual(topic)
        assert duelling.window.findChild(Manual).contents.currentItem().text(0) == topic


def test_the_theme_and_the_panels_are_remembered(duelling, qtbot):
    dark = duelling.window.grab().toImage().pixelColor(683, 300)
    duelling.choose("Light theme")
    duelling.screen.findChild(QDockWidget, "Roster").toggleViewAction().trigger()
    assert duelling.window.grab().toImage().pixelColor(683, 300).lightness() > dark.lightness() + 99
    duelling.window.close()
    theme.use("dark")
    later = Player(qtbot)
    later.fight()
    assert (theme.current(), later.screen.roster.isVisible()) == ("light", False)
    later.choose("Reset panels")
    assert later.screen.roster.isVisible()


@pytest.mark.parametrize("scenario", OF_DECKS)
def test_a_battle_fits_a_small_laptop(qtbot, scenario):
    player = Player(qtbot, (1366, 700), battledeck.new_game(scenario))
    player.press("Suggest all")
    window, table = player.window, player.table
    assert window.size().toTuple() == (1366, 700)
    for row in (table.hand, table.deck):
        last = row.rect_of(len(row.faces) - 1).toRect()
        shown = QRect(row.mapTo(table, last.topLeft()), last.size())
        assert table.rect().contains(shown)
    assert player.screen.stage.width() > 850
