import pytest

from tests.engine.cli.running import SHIP, data, refusal, text


def test_the_words_and_the_table_give_the_same_figures_as_the_json():
    figures, words = data("odds", "anvil", "corona"), text("odds", "anvil", "corona")
    assert sum(figures["pmf"]) == pytest.approx(1)
    assert figures["mean"] == pytest.approx(sum(n * p for n, p in enumerate(figures["pmf"])))
    assert f"Anvil at Corona, range {figures['range']}, 1 card of each weapon" in words
    assert f"{figures['mean']:.2f} damage" in words
    assert f"Stopped by Shield: {figures['stopped']['Shield']:.2f}" in words
    assert ["0", f"{figures['pmf'][0]:.1%}", "#" * 40] in map(str.split, words.splitlines())


def test_each_option_moves_the_mean_its_own_way():
    def mean(*options):
        return data("odds", "anvil", "corona", "--cards", 3, *options)["mean"]

    assert mean("--quadrant", "AFT") > mean() > mean("--primed", 2) > mean("--cards", 1)
    assert mean("--range", 1) != mean()


def test_a_sample_is_seeded_and_comes_near_the_mean():
    options = ("odds", "anvil", "rapier", "--sample", 400)
    figures = data(*options)
    assert figures["sample_mean"] == pytest.approx(figures["mean"], rel=0.05)
    assert data(*options) == figures != data(*options, "--seed", 1)


def test_a_design_may_be_a_file():
    assert data("odds", "anvil", SHIP, "--cards", 3)["mean"] > 0


def test_out_of_range_there_is_nothing_to_fire():
    assert text("odds", "anvil", "corona", "--range", 99).endswith("nothing to fire at range 99.\n")
    assert data("odds", "anvil", "corona", "--range", 99, "--sample", 5)["pmf"] == [1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["anvl", "corona"], "anvil"),
        (["anvil", "gone.toml"], "gone.toml"),
        (["anvil", "corona", "--cards", 6], "--cards"),
        (["anvil", "corona", "--range", 0], "--range"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    assert cause in refusal("odds", *arguments)
