from collections import Counter

from battledeck.core.dice import Dice


def test_a_stream_depends_on_its_seed_and_name_alone():
    rolls = Dice(1, "fire", 2).roll(30)
    assert Dice(1, "fire", 2).roll(30) == rolls
    assert rolls not in [d.roll(30) for d in (Dice(2, "fire", 2), Dice(1, "fire", 3), Dice(1))]


def chi_square(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


# The bounds are those that fair dice pass 999 times in 1,000.
def test_successive_rolls_are_fair_and_independent():
    dice = Dice(0)
    assert chi_square(Counter(dice.roll(2) for _ in range(9000)), 36) < 66.6


def test_neighbouring_streams_are_independent():
    pairs = ((Dice(0, tick, 0).d6(), Dice(0, tick, 1).d6()) for tick in range(9000))
    assert chi_square(Counter(pairs), 36) < 66.6


def test_every_order_is_equally_likely():
    dice = Dice(0)
    assert chi_square(Counter(tuple(dice.shuffled("abc")) for _ in range(3000)), 6) < 20.5


def test_a_seed_gives_the_same_rolls_in_every_version():
    dice = Dice(1, "fire", 2)
    rolls = dice.roll(6), dice.below(1), dice.below(10**9), dice.fraction()
    assert (*rolls, "".join(dice.shuffled("abcdef"))) == (
        (2, 4, 5, 2, 1, 5),
        0,
        578312192,
        0.5071399141199718,
        "dbecfa",
    )


def test_drawing_many_at_once_is_drawing_them_one_by_one():
    together, singly = Dice(7, "check"), Dice(7, "check")
    piles = ["abc", "d", range(1000)]
    for count in (0, 1, 2, 5, 300):
        assert together.roll(count) == tuple(singly.below(6) + 1 for _ in range(count))
        assert together.fractions(count) == [singly.below(2**53) / 2**53 for _ in range(count)]
        assert together.choices(piles) == [singly.choice(pile) for pile in piles]
