import pytest
from msgspec.structs import replace

from battledeck.conquest import Research, economy
from battledeck.conquest.cards import Effect
from battledeck.conquest.catalogue import Technology, Tree
from battledeck.conquest.prospects import changes, price_of_victory, prospect
from tests.engine.conquest.staging import CATALOGUE, HOME, PLAIN, ship, staged, star


def card(id, cost, *effects, needs=None):
    return Technology(id=id, name=id.title(), cost=cost, needs=needs, effects=effects)


def with_trees(*trees, needed=2):
    made = tuple(Tree(cards[0].name, "war", cards) for cards in trees)
    return replace(PLAIN, trees=made, tuning=replace(PLAIN.tuning, trees=needed))


def test_a_technology_is_known_affordable_dear_or_locked_at_its_discounted_price():
    catalogue = with_trees(
        (card("a", 10, Effect("research-discount", 50)), card("b", 40, needs="a")),
        (card("c", 400), card("d", 2, needs="c")),
        (card("e", 900),),
    )
    state = staged(catalogue=catalogue, known=["a"], tokens=20).state
    assert [prospect(state, 0, id)[:2] for id in "abcd"] == [
        ("known", 5),
        ("affordable", 20),
        ("dear", 200),
        ("locked", 1),
    ]
    assert (prospect(state, 1, "a").rivals, prospect(state, 0, "a").rivals) == ((0,), ())
    assert price_of_victory(state, 0) == 20 + 200 + 1
    assert price_of_victory(staged(catalogue=with_trees((card("a", 1),))).state, 0) is None


def test_what_is_promised_is_what_research_then_brings():
    tree = card("a", 1, Effect("income", 2), Effect("deathmoon")), card("b", 1, needs="a")
    pieces = star((1, 1), owner=0), ship("maul", HOME), ship("maul", HOME)
    game = staged(*pieces, catalogue=with_trees(tree, needed=1))
    promised = changes(game.state, 0, "a")
    game.submit(0, Research("a"))
    assert promised[0] == f"income +4, to {economy.revenue(game.state, 0)}"
    assert "2 dreadnoughts become deathmoons" in promised
    assert changes(game.state, 0, "a") == promised
    assert changes(game.state, 0, "b") == ["wins the game"]


@pytest.mark.parametrize("id", CATALOGUE.technologies)
def test_every_built_in_technology_has_something_to_show_a_grown_realm(id):
    game = staged(
        star((2, 0), "mega", 0, "boost", "shipyard"),
        star((5, 1), "province"),
        *(ship(hull, HOME) for hull in ("rapier", "anvil", "maul")),
        ship("tack", (0, 2), damage=1),
        rows=(".......", "*******", ".......", "~~~~~~~", *(".......",) * 3),
    )
    assert changes(game.state, 0, id)
