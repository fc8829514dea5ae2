"""A proposal, built from menus. It can be tried out on any turn, and drafted on the committee's."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFrame, QMenu, QPushButton, QWidget

from battledeck.core.words import capital
from battledeck.voyage.business import Draft
from battledeck.voyage.counsel.senate import divisions, menus, notes, wording
from battledeck.voyage.senate.records import MOST_CLAUSES, Bill, Clause
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, column, row
from battledeck_qt.sheets.sheet import Page, Sheet
from battledeck_qt.voyage.captains.marks import paint_captain
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.effects import entry
from battledeck_qt.voyage.senate import floor, marks, prospects
from battledeck_qt.voyage.senate.clause import clause_row
from battledeck_qt.voyage.senate.payers import Payers


class Proposal(QFrame):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.clauses: tuple[Clause, ...] = ()
        """Those in the menus. They are an order only once they are drafted."""
        self._studied: Bill | None = None
        """One that is before the Senate, and is shown instead."""
        self._drafted: Draft | None = None
        self._built: tuple[object, ...] = ()
        self._rows = [column() for _ in range(MOST_CLAUSES)]
        self.payers = [Payers(helm, partial(self._alter, n)) for n in range(MOST_CLAUSES)]
        self.effects, self.votes = Sheet(), Sheet(floor.WIDTH - 14)
        self._add = button("Add a clause", self._add_clause, "plus")
        self._ideas = QPushButton("Ideas")
        self._own = button("Your own proposal", partial(self.study, None), "back")
        self._draft = button("Draft it", self._table, "quill", "primary")
        self._withdraw = button("Withdraw it", self._take_back)
        self._status = widgets.label(look="small", wrap=True)
        self._lay_out()

    def _lay_out(self) -> None:
        self._ideas.setMenu(menu := QMenu(self._ideas))
        menu.aboutToShow.connect(partial(self._offer_ideas, menu))
        self._ideas.setAccessibleName("Ideas")
        self._ideas.setToolTip("Ready proposals that would serve you, to alter as you like")
        self.effects.setAccessibleName("What it would change")
        self.votes.setAccessibleName("The likely vote")
        tools = row(self._own, self._add, self._ideas, None, self._withdraw, self._draft, gap=5)
        clauses = (part for pair in zip(self._rows, self.payers, strict=True) for part in pair)
        desk = column(*clauses, tools, self._status, self.effects, gap=5)
        desk.setStretch(desk.count() - 1, 1)
        votes = widgets.frame(column(widgets.scrolling(self.votes), margin=1), "box")
        widgets.fit_text(votes, floor.WIDTH)
        self.setLayout(row(widgets.scrolling(widgets.frame(desk)), votes))
        self.setProperty("topic", marks.PROPOSALS)

    def study(self, bill: Bill | None) -> None:
        self._studied = bill
        self.refresh()

    def _offer_ideas(self, menu: QMenu) -> None:
        menu.clear()
        for name, clauses in menus.ideas(self._helm.view):
            menu.addAction(widgets.literal(name), partial(self._adopt, clauses))
        if menu.isEmpty():
            menu.addAction("Nothing would serve you just now").setEnabled(False)

    def _adopt(self, clauses: tuple[Clause, ...]) -> None:
        """The menu that chose them is about to be replaced, so it is left to finish first."""
        self.clauses = clauses
        QTimer.singleShot(0, self, self.refresh)

    def _alter(self, place: int, clause: Clause | None) -> None:
        kept = [] if clause is None else [clause]
        self._adopt((*self.clauses[:place], *kept, *self.clauses[place + 1 :]))

    def _add_clause(self) -> None:
        self._adopt((*self.clauses, menus.next_clause(self._helm.view, self.clauses)))

    def _table(self) -> None:
        old = [self._drafted] if self._drafted else []
        self._helm.transact("draft a proposal", Draft(self.clauses), dropping=old)

    def _take_back(self) -> None:
        if self._drafted:
            self._helm.withdraw(self._drafted)

    def refresh(self) -> None:
        view, draft = self._helm.view, divisions.draft_of(self._helm.orders)
        if draft != self._drafted:  # By Suggest, or by undo.
            self._drafted, self.clauses = draft, draft.clauses if draft else self.clauses
        if self._studied not in view.world.senate.bills:
            self._studied = None
        own = Bill(view.seat, self.clauses) if self.clauses and view.own else None
        bill = self._studied or own
        self._build_rows(() if self._studied or not own else self.clauses)
        self._enable()
        self.effects.show_page("", partial(self._draw_effects, bill))
        self.votes.show_page("", partial(self._draw_votes, bill))

    def _enable(self) -> None:
        view, editing = self._helm.view, self._studied is None and self._helm.captain is not None
        drafted = self._drafted is not None and self._drafted.clauses == self.clauses
        sound = not any(menus.flaw(view, self.clauses, n) for n in range(len(self.clauses)))
        able = self._helm.live and divisions.may_draft(view)
        self._own.setVisible(not editing and self._helm.captain is not None)
        for control in (self._add, self._ideas, self._draft, self._status):
            control.setVisible(editing)
        self._withdraw.setVisible(editing and self._drafted is not None)
        self._withdraw.setEnabled(able)
        self._add.setEnabled(len(self.clauses) < MOST_CLAUSES)
        self._draft.setEnabled(able and sound and bool(self.clauses) and not drafted)
        widgets.reword(self._draft, "Drafted" if drafted else "Draft it")
        words = notes.DRAFTED
        if self._drafted and not drafted:
            words = "These changes are not drafted yet."
        self._status.setText(words if self._drafted else divisions.when_to_draft(view))

    def _build_rows(self, clauses: tuple[Clause, ...]) -> None:
        view = self._helm.view
        if self._built == (built := (view.world.senate, clauses)):
            return
        self._built, focus = built, QApplication.focusWidget()
        focused = focus.accessibleName() if focus and self.isAncestorOf(focus) else ""
        for place, (slot, payers) in enumerate(zip(self._rows, self.payers, strict=True)):
            if (item := slot.takeAt(0)) and (old := item.widget()):
                old.hide()
                old.deleteLater()
            clause = clauses[place] if place < len(clauses) else None
            payers.show_clause(menus.before(view, clauses, place), clause)
            if clause is not None:
                slot.addWidget(new := clause_row(view, clauses, place, partial(self._alter, place)))
                for control in new.findChildren(QWidget) if focused else ():
                    if control.accessibleName() == focused:
                        control.setFocus()

    def _draw_effects(self, bill: Bill | None, page: Page) -> None:
        view = self._helm.view
        if bill is None:
            page.prose(
                notes.PROPOSAL if view.own else "Click a proposal in the chamber to see it here."
            )
            return
        if self._studied:
            paint_captain(page.painter, page.take(22), view, bill.sponsor)
            for clause in bill.clauses:
                words = capital(
                    wording.clause_words(view, clause, named=len(view.world.senate.moods))
                )
                entry(page, wording.clause_icon(clause), words)
        prospects.draw_effects(page, view, bill)

    def _draw_votes(self, bill: Bill | None, page: Page) -> None:
        if bill:
            prospects.draw_votes(page, self._helm.view, bill)
        else:
            page.prose("The likely vote shows here, with each captain's reason.")
