"""The adjustable numbers of the pass, a variant of the duel. The tuning file explains them."""

from typing import Annotated

from msgspec import Meta

from battledeck.core.fields import Count, Positive
from battledeck.core.value import Value

Rounds = Annotated[int, Meta(ge=1, le=3)]


class PassFigures(Value, frozen=True):
    armour: Positive = 10
    capacity: Positive = 4
    launch: Positive = 1
    rads: Positive = 40
    medical: Count = 3
    garrison: Positive = 2
    most_shift: Rounds = 2
    contact_rounds: Rounds = 3
