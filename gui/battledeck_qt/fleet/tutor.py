"""The steps of a lesson in a fleet battle, in which the player has one ship."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from msgspec.structs import replace
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication, QComboBox, QMenu

from battledeck.board import Cell
from battledeck.core.errors import Refused
from battledeck.core.fields import Name
from battledeck.core.value import put
from battledeck.fleet import clauses, editing, offers, orders
from battledeck.fleet.cards import Deck, Prime
from battledeck.fleet.commands import Commit, Order
from battledeck.fleet.conditions import Test
from battledeck.fleet.contest import enemies_of, fleet_of
from battledeck.fleet.rehearsal import Guess
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck.fleet.wording import card_name
from battledeck_qt.decks.condition_builder import ConditionBuilder
from battledeck_qt.fleet.battle_board import BattleBoard
from battledeck_qt.fleet.controls import GUESSES
from battledeck_qt.fleet.pointer import HANDLE_RADIUS
from battledeck_qt.fleet.screen import BattleScreen
from battledeck_qt.tutorial import cues
from battledeck_qt.tutorial.cues import Cue, Target
from battledeck_qt.tutorial.tutor import Step, by_name


def _own(view: FleetView) -> Ship:
    return fleet_of(view, view.seat)[0]


def _board(screen: BattleScreen) -> BattleBoard:
    assert isinstance(screen.stage, BattleBoard)
    return screen.stage


def _on_cell(screen: BattleScreen, words: str, cell: Cell) -> Cue:
    return cues.on_board(screen.bar, words, cues.cell_on(_board(screen), cell))


class _Order(Step, frozen=True):
    """A change to the ship's deck."""

    def change(self, view: FleetView, ship: Ship, deck: Deck) -> Deck:
        raise NotImplementedError

    def point(self, screen: BattleScreen, ship: Ship) -> Cue:
        raise NotImplementedError

    def plot(self, view: FleetView, draft: Commit | None) -> Commit:
        ship, deck = _own(view), draft.orders[0].deck if draft and draft.orders else ()
        return Commit((Order(ship.id, self.change(view, ship, deck)),))

    def cue(self, screen: BattleScreen) -> Cue:
        ship = _own(screen.view)
        if screen.plotter.selected != ship.id:
            return _on_cell(screen, f"Click {ship.name}, to select your ship.", ship.cell)
        return self.point(screen, ship)


class Move(_Order, frozen=True, tag="move"):
    cell: Cell

    def change(self, view: FleetView, ship: Ship, deck: Deck) -> Deck:
        return orders.with_move(view, ship, deck, self.cell)

    def point(self, screen: BattleScreen, ship: Ship) -> Cue:
        return _on_cell(screen, "Click this cell to move there.", self.cell)


class Turn(_Order, frozen=True, tag="turn"):
    facing: Name

    def _facing(self, view: FleetView) -> int:
        return by_name(self.facing, {n: f for f, n in enumerate(view.setup.board.grid.compass)})

    def change(self, view: FleetView, ship: Ship, deck: Deck) -> Deck:
        return orders.with_facing(view, ship, deck, self._facing(view))

    def point(self, screen: BattleScreen, ship: Ship) -> Cue:
        board = _board(screen)
        handle = board.pointer.handle_for(ship, self._facing(screen.view))
        target = cues.spot_on(board, handle, HANDLE_RADIUS)
        return cues.on_board(screen.bar, "Point here, and click the arrow.", target)


class Fire(_Order, frozen=True, tag="fire"):
    target: Name

    def _target(self, view: FleetView) -> Ship:
        return by_name(self.target, {ship.name: ship for ship in enemies_of(view, view.seat)})

    def change(self, view: FleetView, ship: Ship, deck: Deck) -> Deck:
        return orders.with_volley(view, ship, deck, self._target(view))

    def point(self, screen: BattleScreen, ship: Ship) -> Cue:
        return _on_cell(
            screen, f"Click {self.target} to fire on it.", self._target(screen.view).cell
        )


class Add(_Order, frozen=True, tag="add"):
    card: Name

    def change(self, view: FleetView, ship: Ship, deck: Deck) -> Deck:
        hand = {card_name(view, ship, card): card for card in offers.hand(view, ship)}
        return (*deck, by_name(self.card, hand))

    def point(self, screen: BattleScreen, ship: Ship) -> Cue:
        hand = screen.decks.table.hand
        names = [face.name for face in hand.faces]
        if self.card not in names:
            return Cue("Go back to the hand.", cues.button_in(screen.decks, "Hand"))
        return Cue(f"Click {self.card} to add it.", cues.card_in(hand, names.index(self.card)))


class Repeat(_Order, frozen=True, tag="repeat"):
    def change(self, view: FleetView, ship: Ship, deck: Deck) -> Deck:
        return editing.playable(ship, ship.program.deck)

    def point(self, screen: BattleScreen, ship: Ship) -> Cue:
        return Cue("Repeat the last deck.", cues.button_in(screen.decks, "Repeat last deck"))


class _OnCard(_Order, frozen=True):
    """A choice from the menu of a card in the deck: the last one of its name."""

    card: Name

    def _place(self, view: FleetView, ship: Ship, deck: Deck) -> int:
        return by_name(self.card, {card_name(view, ship, c): n for n, c in enumerate(deck)})

    def _choose(self, screen: BattleScreen, ship: Ship, item: str) -> Cue:
        strip, menu = screen.decks.table.deck, QApplication.activePopupWidget()
        place = self._place(screen.view, ship, screen.plotter.deck_of(ship))
        if strip.picked != {place}:
            return Cue(f"Click this {self.card} card to pick it.", cues.card_in(strip, place))
        own = isinstance(menu, QMenu) and menu.parentWidget() is screen.decks.table
        if isinstance(menu, QMenu) and own and (target := cues.item_in(menu, item)):
            return Cue(f"Choose {item}.", target)
        return Cue("Click it again for its menu.", cues.card_in(strip, place))


class Remove(_OnCard, frozen=True, tag="remove"):
    def change(self, view: FleetView, ship: Ship, deck: Deck) -> Deck:
        return editing.without(deck, [self._place(view, ship, deck)])

    def point(self, screen: BattleScreen, ship: Ship) -> Cue:
        return self._choose(screen, ship, "Remove")


class Condition(_OnCard, frozen=True, tag="condition"):
    test: Name
    """As the builder's first menu names it."""

    def _wanted(self, view: FleetView) -> Test:
        return by_name(self.test, dict(clauses.starters(view)))

    def change(self, view: FleetView, ship: Ship, deck: Deck) -> Deck:
        place = self._place(view, ship, deck)
        if isinstance(card := deck[place], Prime):
            raise Refused("A module card cannot carry a condition.")
        return put(deck, place, replace(card, when=self._wanted(view)))

    def point(self, screen: BattleScreen, ship: Ship) -> Cue:
        builder = QApplication.activeModalWidget()
        if not isinstance(builder, ConditionBuilder):
            return self._choose(screen, ship, "Condition")
        if builder.condition == self._wanted(screen.view):
            return Cue("Set the condition.", cues.button_in(builder, "Set the condition"))
        if isinstance(builder.condition, Test):
            return cues.option_in(builder.findChildren(QComboBox)[0], self.test)
        return Cue("Cancel, and begin it again.", cues.button_in(builder, "Cancel"))


class Rehearse(Step, frozen=True, tag="rehearse"):
    guess: Guess | None = None

    def done(self, screen: BattleScreen) -> bool:
        return screen.rehearser.showing and self.guess in (None, screen.rehearser.guess)

    def cue(self, screen: BattleScreen) -> Cue:
        if self.guess and screen.rehearser.showing:
            return cues.option_in(screen.controls.guess, GUESSES[self.guess])
        return Cue("Click Rehearse.", cues.button_in(screen.bar, "Rehearse"))


class Resume(Step, frozen=True, tag="resume"):
    """Leaves a rehearsal, once it has been watched."""

    def done(self, screen: BattleScreen) -> bool:
        return not screen.rehearser.showing

    def cue(self, screen: BattleScreen) -> Cue:
        return _resumption(screen) if screen.playback.paused else Cue("Watch.")


class Seal(Step, frozen=True, tag="commit"):
    def command(self, view: FleetView, draft: Commit | None) -> Commit:
        if draft is None:
            raise Refused("There are no orders to commit.")
        return draft

    def cue(self, screen: BattleScreen) -> Cue:
        return Cue("Click Commit.", cues.whole(screen.controls.commit_button))


def _resumption(screen: BattleScreen) -> Cue:
    return Cue("Go back to your orders.", cues.button_in(screen.bar, "Back to my orders"))


def _deck(screen: BattleScreen) -> Target:
    return cues.cards_in(screen.decks.table.deck)


def _clock(screen: BattleScreen) -> Target:
    strip = screen.decks.table.deck
    return Target(strip, QRect(0, 0, strip.ruler_width, strip.height()))


class FleetTutor:
    steps = Move | Turn | Fire | Add | Repeat | Remove | Condition | Rehearse | Resume | Seal
    sights: ClassVar[Mapping[str, Callable[[Any], Target]]] = {
        "deck": _deck,
        "clock": _clock,
        "sheet": lambda screen: cues.whole(screen.side_pages),
        "log": lambda screen: cues.whole(screen.log),
    }

    def drill(self, view: FleetView) -> Commit:
        """Each ship plays its design's own deck, over and over."""
        return Commit()

    def busy(self, screen: BattleScreen) -> bool:
        return screen.playback.running and not screen.rehearser.showing

    def detour(self, screen: BattleScreen) -> Cue | None:
        pretending = screen.rehearser.showing or screen.rehearser.writing
        return _resumption(screen) if pretending else None

    def keep_clear(self, screen: BattleScreen) -> list[Target]:
        """Ships count where they begin and end, so the card keeps still as they move."""
        plotter, table = screen.plotter, screen.decks.table
        first, *others = plotter.view.ships
        ships = [first, *(plan.ship for plan in plotter.plans.values()), *others]
        if screen.playback.running:
            ships = [*screen.playback.opening.ships, *screen.playback.frames[-1][1].ships]
        pieces = cues.pieces_on(_board(screen), (ship.cell for ship in ships if ship.alive))
        panels = map(cues.whole, (table, screen.roster, screen.side_pages))
        return [*pieces, *panels, cues.words_in(screen.hint_line)]
