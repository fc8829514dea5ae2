"""The cards of a doctrine or a default deck, which name nothing that belongs to one battle."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta

from battledeck.core.errors import Invalid
from battledeck.core.fields import Id
from battledeck.core.limits import DECK_CARDS
from battledeck.core.value import Value
from battledeck.fleet import cards as c
from battledeck.fleet.conditions import AllOf, AnyOf, Compare, HasPrimed, excess, nodes
from battledeck.fleet.modules import ModuleType, check_kind


class Primes(Value, frozen=True, tag_field="card", tag="prime"):
    """The best cards of a kind of module or, on a ship that has none, of the same role."""

    kind: Id
    count: Annotated[int, Meta(ge=1, le=DECK_CARDS)] | None = None
    """By default, as many as fit in the round."""
    all_in: bool = False
    """Whether to play a module's last card too."""


class Engage(c.Action, frozen=True, tag="engage"):
    """Makes for the range at which the ship's weapons do most."""


Step = Primes | Engage | c.Special | c.AnyAction


def check_steps(key: str, steps: Sequence[Step], types: Mapping[str, ModuleType]) -> None:
    for number, step in enumerate(steps, 1):
        place = f"{key}[{number}]"
        if isinstance(step, Primes):
            check_kind(f"{place}.kind", step.kind, types)
            continue
        if not isinstance(step, Engage) and _names_a_piece(step):
            raise Invalid(place, "a deck in a file cannot name a ship, a cell or one module")
        if isinstance(step, c.Fire) and isinstance(step.aim, str):
            check_kind(f"{place}.aim", step.aim, types)
        if isinstance(step, c.Capture) and isinstance(step.prize, str) and step.prize != c.ORE:
            check_kind(f"{place}.prize", step.prize, types)
        if step.when and (fault := excess(step.when)):
            raise Invalid(f"{place}.when", fault)
        for node in nodes(step.when) if step.when else ():
            if isinstance(node, AllOf | AnyOf) and not node.parts:
                raise Invalid(f"{place}.when", "a group has nothing in it")
            if isinstance(node, Compare | HasPrimed):
                check_kind(f"{place}.when", node.kind, types)


def _names_a_piece(card: c.Special | c.AnyAction) -> bool:
    places = ("module", "aim", "prize", "lock", "flight", "mate", "cell")
    named = any(isinstance(getattr(card, place, None), int | tuple) for place in places)
    fixed = isinstance(card, c.Move) and isinstance(card.intent, c.GoTo)
    return named or fixed or c.target_of(card) is not None
