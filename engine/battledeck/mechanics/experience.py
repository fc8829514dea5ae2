"""How experience keeps an officer's level up, and raises it."""

TO_RISE, PRICE_OF_RISING = 5, 3
"""Each is so many times the level."""


def advance(level: int, experience: int) -> tuple[int, int]:
    """The level and experience after one turn."""
    if level < 1 or experience < 0:
        raise ValueError(f"A level is from 1 and experience from 0, not {level} and {experience}.")
    if experience >= level:
        experience -= level
    else:
        level = max(1, level - 1)
    if experience >= TO_RISE * level:
        return level + 1, experience - PRICE_OF_RISING * level
    return level, experience
