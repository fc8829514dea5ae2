"""How the computer plans one ship's round.

A ship's round is mostly: prime, move, fire, then chores. It moves last thing before it fires,
so that the enemy has the least time to slip out of its arcs.
"""

from collections.abc import Container, Iterator
from math import inf

from msgspec.structs import replace

from battledeck.board import QUADRANTS, Pose, Quadrant
from battledeck.core.dice import Dice
from battledeck.fleet.cards import Card, Deck, Fire, Move, Prime, Show, Special, Treat
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.computer import missions, ploys
from battledeck.fleet.computer.housekeeping import chores, precautions, treatment
from battledeck.fleet.computer.manoeuvres import (
    Manoeuvre,
    heading_for,
    keeping_to,
    moves,
    withdrawal,
)
from battledeck.fleet.computer.tactics import Assessment, Exposure
from battledeck.fleet.computer.volleys import Attack, Battery
from battledeck.fleet.conditions import InBand, Not
from battledeck.fleet.modules import Band
from battledeck.fleet.movement import cards_for
from battledeck.fleet.ship import Ship
from battledeck.fleet.targeting import Line, line_of_fire, weapons_of
from battledeck.mechanics.toughness import shift_factor

_RIVALS = 4
"""How many of the nearest enemies a ship takes into account."""
_FOCUS = 1.5
"""How much better a target is once another ship of the fleet has chosen it."""
_PATIENCE = 3
"""Rounds for which a ship hopes, less and less, that the enemy will come to it. Without an end
to that, two wary ships would trade pinpricks at long range for ever."""
_HORIZON = (0.3, 1.8)
"""Later volleys that a position is valued for: at first, and once patience has run out."""
_CAUTION = 0.4
"""What a point of incoming fire counts for against a point dealt, while patience lasts."""
_SHELTER = 0.8
"""And a point that reaches the hull although another quadrant's shield could have taken it."""
_IMPULSE_COST = 0.12
"""The share of a volley that an impulse card must gain to be worth spending."""
_WHIM = 0.1
"""The share by which dice sway each choice, so that nobody can work its plan out in advance."""
_SURE_KILL = 1.3
"""Mean damage, over what the target can stand, at which a volley seldom falls short."""
_SLIPPED = 0.6
"""A target has slipped away if less than this share of the volley would still bear on it."""
_UNSEEN = 0.5
"""What fire from afar counts for, at a ship that can cloak from the sensors at hand."""
_RAID = 1.5
"""The damage that one hit by troops is worth, since it may take a weapon for good."""
_LAST_CHECK = 2
"""A ship that has rolled this many damage checks is on its last third of hull."""
_WORTH_UNCLOAKING = Not(InBand("long"))
"""A long shot is not worth giving a cloak away for."""


class Captain:
    def __init__(
        self, figures: Assessment, ship: Ship, chosen: Container[int | None], dice: Dice
    ) -> None:
        """`chosen` holds the targets that other ships of the fleet have picked."""
        self.figures, self.ship, self.rating, self.dice = figures, ship, figures[ship], dice
        self.view, self.tuning = figures.view, figures.tuning
        enemies = dice.shuffled(figures.enemies)
        self.rivals = sorted(enemies, key=lambda enemy: figures.distance(ship, enemy))[:_RIVALS]
        self._toughness = {rival.id: figures.toughness(rival, ship) for rival in self.rivals}
        appeal = {
            rival.id: self._priority(rival) * (_FOCUS if rival.id in chosen else 1)
            for rival in self.rivals
        }
        most = max(appeal.values())
        self.appeal = {id: value / most for id, value in appeal.items()}
        self.errand = missions.errand(figures, ship)
        self.opening: Deck = (
            *ploys.bail_out(figures, ship),
            *ploys.interception(figures, ship),
            *(self.errand.cards if self.errand else ()),
        )
        """Cards that come before any attack."""
        self._batteries: dict[tuple[Band, Quadrant], Battery] = {}
        self._exposures: dict[Pose, Exposure] = {}

    def _priority(self, rival: Ship) -> float:
        """The fire that destroying a ship would silence, for the fire that it would cost."""
        silenced = 1 if self.figures.temper.predatory else 1 + self.figures[rival].fire.salvo
        return silenced / self._toughness[rival.id] * missions.appeal(self.view, rival)

    def plan(self) -> Deck:
        ship, figures = self.ship, self.figures
        deck = self._fire_in_passing() if self.errand else self._fight()
        favourite = max(self.rivals, key=lambda rival: self.appeal[rival.id])
        extras = [[card] for card, _ in ploys.specials(figures, ship, favourite, None, 0)]
        begun = [card for card, _ in treatment(figures, ship) if card in deck]
        cure: list[list[Card]] = [[Treat()]] if begun and Treat() not in deck else []
        for cards in (*cure, *extras, *chores(figures, ship, self.rivals, deck)):
            if ploys.clashes(figures, cards[0], deck):
                continue
            if finishing_tick(ship, [*deck, *cards]) <= self.tuning.round_ticks:
                deck += cards
        return tuple(deck)

    def _volley(self, line: Line, before: Deck, engines: tuple[Prime, ...], *after: Card) -> Attack:
        if (key := (line.band, line.arc)) not in self._batteries:
            self._batteries[key] = Battery(self.ship, line)
        return Attack(self._batteries[key], self.tuning, line, before, engines, after)

    def _exposure(self, pose: Pose) -> Exposure:
        if pose not in self._exposures:
            self._exposures[pose] = self.figures.exposure(self.ship, pose, self.rivals)
        return self._exposures[pose]

    def _fight(self) -> list[Card]:
        options = [
            (manoeuvre, attack)
            for manoeuvre in self._manoeuvres()
            if (attack := self._attack(manoeuvre))
        ]
        choice = max(options, key=lambda option: self._worth(*option), default=None)
        if raid := self._raid(choice[1].damage if choice else 0):
            return [*self.opening, *raid]
        return self._engage(*choice) if choice else self._approach()

    def _raid(self, volley: float) -> list[Card]:
        """Boards the nearest ship that no shield protects, if that beats a volley."""
        ship, figures = self.ship, self.figures
        if "troops" not in self.rating.roles:
            return []
        hits = sum(
            troops.hits * module.tech * min(3, module.cards - 1)
            for module in ship.modules
            if (troops := module.type.troops)
        )
        for rival in self.rivals if _RAID * hits > volley else ():
            covered = rival.layers_left(figures.grid.quadrant(rival.pose, ship.cell))
            near = figures.distance(ship, rival) <= figures[ship].stride + 1
            if weapons_of(rival) and not covered and (near or not volley):
                return missions.raid(figures, ship, rival, "weapon")
        return []

    def _fire_in_passing(self) -> list[Card]:
        """After an errand, at whatever is in reach from where it will have got to."""
        ship, figures = self.ship, self.figures
        still = not any(isinstance(card, Move) for card in self.opening)
        attacks = [
            (attack, rival)
            for rival in self.rivals
            if (attack := self._attack(Manoeuvre(rival, None, ship.pose))) and not attack.late
        ]
        if attacks:
            attack, target = max(attacks, key=lambda pair: pair[0].damage * self.appeal[pair[1].id])
            return self._polished(attack, target, ship.pose).deck(self.dice)
        target = self.rivals[0]
        if (
            weapons_of(ship)
            and figures.distance(ship, target) <= figures[ship].fire.reach + figures[target].stride
        ):
            turn: Deck = (*figures[ship].engines(1), Move(Show(self._best_arc(target), target.id)))
            after: Deck = (
                *(turn if still and figures[ship].stride else ()),
                Fire(target.id, "weakest"),
            )
            attack = self._volley(self._hoped_for(target), self.opening, (), *after)
            if not attack.late:
                return attack.deck(self.dice)
        return list(self.opening)

    def _best_arc(self, target: Ship) -> Quadrant:
        band, table = self.figures.best_band(self.ship, target), self.rating.fire.by_line
        return max(self.dice.shuffled(QUADRANTS), key=lambda arc: table[band, arc])

    def _hoped_for(self, target: Ship) -> Line:
        band = self.figures.best_band(self.ship, target)
        return Line(self.tuning.bands[band].reach, band, self._best_arc(target), cover=0)

    def _manoeuvres(self) -> Iterator[Manoeuvre]:
        """Holding still against any rival, and moving against the nearest or the best."""
        for rival in self.rivals:
            yield Manoeuvre(rival, None, self.ship.pose)
            if rival is self.rivals[0] or self.appeal[rival.id] == 1:
                yield from moves(self.figures, self.ship, rival, self.dice)

    def _attack(self, manoeuvre: Manoeuvre) -> Attack | None:
        """The attack that a manoeuvre sets up, if any weapon would bear."""
        target, intent, pose, impulse = manoeuvre
        line = line_of_fire(self.view.setup, pose, target.cell)
        if line is None:
            return None
        fire, before = Fire(target.id, "weakest"), self.opening
        if line.band != "short":
            before = (*before, *(ploys.sensors_for(self.figures, self.ship, target) or ()))
        if intent is None:
            attack = self._volley(line, before, (), fire)
        elif isinstance(intent, Show):
            # A fresh shield is wanted before the enemy fires, so this move alone comes first.
            before = (*self.rating.engines(impulse), Move(intent), *before)
            attack = self._volley(line, before, (), fire)
        else:
            attack = self._volley(line, before, self.rating.engines(impulse), Move(intent), fire)
        return attack if attack.damage else None

    def _worth(self, manoeuvre: Manoeuvre, attack: Attack) -> float:
        ship, figures, target, line = self.ship, self.figures, manoeuvre.target, attack.line
        now = 0 if attack.late else attack.damage
        later = self.rating.fire.by_line[line.band, line.arc] * shift_factor(line.cover)
        enough = _SURE_KILL * self._toughness[target.id]
        boldness = min(1, (self.view.status.round - 1) / _PATIENCE)
        horizon = _HORIZON[0] + boldness * (_HORIZON[1] - _HORIZON[0])
        gain = (min(now, enough) + horizon * min(later, enough)) * figures.leaning(ship, line.band)
        gain *= self.appeal[target.id] * (1 - _IMPULSE_COST * manoeuvre.impulse)
        if line.band != "short" and ploys.sensors_for(figures, ship, target) is None:
            gain *= _UNSEEN
        gain *= 1 + _WHIM * self.dice.fraction()
        if boldness == 1 and not self.rating.shields:
            return gain
        fire, needless = self._exposure(manoeuvre.pose)
        return (
            gain - _CAUTION * figures.temper.caution * (1 - boldness) * fire - _SHELTER * needless
        )

    def _engage(self, manoeuvre: Manoeuvre, attack: Attack) -> list[Card]:
        target, pose = manoeuvre.target, manoeuvre.pose
        if self._has_cause(attack, target, pose):
            attack = attack.all_in()
        if manoeuvre.intent is None and self.rating.stride and self.figures[target].stride:
            attack = self._tracking(attack, target)
        deck = self._polished(attack, target, pose).deck(self.dice)
        if self.figures.temper.predatory:
            deck += withdrawal(self.figures, self.ship, target, deck)
        return deck

    def _polished(self, attack: Attack, target: Ship, pose: Pose) -> Attack:
        """Takes aim, and adds each card that is worth more than the fire that it crowds out."""
        ship, figures, rivals = self.ship, self.figures, self.rivals
        incoming = self._exposure(pose).fire
        guards = (*precautions(figures, ship, rivals), *ploys.cloaking(figures, ship, rivals))
        offers = [(card, min(saved, incoming)) for card, saved in guards]
        offers += treatment(figures, ship)
        for card, worth in (*ploys.specials(figures, ship, target, attack, incoming), *offers):
            careful = attack.led_by(card)
            given_up = (attack.damage - careful.damage) / figures[target].evasion
            if worth > given_up and not (
                careful.late or ploys.clashes(figures, card, attack.before)
            ):
                attack = careful
        *moving, fire = attack.after
        assert isinstance(fire, Fire)
        aimed = replace(fire, aim=ploys.aim_for(figures, ship, target, attack))
        primes = (ship.modules[card.module] for card in attack.before if isinstance(card, Prime))
        if attack.line.band != "long" and any(module.is_a("cloak") for module in primes):
            aimed = replace(aimed, when=_WORTH_UNCLOAKING)
        return attack if aimed == fire else attack.ending(attack.engines, *moving, aimed)

    def _has_cause(self, attack: Attack, target: Ship, pose: Pose) -> bool:
        """Whether to break the weapons, because no later round is likely to need them."""
        ship, needed = self.ship, self._toughness[target.id]
        if self.view.status.round >= self.view.setup.round_limit:
            return True
        stands = self.figures.toughness(ship, target) if ship.checks >= _LAST_CHECK else inf
        if self._exposure(pose).fire > _SURE_KILL * stands:
            return True
        alone = len(self.rivals) == 1
        return alone and attack.damage / _SURE_KILL < needed <= attack.all_in().damage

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
        ship, figures = self.ship, self.figures
        if not weapons_of(ship):
            return list(self.opening)
        target = max(self.rivals, key=lambda e: self.appeal[e.id] / figures.distance(ship, e) ** 2)
        line, points = self._hoped_for(target), self.rating.stride
        gap = figures.distance(ship, target) - self.rating.fire.reach
        near = gap <= points + figures[target].stride // 2
        cloak = [card for card, _ in ploys.cloaking(figures, ship, self.rivals) if near]
        before = (*cloak, *self.opening)
        if len(self.rivals) == 1 and (blink := ploys.blink_card(figures, ship)):
            ambush = Special(blink, target=target.id), Fire()
            return self._volley(line, before, (), *ambush).deck(self.dice)
        engines = self.rating.engines(cards_for(points, ship.thrust)) if points else ()
        move = [Move(heading_for(figures, ship, target, line.band))] if points else []
        attack = self._volley(line, before, engines, *move)
        if attack.damage and near:
            fire = Fire(target.id, "weakest", when=_WORTH_UNCLOAKING if cloak else None)
            attack = attack.ending(engines, *move, fire)
        return attack.deck(self.dice)
