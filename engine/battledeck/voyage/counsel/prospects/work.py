"""The orders that can be given at a star, each with its odds or yield, or with what bars it."""

from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.words import count, percent
from battledeck.fleet.cards import Prime
from battledeck.fleet.modules import CARDS
from battledeck.mechanics.coins import mean_run
from battledeck.voyage import cards as c
from battledeck.voyage import mining, ships, tasks
from battledeck.voyage.business import Business
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel.deck import offers
from battledeck.voyage.counsel.prospects import ways
from battledeck.voyage.counsel.wording import star_name, task_words
from battledeck.voyage.folds import with_captain
from battledeck.voyage.ores import COMMON
from battledeck.voyage.pilot import errands, jobs
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView, Secret

_AWAY = "The deck takes the ship away first."


class Order(NamedTuple):
    name: str
    icon: str
    does: Errand | c.AnyAction | Business | Commit
    """An errand to replace the deck, an action or business to add, or whole new orders."""
    help: str
    figure: str = ""
    barred: str = ""
    given: bool = False


class Search(NamedTuple):
    """Prospecting for one level."""

    order: Order
    finds: dict[str, float]


def _errand(orders: Commit, name: str, icon: str, errand: Errand, help: str, figure: str) -> Order:
    return Order(name, icon, errand, help, figure, given=orders.errand == errand)


def going(view: CareerView, orders: Commit, way: ways.Way) -> Order:
    sure = way.hop and way.hop.star == way.goal
    figure = f"{way.duration} · {percent(way.hop.chance)}" if way.hop and sure else way.duration
    figure += " · by gate" * way.gated
    help = f"{ways.way_words(view, way)} The pilot writes each turn's deck until the ship arrives."
    return _errand(orders, "Go there", "navigate", Errand("travel", way.goal), help, figure)


def going_to(view: CareerView, orders: Commit, star: int) -> Order:
    """By name, for a page that does not show the star."""
    order = going(view, orders, ways.way_to(view, star))
    return order._replace(name=f"Go to {star_name(view, star)}")


def exploring(view: CareerView, orders: Commit) -> Order:
    errand = Errand("explore")
    help = "The pilot goes from one unexplored star to the next, and prospects until it finds ore."
    if (goal := errands.goal_of(view, errand)) == view.captain.star:
        barred = "No unexplored star is near."
        return Order("Explore onward", "compass", errand, help, barred=barred)
    first = ways.way_words(view, ways.way_to(view, goal))
    name = star_name(view, goal)
    return _errand(orders, "Explore onward", "compass", errand, f"{help} First {first}", name)


def staying(orders: Commit) -> Order:
    held = replace(orders, deck=(), errand=None, wormhole=False, gate=None)
    return Order("Stay here", "wait", held, "Empties the deck, and ends the errand.")


def passing(view: CareerView, orders: Commit, star: int) -> Order | None:
    """Through a star's wormhole."""
    if not (sighting := view.captain.chart.get(star)) or sighting.wormhole is None:
        return None
    far, here = star_name(view, sighting.wormhole), star == view.captain.star
    through = replace(orders, deck=(), errand=None, wormhole=not orders.wormhole, gate=None)
    help = f"It leads to {far}, and not back. It empties the deck, which is played at the far end."
    barred = "" if here else "The ship must begin the turn there."
    return Order(
        "Take the wormhole", "wormhole", through, help, far, barred, here and orders.wormhole
    )


def _spending(view: CareerView, errand: Errand, action: c.AnyAction) -> Plan:
    """At the errand's star, with the cards primed that its action would spend.

    If the action is not in this turn's deck, the ship is taken to have all its cards back.
    """
    star, role = errands.goal_of(view, errand), jobs.role_of(view, action)
    captain, deck = replace(view.captain, star=star), errands.deck_for(view, errand)
    parts = captain.parts
    if action not in deck:
        parts = tuple(replace(part, held=CARDS, primed=0) for part in parts)
        world = with_captain(view.world, replace(captain, parts=parts, rads=0))
        deck = (*errands.deck_for(replace(view, world=world), errand), action)
    primed = [part.primed for part in parts]
    for card in deck[: deck.index(action)]:
        if isinstance(card, Prime):
            primed[card.module] += 1
        elif jobs.role_of(view, card) == role:
            primed = [0] * len(primed)
    parts = tuple(replace(p, primed=n) for p, n in zip(captain.parts, primed, strict=True))
    return Plan(view, replace(captain, parts=parts))


def searches(view: CareerView, orders: Commit, star: int) -> list[Search]:
    found = []
    for level in range(1, len(view.setup.tuning.mining.difficulty) + 1):
        errand = Errand("prospect", star, level=level)
        plan = _spending(view, errand, c.Prospect(level))
        finds = tasks.finds(view, plan.captain, level, plan.levels("sensor"))
        roll = task_words(tasks.prospect(view, plan.captain, level, "-", plan.levels("sensor")))
        cards = count(len(ships.primed_cards(view.setup, plan.captain, "sensor")), "sensor card")
        help = f"The ship tries there each turn, until it finds a deposit. A try: {cards}.\n{roll}"
        name, total = f"Prospect for level {level}", percent(sum(finds.values()))
        found.append(Search(_errand(orders, name, "prospect", errand, help, total), finds))
    return found


def using(view: CareerView, orders: Commit, secret: Secret) -> Order:
    """A deposit, or a wreck."""
    if secret.part:
        errand = Errand("salvage", secret=secret.id)
        plan = _spending(view, errand, c.Salvage(secret.id))
        roll = tasks.salvage(view, plan.captain, secret.part.tech, plan.levels("impulse"))
        name = f"Salvage the {ships.part_name(view.setup, secret.part)}"
        help = f"The ship goes there, and tries each turn.\n{task_words(roll)}"
        return _errand(orders, name, "salvage", errand, help, percent(roll.chance))
    errand = Errand("mine", secret=secret.id)
    plan = _spending(view, errand, c.Collect(secret.id))
    heads = mean_run(ships.skill(view, plan.captain, "engineering"))
    room = ships.room(view.setup, plan.captain)
    least, units = (
        min(secret.units, room, mining.haul(view.setup, secret.ore, plan.levels("impulse"), run))
        for run in (0, heads)
    )
    help = (
        "The ship goes there, and collects until the deposit is worked out or the hold is full. "
        f"A Collect brings in {least:.0f} or more, and {units:.0f} on average."
    )
    name = f"Mine {secret.ore} ({secret.units} left)"
    figure = f"{least:.0f}{'+' * (units > least)} a go"
    order = _errand(orders, name, "collect", errand, help, figure)
    return order if room else order._replace(figure="", barred="The hold is full.")


def jumping(view: CareerView, orders: Commit, star: int) -> Order:
    """Straight there, from wherever the deck ends."""
    help = "One jump straight there, from where the deck ends."
    name = "Add a jump back here" if star == view.captain.star else "Add a jump to the deck"
    return tried(view, orders, Order(name, "jump", c.Navigate(star), help))


def chores(view: CareerView, orders: Commit, star: int, end: int) -> list[Order]:
    """What can be added to the deck. `end` is the star at which that leaves the ship."""
    if star == end:
        return [tried(view, orders, order) for order in _chores(view, star)]
    name, help = "Collect, scan or tend a beacon", "Work is done where the deck ends."
    return [Order(name, "collect", c.Collect(), help, barred=_AWAY)] * (star == view.captain.star)


def _chores(view: CareerView, star: int) -> list[Order]:
    space, beacon = view.setup.tuning.space, view.world.beacons.get(star)
    found = [
        Order(f"Collect {COMMON}", "collect", c.Collect(), "Every star has it. It feeds tech 1."),
        Order("Scan", "scan", c.Scan(), "Shows the hidden stars in reach, and may find a wreck."),
    ]
    beacon_jobs: dict[c.Job, tuple[str, str]] = {
        "place": ("Place a beacon", f"It takes {space.beacon} off your fleet's courses here."),
        "capture": ("Capture the beacon", "It becomes yours, and you learn its key."),
        "rekey": ("Re-key the beacon", "Only your fleet will know its key."),
        "destroy": ("Destroy the beacon", "A scientist resents this, unless it is your own."),
    }
    wanted: list[c.Job] = ["place"] if star != EARTH else []
    if beacon:
        wanted = ["rekey" if beacon.owner == view.seat else "capture", "destroy"]
    return found + [
        Order(beacon_jobs[job][0], "beacon", c.Beacon(job), beacon_jobs[job][1]) for job in wanted
    ]


def tried(view: CareerView, orders: Commit, order: Order) -> Order:
    """With the figure that its action has in the hand, or else with what bars it."""
    assert isinstance(order.does, c.AnyAction)
    offer = offers.job(view, orders, order.does)
    help = "\n".join(filter(None, (order.help, offer.promise.words, offer.doubt)))
    return order._replace(help=help, figure=offer.promise.figure, barred=offer.fault)
