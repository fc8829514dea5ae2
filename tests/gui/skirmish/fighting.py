"""A small skirmish, and what a player does in one."""

from PySide6.QtCore import QPoint

import battledeck
from tests.gui.player import settle

SCENARIO = """
format = 1
ruleset = "skirmish"
name = "Yard"
locks = [{ name = "Helm", cell = [0, 1], value = 1 }]
[board]
shape = "square"
map = '''
.+.#........
...#....=...
............
............
'''
[[sides]]
name = "Ours"
characters = [
    { character = "FIRST", name = "Ada", cell = [1, 1] },
    { character = "trooper", name = "Ben", cell = [4, 1] },
]
[[sides]]
name = "Theirs"
characters = [
    { character = "trooper", name = "Cy", cell = [9, 1] },
    { character = "blade", name = "Di", cell = [11, 3], aspects = [HIDING] },
]
"""
ADA, BEN, CY, DI = range(4)


def yard(folder, *, first=0, hiding=False, ada="trooper"):
    """With a seed that lets one seat go first."""
    text = SCENARIO.replace("HIDING", '"hidden"' * hiding).replace("FIRST", ada)
    (path := folder / "yard.toml").write_text(text)
    games = (battledeck.new_game(path, seed) for seed in range(50))
    return next(game for game in games if game.to_act == (first,))


def skip(player):
    while (screen := player.screen) and screen.playback.running:
        screen.playback.skip()
        settle()


def card(player, name):
    return player.card(player.screen.abilities, name)


def cell(player, where):
    return player.screen.stage.viewport(), player.spot(where) + QPoint(1, 0)


def lit(player):
    return {face.name for face in player.screen.abilities.faces if not face.barred}


def fighter(player, id):
    return player.view.scene.fighters[id]


def fight_it_out(player):
    """By Suggest, for everyone at the table."""
    for _ in range(600):
        if name := next((name for name in player.buttons() if name.startswith("I am ")), None):
            player.press(name)
        elif player.screen is None:
            return
        elif not player.screen.playback.running:
            player.press("Suggest")
        skip(player)
    raise AssertionError("The skirmish did not end.")
