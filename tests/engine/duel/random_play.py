"""What the contract suite needs of duels, beyond what they share with fleet battles."""

from battledeck.duel.playbook import DuelPlaybook
from battledeck.duel.scenario import challenge
from battledeck.duel.state import mates, opponent
from battledeck.fleet import Commit, Order
from battledeck.fleet import cards as c
from battledeck.fleet.conditions import AtMost
from battledeck.fleet.contest import fleet_of, mustering
from battledeck.fleet.design import SHIP
from battledeck.fleet.gathering import Entrant, muster_of
from battledeck.fleet.tuning import catalogue_of
from tests.engine.fleet import random_play as fleet

BOOK = DuelPlaybook()
with_other_secrets = fleet.with_other_secrets


def mustered():
    entrants, catalogue = [Entrant("Ann", 0), Entrant("Bo", 1, 50)], catalogue_of(fleet.LIBRARY)
    muster = muster_of(entrants, fleet.LIBRARY.every(SHIP), catalogue, 200)
    return challenge(entrants, muster, catalogue)


def commands(view, random):
    return fleet.commands(view, random, BOOK, _card)


def refusable(view):
    if mustering(view):
        return fleet.refusable(view)
    own = fleet_of(view, view.seat)[0].id
    cards = (c.Move(c.Close(1)), c.Repair(), c.Cover(own), c.Wait(when=AtMost("hull", 50)))
    return [*fleet.refusable(view), *(Commit((Order(own, (card,)),)) for card in cards)]


def _card(view, ship, random):
    enemy = opponent(view, ship.id)
    target = random.choice([None, enemy and enemy.id])
    aim = fleet.aim(view, target, random)
    troops = any(module.type.troops for module in ship.modules)
    options = [
        (14, c.Prime(random.randrange(len(ship.modules)))),
        (3, c.Fire(target, aim=aim)),
        (3 if troops else 0.1, c.Capture(target, random.choice([aim, aim, c.ORE]))),
        (2, c.SetRange(random.choice(["short", "long"]))),
        (1 if enemy else 6, c.Cover(random.choice([None, *(m.id for m in mates(view, ship.id))]))),
        (bool(ship.design.officers.medical), c.Treat()),
        (0.3, c.JumpOut()),
        (0.5, c.Wait()),
    ]
    return fleet.weighted(random, options)
