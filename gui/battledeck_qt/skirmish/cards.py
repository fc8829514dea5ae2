"""The selected character's abilities, as a hand of cards."""

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import count
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.options import Option
from battledeck.skirmish.prospects import hand
from battledeck.skirmish.readiness import hindrance
from battledeck.skirmish.state import Scene
from battledeck.skirmish.targets import stride
from battledeck.skirmish.wording import ability_help, ability_line
from battledeck_qt.board.view import BoardView
from battledeck_qt.decks.card import Face, paint_card
from battledeck_qt.decks.hand import Hand
from battledeck_qt.look import paint, shortcuts, theme, widgets
from battledeck_qt.skirmish.commander import Commander

KEYS = tuple(f"ability-{number}" for number in range(1, 11))
_FAMILIES = {
    "move": "impulse",
    "attack": "weapon",
    "manoeuvre": "mental",
    "defend": "defence",
    "use": "sensor",
}


def face_of(scene: Scene, fighter: Fighter, option: Option, barred: str = "") -> Face:
    """Its pips are the Time that it takes."""
    ability, item = option.ability, option.item
    if ability.move:
        line = count(stride(scene, fighter, ability.move), "cell")
    else:
        line = item.name if item else ability_line(scene.book, ability)
    left = ability.charges - fighter.expended.count(option.id) if ability.charges else None
    icon = (
        item.icon
        if item and not (ability.accuracy or ability.damage or ability.does)
        else ability.icon
    )
    help = ability_help(scene.book, ability, item)
    return Face(
        ability.name,
        icon,
        _FAMILIES[ability.verb],
        line,
        min(8, ability.time),
        left,
        help,
        "Abilities",
        barred=barred,
    )


class Abilities(Hand):
    def __init__(self, commander: Commander, board: BoardView) -> None:
        super().__init__()
        self._commander, self._board = commander, board
        self.options: list[Option] = []
        self._carried: widgets.Drawing | None = None
        self.setAccessibleName("Abilities")
        self.activated.connect(self.play)
        self.hovered.connect(
            lambda place: commander.browse(None if place is None else self.options[place])
        )
        self.dragged.connect(self._drag)
        self.dropped.connect(self._drop)

    def refresh(self) -> None:
        commander = self._commander
        scene, fighter = commander.scene, commander.fighter
        self.options = hand(scene, fighter) if fighter.standing else []
        reasons = (
            commander.obstacle or hindrance(scene, fighter, option) for option in self.options
        )
        faces = [face_of(scene, fighter, *pair) for pair in zip(self.options, reasons, strict=True)]
        if faces != list(self.faces):
            self.show_faces(faces)
        self.update()

    def play(self, place: int) -> None:
        if place < len(self.options):
            self._commander.play(self.options[place])

    def _drag(self, place: int, pointer: QPoint) -> None:
        if self._carried is None:
            if not self._commander.hold(self.options[place]):
                self.cancel_drag()
                return
            face = self.faces[place]
            self._carried = self.carry(lambda painter, rect: _paint_carried(painter, rect, face))
        # It hangs below the pointer, so that its target can be seen.
        self._carried.move(self.window().mapFromGlobal(pointer) + QPoint(-30, 22))
        self._commander.point(self._board.cell_under(pointer))

    def _drop(self, place: int, pointer: QPoint) -> None:
        if self._carried:
            self._carried.hide()
            self._carried.deleteLater()
            self._carried = None
        commander, option, cell = (
            self._commander,
            self.options[place],
            self._board.cell_under(pointer),
        )
        if cell in commander.offers and cell:
            commander.pick(cell)
        elif commander.hold(None) and cell and not option.ability.chosen:
            commander.play(option)

    def paint_face(self, painter: QPainter, rect: QRectF, index: int) -> None:
        super().paint_face(painter, rect, index)
        if index < len(self.options) and self.options[index] == self._commander.held:
            paint.box(
                painter,
                rect.adjusted(0, -1, 0, 0),
                theme.colour("accent", 0.14),
                theme.colour("accent"),
                6,
                2.5,
            )
        corner = QRectF(rect.left() + 6, rect.top() + rect.height() / 4, rect.width() / 2, 11)
        key = "".join(map(shortcuts.named, KEYS[index : index + 1]))
        paint.text(painter, corner, key, theme.font("tiny"), theme.colour("muted"))


def _paint_carried(painter: QPainter, rect: QRectF, face: Face) -> None:
    with paint.saved(painter, 0.7):
        paint_card(painter, rect.adjusted(8, 2, -8, -16), face, lit=True)
