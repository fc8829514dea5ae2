"""A character's card."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.fleet.legends import Figure
from battledeck.skirmish import building, legends, paperwork
from battledeck.skirmish.paperwork import AttackLine
from battledeck.skirmish.state import Scene
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker import frame
from battledeck_qt.poker.figures import place_figure
from battledeck_qt.poker.likeness import paint_cover, paint_likeness
from battledeck_qt.poker.scenery import night
from battledeck_qt.poker.shapes import plate, spread, wash
from battledeck_qt.poker.stamps import stamped
from battledeck_qt.printing.lettering import excerpt, extent, write
from battledeck_qt.sheets.sheet import Page

KIND_TINTS = {"melee": "red", "ranged": "blue", "mental": "mental", "transformation": "green"}
HEADINGS = ("To hit", "Damage", "Range")
_LEAST_WINDOW, _FAIR_WINDOW, _MOST_PROSE = 92, 108, 45
"""Rules may squeeze the window to the first height, and flavour text only to the second."""
_RATINGS, _ARMOUR, _CAPTION, _LINE = 27, 19, 10, 14.6
_MOST_ATTACKS = 5
_LIST, _LEAST_LIST, _INDENT = 9.5, 7, 15
_COLUMN = 35
_HARM = "Stress and Injury"


def tint_for(attacks: Sequence[AttackLine]) -> str:
    """By how it fights best. Any attack on the mind or the flesh marks it out."""
    kinds = sorted((line.kind for line in attacks), key=lambda kind: kind in ("melee", "ranged"))
    return KIND_TINTS[kinds[0]] if kinds else "yellow"


def paint_character(page: Page, scene: Scene, picture: bytes) -> None:
    painter, fighter = page.painter, scene.fighters[0]
    attacks, lists = paperwork.main_attacks(scene), _lists(legends.labels(scene, fighter))
    tint, character = tint_for(attacks), fighter.character
    parts = legends.body_parts(scene, fighter) if fighter.located else []
    armoured = any(part.armour for part in parts)

    room = frame.FOOT - page.top - 4 - (_RATINGS + 3) - (_ARMOUR + 3) * armoured
    room -= (_CAPTION + min(len(attacks), _MOST_ATTACKS) * _LINE + 2) * bool(attacks)
    heights = [extent(words, page.width - _INDENT, _LIST)[1] + 2 for _, words, _ in lists]
    squeeze = min(1, (room - _LEAST_WINDOW) / max(1, sum(heights)))
    room -= squeeze * sum(heights)
    room -= frame.flavour_height(page, character.text, min(_MOST_PROSE, room - _FAIR_WINDOW))

    kind = paperwork.kind(character, scene.setup.catalogue)
    frame.paint_blank(painter, frame.WHOLE, tint, fighter.name, kind)
    paint_window(page, frame.window(page, room), scene, tint, picture)
    paint_ratings(page, page.take(_RATINGS, 3), legends.ratings(scene, fighter), tint)
    if armoured:
        _armour(page, page.take(_ARMOUR, 3), parts)
    if attacks:
        _attacks(page, attacks)
    for (icon, words, help), height in zip(lists, heights, strict=True):
        _list(painter, line := page.take(height * squeeze), icon, words, tint)
        page.explain(line, "Traits" if icon == "trait" else "Equipment", help, "Aspects")
    frame.paint_flavour(page, character.text)
    frame.paint_medal(painter, frame.MEDAL, tint, str(fighter.points), "BP")
    page.explain(frame.MEDAL, "Build points", legends.points_help(scene, fighter), "Build points")


def _lists(labels: Sequence[legends.Label]) -> list[tuple[str, str, str]]:
    """An icon, the names and what they do, for its traits and for its equipment."""
    return [
        (
            icon,
            ", ".join(label.name for label in some),
            "\n".join(f"{label.name}: {' '.join(label.help.split())}" for label in some),
        )
        for icon, sort in (("trait", "trait"), ("pack", "equipment"))
        if (some := [label for label in labels if label.sort == sort])
    ]


def _list(painter: QPainter, line: QRectF, icon: str, words: str, tint: str) -> None:
    room = line.adjusted(_INDENT, 0, 0, 0)
    art.draw_icon(
        painter, icon, QPointF(line.left() + 7, line.center().y()), 10, theme.colour(tint)
    )
    shown = excerpt(words, room.width(), room.height(), _LEAST_LIST) or words
    write(painter, room, shown, _LIST, theme.colour("text"))


def paint_window(page: Page, window: QRectF, scene: Scene, tint: str, picture: bytes) -> None:
    """Stress, Fatigue and Body Points down its left side, and armour on its right."""
    fighter = scene.fighters[0]
    figure, whole = (
        building.figure(fighter.character, scene.book),
        legends.whole_body(scene, fighter),
    )
    stress, fatigue, _ = legends.gauges(scene, fighter)
    body = Figure("injury", whole.name, str(whole.left), whole.help, "Tiers")
    if fighter.located:
        words = f"Each hit location has {fighter.body} Body Points."
        body = Figure("injury", "Body", str(fighter.body), words, "Hit locations")
    gauges = [Figure(g.name.lower(), g.name, str(g.full), g.help, _HARM) for g in (stress, fatigue)]
    pitch = min(34, (window.height() - 5) / 3)
    cell = QRectF(window.left() + 3, window.top() + 4, 42, pitch - 3)
    with night():
        paint_likeness(page.painter, window, tint, (figure,), picture)
        for index, each in enumerate((*gauges, body)):
            place_figure(page, cell.translated(0, index * pitch), each)
        corner = QRectF(window.right() - 52, window.bottom() - 68, 49, 64)
        if fighter.located:
            armour = tuple(part.armour for part in legends.body_parts(scene, fighter))
            paint_cover(page.painter, corner, figure, armour)
        elif whole.armour:
            worn = Figure("vest", "Armour", str(whole.armour), whole.help, "Tiers")
            place_figure(page, corner.adjusted(7, 67 - pitch, 0, 0), worn)


def paint_ratings(page: Page, rect: QRectF, ratings: Sequence[legends.Rating], tint: str) -> None:
    """In the three groups of a profile."""
    for start, group in zip((0, 3, 6), spread(rect, 3, 4), strict=True):
        some = ratings[start : start + 3]
        _group(page.painter, group, tuple((r.attribute.upper(), r.value) for r in some), tint)
        for cell, rating in zip(spread(group, 3, 0), some, strict=True):
            page.explain(cell, legends.rating_title(rating), rating.help, "Attributes")


@stamped
def _group(painter: QPainter, rect: QRectF, values: tuple[tuple[str, int], ...], tint: str) -> None:
    colour, high = theme.colour(tint), rect.height()
    plate(painter, rect, colour, 0.12)
    for cell, (name, value) in zip(spread(rect, len(values), 0), values, strict=True):
        upper, lower = cell.adjusted(1, 0, -1, -high * 0.34), cell.adjusted(0, high * 0.6, 0, -1)
        write(
            painter, upper, str(value), high * 0.55, theme.colour("text"), paint.CENTRE, "display"
        )
        write(painter, lower, name, high * 0.29, colour, paint.CENTRE, "bold")


def _armour(page: Page, rect: QRectF, parts: Sequence[legends.BodyPart]) -> None:
    _armour_strip(page.painter, rect, tuple(part.armour for part in parts))
    for number, cell in enumerate(_locations(rect, len(parts))):
        page.explain(cell, f"{number}: {parts[number].name}", parts[number].help, "Hit locations")


def _locations(rect: QRectF, count: int) -> list[QRectF]:
    return spread(rect.adjusted(_INDENT + 2, 0, 0, 0), count, 1.5)


@stamped
def _armour_strip(painter: QPainter, rect: QRectF, armour: tuple[int, ...]) -> None:
    """Under the number that the location die shows."""
    metal = theme.colour("armour")
    art.draw_icon(painter, "vest", QPointF(rect.left() + 7.5, rect.center().y()), 14, metal)
    for number, (cell, value) in enumerate(zip(_locations(rect, len(armour)), armour, strict=True)):
        plate(painter, cell, metal if value else theme.colour("faint"), 0.24 * bool(value))
        upper, lower = cell.adjusted(0, 0, 0, -10.5), cell.adjusted(0.5, 6.5, -0.5, 0)
        write(painter, upper, str(number), 7, theme.colour("muted"), paint.CENTRE)
        ink = theme.colour("text" if value else "faint")
        write(painter, lower, str(value or "–"), 10.5, ink, paint.CENTRE, "display")


def _attacks(page: Page, attacks: Sequence[AttackLine]) -> None:
    more = len(attacks) - _MOST_ATTACKS
    _caption(page.painter, page.take(_CAPTION), f"Attacks ({more} more)" if more > 0 else "Attacks")
    for attack in attacks[:_MOST_ATTACKS]:
        paint_attack(page.painter, line := page.take(_LINE - 1.2, 1.2), attack, _COLUMN)
        page.explain(line, attack.name, attack.help, "Attacking")
    page.take(2)


def _columns(line: QRectF, width: float) -> list[QRectF]:
    return spread(line.adjusted(line.width() - 3 * width, 0, 0, 0), 3, 0)


@stamped
def _caption(painter: QPainter, line: QRectF, words: str) -> None:
    muted = theme.colour("muted")
    write(painter, line.adjusted(1, 0, -3 * _COLUMN, 0), words, 7.5, muted, style="capitals")
    for cell, heading in zip(_columns(line, _COLUMN), HEADINGS, strict=True):
        write(painter, cell, heading, 7.5, muted, paint.CENTRE, "bold")


@stamped
def paint_attack(painter: QPainter, line: QRectF, attack: AttackLine, column: float) -> None:
    colour, high, text = theme.colour(KIND_TINTS[attack.kind]), line.height(), theme.colour("text")
    edge = theme.colour("grid") if theme.saving_ink() else None
    paint.box(painter, line, wash(colour, 0.14), edge, 2, 0.4)
    spot = QPointF(line.left() + 1.5 + high / 2, line.center().y())
    art.draw_icon(painter, attack.icon, spot, high * 0.84, colour)
    name = line.adjusted(high + 4, 0, -3 * column, 0)
    write(painter, name, attack.name, high * 0.74, text, style="bold")
    for cell, figure in zip(_columns(line, column), attack.figures, strict=True):
        write(painter, cell, figure, high * 0.8, text, paint.CENTRE, "display")
