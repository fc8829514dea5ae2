"""The exact odds of each of one character's attacks on another, in chosen circumstances."""

from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import Board, Terrain
from battledeck.skirmish import stats
from battledeck.skirmish.arena import Force, face_off
from battledeck.skirmish.attack import exchange
from battledeck.skirmish.odds import Odds, attack_odds
from battledeck.skirmish.options import Option, options
from battledeck.skirmish.squads import Member
from battledeck.skirmish.state import Scene
from battledeck.skirmish.tuning import Catalogue

_EAST, _WEST = 0, 2
_APART = 2
"""For any attack that reaches so far, so that the two are not adjacent."""


class Terms(NamedTuple):
    """How the target stands."""

    cover: bool = False
    behind: bool = False
    spent: bool = False
    """With no Stress left."""
    gritty: bool = False


class Bout(NamedTuple):
    option: Option
    odds: Odds
    stress: int
    """What takes its damage before any becomes Injury."""


def bouts(ours: Member, theirs: Member, catalogue: Catalogue, terms: Terms) -> list[Bout]:
    """The most damaging first. Whatever an attack needs, such as an Advantage, is taken as had."""
    scenes = {apart: _scene(ours, theirs, catalogue, terms, apart) for apart in (1, _APART)}
    found = []
    for option in options(scenes[1], scenes[1].fighters[0]):
        if attack := option.attack:
            reach = max(map(option.range, option.ability.targets))
            scene = scenes[_APART if reach >= _APART else 1]
            blows = exchange(scene, scene.fighters[0], scene.fighters[1], attack)
            found.append(Bout(option, attack_odds(blows), blows.victim.stress))
    return sorted(found, key=lambda bout: -bout.odds.mean)


def _scene(ours: Member, theirs: Member, catalogue: Catalogue, terms: Terms, apart: int) -> Scene:
    setup = face_off(Force("Ours", (ours,)), Force("Theirs", (theirs,)), catalogue, "square")
    board = Board(
        "square", (Terrain.SPACE * apart + (Terrain.COVER if terms.cover else Terrain.SPACE),)
    )
    attacker = replace(setup.fighters[0], cell=(0, 0), facing=_EAST)
    target = replace(setup.fighters[1], cell=(apart, 0), facing=_EAST if terms.behind else _WEST)
    setup = replace(setup, board=board, fighters=(attacker, target), gritty=terms.gritty)
    scene = Scene(setup, board, setup.fighters)
    lost = stats.stress(scene, target) * terms.spent
    return replace(scene, fighters=(attacker, replace(target, stress_lost=lost)))
