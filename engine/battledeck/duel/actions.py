"""A duel's own actions: the range, and attacks with no dice."""

from battledeck.core.errors import Futile
from battledeck.duel import events as ev
from battledeck.duel.pairing import hits
from battledeck.duel.state import Bout, Duel, Range, arms, bout_of, impulse_ready, mates, opponent
from battledeck.fleet.attack import absorb, guards
from battledeck.fleet.boarding import board
from battledeck.fleet.cards import Capture, Cover, Fire, SetRange
from battledeck.fleet.events import Cards
from battledeck.fleet.folds import struck
from battledeck.fleet.play import Play
from battledeck.fleet.ship import Ship
from battledeck.fleet.stripping import aimed_at, stripped
from battledeck.fleet.targeting import best

DuelPlay = Play[Duel]


def first_range(a: Ship, b: Ship) -> Range:
    seen = any(x.primed_levels("sensor") > y.primed_levels("cloak") for x, y in ((a, b), (b, a)))
    return "long" if seen else "short"


def _facing(play: DuelPlay) -> tuple[Bout, Ship]:
    """The ship's bout and its opponent, as they are now."""
    duel = play.record.state
    bout, enemy = bout_of(duel, play.id), opponent(duel, play.id)
    if bout is None or enemy is None:
        raise Futile("the ship has no opponent")
    return bout, enemy


def _reaching(play: DuelPlay, role: str, what: str) -> Cards:
    """The primed cards of a role that reach, once this attack has set the range if it must."""
    (bout, enemy), ship = _facing(play), play.before.ships[play.id]
    if not (primed := ship.primed_cards(role)):
        raise Futile(f"no {what} is primed")
    distance = bout.range or first_range(play.ship, enemy)
    if bout.range is None:
        play.record.emit(ev.Sighted(play.tick, ship.id, distance))
    if not (cards := tuple(index for index in primed if hits(ship.modules[index], distance))):
        raise Futile(f"no primed {what} reaches at {distance} range")
    return cards


def fire(play: DuelPlay, card: Fire) -> None:
    ship, cards = play.before.ships[play.id], _reaching(play, "weapon", "weapon")
    target = _facing(play)[1]
    standing, cover = list(guards(target)), play.record.state.arena.cover[target.id]
    results, absorbed, covered, rads = [], [], 0, 0
    for index in cards:
        module = ship.modules[index]
        weapon = module.type.weapon
        assert weapon is not None
        through = hits(module)
        for guard, points in absorb(tuple(standing), weapon.family, through):
            standing.remove(guard)
            absorbed.append((guard.module, points))
            through -= points
        screened = 0 if weapon.tunnels else min(through, cover - covered)
        covered, through = covered + screened, through - screened
        rads += through * weapon.target_rads
        results.append((index, hits(module), through))
    wishes = [aim for aim in (card.aim, "weapon", "troops") if aim is not None]
    bare = struck(target, absorbed, ())
    aim = next((aim for aim in wishes if aimed_at(bare, aim)), "")
    lost = stripped(bare, aim, play.dice("fire"), hits=sum(through for *_, through in results))
    play.record.emit(
        ev.Exchanged(
            play.tick,
            ship.id,
            target.id,
            card.aim,
            tuple(results),
            tuple(absorbed),
            covered,
            lost,
            target.irradiated(rads),
        )
    )


def capture(play: DuelPlay, card: Capture) -> None:
    cards = _reaching(play, "troops", "marine or commando")
    board(play, card, _facing(play)[1], cards)


def set_range(play: DuelPlay, card: SetRange) -> None:
    bout, enemy = _facing(play)
    if bout.range == card.to:
        raise Futile(f"the range is already {card.to}")
    ours, theirs = impulse_ready(bout, play.ship), impulse_ready(bout, enemy)
    if not ours:
        raise Futile("no impulse card is primed")
    play.record.emit(ev.Raced(play.tick, play.id, enemy.id, card.to, (ours, theirs)))


def fighters(ship: Ship) -> Cards:
    """Its primed fighter cards."""
    return tuple(i for i in ship.primed_cards("weapon") if ship.modules[i].family == "fighter")


def cover(play: DuelPlay, card: Cover) -> None:
    ship, others = play.ship, mates(play.before, play.id)
    if not (cards := fighters(ship)):
        raise Futile("no fighter is primed")
    if not others:
        raise Futile("no fleet mate is in a bout")
    mate = best(others, lambda other: (other.id != card.mate, arms(other)), play.dice("cover"))
    points = sum(hits(ship.modules[index]) for index in cards)
    play.record.emit(ev.Covered(play.tick, ship.id, mate.id, cards, points))
