import re

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QRegion

from battledeck.board import Terrain
from battledeck.lab.editor.draft import Place
from battledeck.lab.editor.painting import painted
from battledeck_qt.editor.paper import BoardOptions, board_leaves
from battledeck_qt.editor.printing import BoardPrintDialog
from battledeck_qt.printing import press
from battledeck_qt.printing.pieces import PAPERS
from battledeck_qt.printing.posters import MARGIN, page_label, tiling_for
from tests.engine.lab.editor.drafts import bare, kit_of, sound
from tests.gui.player import settle

PIXELS = 2
"""To the millimetre."""


def picture(leaf):
    image = press.blank((leaf.size * PIXELS).toSize())
    list(press.picturing(leaf, image))
    return image


@pytest.mark.parametrize(
    ("size", "pages"), [((186, 273), 1), ((273, 186), 1), ((187, 274), 2), ((700, 500), 8)]
)
def test_sheets_cover_the_picture_and_overlap_by_as_much_as_was_asked(size, pages):
    tiling = tiling_for(QSizeF(*size), PAPERS["a4"], 10)
    parts = {(column, row): part for column, row, part in tiling.parts()}
    assert len(parts) == pages
    covered = sum((QRegion(part.toRect()) for part in parts.values()), QRegion())
    assert covered == QRegion(QRectF(0, 0, *size).toRect())
    for (column, row), part in parts.items():
        assert not column or (part & parts[column - 1, row]).width() == 10
        assert not row or (part & parts[column, row - 1]).height() == 10


def test_sheets_are_named_like_the_cells_of_a_spreadsheet():
    assert [page_label(*each) for each in ((0, 0), (25, 1), (26, 9))] == ["A1", "Z2", "AA10"]


@pytest.mark.parametrize("cell", [25, 32])
def test_cells_print_at_their_real_size(qapp, cell):
    draft = painted(bare("square", 5, 3, "skirmish"), Terrain.WALL, [(c, 1) for c in (1, 2, 3)])
    _, sheet = board_leaves(kit_of("skirmish"), draft, BoardOptions(cell=cell, look="ink"))
    image, y = picture(sheet), round((MARGIN + 1.3 * cell) * PIXELS)
    wall = [x for x in range(image.width()) if image.pixelColor(x, y).lightness() < 235]
    runs = re.findall("1+", "".join(str(int(x in wall)) for x in range(image.width())))
    # Its shadow adds a fourteenth of a cell.
    assert max(map(len, runs)) / PIXELS == pytest.approx(3.07 * cell, abs=1.5)


def test_each_choice_changes_the_page(qapp):
    draft = painted(sound(), Place("side", 0), [(1, 1)])
    usual = BoardOptions(tiled=False)
    choices = (
        usual,
        usual._replace(zones=False),
        usual._replace(units=False),
        usual._replace(look="ink"),
    )
    images = [picture(*board_leaves(kit_of(), draft, each)) for each in choices]
    pages = [image.constBits().tobytes() for image in images]
    assert len(set(pages)) == len(pages)
    assert pages[-1].count(255) > pages[0].count(255)


def test_the_dialog_saves_a_pdf_on_turned_paper(author, tmp_path):
    author.press("Print")
    dialog = author.window.findChild(BoardPrintDialog)
    for choice in ("32", "Letter", "Save ink"):
        author.press(choice)
    assert "It is 60 × 35 cm, on 3 × 2 sheets." in author.words
    dialog.save_to(str(out := tmp_path / "board.pdf"))
    while dialog.runner.busy:
        settle()
    assert (
        re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", out.read_bytes()) == [(b"792", b"612")] * 7
    )
