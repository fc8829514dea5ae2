"""The steps of a lesson in a skirmish."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from PySide6.QtCore import QMargins

from battledeck.board import Cell
from battledeck.core.errors import Refused
from battledeck.core.fields import Name
from battledeck.skirmish.commands import EndTurn, Use
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.options import Option
from battledeck.skirmish.prospects import hand, plain_uses
from battledeck.skirmish.state import Scene, SkirmishView
from battledeck_qt.skirmish.screen import SkirmishScreen
from battledeck_qt.tutorial import cues
from battledeck_qt.tutorial.cues import Cue, Target
from battledeck_qt.tutorial.tutor import Step, by_name

_ODDS_ROOM = QMargins(220, 50, 220, 50)
"""The odds of an attack appear on either side of its target."""


def _fighter(scene: Scene, name: str) -> Fighter:
    return by_name(name, {fighter.name: fighter for fighter in scene.on_board()})


def _on_cell(screen: SkirmishScreen, words: str, cell: Cell) -> Cue:
    return cues.on_board(screen.bar, words, cues.cell_on(screen.stage, cell))


class _Deed(Step, frozen=True):
    who: Name

    def point(self, screen: SkirmishScreen, fighter: Fighter) -> Cue:
        raise NotImplementedError

    def cue(self, screen: SkirmishScreen) -> Cue:
        commander, fighter = screen.commander, _fighter(screen.view.scene, self.who)
        if commander.held and not (commander.selected == fighter.id and self.needs(commander.held)):
            return _put_back(screen, commander.held)
        if commander.selected != fighter.id:
            return _on_cell(screen, f"Click {self.who}, who acts next.", fighter.cell)
        return self.point(screen, fighter)

    def needs(self, option: Option) -> bool:
        return False


def _put_back(screen: SkirmishScreen, held: Option) -> Cue:
    """A second click on the card would play it, but any click in the roster drops it."""
    row = screen.roster.rows[screen.commander.selected].toRect()
    return Cue(f"Click here to put {held.ability.name} back.", Target(screen.roster, row))


class Act(_Deed, frozen=True, tag="act"):
    """With no card, it is whatever a plain click there does."""

    cell: Cell | None = None
    target: str = ""
    card: str = ""

    def needs(self, option: Option) -> bool:
        return option.ability.name == self.card

    def _cell(self, scene: Scene) -> Cell | None:
        return _fighter(scene, self.target).cell if self.target else self.cell

    def _option(self, scene: Scene, fighter: Fighter) -> Option:
        if self.card:
            return by_name(self.card, {o.ability.name: o for o in hand(scene, fighter)})
        if (cell := self._cell(scene)) and (option := plain_uses(scene, fighter).get(cell)):
            return option
        raise Refused(f"a click there does nothing for {self.who}")

    def command(self, view: SkirmishView, draft: None) -> Use:
        fighter, cell = _fighter(view.scene, self.who), self._cell(view.scene)
        return self._option(view.scene, fighter).command(fighter, (cell,) if cell else ())

    def point(self, screen: SkirmishScreen, fighter: Fighter) -> Cue:
        scene, cards = screen.view.scene, screen.abilities
        if self.card and not screen.commander.held:
            place = cards.options.index(self._option(scene, fighter))
            return Cue(f"Click the {self.card} card.", cues.card_in(cards, place))
        cell = self._cell(scene)
        assert cell is not None
        if self.target:
            enemy = cues.cell_on(screen.stage, cell)
            odds = Target(enemy.widget, enemy.rect.marginsAdded(_ODDS_ROOM), weight=3)
            return _on_cell(screen, f"Click {self.target}.", cell)._replace(keep_clear=(odds,))
        ability = self._option(scene, fighter).ability
        words = "cell to move there" if ability.move else ability.chosen[0].what
        return _on_cell(screen, f"Click this {words}.", cell)


class Finish(_Deed, frozen=True, tag="end-turn"):
    def command(self, view: SkirmishView, draft: None) -> EndTurn:
        return EndTurn(_fighter(view.scene, self.who).id)

    def point(self, screen: SkirmishScreen, fighter: Fighter) -> Cue:
        return Cue("Click End turn.", cues.button_in(screen.bar, "End turn"))


class SkirmishTutor:
    steps = Act | Finish
    sights: ClassVar[Mapping[str, Callable[[Any], Target]]] = {
        "cards": lambda screen: cues.cards_in(screen.abilities),
        "log": lambda screen: cues.whole(screen.log),
    }

    def drill(self, view: SkirmishView) -> EndTurn:
        """Everyone stands and waits."""
        return EndTurn(view.scene.waiting(view.seat)[0].id)

    def busy(self, screen: SkirmishScreen) -> bool:
        return screen.playback.running

    def detour(self, screen: SkirmishScreen) -> None:
        """A skirmish has no rehearsal."""

    def keep_clear(self, screen: SkirmishScreen) -> list[Target]:
        cells = [fighter.cell for fighter in screen.commander.scene.on_board()]
        panels = map(cues.whole, (screen.abilities, screen.roster, screen.sheet))
        return [*cues.pieces_on(screen.stage, cells), *panels, cues.words_in(screen.hint_line)]
