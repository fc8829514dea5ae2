"""What a proposal would change, and its likely vote with each captain's reason."""

from PySide6.QtCore import QRectF

from battledeck.core.words import capital, count
from battledeck.voyage.business import Vote
from battledeck.voyage.counsel.senate import divisions
from battledeck.voyage.senate.records import Bill
from battledeck.voyage.state import CareerView
from battledeck_qt.look import paint
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.senate import marks

_TONES = {True: "good", False: "warning", None: "text"}


def draw_effects(page: Page, view: CareerView, bill: Bill) -> None:
    caption(page, "What it would change")
    found = divisions.effects(view, bill)
    for effect in found:
        marks.entry(page, effect.icon, effect.words, _TONES[effect.good])
    if not found:
        page.prose("Nobody would gain or lose by it yet.")


def _balance(page: Page, view: CareerView, bill: Bill, committee: int | None) -> None:
    own = Vote(bill.sponsor) if bill.sponsor == view.seat else None
    found = divisions.division(view, [bill], committee, own)
    line = caption(page, f"The committee of {committee}" if committee else "The Senate")
    words, shade = ("should pass", "good") if found.carried else ("should fall", "warning")
    small(page.painter, line, words, shade, paint.RIGHT, bold=True)
    bar = page.take(16, 2)
    marks.paint_balance(page.painter, bar, found.total(bill.sponsor), found.against(bill))
    help = "It needs more votes for than against. An election before then may change the count."
    help += " A rival draft may draw votes from it." * bool(committee)
    page.explain(line.united(bar), "The likely vote", help, marks.VOTING)


def draw_votes(page: Page, view: CareerView, bill: Bill) -> None:
    if bill.sponsor == view.seat and (chance := divisions.next_draft(view)):
        _balance(page, view, bill, chance[1])
    _balance(page, view, bill, None)
    page.take(4)
    for voice in divisions.voices(view, bill):
        line, painter = page.take(28, 1), page.painter
        marks.paint_side(painter, start_of(line, 8), 7.5, aye=voice.aye)
        name = QRectF(line.left() + 22, line.top(), line.width() - 22, 15)
        marks.paint_captain(painter, name.adjusted(0, 0, -50, 0), view, voice.seat)
        small(painter, name, count(voice.votes, "vote"), "text", paint.RIGHT)
        small(painter, name.translated(0, 13), capital(voice.why))
        title = f"{view.setup.sides[voice.seat]} should vote {'for' if voice.aye else 'against'}"
        page.explain(line, title, voice.reasons, marks.VOTING)
