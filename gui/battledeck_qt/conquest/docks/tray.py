"""The wares that a realm can buy, to click or to drag onto the map."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from battledeck.conquest import economy, hulls, wares
from battledeck.conquest.commands import Build, Grow, Improve
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import ConquestView, Vessel
from battledeck.core.words import count
from battledeck_qt.conquest.docks.inspection import inspect
from battledeck_qt.conquest.docks.tray_tiles import Look, State, paint_look
from battledeck_qt.conquest.map.dragging import start_drag
from battledeck_qt.conquest.orders import Orders, Ware
from battledeck_qt.conquest.pieces import tokens
from battledeck_qt.conquest.pieces.colours import tone
from battledeck_qt.look import shortcuts, theme
from battledeck_qt.sheets.lettering import caption, grid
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
        """Ships bear on it only at the realm's systems, and out of its turn not even there."""
        orders, galaxy, seat = self._orders, self._orders.view.galaxy, self._orders.seat
        homes = {system.cell for system in galaxy.systems_of(seat)}
        facts: object = galaxy.systems_of(seat), galaxy.realms[seat], galaxy.order, galaxy.active
        if galaxy.active == seat:
            berthed = [(each.seat, each.cell) for each in galaxy.vessels if each.cell in homes]
            facts = replace(galaxy, vessels=()), berthed, len(galaxy.vessels_of(seat))
        chosen = orders.cell if orders.cell in homes else None
        if self.follow(facts, galaxy.assault, galaxy.victory, chosen, orders.ware, orders.live):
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
                # Its price is that system's.
                place = sector_name(view, tile.quote.purchase.cell)
                tile = tile._replace(line=f"at {place}", figures=())
            elif tile.quote.gist:
                tile = tile._replace(line=tile.quote.gist, figures=())
            paint_look(page.painter, rect, self._look_of(tile))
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

    def _look_of(self, tile: Tile) -> Look:
        orders, ware = self._orders, tile.ware
        state: State = "here" if orders.cell in tile.quote.sites else "offered"
        state = "barred" if self._refusal(tile) else "held" if self._in_hand(tile) else state
        size = 26 if isinstance(tile.quote.purchase, Improve) else 42
        key, own = shortcuts.named(tile.key) if tile.key else "", tone(orders.view, orders.seat)
        return Look(
            state, own, ware.art, size, tile.quote.price, key, ware.name, tile.line, tile.figures
        )
