"""Layered shields."""


def shield_damage(damage: int, value: int, layers: int) -> tuple[int, int]:
    """The burnouts that damage leaves on a fresh shield, and the points that go through.

    A layer holds its value. The next point pops it and is the first on the next layer.
    """
    if min(damage, value, layers) < 0:
        raise ValueError("Damage, value and layers cannot be negative.")
    if damage == 0 or value == 0:
        return 0, damage
    return min(layers, (damage - 1) // value), max(0, damage - value * layers)
