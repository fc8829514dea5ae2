from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPixmapCache

from battledeck_qt.look import paint, theme
from battledeck_qt.look.kept import paint_kept


def test_a_drawing_is_made_again_only_for_new_facts_a_new_theme_or_a_new_scale(qapp):
    drawn = []

    def draw(painter, size, tone):
        drawn.append(tone)
        painter.fillRect(QRectF(QPointF(), size), theme.colour(tone))

    def seen(tone, look="dark", ratio=1):
        image = QImage(40, 40, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        with theme.using(look), paint.smooth(image) as painter:
            paint_kept(painter, QRectF(5.2, 5.2, 10, 10), 2, draw, tone)
            corners = (image.pixelColor(n, n) for n in (5 * ratio, 15 * ratio - 1))
            return all(each == theme.colour(tone) for each in corners)

    QPixmapCache.clear()
    assert seen("good") and seen("good") and len(drawn) == 1
    assert seen("warning") and seen("good", "light") and seen("good", ratio=2) and len(drawn) == 4
