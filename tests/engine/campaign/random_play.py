"""What the contract suite needs of campaigns. Their battles are left to their own rulesets."""

from functools import cache

from msgspec.structs import replace

from battledeck import campaign as c
from battledeck.campaign.dock import repairs, worked
from battledeck.campaign.sortie import obstacle
from battledeck.core.errors import Refused
from battledeck.core.nesting import REPORT
from battledeck.files.games import prepare
from battledeck.fleet import Commit
from tests.engine.files.samples import FIXTURES
from tests.engine.fleet import random_play as fleet
from tests.engine.skirmish import random_play as skirmish

ERRAND = FIXTURES / "campaign.toml"


@cache
def mustered():
    """Three short chapters, with something of everything."""
    return prepare(fleet.LIBRARY.lookup(str(ERRAND)), fleet.LIBRARY)[1]


def commands(view, random):
    if view.status.stage == REPORT:
        return [c.Leave()]
    if view.progress.before and len(view.progress.log) < 3 and random.random() < 0.2:
        return [c.Retry()]
    if random.random() < 0.7 and (jobs := [job for job in _jobs(view) if _allowed(view, job)]):
        kind = random.choice(list(dict.fromkeys(map(type, jobs))))
        return [random.choice([job for job in jobs if type(job) is kind])]
    return [c.Retire() if obstacle(view) else c.Launch()]


def _jobs(view):
    company = view.progress.company
    officers, spares = range(len(company.officers)), range(len(company.hold))
    for ship, vessel in enumerate(company.vessels):
        yield from repairs(view, ship)
        yield c.Strip(ship, len(vessel.ship.modules) - 1)
        yield from (c.Fit(ship, spare) for spare in spares)
        yield from (c.Post(officer, ship) for officer in officers)
    for officer in officers:
        yield from (c.Heal(officer), c.Assign(officer, True), c.Post(officer, None))
    yield from map(c.Sell, spares)
    yield from map(c.Hire, range(len(company.offers)))


def _allowed(view, job):
    try:
        return bool(worked(view, job))
    except Refused:
        return False


def refusable(view):
    out_of_place = c.Launch() if view.status.stage == REPORT else c.Leave()
    return [out_of_place, Commit(), c.Patch(0, 10**6), c.Sell(-1), c.Heal("Ann"), c.Post(0, 99)]


def with_other_secrets(campaign, seat):
    """Other dice, and whatever its battle hides."""
    if battle := campaign.battle:
        guest = {"fleet": fleet, "skirmish": skirmish}[battle.state.__struct_config__.tag]
        inner = guest.with_other_secrets(battle.state.inner, battle.seat_of(seat))
        battle = replace(battle, state=replace(battle.state, inner=inner))
    return replace(campaign, seed=campaign.seed + 1, battle=battle)
