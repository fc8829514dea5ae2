"""A system, as the sector's panel shows it."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from battledeck.conquest import control, economy, wares
from battledeck.conquest.cards import STAGES, Stage
from battledeck.conquest.check import refusal
from battledeck.conquest.commands import Grow
from battledeck.conquest.effects import signed
from battledeck.conquest.hulls import strength
from battledeck.conquest.places import coordinates
from battledeck.conquest.state import ConquestView, System
from battledeck.conquest.tableau import cards_at, shares
from battledeck.fleet.sentences import count
from battledeck_qt.conquest import cards, tokens
from battledeck_qt.conquest.colours import colour, tone
from battledeck_qt.conquest.faces import face_of
from battledeck_qt.conquest.lettering import caption, figure, grid, small, start_of
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.sheet import Page, Token
from battledeck_qt.sheets.touchable import Spot

_TOPIC, _NEXUSES = "Systems", "Colours and nexuses"


def draw_system(page: Page, spots: list[Spot], orders: Orders, system: System) -> None:
    view, top = orders.view, page.take(cards.SMALL.height() + 6, 6)
    card, face = QRectF(top.topLeft(), cards.SMALL * 1.06), face_of(view.setup, system.card)
    cards.paint_card(page.painter, card, face)
    page.explain(card, "Ownership card", f"{face.help}\nIt changes hands with the system.", _TOPIC)
    beside = Page(page.painter, top.adjusted(card.width() + 10, -2, 0, 0))
    _heading(beside, view, system, orders.seat)
    page.notes += beside.notes
    if face.text:
        page.top -= 4
        page.prose(face.text)
    _ladder(page, spots, orders, system)
    if system.owner == orders.session.seat and economy.next_stage(system) == "nexus":
        _nexuses(page, spots, orders, system)
    _income(page, view, system)
    _fittings(page, view, system)


def _heading(page: Page, view: ConquestView, system: System, seat: int) -> None:
    painter, line, owner = page.painter, page.take(22), system.owner
    font = theme.font("heading", display=True)
    paint.text(painter, line.adjusted(0, 0, -24, 0), system.name, font, theme.colour("text"))
    small(painter, line, coordinates(system.cell), align=paint.RIGHT)
    line = page.take(17)
    tokens.paint_mark(painter, start_of(line, 6), 4.5, view, owner)
    side = "Nobody holds it" if owner is None else view.setup.sides[owner]
    small(painter, line.adjusted(16, 0, 0, 0), side, tone(view, owner), bold=True)

    figure(painter, line := page.take(17), "", count(system.tokens, "token"), bold=False)
    page.explain(
        line, "Tokens", "Unspent income stays here. Whoever takes the system gets it.", "A turn"
    )
    hold, usual = control.hold(view, system), view.setup.tuning.stages[system.stage].hold
    figure(painter, line := page.take(17), "capture", f"{hold} strength captures it", bold=False)
    parts = [f"{card.name}: {signed(n)}" for card, n in shares(view, owner, "hold", system)]
    rule = "Ships take it by ending their turn here, with no rival's ships left."
    words = "\n".join([f"{system.stage.capitalize()}: {usual}", *parts, rule])
    page.explain(line, "Strength to capture", words, _TOPIC)
    icon, words, shade = _prospect(view, system, seat)
    if words:
        figure(painter, page.take(17), icon, words, shade)


def _prospect(view: ConquestView, system: System, seat: int) -> tuple[str, str, str]:
    """An icon, words and their colour."""
    fleet = view.galaxy.fleet_at(system.cell, seat)
    if system in control.captures(view, seat):
        return "flag", "Falls as the turn ends", "good"
    short = control.hold(view, system) - strength(view, fleet)
    if fleet and system.owner != seat and short > 0:
        return "warning", f"{short} more strength needed", "warning"
    return ("warning", "Blockaded", "warning") if economy.blockaded(view, system) else ("", "", "")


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
        page.explain(rect, stage.capitalize(), _stage_help(view, stage), _TOPIC)
        if index == now + 1 and own == orders.session.seat and stage != "nexus":
            _offer(page, spots, orders, rect, Grow(system.cell), f"Grow to {stage}")


def _offer(
    page: Page, spots: list[Spot], orders: Orders, rect: QRectF, grow: Grow, name: str
) -> None:
    view, seat = orders.view, orders.seat
    price, why = wares.price(view, seat, grow), refusal(view, seat, grow)
    with paint.saved(page.painter, 0.4 if why or not orders.live else 1):
        tokens.paint_coin(page.painter, rect.topRight() + QPointF(-9, 9), 8, str(price))
    if orders.live:
        hint = why or f"{name}, for {count(price, 'token')}."
        spots.append(Spot(rect, name, partial(orders.give, grow), hint))


def _stage_help(view: ConquestView, stage: Stage) -> str:
    figures, classes = view.setup.tuning.stages[stage], view.setup.tuning.classes
    lines = [
        f"It pays {figures.income} a turn, supports {count(figures.supply, 'ship')}, and takes "
        f"{figures.hold} strength to capture."
    ]
    if stage != STAGES[0]:
        lines.append(f"Growing to it costs {count(figures.cost, 'token')}, before any card.")
        lines += [
            f"Its yards can build a {n}." for n, each in classes.items() if each.stage == stage
        ]
    return "\n".join(lines)


def _nexuses(page: Page, spots: list[Spot], orders: Orders, system: System) -> None:
    view, painter = orders.view, page.painter
    kinds = view.setup.catalogue.colours
    caption(page, "Choose a nexus")
    for rect, (kind, each) in zip(
        grid(page, len(kinds), len(kinds), 52), kinds.items(), strict=True
    ):
        face, own = face_of(view.setup, each.nexus), kind == view.galaxy.realms[orders.seat].colour
        paint.box(painter, rect, theme.colour("card"), theme.colour(kind, 1 if own else 0.35), 5)
        tokens.paint_system(painter, rect.center() - QPointF(6, 6), 34, "nexus", kind)
        small(painter, rect.adjusted(0, 36, 0, -1), each.style, kind, paint.CENTRE, bold=True)
        match = "\nIt is of your own colour, so it unlocks a colour card." * own
        page.explain(rect, face.name, face.help + match, _NEXUSES)
        _offer(page, spots, orders, rect, Grow(system.cell, kind), f"Build a {face.name}")


def _income(page: Page, view: ConquestView, system: System) -> None:
    total = economy.income(view, system)
    line = caption(
        page, "Income", f"{total} a turn{' to whoever takes it' * (system.owner is None)}"
    )
    page.explain(line, "Income", "It is paid as its holder's turn begins.", _TOPIC)
    page.tokens(
        [
            Token(
                "",
                f"{name} {signed(amount)}",
                name,
                f"It changes the income by {signed(amount)}.",
                _TOPIC,
                "warning" if amount < 0 else "text",
            )
            for name, amount in economy.income_parts(view, system)
        ]
    )


def _fittings(page: Page, view: ConquestView, system: System) -> None:
    """Its improvements, and its nexus."""
    held = [each for each in cards_at(view, system) if each.source != "ownership"]
    faces = [(face_of(view.setup, each.card), each.source == "nexus") for each in held]
    if faces:
        caption(page, "Improvements")
        page.tokens(
            [
                Token(f.icon, f.name, f.name, f.help, _NEXUSES if nexus else _TOPIC, f.tone)
                for f, nexus in faces
            ]
        )
