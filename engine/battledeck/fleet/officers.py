"""Officers, and the cards that they draw."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid
from battledeck.core.fields import Id, Name, Positive, Prose
from battledeck.core.value import Value
from battledeck.fleet.effects import Effect
from battledeck.fleet.modules import MODULE, check_kind

Field = Literal["weaponry", "engineering", "science", "medical"]
FIELDS: tuple[Field, ...] = get_args(Field)
Rarity = Literal["common", "strong", "wild"]
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
Skill = Annotated[int, Meta(ge=0, le=10)]


class Officers(Value, frozen=True):
    """Skill by field, or 0 where there is no officer."""

    weaponry: Skill = 0
    engineering: Skill = 0
    science: Skill = 0
    medical: Skill = 0
    critical_dice: Annotated[int, Meta(ge=0, le=2)] = 0
    """The weaponry officer's, since only attacks have critical effects."""

    @property
    def aboard(self) -> bool:
        """Whether there is any officer."""
        return bool(self.weaponry or self.engineering or self.science or self.medical)

    def rank(self, field: Field) -> int:
        level: int = getattr(self, field)
        return level

    def skill(self, field: Field) -> int:
        """A ship without an officer in a field has skill 1 there."""
        return getattr(self, field) or 1


class OfficerCard(Value, frozen=True):
    name: Name
    effect: Effect
    officer: Field | None = None
    """Who draws it. A card that nobody draws can still be given by a scenario."""
    rarity: Rarity = "common"
    range: Positive | None = None
    """How far a hostile effect reaches on a board. By default, any distance."""
    icon: Id = "boost"
    text: Prose = ""


class Hand(Value, frozen=True):
    """A ship's special cards, by id. This is its side's secret."""

    drawn: tuple[str, ...] = ()
    """For this round only."""
    kept: tuple[str, ...] = ()
    """From the scenario, each good for one use."""

    def __contains__(self, id: str) -> bool:
        return id in self.drawn or id in self.kept


def _verify(card: OfficerCard, content: Content) -> None:
    check_kind("effect.on", card.effect.on, content.every(MODULE))
    if card.range and not card.effect.hostile:
        raise Invalid("range", f'"{card.effect.does}" acts on its own ship, so it has no range')


OFFICER_CARD = Kind("officer-card", "officer-cards", "fleet", OfficerCard, _verify)
