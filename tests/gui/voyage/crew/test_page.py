import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage

from battledeck.core.ruleset import PUBLIC
from battledeck.voyage import crew
from battledeck.voyage.cards import Treat
from battledeck.voyage.specialities import SPECIALITIES
from battledeck.voyage.state import Ailment, Grade, Officer
from battledeck_qt.look import paint
from battledeck_qt.voyage.pieces.portraits import looks_of, paint_portrait
from tests.engine.voyage import staging
from tests.gui.conquest.touching import notes, touch
from tests.gui.player import settle
from tests.gui.voyage.sailing import Sailor

pytestmark = pytest.mark.usefixtures("home")
FALL, LUNG = Ailment("a fall", 12, 0), Ailment("moss lung", 3, 0)
ADA = Officer(900, "Ada Holt", "science", 400, {"science": Grade(2, 12)})
BRAM = Officer(901, "Bram Eze", "medical", 850, {"medical": Grade(3, 2)}, (FALL,), (LUNG,))


def at_crew(qtbot, *officers, **options):
    sailor = Sailor(qtbot, staging.with_captain(staging.career(**options), officers=officers))
    sailor.screen.turn_to("Crew")
    settle()
    return sailor, sailor.screen.page_named("Crew")


def picture(officer):
    image = QImage(64, 64, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with paint.smooth(image) as painter:
        paint_portrait(painter, QRectF(image.rect()), officer)
    return bytes(image.constBits())


def test_a_face_is_an_officer_s_own_and_shows_age_and_harm(qtbot):
    assert picture(ADA) == picture(replace(ADA, age=401, grades={}))
    changes = {"age": 900}, {"injuries": (FALL,)}, {"diseases": (LUNG,)}, {"calling": "medical"}
    assert len({picture(ADA), *(picture(replace(ADA, **each)) for each in changes)}) == 5
    assert looks_of(replace(ADA, age=900))._replace(worn=0) == looks_of(ADA)
    assert len({picture(replace(ADA, id=id)) for id in range(40)}) == 40


def test_clicks_and_keys_choose_an_officer_and_a_speciality(qtbot):
    sailor, page = at_crew(qtbot, ADA, BRAM, skill_tree=True)
    assert {"Science rises next turn", "Medical: 1/3, or 33%"} <= notes(page.skills).keys()
    touch(page.roster, "Bram Eze")
    assert "Medical drops next turn" in notes(page.skills)
    assert "moss lung: 3 months a turn" in notes(page.life)["Diseases"]
    touch(page.skills, "Science")
    told = notes(page.skills)
    assert told["Navigate, Scan, Prospect"] == "Now: 1 try.\nAt level 2: 2 tries."
    assert told["Acting in science"].startswith("Ada Holt")
    page.roster.setFocus()
    sailor.keys("Down", "Up", "Return")
    assert page.officer == ADA


def test_care_is_ordered_in_a_click_and_the_sheet_follows_undo(qtbot):
    sailor, page = at_crew(qtbot, BRAM)
    sailor.press("Life support")
    assert "Life support" in notes(page.life)
    sailor.choose("Undo add Life support")
    assert "Life support" not in notes(page.life)
    assert "moss lung" in page.care.effects["Treat"].text()
    page.care.buttons["Treat"].click()
    assert sailor.helm.orders.deck[-1] == Treat()
    assert "to be cured" in notes(page.life)["Diseases"]


def test_the_sheet_goes_on_when_its_officer_dies(qtbot):
    ancient = replace(BRAM, age=12 * staging.setup().tuning.crew.oldest)
    sailor, page = at_crew(qtbot, ADA, ancient)
    touch(page.roster, "Bram Eze")
    sailor.helm.give(sailor.helm.orders)
    settle()
    assert page.officer.id == ADA.id and "Science, level 3" in notes(page.skills)
    assert not page.care.buttons["Treat"].isEnabled()


def test_a_full_crew_fits_and_an_onlooker_is_shown_none(qtbot):
    officers = [
        replace(BRAM, id=900 + n, name=f"{'Long' * 9} {n}", calling=SPECIALITIES[n % 6])
        for n in range(crew.MOST_OFFICERS)
    ]
    sailor, page = at_crew(qtbot, *officers)
    page.roster.repaint()
    assert len(page.roster.spots) == len(officers)
    assert page.roster.minimumHeight() <= page.roster.parentWidget().height()
    sailor.helm.show(sailor.game.view(PUBLIC))
    assert not page.roster.isVisible() and "only to their own captain" in sailor.words
