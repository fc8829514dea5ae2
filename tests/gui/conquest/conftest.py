import pytest

from battledeck_qt.look import theme
from battledeck_qt.shell import jobs
from tests.gui.workers import Workers


@pytest.fixture(autouse=True)
def simulators(monkeypatch):
    """Odds start no process. Their jobs wait here, for a test to run."""
    monkeypatch.setattr(jobs.BATCHES, "executor", simulators := Workers())
    return simulators


@pytest.fixture(autouse=True)
def usual_colours():
    yield
    theme.dress()
