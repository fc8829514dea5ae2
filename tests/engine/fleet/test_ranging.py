from collections import Counter

import numpy as np
import pytest

from battledeck.board import QUADRANTS
from battledeck.core.errors import BattledeckError
from battledeck.fleet.design import Shield
from battledeck.fleet.officers import Officers
from battledeck.fleet.ranging import Drill, Ranging
from battledeck.fleet.tuning import Catalogue
from tests.engine.fleet.builders import CATALOGUE, MODULES, TUNING, design, mount, weapon_type
from tests.engine.fleet.oracle import oracle

MEDIUM, FURTHEST = TUNING.span("medium")[0], TUNING.span("long")[1]
RAIDER = design(
    mount("beam", 2, ["fore"]),
    mount("missile", 1, ["fore", "port"]),
    mount("tunneller", 1, ["aft"]),
    officers=Officers(2),
)
BARE = design(hull=12)
FORTRESS = design(
    mount("screen"),
    mount("shield", 2),
    hull=6,
    ecm=1,
    deflector=5,
    shield=Shield(2, (2, 1, 0, 1)),
)
DRILLS = [Drill(1, 3, "fore", 1), Drill(MEDIUM, 2, "port", 2), Drill(FURTHEST, 5, "aft", 1)]


def ranging(drill, target=FORTRESS):
    return Ranging(RAIDER, target, CATALOGUE, drill)


@pytest.mark.parametrize("drill", DRILLS)
def test_odds_equal_icepools(drill):
    trial = ranging(drill)
    odds, expected = trial.odds(), oracle(trial.volley(drill), trial.target, drill.quadrant)
    chances = [float(expected.probability(n)) for n in range(len(odds.pmf))]
    assert list(odds.pmf) == pytest.approx(chances, abs=1e-9)
    assert odds.mean == pytest.approx(float(expected.mean()), abs=1e-9)
    assert odds.kill == pytest.approx(float(expected.probability(">=", 6)), abs=1e-9)


@pytest.mark.parametrize("drill", DRILLS)
def test_odds_agree_with_rolled_volleys(drill):
    pmf, counts = ranging(drill).odds().pmf, Counter(ranging(drill).sample(1000, 1))
    sampled = np.cumsum([counts[damage] / 1000 for damage in range(len(pmf))])
    assert np.abs(sampled - np.cumsum(pmf)).max() < 0.07


def test_a_drill_plays_each_weapons_best_cards_against_so_many_defence_cards():
    trial = ranging(drill := Drill(MEDIUM, 2, primed=3))
    assert sorted(salvo.pool for salvo in trial.volley(drill)) == [6, 6, 6, 7, 7, 7]
    assert [len(module.primed) for module in trial.target.modules] == [3, 3]


@pytest.mark.parametrize("drill", DRILLS)
def test_what_is_stopped_and_what_gets_through_add_up_to_what_was_fired(drill):
    trial, fired = ranging(drill), ranging(drill, BARE)
    assert sum(trial.stops().values()) + trial.odds().mean == pytest.approx(fired.odds().mean)
    assert fired.stops() == {}


def test_defences_are_listed_in_turn_and_two_of_one_name_add_up():
    stops = ranging(DRILLS[1]).stops()
    assert list(stops) == ["ECM", "Deflector", "Screen cards", "Shield cards", "Shield"]
    foggy = design(ecm=1, deflector=5, defence_names={"ecm": "Fog", "deflector": "Fog"})
    both = stops["ECM"] + stops["Deflector"]
    assert ranging(DRILLS[1], foggy).stops() == {"Fog": pytest.approx(both)}


def test_means_by_range_arc_and_quadrant():
    trial = ranging(drill := Drill(MEDIUM, 2))
    means = [ranging(drill._replace(range=n)).odds().mean for n in range(1, FURTHEST + 2)]
    assert [*trial.by_range(), 0] == means
    arcs, sides = (
        dict(zip(QUADRANTS, m, strict=True)) for m in (trial.by_arc(), trial.by_quadrant())
    )
    assert trial.odds().mean > arcs["fore"] > arcs["port"] > arcs["starboard"] == 0
    assert sides["aft"] > sides["port"] == sides["starboard"] > sides["fore"]


def test_a_volley_too_large_to_work_out_is_refused():
    huge = weapon_type("Huge", 1, "beam", chart=(10_000,), hits=30)
    catalogue = Catalogue(TUNING, MODULES | {"huge": huge}, {})
    with pytest.raises(BattledeckError, match="Exact odds go up to"):
        Ranging(design(mount("huge", 6)), BARE, catalogue, Drill(1, 5)).odds()
