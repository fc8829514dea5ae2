"""Places on the galaxy's screen that a coach can point at, and the clicks that lead to them."""

from PySide6.QtCore import QMargins, QRect, QRectF

from battledeck.board import Cell
from battledeck.conquest.foresight import movable
from battledeck.conquest.places import sector_name
from battledeck_qt.conquest.docks.realms import in_order
from battledeck_qt.conquest.screen import GalaxyScreen
from battledeck_qt.look import shortcuts
from battledeck_qt.sheets.touchable import Touchable
from battledeck_qt.tutorial import cues
from battledeck_qt.tutorial.cues import Cue, Target

_TRACKS = 3
_CALLOUT_ROOM, _CALLOUT_WEIGHT = QMargins(110, 70, 110, 70), 8


def callout(screen: GalaxyScreen, cell: Cell) -> Target:
    """Where the map writes the odds, or what a click would do."""
    widget, rect, *_ = cues.cell_on(screen.stage, cell)
    return Target(widget, rect.marginsAdded(_CALLOUT_ROOM), weight=_CALLOUT_WEIGHT)


def written_on(sheet: Touchable) -> Target:
    return Target(sheet, QRect(0, 0, sheet.width(), sheet.minimumHeight()))


def _noted(sheet: Touchable, title: str, which: slice = slice(None)) -> Target:
    span = QRectF()
    for note in [note for note in sheet.notes if note.title.startswith(title)][which]:
        span |= note.rect
    return cues.around(Target(sheet, span.toRect()))


def tokens(screen: GalaxyScreen) -> Target:
    return _noted(screen.tray, "Building")


def tracks(screen: GalaxyScreen) -> Target:
    """The player's own."""
    first = _TRACKS * in_order(screen.view).index(screen.orders.seat)
    return _noted(screen.realms, "Victory by", slice(first, first + _TRACKS))


def to_page(screen: GalaxyScreen, name: str) -> Cue | None:
    """None if it is open."""
    return None if screen.page == name else Cue(f"Click {name}.", cues.button_in(screen.tabs, name))


def on_map(screen: GalaxyScreen, words: str, cell: Cell) -> Cue:
    target = cues.cell_on(screen.stage, cell)
    if target.widget.rect().contains(target.rect.center()):
        return to_page(screen, "Galaxy") or Cue(words, target)
    lost = Cue(shortcuts.hint("Press {fit} to bring the whole map back into view."))
    return to_page(screen, "Galaxy") or lost


def place(screen: GalaxyScreen, cell: Cell) -> str:
    return sector_name(screen.view, cell) if screen.view.galaxy.system_at(cell) else "this sector"


def put_down(screen: GalaxyScreen) -> Cue | None:
    """Whatever is in hand, since a click on the map would place it or send it."""
    orders = screen.orders
    if orders.ware:
        name, target = orders.ware.name, cues.spot_in(screen.tray, orders.ware.name)
    elif orders.ships:
        name, target = "those ships", cues.spot_in(screen.sector, "Back to the list")
    else:
        return None
    how = "Click here" if target else shortcuts.hint("Press {back}")
    return Cue(f"{how} to put {name} down.", target)


def pick_fleet(screen: GalaxyScreen, cell: Cell) -> Cue | None:
    """None once all of it is in hand."""
    orders = screen.orders
    fleet = {vessel.id for vessel in movable(screen.view, orders.seat, cell)}
    if orders.ware or not (orders.ships and orders.cell == cell):
        words = f"Click your {'fleet' if len(fleet) > 1 else 'ship'}."
        return put_down(screen) or on_map(screen, words, cell)
    if {*orders.ships} != fleet:
        return on_map(screen, "Click the fleet again, until all of it is picked.", cell)
    return None
