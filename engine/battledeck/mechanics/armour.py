"""A character's armour, which does not wear."""

_PIERCED = 5


def through_armour(damage: int, armour: int) -> int:
    """Damage up to the armour's value is stopped, and more than 5 above it passes whole.

    Anything between is halved. Where there is no armour, nothing is.
    """
    if min(damage, armour) < 0:
        raise ValueError("Damage and armour cannot be negative.")
    if not armour or damage > armour + _PIERCED:
        return damage
    return 0 if damage <= armour else damage // 2
