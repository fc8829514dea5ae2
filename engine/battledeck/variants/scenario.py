"""A variant's scenario: a duel's, with no turn limit and no special cards."""

from typing import Annotated

from msgspec import Meta

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid
from battledeck.core.fields import Name, Prose
from battledeck.core.value import Value
from battledeck.duel import scenario as duel
from battledeck.duel.state import DuelSetup


class VariantScenario(Value, frozen=True):
    name: Name
    sides: Annotated[tuple[duel.Side, ...], Meta(min_length=2, max_length=2)]
    briefing: Prose = ""


def prepare(scenario: VariantScenario, content: Content) -> DuelSetup:
    for seat, side in enumerate(scenario.sides, 1):
        for number, ship in enumerate(side.ships, 1):
            if ship.cards:
                place = f"sides[{seat}].ships[{number}].cards"
                raise Invalid(place, "special cards need a deck, and this kind of duel has none")
    plain = duel.DuelScenario(scenario.name, scenario.sides, scenario.briefing)
    return duel.prepare(plain, content)


def scenario_kind(ruleset: str) -> Kind[VariantScenario]:
    return Kind("scenario", "scenarios", ruleset, VariantScenario, prepare)
