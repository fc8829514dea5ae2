from functools import partial

import pytest

from battledeck_qt.shell import jobs
from battledeck_qt.tutorial import lookout
from battledeck_qt.voyage import going
from tests.gui.tutorial.pupil import Pupil
from tests.gui.workers import Workers


@pytest.fixture
def pupil(qtbot, home, monkeypatch):
    """Makes someone at the start of a lesson, by its number. The coach looks at every pause."""
    monkeypatch.setattr(lookout, "ALERT_MS", 0)
    monkeypatch.setattr(lookout, "ALERT_LOOKS", 10**9)
    monkeypatch.setattr(going, "_PAUSE_MS", 0)
    monkeypatch.setattr(jobs.BATCHES, "executor", Workers())
    return partial(Pupil, qtbot)
