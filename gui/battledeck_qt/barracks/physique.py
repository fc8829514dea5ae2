"""A character's nine attributes, and its tier."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from battledeck.core.knobs import Knob, Route
from battledeck.skirmish.arena import parade
from battledeck.skirmish.attributes import ATTRIBUTES
from battledeck.skirmish.character import Character
from battledeck.skirmish.knobs import attribute_knobs
from battledeck.skirmish.legends import tier_help
from battledeck.skirmish.outfitting import with_attribute
from battledeck.skirmish.tuning import TIERS, catalogue_of
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import Buttons, form, heading, titled
from battledeck_qt.studio.numbers import KnobRow, Knobs, turning

_GROUPS = {"Fighting": slice(0, 3), "Mind and muscle": slice(3, 6), "Body": slice(6, 9)}


class _Attributes(Knobs):
    def knobs(self) -> Sequence[Knob]:
        knobs = attribute_knobs(self.desk.bench.document, catalogue_of(self.desk.stock))
        return list(knobs)[_GROUPS[self._group]]

    def make_row(self) -> KnobRow:
        def rate(character: Character, route: Route, value: int) -> Character:
            id = next(id for id in ATTRIBUTES if id == route[-1])
            return with_attribute(character, catalogue_of(self.desk.stock).book, id, value)

        return turning(self.desk, KnobRow(), rate)


class _TierNote(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._words = label(look="small", wrap=True)
        self.setLayout(column(self._words))

    def refresh(self) -> None:
        character = self.desk.bench.document
        scene = parade(character, catalogue_of(self.desk.stock))
        self._words.setText(tier_help(scene, character.tier))


def attributes_page(desk: Desk) -> QWidget:
    def usual(character: Character) -> Character:
        return replace(character, changes={})

    reset = button("Use its archetypes' attributes", lambda: desk.edit("reset attributes", usual))
    return form(
        *(part for group in _GROUPS for part in (heading(group), _Attributes(desk, group))),
        row(reset, None),
        6,
        Buttons(desk, "Tier", ("tier",), titled(TIERS[::-1]), across=3),
        Knobs(desk, "Crowd"),
        _TierNote(desk),
        topic="Putting a character together",
    )
