"""The four ways to spend an office's purse."""

from typing import NamedTuple, get_args

from battledeck.core.words import count
from battledeck.voyage.business import Outlay, Spend
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.effects import Effect
from battledeck.voyage.senate import levies, offices, treasury
from battledeck.voyage.senate.records import Office
from battledeck.voyage.state import CareerView, Scene

OUTLAYS: tuple[Outlay, ...] = get_args(Outlay)
ICONS: dict[Outlay, str] = {
    "income": "coins",
    "levy": "squad",
    "secret": "key",
    "experience": "promote",
}


class Purchase(NamedTuple):
    on: Outlay
    given: Spend | None
    """What is ordered already."""
    more: Spend | None
    """What one more click would make of that, unless it is barred."""
    help: str
    bar: str = ""


def bought(scene: Scene, on: Outlay, times: int) -> str:
    return {
        "income": count(scene.setup.laws.senate.income * times, "credit"),
        "levy": count(times, "pod"),
        "secret": count(times, "secret"),
        "experience": f"{times} experience",
    }[on]


def uses(scene: Scene) -> list[Effect]:
    """For a captain who has no office yet."""
    goods: dict[Outlay, str] = {
        "income": bought(scene, "income", 1),
        "levy": f"A pod to fight beside you for {scene.setup.laws.senate.levy_lasts} turns",
        "secret": "A secret, from spies",
        "experience": "A point of experience",
    }
    prices = {on: treasury.price_of(scene.setup, on) for on in OUTLAYS}
    return [Effect(f"{goods[on]}, for {prices[on]} influence", icon=ICONS[on]) for on in OUTLAYS]


def spends(orders: Commit) -> list[Spend]:
    return [order for order in orders.business if isinstance(order, Spend)]


def left(view: CareerView, orders: Commit, office: Office) -> int:
    own = (each for each in spends(orders) if each.title == office.title)
    return office.purse - sum(each.times * treasury.price_of(view.setup, each.on) for each in own)


def _help(view: CareerView, office: Office, on: Outlay, times: int) -> str:
    laws, called = view.setup.laws.senate, treasury.conscripts(view, office.title)[times:]
    if on == "levy":
        power = f" The next has power {levies.pod_power(view.setup, called[0])}." if called else ""
        return (
            f"A pod that pays this office follows you for {laws.levy_lasts} turns, and fights "
            f"beside you on the board.{power}"
        )
    return {
        "income": f"All that is left, at {count(laws.income, 'credit')} for each point.",
        "secret": "Spies bring word of an invasion or a crime, or else of something to be found.",
        "experience": "For the holder, in their calling.",
    }[on]


def _bar(view: CareerView, orders: Commit, office: Office, on: Outlay, times: int) -> str:
    price, navy = treasury.price_of(view.setup, on), view.setup.laws.senate.navy
    called = sum(each.times for each in spends(orders) if each.on == "levy")
    bars = {
        f"No more than {navy} pods will follow one ship.": on == "levy"
        and len(offices.navy_of(view.world, view.seat)) + called >= navy,
        "No pod that pays this office is free.": on == "levy"
        and len(treasury.conscripts(view, office.title)) <= times,
        "Spies bring no more in one turn.": on == "secret"
        and times >= view.setup.laws.senate.most_secrets,
        f"It takes {price} influence from the purse.": left(view, orders, office) < price,
    }
    return next((reason for reason, barred in bars.items() if barred), "")


def purchase(view: CareerView, orders: Commit, office: Office, on: Outlay) -> Purchase:
    """Income takes all that is left, and the rest are bought one at a time."""
    given = next((s for s in spends(orders) if (s.title, s.on) == (office.title, on)), None)
    times = given.times if given else 0
    bar, step = _bar(view, orders, office, on, times), 1
    if on == "income":
        step = left(view, orders, office)
    more = None if bar else Spend(office.title, on, times + step)
    return Purchase(on, given, more, _help(view, office, on, times), bar)
