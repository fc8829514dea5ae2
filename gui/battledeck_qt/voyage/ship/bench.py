"""The chosen module, and what can be done with it."""

from functools import partial

from PySide6.QtWidgets import QFrame

from battledeck.voyage import ships
from battledeck.voyage.business import Release
from battledeck.voyage.counsel.goods import fittings
from battledeck.voyage.counsel.goods.fittings import Refit
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Part
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.voyage.pieces.parts import part_title
from battledeck_qt.voyage.ship.rack import Rack

_PROMPT = "Click a module, or drag one between the fitted and the spares, or onto another to swap."
_MOST_REFITS = 2


def _heading(setup: Setup, part: Part) -> str:
    """A pod's whole title is too long to stand beside the buttons."""
    if part.people:
        return f"{setup.gazetteer.culture[part.people].adjective} pod"
    return part_title(setup, part)


class Bench(QFrame):
    def __init__(self, rack: Rack) -> None:
        super().__init__()
        self._rack, self._refits = rack, list[Refit]()
        self._name, self._words = widgets.narrow_label("heading"), label(look="small", wrap=True)
        self._buttons = [button("", partial(self._make, n)) for n in range(_MOST_REFITS)]
        self._sell = button("Sell", self._to_market, "trade")
        self._sell.setToolTip("Auction or scrap it, on the Market page")
        self._release = button("Release", self._let_go, "pod")
        self._release.setToolTip("A pod is never sold or scrapped. It leaves for good, for nothing")
        top = row(self._name, *self._buttons, self._sell, self._release, gap=6)
        top.setStretch(0, 1)
        self.setLayout(column(top, self._words, margin=6, gap=2))
        self.setProperty("look", "box")

    def refresh(self) -> None:
        helm, part = self._rack.helm, self._rack.part
        view, orders = helm.view, helm.orders
        offered = fittings.refits(view.setup, view.captain, orders, part) if part else {}
        self._refits = list(offered.values())
        self._name.setText(_heading(view.setup, part) if part else "")
        self._name.setVisible(part is not None)
        spare, pod = part in self._rack.ship.spares, part is not None and bool(part.people)
        self._sell.setVisible(spare and not pod)
        self._release.setVisible(spare and pod and part in view.captain.spares)
        self._release.setEnabled(helm.live)
        widgets.reword(self._release, "Keep" if self._releasing else "Release")
        for each, (words, refit) in zip(self._buttons, offered.items(), strict=False):
            widgets.reword(each, words)
            each.setEnabled(helm.live and not refit.fault)
        for place, each in enumerate(self._buttons):
            each.setVisible(place < len(offered))
        said = [f"{words}: {fittings.effect(view, orders, r)}" for words, r in offered.items()]
        if part and (listed := view.captain.sale) and listed.part == part.id:
            said.append(
                "It is auctioned as this turn begins. If it sells, any refit with it fails."
            )
        self._words.setText("\n".join(said) or _PROMPT)

    def _make(self, place: int) -> None:
        self._rack.make(self._refits[place])

    @property
    def _releasing(self) -> bool:
        part = self._rack.part
        return part is not None and Release(part.id) in self._rack.helm.orders.business

    def _let_go(self) -> None:
        helm, part = self._rack.helm, self._rack.part
        assert part is not None
        name = ships.part_name(helm.view.setup, part)
        if self._releasing:
            helm.transact(f"keep the {name}", dropping=[Release(part.id)])
        else:
            helm.transact(f"release the {name}", Release(part.id))

    def _to_market(self) -> None:
        self._rack.helm.page_wanted.emit("Market", self._rack.chosen)
