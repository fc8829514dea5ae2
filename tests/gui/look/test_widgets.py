from PySide6.QtCore import Qt

from battledeck_qt.look import widgets


def test_a_narrow_label_ends_in_an_ellipsis_and_keeps_its_words(qtbot):
    words = "Harbour Watch is plotting, and has a ship without orders"
    narrow, plain = widgets.narrow_label(), widgets.label()
    narrow.setText(words)
    plain.setText(narrow.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, 150))
    for each in (narrow, plain):
        qtbot.addWidget(each)
        each.setFixedSize(150, 24)
    assert narrow.grab().toImage() == plain.grab().toImage()
    assert (narrow.text(), plain.text()[-1]) == (words, "…")
