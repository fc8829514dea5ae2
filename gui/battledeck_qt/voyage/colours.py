"""Each captain's colour, by its name in the theme."""

from battledeck.voyage.setup import Setup


def tone(setup: Setup, seat: int) -> str:
    profiles = setup.profiles
    return f"realm_{profiles[seat].colour}" if 0 <= seat < len(profiles) else "locals"


def ore_tone(ore: str) -> str:
    """Of an ore such as "B3", or of its letter. An almanac's further letters share the eight."""
    letter = ore[0].lower()
    return "ore_x" if letter == "x" else f"ore_{'abcdefgh'[(ord(letter) - ord('a')) % 8]}"
