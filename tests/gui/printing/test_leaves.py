from functools import partial

import numpy as np
import pytest
from PySide6.QtGui import QColor

from battledeck_qt.printing import press
from battledeck_qt.printing.leaves import leaves_of
from battledeck_qt.printing.pieces import Block, Bundle, Card, Options, Sheet
from battledeck_qt.printing.tabletop import grid_for

pytestmark = pytest.mark.usefixtures("qapp")
HIDDEN, PER_MM = QColor("red"), 10


def flat(colour, painter, rect):
    painter.fillRect(rect, colour)


def face(number):
    return QColor(0, 100 + number, 0)


def back(number):
    return QColor(0, 0, 100 + number)


def bundle(cards, sheets=()):
    made = [Card(partial(flat, face(n)), partial(flat, back(n))) for n in range(cards)]
    return Bundle("Test", made, sheets, Card(partial(flat, HIDDEN), partial(flat, back(0))))


def pixels(leaf, per_mm=PER_MM):
    image = press.blank((leaf.size * per_mm).toSize())
    list(press.picturing(leaf, image))
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1).copy()


def bounds(page, colour):
    """Left, top, width and height, in millimetres."""
    rows, columns = np.nonzero(page == colour.rgb())
    return np.array([columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1]) / PER_MM


@pytest.mark.parametrize(("paper", "width"), [("a4", 210), ("letter", 215.9)])
def test_nine_cards_of_the_true_size_have_their_own_backs_behind_them(paper, width):
    leaves = leaves_of(bundle(10), Options(paper=paper, bleed=True, backs=True))
    assert len(leaves) == 4
    pages = [pixels(leaf) for leaf in leaves]
    for number in (0, 5, 8, 9):
        fronts, backs = pages[number // 9 * 2 :][:2]
        left, top, *size = bounds(fronts, face(number))
        assert size == pytest.approx([63.5, 88.9], abs=0.25)
        behind = [width - left - 63.5, top, 63.5, 88.9]
        assert bounds(backs, back(number)) == pytest.approx(behind, abs=0.25)


@pytest.mark.parametrize("bleed", [0, 3])
def test_the_bleed_surrounds_the_cards_and_a_mark_lines_up_with_every_cut(bleed):
    page = pixels(leaves_of(bundle(9), Options(bleed=bool(bleed)))[0]) & 0xFF < 128
    assert np.nonzero(page[1500])[0].min() / PER_MM == pytest.approx(9.75 - bleed, abs=0.15)
    across, down = np.nonzero(page[100])[0] / PER_MM, np.nonzero(page[:, 2050])[0] / PER_MM
    assert set(np.round((across - 9.75) / 63.5, 2)) == {0, 1, 2, 3}
    assert set(np.round((down - 15.15) / 88.9, 2)) == {0, 1, 2, 3}


def test_a_tabletop_grid_always_has_a_slot_to_spare():
    for cards in range(1, 70):
        columns, rows, _ = grid_for(cards)
        assert (2 <= columns <= 10, 2 <= rows <= 7, columns * rows > cards) == (True,) * 3


def test_tabletop_sheets_end_in_the_hidden_card_and_run_on():
    *sheets, last = leaves_of(bundle(73), Options("tabletop"))
    assert [tuple(sheet.grid) for sheet in sheets] == [(10, 7, 69), (3, 2, 4)]
    assert last.label == "back"
    for sheet, first in zip(sheets, (0, 69), strict=True):
        (width, height), (columns, rows, cards) = sheet.pixels.toTuple(), sheet.grid
        assert (max(width, height) <= 4096, width % columns, height % rows) == (True, 0, 0)
        slots = list(pixels(sheet, 1)[44::89, 31::64].flat)
        assert slots[:cards] == [face(first + n).rgb() for n in range(cards)]
        assert slots[-1] == HIDDEN.rgb()


def test_a_sheet_breaks_between_blocks_and_a_filler_takes_what_is_left():
    blocks = [Block(700, partial(flat, face(n))) for n in range(2)]
    blocks += [Block(least, partial(flat, HIDDEN), filler=True) for least in (100, 100)]
    _, page = map(pixels, leaves_of(bundle(0, [Sheet("S", lambda: blocks)]), Options("sheets")))
    assert bounds(page, face(1)) == pytest.approx([10, 10, 190, 175], abs=0.15)
    assert bounds(page, HIDDEN) == pytest.approx([10, 185, 190, 102], abs=0.15)
