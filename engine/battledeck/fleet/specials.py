"""Special cards: drawing them, and what they and critical dice do to a ship."""

from collections.abc import Hashable

from battledeck.board import QUADRANTS
from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.core.memory import remembered
from battledeck.fleet.cards import Special
from battledeck.fleet.contest import Terms
from battledeck.fleet.effects import ON_BOARD, ON_MODULES, Effect
from battledeck.fleet.events import Altered, Change, Drew
from battledeck.fleet.movement import blink
from battledeck.fleet.officers import FIELDS, OfficerCard
from battledeck.fleet.play import AnyPlay, AnyRecord
from battledeck.fleet.ship import Layer, Module, Ship
from battledeck.fleet.stripping import stripped
from battledeck.fleet.targeting import subject
from battledeck.mechanics.tracks import LAST_STEP


def deal(record: AnyRecord) -> None:
    contest = record.state
    for ship in contest.ships:
        if ship.alive and ship.design.officers.aboard:
            dice = Dice(contest.seed, "draw", contest.round, ship.id)
            record.emit(Drew(0, ship.id, draw(contest.setup, ship, dice)))


def draw(setup: Terms, ship: Ship, dice: Dice) -> tuple[str, ...]:
    """Each officer draws as many cards as their skill, of those that suit."""
    return tuple(dice.choices(_piles(setup, ship)))


def _outfit(setup: Terms, ship: Ship) -> Hashable:
    """All that a ship's piles depend on."""
    fitted = tuple([(module.kind, module.condition) for module in ship.modules])
    return id(setup.catalogue), setup.on_board, id(ship.design), fitted


@remembered(_outfit, 256)
def _piles(setup: Terms, ship: Ship) -> list[list[str]]:
    """For each card that is drawn, the pile that it comes from."""
    piles = []
    for field in filter(ship.design.officers.rank, FIELDS):
        pile = [
            id
            for id, card in sorted(setup.catalogue.cards.items())
            if card.officer == field and _suits(setup, ship, card.effect)
            for _ in range(setup.tuning.rarity[card.rarity])
        ]
        piles += [pile] * ship.design.officers.rank(field) if pile else []
    return piles


def _suits(setup: Terms, ship: Ship, effect: Effect) -> bool:
    if effect.does in ON_BOARD and not setup.on_board:
        return False
    if effect.does == "restore":
        return bool(ship.design.shield.value)
    return effect.hostile or effect.does not in ON_MODULES or bool(modules_for(ship, effect))


def modules_for(ship: Ship, effect: Effect) -> list[int]:
    return [i for i, module in enumerate(ship.modules) if module.is_a(effect.on) and module.fitted]


def boost_levels(ship: Ship, card: OfficerCard, module: Module) -> int:
    """A module is doubled up to the card's tech level, and never above the officer's skill."""
    skill = ship.design.officers.skill(card.officer) if card.officer else card.effect.amount
    return min(module.tech, card.effect.amount, skill)


def play_special(play: AnyPlay, special: Special) -> None:
    setup, ship = play.before.setup, play.ship
    card = setup.catalogue.cards[special.id]
    if card.effect.does == "blink":
        play.record.emit(blink(play, special))
        return
    if card.effect.hostile:
        target = play.record.state.ships[_victim(play, card).id]
        change = harm(setup, card.effect, target, play.dice("special"))
    else:
        target, change = ship, _aid(setup, ship, card, special.module, play.dice("special"))
    play.record.emit(Altered(play.tick, ship.id, target.id, change, special.id))


def _victim(play: AnyPlay, card: OfficerCard) -> Ship:
    scene, ship = play.before, play.before.ships[play.id]
    foes = play.rules.foes(scene, ship)
    if card.range and scene.setup.on_board:
        ranges = play.rules.ranges(scene, ship, foes)
        foes = [foe for foe, away in zip(foes, ranges, strict=True) if away <= card.range]
    if not foes:
        raise Futile(f"no enemy is within range {card.range}" if card.range else "no enemy is left")
    return subject(play, foes)


def harm(setup: Terms, effect: Effect, target: Ship, dice: Dice) -> Change:
    amount = effect.amount
    match effect.does:
        case "stall":
            return Change(stall=setup.ticks(amount))
        case "irradiate":
            return Change(radiation=target.irradiated(amount))
        case "strip":
            return Change(lost=stripped(target, effect.on, dice, cards=amount))
        case "slow":
            return Change(thrust_step=min(LAST_STEP, target.thrust_step + amount))
        case "blind":
            return Change(penalty=target.penalty + amount)
        case "spoil":
            return Change(spent=target.primed_cards(effect.on)[:amount])
    return Change(exposed=True)


def _aid(setup: Terms, ship: Ship, card: OfficerCard, wanted: int | None, dice: Dice) -> Change:
    amount = card.effect.amount
    match card.effect.does:
        case "purge" if ship.rads:
            return Change(radiation=(max(0, ship.rads - amount), ship.ward))
        case "haste":
            return Change(haste=ship.haste + setup.ticks(amount))
        case "mend" if ship.damage:
            return Change(damage=max(0, ship.damage - amount))
        case "restore" if any(layer.burnouts for layer in ship.shields):
            return Change(shields=_restored(ship, amount, dice))
        case "boost" | "reload":
            index = chosen_module(ship, card, wanted)
            module = ship.modules[index]
            if card.effect.does == "boost":
                return Change(boost=(index, boost_levels(ship, card, module)))
            if module.missing:
                return Change(gained=(index,) * min(amount, module.missing))
    raise Futile("there is nothing for it to put right")


def chosen_module(ship: Ship, card: OfficerCard, wanted: int | None) -> int:
    """By default, the module that gains most."""
    options = modules_for(ship, card.effect)
    if not options:
        raise Futile("the ship has no module for it")

    def gain(index: int) -> tuple[int, ...]:
        module = ship.modules[index]
        if card.effect.does == "reload":
            return min(card.effect.amount, module.missing) * module.tech, module.missing
        return len(module.primed), boost_levels(ship, card, module) * module.cards

    return wanted if wanted in options else max(options, key=gain)


def _restored(ship: Ship, layers: int, dice: Dice) -> tuple[Layer, ...]:
    shields, order = list(ship.shields), dice.shuffled(range(len(QUADRANTS)))
    for _ in range(layers):
        index = max(order, key=lambda index: shields[index].burnouts)
        shields[index] = shields[index]._replace(burnouts=max(0, shields[index].burnouts - 1))
    return tuple(shields)
