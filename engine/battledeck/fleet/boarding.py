"""Capture: marines and commandos try to take a module, or ore."""

from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.fleet.attack import absorb, guards
from battledeck.fleet.cards import ORE, Aim, Capture
from battledeck.fleet.contest import enemies_of
from battledeck.fleet.events import Boarded, Cards
from battledeck.fleet.folds import struck
from battledeck.fleet.play import AnyPlay, BattlePlay
from battledeck.fleet.ship import Ore, Ship
from battledeck.fleet.state import Setup
from battledeck.fleet.stripping import stripped
from battledeck.fleet.targeting import aim_on, best, sighted, subject


def troops_in_reach(setup: Setup, ship: Ship, target: Ship) -> Cards:
    """The primed cards that can cross to a ship. They need no arc."""
    line = sighted(setup, ship, target)
    return tuple(
        index
        for index in ship.primed_cards("troops")
        if line
        and (troops := ship.modules[index].type.troops)
        and line.band in troops.bands
        and line.range <= (troops.reach or line.range)
    )


def capture(play: BattlePlay, card: Capture) -> None:
    scene, ship = play.before, play.before.ships[play.id]
    if not ship.primed_cards("troops"):
        raise Futile("no marine or commando is primed")
    near = [e for e in enemies_of(scene, ship.seat) if troops_in_reach(scene.setup, ship, e)]
    if not near:
        raise Futile("no enemy is within the troops' reach")
    target = subject(play, near)
    quadrant = scene.setup.board.grid.quadrant(target.pose, ship.cell)
    now = play.record.state.ships[target.id]
    if now.layers_left(quadrant) and not now.exposed:
        raise Futile(f"the {quadrant} shield of {target.name} is standing")
    board(play, card, now, troops_in_reach(scene.setup, ship, target))


def board(play: AnyPlay, card: Capture, target: Ship, cards: Cards) -> None:
    """Sends so many primed troop cards against a ship's defences."""
    ship, dice = play.before.ships[play.id], play.dice("capture")
    prize = _prize(target, aim_on(play.before, card.target, card.prize, target.id), dice)
    sent: dict[str, int] = {}
    for module in (ship.modules[index] for index in cards):
        if troops := module.type.troops:
            sent[troops.family] = sent.get(troops.family, 0) + troops.hits * module.level
    used, through = _resist(target, sent)
    bare = struck(target, used, ())
    lost = () if prize is None else stripped(bare, prize, dice, hits=through)
    taken = prize is not None and through > 0 and len(lost) == bare.modules[prize].cards
    play.record.emit(
        Boarded(
            play.tick,
            ship.id,
            target.id,
            spent=cards,
            hits=sum(sent.values()),
            absorbed=used,
            through=through,
            radiation=target.irradiated(through),
            module=prize,
            stripped=lost,
            taken=taken,
            ore=_loot(target.ore, through) if prize is None else (),
        )
    )


def _resist(target: Ship, sent: dict[str, int]) -> tuple[tuple[tuple[int, int], ...], int]:
    """The defence cards that are used up, each with the hits that it stops; and the hits left."""
    standing, used, left = list(guards(target)), [], dict(sent)
    # The card that blocks most goes first, so that one shield stops both kinds of troops.
    for guard in sorted(standing, key=lambda guard: -len(guard.blocks)):
        if stopped := sum(left.pop(family, 0) for family in guard.blocks):
            standing.remove(guard)
            used.append((guard.module, stopped))
    through = 0
    for family, hits in left.items():
        absorbed = absorb(tuple(standing), family, hits)
        for guard, points in absorbed:
            standing.remove(guard)
            used.append((guard.module, points))
        through += hits - sum(points for _, points in absorbed)
    return tuple(used), through


def _prize(target: Ship, wanted: Aim, dice: Dice) -> int | None:
    """The module to go for: of those that fit the wish, the easiest to take. None is ore."""
    if wanted == ORE:
        return None
    fitted = [index for index, module in enumerate(target.modules) if module.fitted]
    options = [
        index
        for index in fitted
        if (
            index == wanted if isinstance(wanted, int) else target.modules[index].is_a(wanted or "")
        )
    ]
    if not options:
        raise Futile(f"{target.name} has no such module to take")
    return best(options, lambda i: target.modules[i].cards * target.modules[i].tech, dice)


def _loot(ore: Ore, units: int) -> Ore:
    """A unit for each hit, the rarest ore first."""
    taken = []
    for kind, held in sorted(ore, key=lambda entry: entry[0][-1], reverse=True):
        if share := min(units, held):
            taken.append((kind, share))
            units -= share
    return tuple(taken)
