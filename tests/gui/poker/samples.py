"""Designs at the limits of what a file may hold, and a way to look at their cards."""

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage

from battledeck.core.content import Key
from battledeck.files.stock import Stock
from battledeck.fleet.design import SHIP, Mount, Shield
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import Officers
from battledeck_qt.look import paint, theme
from battledeck_qt.poker.faces import paint_face

HALO = Key(SHIP, "halo")
LONG = ("Indefatigable Flagship of the Marches " * 3)[:80]
PLACE = QRectF(20, 10, 270, 378)
GROUND = QColor("magenta")


def changed(key=HALO, **fields):
    stock = Stock()
    return stock.put(key, replace(stock[key], **fields))


def monster():
    types = list(Stock().every(MODULE))
    return changed(
        name=LONG,
        text="Words. " * 700,
        hull=10_000,
        armour=10_000,
        frame=10_000,
        ecm=12,
        deflector=2,
        shield=Shield(10_000, (12, 3, 0, 7)),
        officers=Officers(10, 10, 10, 10, 2),
        defence_names={"armour": LONG, "ecm": "Ghost field"},
        modules=tuple(Mount(types[n % len(types)], n % 6 + 1) for n in range(24)),
    )


def shown(stock, key=HALO, look="dark"):
    image = QImage(310, 398, QImage.Format.Format_RGB32)
    image.fill(GROUND)
    with theme.using(look), paint.smooth(image) as painter:
        notes = paint_face(painter, PLACE, stock, key)
    return image, notes


def picture(colour, format="PNG"):
    image, buffer = QImage(1600, 900, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor(colour))
    image.save(buffer, format)
    return bytes(buffer.data().data())
