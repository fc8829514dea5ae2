"""A squad's budget and members, over the characters that can be dragged into it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from battledeck.core.words import count
from battledeck.skirmish import outfitting
from battledeck.skirmish.building import bill
from battledeck.skirmish.craft import named_by
from battledeck.skirmish.knobs import PRICES
from battledeck.skirmish.paperwork import kind
from battledeck.skirmish.squads import Member, members_of
from battledeck.skirmish.survivors import can_rise, healed, promoted
from battledeck.skirmish.tuning import Catalogue, catalogue_of
from battledeck.skirmish.writeups import write_up
from battledeck_qt.barracks.likeness import likeness
from battledeck_qt.barracks.lines import Line, Lines, control, offer
from battledeck_qt.barracks.offers import SQUADS, characters, price
from battledeck_qt.barracks.tray import Tray
from battledeck_qt.decks.card import Face
from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.look.widgets import button, column, label
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import form
from battledeck_qt.studio.numbers import Knobs

_BAR = 12


class _MemberLine(Line):
    def __init__(self, desk: Desk, place: int) -> None:
        self._desk, self._place = desk, place
        self._heal = button("Heal", partial(self._tend, "heal", healed), look="slim")
        self._promote = button("Promote", partial(self._tend, "promote", promoted), look="slim")
        self._edit, self._remove = control("rename", self._open), control("cancel", self._dismiss)
        self._edit.setSizePolicy(self._heal.sizePolicy())
        super().__init__(36, self._heal, self._promote, self._edit, self._remove)

    def show_member(self, member: Member, catalogue: Catalogue) -> None:
        character, kept = member.own, not member.character
        assert character is not None
        name, wounds = (
            member.name or character.name,
            outfitting.wounds_in_words(member, catalogue.tuning),
        )
        record = f"{character.tier.title()}, after {count(member.battles, 'battle')}"
        about = record if member.battles else kind(character, catalogue)
        help = "\n".join(filter(None, (write_up(character, catalogue), about, wounds)))
        cost = price(bill(character, catalogue).points, 0)
        face = Face(name, *likeness(character, catalogue), cost, help=help)
        self.show_face(face, wounds or about, "warning" if wounds else "muted")
        for each, verb, shown in (
            (self._heal, "Heal", any(member.wounds)),
            (self._promote, "Promote", kept and can_rise(member)),
        ):
            each.setAccessibleName(f"{verb} {name}")
            each.setVisible(shown)
        offer(self._edit, f"Edit {name}", shown=not kept)
        offer(self._remove, f"Dismiss {name}")

    def _tend(self, verb: str, change: Callable[[Member], Member]) -> None:
        self.setFocus()  # The button may be about to go.
        self._desk.edit(
            f"{verb} {self.face.name}", lambda s: outfitting.tended(s, self._place, change)
        )

    def _open(self) -> None:
        if key := named_by(self._desk.bench.document.members[self._place]):
            self._desk.open_part(key)

    def _dismiss(self) -> None:
        self._desk.edit(
            f"dismiss {self.face.name}", partial(outfitting.dismissed, place=self._place)
        )


class _Members(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._lines = Lines(partial(_MemberLine, desk))
        self.setLayout(self._lines.layout)

    def refresh(self) -> None:
        stock = self.desk.stock
        members, catalogue = members_of(self.desk.bench.document, stock), catalogue_of(stock)
        for line, member in zip(self._lines.first(len(members)), members, strict=True):
            line.show_member(member, catalogue)


class _Budget(Part):
    """A bar with a length for each member, and whether the squad is matched with its rival."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._costs: list[int] = []
        self._budget = 0
        self._bar = widgets.Drawing(self._paint)
        self._bar.setFixedHeight(_BAR + 6)
        self._spent, self._match = label(), label(look="small", wrap=True)
        self.setLayout(column(self._bar, self._spent, self._match, gap=2))
        desk.opposed.connect(self.follow)

    def refresh(self) -> None:
        bench, catalogue = self.desk.bench, catalogue_of(self.desk.stock)
        members = members_of(bench.document, bench.stock)
        self._costs = [bill(member.own, catalogue).points for member in members if member.own]
        total, budget = sum(self._costs), bench.document.budget
        left = f"{abs(budget - total)} {'left' if total <= budget else 'over'}"
        self._spent.setText(f"{total} of {budget} BP, {left}" if budget else f"{total} BP")
        self._budget = budget
        self._bar.update()
        for rival in [key for key in self.desk.rivals if key in bench.stock][:1]:
            name, theirs = bench.stock.name_of(rival), bench.points(rival)
            matched, words = outfitting.match_in_words(total, name, theirs, catalogue.tuning)
            self._match.setText(words)
            self._match.setStyleSheet(
                f"color: {theme.colour('good' if matched else 'warning').name()}"
            )

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        track, spent = rect.adjusted(0, 3, -1, -3), 0
        scale = track.width() / max(1, self._budget, sum(self._costs))
        paint.box(painter, track, theme.colour("raised"), radius=3)
        for cost in self._costs:
            length = QRectF(spent * scale, track.top(), max(1, cost * scale - 2), _BAR)
            spent += cost
            over = 0 < self._budget < spent
            paint.box(painter, length, theme.colour("warning" if over else "accent"), radius=3)
        if self._budget:
            painter.setPen(paint.pen(theme.colour("text"), 2))
            painter.drawLine(QLineF(self._budget * scale, 0, self._budget * scale, rect.bottom()))


def members_page(desk: Desk) -> QWidget:
    hint = label("Drop a character here to add it. It can join more than once.", "small", wrap=True)
    members = form(_Members(desk), hint, topic=SQUADS)
    top = widgets.frame(column(Knobs(desk, PRICES, 56), _Budget(desk), members, gap=4))
    top.setAccessibleName("Its members")
    return Tray(desk, top, {"Characters": characters}, SQUADS)
