from math import exp

import pytest

from battledeck.lab.search import PROOF, Search
from tests.engine.lab.curves import by_chance


def rising(value):
    return 1 / (1 + exp((37 - value) / 4))


def searched(chance, values=range(101), now=50, seed=0):
    search = Search(list(values), now, lambda value: value)
    search.run(by_chance(chance, seed))
    return search


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("chance", [rising, lambda value: 1 - rising(value)])
def test_it_finds_the_even_value_without_trying_them_all(chance, seed):
    search = searched(chance, seed=seed)
    assert (search.best, search.crosses) == (pytest.approx(37, abs=2), True)
    assert len(search.tried) <= 10


@pytest.mark.parametrize(("now", "even"), [(10, 37), (95, 63)])
def test_of_two_even_values_it_finds_the_nearer(now, even):
    search = searched(lambda value: rising(min(value, 100 - value)), now=now)
    assert search.best == pytest.approx(even, abs=2)


def test_a_curve_that_never_crosses_gives_its_nearest_and_says_so():
    search = searched(lambda value: 0.3 * (value / 100) ** 4)
    assert (search.best, search.crosses, search.proof.may_be_even) == (100, False, False)


def test_a_cliff_crosses_but_is_not_even():
    search = searched(lambda value: float(value > 3), range(9), now=0)
    assert (search.best, search.crosses, search.proof.may_be_even) == (3, True, False)


def test_one_value_is_its_own_answer():
    assert searched(rising, [37]).best == 37


def test_the_answer_is_proved_in_battles_that_did_not_choose_it():
    search = searched(rising)
    *probes, proof = ({each.number for each in fought} for fought in search.fought)
    assert (len(proof), search.settings[-1]) == (PROOF, search.best)
    assert proof.isdisjoint(set().union(*probes))
    assert [*map(len, probes)] == [*map(len, search.fought[:-1])]


def test_progress_only_rises():
    search, seen = Search(range(101), 50, lambda value: value), []

    def watching(fight, jobs):
        seen.append(search.progress)
        return by_chance(rising)(fight, jobs)

    search.run(watching)
    assert (seen, search.progress) == (sorted(seen), pytest.approx(1))
