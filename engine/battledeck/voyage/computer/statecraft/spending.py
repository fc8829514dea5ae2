"""What an office holder does with the purse."""

from collections.abc import Iterator

from battledeck.voyage.business import Spend
from battledeck.voyage.computer import raids
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.computer.statecraft.tempers import temper_of
from battledeck.voyage.senate import clauses, offices, treasury
from battledeck.voyage.senate.records import Office

_LUXURY = 0.4
"""The share of its spending that goes on what its calling likes."""


def _navy_wanted(outlook: Outlook) -> int:
    """All that will follow it in an invasion, and one to hunt with or to keep a pirate off."""
    if outlook.view.world.invasion:
        return outlook.setup.laws.senate.navy
    wanted = outlook.calling == "pirate" or (outlook.wits.wary and raids.threats(outlook))
    return min(outlook.setup.laws.senate.navy, bool(wanted))


def _falling(outlook: Outlook, office: Office) -> bool:
    """Whether the career is ending, or a proposal that is on its way would take the office."""
    view = outlook.view
    outcomes = (clauses.outcome_of(view, b.clauses, strict=False) for b in view.world.senate.bills)
    kept = (senate.office(office.title) for senate in outcomes)
    return not outlook.turns_left or any(not o or o.holder != office.holder for o in kept)


def outlays(outlook: Outlook) -> Iterator[Spend]:
    """It keeps the price of a levy in hand, and spends the rest when there is enough to matter."""
    view, laws = outlook.view, outlook.setup.laws.senate
    if not (held := offices.offices_of(view.world.senate, view.seat)):
        return
    lacking = _navy_wanted(outlook) - len(offices.navy_of(view.world, view.seat))
    luxury = temper_of(view, view.seat).luxury
    for office in held:
        title, purse = office.title, office.purse
        if _falling(outlook, office):
            yield from [Spend(title, "income", purse)] if purse else ()
        elif (pods := min(lacking, purse // laws.levy, len(treasury.conscripts(view, title)))) > 0:
            lacking -= pods
            yield Spend(title, "levy", pods)
        elif (spare := purse - laws.levy) >= laws.secret:
            outlay = luxury if outlook.mood("luxury", title) < _LUXURY else "income"
            times = 1 if outlay == "secret" else spare // treasury.price_of(view.setup, outlay)
            yield from [Spend(title, outlay, times)] if times else ()
