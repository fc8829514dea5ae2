"""A design's warnings, and its points item by item."""

from PySide6.QtCore import QRectF

from battledeck.fleet.flaws import flaws
from battledeck.fleet.legends import points_help
from battledeck.fleet.points import Price, price
from battledeck.fleet.tuning import catalogue_of
from battledeck.lab.bench import Bench
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.studio.showcase import caption, warnings

_TOPIC = "Points and victory"
_FORMULA = "They grow as the root of offence × defence."
_NAME, _FIGURE = 104, 38


def paint_bill(page: Page, bench: Bench, saved: Bench | None) -> None:
    design, catalogue = bench.document, catalogue_of(bench.stock)
    warnings(page, bench, flaws(design, catalogue), "Fitting out")
    bill = price(design, catalogue)
    _total(page, bill, saved.points(saved.design) if saved else bill.points)
    for title, items, colour, help in (
        ("Offence", bill.offence, "weapon", "Damage a round, weighted by how often it will bear."),
        ("Defence", bill.defence, "defence", "The damage that must be aimed at it to destroy it."),
    ):
        page.explain(caption(page, title, f"{sum(items.values()):.1f}"), title, help, _TOPIC)
        most = max(map(abs, items.values()), default=0) or 1
        for name, worth in items.items():
            if worth:
                page.explain(_item(page, name, worth, worth / most, colour), name, help, _TOPIC)


def _total(page: Page, bill: Price, was: int) -> None:
    painter, line, heading = page.painter, page.take(24), theme.font("heading", display=True)
    total = f"{bill.points} points"
    paint.text(painter, line, total, heading, theme.colour("text"))
    if was != bill.points:
        beside = line.adjusted(paint.width_of(total, heading) + 8, 2, 0, 0)
        paint.text(painter, beside, f"was {was}", theme.font("small"), theme.colour("accent"))
    crew = f"crew {bill.crew}" * bool(bill.crew)
    paint.text(painter, line, crew, theme.font("small"), theme.colour("muted"), paint.RIGHT)
    how = page.take(14)
    paint.text(painter, how, _FORMULA, theme.font("small"), theme.colour("muted"))
    page.explain(line.united(how), "Points", points_help(bill), _TOPIC)


def _item(page: Page, name: str, worth: float, share: float, colour: str) -> QRectF:
    painter, line, small = page.painter, page.take(16), theme.font("small")
    paint.text(
        painter, QRectF(line.left(), line.top(), _NAME, 16), name, small, theme.colour("text")
    )
    paint.text(
        painter, line, f"{worth:.1f}".replace("-", "−"), small, theme.colour("muted"), paint.RIGHT
    )
    bar = line.adjusted(_NAME + 4, 5, -_FIGURE, -5)
    bar.setWidth(max(2, bar.width() * abs(share)))
    paint.box(painter, bar, theme.colour(colour if worth > 0 else "faint"), radius=2)
    return line
