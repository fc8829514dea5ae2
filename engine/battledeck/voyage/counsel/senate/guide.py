"""What the rest of the bridge asks of the Senate."""

from collections.abc import Iterator

from battledeck.voyage.business import Ballot, Business, Draft, Spend, Vote
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.senate import divisions, news, polls, purses
from battledeck.voyage.counsel.senate.wording import bill_words
from battledeck.voyage.counsel.telling.lines import Line, Link, Stir, Tellers
from battledeck.voyage.counsel.wording import people_name, whose
from battledeck.voyage.senate import calendar, offices
from battledeck.voyage.state import CareerView

INTRODUCTION = (
    "Each turn one people elects a senator, and your influence with them is your votes. "
    "Senators draft and pass proposals, which make offices and give them the pods' tax. "
    "An office buys credits, secrets, experience, and a navy."
)
TELLERS: Tellers = news.TELLERS
_VOTE = Link("senate", "chamber", "See the vote")


def order_words(view: CareerView, order: Business) -> str:
    match order:
        case Ballot(seat):
            return "Stand for the Senate" if seat == view.seat else f"Back {view.setup.sides[seat]}"
        case Draft(clauses):
            return f"Propose: {bill_words(view, clauses)}"
        case Vote(None):
            return "Vote against"
        case Vote(int(sponsor)):
            return f"Vote for {whose(view, sponsor)} proposal"
    assert isinstance(order, Spend)
    return f"{order.title}: {purses.bought(view, order.on, order.times)}"


def waiting(view: CareerView, orders: Commit) -> str:
    senate, laws = view.world.senate, view.setup.laws.senate
    if (poll := polls.opening(view)) and not polls.ballot_of(view, orders, poll.people):
        return polls.opening_words(view, poll)
    if divisions.may_draft(view) and not divisions.draft_of(orders):
        return "You may draft a proposal."
    if divisions.may_vote(view) and not divisions.vote_of(view, orders):
        return "You have a vote."
    held = offices.offices_of(senate, view.seat)
    full = (each for each in held if purses.left(view, orders, each) >= 2 * laws.levy)
    return next((f"The {each.title} has {each.purse} influence to spend." for each in full), "")


def _call(words: str, icon: str, link: Link, stir: Stir = Stir.CHANCE) -> Line:
    return Line(
        words, icon, "warning" if stir == Stir.TROUBLE else "plain", links=[link], stir=stir
    )


def _standing(view: CareerView) -> Link:
    return Link("senate", "chamber", "Stand for the Senate", Ballot(view.seat))


def unused(view: CareerView, orders: Commit) -> Iterator[Line]:
    """What some orders would let slip: a seat that should be won, and a vote that would decide."""
    poll = polls.opening(view)
    if poll and poll.winnable and not polls.ballot_of(view, orders, poll.people):
        words = f"You should win the seat for {people_name(view, poll.people)}, but have not stood."
        yield _call(words, "ballot", _standing(view), Stir.TROUBLE)
    if divisions.may_vote(view) and not divisions.vote_of(view, orders):
        stir = Stir.TROUBLE if divisions.decisive(view) else Stir.CHANCE
        words = "You have not voted" + ", and your votes could decide it" * (stir == Stir.TROUBLE)
        yield _call(f"{words}.", "senate", _VOTE, stir)


def alerts(view: CareerView) -> Iterator[Line]:
    """A seat that can be won, a turn to draft, a vote that decides, and a threat to an office."""
    if not (view.own and (now := calendar.today(view))):
        return
    if (poll := polls.opening(view)) and poll.chance != "behind":
        yield _call(polls.opening_words(view, poll), "ballot", _standing(view))
    if divisions.may_draft(view):
        words = divisions.when_to_draft(view)
        yield _call(words, "quill", Link("senate", "proposal", "See the drafts"))
    tabled = view.world.senate.bills
    if tabled and now.stage == "senate" and divisions.threatens(view, tabled[0]):
        words = f"The Senate votes on {whose(view, tabled[0].sponsor)} proposal, at your expense."
        yield _call(words, "senate", _VOTE, Stir.TROUBLE)
    elif not divisions.vote_of(view, Commit()) and divisions.decisive(view):
        body = "Senate" if now.stage == "senate" else "committee"
        yield _call(f"Your votes could decide this turn's vote in the {body}.", "senate", _VOTE)
