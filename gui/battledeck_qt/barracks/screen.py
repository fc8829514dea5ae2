"""The Barracks: what characters and squads give the studio."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from battledeck.core.content import Key
from battledeck.core.words import count
from battledeck.files.stock import Stock
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.craft import Recruiter
from battledeck.skirmish.squads import SQUAD, Squad
from battledeck.skirmish.tuning import TUNING
from battledeck_qt.barracks.bill import paint_bill
from battledeck_qt.barracks.dossier import Dossier
from battledeck_qt.barracks.likeness import looks_page, paint_thumbnail
from battledeck_qt.barracks.odds import OddsPanel
from battledeck_qt.barracks.parts import parts_page
from battledeck_qt.barracks.physique import attributes_page
from battledeck_qt.barracks.rolls import RollPage
from battledeck_qt.barracks.squad import members_page
from battledeck_qt.barracks.write_up import WriteUp
from battledeck_qt.look import widgets
from battledeck_qt.poker.faces import paint_face
from battledeck_qt.poker.printing import print_dialog
from battledeck_qt.studio.bars import ChartEditor
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.fields import NameLine, Prose, form, heading
from battledeck_qt.studio.kit import StudioKit
from battledeck_qt.studio.numbers import Knobs
from battledeck_qt.studio.revisions import RevisionsPanel
from battledeck_qt.studio.screen import StudioScreen
from battledeck_qt.studio.tabs import Tabs


def _tags(document: Any) -> Sequence[str]:
    match document:
        case Character():
            return document.archetypes[0], document.tier
        case Squad():
            kept = any(member.own for member in document.members)
            return count(len(document.members), "member"), *["survivors"] * kept
    return ()


def _character_editor(desk: Desk) -> QWidget:
    tabs: Tabs[QWidget] = Tabs(
        {
            "Parts": lambda: parts_page(desk),
            "Attributes": lambda: attributes_page(desk),
            "Look": lambda: looks_page(desk),
            "Sheet": lambda: widgets.scrolling(Dossier(desk)),
            "Roll": lambda: RollPage(desk),
            "Revisions": lambda: RevisionsPanel(desk),
        }
    )
    layout = widgets.column(tabs.row, tabs.stack, WriteUp(desk), gap=6)
    layout.setStretchFactor(tabs.stack, 1)
    return widgets.frame(layout)


def _squad_editor(desk: Desk) -> QWidget:
    words = form(NameLine(desk), Prose(desk, "Description", ("text",)), topic="Building a squad")
    pages = {"Members": members_page(desk), "Name": words, "Revisions": RevisionsPanel(desk)}
    return widgets.frame(widgets.column(*widgets.tabbed(pages, "slim"), gap=6))


def _tuning_editor(desk: Desk) -> QWidget:
    groups = dict.fromkeys(knob.group for knob in desk.bench.knobs)
    parts = [part for group in groups for part in (heading(group), Knobs(desk, group, 150))]
    hack = ChartEditor(desk, "Hack points by score", ("hack_chart",), 0, "sensor")
    return form(*parts[:2], hack, *parts[2:], topic="Tables and tuning")


def _editor(document: Any) -> Callable[[Desk], QWidget]:
    match document:
        case Character():
            return _character_editor
        case Squad():
            return _squad_editor
    return _tuning_editor


def _thumbnail(painter: QPainter, rect: QRectF, stock: Stock, key: Key) -> None:
    paint_thumbnail(painter, rect, stock, stock[key])


class Barracks(StudioScreen):
    def __init__(self) -> None:
        kit = StudioKit(
            name="Barracks",
            craft=Recruiter(),
            shelves={CHARACTER: "Characters", SQUAD: "Squads", TUNING: "Tuning"},
            tags=_tags,
            thumbnail=_thumbnail,
            face=paint_face,
            bill=paint_bill,
            editor=_editor,
            print_dialog=print_dialog,
            unit="BP",
        )
        super().__init__(kit, OddsPanel)
