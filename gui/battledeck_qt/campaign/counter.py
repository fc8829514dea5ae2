"""A page of the dock: a roster, the sheet of whoever is picked, and the work on offer for them."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import QWidget

from battledeck.campaign.commands import Hire
from battledeck.campaign.state import CampaignView, Offer
from battledeck_qt.campaign.parts import Nameplate, caption, job, line, refill
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.widgets import label, row
from battledeck_qt.sheets.sheet import Sheet
from battledeck_qt.shell.session import Session

T = TypeVar("T")
_ROSTER_WIDTH = 238


class Listed(NamedTuple, Generic[T]):
    name: str
    who: T
    place: int
    """Among the company's own, or else among the offers."""
    offer: Offer | None = None


class Counter(QWidget, Generic[T]):
    nobody = ""
    """What it says when its roster is empty."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.sheet, self._picked = session, Sheet(), ""
        self._roster, self._work = (widgets.scrolling(QWidget()) for _ in range(2))
        sheet = widgets.scrolling(self.sheet)
        self._roster.setFixedWidth(_ROSTER_WIDTH)
        sheet.setFixedWidth(theme.size("sheet_width"))
        layout = row(self._roster, widgets.column(12, sheet), self._work, gap=0)
        self.setLayout(layout)

    @property
    def view(self) -> CampaignView:
        view: CampaignView = self.session.view
        return view

    def listed(self) -> list[Listed[T]]:
        raise NotImplementedError

    def nameplate(self, entry: Listed[T]) -> Nameplate:
        raise NotImplementedError

    def show_sheet(self, who: T) -> None:
        raise NotImplementedError

    def about(self, who: T) -> Sequence[widgets.Part]:
        """What the sheet does not say."""
        return ()

    def work(self, entry: Listed[T]) -> Sequence[widgets.Part]:
        """For one of the company's own."""
        raise NotImplementedError

    def pick(self, name: str) -> None:
        self._picked = name
        if self.isVisible():
            self.refresh()

    def refresh(self) -> None:
        listed, focus = self.listed(), self.focusWidget()
        had_focus = focus.accessibleName() if focus and focus.hasFocus() else ""
        picked = next((e for e in listed if e.name == self._picked), listed[0] if listed else None)
        own, hired = ([e for e in listed if bool(e.offer) == hire] for hire in (False, True))
        refill(
            self._roster,
            *(self._plate(entry, picked) for entry in own),
            *((6, caption("For hire")) if hired else ()),
            *(self._plate(entry, picked) for entry in hired),
            margin=10,
            gap=5,
        )
        if picked is None:
            self.sheet.show_page("", lambda page: page.prose(self.nobody))
            refill(self._work)
            return
        self.show_sheet(picked.who)
        work = self._terms(picked) if picked.offer else self.work(picked)
        refill(self._work, *self.about(picked.who), *work, gap=6)
        if had_focus:
            self._refocus(had_focus, picked.name)

    def _plate(self, entry: Listed[T], picked: Listed[T] | None) -> Nameplate:
        plate = self.nameplate(entry)
        plate.setChecked(entry is picked)
        return plate

    def _terms(self, entry: Listed[T]) -> list[widgets.Part]:
        hire = job(self.session, "Hire", entry.name, Hire(entry.place))
        note = "The offer lapses when you leave this dock."
        return [caption("For hire"), line("pack", "accent", entry.name, note, hire)]

    def _refocus(self, *names: str) -> None:
        """On the control that had the focus before the page was rebuilt, or else on the next."""
        live = [w for w in self.findChildren(QWidget) if w.isVisible() and w.isEnabled()]
        by_name = {widget.accessibleName(): widget for widget in live}
        if name := next((name for name in names if name in by_name), ""):
            by_name[name].setFocus()


def remark(words: str) -> QWidget:
    return label(words, "small", wrap=True)
