from PySide6.QtWidgets import QTreeWidget

from battledeck.files.folder import Folder
from tests.gui.designer import spot


def test_from_a_copy_of_a_cruiser_to_a_fight_with_it(designer, home, tmp_path):
    designer.press("Duplicate")
    hand = designer.part("Modules and officers to fit")
    designer.drag(designer.card(hand, "Lance"), spot(hand), spot(designer.part("Module 3")))
    lance = designer.design.modules[2]
    assert (designer.design.name, lance.type, lance.tech) == ("Anvil copy", "lance", 2)

    designer.press("Edit the card Lance")
    bars, damage = designer.part("Damage by score"), designer.lab.pages["Odds"].now.odds.mean
    designer.drag(
        *((bars, bars.bar(n, value).topLeft().toPoint()) for n, value in ((0, 1), (6, 7)))
    )
    assert designer.document.weapon.chart == (1, 2, 3, 4, 5, 6, 7)
    assert designer.design.modules[2].type == "lance-copy"
    assert designer.lab.pages["Odds"].now.odds.mean > damage
    designer.press("Back")

    designer.press("Balance")
    designer.pick("Number", "Armour")
    designer.pick("Rival", "Against Corona")
    designer.press("Balance for me")
    designer.finish()
    best = designer.lab.pages["Balance"].runner.study.best
    assert f"Armour {best}" in designer.words
    designer.press("Use it")
    balanced = designer.design
    assert balanced.armour == best != 32

    designer.choose("Export a spreadsheet")
    designer.give_file(tmp_path / "fleet.csv")
    designer.press("Hull")
    designer.type("Armour value", "500")
    designer.press("Import")
    designer.give_file(tmp_path / "fleet.csv")
    assert "0 new, 1 changed" in designer.words
    change = designer.part("Changes", QTreeWidget).topLevelItem(2).child(0)
    assert (change.text(0), designer.design.armour) == (f"armour: 500 → {best}", 500)
    designer.press("Import")
    assert designer.design == balanced

    designer.press("Test fight")
    ours = designer.view.ships[0]
    assert (ours.design, ours.modules[2].type.weapon.chart[-1]) == (balanced, 7)
    designer.play_round()
    designer.press("Shipyard")
    steps = []
    while designer.undo_name:
        steps.append(designer.undo_name)
        designer.keys("Ctrl+Z")
    assert steps == [
        "import fleet.csv",
        "set Armour",
        "balance Armour",
        "reshape the chart",
        "swap for Lance",
        "duplicate Anvil",
    ]
    assert designer.desk.stock.own == Folder(home).saved.own == {}
