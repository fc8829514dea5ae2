"""The orders that tie the seat to another captain: to follow, to escort, and to refuse."""

from PySide6.QtWidgets import QWidget

from battledeck.voyage.counsel.people import standings
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.voyage.helm import Helm

_ESCORT = "A standing errand: each turn the pilot makes for wherever your leader is."
_REFUSE = "A captain who is refused cannot follow you, and is turned out of your fleet."


class Ties(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm, self._seat = helm, 0
        self.follow = button("Follow", self._follow)
        self.escort = button("Escort", self._escort)
        self.refuse = button("Refuse", self._refuse)
        self.refuse.setToolTip(widgets.tip(_REFUSE))
        self.note = label(look="small", wrap=True)
        buttons = row(self.follow, self.escort, self.refuse, gap=4)
        self.setLayout(column(self.note, buttons, margin=7, gap=5))
        self.setProperty("topic", "Following a leader")

    def show_captain(self, seat: int) -> None:
        helm, self._seat = self._helm, seat
        self.setVisible(helm.live and seat != helm.view.seat)
        if self.isHidden():
            return
        own, orders = helm.view.captain, helm.orders
        following = standings.leader_after(own, orders) == seat
        widgets.reword(self.follow, "Leave" if following else "Follow")
        widgets.reword(
            self.refuse, "Allow" if seat in standings.refused_after(own, orders) else "Refuse"
        )
        self.follow.setToolTip(widgets.tip(standings.FLEET))
        led = following and own.leader == seat
        self.escort.setEnabled(led and orders.errand != standings.ESCORT)
        self.escort.setToolTip(widgets.tip(_ESCORT + " Follow them for a turn first." * (not led)))
        self.note.setText(standings.tie_words(helm.view, orders, seat))

    def _follow(self) -> None:
        helm, own = self._helm, self._helm.view.captain
        stopping = standings.leader_after(own, helm.orders) == self._seat
        name = f"{'stop following' if stopping else 'follow'} {helm.view.setup.sides[self._seat]}"
        helm.adopt(name, standings.with_leader(own, helm.orders, None if stopping else self._seat))

    def _escort(self) -> None:
        self._helm.send(f"escort {self._helm.view.setup.sides[self._seat]}", standings.ESCORT)

    def _refuse(self) -> None:
        helm, own, seat = self._helm, self._helm.view.captain, self._seat
        refused = set(standings.refused_after(own, helm.orders)) ^ {seat}
        name = f"{'refuse' if seat in refused else 'allow'} {helm.view.setup.sides[seat]}"
        helm.adopt(name, standings.with_refused(own, helm.orders, refused))
