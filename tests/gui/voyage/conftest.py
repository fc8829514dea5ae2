import pytest

from battledeck_qt.voyage.map.chart import Chart
from tests.gui.conquest.conftest import simulators, usual_colours

__all__ = ["simulators", "usual_colours"]


@pytest.fixture(autouse=True)
def blank_sky(request, monkeypatch):
    """Painting it is a fifth of a test's time, and only the map's own tests look at it."""
    if request.path.parent.name != "map":
        monkeypatch.setattr(Chart, "paint", lambda *_: None)
