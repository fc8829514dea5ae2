"""This turn's election, and the keys by which a captain votes."""

from functools import partial

from PySide6.QtCore import QRectF

from battledeck.core.words import count
from battledeck.voyage.business import Ballot, Business
from battledeck.voyage.counsel.senate import notes, polls
from battledeck.voyage.counsel.senate.guide import order_words
from battledeck.voyage.senate import elections
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.lettering import caption, small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.captains.marks import paint_captain
from battledeck_qt.voyage.colours import tone
from battledeck_qt.voyage.pieces import keys
from battledeck_qt.voyage.pieces.effects import entry
from battledeck_qt.voyage.pieces.ledger import Ledger
from battledeck_qt.voyage.senate import marks

KEY = 72
"""A key's width."""
_CANDIDATES = 3


def draw_key(
    sheet: Ledger, page: Page, rect: QRectF, words: str, order: Business, *, down: bool
) -> None:
    """It gives an order in place of any like it, or withdraws it. One may be down by default."""
    helm, name = sheet.helm, order_words(sheet.helm.view, order)
    like = [each for each in helm.orders.business if type(each) is type(order)]
    keys.paint_key(page.painter, rect, words, barred=not helm.live, given=down)
    if down and like:
        sheet.spots.append(
            Spot(rect, name, partial(helm.withdraw, like[-1]), "Click to withdraw it.")
        )
    else:
        sheet.spots.append(Spot(rect, name, partial(helm.toggle, order, like), f"{name}."))


def draw_election(sheet: Ledger, page: Page, people: str) -> None:
    helm, view = sheet.helm, sheet.helm.view
    own = elections.weight(helm.forecast.end, view.seat, people) if helm.forecast else None
    poll, culture = polls.poll(view, people, own), view.setup.gazetteer.culture[people]
    line = caption(page, f"The {culture.name} vote", f"a seat of {count(culture.tech, 'vote')}")
    page.explain(line, "This turn's election", notes.ELECTION, marks.ELECTIONS)
    ballot = polls.ballot_of(view, helm.orders, people) if view.own else None
    shown = [*poll.tally][:_CANDIDATES] + [view.seat] * (view.seat in poll.tally)
    for seat in dict.fromkeys(shown):
        _candidate(sheet, page, poll, seat, ballot)
    if view.own:
        entry(page, "ballot", poll.help, marks.CHANCES[poll.chance])
    elif not shown:
        page.prose("Nobody has any influence with them.")
    if own is not None and own != max(0, view.world.peoples.standing(view.seat, people)):
        entry(page, "cards", "That counts your deck, with its usual rolls.", "muted")
    if view.seat in poll.say and (ballot is None or ballot.candidate == view.seat):
        _nominee(sheet, page, people, ballot or Ballot(view.seat))


def _candidate(
    sheet: Ledger, page: Page, poll: polls.Poll, seat: int, ballot: Ballot | None
) -> None:
    view, painter, line = sheet.helm.view, page.painter, page.take(21, 2)
    paint_captain(painter, QRectF(line.x(), line.y(), 108, 21), view, seat)
    room = line.width() - 112 - KEY - 24
    bar = QRectF(
        line.x() + 112, line.y() + 7, room * poll.tally[seat] / max(poll.tally.values()), 7
    )
    paint.box(painter, bar, theme.colour(tone(view.setup, seat)), radius=2)
    small(painter, QRectF(bar.right() + 4, line.y(), 22, 21), str(poll.tally[seat]), "text")
    help = f"{poll.say[seat]} of their own, and the rest from those who are likely to back them."
    page.explain(line, count(poll.tally[seat], "vote"), help, marks.ELECTIONS)
    if view.seat in poll.say:
        down = ballot is not None and ballot.candidate == seat
        words = ("Stand", "Standing") if seat == view.seat else ("Back", "Backed")
        key = line.adjusted(line.width() - KEY, 0, 0, 0)
        draw_key(sheet, page, key, words[down], Ballot(seat), down=down)


def _nominee(sheet: Ledger, page: Page, people: str, ballot: Ballot) -> None:
    helm, view = sheet.helm, sheet.helm.view
    holder, ids = polls.candidate(view, ballot, people), [o.id for o in view.captain.officers]
    lost = polls.sacrifice(view, holder, people)
    words = f"{holder.name} would sit" + f", giving up {lost}" * bool(lost) + "."
    line = entry(page, "officer", words, "warning" if lost else "muted")
    if len(ids) > 1 and holder.officer in ids:
        other = Ballot(view.seat, ids[ids.index(holder.officer) - 1])
        change = partial(helm.transact, "choose a candidate", other, dropping=[ballot])
        sheet.spots.append(Spot(line, "Another officer", change, "Click for another to stand."))
