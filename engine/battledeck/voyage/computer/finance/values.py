"""What a captain can spare for shares, and what it thinks that one is worth."""

from math import ceil

from battledeck.voyage.computer.outlook import Outlook, remembered
from battledeck.voyage.gates.records import DEAREST, PAR, Company

MEMORY = 60
"""The turns of takings that a company is judged on. No valuation looks further ahead than this
looks back, so fares that are paid only to flatter the books cost about as much as they add."""
_YOUNGEST = 30
"""A chair judges a newer company of its own as if it were so old."""
_PROMISE = 0.25
"""The least that a chair expects a share to earn each turn, once there is a gate."""
_CHAIRS, _HOLDERS = (25, 50), (15, 50)
"""The turns of earnings that each adds to a share's worth, from the gloomiest to the keenest."""
_OPINION_LASTS = 40
_LEAST_TECH = 3


@remembered
def purse(outlook: Outlook) -> int:
    """What is left, once it has kept the price of a better module than any that it has."""
    prices, captain = outlook.setup.tuning.trade.modules, outlook.captain
    best = max(_LEAST_TECH, *(part.tech for part in captain.parts))
    return captain.credits - prices[min(best, len(prices) - 1)]


def earnings(outlook: Outlook, company: Company) -> float:
    """Of the whole company, each turn."""
    own = company.chair == outlook.view.seat
    return outlook.view.world.exchange.earnings(company, MEMORY, _YOUNGEST if own else MEMORY)


def prospects(outlook: Outlook, company: Company, turns: float) -> int:
    """What a share should earn in so many turns. The score will count it at its worth."""
    each = earnings(outlook, company) / company.shares
    if company.chair == outlook.view.seat and company.gates:
        each = max(each, _PROMISE)
    return ceil(each * min(turns, outlook.turns_left))


def _foresight(outlook: Outlook, company: Company) -> float:
    least, most = _CHAIRS if company.chair == outlook.view.seat else _HOLDERS
    return least + (most - least) * outlook.mood("shares", company.name, lasts=_OPINION_LASTS)


def asking(outlook: Outlook, company: Company) -> int:
    """The least that it would take for a share."""
    hope = prospects(outlook, company, _foresight(outlook, company))
    return min(DEAREST, company.share_worth + hope)


def bidding(outlook: Outlook, company: Company) -> int:
    """It gives less than this. It pays nothing for profit in hand, which a chair can water down."""
    return min(2 * PAR, PAR + prospects(outlook, company, _foresight(outlook, company)))
