import pytest
from PySide6.QtTest import QTest

from battledeck.conquest import economy
from battledeck.files.places import bundled
from battledeck_qt.look.explained import Explained
from tests.engine.conquest.staging import CATALOGUE, FOE, HOME, HULLS, TUNING, ship, staged, star
from tests.gui.conquest.touching import notes, spot, touch
from tests.gui.player import Player, settle

SMALL, LARGE = CATALOGUE.colours["red"].designs[:2]
MEGA = 2, 0
GUNNERY = next(
    each
    for each in CATALOGUE.technologies.values()
    if any(effect.rule == "gunners" for effect in each.effects)
)


@pytest.fixture
def ruler(qtbot, home):
    nexuses = (star((x, 4), "nexus", 1, nexus="blue") for x in range(TUNING.nexuses - 1))
    pieces = star(MEGA, "mega", 0), star((6, 4), "mega", 1), ship(SMALL, HOME), ship(LARGE, HOME)
    game = staged(*pieces, *nexuses, known=[GUNNERY.id], catalogue=CATALOGUE)
    return Player(qtbot, game=game)


def test_realms_lead_to_cards_and_cards_to_systems(ruler):
    screen, state = ruler.screen, ruler.game.state
    said = notes(screen.realms)
    assert f"Tokens: {economy.funds(state, 0)}" in said[f"Worth {sum(economy.worth(state, 0))}"]
    assert said["Danger"].startswith("Blue needs one more nexus")
    locked = [card.face.name for card in screen.tableau.laid if card.locked]
    assert locked == [c.name for c in CATALOGUE.colours["red"].cards if c.needs == "nexus"]
    touch(screen.tableau, GUNNERY.name)
    assert screen.tree.isVisible()

    touch(screen.realms, "Blue")
    assert GUNNERY.name not in [card.face.name for card in screen.tableau.laid]
    ruler.keys("K")
    touch(screen.cards, "Star G7")
    assert screen.orders.cell == FOE and screen.stage.isVisible()
    touch(screen.realms, "Danger")
    assert screen.orders.cell == (6, 4)
    ruler.keys("Y", "8", "L")
    assert screen.log.isVisible() and "Boost" in screen.log.entries[-1].text


def test_ships_are_ticked_inspected_and_scrapped(ruler):
    screen, small, large = ruler.screen, HULLS[SMALL].name, HULLS[LARGE].name
    ruler.keys("N")
    assert screen.orders.ships == (0, 1)
    ruler.keys("Del")
    assert "Tick just one ship" in ruler.words
    QTest.mouseMove(*spot(screen.sector, small))
    touch(screen.sector, small)
    assert screen.orders.ships == (1,) and ruler.hint == "Click to tick it for a move."
    ruler.keys("I")
    assert f"Refitted by {GUNNERY.name}." in ruler.words
    ruler.press("Close")
    touch(screen.sector, f"Scrap {large}")
    assert [vessel.id for vessel in ruler.game.state.galaxy.vessels] == [0]


def test_the_keyboard_chooses_a_nexus_and_every_note_names_a_rule(ruler):
    screen, card = ruler.screen, CATALOGUE.colours["green"].nexus
    touch(screen.sector, "Star C1")
    screen.sector.setFocus()
    settle()
    names = [each.name for each in screen.sector.spots]
    ruler.keys(*["Down"] * names.index(card.name), "Return")
    assert ruler.game.state.galaxy.system_at(MEGA).nexus == "green"
    assert card.name in [each.face.name for each in screen.tableau.laid]

    ruler.click(HOME)
    pages = "".join(path.read_text("utf-8") for path in bundled("docs").glob("*.md"))
    topics = {note.topic for each in ruler.window.findChildren(Explained) for note in each.notes}
    assert len(topics) >= 7 and all(f"# {topic}\n" in pages for topic in topics)
