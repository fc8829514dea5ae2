"""A design's warnings, and its cost step by step."""

from collections import Counter

from PySide6.QtCore import QRectF

from battledeck.core.words import signed
from battledeck.lab.bench import Bench
from battledeck.skirmish.building import Bill, bill
from battledeck.skirmish.character import Character
from battledeck.skirmish.flaws import flaws
from battledeck.skirmish.squads import members_of
from battledeck.skirmish.tuning import catalogue_of
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.studio.showcase import caption, warnings

_TOPIC = "What it costs"
_ESTIMATE = "The quick estimate is the sum, times 1 + CR/10 for each ratio, rounded."
_RATIOS = "From the highest to the lowest, each adds its CR for every full 10 BP so far."
_FIGURE, _MIDDLE = 36, 78


def paint_bill(page: Page, bench: Bench, saved: Bench | None) -> None:
    design, catalogue, points = bench.document, catalogue_of(bench.stock), bench.points(bench.focus)
    warnings(page, bench, flaws(design, bench.stock), _TOPIC)
    was = saved.points(saved.design) if saved else points
    if isinstance(design, Character):
        cost = bill(design, catalogue)
        line = _total(page, points, was, f"estimate {cost.estimate}")
        page.explain(line, "Build points", _ESTIMATE, _TOPIC)
        _steps(page, cost)
        return
    _total(page, points, was, f"budget {design.budget}" * bool(design.budget))
    caption(page, "Members", str(len(design.members)))
    members = (member.own for member in members_of(design, bench.stock) if member.own)
    for (name, each), times in Counter(
        (m.name, bill(m, catalogue).points) for m in members
    ).items():
        _line(page, name, f"{times} × {each}" * (times > 1), str(times * each))


def _total(page: Page, points: int, was: int, aside: str) -> QRectF:
    painter, line, small = page.painter, page.take(24), theme.font("small")
    total, heading = f"{points} BP", theme.font("heading", display=True)
    paint.text(painter, line, total, heading, theme.colour("text"))
    if was != points:
        beside = line.adjusted(paint.width_of(total, heading) + 8, 2, 0, 0)
        paint.text(painter, beside, f"was {was}", small, theme.colour("accent"))
    paint.text(painter, line, aside, theme.font(), theme.colour("muted"), paint.RIGHT)
    return line


def _steps(page: Page, cost: Bill) -> None:
    line = caption(page, "Sum of the parts", str(cost.steps[0]))
    page.explain(line, "The plain sum", "Each part's BP, before any ratio.", _TOPIC)
    for part in cost.parts:
        _line(page, part.name, f"CR {signed(part.cr)}" * bool(part.cr), signed(part.bp).lstrip("+"))
    if cost.ratios:
        page.explain(
            caption(page, "Each ratio in turn", str(cost.points)), "Ratios", _RATIOS, _TOPIC
        )
    for part, before, after in zip(cost.ratios, cost.steps, cost.steps[1:], strict=False):
        tens = (after - before) // part.cr
        line = _line(page, part.name, f"{before} {signed(part.cr)} × {tens}", str(after))
        page.explain(line, part.name, _RATIOS, _TOPIC)


def _line(page: Page, name: str, working: str, figure: str) -> QRectF:
    painter, line, small = page.painter, page.take(16), theme.font("small")
    text, muted = theme.colour("text"), theme.colour("muted")
    paint.text(painter, line.adjusted(0, 0, -_FIGURE - _MIDDLE, 0), name, small, text)
    paint.text(painter, line.adjusted(0, 0, -_FIGURE, 0), working, small, muted, paint.RIGHT)
    paint.text(painter, line, figure, small, text, paint.RIGHT)
    return line
