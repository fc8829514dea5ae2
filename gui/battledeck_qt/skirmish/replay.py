"""The screen on which a skirmish's past is played back."""

from battledeck_qt.look import shortcuts
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.replay_bar import Report
from battledeck_qt.skirmish.panels import Panels


class ReplayScreen(Panels):
    def __init__(self, reel: Reel, report: Report) -> None:
        super().__init__(reel.onlooker)
        self.load_reel(reel, report)
        self._name_keys()

    def restyle(self) -> None:
        super().restyle()
        self._name_keys()

    def _name_keys(self) -> None:
        keys = "{pause} plays and pauses. {step-back} steps back. {step-on} steps on."
        self.say(shortcuts.hint(keys), "muted")
