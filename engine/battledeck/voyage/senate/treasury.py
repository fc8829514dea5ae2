"""The pods' tax, and what office holders spend it on."""

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.voyage import crew
from battledeck.voyage.business import Outlay, Spend
from battledeck.voyage.events import Award
from battledeck.voyage.intrigue import finding
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.play import Turn
from battledeck.voyage.senate import offices
from battledeck.voyage.senate.events import Spent, Taxed
from battledeck.voyage.senate.records import Holder
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Career, Scene


def price_of(setup: Setup, outlay: Outlay) -> int:
    """In influence, for each time."""
    laws = setup.laws.senate
    return {"levy": laws.levy, "secret": laws.secret, "experience": laws.experience}.get(outlay, 1)


def collect(record: Turn) -> None:
    """An empty office saves its tax for the next holder."""
    world = record.state.world
    before = world.senate.offices
    after = tuple(replace(o, purse=o.purse + len(offices.paying(world, o.title))) for o in before)
    if after != before:
        record.emit(Taxed(offices=after))


def _teach(record: Turn, holder: Holder, points: int) -> None:
    if officer := crew.officer_of(record.state.world.captains[holder.seat], holder.officer):
        crew.earn(
            record, holder.seat, "public office", [Award(officer.id, officer.calling, points)]
        )


def season(record: Turn) -> None:
    """Each turn in public life teaches an officer something."""
    senate, laws = record.state.world.senate, record.state.setup.laws.senate
    for senator in senate.senators:
        _teach(record, senator.holder, laws.senator_lesson)
    for holder in (office.holder for office in senate.offices if office.holder):
        _teach(record, holder, laws.office_lesson)


def conscripts(scene: Scene, title: str) -> list[Pod]:
    """Those that pay an office and are free, from the most advanced, which is levied first."""
    free = (pod for pod in offices.paying(scene.world, title) if not pod.levy)
    return sorted(free, key=lambda pod: -scene.setup.gazetteer.culture[pod.people].tech)


def _levied(career: Career, seat: int, order: Spend) -> tuple[Pod, ...]:
    world, laws = career.world, career.setup.laws.senate
    if len(offices.navy_of(world, seat)) + order.times > laws.navy:
        raise Futile(f"no more than {laws.navy} pods will follow one ship")
    if len(best := conscripts(career, order.title)[: order.times]) < order.times:
        raise Futile("too few of the pods that pay this office are free")
    return tuple(replace(p, levy=order.title, leaves=world.turn + laws.levy_lasts) for p in best)


def spend(record: Turn, seat: int, order: Spend) -> None:
    career, senate = record.state, record.state.world.senate
    office = senate.office(order.title)
    if office is None or (holder := office.holder) is None or holder.seat != seat:
        raise Futile(f"no officer of yours is {order.title}")
    if (cost := order.times * price_of(career.setup, order.on)) > office.purse:
        raise Futile(f"it takes {cost} influence, and the office has {office.purse}")
    if order.on == "secret" and order.times > (most := career.setup.laws.senate.most_secrets):
        raise Futile(f"spies bring no more than {most} secrets at a time")
    pods = _levied(career, seat, order) if order.on == "levy" else ()
    credits = career.setup.laws.senate.income * order.times * (order.on == "income")
    after = offices.with_office(senate, replace(office, purse=office.purse - cost))
    record.emit(Spent(seat, order.title, order.on, cost, credits, pods, offices=after))
    if order.on == "experience":
        _teach(record, holder, order.times)
    for spy in range(order.times * (order.on == "secret")):
        dice = Dice(career.seed, "spies", career.world.turn, order.title, office.purse, spy)
        finding.uncover(record, seat, "rumour", dice)
