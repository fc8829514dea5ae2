"""Abilities, as data files describe them: a verb, some targets, and what happens."""

from typing import Annotated, Literal

from msgspec import Meta

from battledeck.core.fields import Count, Id, KindName, Name, Prose, Weight
from battledeck.core.value import Value
from battledeck.skirmish.attributes import AttackKind, Attribute, Score, Stat
from battledeck.skirmish.effects import Act, Amount, Ids

FURTHEST = 60
"""Of any range or move."""

Verb = Literal["move", "attack", "manoeuvre", "defend", "use"]
Range = Annotated[int, Meta(ge=0, le=FURTHEST)]
Bonus = Annotated[int, Meta(ge=-20, le=20)]


class Target(Value, frozen=True):
    what: Literal["character", "cell", "door", "lock"] = "character"
    range: Range | None = None
    """By default the weapon's, or else 1."""
    has: Ids = ()
    lacks: Ids = ()
    inferred: bool = False
    """Every character that fits: around the last chosen target or, with none, the user."""
    sight: bool = True


_A_CELL = (Target("cell"),)


class Attack(Value, frozen=True):
    kind: AttackKind
    damage: Count = 0
    score: Score | None = None
    share: Annotated[float, Meta(ge=0, le=10)] = 1
    """Of the score, which adds to the damage."""
    accuracy: Bonus = 0
    pain: Weight = 1
    cleave: bool = False
    aspect: KindName = ""
    """What it attaches: on any hit if it is a transformation, and otherwise if it passes armour."""


class Movement(Value, frozen=True):
    per_mov: Annotated[int, Meta(ge=0, le=6)] = 0
    cells: Range = 0
    """Movement points for each point of MOV, and further ones."""
    leaps: bool = False
    """Straight to any cell in sight, over whatever lies between."""
    away: bool = False
    """It must end further from the nearest enemy."""


class Test(Value, frozen=True):
    attribute: Attribute
    skill: Stat | None = None
    against: Attribute | None = None
    """The target's. By default the test is unopposed."""


class Ability(Value, frozen=True):
    name: Name
    verb: Verb
    time: Annotated[int, Meta(ge=0, le=20)] = 2
    targets: Annotated[tuple[Target, ...], Meta(max_length=3)] = ()
    has: Ids = ()
    lacks: Ids = ()
    """Of its user."""
    advantages: Count = 0
    fatigue: Count = 0
    """What it spends, besides Time."""
    once: bool = False
    """In a turn."""
    charges: Count = 0
    """Its uses in a battle. By default there is no limit."""
    wields: Literal["melee", "ranged"] | None = None
    """It makes the attack of any such weapon, with `accuracy` and `damage` added."""
    accuracy: Bonus = 0
    damage: Amount = 0
    attack: Attack | None = None
    move: Movement | None = None
    test: Test | None = None
    does: Annotated[tuple[Act, ...], Meta(max_length=12)] = ()
    """To each target that it hits or passes its test against, and once to its user."""
    icon: Id = "boost"
    text: Prose = ""

    @property
    def chosen(self) -> tuple[Target, ...]:
        """The targets that a player picks. A move's is its cell."""
        if self.move:
            return _A_CELL
        return tuple([target for target in self.targets if not target.inferred])
