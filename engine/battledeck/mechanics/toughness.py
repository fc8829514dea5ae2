"""Hull and armour boxes, and how much fire they stand."""

from functools import cache

from battledeck.mechanics.tracks import NO_SAVE


def thirds(boxes: int) -> tuple[int, int, int]:
    """Spare boxes go in the first third."""
    third = boxes // 3
    return boxes - 2 * third, third, third


@cache
def marked(damage: int, hull: int, armour: int) -> tuple[int, int]:
    """The hull and armour boxes that damage marks. In each third, armour goes first."""
    if hull < 3:  # Its later thirds are empty, so their armour would outlive the ship.
        return min(hull, max(0, damage - armour)), min(armour, damage)
    on_hull = on_armour = 0
    for hull_boxes, armour_boxes in zip(thirds(hull), thirds(armour), strict=True):
        on_armour += min(armour_boxes, damage - on_hull - on_armour)
        on_hull += min(hull_boxes, damage - on_hull - on_armour)
    return on_hull, on_armour


def thirds_lost(damage: int, hull: int, armour: int) -> int:
    """How many of the first two thirds of the hull are gone. Each costs a damage check."""
    first, second, _ = thirds(hull)
    on_hull = marked(damage, hull, armour)[0]
    return (on_hull >= first) + (on_hull >= first + second)


def shift_factor(shift: float) -> float:
    """Every two points of shift halve the damage."""
    return float(2 ** (-shift / 2))


def pass_chance(save: int) -> float:
    """The chance that a shot gets past a deflector."""
    return (save - 1) / 6


def survivability(hull: int, armour: int = 0, ecm: int = 0, save: int = NO_SAVE) -> float:
    """The mean damage that must be aimed at a ship to destroy it."""
    if not 2 <= save <= NO_SAVE:
        raise ValueError(f"A save runs from 2 to 7 (no save), not {save}.")
    return (hull + armour) * shift_factor(-ecm) * 6 / (save - 1)
