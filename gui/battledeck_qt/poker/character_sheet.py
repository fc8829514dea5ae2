"""A character's full-page sheet, to play from on a table."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import signed
from battledeck.skirmish import building, legends, paperwork
from battledeck.skirmish.options import Option, options
from battledeck.skirmish.state import Scene
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker.ability import VERB_TINTS
from battledeck_qt.poker.character import HEADINGS, paint_attack, paint_ratings, tint_for
from battledeck_qt.poker.likeness import paint_likeness
from battledeck_qt.poker.scenery import night
from battledeck_qt.poker.shapes import plate, spread
from battledeck_qt.poker.strips import WIDTH, banner, headed
from battledeck_qt.poker.ticks import paint_tally, tick_box
from battledeck_qt.printing.lettering import excerpt, extent, write
from battledeck_qt.printing.pieces import Block
from battledeck_qt.sheets.body import paint_body
from battledeck_qt.sheets.sheet import Page

_TOP, _WINDOW, _NOTES = 112, 170, 40
_PITCH, _GROUP, _ACROSS, _MOST_BOXES = 12.4, 5, 50, 200
_LOCATION, _BODY, _BODY_ACROSS = 17, 118, 30
_ATTACK, _COLUMN = 17, 44
_RULE, _LONGEST_RULE = 9, 160


def character_blocks(scene: Scene, picture: bytes) -> list[Block]:
    fighter = scene.fighters[0]
    tint, character = tint_for(paperwork.main_attacks(scene)), fighter.character
    kind = paperwork.kind(character, scene.setup.catalogue)
    return [
        banner(tint, fighter.name, kind, character.text, fighter.points, "BP"),
        Block(_TOP + 2, partial(_top, scene, tint, picture)),
        *_pools(scene),
        *_body(scene),
        *_attacks(scene),
        *_rules(scene, tint),
        *headed(
            "book",
            "Notes",
            "Aspects, and how long they last.",
            [Block(_NOTES, _notes, filler=True)],
        ),
    ]


def _top(scene: Scene, tint: str, picture: bytes, painter: QPainter, rect: QRectF) -> None:
    fighter, window = scene.fighters[0], QRectF(rect.left(), rect.top(), _WINDOW, _TOP)
    with night():
        figure = building.figure(fighter.character, scene.book)
        paint_likeness(painter, window, tint, (figure,), picture)
    paint.box(painter, window, None, theme.colour(tint), 0, 2)
    side = Page(painter, rect.adjusted(_WINDOW + 12, 0, 0, 0))
    paint_ratings(side, side.take(46, 6), legends.ratings(scene, fighter), tint)
    for cell, (name, amount) in zip(
        spread(side.take(27, 6), 3, 4), paperwork.defences(scene), strict=True
    ):
        _plate(painter, cell, f"Against {name.lower()}", "defence")
        value = cell.adjusted(cell.width() - 40, 0, -7, 0)
        write(painter, value, signed(amount), 16, theme.colour("text"), paint.RIGHT, "display")
    most, time = scene.tuning.most_tokens, legends.gauges(scene, fighter)[2].full
    tokens = (("Time", time, "action"), ("Advantages", most, "good"))
    for cell, (name, boxes, colour) in zip(
        spread(side.take(27), 3, 4), (*tokens, ("Disadvantages", most, "warning")), strict=True
    ):
        _plate(painter, cell, name, colour)
        _boxes(painter, cell.adjusted(96, 7.5, -4, -7.5), boxes, colour, across=7, most=7)


def _plate(painter: QPainter, cell: QRectF, name: str, tint: str) -> None:
    plate(painter, cell, colour := theme.colour(tint), 0.06)
    write(painter, cell.adjusted(7, 0, -38, 0), name, 10.5, colour, style="bold")


def _boxes(
    painter: QPainter, rect: QRectF, boxes: int, tint: str, *, across: int, most: int
) -> None:
    """Past the most, a number to write in stands for them."""
    if boxes > most:
        paint_tally(painter, rect, f"{boxes}, less")
        return
    for index in range(boxes):
        line, column = divmod(index, across)
        corner = rect.topLeft() + QPointF(column * _PITCH + column // _GROUP * 3.5, line * _PITCH)
        tick_box(
            painter, QRectF(corner.x(), corner.y(), _PITCH - 2, _PITCH - 2), theme.colour(tint)
        )


def _track(name: str, boxes: int, tint: str) -> Block:
    def paint_track(painter: QPainter, rect: QRectF) -> None:
        _plate(painter, panel := rect.adjusted(0, 0, 0, -3), f"{name} {boxes}", tint)
        room = panel.adjusted(102, 4.5, -5, -4.5)
        _boxes(painter, room, boxes, tint, across=_ACROSS, most=_MOST_BOXES)

    lines = max(1, ceil(boxes / _ACROSS)) if boxes <= _MOST_BOXES else 2
    return Block(lines * _PITCH + 10, paint_track)


def _pools(scene: Scene) -> list[Block]:
    stress, fatigue, _ = legends.gauges(scene, scene.fighters[0])
    note = f"Stress takes damage first. Losing {scene.tuning.stun}% of Fatigue at once stuns."
    tracks = [_track(gauge.name, gauge.full, gauge.name.lower()) for gauge in (stress, fatigue)]
    return headed("stress", "Stress and Fatigue", note, tracks)


def _body(scene: Scene) -> list[Block]:
    fighter = scene.fighters[0]
    if not fighter.located:
        whole = legends.whole_body(scene, fighter)
        title = "Injury" + f" · Armour {whole.armour}" * bool(whole.armour)
        return headed("injury", title, whole.help, [_track(whole.name, whole.left, "injury")])
    parts = legends.body_parts(scene, fighter)
    lines = ceil(fighter.body / _BODY_ACROSS) if fighter.body <= 2 * _BODY_ACROSS else 1
    height = len(parts) * (_LOCATION + (lines - 1) * _PITCH)
    note = "Armour stops damage up to its value, halves up to 5 more, and lets the rest through."
    return headed("injury", "Body", note, [Block(height, partial(_locations, scene, parts))])


def _locations(
    scene: Scene, parts: Sequence[legends.BodyPart], painter: QPainter, rect: QRectF
) -> None:
    figure = building.figure(scene.fighters[0].character, scene.book)
    paint_body(painter, QRectF(rect.left(), rect.top(), _BODY, rect.height() - 3), parts, figure)
    page, text = Page(painter, rect.adjusted(_BODY + 12, 0, 0, 0)), theme.colour("text")
    for number, part in enumerate(parts):
        line = page.take(rect.height() / len(parts) - 1.5, 1.5)
        plate(painter, line, theme.colour("armour" if part.armour else "faint"), 0.06)

        def cell(left: float, width: float, line: QRectF = line) -> QRectF:
            return QRectF(line.left() + left, line.top(), width, line.height())

        write(painter, cell(2, 16), str(number), 11, text, paint.CENTRE, "display")
        write(painter, cell(21, 76), part.name, 10, text, style="bold")
        worn = f"Armour {part.armour}" * bool(part.armour)
        write(painter, cell(97, 56), worn, 9.5, theme.colour("armour"), style="bold")
        write(
            painter,
            cell(154, 60),
            paperwork.scales(scene.tuning.locations[number]),
            7.5,
            theme.colour("muted"),
        )
        room = line.adjusted(236, 2.5, -4, -2.5)
        write(painter, cell(210, 22), str(part.left), 10, text, paint.RIGHT, "display")
        _boxes(painter, room, part.left, "injury", across=_BODY_ACROSS, most=2 * _BODY_ACROSS)


def _attacks(scene: Scene) -> list[Block]:
    attacks = [option for option in options(scene, scene.fighters[0]) if option.attack]
    blocks = []
    for option in attacks:
        rules = _in_full(scene, option)
        blocks.append(
            Block(_ATTACK + 6, partial(_attack, paperwork.attack_line(scene, option), rules))
        )
    return headed("sword", "Attacks", paperwork.attack_steps(scene.tuning), _captioned(blocks))


def _in_full(scene: Scene, option: Option) -> str:
    return " ".join(paperwork.rules_in_full(scene.setup.catalogue, option))


def _captioned(blocks: Sequence[Block]) -> list[Block]:
    def paint_first(painter: QPainter, rect: QRectF) -> None:
        line = QRectF(rect.left() + 300 - 3 * _COLUMN, rect.top() - 2, 3 * _COLUMN, 11)
        for cell, heading in zip(spread(line, 3, 0), HEADINGS, strict=True):
            write(painter, cell, heading, 8, theme.colour("muted"), paint.CENTRE, "bold")
        blocks[0].paint(painter, rect.adjusted(0, 9, 0, 0))

    return [Block(blocks[0].height + 9, paint_first), *blocks[1:]] if blocks else []


def _attack(attack: paperwork.AttackLine, rules: str, painter: QPainter, rect: QRectF) -> None:
    paint_attack(painter, QRectF(rect.left(), rect.top() + 2, 300, _ATTACK), attack, _COLUMN)
    write(painter, rect.adjusted(308, 0, 0, -2), rules, _RULE, theme.colour("text"))


def _rules(scene: Scene, tint: str) -> list[Block]:
    fighter = scene.fighters[0]
    aspects = [
        (label.icon, "warning" if label.bad else tint, label.name, label.help)
        for label in legends.labels(scene, fighter)
    ]
    abilities = [
        (option.ability.icon, VERB_TINTS[option.ability.verb], option.name, _in_full(scene, option))
        for option in options(scene, fighter)
        if not option.attack
    ]
    return [
        *headed("trait", "Traits and equipment", "Drawbacks are in brackets.", _paired(aspects)),
        *headed(
            "clock", "Other abilities", "Each takes some of its turn's Time.", _paired(abilities)
        ),
    ]


def _paired(entries: Sequence[tuple[str, str, str, str]]) -> list[Block]:
    """Each has an icon, a tint, a name and some rules. Two go side by side."""
    width = (WIDTH - 10) / 2 - 92

    def paint_row(
        row: Sequence[tuple[str, str, str, str]], painter: QPainter, rect: QRectF
    ) -> None:
        for cell, (icon, tint, name, rules) in zip(spread(rect, 2, 10), row, strict=False):
            colour, cell = theme.colour(tint), cell.adjusted(0, 1, 0, -1.5)
            art.draw_icon(painter, icon, QPointF(cell.left() + 7, cell.center().y()), 12, colour)
            write(painter, cell.adjusted(17, 0, -width - 3, 0), name, 9.5, colour, style="bold")
            words = excerpt(rules, width, cell.height() + 0.1, _RULE)
            write(painter, cell.adjusted(92, 0, 0, 0), words, _RULE, theme.colour("text"))
            painter.fillRect(
                QRectF(cell.left(), rect.bottom(), cell.width(), 0.4), theme.colour("grid")
            )

    rows = [entries[start : start + 2] for start in range(0, len(entries), 2)]
    heights = [max(extent(entry[3], width, _RULE)[1] for entry in row) for row in rows]
    return [
        Block(min(_LONGEST_RULE, max(12, height)) + 3.5, partial(paint_row, row))
        for row, height in zip(rows, heights, strict=True)
    ]


def _notes(painter: QPainter, rect: QRectF) -> None:
    paint.box(
        painter, rect.adjusted(0, 0, 0, -2), theme.colour("card"), theme.colour("border"), 3, 0.8
    )
