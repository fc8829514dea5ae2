"""A captain at the screen as a whole, with rivals who keep out of the way."""

from PySide6.QtTest import QTest

from battledeck.voyage.state import Sighting
from tests.engine.voyage import staging
from tests.gui.player import LEFT, PLAIN, Player, settle
from tests.gui.voyage.sailing import Sailor, match


def remote(captains=2, people=1, **options):
    """The people's ships are at a dull star, far from all the rest."""
    state = staging.career(captains, **options)
    star = staging.neighbour(state, reach=70, wanted=lambda star: star.x > 60)
    state = staging.with_world(state, lots=state.world.lots[:1])
    for seat in range(people):
        state = staging.with_captain(state, seat, star=star, chart={star: Sighting(1)})
    return state


class Skipper(Sailor):
    def __init__(self, qtbot, state=None, people=1, game=None):
        Player.__init__(self, qtbot, game=game or match(state or remote(), people))
        self._qtbot = qtbot

    @property
    def turn(self):
        return self.game.state.world.turn

    @property
    def notice(self):
        return self.screen.notice.accessibleDescription() * self.screen.notice.isVisible()

    @property
    def report(self):
        return [entry.text for entry in self.screen.report.entries]

    def until(self, condition):
        self._qtbot.waitUntil(lambda: settle() or bool(condition()), timeout=30_000)

    def rest(self):
        """Until the computer has played, and the ship has stopped going on."""
        self.until(lambda: not (self.window.sitting.session.waiting or self.screen.going.active))

    def commit(self):
        self.press("Commit")
        self.rest()

    def click_line(self, words):
        """The first in the report that holds them, or a detail of an open one."""
        log = self.screen.report
        item = log.topLevelItem(0)
        while words not in item.text(0):
            item = log.itemBelow(item)
        log.scrollToItem(item)
        QTest.mouseClick(log.viewport(), LEFT, PLAIN, log.visualItemRect(item).center())
        settle()
        return item
