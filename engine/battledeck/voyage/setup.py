"""All that a career begins from, and that never changes in it."""

from battledeck.core.value import Value
from battledeck.variants.kinds import DuelKind
from battledeck.voyage.almanac import Profile
from battledeck.voyage.catalogue import Catalogue
from battledeck.voyage.laws import Laws
from battledeck.voyage.peoples.cultures import Gazetteer
from battledeck.voyage.starts import Start
from battledeck.voyage.systems import System
from battledeck.voyage.tuning import Tuning

LOCALS = "The locals"
"""The last seat, which has no ship and plays the foes in adventures."""


class Setup(Value, frozen=True):
    title: str
    briefing: str
    catalogue: Catalogue
    profiles: tuple[Profile, ...]
    turn_limit: int | None = None
    """The turn at whose end it is scored. With none it is endless."""
    galaxy: int | None = None
    """A seed for the stars, if they are to be the same in every game."""
    skill_tree: bool = False
    starts: tuple[Start, ...] = ()
    systems: tuple[System, ...] = ()
    """Those of a living galaxy that are on."""
    devotion: bool = False
    """The optional rule of religion."""
    first_invasion: int | None = None
    """The turn on which it arrives, if that is not left to the dice."""
    duel: DuelKind = "cards"
    """The kind that is fought, unless the captains agree on another."""

    @property
    def laws(self) -> Laws:
        """Like the gazetteer, they are there whenever some system is on."""
        assert self.catalogue.laws is not None
        return self.catalogue.laws

    @property
    def gazetteer(self) -> Gazetteer:
        assert self.catalogue.gazetteer is not None
        return self.catalogue.gazetteer

    @property
    def tuning(self) -> Tuning:
        return self.catalogue.tuning

    @property
    def sides(self) -> tuple[str, ...]:
        return *(profile.name for profile in self.profiles), LOCALS
