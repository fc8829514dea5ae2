import pytest

from battledeck.mechanics import through_armour


@pytest.mark.parametrize(
    ("damage", "through"), [(100, 0), (101, 50), (104, 52), (105, 52), (106, 106), (107, 107)]
)
def test_armour_100(damage, through):
    assert through_armour(damage, 100) == through


def test_armour_5_lets_20_through_whole():
    assert through_armour(20, 5) == 20


def test_bare_skin_halves_nothing():
    assert [through_armour(damage, 0) for damage in range(7)] == list(range(7))


@pytest.mark.parametrize("figures", [(-1, 5), (5, -1)])
def test_a_negative_figure_is_refused(figures):
    with pytest.raises(ValueError, match="negative"):
        through_armour(*figures)
