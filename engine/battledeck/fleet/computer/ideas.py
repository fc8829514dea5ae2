"""The schemes that a search tries: each is the best so far, with one or two things changed."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from math import log

from msgspec.structs import replace

from battledeck.board import QUADRANTS, Pose
from battledeck.board.paths import routes
from battledeck.core.dice import Dice
from battledeck.core.mixing import draw
from battledeck.fleet import cards as c
from battledeck.fleet.computer import ploys
from battledeck.fleet.computer.captain import Captain
from battledeck.fleet.computer.housekeeping import precautions
from battledeck.fleet.computer.schemes import Course, Scheme, Timing, Volley, expected_line
from battledeck.fleet.decks import unplayed
from battledeck.fleet.modules import BANDS
from battledeck.fleet.ship import Ship
from battledeck.fleet.targeting import best, line_of_fire
from battledeck.mechanics.toughness import shift_factor

_VOLLEYS: tuple[Volley, ...] = ("light", "full", "all")
_TIMINGS: tuple[Timing, ...] = ("steady", "move-first", "fire-first", "late")
_PAIRS = 0.35
"""How often two things are changed at once, since some are of use only together."""
_SPOTS = 16
"""Poses that are looked at, when a ship thinks of going to a cell."""
_FURTHEST_SPOT = 6
_HIT_AND_RUN = 0.6
"""A predator's taste for drawing off."""


class Ideas:
    def __init__(self, captain: Captain, dice: Dice) -> None:
        self.captain, self.figures, self.ship = captain, captain.figures, captain.ship
        self.dice = dice
        self._tries: Counter[tuple[str, object]] = Counter()
        mobile = bool(captain.rating.stride) and not captain.errand
        self._changes: dict[Callable[[Scheme], Scheme], float] = {
            self._retargeted: 3 * (len(captain.rivals) > 1),
            self._rerouted: 4 * mobile,
            self._placed: 1.5 * mobile,
            self._retreating: 3 * mobile,
            self._prepared: 2,
            lambda scheme: self._other(scheme, "timing", _TIMINGS): 3,
            lambda scheme: self._other(scheme, "volley", _VOLLEYS): 1.5,
            lambda scheme: replace(scheme, aim="weapon" if scheme.aim is None else None): 1,
            lambda scheme: replace(scheme, picky=not scheme.picky): 0.7,
            lambda scheme: replace(scheme, again=not scheme.again): 0.7,
        }
        """Each with how often it is tried."""

    def read(self, deck: c.Deck) -> Scheme:
        """The scheme that comes nearest to one of the captain's own decks."""
        captain, deck = (
            self.captain,
            tuple(card for card in deck if card not in self.captain.opening),
        )
        fire = next((card for card in deck if isinstance(card, c.Fire)), c.Fire())
        move = next((card.intent for card in deck if isinstance(card, c.Move)), None)
        course = move if isinstance(move, c.Close | c.Open | c.Show) else None
        named = (id for id in map(c.target_of, (fire, *deck)) if id is not None)
        opening = takewhile(lambda card: not isinstance(card, c.Fire), deck)
        before = tuple(filter(self._prepares, opening)) if fire in deck else ()
        return Scheme(next(named, captain.rivals[0].id), course, aim=fire.aim, before=before)

    def _prepares(self, card: c.Card) -> bool:
        if isinstance(card, c.Prime):
            return self.ship.modules[card.module].type.role not in ("weapon", "impulse", "troops")
        return not isinstance(card, c.Move | c.Capture)

    def varied(self, scheme: Scheme) -> Scheme:
        changes, weights = list(self._changes), list(self._changes.values())
        for _ in range(1 + (self.dice.fraction() < _PAIRS)):
            scheme = changes[draw(weights, self.dice)](scheme)
        return scheme

    def plainer(self, scheme: Scheme, before: Scheme) -> Iterator[Scheme]:
        """Each with one change taken back, since it may have come along for nothing."""
        for name in scheme.__struct_fields__:
            if name != "target" and getattr(scheme, name) != getattr(before, name):
                yield replace(scheme, **{name: getattr(before, name)})

    def taste(self, scheme: Scheme) -> float:
        """How much its temperament likes a scheme, from about -1 to 1."""
        temper = self.figures.temper
        runs = temper.predatory and isinstance(scheme.retreat, c.Open)
        return log(temper.bands[expected_line(self.captain, scheme).band]) + _HIT_AND_RUN * runs

    def _other(self, scheme: Scheme, field: str, options: Sequence[object]) -> Scheme:
        """With another of some options: the least tried, so that a short search misses none."""
        others = [(field, option) for option in options if option != getattr(scheme, field)]
        if not others:
            return scheme
        change = best(others, self._tries.__getitem__, self.dice)
        self._tries[change] += 1
        return replace(scheme, **{field: change[1]})

    def _target(self, scheme: Scheme) -> Ship:
        return self.figures.view.ships[scheme.target]

    def _retargeted(self, scheme: Scheme) -> Scheme:
        target = self._other(scheme, "target", [rival.id for rival in self.captain.rivals]).target
        course = scheme.approach
        if isinstance(course, c.Close | c.Open | c.Show):
            course = replace(course, target=target)
        aim = None if isinstance(scheme.aim, int) else scheme.aim
        return replace(scheme, target=target, approach=course, aim=aim)

    def _rerouted(self, scheme: Scheme) -> Scheme:
        figures, target = self.figures, self._target(scheme)
        courses: list[Course | None] = [None, *self._turns(target.id)[:1]]
        for band in filter(self.captain.rating.fire.by_band.get, BANDS):
            least, greatest = figures.tuning.span(band)
            courses.append(c.Close(greatest, target.id))
            if least == 1:
                courses.append(c.Close(1, target.id))
            elif figures.distance(self.ship, target) <= greatest:
                courses.append(c.Open(least, target.id))
        return self._other(scheme, "approach", courses)

    def _retreating(self, scheme: Scheme) -> Scheme:
        bands, threat = self.figures.tuning.bands, self.dice.choice(self.captain.rivals[:2])
        away = [c.Open(bands[band].reach + 1, threat.id) for band in BANDS]
        courses: list[Course | None] = [None, *away, *self._turns(threat.id)[:2]]
        if not self.figures[threat].fire.by_band["short"]:
            courses.append(c.Close(1, threat.id))  # Under its guns.
        return self._other(scheme, "retreat", courses)

    def _turns(self, enemy: int) -> list[c.Show]:
        """Toward the enemy, each quadrant that still has a shield, the freshest first."""
        shields = self.captain.rating.shields
        sides = sorted(
            filter(shields.get, self.dice.shuffled(QUADRANTS)), key=lambda q: -shields[q]
        )
        return [c.Show(side, enemy) for side in sides]

    @cached_property
    def _poses(self) -> list[Pose]:
        points = min(self.captain.rating.stride, _FURTHEST_SPOT)
        return [
            way.path[-1] for way in routes(self.figures.view.setup.board, self.ship.pose, points)
        ]

    def _placed(self, scheme: Scheme) -> Scheme:
        """Goes where it has a good shot at a weak side, and terrain or range spoils the reply."""
        figures, target, table = (
            self.figures,
            self._target(scheme),
            self.captain.rating.fire.by_line,
        )

        def merit(pose: Pose) -> float:
            line = line_of_fire(figures.view.setup, pose, target.cell)
            fire = table[line.band, line.arc] * shift_factor(line.cover) if line else 0
            shield = target.shield_left(figures.grid.quadrant(target.pose, pose[0]))
            stopped = min(fire, shield * figures[target].evasion)
            return fire - (stopped + figures.threat(target, pose)) / 2

        pose = max((self.dice.choice(self._poses) for _ in range(_SPOTS)), key=merit)
        return replace(scheme, approach=c.GoTo(*pose))

    def _prepared(self, scheme: Scheme) -> Scheme:
        """With one officer's card or precaution more, or less."""
        figures, ship, target = self.figures, self.ship, self._target(scheme)
        rivals, cards = self.captain.rivals, figures.view.setup.catalogue.cards
        aimed = {
            id: cards[id].effect.hostile or cards[id].effect.does == "blink"
            for id in (*ship.hand.drawn, *ship.hand.kept)
        }
        offers: list[c.Card] = [
            *(c.Special(id, target=target.id if aimed[id] else None) for id in aimed),
            *(card for card, _ in precautions(figures, ship, rivals)),
            *(card for card, _ in ploys.cloaking(figures, ship, rivals)),
            *unplayed(ploys.sensors_for(figures, ship, target) or (), scheme.before)[:1],
            *scheme.before,
        ]
        card = self.dice.choice(offers) if offers else None
        kept = [
            b
            for b in scheme.before
            if b != card and not (card and ploys.clashes(figures, card, [b]))
        ]
        added = [card] if card and card not in scheme.before else []
        return replace(scheme, before=(*added, *kept))
