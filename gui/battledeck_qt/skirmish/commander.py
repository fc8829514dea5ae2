"""What a player has selected, picked up and pointed at, and the commands that come of it."""

from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from battledeck.board import Cell
from battledeck.core.dice import fresh_seed
from battledeck.core.errors import Refused
from battledeck.skirmish.check import unable
from battledeck.skirmish.commands import Command, EndTurn, Face
from battledeck.skirmish.computer.advice import Suggestion, suggest
from battledeck.skirmish.computer.normal import advice
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.options import Cells, Option
from battledeck.skirmish.prospects import plain_uses, prospects, worth
from battledeck.skirmish.readiness import hindrance
from battledeck.skirmish.state import Scene, SkirmishView
from battledeck.skirmish.targets import candidates
from battledeck_qt.look import shortcuts
from battledeck_qt.shell.jobs import Errand
from battledeck_qt.shell.remark import UNSEARCHED
from battledeck_qt.shell.session import Session


class Intent(NamedTuple):
    """What a click would do."""

    option: Option
    cells: Cells

    @property
    def complete(self) -> bool:
        return len(self.cells) == len(self.option.ability.chosen)


class Commander(QObject):
    changed = Signal()
    """The selection, or the card in hand."""
    repointed = Signal()
    refused = Signal(str)
    advised = Signal()
    """A suggestion has been asked for, dropped or played."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.selected = 0
        self.locked = False
        """While something is being shown, nothing can be ordered."""
        self.held: Option | None = None
        self.chosen: Cells = ()
        """The held card's first targets, if it has several."""
        self.browsed: Option | None = None
        """The card under the pointer."""
        self.pointed: Cell | None = None
        self._offers: dict[tuple[object, Cells], dict[Cell, Option]] = {}
        self.reason = ""
        """Why the player's last command was suggested, if it was."""
        self.adviser = Errand(self)
        self.adviser.arrived.connect(self._follow)
        self.changed.connect(self.drop_advice)

    @property
    def view(self) -> SkirmishView:
        view: SkirmishView = self.session.view
        return view

    @property
    def scene(self) -> Scene:
        return self.view.scene

    @property
    def fighter(self) -> Fighter:
        return self.scene.fighters[self.selected]

    @property
    def obstacle(self) -> str:
        """Why the selected character cannot be given an order, if it cannot."""
        return "Wait a moment." if self.locked else unable(self.scene, self.view.seat, self.fighter)

    @property
    def shown(self) -> Option | None:
        """The card whose targets are marked."""
        browsed = self.browsed
        usable = browsed and not (self.obstacle or hindrance(self.scene, self.fighter, browsed))
        return self.held or (browsed if usable else None)

    @property
    def offers(self) -> dict[Cell, Option]:
        """What a click on each cell would use."""
        if self.obstacle:
            return {}
        option, scene, fighter = self.shown, self.scene, self.fighter
        if (key := (option and (option.id, option.weapon), self.chosen)) not in self._offers:
            if option is None:
                self._offers[key] = plain_uses(scene, fighter)
            else:
                cells = (
                    candidates(scene, fighter, option, self.chosen) if option.ability.chosen else []
                )
                self._offers[key] = dict.fromkeys(cells, option)
        return self._offers[key]

    @property
    def intent(self) -> Intent | None:
        if (option := self.shown) and not option.ability.chosen:
            return Intent(option, ())
        cell = self.suggested if self.pointed is None and option else self.pointed
        return (
            Intent(self.offers[cell], (*self.chosen, cell))
            if cell in self.offers and cell
            else None
        )

    @property
    def suggested(self) -> Cell | None:
        """The best target of the card that is shown. Not for a move, or a useless blast."""
        option, scene, fighter = self.shown, self.scene, self.fighter
        if option is None or option.ability.move:
            return None

        def rank(cell: Cell) -> float:
            intent = Intent(option, (*self.chosen, cell))
            return worth(fighter, prospects(scene, fighter, *intent)) if intent.complete else 0

        best = max(self.offers, key=rank, default=None)
        blast = option.attack and [each.what for each in option.ability.chosen] == ["cell"]
        return None if best and blast and rank(best) <= 0 else best

    def read_game(self) -> None:
        """Selects whoever is acting, or else someone who can."""
        scene, seat = self.scene, self.view.seat
        if self.session.waiting and scene.active is not None:
            self.select(scene.active)
            return
        ready = [f.id for f in scene.fighters if not unable(scene, seat, f)]
        own = [f.id for f in scene.on_board() if f.seat == seat]
        wanted = ready or own or [f.id for f in scene.on_board()] or [self.selected]
        self.select(self.selected if self.selected in wanted else wanted[0])

    def select(self, id: int) -> None:
        self.selected, self.held, self.chosen, self.browsed, self._offers = id, None, (), None, {}
        self.changed.emit()

    def select_next(self, step: int) -> None:
        if ids := [fighter.id for fighter in self.scene.waiting(self.view.seat)]:
            place = ids.index(self.selected) + step if self.selected in ids else 0
            self.select(ids[place % len(ids)])

    def point(self, cell: Cell | None) -> None:
        if cell != self.pointed:
            self.pointed = cell
            self.repointed.emit()

    def browse(self, option: Option | None) -> None:
        self.browsed = option
        self.repointed.emit()

    def hold(self, option: Option | None) -> bool:
        """False if the card cannot be used."""
        if option and (reason := self.obstacle or hindrance(self.scene, self.fighter, option)):
            self.refused.emit(reason)
            return False
        self.held, self.chosen = option, ()
        self.changed.emit()
        return True

    def play(self, option: Option) -> None:
        """A card with no target is used at once. One that is held already takes its best."""
        if option != self.held:
            if self.hold(option) and not option.ability.chosen:
                self._submit(option.command(self.fighter))
        elif cell := self.suggested:
            self.pick(cell)
        else:
            self.hold(None)

    def pick(self, cell: Cell) -> None:
        other = self.scene.at(cell)
        if cell in self.offers:
            intent = Intent(self.offers[cell], (*self.chosen, cell))
            if intent.complete:
                self._submit(intent.option.command(self.fighter, intent.cells))
            else:
                self.chosen = intent.cells
                self.changed.emit()
        elif self.held:
            self.refused.emit(
                f"{self.held.ability.name} has no target there. "
                + shortcuts.hint("{back} puts the card back.")
            )
        elif other and (other.seat == self.view.seat or self.obstacle):
            self.select(other.id)
        elif self.obstacle:
            self.read_game()
        else:
            self.refused.emit(self._why_not(cell))

    def _why_not(self, cell: Cell) -> str:
        name, other = self.fighter.name, self.scene.at(cell)
        if other:
            return f"{name} has no plain attack that reaches {other.name} just now."
        return f"{name} cannot get there with one move just now."

    def turn(self, step: int) -> None:
        facing = (self.fighter.facing + step) % self.scene.board.grid.facings
        self._submit(Face(self.selected, facing))

    def end_turn(self) -> None:
        active = self.scene.active
        self._submit(EndTurn(self.selected if active is None else active))

    def suggest(self) -> None:
        """Plays what the computer would. Its seed is its own, and so tells no secret."""
        if not self.adviser.busy:
            asked = self.view, None if self.obstacle else self.selected, fresh_seed()
            self.adviser.start(partial(suggest, *asked), partial(advice, *asked))
            self.advised.emit()

    def drop_advice(self) -> None:
        if self.adviser.busy:
            self.adviser.cancel()
            self.advised.emit()

    def _follow(self, found: Any, unsearched: bool) -> None:
        self._submit(*(Suggestion(found, UNSEARCHED) if unsearched else found))
        self.advised.emit()

    def _submit(self, command: Command, reason: str = "") -> None:
        self.drop_advice()
        try:
            if not self.locked:
                self.reason = reason
                self.session.submit(command)
        except Refused as refusal:
            self.reason = ""
            self.refused.emit(str(refusal))
