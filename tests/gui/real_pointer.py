"""Run on an X server, it prints what each gesture of the real pointer has made."""

import json
import subprocess
import time

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from battledeck.conquest.places import coordinates
from battledeck.files.saves import Seating
from battledeck_qt.application import make_window
from tests.engine.conquest.staging import HOME, ship, staged
from tests.gui.player import skirmish


def main():
    window = make_window()
    window.setGeometry(0, 0, 1366, 768)
    window.play(skirmish())
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    screen = window.sitting.game_screen
    hand, deck = screen.decks.table.hand, screen.decks.table.deck

    def cell(where):
        return screen.stage.viewport().mapToGlobal(screen.stage.pixel_of(where).toPoint())

    def card(row, index):
        return row.mapToGlobal(row.rect_of(index).center().toPoint())

    def names():
        return [face.name for face in deck.faces]

    def gesture(first, *rest, names=names):
        before, moves = names(), [f"mousemove {spot.x()} {spot.y()}" for spot in (first, *rest)]
        script = [moves[0], "mousedown 1", *moves[1:], "mouseup 1"]
        subprocess.run(["xdotool", *" sleep 0.1 ".join(script).split()], check=True)
        patience = time.monotonic() + 20
        while names() == before and time.monotonic() < patience:
            QTest.qWait(20)
        return names()

    QTest.qWait(100)
    decks = [
        gesture(cell((5, 5))),
        gesture(card(hand, len(hand.faces) - 1), card(deck, 1)),
        gesture(card(deck, 0), card(deck, 2)),
        gesture(card(deck, 1), cell((9, 3))),
    ]
    galaxy = staged(ship("tack", HOME))
    galaxy.seating = Seating(("human", "easy"), 0)
    window.play(galaxy)
    QTest.qWait(300)
    screen = window.sitting.game_screen

    def fleet():
        return [coordinates(vessel.cell) for vessel in galaxy.state.galaxy.vessels]

    tray = screen.tray
    tack = next(spot.rect.center() for spot in tray.spots if spot.name.startswith("Tack"))
    tack = tray.mapToGlobal(tray.placing.map(tack).toPoint())
    fleets = [
        gesture(cell(HOME), cell((1, 0)), cell((1, 1)), names=fleet),
        gesture(tack, cell((3, 3)), cell(HOME), names=fleet),
    ]
    window.open("anvil")
    QTest.qWait(300)
    desk, parts = window.studio.desk, window.studio.findChildren(QWidget)
    parts = {part.accessibleName(): part for part in parts if part.isVisible()}
    palette, mount = parts["Modules and officers to fit"], parts["Module 5"]

    def settled():
        """Nothing, until the drag has become a step."""
        done = desk.workshop.history.undo_name
        return [each.type for each in desk.bench.document.modules[3:]] if done else []

    lance = card(palette, [face.name for face in palette.faces].index("Lance"))
    refit = gesture(lance, mount.mapToGlobal(mount.rect().center()), names=settled)
    print(json.dumps([*decks, *fleets, refit]))


if __name__ == "__main__":
    main()
