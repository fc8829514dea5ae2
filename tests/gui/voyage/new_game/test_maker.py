from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from battledeck.files.games import new_game
from tests.gui.player import Player


class Shipper(Player):
    def control(self, name):
        return next(w for w in self.window.findChildren(QWidget) if w.accessibleName() == name)

    def type(self, name, words):
        self.control(name).selectAll()
        QTest.keyClicks(self.control(name), words)


def test_a_career_for_two_is_made_up_from_the_start_screen(qtbot):
    player = Shipper(qtbot)
    tabs = [b for b in player.buttons().values() if b.property("look") == "tab"]
    assert tabs and all(tab.width() >= tab.sizeHint().width() for tab in tabs)
    for name in ("Voyages", "Voyage", "Back"):
        player.press(name)
    assert "Maiden Voyage" in player.buttons()
    player.press("Voyage")
    player.pick("Rivals", "0 rivals")
    assert "at least two captains" in player.words and not player.buttons()["Begin"].isEnabled()
    assert not player.control("Name of captain 2").isVisible()
    for menu, choice in (
        ("Players", "2 players"),
        ("Rivals", "1 rival"),
        ("Length", "Endless"),
        ("Skill tree", "Skill tree"),
        ("Duels", "Passes"),
        ("Level", "Easy"),
        ("Colour of captain 2", "Red"),
        ("First officer of captain 2", "Medical"),
    ):
        player.pick(menu, choice)
    player.type("Name of captain 1", " Kim  Lee ")
    player.type("Name of captain 2", "Kim Lee")
    player.type("Ship of captain 1", " ")
    player.type("Galaxy", "42")
    assert "when you choose to retire" in player.words
    player.press("Begin hotseat")
    game = player.window.sitting.whole
    setup, (first, second, _) = game.state.setup, game.state.setup.profiles
    assert game.seating.players == ("human", "human", "easy", "easy")
    assert (setup.title, setup.galaxy, setup.turn_limit) == ("Galaxy 42", 42, None)
    assert (first.name, first.ship, second.name) == ("Kim Lee 1", "Good Intentions", "Kim Lee 2")
    assert (second.colour, setup.skill_tree, setup.duel) == ("red", True, "pass")
    assert game.state.world.captains[1].officers[0].calling == "medical"
    assert "Pass to Kim Lee 1" in player.words


def test_a_scenario_seats_people_as_its_captains_with_no_calling(qtbot):
    player, given = Shipper(qtbot), new_game("rough-neighbourhood").state.setup
    player.window.open("rough-neighbourhood")
    player.keys()
    assert f"{len(given.profiles) - 1} RIVALS" in player.words
    assert f"a truce until turn {given.starts[0].truce}" in player.words
    player.press("Begin")
    game = player.window.sitting.whole
    assert game.state.setup == given
    assert game.seating.players == ("human", *["normal"] * len(given.profiles))


def test_a_switch_takes_with_it_what_needs_it_and_brings_what_it_needs(qtbot):
    player = Shipper(qtbot)
    for name in ("Voyages", "Interesting Times"):
        player.press(name)
    for name in ("Peoples", "Secrets", "Senate"):
        QTest.keyClick(player.buttons()[name], " ")
    player.press("Begin")
    setup = player.window.sitting.whole.state.setup
    assert setup.systems == ("peoples", "senate", "gates")
    assert (setup.devotion, setup.first_invasion) == (False, None)
