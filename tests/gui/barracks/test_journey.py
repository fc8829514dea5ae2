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


def test_an_attribute_is_swept_and_the_listed_characters_play_a_round_robin(sergeant):
    sergeant.take_up("Bandit")
    sergeant.push("Sweep", sergeant.lab)
    sergeant.type("From", "4")
    sergeant.type("To", "5")
    sweep = sergeant.lab.pages["Sweep"]
    sergeant.push("Sweep", sweep)
    sergeant.type("Search the library", "hound")
    sergeant.choose("Duplicate")
    sergeant.push("Points")
    sergeant.push("Round robin")
    sergeant.finish()
    assert [row[0] for row in sweep.table()[1:]] == [4, 5]
    assert {row[0] for row in sergeant.lab.pages["Points"].table()[1:]} == set(sergeant.listed)
    assert "Fit the prices to this" not in sergeant.buttons()
