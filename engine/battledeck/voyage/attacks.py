"""Picking a fight. It is fought once every deck has run."""

from battledeck.core.errors import Futile
from battledeck.fleet.clock import FALSE_CONDITION
from battledeck.voyage import crew, fleets, ships
from battledeck.voyage.cards import Attack
from battledeck.voyage.events import Attacked
from battledeck.voyage.judging import holds
from battledeck.voyage.play import Play
from battledeck.voyage.senate import levies
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Captain, Clash, Scene


def out_of_reach(scene: Scene, captain: Captain, target: Captain, sensors: int) -> str:
    """Why one ship cannot attack another just now, with so many primed sensor levels."""
    name, setup = scene.setup.sides[target.seat], scene.setup
    cloak = ships.levels(target, ships.primed_cards(setup, target, "cloak"))
    bars = {
        f"{name} is not here": target.star != captain.star,
        f"{name} is in your own fleet": target.fleet == captain.fleet,
        f"{name} is under a truce until turn {target.truce}": target.truce >= scene.world.turn,
        f"{name} is already in a fight": fleets.engaged(scene, target.seat),
        f"the cloak of {name} is a match for your sensors": cloak >= sensors,
    }
    return next((reason for reason, barred in bars.items() if barred), "")


def attack(play: Play, card: Attack) -> None:
    career, captain = play.career, play.captain
    if captain.star == EARTH:
        raise Futile("no fighting is allowed at Earth")
    if not ships.power(career.setup, captain):
        raise Futile("the ship has no weapon card")
    cards, sensors = play.primed("sensor")
    target = _target(play, card, sensors)
    sides = (tuple(m.seat for m in fleets.company(career, each)) for each in (captain, target))
    clash = levies.reinforced(career, Clash(captain.star, next(sides), next(sides)))
    play.record.emit(Attacked(*play.stamp, cards, clash=clash))
    if career.setup.profiles[target.seat].calling != "pirate":
        crew.offend(play.record, play.seat, "medical", "attacking a peaceful ship")


def _target(play: Play, card: Attack, sensors: int) -> Captain:
    career, captain = play.career, play.captain
    named = [] if card.target is None else [career.world.captains[card.target]]
    if not (ships_here := named or fleets.strangers(career, captain)):
        raise Futile("no stranger is here")
    reasons = []
    for target in sorted(play.dice("prey").shuffled(ships_here), key=ships.cargo, reverse=True):
        reason = out_of_reach(career, captain, target, sensors)
        if not reason and (not card.when or holds(card.when, career, captain, play.tick, target)):
            return target
        reasons.append(reason or FALSE_CONDITION)
    raise Futile(reasons[0])
