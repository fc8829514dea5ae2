from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from battledeck.fleet.design import Shield
from battledeck.fleet.effects import Effect
from battledeck.fleet.steps import Primes
from battledeck_qt.decks.table import CardTable
from battledeck_qt.shipyard.dials import ShieldDial
from tests.gui.designer import Designer, spot
from tests.gui.player import settle

SHELVES = ("Ships", "Modules", "Officer cards", "Tuning")
PAGES = ("Modules", "Hull", "Look", "Deck", "Revisions")


def test_the_card_points_and_odds_follow_a_slider_and_its_drag_is_one_step(designer):
    designer.press("Hull")
    designer.pick("Way", "Fired on by")
    card, odds = designer.part("Card"), designer.lab.pages["Odds"]
    face, damage = card.grab().toImage(), odds.now.odds.mean
    designer.slide("ECM", 0.1, 0.3, 0.5, release=False)
    assert (designer.design.name, designer.design.ecm) == ("Anvil copy", 4)
    assert card.grab().toImage() != face
    assert (odds.now.odds.mean < damage, odds.then.odds.mean) == (True, damage)
    designer.slide("ECM", 1)
    assert designer.design.ecm == 8
    designer.keys("Ctrl+Z")
    assert (designer.design.name, designer.undo_name, odds.then) == ("Anvil", "", None)
    assert card.grab().toImage() == face


def test_a_typed_figure_may_pass_the_slider_but_not_the_rules_and_is_undone_by_key(designer):
    designer.press("Hull")
    figure = designer.part("Armour value")
    for typed, armour in (("250", 250), ("7,4", 7), ("lots", 7), ("nan", 7), ("-3", 7)):
        designer.type("Armour value", typed)
        assert (designer.design.armour, figure.text()) == (armour, str(armour))
        assert ("That cannot be set" in designer.words) == (typed == "-3")
    designer.keys("Ctrl+Z", on=figure)
    assert (designer.design.armour, figure.text()) == (250, "250")


def test_a_dragged_card_shows_its_result_and_is_dropped_only_on_the_hull(designer):
    hand, away = designer.part("Modules and officers to fit"), spot(designer.lab)
    fighter, row = designer.card(hand, "Fighter"), spot(designer.part("Module 5"))
    designer.drag(fighter, spot(hand, 0.9), row, release=False)
    assert designer.design.modules[4].type == "fighter"
    designer.drag(fighter, row, away)
    assert (designer.design.name, designer.undo_name) == ("Anvil", "")
    designer.drag(fighter, row, spot(designer.part("Arcs")))
    assert [mount.type for mount in designer.design.modules[4:]] == ["missile", "fighter"]
    designer.press("Take off Missile")
    designer.press("Crew")
    designer.click_card(hand, "Science")
    assert (len(designer.design.modules), designer.design.officers.science) == (5, 2)


def test_arcs_and_shields_are_set_by_pointing(designer):
    rose = designer.part("Arcs")
    designer.drag(spot(rose, 0.9), spot(rose, 0.5, 0.9))
    assert designer.design.modules[2].arcs == ("fore", "starboard", "aft")
    designer.keys("Ctrl+Z")
    designer.drag(spot(rose, 0.5, 0.1))
    assert "at least one quadrant" in designer.words
    designer.press("Hull")
    dial = designer.part("Shield layers", ShieldDial)
    designer.drag(spot(dial, 0.5, 0.3), spot(dial, 0.5, 0))
    assert designer.design.shield == Shield(designer.design.shield.value, (6, 0, 0, 0))


def test_a_warning_appears_with_its_cause(designer):
    sheet = designer.part("Points and warnings")
    designer.press("Hull")
    assert "Warning" not in [note.title for note in sheet.notes]
    designer.type("Frame value", "400")
    sheet.grab()
    assert "Warning" in [note.title for note in sheet.notes]


def test_a_replacement_lists_the_ships_that_it_touches(designer):
    designer.press("Edit the card Missile")
    designer.press("A replacement")
    designer.press("Bands: Short")
    designer.pick("Critical die 1", "Slow")
    weapon = designer.document.weapon
    assert (designer.document.name, designer.design.name) == ("Missile", "Anvil")
    assert ("short" in weapon.bands, weapon.criticals[0]) == (True, Effect("slow"))
    touched = designer.part("Points and warnings").accessibleDescription()
    assert ("Rapier" in touched, "Corona" in touched) == (True, False)


def test_a_default_deck_is_laid_out_and_then_fought_with(designer):
    designer.press("Deck")
    table = designer.yard.findChild(CardTable)
    for name in ("Missile", "Missile", "Fire"):
        designer.click_card(table.hand, name)
    assert designer.design.deck[0] == Primes("missile", 2)
    designer.press("Test fight")
    assert designer.deck == ["Missile", "Missile", "Fire"]


def test_a_picture_goes_on_the_card_and_is_saved_with_it(designer, tmp_path, home):
    picture = QImage(2400, 1200, QImage.Format.Format_RGB32)
    picture.fill(magenta := QColor("magenta"))
    picture.save(str(tmp_path / "My ship.bmp"))
    (tmp_path / "notes.png").write_text("Not a picture.")
    designer.press("Look")
    designer.press("Choose…")
    designer.give_file(tmp_path / "notes.png")
    assert "This is not a picture" in designer.words
    assert "notes.png" in designer.words
    designer.press("OK")
    designer.press("Choose…")
    designer.give_file(tmp_path / "My ship.bmp")
    face = designer.part("Card").grab().toImage()
    assert magenta in [face.pixelColor(face.width() // 2, y) for y in range(face.height())]
    designer.press("Save")
    assert QImage(str(home / "pictures" / designer.design.picture)).size().toTuple() == (1200, 600)


def test_a_pinned_design_is_overlaid_even_once_it_is_gone(designer):
    odds = designer.lab.pages["Odds"]
    designer.press("Duplicate")
    designer.pick("Target", "Corona")
    designer.press("Pin")
    pinned = odds.now.odds.mean
    designer.press("Delete")
    designer.take_up("Midge")
    designer.pick("Target", "Corona")
    assert odds.then.odds.mean == pinned != odds.now.odds.mean


def test_a_volley_too_large_for_exact_odds_says_so(designer):
    designer.press("Edit the card Beam")
    designer.desk.do("overload", lambda b: b.turning(b.focus, ("weapon", "chart"), (10_000,)))
    assert "Too large to work out" in designer.words
    designer.keys("Ctrl+Z")
    assert "to destroy" in designer.words


def test_every_built_in_opens_in_its_editor_within_a_small_laptop(qtbot, workers):
    designer = Designer(qtbot, workers, (1366, 700))
    for shelf in SHELVES:
        designer.pick("Shelf", shelf)
        for place, name in enumerate(designer.listed):
            designer.take_up(name)
            for page in PAGES if shelf == "Ships" else ():
                designer.press(page)
            assert designer.desk.bench.focus == designer.yard.library.keys[place]
            assert designer.window.size().toTuple() == (1366, 700)
    assert designer.desk.stock.own == {}


def test_a_number_being_typed_goes_to_the_ship_when_a_card_is_opened(designer):
    designer.window.activateWindow()
    settle()
    figure = designer.part("Critical dice value")
    figure.setFocus()
    figure.selectAll()
    QTest.keyClicks(figure, "2")
    designer.buttons()["Edit the card Beam"].click()
    assert (designer.document.name, designer.design.officers.critical_dice) == ("Beam", 2)
