from battledeck.core.commands import typed
from battledeck.fleet.clauses import joined, negated, put, same_sort
from battledeck.voyage import conditions as t
from battledeck.voyage.cards import Wait
from battledeck.voyage.check import check_deck
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.deck.clauses import grammar, sentence
from tests.engine.voyage.staging import career, view_of

VIEW = view_of(career())


def test_every_test_that_the_menus_offer_is_legal_and_reads_differently():
    rules, offered = grammar(VIEW), set()
    for _, starter in rules.starters:
        assert sum(same_sort(starter, other) for _, other in rules.starters) == 1
        for slot in rules.slots(starter):
            assert starter in dict(slot.options).values()
            offered |= {test for _, test in slot.options}
    for test in offered:
        check_deck(VIEW, VIEW.captain, (Wait(when=test),))
    assert len({sentence(VIEW, test) for test in offered}) == len(offered) > 100


def test_a_tree_that_the_builder_makes_is_a_voyages_own():
    rules = grammar(VIEW)
    either = joined(t.Reputed("explorer"), rules.groups[1], t.AtLeast("cargo", 5, "B2"))
    tree = joined(negated(either, rules.denial), rules.groups[0], negated(t.At(0), rules.denial))
    tree = put(tree, (0, 0, 0), t.AtMost("odds", 50))
    assert typed(Commit((Wait(when=tree),))).deck[0].when == tree
    assert sentence(VIEW, tree).replace("\u00a0", " ") == (
        "If not (odds ≤ 50% or target's B2 ≥ 5) and not at Earth"
    )
