from battledeck.fleet import Fire, Prime
from battledeck.fleet import events as ev
from battledeck_qt.fleet.rehearser import ROLLS
from tests.engine.fleet.builders import play_round
from tests.gui.player import skirmish


def enemy_deeds(player):
    frames = player.screen.playback.frames
    return [type(e) for e, _ in frames if isinstance(e, ev.Primed | ev.Fired) and e.ship == 2]


def test_a_rehearsal_can_be_scrubbed_and_changes_nothing(duelling):
    duelling.click((8, 5))
    before, deck = duelling.game.digest(), duelling.deck
    duelling.press("Rehearse")
    duelling.pick("Guess", "holds still")
    tick = duelling.screen.transport.tick
    tick.setValue(600)
    assert duelling.view.ships[2].damage > 0
    tick.setValue(10)
    assert duelling.view.ships[2].damage == 0
    assert not duelling.menu_item("Undo").isEnabled()
    duelling.keys("Esc")
    assert (duelling.game.digest(), len(duelling.game.history), duelling.deck) == (before, 1, deck)


def test_the_spread_covers_many_rolls(duelling, qtbot):
    duelling.click((8, 5))
    duelling.press("Rehearse")
    duelling.hover((5, 9))
    rehearser = duelling.screen.rehearser
    qtbot.waitUntil(lambda: len(rehearser.rolls) == ROLLS, timeout=120_000)
    assert len({roll.health[2] for roll in rehearser.rolls}) > 3
    assert duelling.screen.spread.isVisible()
    duelling.window.grab()
    assert [note.title for note in duelling.screen.spread.notes] == ["Ship 0", "Ship 1", "Ship 2"]


def test_the_enemy_can_be_guessed_to_repeat_its_last_round(duelling):
    play_round(game := skirmish(), {2: [Prime(1), Fire()]})
    duelling.fight(game)
    duelling.press("Rehearse")
    duelling.pick("Guess", "repeats its last moves")
    assert enemy_deeds(duelling) == [ev.Primed, ev.Fired]
    duelling.pick("Guess", "holds still")
    assert enemy_deeds(duelling) == []


def test_the_player_can_write_the_enemys_deck_with_undo_of_its_own(duelling):
    duelling.add("Wait")
    duelling.press("Rehearse")
    duelling.pick("Guess", "plays decks that I write")
    duelling.add("Beam", "Fire", "Repair")
    duelling.choose("Undo add Repair")
    assert (duelling.screen.plotter.selected, duelling.deck) == (2, ["Beam", "Fire"])
    duelling.press("Rehearse")
    assert enemy_deeds(duelling) == [ev.Primed, ev.Fired]
    duelling.press("Back to my orders")
    assert duelling.deck == ["Wait"]
