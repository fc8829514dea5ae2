"""A character's archetypes, traits and equipment, over the cards that can be dragged onto it."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from battledeck.skirmish.outfitting import Piece, Section, fitted, pieces, without
from battledeck.skirmish.tables import Archetype, Item
from battledeck.skirmish.tuning import Catalogue, catalogue_of
from battledeck_qt.barracks.lines import Line, Lines, control, offer
from battledeck_qt.barracks.offers import PARTS, entries, face_of, price
from battledeck_qt.barracks.tray import Shelf, Tray
from battledeck_qt.look.widgets import label
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import form

_HINT = "Drop a card here to add it. A whole archetype takes the place of the last."


class _PieceLine(Line):
    _piece: Piece

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._lower, self._raise, self._remove = buttons = (
            control("minus", self._lose_level),
            control("plus", self._gain_level),
            control("cancel", self._take_off),
        )
        super().__init__(25, *buttons)

    def show_piece(self, piece: Piece, catalogue: Catalogue) -> None:
        self._piece, entry, bought = piece, piece.entry, piece.bought
        line = price(entry.bp * bought, entry.cr * bought) if bought else "included"
        levels = getattr(entry, "levels", 1)
        if isinstance(entry, Archetype):
            note = "variant" if entry.variant else "archetype"
        else:
            note = (
                entry.sort
                if isinstance(entry, Item)
                else f"{piece.level} of {levels}" * (levels > 1)
            )
        self.show_face(face_of(entry, catalogue, piece.level)._replace(line=line), note)
        offer(self._lower, f"Lower {entry.name}", shown=bought > 0 and piece.level > 1)
        offer(self._raise, f"Raise {entry.name}", shown=piece.level < levels)
        offer(self._remove, f"Take off {entry.name}", shown=bought > 0)

    def _gain_level(self) -> None:
        (section, id, entry, *_), book = self._piece, catalogue_of(self._desk.stock).book
        self._desk.edit(f"raise {entry.name}", lambda old: fitted(old, book, section, id))

    def _lose_level(self) -> None:
        piece = self._piece
        self._desk.edit(f"lower {piece.entry.name}", lambda c: without(c, piece, piece.bought - 1))

    def _take_off(self) -> None:
        piece = self._piece
        self._desk.edit(f"take off {piece.entry.name}", lambda old: without(old, piece))


class _Pieces(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._lines = Lines(lambda _: _PieceLine(desk))
        self.setLayout(self._lines.layout)

    def refresh(self) -> None:
        catalogue = catalogue_of(self.desk.stock)
        held = pieces(self.desk.bench.document, catalogue.book)
        for line, piece in zip(self._lines.first(len(held)), held, strict=True):
            line.show_piece(piece, catalogue)


def parts_page(desk: Desk) -> QWidget:
    top = form(_Pieces(desk), label(_HINT, "small", wrap=True), topic=PARTS)
    top.setAccessibleName("Its parts")
    shelves: dict[str, Shelf] = {s.title(): partial(entries, s) for s in get_args(Section)}
    return Tray(desk, top, shelves, PARTS)
