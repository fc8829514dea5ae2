from itertools import combinations
from types import SimpleNamespace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage

from battledeck_qt.look import paint
from battledeck_qt.shell.captions import Caption, paint_captions


def test_a_stack_of_captions_at_the_top_edge_stays_on_show_and_apart(qapp, monkeypatch):
    chips, said = [], [Caption(0, words, "text", "") for words in ("One", "Two", "Three")]
    monkeypatch.setattr(paint, "chip", lambda _, rect, *rest: chips.append(rect))
    with paint.smooth(image := QImage(200, 200, QImage.Format.Format_RGB32)) as painter:
        paint_captions(painter, SimpleNamespace(travel=0), said, lambda _: QPointF(100, 45))
    assert len(chips) == 3 and all(image.rect().contains(chip.toRect()) for chip in chips)
    assert not any(one.intersects(other) for one, other in combinations(chips, 2))
