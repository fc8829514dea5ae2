"""A computer captain in public life: at elections, in committee, in the Senate and in office."""

from battledeck.voyage.business import Ballot, Business, Draft, Spend, Vote
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.computer.statecraft import drafting, hustings, spending, whips
from battledeck.voyage.computer.statecraft.hustings import agitates, aims, spare_influence
from battledeck.voyage.senate import calendar, offices

__all__ = ["agitates", "aims", "business", "reason", "spare_influence"]

_OUTLAYS = {
    "income": "draw the {}'s income",
    "levy": "levy pods as {}, to fight beside you",
    "secret": "send out the {}'s spies",
    "experience": "train the {}",
}


def _in_session(outlook: Outlook, now: calendar.Sitting) -> Business | None:
    view = outlook.view
    if view.seat not in calendar.voters(view):
        return None
    if now.stage == "draft":
        idea = drafting.favourite(outlook, now.committee)
        return Draft(idea.clauses) if idea else None
    counted = [whips.whip(view, bill) for bill in view.world.senate.bills]
    return Vote(whips.choice(view.seat, counted)) if counted else None


def business(outlook: Outlook) -> list[Business]:
    orders: list[Business | None] = [*spending.outlays(outlook)]
    if now := calendar.today(outlook.view):
        orders += [hustings.ballot(outlook, now.people), _in_session(outlook, now)]
    return [order for order in orders if order is not None]


def _candidacy(outlook: Outlook, candidate: int, people: str) -> str:
    senate, cultures = outlook.view.world.senate, outlook.setup.gazetteer.culture
    post = f"for senator of the {cultures[people].name}"
    if candidate != outlook.view.seat:
        return f"back {outlook.setup.sides[candidate]} {post}"
    sitting, officer = senate.senator(people), offices.readiest(senate, outlook.captain)
    left = next((each for each in senate.senators if each.holder == officer), None)
    if left is None or (sitting and sitting.holder.seat == candidate):
        return f"stand {post}"
    return f"stand {post}, giving up your seat for the {cultures[left.people].name} if you win"


def reason(outlook: Outlook, order: Business) -> str:
    names, now = outlook.setup.sides, calendar.today(outlook.view)
    match order:
        case Ballot(candidate) if now:
            return _candidacy(outlook, candidate, now.people)
        case Draft() if now and (idea := drafting.favourite(outlook, now.committee)):
            return f"draft a proposal to {idea.name}"
        case Vote(None):
            return "vote against what is proposed, since it would harm you"
        case Vote(int(sponsor)):
            whose = "your own" if sponsor == outlook.view.seat else f"{names[sponsor]}'s"
            return f"vote for {whose} proposal"
        case Spend(title, on):
            return _OUTLAYS[on].format(title)
    return ""
