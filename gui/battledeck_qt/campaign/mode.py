"""Campaigns, as the shell sees them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QWidget

from battledeck.campaign.commands import Retire
from battledeck.campaign.state import PLAYER, CampaignView
from battledeck.campaign.wording import chapter_kind, trade
from battledeck.core.story import Entry
from battledeck.core.words import count
from battledeck_qt.campaign.dock import DockScreen
from battledeck_qt.campaign.ending import LogScreen, ending
from battledeck_qt.campaign.route import emblem, paint_route
from battledeck_qt.fleet.mode import FleetMode
from battledeck_qt.sheets.ship import silhouette
from battledeck_qt.shell.items import draw_art, token_items
from battledeck_qt.shell.mode import Brief, Item, Mode, Screen
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.shell.victories import has_won, mark_won
from battledeck_qt.skirmish.mode import SkirmishMode

_GOAL = (
    "Win the last chapter. Damage, officers and captured modules carry over from each to the "
    "next. A chapter that is lost can be fought again, or the story goes on the worse for it."
)
_TOKENS = (
    ("pack", "accent", "Supply", "spent at the dock", "It pays for repairs, healing and hiring."),
    ("capture", "good", "Prize", "goes to the hold", "A captured module, to be fitted or sold."),
    ("repair", "warning", "Damage", "stays till mended", "A ship keeps its scars."),
    ("injury", "warning", "Wound", "costs 1 skill", "Until the officer is healed."),
    ("marine", "accent", "Boarding", "officers on foot", "They can be wounded or killed."),
)


class CampaignMode:
    concession = Retire

    def __init__(self) -> None:
        self.guests: Mapping[str, Mode] = {"fleet": FleetMode(), "skirmish": SkirmishMode()}

    def screen(self, session: Session, history: Sequence[QAction]) -> Screen:
        return DockScreen(session, history, self.guests)

    def replay(self, reel: Reel) -> Screen:
        return LogScreen(reel)

    def paint_map(self, painter: QPainter, rect: QRectF, view: CampaignView) -> None:
        paint_route(painter, rect, view)

    def brief(self, view: CampaignView) -> Brief:
        setup, company = view.setup, view.progress.company
        boardings = sum(chapter.boarding for chapter in setup.chapters)
        battles = len(setup.chapters) - boardings
        return Brief(
            shelf="Campaign",
            summary=f"{count(battles, 'battle')} · {count(boardings, 'boarding action')}",
            story=setup.briefing,
            goal=_GOAL,
            strengths=[f"{company.supply} supply", count(len(setup.chapters), "chapter")],
            pieces=[list(_company(view)), list(_foes(view))],
            tokens=token_items(_TOKENS),
            done=has_won(setup.title),
            chapters=len(setup.chapters),
        )

    def report(self, session: Session) -> QWidget:
        status = session.view.status
        if PLAYER in status.outcome.winners:
            mark_won(status.title)
        return ending(session.view)

    def narrate(self, frames: list[Frame]) -> Iterator[Entry]:
        """Its log is in its view, and each battle tells its own story."""
        return iter(())

    def recall(self, frames: Iterator[Frame]) -> None:
        """Work at the dock takes effect at once, so there is no draft to find again."""


def _company(view: CampaignView) -> Iterator[Item]:
    company = view.progress.company
    for ship in (vessel.ship for vessel in company.vessels):
        draw = partial(draw_art, silhouette(ship), "side0")
        yield Item(draw, ship.name, ship.design.ship_class, ship.design.text)
    for officer in company.officers:
        draw = partial(draw_art, f"icons/{officer.field}", "officer")
        yield Item(draw, officer.name, trade(officer), officer.text)


def _foes(view: CampaignView) -> Iterator[Item]:
    for chapter in view.setup.chapters:
        draw = partial(draw_art, emblem(chapter), "side1")
        yield Item(draw, chapter.field.inner.sides[1], chapter_kind(chapter), chapter.name)
