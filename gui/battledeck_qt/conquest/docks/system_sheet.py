"""A system, as the sector's panel shows it."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from battledeck.conquest import control, economy, foresight, wares
from battledeck.conquest.cards import STAGES
from battledeck.conquest.check import refusal
from battledeck.conquest.commands import Grow
from battledeck.conquest.effects import card_text
from battledeck.conquest.places import coordinates
from battledeck.conquest.state import ConquestView, System
from battledeck.conquest.tableau import shares
from battledeck.core.words import count, signed
from battledeck_qt.conquest.docks.tableau import deed_of
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.pieces import cards, legend, tokens
from battledeck_qt.conquest.pieces.colours import colour, tone
from battledeck_qt.conquest.pieces.faces import face_of
from battledeck_qt.conquest.pieces.lettering import figure, price_tag
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.lettering import caption, grid, notice, small, start_of
from battledeck_qt.sheets.sheet import Page, Token
from battledeck_qt.sheets.touchable import Spot

_TOPIC, _NEXUSES = "Systems", "Colours and nexuses"


def draw_system(page: Page, spots: list[Spot], orders: Orders, system: System) -> None:
    view, top = orders.view, page.take(cards.SMALL.height() + 6, 5)
    card, face = QRectF(top.topLeft(), cards.SMALL * 1.06), deed_of(view, system)
    cards.paint_card(page.painter, card, face)
    page.explain(card, "Ownership card", f"{face.help}\nIt changes hands with the system.", _TOPIC)
    beside = Page(page.painter, top.adjusted(card.width() + 10, -2, 0, 0))
    _heading(beside, view, system)
    _improvements(beside, view, system)
    page.notes, page.top = page.notes + beside.notes, max(page.top, beside.top)
    _rules(page, view, system)
    _prospect(page, view, system, orders.seat)
    _ladder(page, spots, orders, system)
    if system.owner == orders.session.seat and economy.next_stage(system) == "nexus":
        _nexuses(page, spots, orders, system)
    _income(page, view, system)


def _heading(page: Page, view: ConquestView, system: System) -> None:
    painter, line, owner = page.painter, page.take(21), system.owner
    font = theme.font("heading", display=True)
    paint.text(painter, line.adjusted(0, 0, -22, 0), system.name, font, theme.colour("text"))
    line = page.take(16)
    tokens.paint_mark(painter, start_of(line, 6), 4.5, view, owner)
    side = "Nobody holds it" if owner is None else view.setup.sides[owner]
    small(painter, line.adjusted(16, 0, -24, 0), side, tone(view, owner), bold=True)
    small(painter, line, coordinates(system.cell), align=paint.RIGHT)

    figure(painter, line := page.take(16), "", count(system.tokens, "token"), bold=False)
    page.explain(line, *legend.tokens(system), "A turn")
    hold, usual = control.hold(view, system), view.setup.tuning.stages[system.stage].hold
    figure(painter, line := page.take(16, 2), "capture", f"{hold} strength captures it", bold=False)
    parts = [f"{card.name}: {signed(n)}" for card, n in shares(view, owner, "hold", system)]
    rule = "Ships take it by ending their turn here, with no rival's ships left."
    words = "\n".join([f"{system.stage.capitalize()}: {usual}", *parts, rule])
    page.explain(line, "Strength to capture", words, _TOPIC)


def _improvements(page: Page, view: ConquestView, system: System) -> None:
    markers = {marker: legend.marker(view, marker) for marker in system.improvements}
    page.tokens(
        [
            Token(tokens.marker_art(marker), words.title, words.title, words.text, _TOPIC, "text")
            for marker, words in markers.items()
        ]
    )


def _rules(page: Page, view: ConquestView, system: System) -> None:
    """Those of its ownership card, and of its nexus."""
    rules = [card_text(view.setup, system.card)]
    if system.nexus:
        nexus = view.setup.catalogue.colours[system.nexus].nexus
        rules.append(f"{nexus.name}: {card_text(view.setup, nexus)}")
    for rule in filter(None, rules):
        page.top -= 3
        page.prose(rule)
        page.top += 2


def _prospect(page: Page, view: ConquestView, system: System, seat: int) -> None:
    laid, galaxy = foresight.siege(view, seat, system.cell), view.galaxy
    if laid and laid.strength and not galaxy.rivals_at(system.cell, seat):
        icon, shade = ("flag", "good") if laid.enough else ("warning", "warning")
        plate = notice(page, icon, legend.capture(laid), "raised", shade)
        page.explain(plate, *legend.siege(view, seat, laid), _TOPIC)
    elif economy.blockaded(view, system):
        plate = notice(page, "warning", "Blockaded", "raised", "warning")
        page.explain(plate, *legend.blockade(system), _TOPIC)


def _ladder(page: Page, spots: list[Spot], orders: Orders, system: System) -> None:
    """Its five stages. The owner can click the next."""
    view, painter, now = orders.view, page.painter, STAGES.index(system.stage)
    for index, rect in enumerate(grid(page, len(STAGES), len(STAGES), 46, 3)):
        stage, own = STAGES[index], system.owner
        fill = colour(view, own, 0.2) if index == now else theme.colour("raised", 0.45)
        paint.box(painter, rect, fill, colour(view, own) if index == now else None, 5)
        with paint.saved(painter, 1 if index <= now else 0.4):
            middle = QPointF(rect.center().x(), rect.top() + 18)
            kind = system.nexus or (None if own is None else view.galaxy.realms[own].colour)
            tokens.paint_system(painter, middle, 32, stage, kind)
        name, shade = rect.adjusted(0, 32, 0, -1), theme.colour("text" if index == now else "muted")
        paint.text(painter, name, stage, theme.font("tiny", bold=index == now), shade, paint.CENTRE)
        page.explain(rect, *legend.stage(view, stage), _TOPIC)
        if index == now + 1 and own == orders.session.seat and stage != "nexus":
            _offer(page, spots, orders, rect, Grow(system.cell), f"Grow to {stage}")


def _offer(
    page: Page, spots: list[Spot], orders: Orders, rect: QRectF, grow: Grow, name: str
) -> None:
    view, seat = orders.view, orders.seat
    price, why = wares.price(view, seat, grow), refusal(view, seat, grow)
    price_tag(page.painter, rect.topRight(), price, barred=bool(why) or not orders.live)
    if orders.live:
        hint = why or f"{name}, for {count(price, 'token')}."
        spots.append(Spot(rect, name, partial(orders.give, grow), hint))


def _nexuses(page: Page, spots: list[Spot], orders: Orders, system: System) -> None:
    view, painter = orders.view, page.painter
    kinds = view.setup.catalogue.colours
    caption(page, "Choose a nexus")
    cells = grid(page, len(kinds), len(kinds), 52)
    for rect, (kind, each) in zip(cells, kinds.items(), strict=True):
        face, own = face_of(view.setup, each.nexus), kind == view.galaxy.realms[orders.seat].colour
        paint.box(painter, rect, theme.colour("card"), theme.colour(kind, 1 if own else 0.35), 5)
        tokens.paint_system(painter, rect.center() - QPointF(6, 6), 34, "nexus", kind)
        small(painter, rect.adjusted(0, 36, 0, -1), each.style, kind, paint.CENTRE, bold=True)
        match = "\nIt is of your own colour, so it unlocks a colour card." * own
        page.explain(rect, face.name, face.help + match, _NEXUSES)
        _offer(page, spots, orders, rect, Grow(system.cell, kind), face.name)


def _income(page: Page, view: ConquestView, system: System) -> None:
    title, words = legend.income(view, system)
    line = caption(page, "Income", title)
    page.explain(line, title, "It is paid as its holder's turn begins.", _TOPIC)
    page.tokens(
        [
            Token("", f"{name} {signed(n)}", title, words, _TOPIC, "warning" if n < 0 else "muted")
            for name, n in economy.income_parts(view, system)
        ]
    )
