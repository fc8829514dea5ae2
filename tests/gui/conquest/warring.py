"""Small wars that are about to come to blows, and a person who fights them."""

import battledeck
from battledeck.files import shelf
from battledeck.files.saves import Seating
from battledeck_qt.shell.curtain import Curtain
from tests.engine.conquest.staging import CATALOGUE, ship, staged, star
from tests.gui.player import Player, settle

PRIZE, NEAR, SECOND = (3, 3), (2, 3), (5, 1)
COLOURS = ("red", "blue", "green", "yellow")


def hull(seat, size=0):
    """From 0, a frigate, to 3, a dreadnought."""
    return CATALOGUE.colours[COLOURS[seat]].designs[size]


def war(*players, pieces=None, **options):
    """By default, seat 0's dreadnought has met a crippled frigate at a system of seat 1's."""
    pieces = pieces or (ship(hull(0, 3), PRIZE), ship(hull(1), PRIZE, 1, damage=6))
    options = {"colours": COLOURS[: len(players)], "tokens": 0, **options}
    game = staged(star(PRIZE, "minor", 1), *pieces, **options)
    game.seating = Seating(players, 0)
    return game


class Admiral(Player):
    """Skips whatever is being played out."""

    @property
    def panel(self):
        return self.screen.battle

    @property
    def seat(self):
        return self.window.sitting.session.seat

    @property
    def galaxy(self):
        return self.game.state.galaxy

    @property
    def curtained(self):
        return isinstance(self.window.sitting.currentWidget(), Curtain)

    def catch_up(self):
        settle()
        while self.screen and self.screen.playback.running and not self.screen.playback.lingers:
            self.screen.playback.skip()
            settle()

    def do(self, *names):
        for name in names:
            self.press(name)
            self.catch_up()

    def menu(self, name):
        self.choose(name)
        self.catch_up()

    def concede(self):
        self.choose("Concede")
        self.do("Concede")

    def resume(self):
        """Leaves the game, and opens its latest autosave."""
        self.window.sitting.leave(lambda: None)
        path = shelf.entries()[0].path
        before, self.game = self.game, battledeck.load(path)
        assert self.game.digest() == before.digest()
        self.window.play(self.game, path)
        settle()
