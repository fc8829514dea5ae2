"""Suggest: what a careful captain would do this turn, and why."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.words import series
from battledeck.voyage import auctions, ships
from battledeck.voyage import business as b
from battledeck.voyage import cards as c
from battledeck.voyage.commands import Commit, Quote
from battledeck.voyage.computer import agenda, defence, piety
from battledeck.voyage.computer.aim import Motive
from battledeck.voyage.computer.characters import ADVISER
from battledeck.voyage.computer.orders import Decision, decide
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.gates.transit import fare
from battledeck.voyage.peoples.calls import price_of
from battledeck.voyage.religion.prophecy import random_price
from battledeck.voyage.state import CareerView, sky_of

_NAMED_ORES = 2
_REASONS: dict[Motive, str] = {
    "mine": "collect {subject} at {star}, to sell or to feed your modules",
    "prospect": "prospect at {star}, since its {subject} ore must be found before it is collected",
    "salvage": "salvage the {subject} at {star}",
    "sell": "take your ore to {star}, where it will sell",
    "stores": "make for {star} to buy ore, since a module regains cards only by burning its own",
    "freight": "make for {star}, where ore is cheap enough to carry elsewhere",
    "auction": "be at Earth when the {subject} is auctioned, since it would better your ship",
    "yard": "make for Earth, whose yard sells plain modules and buys spares",
    "explore": "explore {star}, since a first visit scores and may turn up an adventure",
    "adventure": "make for {star}, where an adventure is waiting: {subject}",
    "hunt": "go after {subject} at {star}, a pirate whom you outgun",
    "lurk": "make for {star}, where a ship has just been",
    "escort": "close up on {subject}, since the strongest ship of a fleet fights for it",
    "favour": "call on the {subject} pod at {star}, whose favour would earn influence",
    "boon": "call on the {subject} pod at {star}, which has something to offer you",
    "canvass": "do the {subject} a favour at {star}, since they will soon elect their senator",
    "dig": "dig at {star}, where the next relic lies: {subject}",
    "raider": "meet the raider {subject} at {star}, since you outgun it and Earth pays a bounty",
    "home": "make for Earth, which deals in every ore",
}
_WEIGHTY = (
    b.Release, b.Ordain, b.Found, b.Subscribe, b.Build, b.Bargain, b.TakeOver, b.Assent, b.Liquidate
)  # fmt: skip
"""Business that is costly or hard to undo, which is left to the player."""


class Advice(NamedTuple):
    orders: Commit
    reason: str


def _loads(fills: dict[str, int], way: int) -> list[str]:
    loads = [f"{units * way} {ore}" for ore, units in fills.items() if units * way > 0]
    return loads if len(loads) <= _NAMED_ORES else [f"{len(loads)} kinds of ore"]


def _dealing(view: CareerView, decision: Decision) -> list[str]:
    """Everything that costs credits or changes the ship, so that none of it is a surprise."""
    setup, captain, orders = view.setup, view.captain, decision.orders
    lots = {lot.part.id: lot.part for lot in auctions.lots_at(view, captain.star)}
    spares = [(part.id, f"the {ships.part_name(setup, part)}") for part in captain.spares]
    plain = [f"a plain {setup.catalogue.fleet.modules[type].name}" for type in orders.buy]
    if plain:
        plain[-1] += " (each module regains a card a turn)"
    dropped = (p for p in captain.parts if orders.fitted and p.id not in orders.fitted)
    listed = orders.sale.part if orders.sale and orders.sale != captain.sale else None
    deeds = {
        "sell": _loads(decision.fills, -1),
        "buy": _loads(decision.fills, 1) + plain,
        "bid for": [f"the {ships.part_name(setup, lots[bid.part])}" for bid in orders.bids],
        "scrap": [name for id, name in spares if id in orders.scrap],
        "auction": [name for id, name in spares if id == listed],
        "fit": [name for id, name in spares if id in (orders.fitted or ())],
        "take out": [f"the {ships.part_name(setup, part)}" for part in dropped],
    }
    return [f"{verb} {series(things)}" for verb, things in deeds.items() if things]


def _calls(view: CareerView, decision: Decision) -> Iterator[str]:
    """It never suggests a crime."""
    for card, times in Counter(decision.orders.deck).items():
        if not (isinstance(card, c.PodCall) and (pod := view.world.peoples.pod(card.pod))):
            continue
        name = view.setup.gazetteer.culture[pod.people].adjective
        if isinstance(card, c.Ask):
            yield f"spend {price_of(view.setup, pod)} influence on the {name} pod's boon"
        elif isinstance(card, c.Prophesy):
            price = times * random_price(view.setup, view.captain)
            yield f"spend {price} influence on prophecy at the {name} temple"
        else:
            yield f"do the {name} pod its favour"


def _purpose(outlook: Outlook, decision: Decision) -> str:
    view, aim, orders = outlook.view, decision.aim, decision.orders
    if orders.wormhole:
        return "go through the wormhole, which is a long way for no cards"
    if piety.doomed(outlook):
        return "keep your cards, since every roll is doomed this turn"
    if decision.site:
        name = view.setup.catalogue.adventures[decision.site.adventure].name
        return f"send an officer ashore for {name}, where trials earn the points that prizes cost"
    for card in orders.deck:
        if isinstance(card, c.Attack) and card.target is not None:
            name = view.setup.sides[card.target]
            return f"attack {name}, since you outgun this pirate and the loser forfeits a module"
    words = _REASONS[aim.motive].format(star=sky_of(view).star(aim.star).name, subject=aim.subject)
    if orders.gate is not None:
        price, far = fare(view, view.captain.star, orders.gate), sky_of(view).star(orders.gate).name
        return f"take the gate to {far}, for {price} credits, and so {words}"
    held_up = aim.star != view.captain.star and c.Jump() not in orders.deck
    if held_up and defence.perils(outlook, turns=0):
        return f"wait, with raiders about, and then {words}"
    return f"let the drives regain cards, and then {words}" if held_up else words


def _quotes(view: CareerView, decision: Decision) -> tuple[Quote, ...]:
    """Only those that should trade now, and just once. The player's own for other ores stand."""
    own = (each for each in view.captain.quotes if each.ore not in decision.fills)
    new = (each for each in decision.orders.quotes or () if each.ore in decision.fills)
    return (*own, *(replace(each, once=True) for each in new))


def _hint(outlook: Outlook, orders: Commit) -> str:
    """Of the first weighty thing that it would do. Raising capital is only a step to another."""
    steps = b.Found, b.Subscribe
    weighty = [e for e in orders.business if isinstance(e, _WEIGHTY) and not isinstance(e, steps)]
    ideas = agenda.reasons(outlook, weighty)
    return f" You might also {ideas[0]}." if ideas else ""


def suggest(view: CareerView) -> Advice:
    """Whom to follow, whom to refuse and any weighty business are left to the player."""
    if view.seat not in view.status.to_act or view.world.fight or view.battle:
        return Advice(Commit(), "There is nothing for you to plan just now.")
    decision = decide(outlook := Outlook(view, view.captain, "", ADVISER, view.seat), brawls=False)
    routine = tuple(each for each in decision.orders.business if not isinstance(each, _WEIGHTY))
    business, calls = agenda.reasons(outlook, routine), _calls(view, decision)
    purpose = _purpose(outlook, decision)
    words = "; ".join([*_dealing(view, decision), *business, *calls, purpose])
    orders = replace(decision.orders, quotes=_quotes(view, decision), follow=None, refuse=None)
    hint = _hint(outlook, orders)
    return Advice(replace(orders, business=routine), f"{words[0].upper()}{words[1:]}.{hint}")
