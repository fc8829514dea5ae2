"""What a proposal would change, and its likely vote with each captain's reason."""

from PySide6.QtCore import QRectF

from battledeck.core.words import capital, count
from battledeck.voyage.business import Vote
from battledeck.voyage.counsel.senate import divisions, notes, wording
from battledeck.voyage.senate.records import Bill
from battledeck.voyage.state import CareerView
from battledeck_qt.look import paint
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.captains.marks import paint_captain
from battledeck_qt.voyage.pieces.effects import entry, list_effects
from battledeck_qt.voyage.senate import marks


def draw_effects(page: Page, view: CareerView, bill: Bill) -> None:
    caption(page, "What it would change")
    found = divisions.effects(view, bill)
    list_effects(page, found)
    if not found:
        page.prose("Nobody would gain or lose by it yet.")


def _balance(page: Page, body: str, bill: Bill, found: divisions.Division, help: str) -> None:
    line, carried = caption(page, body), found.carried == bill
    words, shade = ("should pass", "good") if carried else ("should fall", "warning")
    small(page.painter, line, words, shade, paint.RIGHT, bold=True)
    bar = page.take(16, 2)
    marks.paint_balance(page.painter, bar, found.total(bill.sponsor), found.against(bill))

    page.explain(line.united(bar), "The likely vote", help, marks.VOTING)


def _committee(page: Page, view: CareerView, bill: Bill, found: divisions.Division) -> None:
    _balance(page, "Your committee", bill, found, notes.IN_COMMITTEE)
    for rival in (each for each in found.bills if each != bill):
        name, votes = view.setup.sides[rival.sponsor], count(found.total(rival.sponsor), "vote")
        shade = "warning" if rival == found.carried else "muted"
        line = entry(page, "quill", f"{name} may draft too, with {votes}", shade)
        help = f"{wording.bill_words(view, rival.clauses)}.\n{notes.RIVAL}"
        page.explain(line, f"{name}'s likely draft", help, marks.VOTING)


def draw_votes(page: Page, view: CareerView, bill: Bill) -> None:
    own = Vote(view.seat) if bill.sponsor == view.seat else None
    if (
        own
        and bill not in view.world.senate.bills
        and (found := divisions.in_committee(view, bill))
    ):
        _committee(page, view, bill, found)
    senate = divisions.division(view, [bill], None, own)
    _balance(page, "The Senate", bill, senate, notes.IN_SENATE)
    page.take(4)
    for voice in divisions.voices(view, bill):
        line, painter = page.take(28, 1), page.painter
        marks.paint_side(painter, start_of(line, 8), 7.5, aye=voice.aye)
        name = QRectF(line.left() + 22, line.top(), line.width() - 22, 15)
        paint_captain(painter, name.adjusted(0, 0, -50, 0), view, voice.seat)
        small(painter, name, count(voice.votes, "vote"), "text", paint.RIGHT)
        small(painter, name.translated(0, 13), capital(voice.why))
        title = f"{view.setup.sides[voice.seat]} should vote {'for' if voice.aye else 'against'}"
        page.explain(line, title, voice.reasons, marks.VOTING)
