from PySide6.QtWidgets import QApplication, QWidget

from battledeck_qt.tutorial import lookout


def test_it_rests_while_the_window_is_still_and_wakes_at_a_repaint(qtbot, monkeypatch):
    monkeypatch.setattr(lookout, "ALERT_MS", 0)
    qtbot.addWidget(page := QWidget())
    page.show()
    looks = []
    lookout.Lookout(page, lambda: looks.append(1)).start()

    def more_looks():
        looks.clear()
        for _ in range(100):
            QApplication.processEvents()
        return len(looks)

    assert more_looks()
    assert not more_looks()
    page.update()
    assert more_looks()
