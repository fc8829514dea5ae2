"""Ships, as the designers' tools see them."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from battledeck.board import SHAPES
from battledeck.core.content import Content, Key, Kind
from battledeck.core.craft import Ground
from battledeck.core.knobs import Knob
from battledeck.fleet import knobs
from battledeck.fleet.design import SHIP, Design, Mount
from battledeck.fleet.effects import Effect
from battledeck.fleet.matchup import FleetMatchup
from battledeck.fleet.modules import MODULE, ROLES, Defence, ModuleType, Troops, Weapon
from battledeck.fleet.officers import OFFICER_CARD, OfficerCard
from battledeck.fleet.points import price
from battledeck.fleet.ship import commission
from battledeck.fleet.steps import Primes
from battledeck.fleet.tuning import Catalogue, catalogue_of

_WEAPON = Weapon("beam", ("short", "medium"), (2, 2, 2, 2, 3, 3, 4))
_MOST_A_SIDE = 11
_WORDLESS = {"name": "", "text": ""}
_PLAIN: dict[type, dict[str, object]] = {
    Design: {
        **_WORDLESS,
        "colour": "red",
        "silhouette": "",
        "picture": "",
        "deck": (),
        "defence_names": {},
    },
    ModuleType: {**_WORDLESS, "icon": ""},
    OfficerCard: {**_WORDLESS, "icon": ""},
}


class Shipwright:
    designs: Sequence[Kind[Any]] = (SHIP,)
    blanks: ClassVar[Mapping[str, tuple[Kind[Any], Any]]] = {
        "Ship": (SHIP, Design("New ship", "destroyer", "red", (Mount("impulse"), Mount("beam")))),
        "Weapon": (MODULE, ModuleType("New weapon", "weapon", "G", 2, "beam", weapon=_WEAPON)),
        "Defence": (
            MODULE,
            ModuleType(
                "New defence", "defence", "H", 1, "screen", defence=Defence(("beam",), 2, 25)
            ),
        ),
        "Troops": (
            MODULE,
            ModuleType(
                "New troops", "troops", "G", 1, "marine", troops=Troops("marine", ("short",), 2)
            ),
        ),
        "Officer card": (OFFICER_CARD, OfficerCard("New card", Effect("boost"), "weaponry")),
    }

    def begun(self, blank: Any, design: Key) -> Any:
        return blank

    def most(self, design: Design) -> int:
        return _MOST_A_SIDE

    def points(self, content: Content, design: Design) -> int:
        return price(design, catalogue_of(content)).points

    def matchup(
        self, content: Content, ours: Design, theirs: Design, ground: Ground
    ) -> FleetMatchup:
        shapes = tuple(shape for shape in SHAPES if ground.shape in ("", shape))
        sides = (ours,) * ground.ours, (theirs,) * ground.theirs
        return FleetMatchup(*sides, catalogue_of(content), shapes)

    def knobs(self, content: Content, key: Key) -> Sequence[Knob]:
        document = content.find(*key)
        if isinstance(document, Design):
            return list(knobs.ship_knobs(document, catalogue_of(content)))
        if isinstance(document, ModuleType):
            return list(knobs.module_knobs(document))
        if isinstance(document, OfficerCard):
            return list(knobs.card_knobs(document))
        return list(knobs.tuning_knobs(document))

    def essence(self, document: Any) -> Any:
        return replace(document, **_PLAIN.get(type(document), {}))

    def parts(self, design: Design) -> Sequence[Key]:
        return list(dict.fromkeys(Key(MODULE, mount.type) for mount in design.modules))

    def touches(self, before: Content, after: Content, key: Key, design: Design) -> bool:
        if key.kind is MODULE:
            return key in self.parts(design)
        if key.kind is OFFICER_CARD:
            cards = (content.every(OFFICER_CARD).get(key.id) for content in (before, after))
            return any(
                card and card.officer and design.officers.rank(card.officer) for card in cards
            )
        now = catalogue_of(after)
        return _retuned(design, replace(now, tuning=catalogue_of(before).tuning), now)

    def refit(self, design: Design, old: Key, new: Key) -> Design:
        if old not in self.parts(design):
            return design
        mounts = (replace(m, type=new.id) if m.type == old.id else m for m in design.modules)
        # A step that names a role already takes in the new card.
        deck = (
            replace(step, kind=new.id)
            if isinstance(step, Primes) and step.kind == old.id and old.id not in ROLES
            else step
            for step in design.deck
        )
        return replace(design, modules=tuple(mounts), deck=tuple(deck))


def _retuned(design: Design, old: Catalogue, new: Catalogue) -> bool:
    """A class's figures and the prices touch only some ships, but a rule touches all."""
    rules = replace(old.tuning, classes=new.tuning.classes, pricing=new.tuning.pricing)
    if old == new or rules != new.tuning:
        return True
    before, after = ((commission(design, each), price(design, each).points) for each in (old, new))
    return before != after
