"""The ship as a whole: its picture, its class, and what its modules come to."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from battledeck.voyage import ships
from battledeck.voyage.counsel.goods import fittings
from battledeck.voyage.counsel.goods.fittings import Figure
from battledeck.voyage.state import Captain
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.ledger import Ledger, beside, plate


class Hull(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Hull", "Fitting modules", 300)

    def draw(self, page: Page) -> None:
        view, now = self.helm.view, self.helm.view.captain
        after = fittings.planned(now, self.helm.orders)
        font, ink = theme.font("heading", display=True), theme.colour("text")
        profile, line = view.setup.profiles[now.seat], page.take(26, 2)
        paint.text(page.painter, line.adjusted(0, 0, -84, 0), profile.ship, font, ink)
        small(page.painter, line, "now → refitted" if after != now else "", align=paint.RIGHT)
        with beside(page, 0.42 * page.width, 14) as (left, right):
            outline = f"{ships.class_of(view.setup, after)}-{profile.colour}"
            _paint_ship(page.painter, left.take(128, 4), outline, profile.colour)
            self._draw_class(left, now, after)
            for pair in zip(*(fittings.figures(view, each) for each in (now, after)), strict=True):
                self._draw_figure(right, *pair)

    def _draw_class(self, page: Page, now: Captain, after: Captain) -> None:
        """A notch for each place, with a gap wherever a larger class begins."""
        setup, painter = self.helm.view.setup, page.painter
        classes, most = setup.tuning.ships.classes, setup.tuning.most_modules
        names = dict.fromkeys(ships.class_of(setup, each).title() for each in (now, after))
        small(painter, line := page.take(16, 4), " → ".join(names), align=paint.CENTRE)
        bar, ends = page.take(8, 6), {*classes.values()} - {most}
        pitch = (bar.width() - 3 * len(ends) + 2) / most
        for place in range(most):
            left = bar.left() + pitch * place + 3 * sum(end <= place for end in ends)
            fill = theme.colour("hull") if place < len(after.parts) else None
            notch = QRectF(left, bar.top(), pitch - 2.5, bar.height())
            paint.box(painter, notch, fill, None if fill else theme.colour("faint"), 1.5)
        sizes = ", ".join(f"{name} up to {size}" for name, size in classes.items())
        help = f"In a fight, a ship's class follows the number of modules fitted: {sizes}."
        self.explain(page, line.united(bar), "Class", help)

    def _draw_figure(self, page: Page, now: Figure, after: Figure) -> None:
        painter, line = page.painter, page.take(22, 2)
        self.explain(page, plate(page, line), now.name, now.help)
        art.draw_icon(painter, now.icon, start_of(line, 8), 14, theme.colour("muted"))
        small(painter, line.adjusted(21, 0, 0, 0), now.name)
        words, tone = f"{now.value}{now.unit}", "text"
        if after.value != now.value:
            words = f"{now.value} → {after.value}{now.unit}"
            tone = "good" if (after.value < now.value) == now.lower_is_better else "warning"
        paint.text(
            painter, line, words, theme.font("small", bold=True), theme.colour(tone), paint.RIGHT
        )


def _paint_ship(painter: QPainter, rect: QRectF, outline: str, colour: str) -> None:
    centre, radius, livery = (
        rect.center(),
        min(rect.width(), rect.height()) / 2,
        theme.colour(f"livery_{colour}"),
    )
    glow = QRadialGradient(centre, radius)
    glow.setColorAt(0, theme.faded(livery, 0.28))
    glow.setColorAt(1, theme.faded(livery, 0))
    painter.setPen(paint.pen(None))
    painter.setBrush(glow)
    painter.drawEllipse(centre, radius, radius)
    for share in (0.68, 0.98):
        paint.dot(painter, centre, radius * share, None, theme.colour("border"))
    for reach in (QPointF(radius, 0), QPointF(0, radius)):
        painter.drawLine(centre - reach, centre + reach)
    art.draw_turned(painter, f"ships/{outline}", centre, 1.8 * radius, -30, livery)
