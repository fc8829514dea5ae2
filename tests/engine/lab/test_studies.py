import pickle

import pytest

from battledeck.core.craft import Ground
from battledeck.core.errors import Refused
from battledeck.lab.battles import played
from battledeck.lab.dials import Sweep, dials, matchup, search
from battledeck.lab.studies import Study
from tests.engine.lab.benches import ANVIL, CORONA, FRESH, RAPIER, setting
from tests.engine.lab.curves import by_chance

DIALS = {dial.label: dial for dial in dials(FRESH)}


def test_a_replayed_battle_ends_as_the_study_recorded_it():
    study = Study([matchup(FRESH, CORONA, Ground())], 8)
    study.run(lambda fight, jobs: (fight(pickle.loads(pickle.dumps(job))) for job in jobs))
    assert len({fought[1:] for fought in study.fought[0]}) > 1
    for number, score, rounds in study.fought[0]:
        game, seat = played(study.matchups[0], number)
        assert [ship.design.name for ship in game.state.ships if ship.seat == seat] == ["Anvil"]
        assert ({(seat,): 1, (1 - seat,): 0, (): 0.5}[game.winners], game.rounds) == (score, rounds)


def test_the_stronger_side_scores_from_either_seat():
    study = Study([matchup(FRESH, RAPIER, Ground(3, 1))], 2)
    study.run()
    assert study.rate() == (2, 2)


def test_more_battles_are_new_ones_and_add_to_the_old():
    study = Study(["sure", "hopeless"], 6)
    study.run(mapper := by_chance(lambda name: name == "sure"))
    more = study.continued(5)
    assert (study.progress, more.progress) == (1, 0)
    more.run(mapper)
    assert [fought.number for fought in more.fought[1]] == list(range(11))
    assert (more.rate(0), more.rate(), more.progress, study.battles) == ((11, 11), (11, 22), 1, 12)


def test_the_dials_are_the_designs_its_cards_and_the_rules_but_not_the_prices():
    assert {"Armour", "Beam: Hits", "Fleet Tuning: Round"} <= DIALS.keys()
    assert not any(label.startswith("Lance") or label.endswith("Scale") for label in DIALS)


def test_a_sweep_sets_each_value_and_pools_its_rivals():
    sweep = Sweep(FRESH, DIALS["Armour"], (0, 80), [CORONA, RAPIER], Ground(), 4)
    assert [each.ours[0].armour for each in sweep.matchups] == sweep.settings
    sweep.run(by_chance(lambda each: each.ours[0].armour > 40 or each.theirs[0].name == "Rapier"))
    assert sweep.rates() == {n: (8 if n > 40 else 4, 8) for n in range(0, 81, 10)}


def test_a_design_is_swept_against_its_unchanged_self():
    bench = setting("armour", to=40)(FRESH)
    dial = next(dial for dial in dials(bench) if dial.label == "Armour")
    sweep = Sweep(bench, dial, (0, 1), [bench.design], Ground(), 4)
    assert [(m.ours[0].armour, m.theirs[0].armour) for m in sweep.matchups] == [(0, 40), (1, 40)]


def test_turning_a_built_in_card_leaves_the_rival_with_the_old_one():
    (fight,) = Sweep(FRESH, DIALS["Beam: Hits"], (9, 9), [ANVIL], Ground(), 4).matchups
    hits = [ship.modules[2].type.weapon.hits for ship in fight.stage(0)[0].ships]
    assert hits == [9, 3]


def test_values_that_the_rules_refuse_are_left_out():
    assert search(FRESH, DIALS["Missile tech"], (-3, 9), CORONA, Ground()).values == [*range(1, 7)]
    with pytest.raises(Refused, match="Armour can take no value"):
        search(FRESH, DIALS["Armour"], (-9, -1), CORONA, Ground())
