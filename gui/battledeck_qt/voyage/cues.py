"""Places on a captain's screen that a coach can point at, and the clicks that lead to them."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtWidgets import QTreeWidgetItem

from battledeck.voyage.counsel.wording import star_name
from battledeck_qt.look import shortcuts
from battledeck_qt.tutorial import cues
from battledeck_qt.tutorial.cues import Cue, Target
from battledeck_qt.voyage.screen import BridgeScreen

_STAR = 15
"""The radius of a ring round one, in pixels."""
_STAR_ROOM, _STAR_WEIGHT = 70, 8


def to_page(screen: BridgeScreen, name: str) -> Cue | None:
    """None if it is open."""
    return None if screen.page == name else Cue(f"Click {name}.", cues.button_in(screen.tabs, name))


def in_bar(screen: BridgeScreen, name: str) -> Cue:
    return Cue(f"Click {name}.", cues.button_in(screen.bar, name))


def _ring(screen: BridgeScreen, star: int, radius: int) -> QRect:
    corner = screen.stage.pixel_of(star).toPoint()
    return QRect(-radius, -radius, 2 * radius, 2 * radius).translated(corner)


def about(screen: BridgeScreen, star: int) -> Target:
    """With its name, its ships and its badges."""
    return Target(screen.stage, _ring(screen, star, _STAR_ROOM), weight=_STAR_WEIGHT)


def pick_star(screen: BridgeScreen, star: int) -> Cue | None:
    """None once it is selected."""
    if screen.helm.star == star:
        return None
    stage, ring, name = screen.stage, _ring(screen, star, _STAR), star_name(screen.helm.view, star)
    keyed_over = stage.legend.geometry().intersects(ring)
    if keyed_over and not stage.legend.folded:
        cue = Cue(f"{name} is under the key. " + shortcuts.hint("Press {map-key} to fold it."))
    elif keyed_over or not stage.rect().contains(ring):
        cue = Cue(f"Drag the map to {name}. " + shortcuts.hint("Press {fit} to find the ship."))
    else:
        cue = Cue(f"Click {name}.", Target(stage, ring, round=True))
    return to_page(screen, "Map") or cue


def past_notice(screen: BridgeScreen, cue: Cue) -> Cue:
    """Or else the way to put the notice away, if that lies over the target."""
    notice = screen.notice
    if not (cue.target and notice.isVisible()):
        return cue
    if not cues.whole(notice).on_screen.intersects(cue.target.on_screen):
        return cue
    return Cue("Put this notice away.", cues.button_in(notice, "Put the notice away"))


def odds(screen: BridgeScreen) -> Target:
    """Of this turn's jump toward the selected star."""
    sheet, span = screen.star.sheet, QRectF()
    for note in sheet.notes:
        span |= note.rect if note.title in ("Navigate", "Jump") else QRectF()
    return cues.around(Target(sheet, span.toRect()))


def report_lines(screen: BridgeScreen) -> list[QTreeWidgetItem]:
    """Those that can be opened, with any that has coins to show first."""
    report = screen.report
    told = [(row, entry) for row, entry in enumerate(report.entries) if entry.details]
    told.sort(key=lambda each: not any(detail.dice for detail in each[1].details))
    return [item for row, _ in told if (item := report.topLevelItem(row))]


def read_report(screen: BridgeScreen) -> Cue:
    report, lines = screen.report, report_lines(screen)
    index = report.indexFromItem(lines[0]) if lines else report.model().index(0, 0)
    report.scrollTo(index)
    words = "Click this line." if lines else "Click the turn, to open it."
    return Cue(words, Target(report.viewport(), report.visualRect(index)))
