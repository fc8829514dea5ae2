"""A whole conquest in three turns, with a little of everything."""

from functools import cache

from battledeck.conquest import (
    Answer,
    Attack,
    Build,
    Concede,
    EndTurn,
    Grow,
    Improve,
    Move,
    Research,
)
from battledeck.core.ruleset import PUBLIC
from tests.engine.conquest.staging import CATALOGUE, FOE, HOME, fight_out, ship, staged, star

FRONT, RICH_STAR, FREE, HARD = (5, 6), (1, 0), (0, 1), (1, 1)
TREE = CATALOGUE.trees[0]


def until_turn_of(game, seat):
    game.submit(game.to_act[0], EndTurn())
    while game.to_act != (seat,):
        game.submit(game.to_act[0], EndTurn())


def frames_of(game):
    steps = range(1, game.history.cursor + 1)
    return [frame for step in steps for frame in game.frames(PUBLIC, step)]


def opened():
    """Red has played its first turn, and won a battle."""
    game = staged(
        star(RICH_STAR, "mega", 0),
        star(FREE),
        star(HARD, "mega"),
        *(ship("maul", FRONT) for _ in range(3)),
        ship("glint", FRONT, 1, damage=3),
        ship("tack", HOME),
        ship("tack", HARD),
        colours=("red", "blue", "green"),
        known=[card.id for card in TREE.technologies[:-1]],
    )
    for command in (
        Research(TREE.technologies[-1].id),
        Grow(RICH_STAR),
        Improve(HOME, "boost"),
        Build(HOME, "tack"),
        Move((4,), FREE),
        Attack(FRONT),
    ):
        game.submit(0, command)
    game.submit(1, Answer())
    fight_out(game)
    return game


@cache
def short_war():
    """Blue falls in turn 2, and Green concedes in turn 3. It is shared, so only read it."""
    game = opened()
    until_turn_of(game, 0)
    game.submit(0, Move((0, 1, 2), FOE))
    game.submit(0, EndTurn())
    while game.to_act != (2,) or game.status.round < 3:
        game.submit(game.to_act[0], EndTurn())
    game.submit(2, Concede())
    return game
