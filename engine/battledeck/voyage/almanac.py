"""The data file that stars, officers and rival captains take their kinds and names from."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from battledeck.core.content import Content, Kind, find_at
from battledeck.core.errors import Invalid
from battledeck.core.fields import Id, Name, Prose
from battledeck.core.value import Value
from battledeck.fleet.design import Colour
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.voyage.specialities import SPECIALITIES, Speciality

Calling = Literal["trader", "explorer", "pirate"]
CALLINGS: tuple[Calling, ...] = get_args(Calling)
Word = Annotated[str, Meta(min_length=1, max_length=24)]
"""Part of a name. Any three of them make no more than a `Name`."""
Names = Annotated[tuple[Word, ...], Meta(min_length=1, max_length=1000)]
MOST_CAPTAINS = 20
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVW"
"""X is the common ore's."""


class Spectrum(Value, frozen=True, cache_hash=True):
    name: Name
    letter: Annotated[str, Meta(min_length=1, max_length=1)]
    """Of the ore that its stars hold."""
    bright: Annotated[int, Meta(ge=0, le=100)] = 25
    """The percentage of them that are bright."""
    text: Prose = ""


class Profile(Value, frozen=True):
    """Who a captain is. All of it is public."""

    name: Name
    ship: Name
    calling: Calling | None = None
    """A reputation, which a computer player lives up to."""
    colour: Colour = "blue"
    officer: Speciality = "science"
    """The calling of the first officer."""
    text: Prose = ""


class Almanac(Value, frozen=True):
    spectra: Annotated[tuple[Spectrum, ...], Meta(min_length=1, max_length=9)]
    beginnings: Names
    endings: Names
    """A star's name has one of each, and one of the `marks`."""
    marks: Names
    given_names: Names
    surnames: Names
    characters: dict[Speciality, Id]
    """Who an officer is on foot."""
    rivals: Annotated[tuple[Profile, ...], Meta(max_length=MOST_CAPTAINS)] = ()

    @property
    def letters(self) -> str:
        return "".join(sorted({spectrum.letter.upper() for spectrum in self.spectra}))


def character_at(place: str, id: str, content: Content) -> Character:
    return find_at(place, CHARACTER, id, content)


def _verify(almanac: Almanac, content: Content) -> None:
    for number, spectrum in enumerate(almanac.spectra, 1):
        if spectrum.letter not in _LETTERS + _LETTERS.lower():
            raise Invalid(f"spectra[{number}].letter", "an ore's letter is from A to W")
    for speciality in SPECIALITIES:
        if speciality not in almanac.characters:
            raise Invalid("characters", f'"{speciality}" is missing')
        character_at(f"characters.{speciality}", almanac.characters[speciality], content)


ALMANAC = Kind("almanac", "almanacs", "voyage", Almanac, _verify)
