"""The marks along a drawn chart's axes."""


def round_step(span: float, most: int) -> int:
    """Between an axis's marks, of which there is room for so many."""
    steps = (n * int(10**power) for power in range(12) for n in (1, 2, 5))
    return next(step for step in steps if span / step <= max(1, most))
