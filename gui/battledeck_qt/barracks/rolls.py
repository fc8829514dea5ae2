"""A new species or animal, with each step rolled or picked."""

from contextlib import suppress

from PySide6.QtWidgets import QFormLayout

from battledeck.core.content import Key
from battledeck.core.dice import Dice, fresh_seed
from battledeck.core.errors import Refused
from battledeck.lab.bench import Bench
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.rolling import rolled, step_name
from battledeck.skirmish.tables import Roll
from battledeck.skirmish.tuning import catalogue_of
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import Menu, form

_HELP = (
    "Pick any steps, and leave the rest to the dice. This makes a new character, which the next "
    "roll replaces unless you have changed or saved it."
)


class RollPage(Part):
    quick = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._seed = fresh_seed()
        self._shown: Roll | None = None
        self._last: tuple[Key, Character] | None = None
        self._steps: dict[str, Menu] = {}
        self._which, self._rows, self._told = Menu("What to roll"), QFormLayout(), label(wrap=True)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._which.chosen.connect(self.refresh)
        top = row(self._which, button("Roll the dice", self._roll_again, "dice", "primary"))
        top.setStretch(0, 1)
        parts = label(_HELP, "muted", wrap=True), top, 4, self._rows, 4, self._told
        self.setLayout(column(form(*parts, topic="Rolling a species")))

    def refresh(self) -> None:
        rolls, bench = catalogue_of(self.desk.stock).book.rolls, self.desk.bench
        self._which.offer({id: roll.name for id, roll in rolls.items()})
        self._told.setText(bench.document.text * self._is_last(bench))
        if (roll := rolls[self._which.value]) == self._shown:
            return
        self._shown, self._steps = roll, {}
        while self._rows.rowCount():
            self._rows.removeRow(0)
        for step, outcomes in roll.steps.items():
            names = {place: outcome.name for place, outcome in enumerate(outcomes)}
            menu = self._steps[step] = Menu(step_name(step), {None: "By the dice"} | names)
            menu.chosen.connect(self._make)
            self._rows.addRow(label(step_name(step)), menu)

    def _is_last(self, bench: Bench) -> bool:
        return (bench.focus, bench.document) == self._last

    def _roll_again(self) -> None:
        self._seed = fresh_seed()
        self._make()

    def _make(self) -> None:
        """With the same dice, so that a pick leaves the other steps as they fell."""
        desk = self.desk
        picks = {step: menu.value for step, menu in self._steps.items() if menu.value is not None}

        def add(bench: Bench) -> Bench:
            made = rolled(self._which.value, catalogue_of(bench.stock), Dice(self._seed), picks)
            if self._is_last(bench) and bench.focus in desk.workshop.unsaved:
                with suppress(Refused):  # A squad has taken it on.
                    bench = bench.deleting(bench.focus)
            return bench.adding(CHARACTER, made)

        if desk.do(f"roll {self._which.currentText().lower()}", add):
            self._last = desk.bench.focus, desk.bench.document
            self.refresh()
