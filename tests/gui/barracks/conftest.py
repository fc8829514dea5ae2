import pytest

from tests.gui.barracks.recruiting import Sergeant


@pytest.fixture
def sergeant(qtbot, home, workers, monkeypatch):
    """Someone in the Barracks, with the built-in Ravager in hand."""
    for name in ("_BATTLES", "BATTLES_A_JOB"):
        monkeypatch.setattr(f"battledeck_qt.studio.gauge.{name}", 2)
    sergeant = Sergeant(qtbot, workers)
    sergeant.take_up("Ravager")
    return sergeant
