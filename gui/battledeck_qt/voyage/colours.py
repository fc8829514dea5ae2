"""Each captain's colour, by its name in the theme."""

from battledeck.voyage.state import Setup


def tone(setup: Setup, seat: int) -> str:
    profiles = setup.profiles
    return f"realm_{profiles[seat].colour}" if 0 <= seat < len(profiles) else "side2"
