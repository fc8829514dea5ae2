from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from battledeck.files.library import Library
from battledeck.skirmish import legends
from battledeck.skirmish.arena import parade
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.fighter import Held
from battledeck.skirmish.tuning import TIERS, catalogue_of
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.body import paint_body
from battledeck_qt.sheets.character import paint_character
from battledeck_qt.sheets.outlines import FRAME, outlines
from battledeck_qt.sheets.sheet import Page

WIDTH = 272
GUARD = Character("Guard", ("average",), equipment=("rifle", "vest"))


@pytest.fixture
def catalogue(qapp, home):
    return catalogue_of(Library())


def drawn(catalogue, character=GUARD, **changes):
    scene, image = parade(character, catalogue), QImage(WIDTH, 600, QImage.Format.Format_RGB32)
    with theme.using("dark"), paint.smooth(image) as painter:
        page = Page(painter, QRectF(image.rect()))
        paint_character(page, scene, replace(scene.fighters[0], **changes))
    return page


def notes(page):
    return {note.title: note.text for note in page.notes}


def test_every_built_in_character_fits_its_sheet(catalogue):
    for character in Library().every(CHARACTER).values():
        page = drawn(catalogue, character)
        assert all(QRectF(0, 0, WIDTH + 1, 440).contains(note.rect) for note in page.notes)


def test_each_part_names_its_page_of_the_manual(catalogue):
    assert {note.topic for note in drawn(catalogue, advantages=1).notes} == {
        "Attributes",
        "Stress and Injury",
        "Hit locations",
        "Time and turns",
        "Advantages",
        "Aspects",
        "Tiers",
        "Build points",
    }


@pytest.mark.parametrize("tier", TIERS)
def test_a_tier_has_locations_or_a_track_or_heads(catalogue, tier):
    titles = notes(drawn(catalogue, replace(GUARD, tier=tier))).keys()
    expected = {"crowd": "Heads", "major": "0: Head", "player": "0: Head"}.get(tier, "Body")
    assert titles & {"Heads", "0: Head", "Body"} == {expected}


def test_locations_tell_of_their_armour_and_wounds(catalogue):
    said = notes(drawn(catalogue, wounds=(0, 0, 0, 25, 0, 7, 0, 0, 0, 20), severed=(9,)))
    assert said["0: Head"].startswith("Sound, with 20 of 20")
    assert said["5: Belly"].startswith("Injured, with 13 of 20")
    assert said["3: Right arm"].startswith("Disabled, with 0 of 20")
    assert said["9: Left leg"].startswith("Severed")
    assert f"Armour {catalogue.book.equipment['vest'].armour} " in said["5: Belly"]
    assert "no armour" in said["0: Head"]


def test_bars_and_tokens_follow_the_battle(catalogue):
    aspects = (Held("bleeding", 2, 3), Held("everyone"))
    page = drawn(catalogue, stress_lost=30, fatigue_lost=5, time_spent=3, disadvantages=2)
    assert {"Stress 20/50", "Fatigue 45/50", "Time 1/4", "2 Disadvantages"} <= notes(page).keys()
    scene = parade(GUARD, catalogue)
    labels = legends.labels(scene, replace(scene.fighters[0], aspects=aspects))
    assert [label.words for label in labels] == ["Bleeding 2 · 3 turns"]


def test_a_weapon_that_a_lost_arm_cannot_hold_says_so(catalogue):
    assert "too few hands" not in notes(drawn(catalogue))["Rifle"]
    assert (
        "too few hands" in notes(drawn(catalogue, aspects=(Held("maimed"), Held("rifle"))))["Rifle"]
    )


def test_only_changed_attributes_are_marked(catalogue):
    scene = parade(Character("Ox", ("average",), changes={"str": 2, "mov": -1}), catalogue)
    ratings = legends.ratings(scene, scene.fighters[0])
    assert {r.attribute: r.change for r in ratings if r.change} == {"str": 2, "mov": -1}


def test_each_state_of_a_limb_looks_different_without_colour(qapp):
    sound = legends.BodyPart("Limb", 0, 20, 20, "sound", "")
    states = [(20, "sound"), (9, "injured"), (0, "disabled"), (0, "severed")]
    limbs = [sound._replace(left=left, condition=condition) for left, condition in states]
    pictures = set()
    for limb in (*limbs, sound._replace(armour=5)):
        image = QImage(120, 150, QImage.Format.Format_Grayscale8)
        image.fill(0)
        with paint.smooth(image) as painter:
            paint_body(painter, FRAME, [*[sound] * 9, limb])
        pictures.add(bytes(image.constBits()))
    assert len(pictures) == 5


@pytest.mark.parametrize("figure", ["human", "wolf", "spider"])
def test_each_number_lies_in_its_own_location_alone(figure):
    shapes = outlines(figure)
    assert all(shape.path.contains(shape.middle) for shape in shapes)
    assert not any(a.path.intersects(b.path) for a, b in combinations(shapes, 2))
