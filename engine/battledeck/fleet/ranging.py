"""One fresh ship firing at another, away from any battle: the odds that a designer looks at."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import QUADRANTS, Quadrant
from battledeck.core.dice import Dice
from battledeck.core.errors import BattledeckError
from battledeck.core.limits import VOLLEY_DAMAGE
from battledeck.fleet.apply import apply
from battledeck.fleet.attack import Salvo, salvos, shot_damage, strike
from battledeck.fleet.battle import RULES
from battledeck.fleet.design import Design
from battledeck.fleet.estimates import mean_shot
from battledeck.fleet.execute import start
from battledeck.fleet.modules import BANDS, CARDS, Role
from battledeck.fleet.odds import Odds, volley_odds
from battledeck.fleet.quick import face_off
from battledeck.fleet.ship import Ship, commission
from battledeck.fleet.targeting import Line
from battledeck.fleet.tuning import Catalogue
from battledeck.mechanics.toughness import pass_chance


class Drill(NamedTuple):
    range: int
    cards: int = 1
    """Of each weapon."""
    quadrant: Quadrant = "fore"
    """The target's."""
    primed: int = 0
    """Cards of each of the target's defence modules."""
    arc: Quadrant | None = None
    """The attacker's. By default every weapon bears."""


class Ranging:
    def __init__(self, attacker: Design, target: Design, catalogue: Catalogue, drill: Drill):
        self._catalogue, self._drill = catalogue, drill
        self._attacker = _primed(commission(attacker, catalogue), "weapon", drill.cards)
        self.target = _primed(commission(target, catalogue, id=1, seat=1), "defence", drill.primed)
        ship = self._attacker
        self._all_round = replace(
            ship, modules=tuple(replace(m, arcs=QUADRANTS) for m in ship.modules)
        )
        self._known: dict[tuple[tuple[Salvo, ...], int], Odds] = {}

    def volley(self, drill: Drill) -> list[Salvo]:
        tuning, ship = self._catalogue.tuning, self._attacker if drill.arc else self._all_round
        if (band := tuning.band(drill.range)) is None:
            return []
        return salvos(tuning, ship, self.target, Line(drill.range, band, drill.arc or "fore", 0))

    def odds(self, drill: Drill | None = None) -> Odds:
        drill = drill or self._drill
        volley = self.volley(drill)
        if (key := (tuple(volley), self.target.shield_left(drill.quadrant))) not in self._known:
            _check_size(volley)
            self._known[key] = volley_odds(volley, self.target, drill.quadrant)
        return self._known[key]

    def by_range(self) -> list[float]:
        """Mean damage, from range 1."""
        spans = [self._catalogue.tuning.span(band) for band in BANDS]
        means = [self.odds(self._drill._replace(range=least)).mean for least, _ in spans]
        return [mean for mean, (a, b) in zip(means, spans, strict=True) for _ in range(a, b + 1)]

    def by_arc(self) -> list[float]:
        return [self.odds(self._drill._replace(arc=arc)).mean for arc in QUADRANTS]

    def by_quadrant(self) -> list[float]:
        return [self.odds(self._drill._replace(quadrant=side)).mean for side in QUADRANTS]

    def stops(self) -> dict[str, float]:
        """The mean damage that each of the target's defences takes out of the volley, in turn."""
        target, design, odds = self.target, self.target.design, self.odds()
        jammed = deflected = 0.0
        for salvo in self.volley(self._drill):
            aimed, arriving = (
                salvo.shots * mean_shot(salvo.weapon, salvo.pool, salvo.shift.total - ecm)
                for ecm in (target.ecm, 0)
            )
            jammed += aimed - arriving
            deflected += 0 if salvo.weapon.tunnels else arriving * (1 - pass_chance(target.save))
        stops = [
            (design.name_of("ecm"), jammed),
            (design.name_of("deflector"), deflected),
            *((f"{target.modules[i].type.name} cards", points) for i, points in odds.absorbed),
            (design.name_of("shield"), odds.stopped - sum(points for _, points in odds.absorbed)),
        ]
        # Entries add up, since a designer may give two defences one name.
        totals = {name: sum(p for other, p in stops if other == name) for name, _ in stops}
        return {name: points for name, points in totals.items() if points > 1e-9}

    def sample(self, times: int, seed: int) -> list[int]:
        """The damage of so many volleys, rolled by the rules that a battle uses."""
        ships, volley = (self._attacker, self.target), self.volley(self._drill)
        setup = face_off([ships[0].design], [ships[1].design], self._catalogue, "hex")
        opening, dice = replace(start(RULES, setup, seed), ships=ships), Dice(seed, "sample")
        totals = []
        for _ in range(times):
            battle, through = opening, 0
            for salvo in volley:
                hit = strike(0, battle.ships[0], battle.ships[1], self._drill.quadrant, salvo, dice)
                battle, through = apply(battle, hit), through + hit.through
            totals.append(through)
        return totals


def _primed(ship: Ship, role: Role, cards: int) -> Ship:
    held = CARDS - cards
    modules = tuple(
        replace(m, held=held, primed=tuple(range(CARDS, held, -1))) if m.type.role == role else m
        for m in ship.modules
    )
    return replace(ship, modules=modules)


def _check_size(volley: Sequence[Salvo]) -> None:
    def most(salvo: Salvo) -> int:
        best = 1 + salvo.weapon.chart.index(max(salvo.weapon.chart))
        return salvo.shots * (shot_damage(salvo.weapon, best, salvo.shift.total)[0] + 1)

    if (damage := sum(map(most, volley))) > VOLLEY_DAMAGE:
        raise BattledeckError(
            f"This volley could do {damage:,} damage. Exact odds go up to {VOLLEY_DAMAGE:,}."
        )
