"""Credits, ore, modules and secrets at a glance."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from battledeck.core.words import count, signed
from battledeck.fleet.modules import CARDS
from battledeck.voyage import ships
from battledeck.voyage.adventures import opens
from battledeck.voyage.cards import Smuggle
from battledeck.voyage.counsel.goods import dealing, fittings, supplies, tickets
from battledeck.voyage.counsel.goods.supplies import Flow
from battledeck.voyage.counsel.intrigue import names
from battledeck.voyage.counsel.prospects.charts import SECRETS
from battledeck.voyage.state import Captain, Part, Secret, sky_of
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.sheets.lettering import caption, grid, small, start_of
from battledeck_qt.sheets.modules import paint_pips
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.colours import ore_tone
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map.pieces import BADGES
from battledeck_qt.voyage.pieces.ledger import Ledger, plate
from battledeck_qt.voyage.pieces.ore import paint_ore
from battledeck_qt.voyage.pieces.parts import part_title

_UPKEEP, _LINE, _PIPS = "Ore and upkeep", 19, 68
_MOST_LINES, _MOST_ORES = 14, 4
"""More modules and ores than these go two to a line, so that the secrets stay in view."""
_SQUEEZE = 0.62
_SOON = 10
"""Turns before a secret lapses, at which that is shown."""


class Stores(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self.sheet = _Manifest(helm, "Stores", _UPKEEP, 194)
        self.setLayout(widgets.column(widgets.scrolling(self.sheet)))

    def refresh(self) -> None:
        self.sheet.refresh()


class _Manifest(Ledger):
    def draw(self, page: Page) -> None:
        if (captain := self.helm.captain) is None:
            caption(page, "Stores")
            page.prose("This seat has no ship.")
            return
        name = (profile := self.helm.view.setup.profiles[captain.seat]).ship
        font = theme.font("heading", display=True)
        paint.text(page.painter, line := page.take(24), name, font, theme.colour("text"))
        self.touch(page, self.link(line, name, "Ship", None), "Your ship.", "Fitting modules")
        if self.helm.session.hotseat:
            small(page.painter, page.take(15), profile.name, "accent", bold=True)
        self._draw_credits(page, captain)
        self._draw_hold(page, captain)
        self._draw_figures(page, captain)
        self._draw_modules(page, captain)
        self._draw_ores(page, captain)
        if secrets := supplies.secrets_near(self.helm.view, captain.star):
            caption(page, "Secret places", "by distance" * bool(secrets[1:]))
            for secret in secrets:
                self._draw_secret(page, secret)
        self._draw_spares(page, captain)
        page.take(6)

    def _draw_credits(self, page: Page, captain: Captain) -> None:
        painter, line, seen = page.painter, page.take(22), self.helm.forecast
        art.draw_icon(painter, "tokens", start_of(line, 8), 16, theme.colour("income"))
        words, font = count(captain.credits, "credit"), theme.font(bold=True)
        paint.text(painter, line.adjusted(21, 0, 0, 0), words, font, theme.colour("text"))
        help = "They buy ore and modules, and count towards the score."
        if seen and (change := seen.captain.credits - captain.credits):
            rolled = any(isinstance(card, Smuggle) for card in self.helm.orders.deck)
            words = f"{'≈ ' * bool(self.helm.orders.bids or rolled)}{signed(change)}"
            small(painter, line, words, _sign_tone(change), paint.RIGHT, bold=True)
            help += f"\n{signed(change)} by this turn's dealing, if no rival gets in the way."
        self.touch(page, self.link(line, "Credits", "Market", None), help, "Markets")

    def _draw_hold(self, page: Page, captain: Captain) -> None:
        setup, painter, whole = self.helm.view.setup, page.painter, page.take(26, 3)
        cargo, hold = ships.cargo(captain), ships.hold(setup, captain)
        line = whole.adjusted(0, 0, 0, -10)
        small(painter, line, "Hold" if cargo < hold else "Hold is full")
        small(painter, line, f"{cargo} of {hold}", "text", paint.RIGHT)
        bar = whole.adjusted(0, 17, 0, -2)
        paint.box(painter, bar, theme.colour("faint", 0.35), radius=2)
        for ore, units in captain.ore.items():
            bar.setWidth(whole.width() * units / max(cargo, hold))
            paint.box(painter, bar, theme.colour(ore_tone(ore)), theme.colour("panel"), 2)
            bar.moveLeft(bar.right())
        more = setup.tuning.ships.hold_per_level
        help = f"Room for ore. Each level of commerce above 1 adds {more}."
        self.explain(page, whole, "Hold", help)

    def _draw_figures(self, page: Page, captain: Captain) -> None:
        kept = self.helm.view.setup.tuning.ships.rads_kept
        help = f"Each slows every card by a tick, and many age the crew. {kept}% outlast a turn."
        shown = [*fittings.weights(self.helm.view.setup, captain)]
        shown.append(fittings.Figure("Rads", "rads", captain.rads, help))
        for cell, figure in zip(grid(page, len(shown), len(shown), 33, 3), shown, strict=True):
            paint.box(page.painter, cell, theme.colour("raised", 0.5), radius=4)
            upper, lower = cell.adjusted(0, 2, 0, -14), cell.adjusted(0, 18, 0, -2)
            art.draw_icon(page.painter, figure.icon, start_of(upper, 15), 13, theme.colour("muted"))
            small(page.painter, upper.adjusted(26, 0, 0, 0), str(figure.value), "text", bold=True)
            font, muted = theme.font("tiny"), theme.colour("muted")
            paint.text(page.painter, lower, figure.name, font, muted, paint.CENTRE)
            self.explain(page, cell, figure.name, figure.help, "The turn's deck")

    def _draw_modules(self, page: Page, captain: Captain) -> None:
        setup, seen = self.helm.view.setup, self.helm.forecast
        caption(page, "Modules", "cards")
        planned = supplies.cards_planned(captain, seen) if seen else {}
        starving = supplies.starving(seen) if seen else []
        ores = min(_MOST_ORES, len(supplies.ores_of(setup, captain)))
        lines = _lines(page, len(captain.parts), _MOST_LINES - ores)
        for line, part in zip(lines, captain.parts, strict=True):
            spent, starved = planned.get(part.id, 0), part.id in starving
            ore, tint = ships.fuel_of(setup, part), theme.colour(ships.type_of(setup, part).role)
            help = (
                f"{fittings.part_help(setup, part)}\n{part.held} of {CARDS} cards are in hand."
                + f" The deck would play {spent}, shown hollow." * bool(spent)
                + f"\nStarved: there will be no {ore} to give it a card back." * starved
            )
            squeeze = 1 if line.width() == page.width else _SQUEEZE
            self._draw_part(page, line, part, help, squeeze * _PIPS + 2, starved=starved)
            with paint.saved(page.painter):
                page.painter.translate(line.topRight() + QPointF(2, 0))
                page.painter.scale(squeeze, 1)
                paint_pips(page.painter, QRectF(-_PIPS, 0, _PIPS, _LINE), part, spent, tint)

    def _draw_part(
        self,
        page: Page,
        line: QRectF,
        part: Part,
        help: str,
        taken: float,
        *,
        starved: bool = False,
    ) -> None:
        """So many pixels on the right are `taken` by something else."""
        setup, painter = self.helm.view.setup, page.painter
        kind = ships.type_of(setup, part)
        self.touch(
            page, self.link(plate(page, line), part_title(setup, part), "Ship", part.id), help
        )
        icon, tone = ("warning", "warning") if starved else (kind.icon, kind.role)
        art.draw_icon(painter, icon, start_of(line, 7), 14, theme.colour(tone))
        words = line.adjusted(18, 0, -taken, 0)
        if line.width() == page.width:
            small(painter, words.adjusted(0, 0, -15, 0), kind.name, tone if starved else "text")
        fine = part.tech > 1
        small(painter, words, f"T{part.tech}", "text" if fine else "muted", paint.RIGHT, bold=fine)

    def _draw_ores(self, page: Page, captain: Captain) -> None:
        seen = self.helm.forecast
        flows = supplies.flows(captain, seen) if seen else {}
        caption(page, "Ore", "this turn" if flows else "")
        ores = dict.fromkeys((*supplies.ores_of(self.helm.view.setup, captain), *flows))
        for line, ore in zip(_lines(page, len(ores), _MOST_ORES), ores, strict=True):
            self._draw_ore(page, line, ore, flows.get(ore))

    def _draw_ore(self, page: Page, line: QRectF, ore: str, flow: Flow | None) -> None:
        setup, captain, painter = self.helm.view.setup, self.helm.view.captain, page.painter
        quotes = [each for each in dealing.quotes_of(captain, self.helm.orders) if each.ore == ore]
        said = [supplies.ore_help(setup, ore), supplies.feed_words(setup, captain, ore)]
        said += [f"Your order: {tickets.quote_words(quote)}." for quote in quotes]
        help = "\n".join([*said, flow.words if flow else ""])
        self.touch(page, self.link(plate(page, line), ore, "Market", ore), help)
        paint_ore(painter, line.adjusted(-1, 2, 0, -2), ore)
        short = supplies.short_of(setup, captain, ore)
        units, tone = str(captain.ore.get(ore, 0)), "warning" if short else "text"
        wide = line.width() == page.width
        figure = QRectF(line.left(), line.top(), 72 if wide else 55, line.height())
        small(painter, figure, units, tone, paint.RIGHT, bold=True)
        marks = [("warning", "warning")] * bool(short) + [("trade", "muted")] * bool(quotes)
        for place, (icon, tone) in enumerate(marks * wide):
            art.draw_icon(painter, icon, start_of(line, 86 + 17 * place), 13, theme.colour(tone))
        if flow and flow.net:
            words = f"{'≈ ' * bool(flow.worked and wide)}{signed(flow.net)}"
            small(painter, line, words, _sign_tone(flow.net), paint.RIGHT)

    def _draw_spares(self, page: Page, captain: Captain) -> None:
        if captain.spares:
            caption(page, "Spares")
        for part in captain.spares:
            line, help = page.take(_LINE, 1), fittings.part_help(self.helm.view.setup, part)
            self._draw_part(page, line, part, help, _PIPS + 2)
            small(page.painter, line, fittings.fate(self.helm.orders, part), align=paint.RIGHT)

    def _draw_secret(self, page: Page, secret: Secret) -> None:
        view, painter, whole = self.helm.view, page.painter, page.take(32, 2)
        name, (icon, _, topic) = names.secret_name(view, secret), BADGES[SECRETS[secret.kind]]
        rect, sky = plate(page, whole), sky_of(view)
        spot = Spot(rect, name, partial(self.helm.reveal, secret.star), "Click to see its star.")
        spot = self.link(rect, name, "Adventure", secret.id) if opens(secret, view.seat) else spot
        self.touch(page, spot, names.secret_help(view, secret), topic)
        tone = ore_tone(secret.ore) if secret.ore else "officer"
        art.draw_icon(painter, icon, start_of(whole, 8), 16, theme.colour(tone))
        upper, lower = whole.adjusted(21, 1, 0, -15), whole.adjusted(21, 15, 0, -1)
        size = "small" if paint.width_of(name, theme.font("small")) <= upper.width() else "tiny"
        paint.text(painter, upper, name, theme.font(size), theme.colour("text"))
        if secret.ore:
            small(painter, upper, str(secret.units), "text", paint.RIGHT, bold=True)
        distance, left = (
            sky.distance(view.captain.star, secret.star),
            secret.until - view.world.turn,
        )
        small(painter, lower, f"{distance} pc" if distance else "here", align=paint.RIGHT)
        words, tone = sky.star(secret.star).name, "muted"
        if left < _SOON:
            words, tone = f"{count(left + 1, 'turn')} left", "warning"
        small(painter, lower.adjusted(0, 0, -36, 0), words, tone)


def _lines(page: Page, number: int, most: int) -> list[QRectF]:
    """Beyond so many they are halved, with room between for their plates."""
    if number <= most:
        return [page.take(_LINE, 1) for _ in range(number)]
    cells = enumerate(grid(page, number, 2, _LINE, 1))
    return [cell.adjusted(4, 0, 0, 0) if n % 2 else cell.adjusted(0, 0, -4, 0) for n, cell in cells]


def _sign_tone(change: int) -> str:
    return "good" if change > 0 else "warning"
