"""The adjustable numbers of a living galaxy, which the laws' file explains."""

from collections.abc import Container, Sequence
from typing import Annotated

from msgspec import Meta

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import Count, Id, Name, Positive
from battledeck.core.value import Value
from battledeck.fleet.design import MOST_MODULES
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import OFFICER_CARD
from battledeck.voyage.peoples.records import BOONS, Boon
from battledeck.voyage.religion.records import CREEDS, Creed, Luck
from battledeck.voyage.specialities import SPECIALITIES, Speciality
from battledeck.voyage.starts import Level
from battledeck.voyage.tuning import Percent, Reach, Small, check_type

Outfit = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=MOST_MODULES)]
Squadron = Annotated[int, Meta(ge=1, le=10)]
Cards = Annotated[tuple[Id, ...], Meta(max_length=5)]


class Pods(Value, frozen=True):
    least: Annotated[int, Meta(ge=0, le=60)]
    per_captain: Annotated[int, Meta(ge=0, le=5)]
    nearest: Reach
    stay: Positive
    temples: Percent
    levels: Reach
    reward: Positive
    heads: Small
    lesson: Count
    hull: Positive
    loot: Count
    harm: Count
    prices: dict[Boon, Positive]
    boons: dict[Boon, Small]


class Intrigue(Value, frozen=True):
    contraband: Count
    subversion: Count
    crime_lasts: Positive
    disgrace: Count
    informer: Count
    cover_up: Id
    offer_lasts: Positive
    dig: Small
    dig_steps: Positive
    dig_reach: Annotated[int, Meta(ge=6, le=40)]
    lead_credits: Count
    lead_points: Count
    notice: Count
    most_levels: Reach = 6


class Invasions(Value, frozen=True):
    every: tuple[Positive, Positive]
    omens: tuple[Positive, Positive]
    raiders: tuple[Squadron, Squadron]
    captains_a_raider: Positive
    tech: Level
    tech_turns: Positive
    modules: Outfit
    prey_cards: Annotated[int, Meta(ge=1, le=5)]
    distance: Annotated[int, Meta(ge=12, le=100)]
    rest: Small
    siege: Positive
    bounty: Count
    sack: Percent
    dismay: Small


class Fortunes(Value, frozen=True):
    """In a hundred turns."""

    lucky: Percent = 10
    unlucky: Percent = 10
    blessed: Percent = 1
    doomed: Percent = 1

    @property
    def neutral(self) -> int:
        return 100 - self.lucky - self.unlucky - self.blessed - self.doomed

    def share(self, luck: Luck) -> int:
        return int(getattr(self, luck))


class Religion(Value, frozen=True):
    influence: Positive
    mana: Positive
    near: Reach
    glimpses: Reach
    directed: Positive
    furthest: Positive
    prophet: Positive
    upkeep: Count
    creeds: dict[Speciality, Creed]
    cards: dict[Creed, Cards]
    luck: Fortunes = Fortunes()


class Politics(Value, frozen=True):
    opens: Positive
    titles: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=8)]
    loyalty: Small
    help: Small
    sway: Small
    dread: Small
    subversion: Small
    terror: Small
    resentment: Small
    fading: Positive
    income: Count
    levy: Positive
    levy_lasts: Positive
    navy: Annotated[int, Meta(ge=0, le=6)]
    pod_modules: Outfit
    secret: Positive
    experience: Positive
    senator_lesson: Count
    office_lesson: Count
    senator_cards: Cards
    office_cards: Cards
    most_secrets: Reach = 3


class Gates(Value, frozen=True):
    fee: Count
    companies: Reach
    chairs: Reach
    notice: Count
    history: Annotated[int, Meta(ge=2, le=500)]


class Laws(Value, frozen=True):
    pods: Pods
    secrets: Intrigue
    invasions: Invasions
    religion: Religion
    senate: Politics
    gates: Gates


def _verify(laws: Laws, content: Content) -> None:
    tables: dict[str, tuple[Sequence[str], Container[str]]] = {
        "pods.prices": (BOONS, laws.pods.prices),
        "religion.creeds": (SPECIALITIES, laws.religion.creeds),
        "religion.cards": (CREEDS, laws.religion.cards),
    }
    for place, (keys, table) in tables.items():
        if missing := [key for key in keys if key not in table]:
            raise Invalid(place, f'"{missing[0]}" is missing')
    for key in ("every", "omens", "raiders"):
        least, most = getattr(laws.invasions, key)
        if least > most:
            raise Invalid(f"invasions.{key}", "give the least first, and then the most")
    if laws.religion.luck.neutral < 0:
        raise Invalid("religion.luck", "the shares come to more than 100")
    if len({*laws.senate.titles}) < len(laws.senate.titles):
        raise Invalid("senate.titles", "two offices have one title")
    types = dict(content.every(MODULE))
    outfits = {
        "invasions.modules": laws.invasions.modules,
        "senate.pod_modules": laws.senate.pod_modules,
    }
    for place, outfit in outfits.items():
        for id in outfit:
            check_type(place, id, types)
        if not any(types[id].weapon for id in outfit):
            raise Invalid(place, "it needs a weapon")
    known = content.every(OFFICER_CARD)
    hands = {f"religion.cards.{creed}": cards for creed, cards in laws.religion.cards.items()}
    hands["senate.senator_cards"] = laws.senate.senator_cards
    hands["senate.office_cards"] = laws.senate.office_cards
    for place, cards in hands.items():
        for id in (id for id in cards if id not in known):
            raise Invalid(place, f'there is no officer card "{id}". {suggestion(id, known)}')


LAWS = Kind("laws", "laws", "voyage", Laws, _verify)
