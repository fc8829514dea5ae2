"""Conquests, as the shell sees them."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from battledeck.conquest import battles, dispatches
from battledeck.conquest.commands import Concede
from battledeck.conquest.narration import narrate
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import ConquestView
from battledeck.core.story import Entry
from battledeck.fleet.contest import AnyView
from battledeck_qt.conquest.annals.report import Report
from battledeck_qt.conquest.map.star_map import paint_galaxy
from battledeck_qt.conquest.new_game.brief import brief
from battledeck_qt.conquest.new_game.designs import outfitter
from battledeck_qt.conquest.pieces.colours import tone
from battledeck_qt.conquest.replay import ReplayScreen
from battledeck_qt.conquest.screen import GalaxyScreen
from battledeck_qt.fleet.mode import FleetMode
from battledeck_qt.shell.mode import Mode, Screen
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.variants.guests import duel_modes


class ConquestMode:
    concession = Concede
    brief = staticmethod(brief)
    maker_for = staticmethod(outfitter)
    paint_map = staticmethod(paint_galaxy)

    def __init__(self) -> None:
        self.guests: Mapping[str, Mode] = {"fleet": FleetMode(), **duel_modes()}

    def tones(self, view: ConquestView) -> list[str]:
        return [tone(view, seat) for seat in range(len(view.setup.sides))]

    def fallen(self, view: ConquestView) -> list[int]:
        return [seat for seat, realm in enumerate(view.galaxy.realms) if realm.fallen]

    def stakes(self, view: ConquestView, battle: AnyView) -> tuple[str, str]:
        fight = battles.declared(view)[1]
        title = f"The battle of {sector_name(view, fight.cell)}, in turn {view.galaxy.turn}"
        terms = "" if battle.setup.on_board else f" {battle.setup.briefing}"
        return title, dispatches.stakes(view, fight) + terms

    def price_of_conceding(self, view: ConquestView, seat: int) -> str:
        return dispatches.price_of_conceding(view, seat)

    def screen(self, session: Session, history: Sequence[QAction]) -> Screen:
        return GalaxyScreen(session, history)

    def replay(self, reel: Reel) -> Screen:
        return ReplayScreen(reel)

    def report(self, session: Session) -> QWidget:
        return Report(session.view_at(0), session.story())

    def narrate(self, frames: list[Frame]) -> Iterator[Entry]:
        return narrate(frames)

    def recall(self, frames: Iterator[Frame]) -> None:
        """A command takes effect at once, so there is no draft to find again."""
