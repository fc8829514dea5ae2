import pytest

from battledeck.fleet import AllOf, AnyOf, AtMost, HasFired, HasPrimed, InBand, Not, Wait
from battledeck.fleet.check import check_deck
from battledeck.fleet.clauses import joined, put, same_sort, slots, starters
from battledeck.fleet.sentences import sentence
from tests.engine.played import RANDOM_PLAY, opened

A, B, C = AtMost("range", 3), HasFired(), InBand("long")


@pytest.mark.parametrize("scenario", ["the-vault", "the-lists"])
def test_all_that_the_menus_offer_is_legal_and_reads_differently(scenario):
    view = opened(scenario).view(0)
    rules = RANDOM_PLAY[view.ruleset].BOOK.rules
    for _, starter in starters(view):
        for slot in slots(view, starter):
            tests = [test for _, test in slot.options]
            assert starter in tests
            assert all(same_sort(starter, test) for test in tests)
            conditions = [*tests, *map(Not, tests)]
            check_deck(rules, view, view.ships[0], tuple(Wait(when=c) for c in conditions))
            assert len({sentence(view, c) for c in conditions}) == len(conditions)


@pytest.mark.parametrize(
    ("root", "path", "node", "expected"),
    [
        (A, (), None, None),
        (AllOf((A, B)), (1,), C, AllOf((A, C))),
        (AllOf((A, B)), (0,), None, B),
        (AnyOf((A, Not(B), C)), (1, 0), None, AnyOf((A, C))),
        (Not(AllOf((A, Not(B)))), (0, 0), None, B),
    ],
)
def test_a_part_is_replaced_or_removed_and_leaves_no_husk(root, path, node, expected):
    assert put(root, path, node) == expected


def test_joining_extends_a_like_group_and_nests_an_unlike_one():
    assert joined(AllOf((A, B)), AllOf, C) == AllOf((A, B, C))
    assert joined(AllOf((A, B)), AnyOf, C) == AnyOf((AllOf((A, B)), C))


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (AllOf((A, AnyOf((B, C)))), "If range ≤ 3 and (target has fired or range is long)"),
        (Not(AnyOf((B, C))), "If not (target has fired or range is long)"),
        (Not(A), "If range > 3"),
        (Not(HasFired("any")), "If no enemy has fired"),
        (HasPrimed("impulse"), "If target has an impulse card primed"),
        (Not(HasPrimed("impulse")), "If target has no impulse card primed"),
    ],
)
def test_a_condition_reads_back_as_a_sentence(condition, words):
    assert " ".join(sentence(opened("first-blood").view(0), condition).split()) == words
