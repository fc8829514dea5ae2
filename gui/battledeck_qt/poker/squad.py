"""A squad's card."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import count
from battledeck.skirmish import building, paperwork
from battledeck.skirmish.attributes import profile_of
from battledeck.skirmish.squads import Member, Squad
from battledeck.skirmish.tuning import Catalogue
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker import frame
from battledeck_qt.poker.likeness import paint_likeness
from battledeck_qt.poker.scenery import night
from battledeck_qt.poker.shapes import spread, wash
from battledeck_qt.poker.stamps import stamped
from battledeck_qt.printing.lettering import write
from battledeck_qt.sheets.sheet import Page

TINT = "yellow"
_LEAST_WINDOW, _FAIR_WINDOW, _MOST_PROSE = 70, 96, 56
_LINE, _BUDGET = 21, 22
_ONE_COLUMN, _NARROW = 12, 150


class _Entry(NamedTuple):
    figure: str
    name: str
    profile: str
    points: int
    wounded: bool
    help: str


def paint_squad(page: Page, squad: Squad, members: Sequence[Member], catalogue: Catalogue) -> None:
    painter, entries = page.painter, Counter(_entry(member, catalogue) for member in members)
    total = sum(entry.points for entry in entries.elements())
    room = frame.FOOT - page.top - 4 - (_BUDGET + 3) * bool(squad.budget)
    columns = 1 if len(entries) <= _ONE_COLUMN else 2
    table = min((rows := ceil(len(entries) / columns)) * _LINE, room - _LEAST_WINDOW)
    prose = frame.flavour_height(page, squad.text, min(_MOST_PROSE, room - table - _FAIR_WINDOW))

    frame.paint_blank(painter, frame.WHOLE, TINT, squad.name, f"Squad of {len(members)}")
    dearest = sorted(entries.elements(), key=lambda entry: -entry.points)
    with night():
        window = frame.window(page, room - table - prose)
        paint_likeness(painter, window, TINT, tuple(entry.figure for entry in dearest))
    cells, pitch = spread(page.take(table), columns, 2), table / rows
    for index, (entry, times) in enumerate(entries.items()):
        column = cells[index // rows]
        line = QRectF(
            column.left(), column.top() + index % rows * pitch, column.width(), pitch - 1.2
        )
        _member(painter, line, entry, times)
        page.explain(line, entry.name, entry.help, "Build points")
    if squad.budget:
        _budget(painter, page.take(_BUDGET, 3), total, squad.budget)
    frame.paint_flavour(page, squad.text)

    frame.paint_medal(painter, frame.MEDAL, TINT, str(total), "BP")
    matched = f"Two squads are matched if they are within {catalogue.tuning.matched} BP."
    words = f"The cost of its {count(len(members), 'character')}. {matched}"
    page.explain(frame.MEDAL, "Build points", words, "Build points")


def _entry(member: Member, catalogue: Catalogue) -> _Entry:
    character, book = member.own, catalogue.book
    assert character is not None
    carried = (book.equipment[id].name for id in character.equipment)
    return _Entry(
        building.figure(character, book),
        member.name or character.name,
        profile_of(building.attributes(character, book)),
        building.bill(character, catalogue).points,
        any(member.wounds) or bool(member.severed),
        ", ".join((paperwork.kind(character, catalogue), *carried)),
    )


@stamped
def _member(painter: QPainter, line: QRectF, entry: _Entry, times: int) -> None:
    colour, high, text = theme.colour(TINT), line.height(), theme.colour("text")
    edge, size = theme.colour("grid") if theme.saving_ink() else None, min(11, high * 0.72)
    paint.box(painter, line, wash(colour, 0.1), edge, 2, 0.4)
    box = QRectF(line.left() + 1, line.top(), high, high)
    art.draw(painter, f"figures/{entry.figure}", box, colour)
    points = line.adjusted(line.width() - 27, 0, -3, 0)
    write(painter, points, str(entry.points * times), size * 1.1, text, paint.RIGHT, "display")
    name = line.adjusted(high + 4, 0, -28, 0)
    if line.width() > _NARROW:
        profile = name.adjusted(name.width() - 56, 0, 0, 0)
        write(painter, profile, entry.profile, 8.5, theme.colour("muted"), paint.RIGHT)
        name.setRight(profile.left())
    if entry.wounded:
        spot = QPointF(name.right() - 6, line.center().y())
        art.draw_icon(painter, "injury", spot, size, theme.colour("injury"))
        name.setRight(spot.x() - 6)
    write(painter, name, f"{times} × " * (times > 1) + entry.name, size, text, style="bold")


def _budget(painter: QPainter, rect: QRectF, total: int, budget: int) -> None:
    colour, left = theme.colour("warning" if total > budget else TINT), budget - total
    words, bar = rect.adjusted(1, 2, -1, -8), rect.adjusted(0, rect.height() - 6, 0, -1)
    write(painter, words, f"{total} of {budget} BP", 9.5, theme.colour("text"), style="bold")
    verdict = f"{left} to spare" if left > 0 else f"{-left} over" if left else "All spent"
    write(painter, words, verdict, 9.5, colour, paint.RIGHT, "bold")
    paint.box(painter, bar, theme.colour("raised"), theme.colour("border"), 2, 0.5)
    bar.setWidth(bar.width() * min(1, total / budget))
    paint.box(painter, bar, colour, radius=2)
