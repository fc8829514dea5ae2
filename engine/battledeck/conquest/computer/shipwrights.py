"""Builds ships: to save a stronghold, to settle the galaxy, and to keep up with rivals."""

from math import inf

from battledeck.conquest import commands as c
from battledeck.conquest import control, economy, lanes
from battledeck.conquest.computer.geography import FAR, nearest
from battledeck.conquest.computer.navy import Navy, Offer, Ship, might_of
from battledeck.conquest.computer.outlook import Outlook
from battledeck.conquest.computer.plan import Plan
from battledeck.conquest.computer.threats import Threats
from battledeck.conquest.state import System
from battledeck.core.stopping import checkpoint

_SAFE = 0.2
"""The risk to a stronghold that it will live with."""
_OUTDATED = 0.65
_DATED = 0.85
"""With less than such a share of a new ship's might, one makes way: far from the yard, or near."""
_SETTLERS = 4
"""The most ships that it keeps for taking empty systems."""


class Shipwrights:
    def __init__(self, plan: Plan, outlook: Outlook, navy: Navy) -> None:
        self._plan, self._outlook, self._navy = plan, outlook, navy
        self._board = plan.scene.setup.board
        systems = plan.scene.galaxy.systems
        foes = outlook.rivals if outlook.leader is None else [outlook.leader]
        front = [system.cell for system in systems if system.owner in foes]
        yards = sorted(navy.yards(plan.seat), key=lambda y: nearest(self._board, y.cell, front))
        self._offers = {yard.cell: navy.offers(plan.seat, yard) for yard in yards}
        """From the front to the rear."""
        self._supply = economy.supply(plan.scene, plan.seat)
        self._near = [each for each in systems if each.owner is None and self._ours(each)]
        """The systems that nobody holds, and that no rival is much nearer to."""
        self._vacant = [each for each in self._near if control.hold(plan.scene, each) < _SETTLERS]
        """Those of them that small ships could take."""

    def garrison(self, threats: Threats) -> None:
        """At a stronghold that could fall, it spends whatever it takes."""
        plan = self._plan
        for system in control.strongholds(plan.scene, plan.seat):
            cell, threat = system.cell, threats.at(system.cell)
            besiegers = self._outlook.might(plan.scene.galaxy.rivals_at(cell, plan.seat))
            if not besiegers and threat.strength < control.hold(plan.scene, system):
                continue
            threat = threat._replace(might=max(threat.might, besiegers))
            while threat.against(might_of(self._guards(system))) > _SAFE:
                offers = [each for each in self._offers.get(cell, ()) if each.cost <= plan.funds]
                if not (offers and self._replace(max(offers), urgent=True)):
                    break
                plan.explain(self._outlook.stakes[cell], "Build at {}, which could fall.", cell)

    def settlers(self) -> None:
        plan, wanted = self._plan, min(_SETTLERS, len(self._vacant))
        offers = [offer for each in self._offers.values() for offer in each]
        if offers and len(self._ships()) < wanted:
            cheapest = min(offers, key=lambda offer: (offer.cost, -offer.ship.speed))
            while len(self._ships()) < wanted and self._build(cheapest):
                plan.explain(self._outlook.horizon, "Build small ships, to take empty systems.")

    def warships(self) -> None:
        plan, outlook = self._plan, self._outlook
        wanted = self._wanted()
        # Savings go on ships only in a war, or when it is outgunned.
        pressed = outlook.zeal >= 1 or might_of(self._ships()) * outlook.temper.navy < wanted
        means = max(outlook.revenues[plan.seat], plan.funds * pressed)
        floor = plan.funds - outlook.war_chest * means
        while plan.funds > floor and might_of(self._ships()) < wanted:
            checkpoint()
            if not ((offer := self._best()) and self._replace(offer)):
                return
            why = "for the war" if outlook.zeal >= 1 else "to keep up with your rivals"
            plan.explain(offer.cost, f"Build warships, {why}.")

    def _wanted(self) -> float:
        """Rivals count for less, the further off their ships are."""
        outlook, galaxy = self._outlook, self._plan.scene.galaxy
        if outlook.zeal >= 1 or len(self._near) > len(self._vacant):
            return inf
        homes = [system.cell for system in galaxy.systems_of(self._plan.seat)]

        def menace(ship: Ship) -> float:
            turns = nearest(self._board, ship.cell, homes) / ship.speed
            return ship.might * (1 if turns <= 2 else 2 / turns)

        menaces = [sum(map(menace, self._navy.of(rival))) for rival in outlook.rivals]
        return outlook.temper.navy * max(menaces, default=0)

    def _best(self) -> Offer | None:
        """It keeps some heavy ships for battle, and the rest fast enough to catch a raider."""
        plan, outlook = self._plan, self._outlook
        open_yards = [cell for cell in self._offers if lanes.room(plan.scene, plan.seat, cell) > 0]
        # It would sooner wait a turn than fill its supply with something small.
        means = max(plan.funds, outlook.revenues[plan.seat])
        offers = [each for cell in open_yards for each in self._offers[cell] if each.cost <= means]
        if not offers:
            return None
        heavy = max(offers, key=lambda offer: offer.ship.might)
        fast = max(offers, key=lambda offer: offer.ship.dash)
        ships = self._ships()
        slow = sum(ship.speed < fast.ship.speed for ship in ships)
        share = 1 if outlook.master or not outlook.skill.tidy else outlook.temper.heavy
        return heavy if slow + 1 <= share * (len(ships) + 1) else fast

    def _replace(self, offer: Offer, *, urgent: bool = False) -> bool:
        """Builds a ship, scrapping another if that is the only way to make room for it."""
        plan, yard = self._plan, offer.ship.cell
        if offer.cost > plan.funds:
            return False
        ships, crowded = self._ships(), lanes.room(plan.scene, plan.seat, yard) <= 0
        if len(ships) < self._supply and not crowded:
            return self._build(offer)
        if len(ships) > self._supply or not self._outlook.skill.scraps:
            return False

        def spare(ship: Ship) -> bool:
            near = nearest(self._board, yard, [ship.cell]) <= ship.speed
            least = _DATED if near else _OUTDATED
            outdated = ship.might < least * offer.ship.might
            if outdated and (urgent or not self._vacant):
                return ship.cell == yard or not crowded
            return urgent and not (crowded or near)

        old = min(filter(spare, ships), default=None)
        if old is None or not plan.attempt(c.Scrap(old.id)):
            return False
        return self._build(offer)

    def _build(self, offer: Offer) -> bool:
        return self._plan.attempt(c.Build(offer.ship.cell, offer.hull))

    def _ships(self) -> list[Ship]:
        return [self._navy.ship(v) for v in self._plan.scene.galaxy.vessels_of(self._plan.seat)]

    def _guards(self, system: System) -> list[Ship]:
        """The best fleet that could be there by the end of the turn."""
        steps = lanes.distances(self._board, system.cell)
        near = [ship for ship in self._ships() if steps.get(ship.cell, FAR) < ship.speed]
        return sorted(near, reverse=True)[: self._navy.stack(self._plan.seat)]

    def _ours(self, system: System) -> bool:
        """Whether no rival is more than a step nearer to it."""
        systems, seat = self._plan.scene.galaxy.systems, self._plan.seat
        ours = nearest(self._board, system.cell, [s.cell for s in systems if s.owner == seat])
        theirs = [each.cell for each in systems if each.owner in self._outlook.rivals]
        return ours < FAR and ours <= nearest(self._board, system.cell, theirs) + 1
