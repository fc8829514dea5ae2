"""How the computer plans one ship's round by habit.

A ship's round is mostly: prime, move, fire, then chores. It moves last thing before it fires,
so that the enemy has the least time to slip out of its arcs.
"""

from collections.abc import Container

from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.core.dice import Dice
from battledeck.fleet.cards import Card, Deck, Fire, Move, Prime, Show, Special, Treat
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.computer import missions, ploys
from battledeck.fleet.computer.housekeeping import chores, precautions, treatment
from battledeck.fleet.computer.manoeuvres import (
    SURE_KILL,
    Helmsman,
    Manoeuvre,
    heading_for,
    keeping_to,
    withdrawal,
)
from battledeck.fleet.computer.rivals import rivals_of
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.computer.volleys import Attack, Battery
from battledeck.fleet.conditions import InBand, Not
from battledeck.fleet.movement import cards_for
from battledeck.fleet.ship import Ship
from battledeck.fleet.targeting import Line, line_of_fire

_SLIPPED = 0.6
"""A target has slipped away if less than this share of the volley would still bear on it."""
_RAID = 1.5
"""The damage that one hit by troops is worth, since it may take a weapon for good."""
_LAST_CHECK = 2
"""A ship that has rolled this many damage checks is on its last third of hull."""
_WORTH_UNCLOAKING = Not(InBand("long"))
"""A long shot is not worth giving a cloak away for."""


class Captain:
    def __init__(
        self, figures: Assessment, ship: Ship, chosen: Container[object], dice: Dice
    ) -> None:
        """`chosen` holds the targets that other ships of the fleet have picked."""
        self.figures, self.ship, self.rating, self.dice = figures, ship, figures[ship], dice
        self.view, self.tuning = figures.view, figures.tuning
        self._rivals = rivals_of(figures, ship, chosen, dice)
        self.rivals = [rival.ship for rival in self._rivals]
        """The nearest first."""
        self.errand = missions.errand(figures, ship)
        self.opening: Deck = (
            *ploys.bail_out(figures, ship),
            *ploys.interception(figures, ship),
            *(self.errand.cards if self.errand else ()),
        )
        """Cards that come before any attack."""

    def plan(self) -> Deck:
        ship, figures = self.ship, self.figures
        deck = self._fire_in_passing() if self.errand else self._fight()
        begun = [card for card, _ in treatment(figures, ship) if card in deck]
        cure: list[list[Card]] = [[Treat()]] if begun and Treat() not in deck else []
        extras = []
        if not any(type(card) is Fire for card in deck):
            favourite = max(self._rivals, key=lambda rival: rival.appeal).ship
            extras = [[card] for card, _ in ploys.specials(figures, ship, favourite, None, 0)]
        for cards in (*cure, *extras, *chores(figures, ship, self.rivals, deck)):
            if finishing_tick(ship, [*deck, *cards]) <= self.tuning.round_ticks:
                deck += () if ploys.clashes(figures, cards[0], deck) else cards
        return tuple(deck)

    def _attack(self, line: Line, before: Deck, engines: tuple[Prime, ...], *after: Card) -> Attack:
        return Attack(Battery(self.ship, line, before), self.tuning, line, before, engines, after)

    def _fight(self) -> list[Card]:
        manoeuvre = Helmsman(self.figures, self.ship, self._rivals, self.dice).choose()
        attack = manoeuvre and self._set_up(manoeuvre)
        if "troops" in self.rating.roles and (raid := self._raid(attack.damage if attack else 0)):
            return [*self.opening, *raid]
        return self._engage(manoeuvre, attack) if manoeuvre and attack else self._approach()

    def _raid(self, volley: float) -> list[Card]:
        """Boards the nearest ship that no shield protects, if that beats a volley."""
        ship, figures = self.ship, self.figures
        hits = sum(
            troops.hits * module.tech * min(3, module.cards - 1)
            for module in ship.modules
            if (troops := module.type.troops)
        )
        for rival, distance, _, _ in self._rivals if _RAID * hits > volley else ():
            covered = rival.layers_left(figures.grid.quadrant(rival.pose, ship.cell))
            near = distance <= self.rating.stride + 1
            if figures[rival].fire.families and not covered and (near or not volley):
                return missions.raid(figures, ship, rival, "weapon")
        return []

    def _fire_in_passing(self) -> list[Card]:
        """After an errand, at whatever is in reach from where it will have got to."""
        ship, figures, rating = self.ship, self.figures, self.rating
        attacks = [
            (attack.damage * rival.appeal, attack, rival.ship)
            for rival in self._rivals
            if (line := line_of_fire(self.view.setup, ship.pose, rival.ship.cell))
            and (attack := self._volley_at(rival.ship, line)).damage
            and not attack.late
        ]
        if attacks:
            _, attack, target = max(attacks, key=lambda entry: entry[0])
            incoming = figures.exposure(ship, ship.pose, self.rivals).fire
            return self._polished(attack, target, incoming).deck(self.dice)
        target, distance, _, _ = self._rivals[0]
        if rating.fire.families and distance <= rating.fire.reach + figures[target].stride:
            line = self._hoped_for(target)
            still = rating.stride and not any(isinstance(card, Move) for card in self.opening)
            turn: Deck = (*rating.engines(1), Move(Show(line.arc, target.id))) if still else ()
            attack = self._attack(line, self.opening, (), *turn, Fire(target.id, "weakest"))
            if not attack.late:
                return attack.deck(self.dice)
        return list(self.opening)

    def _hoped_for(self, target: Ship) -> Line:
        band, table = self.figures.best_band(self.ship, target), self.rating.fire.by_line
        arcs = [arc for arc in QUADRANTS if table[band, arc] == self.rating.fire.by_band[band]]
        return Line(self.figures.spans[band][1], band, self.dice.choice(arcs), cover=0)

    def _volley_at(
        self,
        target: Ship,
        line: Line,
        first: Deck = (),
        engines: tuple[Prime, ...] = (),
        *move: Move,
    ) -> Attack:
        sensors = line.band != "short" and ploys.sensors_for(self.figures, self.ship, target)
        before = (*first, *self.opening, *(sensors or ()))
        return self._attack(line, before, engines, *move, Fire(target.id, "weakest"))

    def _set_up(self, manoeuvre: Manoeuvre) -> Attack:
        _, rival, line, _, intent, impulse = manoeuvre
        if intent is None:
            return self._volley_at(rival.ship, line)
        if isinstance(intent, Show):
            # A fresh shield is wanted before the enemy fires, so this move alone comes first.
            return self._volley_at(rival.ship, line, (*self.rating.engines(impulse), Move(intent)))
        return self._volley_at(rival.ship, line, (), self.rating.engines(impulse), Move(intent))

    def _engage(self, manoeuvre: Manoeuvre, attack: Attack) -> list[Card]:
        target = manoeuvre.rival.ship
        if self._has_cause(manoeuvre, attack):
            attack = attack.all_in()
        if manoeuvre.intent is None and self.rating.stride and self.figures[target].stride:
            attack = self._tracking(attack, target)
        deck = self._polished(attack, target, manoeuvre.exposure.fire).deck(self.dice)
        if self.figures.temper.predatory:
            deck += withdrawal(self.figures, self.ship, target, deck)
        return deck

    def _polished(self, attack: Attack, target: Ship, incoming: float) -> Attack:
        """Takes aim, and adds each card that is worth more than the fire that it crowds out."""
        ship, figures, rivals = self.ship, self.figures, self.rivals
        guards = (*precautions(figures, ship, rivals), *ploys.cloaking(figures, ship, rivals))
        offers = [(card, min(saved, incoming)) for card, saved in guards]
        offers += treatment(figures, ship)
        for card, worth in (*ploys.specials(figures, ship, target, attack, incoming), *offers):
            careful = attack.led_by(card)
            if worth > (attack.damage - careful.damage) / figures[target].evasion:
                clash = careful.late or ploys.clashes(figures, card, attack.before)
                attack = attack if clash else careful
        *moving, fire = attack.after
        assert isinstance(fire, Fire)
        aimed = replace(fire, aim=ploys.aim_for(figures, ship, target, attack))
        primes = (ship.modules[card.module] for card in attack.before if isinstance(card, Prime))
        if (
            self.rating.cloak
            and attack.line.band != "long"
            and any(m.is_a("cloak") for m in primes)
        ):
            aimed = replace(aimed, when=_WORTH_UNCLOAKING)
        return attack if aimed == fire else attack.ending(attack.engines, *moving, aimed)

    def _has_cause(self, manoeuvre: Manoeuvre, attack: Attack) -> bool:
        """Whether to break the weapons, because no later round is likely to need them."""
        ship, (target, _, needed, _) = self.ship, manoeuvre.rival
        if self.view.round >= self.view.setup.round_limit:
            return True
        frail = ship.checks >= _LAST_CHECK
        if frail and manoeuvre.exposure.fire > SURE_KILL * self.figures.toughness(ship, target):
            return True
        alone = len(self.rivals) == 1
        return alone and attack.damage / SURE_KILL < needed <= attack.all_in().damage

    def _tracking(self, attack: Attack, target: Ship) -> Attack:
        """For a ship that would hold still, adds a move in case the target does not."""
        ship, line, table = self.ship, attack.line, self.rating.fire.by_line
        little = _SLIPPED * table[line.band, line.arc]
        will_leave = table[self.figures.best_band(target, ship), line.arc] < little
        narrow = line.band == "short" and sum([table["short", q] >= little for q in QUADRANTS]) == 1
        if not (will_leave or narrow):
            return attack
        move = Move(keeping_to(self.figures, ship, target, line.band))
        tracking = attack.ending(self.rating.engines(1), move, *attack.after)
        free = tracking.damage == attack.damage
        return tracking if (will_leave or free) and not tracking.late else attack

    def _approach(self) -> list[Card]:
        """With nothing in reach: primes on the way in, and fires if the enemy comes to meet it."""
        ship, figures, points = self.ship, self.figures, self.rating.stride
        if not self.rating.fire.families:
            return list(self.opening)
        target, distance, _, _ = max(self._rivals, key=lambda r: r.appeal / r.distance**2)
        line = self._hoped_for(target)
        near = distance - self.rating.fire.reach <= points + figures[target].stride // 2
        cloak = [card for card, _ in ploys.cloaking(figures, ship, self.rivals) if near]
        before = (*cloak, *self.opening)
        if len(self.rivals) == 1 and (blink := ploys.blink_card(figures, ship)):
            ambush = Special(blink, target=target.id), Fire()
            return self._attack(line, before, (), *ambush).deck(self.dice)
        engines = self.rating.engines(cards_for(points, ship.thrust)) if points else ()
        move = [Move(heading_for(figures, ship, target, line.band))] if points else []
        attack = self._attack(line, before, engines, *move)
        if attack.damage and near:
            fire = Fire(target.id, "weakest", when=_WORTH_UNCLOAKING if cloak else None)
            attack = attack.ending(engines, *move, fire)
        return attack.deck(self.dice)
