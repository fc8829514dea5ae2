"""A real printer."""

from collections.abc import Sequence

from PySide6.QtPrintSupport import QPrinter

from battledeck.core.errors import BattledeckError
from battledeck_qt.printing import press
from battledeck_qt.printing.pieces import Leaf


def printer_for(leaf: Leaf, title: str, *, duplex: bool) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    press.lay_paper(printer, leaf)
    if duplex:
        printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
    return printer


def printing(leaves: Sequence[Leaf], printer: QPrinter) -> press.Job:
    # Backs meet their fronts only if pages are centred on the paper, not within the margins.
    printer.setFullPage(True)
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    job = press.paging([*leaves] * copies, printer)
    try:
        # `yield from` would end the document, and so print it, before it could be aborted.
        while (share := next(job, None)) is not None:
            yield share
    except GeneratorExit:
        printer.abort()
        raise
    finally:
        job.close()
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise BattledeckError("The printer reported an error.")
