"""One character's attacks on a fresh other in the open: worked out, or rolled by the rules."""

from collections.abc import Iterator

from msgspec.structs import replace

from battledeck.board import Board, Terrain
from battledeck.core.ruleset import Record
from battledeck.skirmish.apply import apply
from battledeck.skirmish.arena import Force, face_off
from battledeck.skirmish.attack import exchange
from battledeck.skirmish.character import Character
from battledeck.skirmish.events import Attacked
from battledeck.skirmish.odds import Odds, attack_odds
from battledeck.skirmish.options import Cells, Option, options
from battledeck.skirmish.play import Play
from battledeck.skirmish.readiness import hindrance
from battledeck.skirmish.squads import Member
from battledeck.skirmish.state import Scene, Skirmish
from battledeck.skirmish.targets import affected, choices
from battledeck.skirmish.tuning import Catalogue
from battledeck.skirmish.using import use

_EAST, _WEST = 0, 2


def trial(
    ours: Character, theirs: Character, catalogue: Catalogue, distance: int, *, behind: bool
) -> Scene:
    """The attacker is the first fighter."""
    first, second = (Force(each.name, (Member(own=each),)) for each in (ours, theirs))
    setup = face_off(first, second, catalogue, "square")
    fighters = (
        replace(setup.fighters[0], cell=(0, 0), facing=_EAST),
        replace(setup.fighters[1], cell=(distance, 0), facing=_EAST if behind else _WEST),
    )
    board = Board("square", (Terrain.SPACE * (distance + 1),))
    return Scene(replace(setup, board=board, fighters=fighters), board, fighters, 1, (0, 1), 0, 0)


def _aim(scene: Scene, option: Option) -> Cells | None:
    """Cells that catch the target and, if it can be helped, not the attacker."""
    ours, theirs = scene.fighters
    caught = {cells: affected(scene, ours, option, cells) for cells in choices(scene, ours, option)}
    hitting = (cells for cells in caught if theirs in caught[cells])
    return min(hitting, key=lambda cells: len(caught[cells]), default=None)


def attacks(scene: Scene) -> list[tuple[Option, Odds]]:
    """Those that it can make as things stand, the most damaging first."""
    ours, theirs = scene.fighters
    found = [
        (option, attack_odds(exchange(scene, ours, theirs, option.attack)))
        for option in options(scene, ours)
        if option.attack and not hindrance(scene, ours, option) and _aim(scene, option) is not None
    ]
    return sorted(found, key=lambda entry: -entry[1].mean)


def sample(scene: Scene, option: Option, times: int, seed: int) -> Iterator[int]:
    """The Stress and Body Points that the target loses to the blow itself, each time."""
    cells = _aim(scene, option) or ()
    for number in range(times):
        record = Record(Skirmish(scene, seed * times + number), apply)
        use(Play(record), 0, option, cells)
        blows = (e.blow for e in record.events if isinstance(e, Attacked) and e.target == 1)
        yield sum(blow.stress + blow.injury for blow in blows if blow)
