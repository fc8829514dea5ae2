"""A chapter, as a campaign's file describes it.

It is made into a scenario of its own ruleset, with a stand-in on each start, so that the same
code checks a chapter and a scenario.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple, TypeVar

from msgspec import Meta

from battledeck.board import Cell
from battledeck.board.locks import LockFile
from battledeck.board.maps import MapFile
from battledeck.campaign.recruits import OfficerFile, ShipFile, officer_of, spare_of, vessel_of
from battledeck.campaign.state import Chapter, Offer, Prize
from battledeck.core.content import Content
from battledeck.core.errors import Invalid
from battledeck.core.fields import Count, Name, Prose, index_of
from battledeck.core.value import Value
from battledeck.fleet import objectives
from battledeck.fleet import scenario as fleet
from battledeck.fleet.contest import ROUND_LIMIT
from battledeck.fleet.design import Mount
from battledeck.fleet.goals import Escort, Seize
from battledeck.fleet.nest import InFleet
from battledeck.fleet.state import CheckMethod
from battledeck.fleet.tuning import catalogue_of
from battledeck.skirmish import scenario as skirmish
from battledeck.skirmish.nest import InSkirmish
from battledeck.skirmish.state import Goal, Look

T = TypeVar("T")
Few = Annotated[tuple[T, ...], Meta(max_length=20)]
Some = Annotated[tuple[T, ...], Meta(min_length=1, max_length=40)]


class ShipForHire(ShipFile, frozen=True, kw_only=True):
    cost: Count


class OfficerForHire(OfficerFile, frozen=True, kw_only=True):
    cost: Count


class PrizeFile(Mount, frozen=True):
    lock: Name | None = None


class EnemyShip(fleet.Placement, frozen=True, kw_only=True):
    if_lost: Name | None = None
    """It comes only if the player lost this earlier chapter."""


class EnemyCharacter(skirmish.Placement, frozen=True, kw_only=True):
    if_lost: Name | None = None


class _ChapterFile(Value, frozen=True, kw_only=True, tag_field="kind"):
    name: Name
    foe: Name
    board: MapFile
    starts: Some[Cell]
    facing: str | None = None
    place: Name = "Dock"
    story: Prose = ""
    won: Prose = ""
    lost: Prose = ""
    round_limit: Annotated[int, Meta(ge=1, le=1000)] = ROUND_LIMIT
    locks: Few[LockFile] = ()
    reward: Count = 0
    consolation: Count = 0
    prizes: Few[PrizeFile] = ()
    ships_for_hire: Few[ShipForHire] = ()
    officers_for_hire: Few[OfficerForHire] = ()


class BattleFile(_ChapterFile, frozen=True, kw_only=True, tag="battle"):
    enemies: Some[EnemyShip]
    allies: Few[fleet.Placement] = ()
    goals: Few[objectives.GoalFile] = ()
    enemy_goals: Few[objectives.GoalFile] = ()
    damage_checks: CheckMethod = "ship"
    ordnance: bool = False


class BoardingFile(_ChapterFile, frozen=True, kw_only=True, tag="boarding"):
    enemies: Some[EnemyCharacter]
    allies: Few[skirmish.Placement] = ()
    goals: Few[skirmish.GoalFile] = ()
    enemy_goals: Few[skirmish.GoalFile] = ()
    look: Look = "deck"
    gritty: bool = False


ChapterFile = BattleFile | BoardingFile


class StandIns(NamedTuple):
    """The player's side, and any sound design and character to keep its places."""

    side: str
    design: str
    character: str


def chapter_of(
    file: ChapterFile, ours: StandIns, earlier: Sequence[Chapter], content: Content
) -> Chapter:
    try:
        if isinstance(file, BattleFile):
            field: Any = InFleet(fleet.prepare(_battle(file, ours.side, ours.design), content))
        else:
            boarding = _boarding(file, ours.side, ours.character)
            field = InSkirmish(skirmish.prepare(boarding, content))
    except Invalid as error:
        raise Invalid(_own_place(error.place, len(file.starts)), error.cause) from error
    chapter = Chapter(
        field,
        len(file.starts),
        file.place,
        file.won,
        file.lost,
        file.reward,
        file.consolation,
        tuple(_prizes(file, content)),
        tuple(_offers(file, content)),
        tuple(_reinforcements(file, [chapter.name for chapter in earlier])),
    )
    _check_goals(chapter, len(file.goals))
    return chapter


def _battle(file: BattleFile, side: str, design: str) -> fleet.Scenario:
    ours = [
        fleet.Placement(design=design, name=f"start {number}", cell=cell, facing=file.facing)
        for number, cell in enumerate(file.starts, 1)
    ]
    return fleet.Scenario(
        name=file.name,
        board=file.board,
        sides=(
            fleet.Side(side, ships=(*ours, *file.allies), goals=file.goals),
            fleet.Side(file.foe, ships=file.enemies, goals=file.enemy_goals),
        ),
        briefing=file.story,
        round_limit=file.round_limit,
        damage_checks=file.damage_checks,
        ordnance=file.ordnance,
        locks=file.locks,
    )


def _boarding(file: BoardingFile, side: str, character: str) -> skirmish.Scenario:
    ours = [
        skirmish.Placement(character=character, name=f"start {n}", cell=cell, facing=file.facing)
        for n, cell in enumerate(file.starts, 1)
    ]
    return skirmish.Scenario(
        name=file.name,
        board=file.board,
        sides=(
            skirmish.Side(side, characters=(*ours, *file.allies), goals=file.goals),
            skirmish.Side(file.foe, characters=file.enemies, goals=file.enemy_goals),
        ),
        briefing=file.story,
        round_limit=file.round_limit,
        look=file.look,
        gritty=file.gritty,
        locks=file.locks,
    )


def _own_place(place: str, starts: int) -> str:
    """A place in the scenario that a chapter makes, as the chapter's file has it."""
    if not (found := re.match(r"sides\[(\d)\]\.(\w+)\[(\d+)\](.*)", place)):
        return place
    ours, goal, number, rest = found[1] == "1", found[2] == "goals", int(found[3]), found[4]
    if goal:
        return f"{'goals' if ours else 'enemy_goals'}[{number}]{rest}"
    if not ours:
        return f"enemies[{number}]{rest}"
    if number > starts:
        return f"allies[{number - starts}]{rest}"
    return "facing" if rest == ".facing" else f"starts[{number}]"


def _check_goals(chapter: Chapter, ours: int) -> None:
    uncertain = [*range(chapter.starts), *(unit for unit, _ in chapter.reinforcements)]
    for index, goal in enumerate(chapter.field.inner.goals):
        unit = goal.character if isinstance(goal, Goal) else None
        if (goal.ship if isinstance(goal, Seize | Escort) else unit) in uncertain:
            place = f"goals[{index + 1}]" if index < ours else f"enemy_goals[{index - ours + 1}]"
            raise Invalid(place, 'a goal can name only an ally, or an enemy with no "if_lost"')


def _prizes(file: ChapterFile, content: Content) -> Iterator[Prize]:
    locks = [lock.name for lock in file.locks]
    for number, prize in enumerate(file.prizes, 1):
        place = f"prizes[{number}]"
        lock = index_of(f"{place}.lock", prize.lock, locks, "lock") if prize.lock else None
        yield Prize(spare_of(place, prize, catalogue_of(content)), lock)


def _offers(file: ChapterFile, content: Content) -> Iterator[Offer]:
    for number, ship in enumerate(file.ships_for_hire, 1):
        vessel = vessel_of(f"ships_for_hire[{number}]", ship, content, catalogue_of(content))
        yield Offer(ship.cost, vessel=vessel)
    for number, each in enumerate(file.officers_for_hire, 1):
        yield Offer(each.cost, officer=officer_of(f"officers_for_hire[{number}]", each, content))


def _reinforcements(file: ChapterFile, earlier: list[str]) -> Iterator[tuple[int, int]]:
    causes = [enemy.if_lost for enemy in file.enemies]
    if all(causes):
        raise Invalid("enemies", 'at least one must come whatever happens, with no "if_lost"')
    for index, cause in enumerate(causes):
        if cause:
            after = index_of(f"enemies[{index + 1}].if_lost", cause, earlier, "earlier chapter")
            yield len(file.starts) + len(file.allies) + index, after
