from battledeck.core.commands import typed
from battledeck.fleet.clauses import joined, negated, put, same_sort
from battledeck.voyage import conditions as t
from battledeck.voyage.cards import Attack, Collect, Wait
from battledeck.voyage.check import check_deck
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.deck.clauses import aims, grammar, sentence
from tests.engine.voyage.staging import career, view_of

VIEW = view_of(career())


def test_every_test_that_the_menus_offer_is_legal_and_reads_differently():
    rules, offered = grammar(VIEW, [Attack()]), set()
    for _, starter in rules.starters:
        assert sum(same_sort(starter, other) for _, other in rules.starters) == 1
        for slot in rules.slots(starter):
            assert starter in dict(slot.options).values()
            offered |= {test for _, test in slot.options}
    for test in offered:
        check_deck(VIEW, VIEW.captain, (Wait(when=test),))
    assert len({sentence(VIEW, test) for test in offered}) == len(offered) > 100


def test_a_tree_that_the_builder_makes_is_a_voyages_own():
    rules = grammar(VIEW, [Attack()])
    either = joined(t.Reputed("explorer"), rules.groups[1], t.AtLeast("cargo", 5, "B2"))
    tree = joined(negated(either, rules.denial), rules.groups[0], negated(t.At(0), rules.denial))
    tree = put(tree, (0, 0, 0), t.AtMost("odds", 50))
    assert typed(Commit((Wait(when=tree),))).deck[0].when == tree
    assert sentence(VIEW, tree).replace("\u00a0", " ") == (
        "If not (odds ≤ 50% or target's B2 ≥ 5) and not at Earth"
    )


def test_only_an_attack_is_offered_tests_of_a_target():
    starters = grammar(VIEW, [Collect()]).starters
    assert starters[0][1] == t.AtLeast("room", 10) and not any(aims(test) for _, test in starters)
    pasted = Collect(when=t.Not(t.Reputed("pirate")))
    assert sum(aims(test) for _, test in grammar(VIEW, [pasted]).starters) == 3
