from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage

from battledeck.conquest.cards import Card, Effect
from battledeck_qt.conquest.pieces.cards import FULL, SMALL, WIDE, paint_card
from battledeck_qt.conquest.pieces.faces import face_of
from battledeck_qt.look import art, paint
from tests.engine.conquest.staging import CATALOGUE, TUNING, setup_of

SETUP, RED = setup_of(catalogue=CATALOGUE), CATALOGUE.colours["red"]
MUTE = Card(name="Mute", effects=(Effect("income", 2, here=True),))


def test_a_face_knows_its_kind_and_has_an_icon_and_its_exact_effects():
    tree = CATALOGUE.trees[0]
    cards = tree.technologies[0], RED.cards[0], RED.nexus, TUNING.improvements["boost"]
    faces = [face_of(SETUP, card) for card in (*cards, TUNING.order_cards[1], MUTE)]
    kinds = f"{tree.name} technology", "Red card", "Nexus", "Improvement", "Turn order", "Ownership"
    assert tuple(face.kind for face in faces) == kinds
    assert {face.icon for face in faces} <= {*art.icon_names()}
    assert faces[-2].number == 2
    assert faces[-1].text == faces[-1].help == "This system pays 2 more each turn."
    told = face_of(SETUP, replace(MUTE, text="Rich."))
    assert (told.text, told.help) == ("Rich.", faces[-1].help)


def test_each_state_of_a_card_looks_different_at_each_size_however_long_its_words(qapp):
    def picture(size, face, **looks):
        image = QImage(220, 220, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with paint.smooth(image) as painter:
            paint_card(painter, QRectF(QPointF(4, 4), size), face, **looks)
        return bytes(image.constBits())

    face = face_of(SETUP, replace(MUTE, name="W" * 40, text="word " * 400), price=7)
    for size in (SMALL, WIDE, FULL):
        others = face._replace(dear=True), face._replace(price=8), face._replace(badge="lock")
        pictures = [picture(size, each) for each in (face, *others)]
        pictures += [picture(size, face, lit=True), picture(size, face, dim=True)]
        assert len(set(pictures)) == len(pictures)
