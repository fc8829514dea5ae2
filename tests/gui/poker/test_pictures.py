from random import Random

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from battledeck.core.errors import Invalid
from battledeck_qt.poker.scenery import decoded, read_picture
from tests.engine.files.oversized import png
from tests.engine.files.spoiling import spoil_bytes


def test_a_large_picture_is_scaled_and_a_huge_one_refused_by_name(qapp):
    assert read_picture(png(1300, 1300)).size().toTuple() == (1200, 1200)
    with pytest.raises(Invalid, match="100000 x 100000, and the limit is 52 megapixels"):
        read_picture(png(100_000, 1))


@pytest.mark.no_qt_log
@pytest.mark.parametrize("format", ["png", "jpg"])
def test_a_spoilt_picture_is_shown_or_passed_over(qapp, format):
    (picture := QImage(40, 30, QImage.Format.Format_RGB32)).fill(0x336699)
    picture.save(buffer := QBuffer(), format)
    data = bytes(buffer.data().data())
    results = [decoded(spoil_bytes(data, Random(seed))) for seed in range(200)]
    sides = {result and max(result.size().toTuple()) for result in results}
    assert {None, 40} <= sides and max(sides - {None}) <= 1200
