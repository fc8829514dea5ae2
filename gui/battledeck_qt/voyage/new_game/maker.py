"""The controls of a new career: its sky and its captains, and with no scenario its terms too."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QComboBox

from battledeck.core.dice import fresh_seed
from battledeck.core.errors import BattledeckError
from battledeck.core.players import LEVELS, Player
from battledeck.core.ruleset import HUMAN
from battledeck.core.words import capital, count
from battledeck.files.library import Library
from battledeck.rulesets import RULESETS
from battledeck.variants.kinds import KINDS
from battledeck.voyage.almanac import MOST_CAPTAINS, Profile
from battledeck.voyage.catalogue import catalogue_of
from battledeck.voyage.scenario import GALAXIES, head_start, told_apart
from battledeck.voyage.setup import Setup
from battledeck.voyage.systems import SYSTEMS
from battledeck_qt.look import widgets
from battledeck_qt.look.entries import Number
from battledeck_qt.look.widgets import button, chooser, column, label, row
from battledeck_qt.shell import settings
from battledeck_qt.shell.mode import Maker
from battledeck_qt.shell.seats import FAIR, usual_opponent
from battledeck_qt.voyage.new_game.berths import Berth, roll_call
from battledeck_qt.voyage.new_game.brief import people_of
from battledeck_qt.voyage.new_game.switches import Switches

_LIMITS = (30, 60, 100, 200, 500, None)
_USUAL_LIMIT, _USUAL_RIVALS = 100, 12
_PEOPLE = (
    Profile("Captain Reyes", "Good Intentions", colour="blue"),
    Profile("Captain Moreau", "Second Thoughts", colour="green", officer="engineering"),
)
_DUELS = "Fights are of this kind, unless the captains in one agree on another."
_SKILL_TREE = "Each point of experience gives another in a related speciality, chosen by chance."


def _any_galaxy() -> int:
    """Short enough to tell a friend."""
    return fresh_seed() % 100_000


class Shipping(Maker):
    """What a scenario leaves to choose."""

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._given = setup
        self._berths = {
            seat: Berth(seat, setup.profiles[seat], self.changed.emit) for seat in people_of(setup)
        }
        galaxy = _any_galaxy() if setup.galaxy is None else setup.galaxy
        self._galaxy = Number("Galaxy", 0, GALAXIES - 1, galaxy)
        self._galaxy.setPrefix("Galaxy ")
        self._galaxy.setToolTip("The same number always gives the same stars. Dice are new.")
        self._galaxy.valueChanged.connect(lambda: self.changed.emit())
        another = button("New sky", lambda: self._galaxy.setValue(_any_galaxy()), "dice")
        self.setLayout(row(*self._terms(), self._galaxy, another, gap=6))
        self._level = self._levels()
        self._roll, self._rivals = roll_call(setup, ()), label(look="caption")
        self._list = column(row(self._rivals, None, self._level), self._roll, margin=8, gap=4)
        own, others = (widgets.frame(part, "box") for part in (self._own_captains(), self._list))
        self._switches = Switches(setup, self.changed.emit)
        self.panel = widgets.frame(column(own, self._switches, others))
        self.changed.connect(self._refresh)
        self._refresh()

    def _terms(self) -> list[widgets.Part]:
        return []

    def _own_captains(self) -> QBoxLayout:
        lines: list[widgets.Part] = [label("CAPTAIN, SHIP AND FIRST OFFICER", "caption")]
        for seat, berth in self._berths.items():
            gifts = head_start(self._given, seat)
            lines += [berth, *([row(21, label(gifts, "small", wrap=True), gap=0)] if gifts else [])]
        return column(*lines, margin=8, gap=5)

    def _levels(self) -> QComboBox:
        levels = list(LEVELS)
        usual = levels.index(Player(*usual_opponent(RULESETS["voyage"]).split(":")).level)
        names = [level.title() for level in levels]
        menu = chooser("Level", names, usual, lambda n: settings.remember("opponent", levels[n]))
        menu.setToolTip(widgets.tip(FAIR, "The rivals' level"))
        for index, about in enumerate(LEVELS.values()):
            menu.setItemData(index, widgets.tip(about), Qt.ItemDataRole.ToolTipRole)
        return menu

    @property
    def _people(self) -> Sequence[int]:
        return list(self._berths)

    def _cast(self) -> Setup:
        """With the people's captains as they were given."""
        return self._given

    def setup(self) -> Setup:
        setup = self._switches.applied(self._cast())
        profiles = [
            self._berths[seat].profile if seat in self._people else profile
            for seat, profile in enumerate(setup.profiles)
        ]
        return replace(setup, profiles=told_apart(profiles), galaxy=self._galaxy.value())

    def players(self) -> tuple[str, ...]:
        level, seats = list(LEVELS)[self._level.currentIndex()], range(len(self._cast().sides))
        return tuple(HUMAN if seat in self._people else level for seat in seats)

    def _refresh(self) -> None:
        setup = self._cast()
        rivals = [seat for seat in range(len(setup.profiles)) if seat not in self._people]
        self._rivals.setText(count(len(rivals), "rival").upper())
        for seat, berth in self._berths.items():
            berth.setHidden(seat not in self._people)
        self._list.replaceWidget(self._roll, roll := roll_call(setup, rivals))
        self._roll.hide()
        self._roll.deleteLater()
        self._roll = roll


class NewVoyage(Shipping):
    def __init__(self, library: Library) -> None:
        super().__init__(Setup("A Voyage", "", catalogue_of(library), _PEOPLE, systems=SYSTEMS))

    def _terms(self) -> list[widgets.Part]:
        def changed(_: object = None) -> None:
            self.changed.emit()

        known = len(self._given.catalogue.almanac.rivals)
        most = min(known, MOST_CAPTAINS - len(_PEOPLE))
        self._party = chooser("Players", ["1 player", "2 players"], 0, changed)
        self._party.setToolTip("Two share this screen, and each keeps their orders secret.")
        counts = [count(number, "rival") for number in range(most + 1)]
        self._count = chooser("Rivals", counts, min(most, _USUAL_RIVALS), changed)
        self._count.setToolTip("Computer captains: traders, explorers and pirates.")
        limits = [f"{turns} turns" if turns else "Endless" for turns in _LIMITS]
        self._limit = chooser("Length", limits, _LIMITS.index(_USUAL_LIMIT), changed)
        self._limit.setToolTip("It is scored after so many turns, or else when you retire.")
        self._tree = chooser("Skill tree", ["No skill tree", "Skill tree"], 0, changed)
        self._tree.setToolTip(widgets.tip(_SKILL_TREE, "An optional rule"))
        self._duel = chooser("Duels", [capital(form.many) for form in KINDS.values()], 0, changed)
        self._duel.setToolTip(widgets.tip(_DUELS, "The usual kind of duel"))
        return [self._party, self._count, self._limit, self._tree, self._duel, 8]

    @property
    def _people(self) -> Sequence[int]:
        return range(1 + self._party.currentIndex())

    def _cast(self) -> Setup:
        rivals = self._given.catalogue.almanac.rivals[: self._count.currentIndex()]
        return replace(
            self._given,
            title=f"Galaxy {self._galaxy.value()}",
            profiles=(*_PEOPLE[: len(self._people)], *rivals),
            turn_limit=_LIMITS[self._limit.currentIndex()],
            skill_tree=bool(self._tree.currentIndex()),
            duel=[*KINDS][self._duel.currentIndex()],
        )

    def setup(self) -> Setup:
        if len((setup := super().setup()).profiles) < 2:
            raise BattledeckError("A career needs at least two captains. Add a rival.")
        return setup
