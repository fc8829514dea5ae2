"""From what is to be printed, and how, to its pages."""

from battledeck.core.errors import BattledeckError
from battledeck_qt.look import theme
from battledeck_qt.printing.cutting import nine_up, singles
from battledeck_qt.printing.flow import sheet_pages
from battledeck_qt.printing.pieces import PAPERS, Bundle, Leaf, Options
from battledeck_qt.printing.tabletop import deck_sheets


def leaves_of(bundle: Bundle, options: Options) -> list[Leaf]:
    """Alike in any theme of the window. Cards are dark, and sheets light, to take a pencil."""
    colourful = "light" if options.form == "sheets" else "dark"
    look = theme.INK_SAVING if options.ink_saving else colourful
    if options.form == "sheets":
        if not bundle.sheets:
            raise BattledeckError("Only a design has a sheet, and none was chosen.")
        paper = PAPERS[options.paper]
        sets = [list(sheet_pages(sheet, paper, look)) for sheet in bundle.sheets]
        return [leaf for pages in sets for leaf in pages * options.copies]
    cards = [card for card in bundle.cards for _ in range(options.copies)]
    if not cards:
        raise BattledeckError("Nothing that was chosen has a card.")
    if options.form == "tabletop":
        return list(deck_sheets(cards, bundle.cover, look))
    return list((singles if options.form == "singles" else nine_up)(cards, options, look))
