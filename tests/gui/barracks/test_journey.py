from battledeck.files.folder import Folder
from battledeck.skirmish.character import CHARACTER
from battledeck.skirmish.squads import SQUAD


def test_the_rulebooks_character_is_built_put_in_a_squad_measured_and_fought_with(sergeant, home):
    sergeant.choose("Character")
    sergeant.drag_on("Brute", "Brawler")
    assert sergeant.write_up[-1] == "46 BP /+51 dBP -1 CR"
    sergeant.drag_on("Bite", "Claws", "Leap", "Detect", "Berserker")
    assert sergeant.write_up[-1] == "59 BP /+74 dBP -2 CR"
    assert abs(sergeant.desk.bench.points(sergeant.lab.rivals.keys[0]) - 59) < 15

    sergeant.choose("Squad")
    sergeant.drag_on("Trooper")
    sergeant.push("Edit New character")
    sergeant.push("Look")
    sergeant.type("Name", "Gnasher")
    assert sergeant.write_up[0] == "Gnasher 402|044|424"
    sergeant.push("Back")
    sergeant.keys("Ctrl+S")
    saved = Folder(home).saved
    assert [m.character for m in saved.find(SQUAD, "new-squad").members] == ["gnasher", "trooper"]
    assert saved.find(CHARACTER, "gnasher").archetypes == ("brute", "brawler")
    assert "Not matched" in sergeant.labels

    sergeant.finish()
    assert sergeant.lab.gauge.rate.battles
    assert sergeant.window.size().toTuple() == (1366, 768)
    sergeant.keys("F5")
    assert "Gnasher" in [f.name for f in sergeant.window.sitting.session.view.scene.fighters]
