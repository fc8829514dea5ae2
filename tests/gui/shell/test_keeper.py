from battledeck_qt.shell import keeper


def test_edits_that_never_pause_are_autosaved_all_the_same(qtbot, monkeypatch):
    monkeypatch.setattr(keeper, "_PAUSE_MS", 10**6)
    monkeypatch.setattr(keeper, "_LONGEST_WAIT_MS", 30)
    written = []
    autosaver = keeper.Autosaver(None, lambda: written.append(True))
    qtbot.waitUntil(lambda: autosaver.touch() or bool(written))
