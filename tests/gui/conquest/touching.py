"""Works the drawn panels of the galaxy's screen."""

from PySide6.QtTest import QTest

from tests.gui.player import LEFT, PLAIN, settle


def spot(panel, name, index=0):
    """A panel, and the middle of a part of it."""
    panel.repaint()
    found = [each for each in panel.spots if each.name == name][index]
    return panel, panel.placing.map(found.rect.center()).toPoint()


def touch(panel, name, index=0, button=LEFT):
    QTest.mouseClick(panel, button, PLAIN, spot(panel, name, index)[1])
    settle()


def notes(panel):
    """What hovering would say, by title."""
    panel.repaint()
    return {note.title: note.text for note in panel.notes}


def watch_out(player):
    """Until all that has happened has been shown."""
    while (screen := player.screen) and screen.playback.running:
        screen.playback.skip()
        settle()
