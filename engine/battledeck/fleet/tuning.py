"""The rulebook's adjustable numbers, and the catalogue that a battle carries with it."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid
from battledeck.core.fields import Count, Positive, Weight
from battledeck.core.memory import remembered
from battledeck.core.value import Value
from battledeck.fleet.effort_figures import EffortFigures
from battledeck.fleet.modules import BANDS, MODULE, Band, ModuleType
from battledeck.fleet.officers import OFFICER_CARD, RARITIES, OfficerCard, Rarity
from battledeck.fleet.pass_figures import PassFigures

ShipClass = Literal["frigate", "destroyer", "cruiser", "dreadnought", "deathmoon"]
CLASSES: tuple[ShipClass, ...] = get_args(ShipClass)
Thrust = Annotated[int, Meta(ge=0, le=12)]


class ClassFigures(Value, frozen=True):
    """What a design of this class has unless it says otherwise."""

    frame: Positive
    thrust: Thrust
    hull: Positive
    offence: Weight
    """The class's usual offence. No ship is priced on less than a tenth of it."""


class BandFigures(Value, frozen=True):
    reach: Annotated[int, Meta(ge=1, le=40)]
    shift: Annotated[int, Meta(ge=-10, le=10)]


class Pricing(Value, frozen=True):
    """The weights of the points formula, which `points.py` uses and the tuning file explains."""

    scale: Weight
    rounds: Annotated[int, Meta(ge=1, le=20)]
    action_cards: Weight
    bands: dict[Band, Weight]
    arcs: tuple[Weight, Weight, Weight, Weight]
    thrust: Weight
    tunneller: Weight
    dirty: Weight
    shield: Weight
    defence_module: Weight
    troops: Weight
    sensor: Weight
    cloak: Weight
    officer_card: Weight
    critical_die: Weight
    urgency: Weight = 0.0
    rads: Weight = 1.0
    other_bands: Weight = 1.0
    crowding: Weight = 0.0
    off_arc: Weight = 1.0
    spare_weapons: Weight = 0.0
    soak: Weight = 0.0
    boost: Weight = 0.0
    science: Weight = 0.0
    cloak_cards: Weight = 0.0
    deflector_wear: Weight = 0.0
    overkill: Weight = 0.0
    presence: Weight = 0.0


class Ordnance(Value, frozen=True):
    ticks: Positive
    """For a counter to cross one cell."""
    fuel: Annotated[int, Meta(ge=1, le=400)]
    hull: Positive
    """The damage that downs one shot of a warhead."""


class Tuning(Value, frozen=True):
    round_ticks: Positive
    replenish: Count
    """Points that a shield card clears per tech level."""
    rads_kept: Annotated[int, Meta(ge=0, le=100)]
    """The percentage of rads left after upkeep."""
    ore_per_module: Count
    """What a design carries if it lists no ore."""
    repair_module: Positive
    repair_burnout: Positive
    aim_score: Positive
    """The least score at which a shot hits the modules that it is aimed at."""
    treat: Count
    """Rads that a sick bay card removes per tech level."""
    jump_levels: Positive
    """Primed warp levels that Jump out needs."""
    hack_range: Positive
    hack_chart: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=15)]
    duel_pace: Positive
    """How many times shorter a duel's cards are, and so the times on special cards."""
    rarity: dict[Rarity, Annotated[int, Meta(ge=0, le=100)]]
    """How many copies of each card an officer draws from."""
    ordnance: Ordnance
    bands: dict[Band, BandFigures]
    classes: dict[ShipClass, ClassFigures]
    pricing: Pricing
    effort: EffortFigures = EffortFigures()
    passes: PassFigures = PassFigures()

    def band(self, distance: int) -> Band | None:
        for band in BANDS:
            if distance <= self.bands[band].reach:
                return band
        return None

    @property
    def reach(self) -> int:
        """Of the longest band."""
        return self.bands[BANDS[-1]].reach

    def span(self, band: Band) -> tuple[int, int]:
        """The least and greatest range in a band."""
        index = BANDS.index(band)
        return self.bands[BANDS[index - 1]].reach + 1 if index else 1, self.bands[band].reach


class Catalogue(Value, frozen=True):
    tuning: Tuning
    modules: dict[str, ModuleType]
    cards: dict[str, OfficerCard]


def _verify(tuning: Tuning, _: Content) -> None:
    for place, table, keys in (
        ("bands", tuning.bands, BANDS),
        ("pricing.bands", tuning.pricing.bands, BANDS),
        ("rarity", tuning.rarity, RARITIES),
        ("classes", tuning.classes, CLASSES),
    ):
        if missing := [key for key in keys if key not in table]:
            raise Invalid(place, f'"{missing[0]}" is missing')
    for band in BANDS:
        least, greatest = tuning.span(band)
        if greatest < least:
            raise Invalid(f"bands.{band}.reach", "each band must reach further than the last")


TUNING = Kind("tuning", "tuning", "fleet", Tuning, _verify)


def catalogue_of(content: Content) -> Catalogue:
    modules, cards = dict(content.every(MODULE)), dict(content.every(OFFICER_CARD))
    return _shared(Catalogue(content.find(TUNING, "fleet"), modules, cards))


def _parts(catalogue: Catalogue) -> tuple[object, ...]:
    tables = catalogue.modules, catalogue.cards
    return id(catalogue.tuning), *((*table, *map(id, table.values())) for table in tables)


@remembered(_parts, 16)
def _shared(catalogue: Catalogue) -> Catalogue:
    """The same parts give the very same catalogue, for which prices are remembered."""
    return catalogue
