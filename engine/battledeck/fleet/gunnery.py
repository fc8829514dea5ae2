"""The Fire card: one target, and every weapon that bears on it."""

from battledeck.fleet import ordnance
from battledeck.fleet.attack import salvos, strike
from battledeck.fleet.cards import Fire
from battledeck.fleet.criticals import Strike, land
from battledeck.fleet.events import Fired
from battledeck.fleet.play import BattlePlay
from battledeck.fleet.targeting import aim_on, choose_target


def fire(play: BattlePlay, card: Fire, resolve: Strike = strike) -> None:
    record, setup, dice = play.record, play.before.setup, play.dice("fire")
    ship = play.before.ships[play.id]
    target, line = choose_target(play.before, ship, card, dice)
    quadrant = setup.board.grid.quadrant(target.pose, ship.cell)
    aim = aim_on(play.before, card.target, card.aim, target.id)
    volley = salvos(setup.tuning, ship, target, line, aim)
    cards = tuple([salvo.module for salvo in volley])
    cloaks = play.ship.primed_cards("cloak")
    record.emit(
        Fired(play.tick, ship.id, target.id, line.range, line.band, quadrant, cards, aim, cloaks)
    )
    for salvo in volley:
        if not ordnance.flies(setup, salvo.weapon):
            land(record, play.tick, ship.id, target.id, quadrant, salvo, dice, resolve)
    ordnance.launch(play, target, line, volley)
