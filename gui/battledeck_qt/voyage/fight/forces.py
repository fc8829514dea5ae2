"""The two sides of a fight, drawn face to face."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent

from battledeck.core.words import count
from battledeck.fleet.modules import CARDS
from battledeck.skirmish.ruleset import Skirmishes
from battledeck.voyage import battles, crew, ships
from battledeck.voyage.battles import Combatant
from battledeck.voyage.counsel.fights import stakes
from battledeck.voyage.counsel.goods import fittings
from battledeck.voyage.events import Fate, Fought
from battledeck.voyage.peoples.cultures import Culture
from battledeck.voyage.setup import LOCALS
from battledeck.voyage.state import Affair, CareerView, Clash, Landing, Part
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.explained import Explained, Note
from battledeck_qt.sheets.lettering import small
from battledeck_qt.sheets.sheet import strike_out
from battledeck_qt.shell.mode import Item
from battledeck_qt.skirmish.brief import piece
from battledeck_qt.voyage.colours import tone
from battledeck_qt.voyage.invasions.hulls import TONE, paint_raider
from battledeck_qt.voyage.pieces.emblems import paint_emblem
from battledeck_qt.voyage.pieces.portraits import paint_portrait

TOPIC = "Fights in a voyage"
_LEAST_WIDTH, _HEAD, _PAD, _TILE, _WORDS = 700, 42, 14, 34, 34
_ROOMY = 72
"""A row so high has its modules under its name. A lower one has only the words."""
_POWER = "The hits that all its weapon cards could make in a duel."
_FATES = {
    "won": "Won",
    "drew": "Held on",
    "fled": "Jumped out",
    "routed": "Driven off",
    "lost": "Beaten",
}


class Member(NamedTuple):
    item: Item
    parts: tuple[Part, ...] = ()
    fate: Fate | None = None
    losses: tuple[Part, ...] = ()


class Force(NamedTuple):
    name: str
    strength: str
    help: str
    tone: str
    members: Sequence[Member]


def _fleets(view: CareerView, clash: Clash, result: Fought | None) -> list[Force]:
    setup, forces, fighters = view.setup, [], battles.lineup(view, clash)
    own, raider = int(view.seat in clash.defenders), stakes.raider_in(clash)
    for angle, side in ((0, own), (180, 1 - own)):
        fleet = [each for each in fighters if each.side == side]
        members = [_ship(view, each, angle, result, alone=not fleet[1:]) for each in fleet]
        name, ink = setup.sides[fleet[0].captain.seat], tone(setup, fleet[0].captain.seat)
        if raider and side:
            name, ink = raider.name, TONE
        name += f" and {len(fleet) - 1} more" * bool(fleet[1:])
        power = stakes.powers(view, clash)[side]
        forces.append(Force(name, f"Power {power}", _POWER, ink, members))
    return forces


def _ship(
    view: CareerView, fighter: Combatant, angle: int, result: Fought | None, *, alone: bool
) -> Member:
    setup, (_, captain, auxiliary) = view.setup, fighter
    design, power = battles.design_of(view, captain, auxiliary), ships.power(setup, captain)
    if auxiliary is None:
        profile = setup.profiles[captain.seat]
        draw = partial(_paint_ship, design.outline, tone(setup, captain.seat), angle)
        note = f"{design.ship_class}, power {power}, {count(captain.rads, 'rad')}"
        item = Item(draw, profile.ship, f"{profile.name}: " * (not alone) + note, profile.text)
        if result is None:
            return Member(item, captain.parts)
        after = result.ships[result.clash.seats.index(captain.seat)]
        return Member(item, captain.parts, after.fate, after.losses)
    if auxiliary.people:
        draw = partial(_paint_pod, setup.gazetteer.culture[auxiliary.people])
        note, help = "levied", "It fights for an office's holder. If it is beaten it is destroyed."
    else:
        draw = partial(paint_raider, angle=angle)
        note = "weakness known" if stakes.weakened(view, auxiliary) else "raider"
        help = "Each of its modules regains only one card a turn."
    fate = result.remnants[result.clash.auxiliaries.index(auxiliary)].fate if result else None
    return Member(Item(draw, auxiliary.name, f"{note}, power {power}", help), captain.parts, fate)


def _parties(view: CareerView, landing: Landing) -> list[Force]:
    scene, forces = Skirmishes().start(battles.skirmish_setup(view, landing), 0).scene, []
    for side, seat in enumerate((landing.seat, len(view.world.captains))):
        fighters = [each for each in scene.fighters if each.seat == side]
        ink = tone(view.setup, seat)
        items = [piece(scene, each, ink) for each in fighters]
        if officer := not side and crew.officer_of(view.world.captains[seat], landing.officer):
            items[0] = items[0]._replace(draw=partial(paint_portrait, officer=officer))
        members = [Member(item._replace(note=f"{item.note} points")) for item in items]
        points = f"{sum(each.points for each in fighters)} points"
        name = LOCALS if side else "The landing party"
        forces.append(Force(name, points, "What its characters cost in a squad.", ink, members))
    return forces


def _paint_ship(outline: str, ink: str, angle: int, painter: QPainter, rect: QRectF) -> None:
    size, tint = 1.15 * rect.width(), theme.colour(ink)
    art.draw_turned(painter, f"ships/{outline}", rect.center(), size, angle, tint)


def _paint_pod(culture: Culture, painter: QPainter, rect: QRectF) -> None:
    inset = 0.24 * rect.width()
    paint_emblem(painter, rect.adjusted(inset, inset, -inset, -inset), culture)


class Forces(Explained):
    """The seat's own side is on the left."""

    def __init__(self) -> None:
        super().__init__()
        self.forces: Sequence[Force] = ()
        self.setAccessibleName("The two sides")
        self.setMinimumHeight(130)

    def show_fight(self, view: CareerView, fight: Affair, result: Fought | None = None) -> None:
        self._setup = view.setup
        if isinstance(fight, Clash):
            self.forces = _fleets(view, fight, result)
        else:
            self.forces = _parties(view, fight)
        self.setAccessibleDescription(" ".join(f"{f.name}: {f.strength}." for f in self.forces))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        self.notes, whole = [], QRectF(self.rect())
        with paint.smooth(self) as painter, paint.enlarged(painter, whole, _LEAST_WIDTH) as rect:
            self._paint_space(painter, rect.adjusted(0.5, 0.5, -0.5, -0.5))
            half = QRectF(_PAD, 6, rect.width() / 2 - _PAD - 22, rect.height() - 14)
            for mirrored, force in enumerate(self.forces):
                room = half.translated(mirrored * (rect.width() - half.width() - 2 * _PAD), 0)
                self._paint_force(painter, room, force, bool(mirrored))

    def _paint_space(self, painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, theme.colour("space"), theme.colour("border"), 6)
        glow = QLinearGradient(rect.topLeft(), rect.topRight())
        for edge, force in enumerate(self.forces):
            glow.setColorAt(edge, theme.colour(force.tone, 0.2))
            glow.setColorAt(0.48 + 0.04 * edge, theme.colour(force.tone, 0))
        painter.setBrush(glow)
        painter.drawRoundedRect(rect, 6, 6)
        middle = rect.center() + QPointF(0, _HEAD / 2)
        art.draw_icon(painter, "duel", middle, 26, theme.colour("faint"))

    def _paint_force(self, painter: QPainter, room: QRectF, force: Force, mirrored: bool) -> None:
        outer, inner = (paint.RIGHT, paint.LEFT) if mirrored else (paint.LEFT, paint.RIGHT)
        head, font = (
            QRectF(room.x(), room.y(), room.width(), 26),
            theme.font("heading", display=True),
        )
        taken = paint.width_of(force.strength, font) + 12
        name = head.adjusted(taken, 0, 0, 0) if mirrored else head.adjusted(0, 0, -taken, 0)
        paint.text(painter, name, force.name, font, theme.colour(force.tone), outer)
        paint.text(painter, head, force.strength, font, theme.colour("text"), inner)
        self._note(painter, head, force.strength, force.help)
        height = (room.height() - _HEAD + 10) / len(force.members)
        for place, member in enumerate(force.members):
            row = QRectF(room.x(), room.y() + _HEAD - 10 + place * height, room.width(), height)
            self._paint_member(painter, row, member, mirrored)

    def _paint_member(self, painter: QPainter, row: QRectF, member: Member, mirrored: bool) -> None:
        (draw, name, note, help), fate = member.item, member.fate
        side = min(row.height() - 2, 0.42 * row.width())
        left = row.left() if mirrored else row.right() - side
        picture = QRectF(left, row.center().y() - side / 2, side, side)
        with paint.saved(painter, 0.3 if fate == "lost" else 1):
            draw(painter, picture)
        room = row.adjusted(side + 8, 0, 0, 0) if mirrored else row.adjusted(0, 0, -side - 8, 0)
        tiles = _tiles(room, len(member.parts), mirrored) if row.height() >= _ROOMY else []
        # The words stand over the modules, or else beside the picture.
        align = paint.RIGHT if mirrored == bool(tiles) else paint.LEFT
        height = min(room.height(), _WORDS + (tiles[-1].bottom() if tiles else 0))
        top = QRectF(room.x(), room.center().y() - height / 2, room.width(), min(17, height))
        name = f"{name} · {_FATES[fate]}" if fate else name
        paint.text(painter, top, name, theme.font(bold=True), theme.colour("text"), align)
        if height >= _WORDS - 4:
            small(painter, top.translated(0, 15), note, align=align)
        self._note(painter, row, name, f"{note}\n{help}".strip())
        for part, tile in zip(member.parts, tiles, strict=False):
            lost = part in member.losses
            self._paint_part(painter, tile.translated(0, top.top() + _WORDS), part, lost=lost)

    def _paint_part(self, painter: QPainter, tile: QRectF, part: Part, *, lost: bool) -> None:
        kind = ships.type_of(self._setup, part)
        tint, unit = theme.colour(kind.role), tile.width() / _TILE
        paint.box(painter, tile, theme.colour("card"), theme.faded(tint, 0.6), 4)
        art.draw_icon(painter, kind.icon, tile.topLeft() + QPointF(13, 13) * unit, 18 * unit, tint)
        corner = QRectF(tile.x(), tile.y() + 1, tile.width() - 3, 14)
        small(painter, corner, str(part.tech), "text", paint.RIGHT, bold=True)
        for card in range(CARDS):
            pip = QRectF(tile.x() + (4 + 5.4 * card) * unit, tile.bottom() - 7 * unit, 4 * unit, 3)
            paint.box(painter, pip, tint if card < part.cards else theme.colour("border"), radius=1)
        if lost:
            paint.box(painter, tile, theme.colour("space", 0.6), theme.colour("warning"), 4)
            strike_out(painter, tile)
        state = "It was lost." if lost else f"{part.cards} of its {CARDS} cards are left."
        self._note(painter, tile, kind.name, f"{state}\n{fittings.part_help(self._setup, part)}")

    def _note(self, painter: QPainter, rect: QRectF, title: str, text: str) -> None:
        self.notes.append(Note(painter.transform().mapRect(rect), title, text, TOPIC))


def _tiles(room: QRectF, number: int, mirrored: bool) -> list[QRectF]:
    """From the outer edge and from a top of 0, as large as lets them all fit."""
    for pitch in range(_TILE + 12, 11, -2):
        abreast = max(1, int(room.width() // pitch))
        if -(-number // abreast) * pitch <= room.height() - _WORDS:
            break
    places = (divmod(place, abreast) for place in range(number))
    return [
        QRectF(
            room.right() - (column + 1) * pitch + 3 if mirrored else room.left() + column * pitch,
            row * pitch,
            pitch - 3,
            pitch - 3,
        )
        for row, column in places
    ]
