"""Choosing who goes on to the next battle, healed or promoted."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QPushButton, QWidget

from battledeck.core.errors import BattledeckError
from battledeck.core.fields import LONGEST_NAME
from battledeck.files.writing import install
from battledeck.skirmish.building import figure
from battledeck.skirmish.legends import tier_help
from battledeck.skirmish.outfitting import wounds_in_words
from battledeck.skirmish.squads import MOST_MEMBERS, SQUAD, Member, Squad, points
from battledeck.skirmish.state import Scene
from battledeck.skirmish.survivors import can_rise, healed, promoted, survivors
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.items import draw_art

_ABOUT = (
    "Heal them for a fresh start, or leave their wounds for a harder one. "
    "A higher tier is tougher, and takes more of a budget, up to major."
)


class SurvivorsDialog(QDialog):
    def __init__(self, parent: QWidget, scene: Scene, seat: int) -> None:
        super().__init__(parent)
        self.setWindowTitle("Survivors")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(660, 420)
        self._scene, self._members = scene, survivors(scene, seat)
        self._name = QLineEdit(
            f"{scene.setup.sides[seat]}, veterans"[:LONGEST_NAME], maxLength=LONGEST_NAME
        )
        self._name.setAccessibleName("Squad name")
        self._notes = [label(look="muted", wrap=True) for _ in self._members]
        self._choices: list[list[QPushButton]] = []
        grid = QGridLayout()
        for place, member in enumerate(self._members):
            assert member.own is not None
            keep, heal, promote = (
                self._switch(verb, member.own.name) for verb in ("Keep", "Heal", "Promote")
            )
            keep.setChecked(place < MOST_MEMBERS)
            heal.setEnabled(bool(member.wounds))
            promote.setEnabled(can_rise(member))
            keep.setToolTip("Take it into the squad.")
            heal.setToolTip("Remove its Injury. A lost limb stays lost.")
            if can_rise(member) and (risen := promoted(member).own):
                promote.setToolTip(f"Rise to the {risen.tier} tier. {tier_help(scene, risen.tier)}")
            art = partial(draw_art, f"figures/{figure(member.own, scene.book)}", f"side{seat}")
            self._choices.append([keep, heal, promote])
            name = label(widgets.elided(member.own.name, 170))
            parts = widgets.Drawing(art, (36, 36)), name, self._notes[place], keep, heal, promote
            for across, part in enumerate(parts):
                grid.addWidget(part, place, across)
        grid.setColumnStretch(2, 1)
        self._total, self._save = (
            label(look="muted", wrap=True),
            button("Save the squad", self._keep, "save", "primary"),
        )
        self._save.setDefault(True)
        rows = widgets.scrolling(widgets.frame(column(grid, None)))
        buttons = row(self._total, button("Cancel", self.reject), self._save)
        buttons.setStretch(0, 1)
        about = label(_ABOUT, "muted", wrap=True)
        self.setLayout(column(about, row(label("Name"), self._name), rows, buttons, margin=14))
        self._refresh()

    def _switch(self, verb: str, name: str) -> QPushButton:
        switch = button(verb, self._refresh, look="slim")
        switch.setCheckable(True)
        switch.setAutoDefault(False)
        switch.setAccessibleName(f"{verb} {name}")
        return switch

    def _as_chosen(self, place: int) -> Member:
        member, (_, heal, promote) = self._members[place], self._choices[place]
        member = healed(member) if heal.isChecked() else member
        return promoted(member) if promote.isChecked() else member

    @property
    def _kept(self) -> tuple[Member, ...]:
        return tuple(
            self._as_chosen(n) for n, (keep, *_) in enumerate(self._choices) if keep.isChecked()
        )

    def _refresh(self) -> None:
        catalogue = self._scene.setup.catalogue
        for place, note in enumerate(self._notes):
            member = self._as_chosen(place)
            tier = member.own.tier if member.own else ""
            price = f"{tier}, {points((member,), catalogue)} BP"
            note.setText(f"{price}\n{wounds_in_words(member, catalogue.tuning)}".strip())
        self._total.setText(f"{len(self._kept)} kept, for {points(self._kept, catalogue)} BP")
        self._save.setEnabled(bool(self._kept))

    def _keep(self) -> None:
        name = self._name.text().strip() or "Veterans"
        try:
            install(SQUAD, name, Squad(name, self._kept))
        except BattledeckError as error:
            self._total.setText(str(error))
            return
        self.accept()
        words = (
            f"{name} is among the squads under Skirmish on the start screen, and in the Barracks."
        )
        if parent := self.parentWidget():
            widgets.message(parent, "The squad is saved", words).open()
