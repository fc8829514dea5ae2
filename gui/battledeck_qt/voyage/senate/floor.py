"""What is before the captain this turn: an election, and a draft or a vote. Then recent acts."""

from functools import partial

from PySide6.QtCore import QRectF, Signal

from battledeck.core.words import capital
from battledeck.voyage.business import Vote
from battledeck.voyage.counsel.senate import divisions, notes, polls, wording
from battledeck.voyage.counsel.wording import who
from battledeck.voyage.senate import calendar
from battledeck.voyage.senate.records import Bill
from battledeck_qt.look import paint
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.captains.marks import paint_captain
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces import keys
from battledeck_qt.voyage.pieces.effects import entry, list_effects
from battledeck_qt.voyage.pieces.ledger import Ledger
from battledeck_qt.voyage.senate import marks
from battledeck_qt.voyage.senate.election import KEY, draw_election, draw_key

WIDTH = 292


class Floor(Ledger):
    studied = Signal(object)
    """A `Bill` is to be seen in full, or None for the captain's own draft."""

    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "This turn in the Senate", marks.PROPOSALS, WIDTH - 14)

    def draw(self, page: Page) -> None:
        view = self.helm.view
        if (now := calendar.today(view)) is None:
            caption(page, f"It opens on turn {view.setup.laws.senate.opens}")
            for icon, words in notes.PRIMER:
                entry(page, icon, words)
                page.take(5)
        elif not view.status.outcome:
            parts = [
                partial(draw_election, self, page, now.people),
                partial(self._session, page, now),
            ]
            voice = divisions.may_draft(view) or divisions.may_vote(view)
            for part in parts[::-1] if voice and not polls.opening(view) else parts:
                part()
                page.take(6)
        self._acts(page)

    def _session(self, page: Page, now: calendar.Sitting) -> None:
        view, orders = self.helm.view, self.helm.orders
        voting, vote = divisions.may_vote(view), divisions.vote_of(view, orders)
        line = caption(page, wording.sitting_words(now))
        if voting:
            key = QRectF(line.right() - KEY, line.top() - 2, KEY, 21)
            draw_key(self, page, key, "Against", Vote(None), down=vote == Vote(None))
            page.take(3)
        if now.stage == "draft":
            self._drafting(page, able=divisions.may_draft(view))
        elif found := divisions.today(view, vote):
            for bill in sorted(found.bills, key=lambda bill: bill.sponsor != view.seat):
                self._bill(page, found, bill, vote, voting=voting)
        else:
            page.prose("No proposal is before it.")

    def _drafting(self, page: Page, *, able: bool) -> None:
        view, draft = self.helm.view, divisions.draft_of(self.helm.orders)
        for clause in draft.clauses if draft else ():
            words = capital(wording.clause_words(view, clause))
            entry(page, wording.clause_icon(clause), words)
        if able:
            key, words = page.take(23, 3), "Change your draft" if draft else "Draft a proposal"
            keys.paint_key(
                page.painter, key, words, barred=not self.helm.live, given=bool(draft), urged=True
            )
            self.spots.append(Spot(key, words, partial(self.studied.emit, None), f"{words}."))
        else:
            page.prose(
                divisions.when_to_draft(view) if view.own else "Its members may each draft one."
            )

    def _bill(
        self, page: Page, found: divisions.Division, bill: Bill, vote: Vote | None, *, voting: bool
    ) -> None:
        view, painter, line = self.helm.view, page.painter, page.take(21, 2)
        carried = bill == found.carried
        paint_captain(painter, QRectF(line.x(), line.y(), 116, 21), view, bill.sponsor)
        outlook = line.adjusted(0, 0, -(KEY + 6) * voting, 0)
        words, shade = ("should pass", "good") if carried else ("should fall", "muted")
        small(painter, outlook, words, shade, paint.RIGHT, bold=carried)
        top = page.top
        for clause in bill.clauses:
            entry(page, wording.clause_icon(clause), capital(wording.clause_words(view, clause)))
        list_effects(
            page, (each for each in divisions.effects(view, bill) if each.sense != "plain")
        )
        marks.paint_balance(
            painter, page.take(16, 5), found.total(bill.sponsor), found.against(bill)
        )
        body, name = (
            QRectF(page.left - 3, top - 1, page.width + 6, page.top - top - 2),
            "See it in full",
        )
        hint = "Click to see what it would change, and why each captain votes so."
        self.spots.append(Spot(body, name, partial(self.studied.emit, bill), hint))
        if voting:
            key = line.adjusted(line.width() - KEY, 0, 0, 0)
            draw_key(self, page, key, "For", Vote(bill.sponsor), down=vote == Vote(bill.sponsor))

    def _acts(self, page: Page) -> None:
        view = self.helm.view
        if view.world.senate.acts:
            caption(page, "Recent acts")
        for act in reversed(view.world.senate.acts):
            line, words = page.take(17), wording.gist(act.bill.clauses)
            marks.paint_side(page.painter, start_of(line, 7), 5.5, aye=act.passed)
            small(page.painter, line.adjusted(19, 0, 0, 0), str(act.turn))
            small(
                page.painter, line.adjusted(46, 0, -90, 0), words, "text" if act.passed else "muted"
            )
            sponsor = capital(who(view, act.bill.sponsor)).split(" ")[-1]
            small(
                page.painter, line.adjusted(line.width() - 86, 0, 0, 0), sponsor, align=paint.RIGHT
            )
            title = f"{'Passed' if act.passed else 'Thrown out'} on turn {act.turn}"
            page.explain(line, title, notes.act_words(view, act), marks.PROPOSALS)
