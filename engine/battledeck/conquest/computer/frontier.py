"""Where a realm is best defended: the bottlenecks on its rivals' ways in."""

from battledeck.board import Cell
from battledeck.conquest import control, lanes
from battledeck.conquest.computer.geography import FAR, widths
from battledeck.conquest.computer.navy import might_of
from battledeck.conquest.computer.outlook import Outlook
from battledeck.conquest.computer.postings import Postings
from battledeck.conquest.computer.threats import Threats

_NARROW = 2
"""The widest that a bottleneck is, in sectors."""
_FIRM = 0.35
"""The risk at which a fleet gives a bottleneck up."""


def posts(outlook: Outlook) -> dict[Cell, bool]:
    """From the most pressing down, each with whether it is a bottleneck."""
    scene, board, found = outlook.scene, outlook.scene.setup.board, dict[Cell, bool]()
    own = {system.cell for system in scene.galaxy.systems_of(outlook.seat)}
    if (home := _heart(outlook, outlook.seat)) is None:
        return found
    steps = lanes.distances(board, home)
    foes = {rival: cell for rival in outlook.rivals if (cell := _heart(outlook, rival))}
    for rival in sorted(foes, key=lambda r: -outlook.navies[r] / steps.get(foes[r], FAR)):
        way = widths(board, home, foes[rival], lanes.tunnels(scene, rival))
        # The narrower the better, and then a system, and then whatever covers most of the realm.
        merits = {
            cell: 2 / width + 0.5 * (cell in own) + 0.1 * steps.get(cell, 0)
            for cell, width in way.items()
            if cell != home
        }
        ranked = sorted(merits, key=lambda cell: -merits[cell])
        for cell in ranked[: 2 if ranked and way[ranked[0]] == _NARROW else 1]:
            found.setdefault(cell, way[cell] <= _NARROW)
    return found | {home: False}


def hold_passes(postings: Postings, threats: Threats, passes: list[Cell]) -> list[Cell]:
    """Ships stay in a bottleneck that a rival could reach, if they can hold it."""
    held = []
    for cell in passes:
        threat, there = threats.at(cell), [ship for ship in postings.free if ship.cell == cell]
        for size in range(1, len(there) + 1) if threat.might else ():
            if threat.against(might_of(there[:size])) < _FIRM:
                postings.post(there[:size], cell)
                postings.plan.explain(10, "Hold {}, where the way narrows.", cell)
                held.append(cell)
                break
    return held


def _heart(outlook: Outlook, seat: int) -> Cell | None:
    """A realm's Capital, or else a nexus."""
    strongholds = control.strongholds(outlook.scene, seat)
    ranked = sorted(strongholds, key=lambda system: "capital" not in system.improvements)
    return ranked[0].cell if ranked else None
