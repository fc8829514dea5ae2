"""The exact odds of each attack, by or at the design in hand."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTreeWidget, QTreeWidgetItem, QWidget

from battledeck.core.content import Key
from battledeck.lab.bench import Bench
from battledeck.skirmish.character import CHARACTER
from battledeck.skirmish.scenario import names_of
from battledeck.skirmish.sparring import Bout, Terms, bouts
from battledeck.skirmish.squads import Member, members_of
from battledeck.skirmish.tuning import catalogue_of
from battledeck.skirmish.wording import ability_help
from battledeck_qt.barracks.odds_chart import COLUMNS, cells, draw_damage, summary
from battledeck_qt.look import art, theme, widgets
from battledeck_qt.look.chart import Chart
from battledeck_qt.look.widgets import button, column, label
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.exhibit import Exhibit, Table, shared
from battledeck_qt.studio.fields import Menu
from battledeck_qt.studio.rivals import Rivals

_WAYS = {True: "Attacking", False: "Attacked by"}
_TERMS = {
    "In cover": "The target has cover, which counts against ranged attacks.",
    "From behind": "The target is facing away.",
    "Stress gone": "The target has no Stress left, so that damage becomes Injury.",
    "Gritty": "Melee and ranged hits skip Stress.",
}
"""In the order of `Terms`."""
_MOST_ROWS = 7


class OddsPanel(Exhibit):
    def __init__(self, desk: Desk, rivals: Rivals) -> None:
        super().__init__(desk)
        self._rivals = rivals
        self._wanted = ""
        """The name of the attack that was picked. Without it, the most damaging is shown."""
        self.now: list[Bout] = []
        self.then: dict[str, Bout] = {}
        """As last saved, by name, if that fought differently."""
        self._ours, self._way, self._other = Menu("Member"), Menu("Way", _WAYS), Menu("Target")
        for menu in (self._ours, self._way, self._other):
            menu.chosen.connect(self.refresh)
        self._terms = [button(name, self.refresh, look="slim") for name in _TERMS]
        for each, help in zip(self._terms, _TERMS.values(), strict=True):
            each.setCheckable(True)
            each.setToolTip(help)
        self.list, self.chart = _attack_list(), Chart("Damage")
        self.list.currentItemChanged.connect(self._pick)
        self.chart.explain = self._explain
        self._headline, self._was = label(look="heading"), label(look="small", wrap=True)
        for words in (self._headline, self._was):
            words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        shown = column(self.list, 4, self._headline, self._was, self.chart, gap=2)
        shown.setStretchFactor(self.chart, 1)
        self._picture = widgets.frame(shown)
        who = shared((self._ours, 1), (self._way, 1), (self._other, 1))
        layout = column(who, shared(*((each, 1) for each in self._terms)), self._picture, gap=5)
        layout.setStretchFactor(self._picture, 1)
        self.setLayout(layout)
        self.setProperty("topic", "The odds of an attack")
        rivals.changed.connect(self._follow_rivals)
        self._follow_rivals()

    @property
    def picture(self) -> QWidget:
        return self._picture

    def _follow_rivals(self) -> None:
        self._offer()
        self._other.choose((self._rivals.keys[0], 0))
        self.follow()

    def _names(self, key: Key) -> dict[int, str]:
        return dict(enumerate(names_of(members_of(self.desk.stock[key], self.desk.stock))))

    def _offer(self) -> None:
        """Targets are the first rival or its members, and then every character."""
        stock, rival = self.desk.stock, self._rivals.keys[0]
        self._ours.offer(ours := self._names(self.desk.bench.design))
        self._ours.setVisible(len(ours) > 1)
        everyone = sorted(stock.every(CHARACTER).items(), key=lambda entry: entry[1].name)
        self._other.offer(
            {(rival, place): name for place, name in self._names(rival).items()}
            | {(Key(CHARACTER, id), 0): character.name for id, character in everyone}
        )

    def _member(self, bench: Bench) -> Member | None:
        members = members_of(bench.stock[bench.design], bench.stock)
        return members[self._ours.value] if self._ours.value < len(members) else None

    def _bouts(self, bench: Bench | None) -> list[Bout]:
        """The other character is as that bench knew it, or else as it is now."""
        key, place = self._other.value
        if bench is None or (ours := self._member(bench)) is None:
            return []
        stock = bench.stock if key in bench.stock else self.desk.stock
        others, catalogue = members_of(stock[key], stock), catalogue_of(bench.stock)
        if place >= len(others) or catalogue.book != catalogue_of(stock).book:
            return []
        attacker, target = (ours, others[place])[:: 1 if self._way.value else -1]
        return bouts(attacker, target, catalogue, Terms(*(b.isChecked() for b in self._terms)))

    def refresh(self) -> None:
        self._offer()
        bench, saved = self.desk.bench, self.desk.workshop.as_saved
        earlier = self._bouts(None if saved and saved.fights_like(bench) else saved)
        self.now, self.then = self._bouts(bench), {bout.option.name: bout for bout in earlier}
        book, names = catalogue_of(bench.stock).book, [bout.option.name for bout in self.now]
        with QSignalBlocker(self.list):
            self.list.clear()
            for bout in self.now:
                option, item = bout.option, QTreeWidgetItem(self.list, cells(bout))
                item.setIcon(0, art.icon((option.item or option.ability).icon, "weapon"))
                item.setToolTip(
                    0, widgets.tip(ability_help(book, option.ability, option.item), option.name)
                )
                for place in range(1, len(COLUMNS)):
                    item.setTextAlignment(place, Qt.AlignmentFlag.AlignCenter)
            place = names.index(self._wanted) if self._wanted in names else 0
            if chosen := self.list.topLevelItem(place):
                self.list.setCurrentItem(chosen)
        with theme.trying_on(self.list):
            rows = min(_MOST_ROWS, len(names)) * self.list.sizeHintForRow(0)
            self.list.setFixedHeight(rows + self.list.header().sizeHint().height() + 6)
        self._draw()

    @property
    def _picked(self) -> Bout | None:
        place = self.list.currentIndex().row()
        return self.now[place] if 0 <= place < len(self.now) else None

    def _pick(self) -> None:
        self._wanted = self._picked.option.name if self._picked else ""
        self._draw()

    def _draw(self) -> None:
        self.chart.plotItem.setVisible((bout := self._picked) is not None)
        if bout is None:
            self._headline.setText("No attacks")
            self._was.setText("A weapon, or a trait such as Bite, gives one.")
            return
        then = self.then.get(bout.option.name)
        then = then if then and then.odds != bout.odds else None
        self._headline.setText(f"{bout.option.name}: {summary(bout)}")
        takes = f"The target's Stress takes the first {bout.stress}." * bool(bout.stress)
        was = f" The line, as last saved: {summary(then)}." if then else ""
        nothing = f"{bout.odds.pmf.get(0, 0):.0%} of attacks do no damage."
        self._was.setText(f"{nothing} {takes or 'No Stress stands in the way.'}{was}")
        self.chart.show_with(draw_damage, bout.odds.pmf, then.odds.pmf if then else {}, bout.stress)

    def _explain(self, x: float, _: float) -> str:
        bout = self._picked
        return f"{round(x)} damage: {bout.odds.pmf.get(round(x), 0):.2%}" if bout else ""

    def table(self) -> Table:
        rows = [
            (option.name, o.hit, *o.spread(), o.stress, o.injury, o.injures, o.fells, o.panics)
            for option, o, _ in self.now
        ]
        headings = "attack", "hit", "low", "high", "stress", "injury", "injures", "fells", "panics"
        return [headings, *rows] if rows else []


def _attack_list() -> QTreeWidget:
    result = QTreeWidget()
    result.setAccessibleName("Attacks")
    result.setRootIsDecorated(False)
    result.setHeaderLabels(list(COLUMNS))
    header = result.header()
    header.setStretchLastSection(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    for place, help in enumerate(COLUMNS.values()):
        result.headerItem().setToolTip(place, help)
    return result
