"""Two captains at one screen."""

from msgspec.structs import replace

from battledeck import voyage as v
from battledeck.files.saves import Seating
from battledeck_qt.look import theme
from battledeck_qt.voyage.screen import BridgeScreen
from tests.engine.voyage.reading import ambush, attack
from tests.gui.voyage.bridge import Skipper, remote
from tests.gui.voyage.sailing import match


class Friends(Skipper):
    @property
    def names(self):
        return self.game.status.seats

    @property
    def called(self):
        """The seat that a curtain is waiting for."""
        assert self.screen is None and not self.window.findChildren(BridgeScreen)
        return next(seat for seat, name in enumerate(self.names) if f"Pass to {name}" in self.words)

    def sit(self, seat):
        assert self.called == seat
        self.press(f"I am {self.names[seat]}")

    def order(self, *deck):
        self.helm.amend("plan", deck=deck)
        self.press("Commit")


def test_they_change_places_once_a_turn_and_each_is_shown_only_their_own(qtbot, monkeypatch):
    shown, watch = [], BridgeScreen.watch

    def record(screen, opening, frames):
        shown.append((opening.seat, {view.seat for _, view in frames}, frames))
        watch(screen, opening, frames)

    monkeypatch.setattr(BridgeScreen, "watch", record)
    player = Friends(qtbot, remote(3, people=2), people=2)
    player.sit(0)
    player.order(v.Scan())
    assert f"Back to {player.names[0]}" in player.buttons()
    player.sit(1)
    assert player.helm.orders.deck == () and player.view.world.captains[0].credits == 0
    player.order(v.Wait())
    assert (player.turn, player.view.seat, player.helm.live) == (2, 1, True)
    player.order(v.Wait())
    player.sit(0)
    seat, _, frames = shown[-1]
    decks = [event.orders.deck for event, _ in frames if getattr(event, "orders", None)]
    assert (seat, decks, frames[-1][1].world.turn) == (0, [(v.Scan(),)], 2)
    assert all(viewers <= {seat} for seat, viewers, _ in shown)

    player.keys("Ctrl+Z")
    player.press("Refuse")
    player.sit(0)
    for next_seat in (0, 1):
        player.keys("Ctrl+Z")
        player.press(f"{player.names[1]} agrees")
        player.sit(next_seat)
    assert (player.turn, player.helm.orders.deck) == (1, (v.Wait(),))


def test_a_turn_that_stops_for_the_others_fight_cannot_be_taken_back_unasked(qtbot):
    game = match(state := ambush(3))
    game.seating = Seating(("human", "normal", "human", "normal"), 0)
    player = Friends(qtbot, game=game)
    player.sit(0)
    player.order(*attack(state))
    player.sit(2)
    player.order(v.Wait())
    assert game.state.world.fight and not any(b.startswith("Back to") for b in player.buttons())
    player.sit(0)
    player.press("Duel")
    assert player.window.sitting.session.view.ruleset == "duel" and player.screen
    player.choose("Undo")
    player.press(f"{player.names[2]} agrees")
    player.sit(0)
    assert player.screen.page == "Fight"


def test_two_captains_of_one_colour_fight_in_two_and_go_back_behind_the_curtain(qtbot):
    state = ambush()
    profiles = tuple(replace(each, colour="red") for each in state.setup.profiles)
    player = Friends(qtbot, replace(state, setup=replace(state.setup, profiles=profiles)), people=2)
    player.sit(0)
    player.order(*attack(state))
    player.sit(1)
    player.order(v.Wait())
    player.press("Let the computer duel")
    player.sit(0)
    player.press("Duel")
    player.sit(0)
    assert theme.side(0) == theme.colour("realm_red") != theme.side(1)
    assert "IN TURN 1" in player.words and "forfeits its best module" in player.words
    player.choose("Concede")
    assert "They take your tech 6" in player.words
    player.press("Concede")
    for way_on in ("Watch", "Skip", "Result", "Continue"):
        if way_on in player.buttons():
            player.press(way_on)
    assert (player.turn, player.called) == (2, 0)


def test_retiring_needs_the_others_consent(qtbot):
    player = Friends(qtbot, remote(2, people=2, turn_limit=9), people=2)
    player.sit(0)
    player.choose("Retire")
    player.press("Retire")
    assert not player.game.finished
    player.press(f"{player.names[1]} agrees")
    assert f"Victory for {player.names[1]}" in player.words
