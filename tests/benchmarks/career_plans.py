"""Captains who keep to one plan, for `careers.py`. Each leaves its fights to an ordinary bot."""

from dataclasses import dataclass
from math import inf
from typing import Any

from msgspec.structs import replace

from battledeck.voyage.business import ORDERS, Build
from battledeck.voyage.computer.advice import suggest
from battledeck.voyage.computer.characters import BENTS, WITS
from battledeck.voyage.computer.orders import decide
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.gates.companies import floating, raising
from battledeck.voyage.gates.names import fresh_name
from battledeck.voyage.gates.records import GATE
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView


@dataclass
class Heeding:
    """It takes every suggestion."""

    bot: Any
    seed: int = 0

    def choose(self, view):
        planning = isinstance(view, CareerView) and not (view.world.fight or view.battle)
        return [self.orders(view)] if planning else self.bot.choose(view)

    def orders(self, view):
        return suggest(view).orders


class Unimproved(Heeding):
    """A trader that is shown no lot, wreck or adventure, so that its ship stays as it is."""

    def orders(self, view):
        own, world = view.captain, view.world
        own = replace(own, chart={id: replace(each, site=None) for id, each in own.chart.items()})
        world = replace(
            world,
            captains=tuple(own if each.seat == own.seat else each for each in world.captains),
            lots=(),
            secrets=tuple(each for each in world.secrets if each.kind == "exploration"),
        )
        return decide(
            Outlook(replace(view, world=world), own, "trader", WITS["normal"], self.seed)
        ).orders


class Rounded(Heeding):
    """A captain of no calling, against which the plans for a living galaxy can be measured."""

    def orders(self, view):
        return decide(Outlook(view, view.captain, "", WITS["hard"], self.seed)).orders


class Aloof(Rounded):
    """It plays as if it had heard of no living system. Raiders still find it."""

    def orders(self, view):
        own = replace(view.captain, met=())
        captains = tuple(own if each.seat == own.seat else each for each in view.world.captains)
        return super().orders(replace(view, world=replace(view.world, captains=captains)))


class Magnate(Rounded):
    """It bids for no module, and builds a gate wherever it starts a turn with the price of one."""

    def orders(self, view):
        orders, exchange = replace(super().orders(view), bids=()), view.world.exchange
        ready = "gates" in view.captain.met and view.captain.credits >= GATE
        if not ready or exchange.owner(view.captain.star):
            return orders
        if chaired := exchange.chaired_by(view.seat):
            building = [*raising(chaired[0], GATE), Build(chaired[0].name)]
        else:
            building = floating(fresh_name(view, view.seat))
        others = (each for each in orders.business if not isinstance(each, ORDERS["gates"]))
        return replace(orders, business=(*building, *others))


def _single_minded(calling, tastes=None, wits=None, reach=None, **bent):
    class Narrow(Outlook):
        @property
        def bent(self):
            return BENTS[calling]._replace(tastes=BENTS[calling].tastes | (tastes or {}), **bent)

        def turns_to(self, star, origin=None):
            far = reach is not None and self.sky.distance(EARTH, star) > reach
            return 10**6 if far else super().turns_to(star, origin)

    class Captain(Heeding):
        def orders(self, view):
            level = WITS["hard"]._replace(**wits or {})
            return decide(Narrow(view, view.captain, calling, level, self.seed)).orders

    return Captain


PLANS = {
    "never leave Earth": _single_minded("trader", reach=0),
    "only mine and sell": _single_minded(
        "trader", {"exploring": 0, "venturing": 0, "salvaging": 0}
    ),
    "go ever further out": _single_minded("explorer", {"mining": 0.1, "dealing": 0.1}, leash=1000),
    "fight without a pause": _single_minded("pirate", {"raiding": 6}, {"lies_low": 0}),
    "do a bit of everything": Rounded,
    "ignore the living galaxy": Aloof,
    "smuggle and subvert at every pod": _single_minded("", vice=inf, scruple=inf),
    "put every credit into gates": Magnate,
    "take every suggestion": Heeding,
}
