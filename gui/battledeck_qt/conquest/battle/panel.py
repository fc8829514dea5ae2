"""A battle as the galaxy sees it: the odds, the choice of way, its course and its report."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from battledeck.conquest import dispatches, lineups
from battledeck.conquest.battles import Engagement
from battledeck.conquest.check import refusal
from battledeck.conquest.commands import Move
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import ConquestView
from battledeck.core.words import capital, count
from battledeck.fleet.contest import ContestView
from battledeck_qt.conquest import hints
from battledeck_qt.conquest.battle.choices import Choices, Option, options
from battledeck_qt.conquest.battle.face_off import TOPIC, FaceOff
from battledeck_qt.conquest.battle.outlook import outlook_of
from battledeck_qt.conquest.battle.readings import readings
from battledeck_qt.conquest.battle.reports import Report, ReportList, Reports
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.pieces.colours import tone
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import keyed, share_tip
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.sheets.odds import OddsBars


class BattlePanel(QFrame):
    wanted_changed = Signal()
    sector_wanted = Signal(object)
    """The map should show this cell."""

    def __init__(self, orders: Orders) -> None:
        super().__init__()
        self.wanted = False
        self._orders, self._outlook, self._reports = orders, outlook_of(orders), Reports(orders)
        self._in_hand = orders.cell, orders.ware
        self._turn = orders.view.galaxy.turn, orders.view.galaxy.active
        self._caption, self._title = (label(look=it, wrap=True) for it in ("caption", "heading"))
        self.fleets, self.odds = FaceOff(), OddsBars(TOPIC)
        self._words, self._advice = label(wrap=True), label(look="small", wrap=True)
        self._alarm = label(look="alarm", wrap=True)
        self._choices, self._list = Choices(orders, self._outlook), ReportList(self._pick)
        self._watch = keyed(self, "Watch the battle", "", self._replay, "watch-battle")
        self._recall = keyed(self, "Battle reports", "", self._bring_back, "battle-reports")
        self.menu: list[QAction | None] = [*self._choices.menu, None, self._watch, self._recall]
        self._lay_out()
        orders.changed.connect(self._follow)
        orders.session.played.connect(self.refresh)
        self._outlook.changed.connect(self.refresh)
        self.refresh()

    def _lay_out(self) -> None:
        self._watch_button = button("Watch", self._replay, "replay")
        self._watch_button.setAccessibleName(self._watch.text())
        share_tip(self._watch, self._watch_button)
        self._done = button("Done", self.put_away, "commit", "primary")
        self._done.setToolTip("Put the reports away")
        self._done.setAutoDefault(True)
        self._closing = widgets.frame(row(self._watch_button, self._done))
        for words in (self._caption, self._title, self._words, self._advice):
            words.setMinimumWidth(1)  # Or a long name would push the defender out of sight.
        heading = column(self._caption, self._title, gap=0)
        self._page = column(heading, self.fleets, self._words, self.odds, self._list, None)
        scroller = widgets.scrolling(widgets.frame(self._page, "panel"))
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = column(
            scroller, self._advice, self._alarm, self._choices, self._closing, margin=10
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.addActions([each for each in self.menu if each])
        self.setAccessibleName("Battle")
        self.setProperty("look", "panel")
        self.setProperty("topic", TOPIC)

    def retire(self) -> None:
        self._outlook.retire()
        self._orders.changed.disconnect(self._follow)
        self._orders.session.played.disconnect(self.refresh)

    def _follow(self) -> None:
        """A player who turns to something else, or ends their turn, has done with the reports."""
        orders, galaxy = self._orders, self._orders.view.galaxy
        held, self._in_hand = self._in_hand, (orders.cell, orders.ware)
        turn, self._turn = self._turn, (galaxy.turn, galaxy.active)
        ended = turn != self._turn and turn[1] == orders.session.seat
        if ended or (held != self._in_hand and any(self._in_hand) and not galaxy.assault):
            self._reports.put_away()
        self.refresh()

    def restyle(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        orders, fight, live = self._orders, self._outlook.fight, self._orders.session.view
        self._reports.follow()
        caught_up = orders.view.galaxy is live.galaxy or orders.view.galaxy == live.galaxy
        orders.session.hold(live.status.delegated and not caught_up)
        report = None if orders.view.galaxy.assault or self._aiming else self._reports.open
        offered: list[Option] = []
        if report:
            self._show_report(report)
        elif fight and orders.live:
            offered = self._show_choice(fight)
        elif fight:
            self._show_course(live if caught_up else orders.view, fight)
        self._show_parts(report, offered)
        if self.wanted != bool(report or fight):
            self.wanted = not self.wanted
            self.wanted_changed.emit()

    @property
    def _aiming(self) -> bool:
        """Whether the battle in question has ships that have yet to be moved in."""
        fight = self._outlook.fight
        return bool(fight and any(each.cell != fight.cell for each in fight.attackers))

    def _show_parts(self, report: Report | None, offered: list[Option]) -> None:
        choosing = not report and self._orders.live
        self._choices.offer(offered)
        self.odds.setVisible(choosing)
        # Fleets that would push the odds out of sight go below them.
        place = 3 if choosing and self.fleets.crowded else 1
        if self._page.indexOf(self.fleets) != place:
            self._page.removeWidget(self.fleets)
            self._page.insertWidget(place, self.fleets)
        for words in (self._advice, self._alarm):
            words.setVisible(choosing and bool(words.text()))
        self._list.show_reports([] if choosing else self._reports.unread, report)
        self._closing.setVisible(bool(report))
        self._watch.setEnabled(bool(report and report.number is not None))
        self._watch_button.setEnabled(self._watch.isEnabled())
        self._recall.setEnabled(bool(self._reports.shown) and not self._orders.view.galaxy.assault)
        proxy: QWidget = self._choices.first or (self._done if report else self.fleets)
        self.setFocusProxy(proxy)

    def _head(self, caption: str, title: str, words: str) -> None:
        self._caption.setText(caption.upper())
        self._title.setText(capital(title))
        self._words.setText(words)

    def _show_choice(self, fight: Engagement) -> list[Option]:
        view, outlook = self._orders.view, self._outlook
        assault = view.galaxy.assault
        attacker, defender = (view.setup.sides[seat] for seat in fight.seats)
        caption = "If you attack" if self._aiming else f"{attacker} to attack"
        caption = f"{defender} is under attack" if assault else caption
        self._head(caption, _title(view, fight), dispatches.stakes(view, fight))
        fleets = lineups.before(view, fight, outlook.odds(outlook.ways[0]))
        self.fleets.show_fleets(view, view.galaxy.system_at(fight.cell), fleets)
        ours, theirs = (tone(view, seat) for seat in fight.seats[:: -1 if assault else 1])
        self.odds.show_odds(readings(outlook, defending=bool(assault)), (ours, theirs))
        self._advice.setText(self._advice_on(view, fight))
        self._alarm.setText("" if assault or self._aiming else hints.forgone(view, view.seat))
        return [] if self._aiming else options(view)

    def _advice_on(self, view: ConquestView, fight: Engagement) -> str:
        if assault := view.galaxy.assault:
            attacker = view.setup.sides[assault.attacker]
            last = "".join(f"Just now: {each.headline}. " for each in self._reports.unread[-1:])
            if assault.way == "at-once":
                return last or "Stand and fight, or retreat."
            return f"{last}{attacker} has chosen to fight {assault.manner}. Stand, or retreat."
        if self._aiming:
            ships = tuple(each.id for each in fight.attackers if each.cell != fight.cell)
            reason = refusal(view, view.seat, Move(ships, fight.cell))
            return reason or "Move in, and then choose how to fight."
        return ""

    def _show_course(self, view: ConquestView, fight: Engagement) -> None:
        if isinstance(battle := view.battle, ContestView):
            caption = f"Resolving · round {battle.round} of at most {battle.setup.round_limit}"
            fleets = lineups.during(view, fight, battle)
        else:
            caption = f"{view.setup.sides[fight.seats[0]]} attacks"
            fleets = lineups.before(view, fight)
        self._head(caption, _title(view, fight), dispatches.stakes(view, fight))
        self.fleets.show_fleets(view, view.galaxy.system_at(fight.cell), fleets)

    def _show_report(self, report: Report) -> None:
        view, fought = report
        how = f"{count(fought.rounds, 'round')}, {fought.assault.manner}"
        caption = f"Turn {view.galaxy.turn} · {how if fought.rounds else 'no battle'}"
        self._head(caption, report.headline, dispatches.account(view, fought))
        system = view.galaxy.system_at(fought.assault.cell)
        self.fleets.show_fleets(view, system, lineups.after(view, fought))
        more = self._orders.live and self._orders.view.galaxy.contested
        self._done.setText(" Next battle" if more else " Done")
        self._done.setAccessibleName(self._done.text().strip())

    def _pick(self, index: int) -> None:
        self._reports.pick(index)
        self.refresh()
        self.sector_wanted.emit(self._reports.unread[index].fought.assault.cell)

    def put_away(self) -> None:
        """The reports. If another battle is waiting, that comes next."""
        if not self._closing.isVisibleTo(self):
            return
        self._reports.put_away()
        self.refresh()
        if fight := self._outlook.fight:
            self._orders.select(fight.cell)
            self.sector_wanted.emit(fight.cell)
            self.setFocus()

    def _bring_back(self) -> None:
        self._reports.bring_back()
        self.refresh()

    def _replay(self) -> None:
        if (report := self._reports.open) and report.number is not None:
            self._orders.session.battle_wanted.emit(report.number)


def _title(view: ConquestView, fight: Engagement) -> str:
    return f"The battle of {sector_name(view, fight.cell)}"
