"""Prints to files for the `cards` command, with no window."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QLoggingCategory
from PySide6.QtWidgets import QApplication

from battledeck.core.content import Key
from battledeck.files.stock import Stock
from battledeck_qt.poker.bundles import bundle_of
from battledeck_qt.printing import press
from battledeck_qt.printing.leaves import leaves_of
from battledeck_qt.printing.pieces import Leaf, Options


def write_cards(
    stock: Stock, keys: Sequence[Key], out: Path, options: Options, *, extras: bool
) -> tuple[list[Path], list[Leaf]]:
    """Returns the files, and the pages in them."""
    if QApplication.instance() is None:
        QApplication(["battledeck"])
    # Qt remarks on each script that it takes from a fallback font.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    bundle = bundle_of(stock, keys, extras=extras)
    leaves = leaves_of(bundle, options)
    files = press.files_for(leaves, out)
    for _ in press.saving(leaves, out, bundle.title):
        pass
    return files, leaves
