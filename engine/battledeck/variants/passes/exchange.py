"""One round of a run: launches, defences one for one, boarders, and then armour."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from battledeck.fleet.folds import captured, struck
from battledeck.fleet.ship import Module
from battledeck.variants.passes import systems
from battledeck.variants.passes.commands import Attack
from battledeck.variants.passes.events import Account, Blow, Parry, Salvo, Withheld
from battledeck.variants.passes.state import Craft, Crafts, Rig
from battledeck.variants.passes.systems import cost, family, salvo, stops

_FIRST_TARGETS = ("weapon", "troops", "defence")


class _Launched(NamedTuple):
    capacity: int
    left: int
    cards: dict[int, int]
    """By module."""
    withheld: tuple[Withheld, ...]


def exchange(crafts: Crafts, orders: tuple[Attack, Attack], number: int) -> tuple[Account, Account]:
    sent = [_launch(crafts[side], crafts[1 - side], orders[side], number) for side in (0, 1)]
    flights = [
        {index: cards * salvo(craft.ship.modules[index]) for index, cards in each.cards.items()}
        for craft, each in zip(crafts, sent, strict=True)
    ]
    met = [
        _defend(crafts[side], orders[side], number, sent[side], crafts[1 - side], flights[1 - side])
        for side in (0, 1)
    ]

    def account(side: int) -> Account:
        craft, enemy, own, (parries, left) = crafts[side], crafts[1 - side], sent[side], met[side]
        salvos = tuple(
            Salvo(index, cards, cards * salvo(craft.ship.modules[index]), flights[side][index])
            for index, cards in own.cards.items()
        )
        through = [(enemy.ship.modules[index], hits) for index, hits in flights[1 - side].items()]
        harm = _suffer(craft, through, orders[1 - side].targets)
        return Account(own.capacity, own.capacity - left, salvos, own.withheld, parries, *harm)

    return account(0), account(1)


def _launch(craft: Craft, enemy: Craft, orders: Attack, number: int) -> _Launched:
    room = left = min(systems.capacity(craft), craft.rig.reserve)
    sent, withheld = {}, []
    for launch in orders.launches:
        if launch.round != number:
            continue
        module, cards = craft.ship.modules[launch.module], 0
        why: Literal["shut", "capacity", "prize"] = "capacity"
        if craft.rig.armour[launch.module] is None:
            why = "shut"
        elif module.type.troops and enemy.rig.boarded:
            why = "prize"
        elif cards := min(launch.cards, left // cost(module, craft.figures)):
            sent[launch.module] = cards
            left -= cards * cost(module, craft.figures)
        if cards < launch.cards:
            withheld.append(Withheld(launch.module, launch.cards - cards, why))
    return _Launched(room, left, sent, tuple(withheld))


def defences(craft: Craft) -> list[int]:
    """In the order that they act: the narrowest first."""
    modules = craft.ship.modules

    def breadth(index: int) -> tuple[int, int]:
        defence = modules[index].type.defence
        return len(stops(modules[index])), defence.order if defence else 0

    return sorted((index for index in craft.working if stops(modules[index])), key=breadth)


def _defend(
    craft: Craft, orders: Attack, number: int, own: _Launched, enemy: Craft, flight: dict[int, int]
) -> tuple[tuple[Parry, ...], int]:
    """Takes whatever it cancels out of the `flight`, and gives the capacity that is left."""
    parries, left = [], own.left
    for index in defences(craft) if flight else ():
        module = craft.ship.modules[index]
        met = [each for each in flight if family(enemy.ship.modules[each]) in stops(module)]
        coming, each_card = sum(flight[each] for each in met), salvo(module)
        later = sum(go.cards for go in orders.launches if go.module == index and go.round > number)
        spare = module.cards - own.cards.get(index, 0) - later
        if not (wanted := each_card and min(spare, -(-coming // each_card))):
            continue
        cards = min(wanted, left // cost(module, craft.figures))
        left -= cards * cost(module, craft.figures)
        cancelled = unmet = min(coming, cards * each_card)
        for each in met:
            share = min(unmet, flight[each])
            flight[each] -= share
            unmet -= share
        parries.append(Parry(index, cards, cancelled, cards < wanted))
    return tuple(parries), left


def target_order(craft: Craft, first: Sequence[int] = ()) -> list[int]:
    """All of a ship's working modules, as fire moves through them."""

    def place(index: int) -> tuple[int, int]:
        role = craft.ship.modules[index].type.role
        usual = _FIRST_TARGETS.index(role) if role in _FIRST_TARGETS else len(_FIRST_TARGETS)
        return first.index(index) if index in first else len(first), usual

    return sorted(craft.working, key=place)


def _suffer(
    craft: Craft, through: Sequence[tuple[Module, int]], targets: Sequence[int]
) -> tuple[tuple[Blow, ...], int | None, int]:
    """The blows that it takes, any module that it loses to boarders, and its new rads."""
    hits = boarders = rads = 0
    for module, number in through:
        weapon = module.type.weapon
        rads += number * (weapon.target_rads if weapon else 1)
        hits, boarders = (hits + number, boarders) if weapon else (hits, boarders + number)
    blows, taken = [], None
    for index in target_order(craft, targets) if hits or boarders else ():
        if taken is None and boarders >= craft.figures.garrison * craft.ship.modules[index].tech:
            taken = index
        elif hits:
            armour = craft.rig.armour[index] or 0
            blows.append(Blow(index, min(hits, armour + 1), hits > armour))
            hits -= blows[-1].hits
    return tuple(blows), taken, rads


def after(crafts: Crafts, accounts: tuple[Account, Account]) -> Crafts:
    """Folds a round in. It decides nothing."""
    first, second = _marked(crafts[0], accounts[0]), _marked(crafts[1], accounts[1])
    ours, theirs = first.ship, second.ship
    if accounts[1].taken is not None:
        ours, theirs = captured(ours, theirs, accounts[1].taken)
    if accounts[0].taken is not None:
        theirs, ours = captured(theirs, ours, accounts[0].taken)
    return Craft(ours, first.rig, first.figures), Craft(theirs, second.rig, second.figures)


def _marked(craft: Craft, account: Account) -> Craft:
    ship, rig, armour = craft.ship, craft.rig, list(craft.rig.armour)
    ship = struck(ship, (), account.spent)
    for blow in account.blows:
        armour[blow.module] = None if blow.shut else (armour[blow.module] or 0) - blow.hits
        if blow.shut:
            ship = struck(ship, (), [blow.module] * ship.modules[blow.module].cards)
    if account.taken is not None:
        armour[account.taken] = None
    if account.rads:
        ship = replace(ship, rads=ship.rads + account.rads)
    boarded = rig.boarded or account.taken is not None
    return Craft(ship, Rig(tuple(armour), rig.reserve - account.used, boarded), craft.figures)
