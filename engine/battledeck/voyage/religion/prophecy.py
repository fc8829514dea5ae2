"""Prophecies, each of which is a religious secret: one ship's luck on one turn."""

from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.voyage import crew, ships
from battledeck.voyage.business import Foretell
from battledeck.voyage.cards import Prophesy
from battledeck.voyage.events import Learnt
from battledeck.voyage.peoples import calls, influence
from battledeck.voyage.play import Play, Turn
from battledeck.voyage.religion.events import Graced, Prophesied
from battledeck.voyage.religion.luck import luck_of, prophecy_of
from battledeck.voyage.religion.records import Creed
from battledeck.voyage.setup import Setup
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Captain, Career, Officer, Secret


def creed_of(setup: Setup, officer: Officer) -> Creed:
    return setup.laws.religion.creeds[officer.calling]


def _discounted(captain: Captain, price: int) -> int:
    return -(-price // 2) if captain.prophet else price


def random_price(setup: Setup, captain: Captain) -> int:
    """In influence."""
    return _discounted(captain, setup.laws.religion.influence)


def directed_price(setup: Setup, captain: Captain) -> int:
    """In mana."""
    return _discounted(captain, setup.laws.religion.directed)


def _reveal(record: Turn, seat: int, ship: int, turn: int) -> None:
    career, world = record.state, record.state.world
    if not prophecy_of(world, seat, ship, turn):
        luck = luck_of(career, ship, turn)
        secret = Secret(world.serial, "religious", EARTH, (seat,), turn, subject=ship, luck=luck)
        record.emit(Learnt(seat, secret))


def _vision(career: Career, seat: int, dice: Dice) -> tuple[int, int]:
    """Of several ships and turns, half of them the seat's own, the most worth knowing."""
    world, laws = career.world, career.setup.laws.religion
    turns = range(world.turn + 1, world.turn + 1 + laws.near)
    moments = dice.shuffled((ship, turn) for ship in range(len(world.captains)) for turn in turns)
    known = {(s.subject, s.until) for s in world.secrets_of(seat) if s.kind == "religious"}
    fresh = [each for each in moments if each not in known] or moments
    own = [each for each in fresh if each[0] == seat][: -(-laws.glimpses // 2)]

    def dullness(glimpse: tuple[int, int]) -> tuple[bool, bool, int]:
        luck = luck_of(career, *glimpse)
        return luck == "neutral", glimpse[0] != seat, laws.luck.share(luck)

    return min([*dict.fromkeys((*own, *fresh))][: laws.glimpses], key=dullness)


def prophesy(play: Play, card: Prophesy) -> None:
    career, captain, laws = play.career, play.captain, play.career.setup.laws.religion
    if not (pod := calls.pod_here(career, captain, card.pod)).temple:
        raise Futile("the pod is no temple")
    officer = crew.officer_of(captain, card.officer)
    if officer is None or officer not in ships.aboard(career, captain):
        raise Futile("the officer is not aboard")
    influence.afford(career, play.seat, pod.people, price := random_price(career.setup, captain))
    play.record.emit(Prophesied(*play.stamp, pod=pod, officer=officer.id))
    influence.spend(play.record, play.seat, pod.people, price, "a prophecy")
    play.record.emit(Graced(play.seat, "a prophecy", {creed_of(career.setup, officer): laws.mana}))
    _reveal(play.record, play.seat, *_vision(career, play.seat, play.dice("prophecy")))


def foretell(record: Turn, seat: int, order: Foretell) -> None:
    setup, world = record.state.setup, record.state.world
    captain, furthest = world.captains[seat], setup.laws.religion.furthest
    if not (officer := crew.officer_of(captain, order.officer)):
        raise Futile("that officer is not in your crew")
    if not world.turn < order.turn <= world.turn + furthest:
        raise Futile(f"a prophecy is of one of the next {furthest} turns")
    if order.turn > (setup.turn_limit or order.turn):
        raise Futile(f"the career ends with turn {setup.turn_limit}")
    if prophecy_of(world, seat, order.ship, order.turn):
        raise Futile("you know that already")
    creed, price = creed_of(setup, officer), directed_price(setup, captain)
    if (held := captain.mana.get(creed, 0)) < price:
        raise Futile(f"it takes {price} {creed.title()} mana, and you have {held}")
    record.emit(Graced(seat, "a directed prophecy", {creed: -price}))
    _reveal(record, seat, order.ship, order.turn)
