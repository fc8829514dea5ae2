"""The computer at the dock. It takes the job that gives most for its supply, again and again."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.campaign import commands as c
from battledeck.campaign.dock import quote, repairs, worked
from battledeck.campaign.sortie import obstacle
from battledeck.campaign.state import CampaignView, Company, Officer, Vessel, next_chapter
from battledeck.campaign.vessels import crewed, fault_of, harm_to
from battledeck.core.errors import Refused
from battledeck.core.words import capital
from battledeck.fleet.points import exact_points
from battledeck.fleet.ship import Ship

_A_STEP, _A_PENALTY, _A_BURNOUT, _A_FAULT = 0.97, 0.86, 0.96, 0.85
"""The share of a ship's worth that each leaves."""
_A_RANK, _A_POST, _A_BOARDER = 1.5, 2, 6
"""An officer's own worth in points: for each level of skill, for having a ship, and in a party."""
_BOARDERS = 1.2
"""What troops multiply a ship's worth by, before a chapter that is won by capture."""
_LEAST = 0.5
"""Points for one supply. For less than this, it is kept for the next dock."""


class Quartermaster(NamedTuple):
    """It is the same at every level, and never fights a lost chapter again."""

    seed: int
    temperament: str = ""

    def choose(self, view: CampaignView) -> list[c.Command]:
        if view.seat not in view.status.to_act:
            return []
        plan = list(_plan(view))
        stuck = obstacle(plan[-1].after if plan else view)
        return [*(step.job for step in plan), c.Retire() if stuck else c.Launch()]


class _Step(NamedTuple):
    job: c.Work
    words: str
    after: CampaignView


def suggest(view: CampaignView) -> tuple[list[c.Work], str]:
    """How it would spend the supply, and that in a sentence."""
    plan = list(_plan(view))
    words = ", ".join(dict.fromkeys(step.words for step in plan)) or "nothing is worth its price"
    return [step.job for step in plan], f"{capital(words)}."


def _plan(view: CampaignView) -> Iterator[_Step]:
    while next_chapter(view) and (job := _best(view)):
        words, company = quote(view, job).words, worked(view, job)
        view = replace(view, progress=replace(view.progress, company=company))
        yield _Step(job, words, view)


def _best(view: CampaignView) -> c.Work | None:
    company, best, most = view.progress.company, None, _LEAST
    now = _worth(view, company)
    for job in _options(view):
        try:
            _, cost, after = quote(view, job)
        except Refused:
            continue
        # Free work must gain something too, or every officer would crowd into one ship.
        if cost <= company.supply and (rate := (_worth(view, after) - now) / (cost or 2)) > most:
            best, most = job, rate
    return best or _sale(view)


def _sale(view: CampaignView) -> c.Sell | None:
    """Of a spare that would better no ship, whatever the supply."""
    company = view.progress.company
    free = [n for n, vessel in enumerate(company.vessels) if len(vessel.ship.modules) < vessel.bays]
    for spare in range(len(company.hold)):
        quotes = (quote(view, c.Fit(ship, spare)) for ship in free)
        if all(_worth(view, q.company) - _worth(view, company) <= _LEAST * q.cost for q in quotes):
            return c.Sell(spare)
    return None


def _options(view: CampaignView) -> Iterator[c.Work]:
    company, chapter = view.progress.company, next_chapter(view)
    for ship in range(len(company.vessels)):
        for job in repairs(view, ship):
            affordable = company.supply * view.setup.prices.boxes
            yield c.Patch(ship, min(job.boxes, affordable)) if isinstance(job, c.Patch) else job
        yield from (c.Fit(ship, spare) for spare in range(len(company.hold)))
        yield from (c.Post(officer, ship) for officer in range(len(company.officers)))
    for place, officer in enumerate(company.officers):
        yield c.Heal(place)
        if chapter and chapter.boarding and not officer.boards:
            yield c.Assign(place, True)
    yield from map(c.Hire, range(len(company.offers)))


def _worth(view: CampaignView, company: Company) -> float:
    """In points."""
    ships = sum(_vessel_worth(view, company, vessel) for vessel in company.vessels)
    return ships + sum(map(_officer_worth, company.officers))


def _officer_worth(officer: Officer) -> float:
    aboard = _A_BOARDER / (1 + officer.wounded) if officer.boards else 0
    return officer.rank * _A_RANK + aboard + (_A_POST if officer.ship else 0)


def _vessel_worth(view: CampaignView, company: Company, vessel: Vessel) -> float:
    ship = crewed(vessel, company)
    chapter, troops = next_chapter(view), any(module.is_a("troops") for module in ship.modules)
    needed = _BOARDERS if troops and chapter and chapter.needs_troops else 1
    return exact_points(ship.design, view.setup.catalogue) * _soundness(ship) * needed


def _soundness(ship: Ship) -> float:
    harm = harm_to(ship)
    return (
        sqrt(1 - ship.damage / ship.boxes)
        * _A_BURNOUT ** harm.pop("shields", 0)
        * _A_PENALTY ** harm.pop("guns", 0)
        * _A_STEP ** sum(harm.values())
        * _A_FAULT ** sum(bool(fault_of(module)) for module in ship.modules)
    )
