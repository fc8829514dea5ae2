"""What a captain does about companies that others chair."""

from battledeck.voyage import business as b
from battledeck.voyage.computer.finance import values
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.gates.records import DEAREST, PAR, Company

_BROWSING = 10
"""It thinks of investing once in so many turns."""
_OUTSIDERS = 0.4
"""It leaves the rest of the shares to the chair, who has the gates to build."""
_OF_PURSE = 3
"""It puts no more than one part in so many into one purchase."""


def vote(outlook: Outlook, company: Company) -> list[b.Business]:
    suitor = outlook.view.world.exchange.suitor(company.name)
    if not (suitor and suitor.tender and outlook.view.seat in company.holdings):
        return []
    fair = PAR + suitor.tender.premium >= values.asking(outlook, company)
    return [b.Assent(company.name)] if fair else []


def sale(outlook: Outlook, company: Company) -> list[b.Business]:
    """It names its own limit, since the price falls if the chair runs out of credits."""
    if not (held := company.holdings.get(outlook.view.seat, 0)):
        return []
    needy = outlook.captain.credits < PAR
    least = min(DEAREST, company.share_worth) if needy else values.asking(outlook, company) + 1
    return [b.Bargain(company.name, "sell", min(held, DEAREST), least)] * (company.price >= least)


def _wanted(outlook: Outlook, company: Company) -> int:
    """No share can be worth less than `PAR`, so under that it takes all that it can."""
    price, chairs = company.price, company.holdings[company.chair]
    if price < PAR:
        return min(chairs, values.purse(outlook) // price)
    if price >= values.bidding(outlook, company) or (outlook.turn + outlook.seed) % _BROWSING:
        return 0
    room = int(_OUTSIDERS * company.shares) - (company.shares - chairs)
    return min(room, values.purse(outlook) // _OF_PURSE // price)


def purchase(outlook: Outlook, companies: list[Company]) -> list[b.Business]:
    """In one at most: the best bargain."""
    wants = [(each, shares) for each in companies if (shares := _wanted(outlook, each)) > 0]
    if not wants:
        return []
    company, shares = max(wants, key=lambda want: values.bidding(outlook, want[0]) - want[0].price)
    return [b.Bargain(company.name, "buy", min(shares, DEAREST), company.price)]
