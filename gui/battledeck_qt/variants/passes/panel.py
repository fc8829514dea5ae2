"""The pass's order panel: an approach's choices, or a run's launches and targets."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtWidgets import QWidget

from battledeck.core.words import capital
from battledeck.variants.passes import wording
from battledeck.variants.passes.commands import Attack
from battledeck.variants.passes.editing import with_first_target
from battledeck.variants.passes.exchange import target_order
from battledeck.variants.passes.forecast import APPROACH_GUESSES, RUN_GUESSES
from battledeck.variants.passes.habits import Habit, launches
from battledeck_qt.look import actions, art, paint, theme, widgets
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.variants.passes.choices import paint_choices
from battledeck_qt.variants.passes.marks import TOPIC, paint_armour
from battledeck_qt.variants.passes.outlook import Outlook, outlook_of
from battledeck_qt.variants.passes.track import Track
from battledeck_qt.variants.planner import Planner

_HEIGHT, _TARGETS = 246, 224


class _Part(Touchable):
    def __init__(self, planner: Planner, name: str, least_width: int) -> None:
        super().__init__(name, TOPIC, least_width)
        self.planner = planner
        self.seen: Outlook | None = None
        self.pointed.connect(lambda: planner.point(self.hint))


class Plan(_Part):
    def draw(self, page: Page) -> None:
        if (seen := self.seen) is None or (seen.bout.over and not seen.bout.run):
            page.prose("This ship has no pass to fly.")
        elif isinstance(seen.orders, Attack):
            track = Track(page, self.planner, seen, seen.orders)
            track.paint()
            self.spots = track.spots
        else:
            page.take(6)
            self.spots = paint_choices(page, self.planner, seen, seen.orders)


class Targets(_Part):
    def draw(self, page: Page) -> None:
        if not (seen := self.seen) or not isinstance(orders := seen.orders, Attack):
            return
        line, bold = page.take(22), theme.font("small", bold=True)
        paint.text(page.painter, line, "TARGETS, IN ORDER", bold, theme.colour("muted"))
        help = "Hits fall on the first. When that shuts down, they move on to the next."
        page.explain(line, "Targets", help, "The run")
        for rank, index in enumerate(target_order(seen.enemy, orders.targets), 1):
            line = page.take(19, 1)
            self._target(page, line, seen, rank, index)
            if seen.ahead:
                name, first = seen.enemy.ship.modules[index].name, with_first_target(orders, index)
                give = partial(self.planner.give, f"aim at {name}", first)
                self.spots.append(Spot(line, name, give, f"Click to hit {name} first."))

    def _target(self, page: Page, line: QRectF, seen: Outlook, rank: int, index: int) -> None:
        painter, module, small = page.painter, seen.enemy.ship.modules[index], theme.font("small")
        after = seen.ahead.flight.crafts[1 - seen.seat] if seen.ahead else seen.enemy
        middle, first = line.center().y(), rank == 1
        paint.box(painter, line, theme.colour("accent", 0.14) if first else theme.colour("raised"))
        ink = theme.colour("accent" if first else "muted")
        paint.text(
            painter, QRectF(line.left(), line.top(), 20, 19), str(rank), small, ink, paint.CENTRE
        )
        colour = theme.colour(module.type.role)
        art.draw_icon(painter, module.type.icon, QPointF(line.left() + 28, middle), 14, colour)
        paint.text(painter, line.adjusted(40, 0, -72, 0), module.name, small, theme.colour("text"))
        paint_armour(
            painter, QRectF(line.right() - 70, middle - 3, 48, 6), seen.enemy, index, after
        )
        if index not in after.working:
            icon = "broken" if after.ship.modules[index].fitted else "capture"
            spot = QPointF(line.right() - 11, middle)
            art.draw_icon(painter, icon, spot, 13, theme.colour("warning"))
        page.explain(line, module.name, wording.module_help(seen.enemy, index), "The run")


class OrderPanel(QWidget):
    def __init__(self, planner: Planner) -> None:
        super().__init__()
        self._planner = planner
        self.plan = Plan(planner, "Orders", 800)
        self.targets = Targets(planner, "Targets", _TARGETS - 12)
        self._aside = widgets.scrolling(self.targets)
        self._aside.setFixedWidth(_TARGETS)
        self._at_will = actions.keyed(
            self, "Fire at will", "Launch all that you can", self._fill, "volley", icon="fire"
        )
        self.addAction(self._at_will)
        self.guess = widgets.chooser("Guess", RUN_GUESSES, 0, planner.choose_guess)
        self.guess.setToolTip("The enemy's orders are secret, so the forecast needs a guess.")
        self.verdict, self._fire = widgets.narrow_label(), actions.tool(self._at_will, "worded")
        foot = row(10, label("If the enemy", "muted"), self.guess, self.verdict, self._fire, 8)
        foot.setStretchFactor(self.verdict, 1)
        self._foot = widgets.frame(foot)
        self.setLayout(column(row(widgets.scrolling(self.plan), self._aside), self._foot, 4, gap=2))
        planner.changed.connect(self.refresh)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.nudged(_HEIGHT))

    def refresh(self) -> None:
        seen = outlook_of(self._planner)
        for part in (self.plan, self.targets):
            part.seen = seen
            part.update()
        running = seen is not None and isinstance(seen.orders, Attack)
        self._aside.setVisible(running)
        self._fire.setVisible(running)
        self._foot.setVisible(bool(seen and seen.ahead))
        self._at_will.setEnabled(bool(running and seen and seen.ahead))
        if seen and seen.ahead:
            for number, words in enumerate(RUN_GUESSES if running else APPROACH_GUESSES):
                self.guess.setItemText(number, words)
            self.guess.setCurrentIndex(self._planner.guess)
            words, good = wording.outlook(seen.ahead, seen.seat)
            self.verdict.setText(
                f"{capital(words)}."
                if running
                else f"and fires at will, while you fire with care: {words}."
            )
            widgets.set_look(self.verdict, "" if good else "warning")

    def _fill(self) -> None:
        if (seen := self.plan.seen) and isinstance(seen.orders, Attack):
            every = launches(seen.craft, seen.bout.run, Habit())
            self._planner.give("fire at will", replace(seen.orders, launches=every))
