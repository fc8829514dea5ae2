from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from battledeck.fleet.design import Colour
from battledeck_qt.look import theme

# Machado, Oliveira and Fernandes (2009), at full severity: protan, deutan and tritan.
EYES = [
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
]
XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
REALMS = [f"realm-{colour}" for colour in get_args(Colour)]


def linear(name, tone):
    with theme.using(name):
        rgb = np.array(theme.colour(tone).getRgbF()[:3])
    return np.where(rgb < 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def lab(rgb):
    x, y, z = np.cbrt(XYZ @ rgb.clip(0, 1) / XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("name", theme.NAMES)
def test_realms_stay_apart_with_any_colour_blindness(qapp, name):
    for eye in EYES:
        seen = [lab(eye @ linear(name, tone)) for tone in REALMS]
        assert min(np.linalg.norm(one - other) for one, other in combinations(seen, 2)) > 20


@pytest.mark.parametrize("name", theme.NAMES)
def test_a_realms_colour_can_be_read_as_text(qapp, name):
    for tone in REALMS:
        darker, lighter = sorted(XYZ[1] @ linear(name, each) + 0.05 for each in (tone, "panel"))
        assert lighter / darker >= 4.5
