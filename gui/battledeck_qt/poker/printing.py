"""The print dialog, for a designer's stock."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QWidget

from battledeck.core.content import Key
from battledeck.files.stock import Stock
from battledeck_qt.poker.bundles import bundle_of, extras_name
from battledeck_qt.poker.faces import FACED
from battledeck_qt.printing.dialog import PrintDialog
from battledeck_qt.printing.pieces import Bundle


def print_dialog(parent: QWidget, stock: Stock, current: Key, listed: Sequence[Key]) -> QDialog:
    """For the caller to open."""
    faced = [key for key in listed if key.kind in FACED]
    scopes = [(stock.name_of(current), [current])] if current.kind in FACED else []
    if not scopes or faced not in ([], [current]):
        scopes.append((f"All {len(faced)} listed", faced))

    def gather(scope: int, extras: bool) -> Bundle:
        return bundle_of(stock, scopes[scope][1], extras=extras)

    names = [name for name, _ in scopes]
    return PrintDialog(parent, gather, names, extras_name([current, *faced]))
