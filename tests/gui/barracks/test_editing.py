from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from battledeck.core.content import Key
from battledeck.files import packs
from battledeck.files.stock import Stock
from battledeck.fleet.design import SHIP
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.squads import SQUAD, Member, Squad
from battledeck.skirmish.tuning import catalogue_of
from battledeck_qt.modes import MODES
from tests.gui.designer import spot
from tests.gui.player import LEFT, settle

TABLE = """format = 1
kind = "table"
name = "House rules"
traits.zeal = { name = "Zeal", bp = 4, effects = [{ stat = "melee", add = 1 }] }
"""


def test_a_dragged_card_shows_its_effect_and_changes_nothing_if_dropped_elsewhere(sergeant):
    before, tray = sergeant.write_up, sergeant.part("Tray")
    sergeant.drag_on("Sword", release=False)
    assert sergeant.document.equipment == ("sword",)
    QTest.mouseRelease(tray, LEFT, pos=spot(tray, 0.9, 0.9)[1])
    assert (sergeant.write_up, sergeant.undo_name) == (before, "")


def test_levels_parts_attributes_and_tier_are_set_and_undone(sergeant):
    before = sergeant.write_up
    sergeant.push("Raise Brawn")
    assert "Brawn+" in sergeant.write_up[2]
    sergeant.push("Lower Brawn")
    sergeant.push("Take off Bite")
    assert sergeant.document.traits == ("claws", "leap", "detect", "berserker")
    sergeant.push("Attributes")
    sergeant.slide("Reflexes", 0.5, 1)
    sergeant.push("Tier: Crowd")
    sergeant.type("Heads value", "4")
    assert (sergeant.document.changes, sergeant.document.heads) == ({"ref": 7}, 4)
    sergeant.keys(*["Ctrl+Z"] * 6)
    assert (sergeant.write_up, sergeant.undo_name) == (before, "")


def test_a_write_up_is_copied_and_pasted_and_a_mistyped_one_changes_nothing(sergeant):
    clipboard, ravager = QGuiApplication.clipboard(), sergeant.document
    sergeant.push("Copy")
    copied = clipboard.text()
    clipboard.setText(copied.replace("Brawler", "Brawlr"))
    sergeant.push("Paste")
    assert all(words in sergeant.labels.lower() for words in ("line 2", "brawlr", '"brawler"'))
    assert sergeant.undo_name == ""
    clipboard.setText(copied.replace("Ravager", "Twin"))
    sergeant.push("Paste")
    assert (sergeant.listed[0], sergeant.document.traits) == ("Twin", ravager.traits)


def test_a_roll_keeps_what_was_picked_and_replaces_the_last(sergeant):
    sergeant.push("Roll")
    sergeant.pick("What to roll", "Animal")
    sergeant.pick("Size", "Huge")
    sergeant.push("Roll the dice")
    (only,) = sergeant.desk.stock.own.values()
    assert "Size: Huge." in only.text


def test_a_table_on_disk_reaches_the_tray_and_the_odds_show_what_it_changed(sergeant, home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "house.toml").write_text(TABLE)
    sergeant.desk.reload()
    sergeant.push("Traits")
    sergeant.click_card(sergeant.part("Tray"), 0)
    odds = sergeant.lab.pages["Odds"]
    assert sergeant.document.traits[-1] == "zeal"
    assert odds.now[0].odds.hit > odds.then[odds.now[0].option.name].odds.hit
    sergeant.push("Stress gone")
    assert odds.now[0].odds.stress == 0 < odds.now[0].odds.injury


def test_survivors_are_healed_and_promoted(sergeant):
    hurt = Member(own=Character("Ada", ("average",), tier="minion"), wounds=(7,), battles=1)
    sergeant.desk.take_up(Key(SQUAD, "kept"), Squad("Kept", (hurt,)))
    settle()
    assert "Injury 7" in sergeant.part("Ada").accessibleDescription()
    sergeant.push("Heal Ada")
    sergeant.push("Promote Ada")
    (ada,) = sergeant.document.members
    assert (ada.wounds, ada.own.tier) == ((), "minor")


def test_every_page_draws_and_the_tuning_is_turned(sergeant):
    for tab in ("Attributes", "Look", "Sheet", "Roll", "Revisions", "Sweep", "Balance", "Points"):
        sergeant.push(tab)
        sergeant.window.grab()
    sergeant.push("League")
    assert sergeant.window.size().toTuple() == (1366, 768)
    sergeant.pick("Shelf", "Squads")
    assert {key.kind for key in sergeant.lab.season.entrants()} == {SQUAD}
    sergeant.pick("Shelf", "Tuning")
    sergeant.window.grab()
    sergeant.type("Token value", "9")
    assert catalogue_of(sergeant.desk.stock).tuning.token == 9


def test_import_leaves_ships_to_the_shipyard_whose_unsaved_work_stays(sergeant, tmp_path):
    sergeant.window.show_studio(MODES["fleet"].studio)
    yard = sergeant.window.studio.desk
    sergeant.choose("Duplicate")
    sergeant.window.show_studio(MODES["skirmish"].studio)
    ada, ship = Key(CHARACTER, "ada"), Key(SHIP, "egret")
    own = {ada: Character("Ada", ("average",)), ship: Stock().find(SHIP, "anvil")}
    packs.write_pack(tmp_path / "both.zip", packs.Pack(Stock(own)))
    unsaved = yard.workshop.unsaved
    sergeant.keys("Ctrl+I")
    sergeant.give_file(tmp_path / "both.zip")
    QTest.mouseClick(sergeant.part("Import", QPushButton), LEFT)
    assert list(sergeant.desk.stock.own) == [ada]
    assert yard.workshop.unsaved == unsaved != []
