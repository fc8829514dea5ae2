"""An officer's bust, built up from layers. The face follows from the id and the name."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from battledeck.core.dice import Dice
from battledeck.voyage.specialities import Speciality
from battledeck.voyage.state import Officer
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.kept import paint_kept

TONES: dict[Speciality, str] = {
    "engineering": "troops",
    "weaponry": "weapon",
    "science": "warp",
    "medical": "life_support",
    "commerce": "income",
    "fieldcraft": "officer",
}
"""Each speciality's colour, by its name in the theme. Its icon has the speciality's own name."""

_HEADS = ("oval", "square", "round", "pointed")
_EYES = ("level", "wide", "keen", "wry")
_NOSES = ("straight", "broad", "small")
_MOUTHS = ("smile", "grin", "firm", "smirk", "full")
_FULL_HAIR = ("bob", "long", "curls", "knot", "braids")
"""These have a layer behind the head too."""
_HAIR = (*_FULL_HAIR, "crop", "parted", "spiked", "shaved", "crest")
_DYES = ("black", "black", "brown", "brown", "red", "fair")
_EXTRAS = ("", "", "", "spectacles", "headset", "earrings", "freckles", "lens", "goggles")
_SKINS = 6
_FIRST_GREY, _YEARS_A_SHADE, _SHADES = 40, 5, 6
_BADGED = 48
"""Pixels, below which there is no room for the calling's badge."""


class Looks(NamedTuple):
    head: str
    eyes: str
    nose: str
    mouth: str
    hair: str
    dye: str
    extra: str
    skin: float
    calling: Speciality
    worn: float
    """By age, from 0 to 1."""
    hurt: bool
    ill: bool


def looks_of(officer: Officer) -> Looks:
    dice = Dice(officer.id, "portrait", officer.name)
    features = _HEADS, _EYES, _NOSES, _MOUTHS, _HAIR, _DYES, _EXTRAS
    head, eyes, nose, mouth, hair, dye, extra = map(dice.choice, features)
    shade = (officer.age // 12 - _FIRST_GREY) // _YEARS_A_SHADE + 1
    return Looks(
        *(head, eyes, nose, mouth, hair, dye, extra),
        skin=dice.below(_SKINS) / (_SKINS - 1),
        calling=officer.calling,
        worn=max(0, min(_SHADES, shade)) / _SHADES,
        hurt=bool(officer.injuries),
        ill=bool(officer.diseases),
    )


def paint_portrait(painter: QPainter, rect: QRectF, officer: Officer) -> None:
    """As the largest square that fits."""
    square = QRectF(0, 0, side := min(rect.width(), rect.height()), side)
    square.moveCenter(rect.center())
    paint_kept(painter, square, 1, _paint_framed, looks_of(officer))


def _paint_framed(painter: QPainter, size: QSizeF, looks: Looks) -> None:
    rect, tone = QRectF(QPointF(), size), theme.colour(TONES[looks.calling])
    radius, outline = size.width() / 9, QPainterPath()
    outline.addRoundedRect(rect, radius, radius)
    paint.box(painter, rect, theme.blend(theme.colour("raised"), tone, 0.3), radius=radius)
    with paint.saved(painter):
        painter.setClipPath(outline)
        paint.dot(painter, rect.center(), size.width() * 0.42, theme.faded(tone, 0.18))
        _paint_bust(painter, rect, looks)
    paint.box(painter, rect, None, tone, radius, 1.4)
    if size.width() >= _BADGED:
        reach = size.width() * 0.115
        spot = rect.bottomRight() - QPointF(reach + 3, reach + 3)
        paint.dot(painter, spot, reach, theme.colour("panel"), tone)
        art.draw_icon(painter, looks.calling, spot, reach * 1.3, tone)


def _paint_bust(painter: QPainter, rect: QRectF, looks: Looks) -> None:
    colour, tone = theme.colour, theme.colour(TONES[looks.calling])
    skin = theme.blend(colour("skin_pale"), colour("skin_deep"), looks.skin)
    skin = theme.blend(skin, colour("sick_bay"), 0.25 * looks.ill)
    hair = theme.blend(colour(f"hair_{looks.dye}"), colour("hair_grey"), looks.worn)
    mouth = "firm" if looks.hurt or looks.ill else looks.mouth
    layers = (
        (f"hair-{looks.hair}-back", hair, looks.hair in _FULL_HAIR),
        ("neck", skin, 1),
        (f"uniform-{looks.calling}", tone, 1),
        (f"head-{looks.head}", skin, 1),
        ("lines", skin, looks.worn),
        (f"eyes-{looks.eyes}", theme.blend(hair, colour("hair_black"), 0.35), 1),
        (f"nose-{looks.nose}", skin, 1),
        (f"mouth-{mouth}", skin, 1),
        (f"hair-{looks.hair}", hair, 1),
        (f"extra-{looks.extra}", tone, bool(looks.extra)),
        ("hurt", colour("injury"), looks.hurt),
        ("ill", colour("injury"), looks.ill),
    )
    for name, tint, opacity in layers:
        if opacity:
            art.draw(painter, f"crew/{name}", rect, theme.faded(tint, opacity))
