"""What happens between battles. Each event carries its result, so that folding decides nothing."""

from msgspec.structs import replace

from battledeck.campaign.state import Campaign, Company, Entry, Progress
from battledeck.core.nesting import Tagged
from battledeck.core.ruleset import Outcome


class Worked(Tagged, frozen=True, tag="worked"):
    """Something was done at the dock."""

    company: Company


class Settled(Tagged, frozen=True, tag="settled"):
    """A chapter is over, and this is the company that came out of it."""

    entry: Entry
    company: Company
    again: bool = False
    """Whether it may be fought again."""


class Rewound(Tagged, frozen=True, tag="rewound"):
    """The last chapter is to be fought again."""

    company: Company


class Ended(Tagged, frozen=True, tag="ended"):
    outcome: Outcome


Event = Worked | Settled | Rewound | Ended


def apply(campaign: Campaign, event: Event) -> Campaign:
    now = campaign.progress
    match event:
        case Worked(company):
            now = replace(now, company=company)
        case Settled(entry, company, again):
            before = now.arrival if again else None
            now = Progress(company, company, entry.chapter + 1, (*now.log, entry), before)
        case Rewound(company):
            now = Progress(company, company, now.chapter - 1, now.log)
        case Ended(outcome):
            return replace(campaign, outcome=outcome)
    return replace(campaign, progress=now)
