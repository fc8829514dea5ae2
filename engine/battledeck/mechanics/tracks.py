"""Five-step tracks, which wear down with each damage check."""

from functools import cache

PERCENTAGES = (100, 70, 50, 35, 25)
LAST_STEP = len(PERCENTAGES) - 1
NO_SAVE = 7


@cache
def track(value: int) -> tuple[int, ...]:
    """The value at each step, with halves rounded up."""
    if value < 0:
        raise ValueError(f"A track starts at 0 or more, not {value}.")
    return tuple((value * percent + 50) // 100 for percent in PERCENTAGES)


@cache
def save_track(save: int) -> tuple[int, ...]:
    """The save at each step. What wears down is the number of faces that save."""
    if not 1 <= save <= NO_SAVE:
        raise ValueError(f"A save runs from 1 to 7 (no save), not {save}.")
    return tuple(NO_SAVE - faces for faces in track(NO_SAVE - save))


def steps_lost(roll: int) -> int:
    """What a d6 costs in a damage check."""
    return 2 if roll <= 2 else 1 if roll <= 5 else 0
