from tests.gui.conquest.conftest import simulators, usual_colours

__all__ = ["simulators", "usual_colours"]
