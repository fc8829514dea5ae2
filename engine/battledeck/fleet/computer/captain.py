"""How the computer plans one ship's round.

A ship's round is mostly: prime, move, fire, then chores. It moves last thing before it fires,
so that the enemy has the least time to slip out of its arcs.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from battledeck.board import QUADRANTS, Pose, Quadrant
from battledeck.core.dice import Dice
from battledeck.fleet.cards import Card, Deck, Fire, Move, Prime, Show, Special, Treat
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.computer import missions, ploys
from battledeck.fleet.computer.housekeeping import chores, precautions, treatment
from battledeck.fleet.computer.manoeuvres import (
    Manoeuvre,
    engine_cards,
    heading_for,
    keeping_to,
    moves,
    stride,
)
from battledeck.fleet.computer.tactics import Assessment, evasion
from battledeck.fleet.computer.volleys import Attack
from battledeck.fleet.conditions import InBand, Not
from battledeck.fleet.contest import enemies_of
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
        self, figures: Assessment, ship: Ship, chosen: Sequence[int | None], dice: Dice
    ) -> None:
        self.figures, self.ship, self.dice = figures, ship, dice
        self.view, self.tuning = figures.view, figures.tuning
        self.opening: tuple[Card, ...] = ()
        """Cards that come before any attack."""
        enemies = dice.shuffled(enemies_of(self.view, ship.seat))
        self.rivals = sorted(enemies, key=lambda enemy: figures.distance(ship, enemy))[:_RIVALS]
        appeal = {
            enemy.id: figures.priority(enemy, ship)
            * missions.appeal(self.view, enemy)
            * (_FOCUS if enemy.id in chosen else 1)
            for enemy in self.rivals
        }
        self.appeal = {id: value / max(appeal.values()) for id, value in appeal.items()}

    def plan(self) -> Deck:
        ship, figures = self.ship, self.figures
        opening = (*ploys.bail_out(figures, ship), *ploys.interception(figures, ship))
        errand = missions.errand(figures, ship)
        self.opening = (*opening, *(errand or ()))
        deck = self._fight() if errand is None else self._fire_in_passing()
        favourite = max(self.rivals, key=lambda rival: self.appeal[rival.id])
        extras = [[card] for card, _ in ploys.specials(figures, ship, favourite, None, 0)]
        begun = [card for card, _ in treatment(ship, self.tuning) if card in deck]
        cure: list[list[Card]] = [[Treat()]] if begun and Treat() not in deck else []
        for cards in (*cure, *extras, *chores(ship, self.rivals, deck, self.tuning)):
            fits = finishing_tick(ship, [*deck, *cards]) <= self.tuning.round_ticks
            if fits and not self._clashes(cards[0], deck):
                deck += cards
        return tuple(deck)

    def _clashes(self, card: Card, deck: Sequence[Card]) -> bool:
        """Whether a card's officer has already put one in the deck."""
        cards = self.view.setup.catalogue.cards
        return isinstance(card, Special) and any(
            isinstance(other, Special) and cards[other.id].officer == cards[card.id].officer
            for other in deck
        )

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
        hits = sum(
            troops.hits * module.tech * min(3, module.cards - 1)
            for module in ship.modules
            if (troops := module.type.troops)
        )
        for rival in self.rivals if _RAID * hits > volley else ():
            covered = rival.layers_left(figures.grid.quadrant(rival.pose, ship.cell))
            near = figures.distance(ship, rival) <= stride(ship) + 1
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
        if weapons_of(ship) and figures.distance(ship, target) <= figures.reach(ship) + stride(
            target
        ):
            turn: Deck = (*engine_cards(ship, 1), Move(Show(self._best_arc(target), target.id)))
            after: Deck = (*(turn if still and stride(ship) else ()), Fire(target.id, "weakest"))
            attack = Attack(ship, self.tuning, self._hoped_for(target), self.opening, (), after)
            if not attack.late:
                return attack.deck(self.dice)
        return list(self.opening)

    def _best_arc(self, target: Ship) -> Quadrant:
        band, table = (
            self.figures.best_band(self.ship, target),
            self.figures.firepower[self.ship.id],
        )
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
        engines, fire = engine_cards(self.ship, impulse), Fire(target.id, "weakest")
        sensors = [] if line.band == "short" else ploys.sensors_for(self.ship, target) or []
        attack = Attack(self.ship, self.tuning, line, (*self.opening, *sensors), (), (fire,))
        if isinstance(intent, Show):
            # A fresh shield is wanted before the enemy fires, so this move alone comes first.
            attack = replace(attack, before=(*engines, Move(intent), *attack.before))
        elif intent:
            attack = replace(attack, engines=engines, after=(Move(intent), fire))
        return attack if attack.damage else None

    def _worth(self, manoeuvre: Manoeuvre, attack: Attack) -> float:
        ship, figures, target, line = self.ship, self.figures, manoeuvre.target, attack.line
        now = 0 if attack.late else attack.damage
        later = figures.firepower[ship.id][line.band, line.arc] * shift_factor(line.cover)
        enough = _SURE_KILL * figures.toughness(target, ship)
        boldness = min(1, (self.view.status.round - 1) / _PATIENCE)
        horizon = _HORIZON[0] + boldness * (_HORIZON[1] - _HORIZON[0])
        gain = min(now, enough) + horizon * min(later, enough)
        gain *= self.appeal[target.id] * (1 - _IMPULSE_COST * manoeuvre.impulse)
        if line.band != "short" and ploys.sensors_for(ship, target) is None:
            gain *= _UNSEEN
        fire, needless = figures.exposure(ship, manoeuvre.pose, self.rivals)
        risk = _CAUTION * (1 - boldness) * fire + _SHELTER * needless
        return gain * (1 + _WHIM * self.dice.fraction()) - risk

    def _engage(self, manoeuvre: Manoeuvre, attack: Attack) -> list[Card]:
        target = manoeuvre.target
        incoming = self.figures.exposure(self.ship, manoeuvre.pose, self.rivals).fire
        attack = replace(attack, all_in=self._has_cause(attack, target, incoming))
        if manoeuvre.intent is None and stride(self.ship) and stride(target):
            attack = self._tracking(attack, target)
        return self._polished(attack, target, manoeuvre.pose).deck(self.dice)

    def _polished(self, attack: Attack, target: Ship, pose: Pose) -> Attack:
        """Takes aim, and adds each card that is worth more than the fire that it crowds out."""
        ship, figures = self.ship, self.figures
        incoming = figures.exposure(ship, pose, self.rivals).fire
        guards = (*precautions(ship, self.rivals), *ploys.cloaking(figures, ship, self.rivals))
        offers = [(card, min(saved, incoming)) for card, saved in guards]
        offers += treatment(ship, self.tuning)
        for card, worth in (*ploys.specials(figures, ship, target, attack, incoming), *offers):
            careful = replace(attack, before=(card, *attack.before))
            given_up = (attack.damage - careful.damage) / evasion(target)
            if worth > given_up and not (careful.late or self._clashes(card, attack.before)):
                attack = careful
        *moving, fire = attack.after
        assert isinstance(fire, Fire)
        aimed = replace(fire, aim=ploys.aim_for(figures, ship, target, attack))
        primes = (ship.modules[card.module] for card in attack.before if isinstance(card, Prime))
        if attack.line.band != "long" and any(module.is_a("cloak") for module in primes):
            aimed = replace(aimed, when=_WORTH_UNCLOAKING)
        return replace(attack, after=(*moving, aimed))

    def _has_cause(self, attack: Attack, target: Ship, incoming: float) -> bool:
        """Whether to break the weapons, because no later round is likely to need them."""
        ship, figures = self.ship, self.figures
        if self.view.status.round >= self.view.setup.round_limit:
            return True
        if ship.checks >= _LAST_CHECK and incoming > _SURE_KILL * figures.toughness(ship, target):
            return True
        needed, lavish = figures.toughness(target, ship), replace(attack, all_in=True)
        return len(self.rivals) == 1 and attack.damage / _SURE_KILL < needed <= lavish.damage

    def _tracking(self, attack: Attack, target: Ship) -> Attack:
        """For a ship that would hold still, adds a move in case the target does not."""
        ship, line, table = self.ship, attack.line, self.figures.firepower[self.ship.id]
        intent = keeping_to(self.figures, ship, target, line.band)
        tracking = replace(
            attack, engines=engine_cards(ship, 1), after=(Move(intent), *attack.after)
        )
        little = _SLIPPED * table[line.band, line.arc]
        will_leave = table[self.figures.best_band(target, ship), line.arc] < little
        narrow = sum(table[line.band, arc] >= little for arc in QUADRANTS) == 1
        may_dodge = narrow and line.band == "short" and tracking.damage == attack.damage
        return tracking if (will_leave or may_dodge) and not tracking.late else attack

    def _approach(self) -> list[Card]:
        """With nothing in reach: primes on the way in, and fires if the enemy comes to meet it."""
        ship, figures = self.ship, self.figures
        if not weapons_of(ship):
            return list(self.opening)
        target = max(self.rivals, key=lambda e: self.appeal[e.id] / figures.distance(ship, e) ** 2)
        line, points = self._hoped_for(target), stride(ship)
        gap = figures.distance(ship, target) - figures.reach(ship)
        near = gap <= points + stride(target) // 2
        cloak = [card for card, _ in ploys.cloaking(figures, ship, self.rivals) if near]
        attack = Attack(ship, self.tuning, line, (*cloak, *self.opening), (), ())
        if len(self.rivals) == 1 and (blink := ploys.blink_card(figures, ship)):
            return replace(attack, after=(Special(blink, target=target.id), Fire())).deck(self.dice)
        if points:
            move = Move(heading_for(figures, ship, target, line.band))
            engines = engine_cards(ship, cards_for(points, ship.thrust))
            attack = replace(attack, engines=engines, after=(move,))
        if attack.damage and near:
            fire = Fire(target.id, "weakest", when=_WORTH_UNCLOAKING if cloak else None)
            attack = replace(attack, after=(*attack.after, fire))
        return attack.deck(self.dice)
