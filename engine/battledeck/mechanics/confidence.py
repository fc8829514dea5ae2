"""How far a share that was found by trial can be trusted."""

from math import sqrt

_Z = 1.96


def wilson(score: float, trials: int) -> tuple[float, float]:
    """Wilson's interval, at 95%. Unlike the usual one, it stays honest near 0 and 1."""
    if not trials:
        return 0, 1
    share, pull = score / trials, _Z**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0, middle - reach), min(1, middle + reach)
