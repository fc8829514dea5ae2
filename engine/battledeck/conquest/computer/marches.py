"""Where ships go that have nothing to do this turn: to mend, to settle, to war or to a post."""

from collections.abc import Sequence

from battledeck.board import Cell
from battledeck.conquest import control, hulls
from battledeck.conquest.computer.geography import FAR, nearest
from battledeck.conquest.computer.navy import Ship, might_of, strength_of
from battledeck.conquest.computer.postings import Postings
from battledeck.conquest.computer.threats import Threats
from battledeck.conquest.estimates import chance_of
from battledeck.conquest.tableau import bonus
from battledeck.core.stopping import checkpoint

_WOUNDED = 0.6
"""Of its boxes. With fewer, a ship goes to be mended."""
_PERIL = 3
"""The steps of progress that it would give up to stay out of a sure defeat."""
_STRAGGLER = 2
"""And those that it would give up to keep a ship with its fleet."""
_VOYAGE, _DASH = 5, 2
"""The most turns that it travels for an empty system: a safe one, and one that a rival covers."""
_RELIEF = 0.7
"""Of the rival's ships that could come to a system's aid, those that it expects to."""
_TAKEN = 0.2
"""What an objective is still worth when another fleet takes it this turn."""
_MATCH = 0.9
"""It goes round an enemy with this share of its own might."""


class Marches:
    def __init__(self, postings: Postings, threats: Threats, posts: Sequence[Cell]) -> None:
        self._postings, self._threats, self._posts = postings, threats, list(posts)
        self._outlook, self._scene = postings.outlook, postings.scene
        self._explain = postings.plan.explain
        self._holds = {
            cell: control.hold(self._scene, system)
            for cell, system in postings.systems.items()
            if system.owner != self._outlook.seat
        }

    def order(self) -> None:
        if self._outlook.skill.tidy:
            self._mend()
        self._settle()
        while self._postings.free:
            checkpoint()
            fleet = self._muster()
            if goal := self._objective(fleet):
                self._explain(self._outlook.stakes[goal] / 8, "Advance together on {}.", goal)
            else:
                goal = self._post(fleet)
            self._advance(fleet, goal)

    def _mend(self) -> None:
        scene, seat, postings = self._scene, self._outlook.seat, self._postings
        hurt = [v.id for v in scene.galaxy.vessels_of(seat) if v.damage and self._wounded(v.id)]
        if not hurt or bonus(scene, seat, "repair") > 0:
            return
        docks = [
            s.cell for s in scene.galaxy.systems_of(seat) if bonus(scene, seat, "repair", s) > 0
        ]
        for ship in [ship for ship in postings.free if ship.id in hurt]:
            open_docks = [cell for cell in docks if postings.room(cell) > 0]
            ways = [(postings.toil(cell).get(ship.cell, FAR), cell) for cell in open_docks]
            if ways and (way := min(ways))[0] < FAR:
                self._advance([ship], way[1])
                self._explain(5, "Send damaged ships to mend at {}.", way[1])

    def _wounded(self, id: int) -> bool:
        vessel = self._scene.galaxy.vessel(id)
        return vessel is not None and hulls.health(self._scene, vessel) < _WOUNDED

    def _settle(self) -> None:
        """Each system that nobody holds gets the nearest ships that could take it."""
        postings, stakes = self._postings, self._outlook.stakes
        vacant = [
            cell
            for cell, system in postings.systems.items()
            if system.owner is None and cell not in postings.enemies
            if strength_of(postings.posted[cell]) < self._holds[cell]
        ]
        while parties := [(cell, *party) for cell in vacant if (party := self._party(cell))]:
            cell, _, ships = max(parties, key=lambda each: stakes[each[0]] / (1 + each[1]) ** 2)
            self._advance(ships, cell)
            self._explain(stakes[cell] / 3, "Make for {}, which nobody holds.", cell)
            vacant.remove(cell)

    def _party(self, cell: Cell) -> tuple[float, list[Ship]] | None:
        """With the turns that it would take."""
        steps, hold, stack = self._postings.toil(cell), self._holds[cell], self._postings.stack
        ways = sorted((steps.get(s.cell, FAR) / s.speed, s) for s in self._postings.free)
        come: list[Ship] = []
        for turns, ship in ways:
            come.append(ship)
            party = sorted(come, reverse=True)[:stack]
            if strength_of(party) >= hold:
                while strength_of(party[:-1]) >= hold:
                    party.pop()
                safe = self._threats.at(cell).against(might_of(party)) < 0.5
                return (turns, party) if turns <= (_VOYAGE if safe else _DASH) else None
        return None

    def _muster(self) -> list[Ship]:
        """The strongest free ship, and those best placed to join it."""
        free = self._postings.free
        if not self._outlook.skill.tidy:
            return [
                ship for ship in free if (ship.cell, ship.speed) == (free[0].cell, free[0].speed)
            ]
        steps = self._postings.toil(free[0].cell)
        near = [ship for ship in free if ship.cell in steps]
        near.sort(key=lambda ship: -ship.might / (1 + steps[ship.cell] / ship.speed / 4))
        return near[: self._postings.stack]

    def _objective(self, fleet: list[Ship]) -> Cell | None:
        """The rival's system that promises most, if the ruler has the stomach for any."""
        postings, outlook = self._postings, self._outlook
        might, strength = might_of(fleet), strength_of(fleet)
        pace, steps = min(ship.speed for ship in fleet), postings.toil(fleet[0].cell)
        options = []
        for cell, hold in self._holds.items():
            if postings.systems[cell].owner is None or cell not in steps or strength < hold:
                continue
            guards = might_of(postings.enemies.get(cell, ()))
            guards = max(guards, outlook.temper.caution * _RELIEF * self._threats.at(cell).might)
            chance, turns = chance_of(might, guards) if guards else 1, steps[cell] / pace
            if outlook.has_stomach(chance, turns):
                spare = _TAKEN if strength_of(postings.posted[cell]) >= hold else 1
                options.append((spare * chance * outlook.stakes[cell] / (1 + turns), cell))
        return max(options)[1] if options else None

    def _post(self, fleet: list[Ship]) -> Cell:
        """The most pressing that has no fleet yet."""
        if self._outlook.zeal >= 1 and (front := self._front(fleet)):
            self._explain(3, "Wait for an opening near {}.", front)
            return front
        if not self._posts:
            return fleet[0].cell
        post = self._posts.pop(0) if len(self._posts) > 1 else self._posts[0]
        self._explain(3, "Gather at {}, to bar the way to your realm.", post)
        return post

    def _front(self, fleet: list[Ship]) -> Cell | None:
        """The nearest system of a rival's. A fleet at war that fell back would only come again."""
        postings = self._postings
        steps = postings.toil(fleet[0].cell)
        theirs = [c for c in self._holds if postings.systems[c].owner is not None and c in steps]
        return min(theirs, key=steps.__getitem__, default=None)

    def _advance(self, fleet: list[Ship], goal: Cell) -> None:
        """As far as it safely can together. Ships that cannot keep up follow."""
        postings, might = self._postings, might_of(fleet)
        barred = frozenset(
            cell
            for cell, enemies in postings.enemies.items()
            if cell != goal and might_of(enemies) > _MATCH * might
        )
        board = self._scene.setup.board
        if nearest(board, goal, barred) > nearest(board, goal, [fleet[0].cell]):
            barred = frozenset()
        steps = postings.toil(goal, barred)

        def cost(cell: Cell) -> tuple[float, bool, Cell]:
            there = postings.able(cell, fleet)[: postings.room(cell)]
            risk = self._threats.at(cell).against(might_of(there + postings.posted[cell]))
            stragglers = _STRAGGLER * (len(fleet) - len(there))
            peril = _PERIL * self._outlook.temper.caution * max(0, 2 * risk - 1)
            return steps.get(cell, FAR) + stragglers + peril, cell != fleet[0].cell, cell

        cells = [c for c in postings.reach[fleet[0].id] if c not in postings.enemies]
        camp = min((c for c in cells if postings.room(c) > 0), key=cost, default=fleet[0].cell)
        there = postings.able(camp, fleet)[: max(1, postings.room(camp))]
        postings.post(there, camp)
        if behind := [ship for ship in fleet if ship not in there]:
            self._advance(behind, camp)
