import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPixmap

from battledeck_qt.look import art, paint


def drawn(device, ratio, angle, tint):
    device.setDevicePixelRatio(ratio)
    device.fill(QColor("black"))
    with paint.smooth(device) as painter:
        painter.translate(3, 5)
        art.draw_turned(painter, "icons/skull", QPointF(20.5, 18), 30, angle, QColor(tint))
    image = device.toImage() if isinstance(device, QPixmap) else device
    plain = image.convertToFormat(QImage.Format.Format_RGB888)  # Its bits go when it does.
    return bytes(plain.constBits())


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
@pytest.mark.parametrize(("angle", "tint"), [(0, "white"), (0, "red"), (90, "red")])
def test_kept_art_looks_as_it_does_when_drawn_afresh(qapp, ratio, angle, tint):
    """Only an image is never drawn on from a kept picture."""
    kept = drawn(QPixmap(96, 96), ratio, angle, tint)
    fresh = drawn(QImage(96, 96, QImage.Format.Format_RGB32), ratio, angle, tint)
    assert max(fresh) == 255
    assert max(abs(a - b) for a, b in zip(kept, fresh, strict=True)) <= 8
