"""What is before the captain this turn: an election, and a draft or a vote. Then recent acts."""

from functools import partial

from PySide6.QtCore import QRectF, Signal

from battledeck.core.words import capital, count
from battledeck.voyage.business import Ballot, Business, Vote
from battledeck.voyage.counsel.senate import divisions, polls, wording
from battledeck.voyage.counsel.senate.guide import order_words
from battledeck.voyage.senate import calendar, elections
from battledeck.voyage.senate.records import Bill
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.colours import tone
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.senate import marks

WIDTH = 292
_KEY = 62
_CANDIDATES = 3
_PRIMER = (
    ("favour", "Do favours for the peoples who vote soon. Your influence is your votes."),
    ("ballot", "Stand on their turn, and one of your officers may become their senator."),
    ("quill", "Senators draft proposals, which make offices and give them the pods' tax."),
    ("laurel", "An office buys credits, secrets, experience and a navy."),
)


class Floor(Touchable):
    studied = Signal(object)
    """A `Bill` is to be seen in full, or None for the captain's own draft."""

    def __init__(self, helm: Helm) -> None:
        super().__init__("This turn in the Senate", marks.PROPOSALS, WIDTH - 14)
        self._helm = helm

    def refresh(self) -> None:
        self.follow(self._helm.view, self._helm.orders, self._helm.live)

    def draw(self, page: Page) -> None:
        view = self._helm.view
        if (now := calendar.today(view)) is None:
            caption(page, f"It opens on turn {view.setup.laws.senate.opens}")
            for icon, words in _PRIMER:
                marks.entry(page, icon, words)
                page.take(5)
        elif not view.status.outcome:
            parts = [partial(self._election, page, now.people), partial(self._session, page, now)]
            voice = divisions.may_draft(view) or divisions.may_vote(view)
            for part in parts[::-1] if voice and not polls.opening(view) else parts:
                part()
                page.take(6)
        self._acts(page)

    def _key(self, page: Page, rect: QRectF, words: str, order: Business, *, down: bool) -> None:
        """It gives an order in place of any like it, or takes that one back."""
        helm, name = self._helm, order_words(self._helm.view, order)
        given = [each for each in helm.orders.business if type(each) is type(order)]
        marks.paint_key(page.painter, rect, words, down=down, able=helm.live)
        if down and given:
            undo = partial(helm.transact, "withdraw a vote", dropping=given)
            self.spots.append(Spot(rect, name, undo, "Click to take it back."))
        else:
            give = partial(helm.transact, name[0].lower() + name[1:], order, dropping=given)
            self.spots.append(Spot(rect, name, give, f"{name}."))

    def _election(self, page: Page, people: str) -> None:
        helm, view = self._helm, self._helm.view
        own = elections.weight(helm.forecast.end, view.seat, people) if helm.forecast else None
        poll, culture = polls.poll(view, people, own), view.setup.gazetteer.culture[people]
        line = caption(page, f"The {culture.name} vote", f"a seat of {count(culture.tech, 'vote')}")
        help = "The likely result. Influence is votes, and a favour done this turn counts twice."
        page.explain(line, "This turn's election", help, marks.ELECTIONS)
        ballot = polls.ballot_of(view, helm.orders, people) if view.own else None
        shown = [*poll.tally][:_CANDIDATES] + [view.seat] * (view.seat in poll.tally)
        for seat in dict.fromkeys(shown):
            self._candidate(page, poll, seat, ballot)
        if view.own:
            marks.entry(page, "ballot", poll.help, marks.CHANCES[poll.chance])
        elif not shown:
            page.prose("Nobody has any influence with them.")
        if own is not None and own != max(0, view.world.peoples.standing(view.seat, people)):
            marks.entry(page, "cards", "That counts your deck, with its usual rolls.", "muted")
        if view.seat in poll.say and (ballot is None or ballot.candidate == view.seat):
            self._nominee(page, people, ballot or Ballot(view.seat))

    def _candidate(self, page: Page, poll: polls.Poll, seat: int, ballot: Ballot | None) -> None:
        view, painter, line = self._helm.view, page.painter, page.take(21, 2)
        marks.paint_captain(painter, QRectF(line.x(), line.y(), 108, 21), view, seat)
        room = line.width() - 112 - _KEY - 24
        bar = QRectF(
            line.x() + 112, line.y() + 7, room * poll.tally[seat] / max(poll.tally.values()), 7
        )
        paint.box(painter, bar, theme.colour(tone(view.setup, seat)), radius=2)
        small(painter, QRectF(bar.right() + 4, line.y(), 22, 21), str(poll.tally[seat]), "text")
        help = (
            f"{poll.say[seat]} of their own, and the rest from those who are likely to back them."
        )
        page.explain(line, count(poll.tally[seat], "vote"), help, marks.ELECTIONS)
        if view.seat in poll.say:
            down = ballot is not None and ballot.candidate == seat
            words = ("Stand", "Standing") if seat == view.seat else ("Back", "Backed")
            key = line.adjusted(line.width() - _KEY, 0, 0, 0)
            self._key(page, key, words[down], Ballot(seat), down=down)

    def _nominee(self, page: Page, people: str, ballot: Ballot) -> None:
        helm, view = self._helm, self._helm.view
        holder, ids = polls.candidate(view, ballot, people), [o.id for o in view.captain.officers]
        lost = polls.sacrifice(view, holder, people)
        words = f"{holder.name} would sit" + f", giving up {lost}" * bool(lost) + "."
        line = marks.entry(page, "officer", words, "warning" if lost else "muted")
        if len(ids) > 1 and holder.officer in ids:
            other = Ballot(view.seat, ids[ids.index(holder.officer) - 1])
            change = partial(helm.transact, "choose a candidate", other, dropping=[ballot])
            self.spots.append(Spot(line, "Another officer", change, "Click for another to stand."))

    def _session(self, page: Page, now: calendar.Sitting) -> None:
        view, orders = self._helm.view, self._helm.orders
        voting, vote = divisions.may_vote(view), divisions.vote_of(view, orders)
        line = caption(page, wording.sitting_words(now))
        if voting:
            key = QRectF(line.right() - _KEY, line.top() - 2, _KEY, 21)
            self._key(page, key, "Against", Vote(None), down=vote == Vote(None))
            page.take(3)
        if now.stage == "draft":
            self._drafting(page, able=divisions.may_draft(view))
        elif found := divisions.today(view, vote):
            for bill in sorted(found.bills, key=lambda bill: bill.sponsor != view.seat):
                self._bill(page, found, bill, vote, voting=voting)
        else:
            page.prose("No proposal is before it.")

    def _drafting(self, page: Page, *, able: bool) -> None:
        view, draft = self._helm.view, divisions.draft_of(self._helm.orders)
        for clause in draft.clauses if draft else ():
            words = capital(wording.clause_words(view, clause))
            marks.entry(page, wording.clause_icon(clause), words)
        if able:
            key, words = page.take(23, 3), "Change your draft" if draft else "Draft a proposal"
            marks.paint_key(page.painter, key, words, down=bool(draft), able=self._helm.live)
            self.spots.append(Spot(key, words, partial(self.studied.emit, None), f"{words}."))
        else:
            page.prose(
                divisions.when_to_draft(view) if view.own else "Its members may each draft one."
            )

    def _bill(
        self, page: Page, found: divisions.Division, bill: Bill, vote: Vote | None, *, voting: bool
    ) -> None:
        view, painter, line = self._helm.view, page.painter, page.take(21, 2)
        carried = bill == found.carried
        marks.paint_captain(painter, QRectF(line.x(), line.y(), 116, 21), view, bill.sponsor)
        outlook = line.adjusted(0, 0, -(_KEY + 6) * voting, 0)
        words, shade = ("should pass", "good") if carried else ("should fall", "muted")
        small(painter, outlook, words, shade, paint.RIGHT, bold=carried)
        top = page.top
        for clause in bill.clauses:
            marks.entry(
                page, wording.clause_icon(clause), capital(wording.clause_words(view, clause))
            )
        for effect in (each for each in divisions.effects(view, bill) if each.good is not None):
            marks.entry(page, effect.icon, effect.words, "good" if effect.good else "warning")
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
            key = line.adjusted(line.width() - _KEY, 0, 0, 0)
            self._key(page, key, "For", Vote(bill.sponsor), down=vote == Vote(bill.sponsor))

    def _acts(self, page: Page) -> None:
        view = self._helm.view
        if view.world.senate.acts:
            caption(page, "Recent acts")
        for act in reversed(view.world.senate.acts):
            line, words = page.take(17), wording.bill_words(view, act.bill.clauses)
            marks.paint_side(page.painter, start_of(line, 7), 5.5, aye=act.passed)
            small(page.painter, line.adjusted(19, 0, 0, 0), str(act.turn))
            small(
                page.painter, line.adjusted(46, 0, 0, 0), words, "text" if act.passed else "muted"
            )
            title = f"{'Passed' if act.passed else 'Thrown out'} on turn {act.turn}"
            tally = f"{sum(act.ayes.values())} for, and {sum(act.noes.values())} against"
            help = f"{capital(wording.whose(view, act.bill.sponsor))} proposal: {tally}.\n{words}."
            page.explain(line, title, help, marks.PROPOSALS)
