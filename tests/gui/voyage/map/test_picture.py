from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from battledeck_qt.look import paint
from battledeck_qt.voyage.map.picture import paint_sky
from tests.engine.voyage.staging import career, view_of


def picture(seed):
    image = QImage(200, 120, QImage.Format.Format_ARGB32)
    image.fill(0)
    with paint.smooth(image) as painter:
        paint_sky(painter, QRectF(20, 20, 160, 80), view_of(career(seed=seed)))
    return image


def test_a_thumbnail_fills_its_place_with_its_own_galaxy(qapp):
    image = picture(1)
    assert [image.pixelColor(x, x).alpha() for x in (19, 20)] == [0, 255]
    assert image == picture(1) != picture(2)
