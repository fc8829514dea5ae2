"""What a galaxy's briefing says."""

from battledeck.conquest.state import ConquestView
from battledeck_qt.shell.mode import Brief


def brief(view: ConquestView) -> Brief:
    seats = len(view.setup.sides)
    return Brief(
        "Conquest", f"{seats} realms", view.setup.briefing, "", [""] * seats, [[]] * seats, []
    )
