"""The `normal` computer player: sound habits, and no search.

A ship's round is mostly: prime, move, fire, then chores. It moves last thing before it fires,
so that the enemy has the least time to slip out of its arcs.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.core.dice import Dice
from battledeck.fleet.cards import Card, Deck, Fire, Move, Show
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.commands import Command, Commit, Order
from battledeck.fleet.housekeeping import chores, precautions
from battledeck.fleet.manoeuvres import (
    Manoeuvre,
    engine_cards,
    heading_for,
    keeping_to,
    moves,
    stride,
)
from battledeck.fleet.movement import cards_for
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView, enemies_of, fleet_of
from battledeck.fleet.tactics import Assessment, evasion
from battledeck.fleet.targeting import Line, line_of_fire, weapons_of
from battledeck.fleet.volleys import Attack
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
_WHIM = 0.03
"""The share by which dice sway each choice, so that they settle ties."""
_SURE_KILL = 1.3
"""Mean damage, over what the target can stand, at which a volley seldom falls short."""
_SLIPPED = 0.6
"""A target has slipped away if less than this share of the volley would still bear on it."""
_LAST_CHECK = 2
"""A ship that has rolled this many damage checks is on its last third of hull."""


class NormalBot:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, view: FleetView) -> list[Command]:
        if view.seat not in view.status.to_act:
            return []
        ships = [ship.id for ship in fleet_of(view, view.seat)]
        return [
            Commit(tuple(Order(*entry) for entry in plan_decks(view, ships, self.seed).items()))
        ]


def plan_decks(view: FleetView, ships: list[int], seed: int) -> dict[int, Deck]:
    """Decks for some of a seat's ships."""
    if not enemies_of(view, view.seat):
        return dict.fromkeys(ships, ())
    dice = Dice(seed, "normal", view.seat, view.status.round)
    figures = Assessment(view)
    decks: dict[int, Deck] = {}
    # The strongest ship picks its target first, and the others fall in with it.
    for id in sorted(dice.shuffled(ships), key=lambda id: -max(figures.by_band[id].values())):
        chosen = [card.target for d in decks.values() for card in d if isinstance(card, Fire)]
        decks[id] = _Captain(figures, _unloaded(view.ships[id]), chosen, dice).plan()
    return dict(sorted(decks.items()))


def _unloaded(ship: Ship) -> Ship:
    """A ship without the weapon cards that a Fire card under way is about to spend."""
    underway = ship.program.underway
    if not (underway and isinstance(underway.card, Fire)):
        return ship
    modules = tuple(replace(m, primed=()) if m.type.weapon else m for m in ship.modules)
    return replace(ship, modules=modules)


class _Captain:
    """Plans one ship's round."""

    def __init__(
        self, figures: Assessment, ship: Ship, chosen: Sequence[int | None], dice: Dice
    ) -> None:
        self.figures, self.ship, self.dice = figures, ship, dice
        self.view, self.tuning = figures.view, figures.tuning
        enemies = dice.shuffled(enemies_of(self.view, ship.seat))
        self.rivals = sorted(enemies, key=lambda enemy: figures.distance(ship, enemy))[:_RIVALS]
        appeal = {
            enemy.id: figures.priority(enemy, ship) * (_FOCUS if enemy.id in chosen else 1)
            for enemy in self.rivals
        }
        self.appeal = {id: value / max(appeal.values()) for id, value in appeal.items()}

    def plan(self) -> Deck:
        options = [
            (manoeuvre, attack)
            for manoeuvre in self._manoeuvres()
            if (attack := self._attack(manoeuvre))
        ]
        if options:
            deck = self._engage(*max(options, key=lambda option: self._worth(*option)))
        else:
            deck = self._approach()
        for cards in chores(self.ship, self.rivals, deck, self.tuning):
            if finishing_tick(self.ship, [*deck, *cards]) <= self.tuning.round_ticks:
                deck += cards
        return tuple(deck)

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
        attack = Attack(self.ship, self.tuning, line, (), (), (fire,))
        if isinstance(intent, Show):
            # A fresh shield is wanted before the enemy fires, so this move alone comes first.
            attack = attack._replace(before=(*engines, Move(intent)))
        elif intent:
            attack = attack._replace(engines=engines, after=(Move(intent), fire))
        return attack if attack.damage() else None

    def _worth(self, manoeuvre: Manoeuvre, attack: Attack) -> float:
        ship, figures, target, line = self.ship, self.figures, manoeuvre.target, attack.line
        now = 0 if attack.late else attack.damage()
        later = figures.firepower[ship.id][line.band, line.arc] * shift_factor(line.cover)
        enough = _SURE_KILL * figures.toughness(target, ship)
        boldness = min(1, (self.view.status.round - 1) / _PATIENCE)
        horizon = _HORIZON[0] + boldness * (_HORIZON[1] - _HORIZON[0])
        gain = min(now, enough) + horizon * min(later, enough)
        gain *= self.appeal[target.id] * (1 - _IMPULSE_COST * manoeuvre.impulse)
        fire, needless = figures.exposure(ship, manoeuvre.pose, self.rivals)
        risk = _CAUTION * (1 - boldness) * fire + _SHELTER * needless
        return gain * (1 + _WHIM * self.dice.fraction()) - risk

    def _engage(self, manoeuvre: Manoeuvre, attack: Attack) -> list[Card]:
        target = manoeuvre.target
        incoming = self.figures.exposure(self.ship, manoeuvre.pose, self.rivals).fire
        attack = attack._replace(all_in=self._has_cause(attack, target, incoming))
        if manoeuvre.intent is None and stride(self.ship) and stride(target):
            attack = self._tracking(attack, target)
        for card, saved in precautions(self.ship, self.rivals):
            careful = attack._replace(before=(card, *attack.before))
            given_up = (attack.damage() - careful.damage()) / evasion(target)
            if min(saved, incoming) > given_up and not careful.late:
                attack = careful
        return attack.deck(self.dice)

    def _has_cause(self, attack: Attack, target: Ship, incoming: float) -> bool:
        """Whether to break the weapons, because no later round is likely to need them."""
        ship, figures = self.ship, self.figures
        if self.view.status.round >= self.view.setup.round_limit:
            return True
        if ship.checks >= _LAST_CHECK and incoming > _SURE_KILL * figures.toughness(ship, target):
            return True
        needed, lavish = figures.toughness(target, ship), attack._replace(all_in=True)
        return len(self.rivals) == 1 and attack.damage() / _SURE_KILL < needed <= lavish.damage()

    def _tracking(self, attack: Attack, target: Ship) -> Attack:
        """For a ship that would hold still, adds a move in case the target does not."""
        ship, line, table = self.ship, attack.line, self.figures.firepower[self.ship.id]
        intent = keeping_to(self.figures, ship, target, line.band)
        tracking = attack._replace(
            engines=engine_cards(ship, 1), after=(Move(intent), *attack.after)
        )
        little = _SLIPPED * table[line.band, line.arc]
        will_leave = table[self.figures.best_band(target, ship), line.arc] < little
        narrow = sum(table[line.band, arc] >= little for arc in QUADRANTS) == 1
        may_dodge = narrow and line.band == "short" and tracking.damage() == attack.damage()
        return tracking if (will_leave or may_dodge) and not tracking.late else attack

    def _approach(self) -> list[Card]:
        """With nothing in reach: primes on the way in, and fires if the enemy comes to meet it."""
        ship, figures = self.ship, self.figures
        if not weapons_of(ship):
            return []
        target = max(self.rivals, key=lambda e: self.appeal[e.id] / figures.distance(ship, e) ** 2)
        band, points = figures.best_band(ship, target), stride(ship)
        arc = max(self.dice.shuffled(QUADRANTS), key=lambda q: figures.firepower[ship.id][band, q])
        hoped_for = Line(self.tuning.bands[band].reach, band, arc, cover=0)
        attack = Attack(ship, self.tuning, hoped_for, (), (), ())
        if points:
            move = Move(heading_for(figures, ship, target, band))
            engines = engine_cards(ship, cards_for(points, ship.thrust))
            attack = attack._replace(engines=engines, after=(move,))
        gap = figures.distance(ship, target) - figures.reach(ship)
        if attack.damage() and gap <= points + stride(target) // 2:
            attack = attack._replace(after=(*attack.after, Fire(target.id, "weakest")))
        return attack.deck(self.dice)
