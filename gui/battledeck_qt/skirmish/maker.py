"""The controls of a quick skirmish."""

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.files.library import Library
from battledeck.skirmish.arena import Force, face_off
from battledeck.skirmish.squads import SQUAD, members_of, points
from battledeck.skirmish.state import Setup
from battledeck.skirmish.tuning import catalogue_of
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, label, row
from battledeck_qt.shell.makers import QuickMaker, shape_buttons


class QuickSkirmish(QuickMaker):
    """Any two squads, on ground made up for them."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._catalogue = catalogue_of(library)
        squads = library.documents(SQUAD.folder).values()
        self._forces = [Force(s.value.name, members_of(s.value, library.beside(s))) for s in squads]
        names = [
            f"{widgets.elided(f.name, 130)} · {points(f.members, self._catalogue)}"
            for f in self._forces
        ]
        first, second = (Dice(self._seed).shuffled(range(len(names))) * 2)[:2]
        self._menus = [
            widgets.chooser(name, names, place, lambda _: self.changed.emit())
            for name, place in (("First squad", first), ("Second squad", second))
        ]
        shapes, reroll = (
            shape_buttons(self, self._reshape),
            button("Other ground", self._reroll, "dice"),
        )
        self.setLayout(
            row(
                self._menus[0], label("against", "muted"), self._menus[1], 8, *shapes, reroll, gap=6
            )
        )

    def setup(self) -> Setup:
        first, second = (self._forces[menu.currentIndex()] for menu in self._menus)
        setup = face_off(first, second, self._catalogue, self._shape, Dice(self._seed, "terrain"))
        return replace(setup, title="Skirmish")
