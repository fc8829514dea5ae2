"""What the board shows before a character acts: its reach, sight, cover and odds."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from battledeck.board import Cell, Terrain
from battledeck.board.sight import shelter
from battledeck.core.words import percent
from battledeck.skirmish.fighter import NOWHERE
from battledeck.skirmish.options import Cells, Option
from battledeck.skirmish.prospects import Prospect, after_moving, exposure, plain_uses, prospects
from battledeck.skirmish.state import Scene
from battledeck_qt.board.cells import CELL, border, centre, outline, region
from battledeck_qt.board.view import BoardView
from battledeck_qt.look import art, paint, theme
from battledeck_qt.skirmish.commander import Commander, Intent
from battledeck_qt.skirmish.odds_card import paint_odds_card
from battledeck_qt.skirmish.tokens import paint_token

_SIGHT = 24
"""The range out to which what cannot be seen is shaded."""


class Overlay:
    """Worked out when the selection or the pointer changes, and only painted in between."""

    def __init__(self, commander: Commander, board: BoardView) -> None:
        self._commander, self._board, self._grid = commander, board, board.board.grid
        self.refresh()

    def refresh(self) -> None:
        commander = self._commander
        scene, fighter, offers = commander.scene, commander.fighter, commander.offers
        self.intent = intent = commander.intent
        self.reach = {cell for cell, option in offers.items() if option.ability.move}
        self.covered = [cell for cell in self.reach if _is_covered(scene, fighter.seat, cell)]
        self.path: Cells = ()
        self.prospects: list[Prospect] = []
        if intent and intent.option.ability.move:
            scene, self.path = after_moving(scene, fighter, intent.option, intent.cells[0])
            fighter = scene.fighters[fighter.id]
            offers = plain_uses(scene, fighter)
        elif intent and intent.complete:
            self.prospects = prospects(scene, fighter, *intent)
        self.scene, self.fighter = scene, fighter
        self.targets = {cell for cell, option in offers.items() if not option.ability.move}
        self.chances = dict(self._chances(offers))
        eye = fighter.cell if fighter.standing and fighter.cell != NOWHERE else None
        near = scene.board.around(eye, _SIGHT) if eye else ()
        ground = (c for c in near if scene.board.terrain(c) != Terrain.WALL)
        self.unseen = [c for c in ground if eye and shelter(scene.board, eye, c) is None]

    def _chances(self, offers: dict[Cell, Option]) -> Iterator[tuple[Cell, float]]:
        chosen = () if self.path else self._commander.chosen
        for cell in self.targets:
            intent = Intent(offers[cell], (*chosen, cell))
            # A blast shows its odds only where it is aimed, or friends would look like targets.
            if intent.complete and intent.option.ability.chosen[-1].what == "character":
                for prospect in prospects(self.scene, self.fighter, *intent):
                    if prospect.target.cell == cell and (
                        prospect.odds or intent.option.ability.test
                    ):
                        yield cell, prospect.chance

    def paint_under(self, painter: QPainter) -> None:
        grid, pixel, own = self._grid, 1 / self._board.zoom, theme.side(self.fighter.seat)
        painter.fillPath(region(grid, self.unseen), theme.colour("shade", 0.38))
        painter.fillPath(region(grid, self.reach), theme.faded(own, 0.2))
        painter.setPen(paint.pen(own, 1.5 * pixel))
        painter.drawLines(
            border(grid, {*self.reach, self._commander.fighter.cell} if self.reach else ())
        )
        for cell in self.covered:
            art.draw_icon(
                painter, "shield", centre(grid, cell) + QPointF(27, -27), 26, theme.colour("good")
            )
        aimed = {
            *(self.intent.cells if self.intent else ()),
            *(p.target.cell for p in self.prospects),
        }
        for cell in {*self.targets, *self._commander.chosen, *aimed} - {*self.path}:
            other = self.scene.at(cell)
            colour = "weapon" if other and other.seat != self.fighter.seat else "accent"
            paint.ink(
                painter,
                theme.colour(colour, 0.4 if cell in aimed else 0.14),
                theme.colour(colour),
                2 * pixel,
            )
            painter.drawPolygon(QPolygonF(outline(grid, cell)))

    def paint_over(self, painter: QPainter) -> None:
        grid, pixel, here = self._grid, 1 / self._board.zoom, self.fighter.cell
        if self.path:
            for enemy, covered in exposure(self.scene, self.fighter.seat, here):
                painter.setPen(
                    paint.pen(
                        theme.colour("good" if covered else "weapon", 0.8), 1.5 * pixel, dashed=True
                    )
                )
                painter.drawLine(_between(centre(grid, enemy.cell), centre(grid, here)))
            painter.setPen(paint.pen(theme.colour("text"), 2.5 * pixel))
            painter.drawPolyline(QPolygonF([centre(grid, cell) for cell in self.path]))
            with paint.saved(painter, 0.75):
                paint_token(
                    painter, self.scene, self.fighter, centre(grid, here), self.fighter.facing
                )
        elif self.intent and self.intent.cells and self.intent.cells[-1] != here:
            painter.setPen(paint.pen(theme.colour("text"), 2 * pixel))
            painter.drawLine(_between(centre(grid, here), centre(grid, self.intent.cells[-1])))

    def annotate(self, painter: QPainter) -> None:
        board, cell = self._board, self._board.zoom * CELL
        chances = self.chances | {
            p.target.cell: p.chance for p in self.prospects if p.odds or p.chance < 1
        }
        for target, share in chances.items():
            covered = self.scene.at(target) != self.fighter and shelter(
                self.scene.board, self.fighter.cell, target
            )
            words, icon = percent(share), "shield" if covered else ""
            rect = paint.chip_rect(board.pixel_of(target) - QPointF(0, cell * 0.5 + 6), words, icon)
            paint.chip(painter, rect, words, theme.colour("text"), icon)
        if self.intent and (prospect := self._foremost()):
            spot, ours = board.pixel_of(prospect.target.cell), board.pixel_of(self.fighter.cell)
            beside = QRectF(-cell / 2, -cell / 2, cell, cell).translated(spot)
            paint_odds_card(painter, beside, spot.x() >= ours.x(), self.intent.option, prospect)

    def _foremost(self) -> Prospect | None:
        attacks = [prospect for prospect in self.prospects if prospect.odds]
        pointed = [
            prospect for prospect in attacks if prospect.target.cell == self._commander.pointed
        ]
        return next(iter(pointed or attacks), None)


def _is_covered(scene: Scene, seat: int, cell: Cell) -> bool:
    """From every enemy that can see it, if any can."""
    return {covered for _, covered in exposure(scene, seat, cell)} == {True}


def _between(start: QPointF, end: QPointF) -> QLineF:
    """It stops at the edge of each token."""
    return paint.shortened(QLineF(start, end), CELL * 0.42, 0.45)
