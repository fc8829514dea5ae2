from itertools import combinations

from msgspec.structs import replace
from PySide6.QtTest import QTest

from battledeck.conquest.cards import Effect
from battledeck.conquest.catalogue import Technology, Tree
from battledeck.files.games import solo
from tests.engine.conquest.staging import CATALOGUE, PLAIN, staged
from tests.gui.player import Player, settle


def card(id, cost=5, needs=None):
    effects = (Effect("income", 2),)
    return Technology(id=id, name=id.title(), cost=cost, needs=needs, effects=effects)


FORKED = replace(
    PLAIN,
    trees=(
        Tree("Oak", "war", (card("root"), card("left", 5, "root"), card("right", 5, "root"))),
        Tree("Ash", "economy", (card("dear", 5000),)),
    ),
)


def at_the_tree(qtbot, catalogue=FORKED):
    game = staged(catalogue=catalogue)
    game.seating = solo(2, 0, seed=0)
    player = Player(qtbot, game=game)
    player.press("Technology")
    return player, player.screen.tree


def known(player):
    return player.game.state.galaxy.realms[0].technologies


def test_a_click_researches_and_a_refusal_gives_its_reason(qtbot, home):
    player, tree = at_the_tree(qtbot)
    assert [id for id, each in tree.cards.items() if each.ready] == ["root"]
    for name, reason in (("Left", "Left needs Root first"), ("Dear", "That costs 5000 tokens")):
        player.press(name)
        assert reason in player.words
    assert known(player) == ()
    player.press("Root")
    assert (known(player), tree.cards["root"].prospect.standing) == (("root",), "known")
    player.choose("Undo")
    assert tree.cards["root"].ready


def test_the_keyboard_walks_the_branches_and_the_pointer_asks_what_a_card_would_do(qtbot, home):
    player, tree = at_the_tree(qtbot)
    player.keys("Right", "Down")
    assert tree.gains.text().startswith("With Right now: income +2")
    assert tree.verdict.text() == "Right needs Root first."
    player.keys("Up", "Left", "Return")
    assert known(player) == ("root",)
    dear = tree.cards["dear"]
    QTest.mouseMove(player.window.windowHandle(), dear.mapTo(player.window, dear.rect().center()))
    settle()
    assert tree.gains.text().startswith("With Dear now: completes tree 1 of")
    assert "pays 2 more each turn" in dear.toolTip()


def test_every_built_in_card_is_in_sight_at_once(qtbot, home):
    _, tree = at_the_tree(qtbot, CATALOGUE)
    cards = list(tree.cards.values())
    assert len(cards) == len(CATALOGUE.technologies)
    assert all(each.visibleRegion().boundingRect() == each.rect() for each in cards)
    inner = [each.geometry().adjusted(1, 1, -1, -1) for each in cards]
    assert not any(one.intersects(other) for one, other in combinations(inner, 2))
