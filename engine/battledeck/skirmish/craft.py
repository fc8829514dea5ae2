"""Characters and squads, as the designers' tools see them."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from battledeck.board import SHAPES
from battledeck.core.content import Content, Key, Kind
from battledeck.core.craft import Ground
from battledeck.core.fields import as_id
from battledeck.core.knobs import Knob
from battledeck.skirmish import knobs
from battledeck.skirmish.arena import Force, SkirmishMatchup
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.squads import MOST_MEMBERS, SQUAD, Member, Squad, members_of, points
from battledeck.skirmish.tuning import catalogue_of

Design = Character | Squad

_PLAIN: dict[type, dict[str, object]] = {
    Character: {"name": "", "text": "", "figure": "", "picture": ""},
    Squad: {"name": "", "text": "", "budget": 0},
}


class Recruiter:
    designs: Sequence[Kind[Any]] = (CHARACTER, SQUAD)
    blanks: ClassVar[Mapping[str, tuple[Kind[Any], Any]]] = {
        "Character": (CHARACTER, Character("New character", ("average",))),
        "Squad": (SQUAD, Squad("New squad", (Member(character="trooper"),), budget=250)),
    }

    def begun(self, blank: Design, design: Key) -> Design:
        """A squad is never empty, so it begins with the character in hand."""
        if isinstance(blank, Squad) and design.kind is CHARACTER:
            return replace(blank, members=(Member(character=design.id),))
        return blank

    def most(self, design: Design) -> int:
        return MOST_MEMBERS // (len(design.members) if isinstance(design, Squad) else 1)

    def points(self, content: Content, design: Design) -> int:
        return points(members_of(design, content), catalogue_of(content))

    def matchup(
        self, content: Content, ours: Design, theirs: Design, ground: Ground
    ) -> SkirmishMatchup:
        first, second = (
            Force(design.name, members_of(design, content) * min(times, self.most(design)))
            for design, times in ((ours, ground.ours), (theirs, ground.theirs))
        )
        shapes = tuple(shape for shape in SHAPES if ground.shape in ("", shape))
        return SkirmishMatchup(first, second, catalogue_of(content), shapes)

    def knobs(self, content: Content, key: Key) -> Sequence[Knob]:
        document = content.find(*key)
        if isinstance(document, Character):
            return list(knobs.character_knobs(document, catalogue_of(content)))
        if isinstance(document, Squad):
            return list(knobs.squad_knobs(document, catalogue_of(content)))
        return list(knobs.tuning_knobs(document))

    def essence(self, document: Any) -> Any:
        return replace(document, **_PLAIN.get(type(document), {}))

    def parts(self, design: Design) -> Sequence[Key]:
        members = design.members if isinstance(design, Squad) else ()
        return list(dict.fromkeys(key for member in members if (key := named_by(member))))

    def touches(self, before: Content, after: Content, key: Key, design: Design) -> bool:
        """A price touches only some designs, but a rule touches all."""
        if key.kind is CHARACTER:
            return key in self.parts(design)
        old, new = (catalogue_of(content).tuning for content in (before, after))
        if old == new or replace(old, attributes=new.attributes) != new:
            return True
        return self.points(before, design) != self.points(after, design)

    def refit(self, design: Design, old: Key, new: Key) -> Design:
        if not isinstance(design, Squad):
            return design
        members = (
            replace(member, character=new.id) if named_by(member) == old else member
            for member in design.members
        )
        return replace(design, members=tuple(members))


def named_by(member: Member) -> Key | None:
    """A survivor names nobody."""
    return Key(CHARACTER, as_id(member.character)) if member.character else None
