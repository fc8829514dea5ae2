"""The wares that a realm can buy, to click or to drag onto the map."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.conquest import economy, hulls, wares
from battledeck.conquest.commands import Build, Grow, Improve
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import ConquestView, Vessel
from battledeck.fleet.sentences import count
from battledeck_qt.conquest import tokens
from battledeck_qt.conquest.colours import tone
from battledeck_qt.conquest.dragging import start_drag
from battledeck_qt.conquest.inspection import inspect
from battledeck_qt.conquest.lettering import caption, grid, price_tag, small, start_of
from battledeck_qt.conquest.orders import Orders, Ware
from battledeck_qt.look import art, paint, shortcuts, theme
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable

HULL_KEYS = tuple(f"hull-{number}" for number in range(1, 7))
KEYS = (*HULL_KEYS, "grow", "build-boost", "build-shipyard", "build-capital")
_HEIGHT = 80


class Tile(NamedTuple):
    ware: Ware
    quote: wares.Quote
    key: str
    """The name of its command, if it has one."""
    line: str
    help: str
    figures: tuple[tuple[str, int], ...] = ()
    """With their icons, in place of the line."""


def tiles_of(orders: Orders) -> list[Tile]:
    view, seat, keys, tiles = orders.view, orders.seat, iter(HULL_KEYS), []
    for order in wares.stock(view, seat) if view.galaxy.systems_of(seat) else ():
        quote = wares.quote(view, seat, order, orders.cell)
        match quote.purchase:
            case Build(_, hull):
                tiles.append(_hull(view, seat, hull, order, quote)._replace(key=next(keys, "")))
            case Grow():
                tiles.append(_growth(view, seat, order, quote))
            case Improve(_, marker):
                card = view.setup.tuning.improvements[marker]
                ware = Ware(card.name, tokens.marker_art(marker), order)
                help = f"{card.text}\nIt needs a {card.stage} or greater system."
                tiles.append(Tile(ware, quote, f"build-{marker}", f"{card.stage}+", help))
    return tiles


def _hull(view: ConquestView, seat: int, hull: str, order: wares.Order, quote: wares.Quote) -> Tile:
    design, speed = hulls.design_of(view, seat, hull), hulls.speed(view, seat, hull)
    strength = hulls.strength(view, [Vessel(0, seat, hull, quote.purchase.cell)])
    help = (
        f"A {design.ship_class}. It moves {count(speed, 'step')} a turn, and has {strength} "
        "strength to capture with.\nThe right button shows its card."
    )
    ware = Ware(design.name, tokens.hull_art(view, seat, hull), order)
    return Tile(ware, quote, "", "", help, (("thrust", speed), ("capture", strength)))


def _growth(view: ConquestView, seat: int, order: wares.Order, quote: wares.Quote) -> Tile:
    system = view.galaxy.system_at(quote.purchase.cell)
    stage = (system and economy.next_stage(system)) or "nexus"
    ware = Ware("Growth", tokens.stage_art(stage, view.galaxy.realms[seat].colour), order)
    help = (
        "A system can grow one stage a turn. It then pays more, supports more ships and is harder "
        f"to capture. The price shown is for {sector_name(view, quote.purchase.cell)}."
    )
    return Tile(ware, quote, "grow", f"to {stage}", help)


class Tray(Touchable):
    def __init__(self, orders: Orders) -> None:
        super().__init__("Wares", "Systems")
        self._orders = orders
        self._tiles: list[Tile] | None = None

    @property
    def tiles(self) -> list[Tile]:
        """Worked out when first needed, since several events may pass between two paints."""
        if self._tiles is None:
            self._tiles = tiles_of(self._orders)
        return self._tiles

    def refresh(self) -> None:
        """Outside the realm's own turn, only its prices and tokens can change."""
        orders, galaxy, seat = self._orders, self._orders.view.galaxy, self._orders.seat
        prices = galaxy.systems_of(seat), galaxy.realms[seat], galaxy.order
        bars = galaxy.active, galaxy.assault, galaxy.victory
        facts = galaxy if galaxy.active == seat else (prices, bars)
        if self.follow(facts, orders.cell, orders.ware, orders.live):
            self._tiles = None

    def press(self, key: str) -> None:
        for tile in self.tiles:
            if tile.key == key:
                self._choose(tile)

    def _choose(self, tile: Tile) -> None:
        """It is bought for the selected system if it can be, and else taken up to be placed."""
        orders = self._orders
        if self._in_hand(tile):
            orders.take_up(None)
        elif self._on_offer(tile):
            if orders.cell in tile.quote.sites:
                orders.take_up(None)
                orders.give(tile.quote.purchase)
            else:
                orders.take_up(tile.ware)

    def _drag(self, tile: Tile) -> None:
        if self._on_offer(tile):
            start_drag(self, self._orders, tile.ware)

    def _on_offer(self, tile: Tile) -> bool:
        """If not, the player is told why."""
        if why := self._refusal(tile):
            self._orders.refused.emit(why)
        return not why

    def _refusal(self, tile: Tile) -> str:
        return tile.quote.refusal or ("" if self._orders.live else "Wait for your turn.")

    def _in_hand(self, tile: Tile) -> bool:
        ware, cell = self._orders.ware, tile.quote.purchase.cell
        return ware is not None and ware.at(cell) == tile.quote.purchase

    def draw(self, page: Page) -> None:
        orders, tiles = self._orders, self.tiles
        view, cell = orders.view, orders.cell
        page.painter.fillRect(page.take(1).adjusted(-10, 0, 10, 0), theme.colour("border"))
        here = any(cell in tile.quote.sites for tile in tiles)
        title = f"Build at {sector_name(view, cell)}" if here and cell else "Build"
        line = caption(page, title, count(economy.funds(view, orders.seat), "token"))
        page.explain(line, "Building", "The tokens on all of your systems pay for it.", "A turn")
        page.take(2)
        # It keeps to two rows for as long as the tiles can be read.
        columns = 5 if len(tiles) in (9, 10) or len(tiles) > 12 else 4
        for rect, tile in zip(grid(page, len(tiles), columns, _HEIGHT, 3), tiles, strict=True):
            if here and tile.quote.sites and cell not in tile.quote.sites:
                tile = tile._replace(line="elsewhere", figures=())
            self._paint_tile(page.painter, rect, tile)
            self._offer(page, rect, tile)
        page.take(4)

    def _offer(self, page: Page, rect: QRectF, tile: Tile) -> None:
        orders, purchase, name = self._orders, tile.quote.purchase, tile.ware.name
        how = "Drag it to a system, or click it and then the system."
        if orders.cell in tile.quote.sites:
            place = sector_name(orders.view, purchase.cell)
            how = f"Click to buy it for {place}, or drag it to another system."
        hint, topic, look = self._refusal(tile) or how, "Systems", None
        if isinstance(purchase, Build):
            topic = "Ships and moving"
            look = partial(inspect, self, orders.view, orders.seat, purchase.hull)
        title = f"{name}, for {count(tile.quote.price, 'token')}"
        page.explain(rect, title, f"{tile.help}\n{hint}", topic)
        deeds = partial(self._choose, tile), f"{name}: {hint}", partial(self._drag, tile), look
        self.spots.append(Spot(rect, name, *deeds))

    def _paint_tile(self, painter: QPainter, rect: QRectF, tile: Tile) -> None:
        orders, barred, held = self._orders, bool(self._refusal(tile)), self._in_hand(tile)
        own, fill, edge = tone(orders.view, orders.seat), "card", "border"
        if barred:
            fill = "panel"
        elif held:
            fill, edge = "hover", "accent"
        elif orders.cell in tile.quote.sites:
            edge = own
        paint.box(painter, rect, theme.colour(fill), theme.colour(edge), 6, 2 if held else 1)
        middle = QPointF(rect.center().x(), rect.top() + 33)
        size = 26 if isinstance(tile.quote.purchase, Improve) else 42
        art.draw_turned(
            painter, tile.ware.art, middle, size, 0, theme.colour(own, 0.3 if barred else 1)
        )
        price_tag(painter, rect.topRight(), tile.quote.price, barred=barred)
        _paint_words(painter, rect, tile, barred=barred)


def _paint_words(painter: QPainter, rect: QRectF, tile: Tile, *, barred: bool) -> None:
    tiny, muted = theme.font("tiny"), theme.colour("muted")
    key = shortcuts.named(tile.key) if tile.key else ""
    paint.text(painter, rect.adjusted(5, 3, -20, 15 - rect.height()), key, tiny, muted)
    line, name = QRectF(rect.left() + 1, rect.bottom() - 29, rect.width() - 2, 14), tile.ware.name
    fits = paint.width_of(name, theme.font("small", bold=True)) < line.width() - 2
    font = theme.font("small" if fits else "tiny", bold=True)
    paint.text(painter, line, name, font, muted if barred else theme.colour("text"), paint.CENTRE)
    line.translate(0, 13)
    paint.text(painter, line, tile.line, tiny, muted, paint.CENTRE)
    for index, (icon, number) in enumerate(tile.figures):
        cell = QRectF(line.center().x() - 22 + 23 * index, line.top(), 25, line.height())
        art.draw_icon(painter, icon, start_of(cell, 5), 10, muted)
        small(painter, cell.adjusted(11, 0, 0, 0), str(number))
