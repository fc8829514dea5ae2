"""The steps of a lesson in the galaxy."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Literal

from battledeck.board import Cell
from battledeck.conquest import commands as c
from battledeck.conquest.cards import Marker
from battledeck.conquest.foresight import movable
from battledeck.conquest.state import ConquestView
from battledeck.core.errors import Refused
from battledeck.core.fields import Id, Name
from battledeck_qt.conquest import cues as galaxy
from battledeck_qt.conquest.battle.choices import Choices
from battledeck_qt.conquest.screen import GalaxyScreen
from battledeck_qt.fleet.battle_board import BattleBoard
from battledeck_qt.fleet.screen import BattleScreen
from battledeck_qt.fleet.tutor import FleetTutor
from battledeck_qt.tutorial import cues
from battledeck_qt.tutorial.cues import Cue, Target
from battledeck_qt.tutorial.tutor import Step, by_name


def _cell_of(view: ConquestView, name: str) -> Cell:
    return by_name(name, {system.name: system.cell for system in view.galaxy.systems})


def _aim(screen: GalaxyScreen, verb: str, cell: Cell) -> Cue:
    cue = galaxy.on_map(screen, f"{verb} {galaxy.place(screen, cell)}.", cell)
    return cue._replace(keep_clear=(galaxy.callout(screen, cell),))


class Move(Step, frozen=True, tag="move"):
    """Every ship that can leave a sector."""

    start: Cell
    cell: Cell

    def command(self, view: ConquestView, draft: None) -> c.Move:
        if not (fleet := movable(view, view.seat, self.start)):
            raise Refused(f"no ship can move from {list(self.start)}")
        return c.Move(tuple(vessel.id for vessel in fleet), self.cell)

    def cue(self, screen: GalaxyScreen) -> Cue:
        return galaxy.pick_fleet(screen, self.start) or _aim(screen, "Click", self.cell)


class Weigh(Step, frozen=True, tag="weigh"):
    """Points a fleet at an enemy, for the odds."""

    start: Cell
    cell: Cell

    def done(self, screen: GalaxyScreen) -> bool:
        return screen.orders.target == self.cell and not galaxy.pick_fleet(screen, self.start)

    def cue(self, screen: GalaxyScreen) -> Cue:
        return galaxy.pick_fleet(screen, self.start) or _aim(screen, "Point at", self.cell)


class _Purchase(Step, frozen=True):
    """From the tray."""

    system: Name

    def at(self, cell: Cell) -> c.Purchase:
        raise NotImplementedError

    def command(self, view: ConquestView, draft: None) -> c.Purchase:
        return self.at(_cell_of(view, self.system))

    def cue(self, screen: GalaxyScreen) -> Cue:
        orders, cell = screen.orders, _cell_of(screen.view, self.system)
        if orders.ware and orders.ware.at(cell) == self.at(cell):
            return _aim(screen, "Click", cell)
        tile = next(each for each in screen.tray.tiles if each.ware.at(cell) == self.at(cell))
        if orders.cell != cell and orders.cell in tile.quote.sites:  # It would be bought there.
            return galaxy.put_down(screen) or galaxy.on_map(screen, f"Click {self.system}.", cell)
        target = cues.spot_in(screen.tray, tile.ware.name)
        cue = Cue(f"Click {tile.ware.name} in the tray.", target)
        return cue if target else galaxy.put_down(screen) or cue


class Build(_Purchase, frozen=True, tag="build"):
    hull: Id

    def at(self, cell: Cell) -> c.Build:
        return c.Build(cell, self.hull)


class Grow(_Purchase, frozen=True, tag="grow"):
    def at(self, cell: Cell) -> c.Grow:
        return c.Grow(cell)


class Improve(_Purchase, frozen=True, tag="improve"):
    improvement: Marker

    def at(self, cell: Cell) -> c.Improve:
        return c.Improve(cell, self.improvement)


class Open(Step, frozen=True, tag="page"):
    page: Literal["Galaxy", "Cards", "Technology", "Worth"]

    def done(self, screen: GalaxyScreen) -> bool:
        return screen.page == self.page

    def cue(self, screen: GalaxyScreen) -> Cue:
        return galaxy.to_page(screen, self.page) or Cue("")


class Research(Step, frozen=True, tag="research"):
    technology: Id

    def command(self, view: ConquestView, draft: None) -> c.Research:
        return c.Research(self.technology)

    def cue(self, screen: GalaxyScreen) -> Cue:
        card = screen.tree.cards[self.technology]
        # The map comes back for as long as a ware is in hand.
        first = screen.orders.ware and galaxy.put_down(screen)
        cue = Cue(f"Click {card.technology.name}.", cues.whole(card))
        return first or galaxy.to_page(screen, "Technology") or cue


class Attack(Step, frozen=True, tag="attack"):
    """It is resolved at once."""

    system: Name

    def command(self, view: ConquestView, draft: None) -> c.Attack:
        return c.Attack(_cell_of(view, self.system))

    def cue(self, screen: GalaxyScreen) -> Cue:
        resolve = cues.button_in(screen.battle, "Resolve at once")
        if resolve.widget.isVisibleTo(screen.side):
            odds = galaxy.callout(screen, _cell_of(screen.view, self.system))
            return Cue("Click At once.", resolve, (odds,))
        return Cue("Click To battle.", cues.button_in(screen.bar, "To battle"))


class Finish(Step, frozen=True, tag="end-turn"):
    def command(self, view: ConquestView, draft: None) -> c.EndTurn:
        return c.EndTurn()

    def cue(self, screen: GalaxyScreen) -> Cue:
        return Cue("Click End turn.", cues.button_in(screen.bar, "End turn"))


class ConquestTutor:
    """Its screen is a battle's if the pupil has chosen to fight one in person."""

    steps = Move | Weigh | Build | Grow | Improve | Open | Research | Attack | Finish
    sights: ClassVar[Mapping[str, Callable[[Any], Target]]] = {
        "tokens": galaxy.tokens,
        "tracks": galaxy.tracks,
        "realms": lambda screen: cues.whole(screen.realms),
        "odds": lambda screen: cues.around(cues.whole(screen.battle.odds)),
        "ways": lambda screen: cues.around(cues.whole(screen.battle.findChild(Choices))),
    }

    def drill(self, view: ConquestView) -> c.Answer | c.EndTurn:
        """It does nothing with its turn, and stands when it is attacked."""
        return c.Answer() if view.galaxy.assault else c.EndTurn()

    def busy(self, screen: GalaxyScreen | BattleScreen) -> bool:
        if isinstance(screen, BattleScreen):
            return FleetTutor().busy(screen)
        return screen.playback.running or screen.view is not screen.orders.session.view

    def detour(self, screen: GalaxyScreen | BattleScreen) -> Cue | None:
        return FleetTutor().detour(screen) if isinstance(screen, BattleScreen) else None

    def keep_clear(self, screen: GalaxyScreen | BattleScreen) -> list[Target]:
        if isinstance(screen, BattleScreen):
            if isinstance(screen.stage, BattleBoard):
                return FleetTutor().keep_clear(screen)
            shown = [cues.whole(screen.centralWidget() or screen), cues.whole(screen.decks.table)]
        else:
            systems, vessels = screen.view.galaxy.systems, screen.view.galaxy.vessels
            cells = [*(each.cell for each in systems), *(each.cell for each in vessels)]
            panels = map(cues.whole, (screen.realms, screen.tray, screen.battle, screen.tree))
            shown = [*cues.pieces_on(screen.stage, cells), *panels]
            shown += [galaxy.written_on(screen.sector), cues.words_in(screen.remark)]
        return [*shown, cues.words_in(screen.hint_line)]
