import numpy as np
import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor

from battledeck_qt.look import paint, theme
from battledeck_qt.printing import press
from battledeck_qt.printing.lettering import excerpt, extent, write

BOX = QRectF(100, 60, 170, 26)


@pytest.fixture(autouse=True)
def fonts(qapp):
    with theme.using("dark"):
        yield


def inked(words):
    image = press.blank(QSize(400, 150))
    with paint.smooth(image) as painter:
        write(painter, BOX, words, 20, QColor("black"), style="display")
    return np.frombuffer(image.constBits(), np.uint8).reshape(150, 400, 4)[..., 0].copy()


@pytest.mark.parametrize(
    "name",
    [
        "W" * 80,
        "Long name " * 8,
        "a\n" * 40,
        "Непобедимый " * 6,
        "Αθήνα " * 13,
        "宇宙戦艦" * 20,
        "שלום " * 16,
    ],
    ids=["one word", "words", "lines", "Cyrillic", "Greek", "CJK", "Hebrew"],
)
def test_a_long_name_stays_in_its_box_and_keeps_its_last_letter(name):
    ink = inked(name)
    rows, columns = np.nonzero(ink < 200)
    assert BOX.adjusted(-1, -1, 1, 1).contains(
        QRectF(columns.min(), rows.min(), np.ptp(columns), np.ptp(rows))
    )
    assert (ink != inked(f"{name.strip()[:-1]}.")).any()


def test_markup_is_shown_as_it_was_typed():
    assert extent("<b>x</b>", 500, 12)[0] > 5 * extent("x", 500, 12)[0]


def test_an_excerpt_is_whole_if_it_fits_and_otherwise_ends_on_a_word():
    words = "Several short words. " * 200
    assert excerpt("Brief.", 200, 30, 9) == "Brief."
    assert excerpt(words, 200, 5, 9) == ""
    shown = excerpt(words, 200, 35, 9)
    assert shown.endswith(("Several…", "short…", "words…"))
    assert 30 < extent(shown, 200, 9)[1] <= 35
