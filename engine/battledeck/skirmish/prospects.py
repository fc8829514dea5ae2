"""What a player is shown before acting: what a click would do, and with what odds."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import Cell, Terrain
from battledeck.board.sight import shelter
from battledeck.skirmish.attack import Exchange, exchange
from battledeck.skirmish.compendium import NEEDED
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.odds import Odds, attack_odds, chance_to_pass
from battledeck.skirmish.options import Cells, Option, options
from battledeck.skirmish.readiness import hindrance
from battledeck.skirmish.state import Scene
from battledeck.skirmish.targets import affected, candidates, destinations
from battledeck.skirmish.using import final_facing

_VERBS = ("move", "attack", "manoeuvre", "defend", "use")


class Prospect(NamedTuple):
    """An ability's chances against one character, or by itself."""

    target: Fighter
    chance: float
    terms: Exchange | None = None
    odds: Odds | None = None


def hand(scene: Scene, fighter: Fighter) -> list[Option]:
    """By verb. Abilities for doors and locks are left out where there are none."""
    marks = "".join(scene.board.rows)
    absent = {"door": not {*marks} & {Terrain.DOOR, Terrain.DOORWAY}, "lock": not scene.setup.locks}
    useful = (
        o for o in options(scene, fighter) if not any(absent.get(t.what) for t in o.ability.targets)
    )
    return sorted(useful, key=lambda option: _VERBS.index(option.ability.verb))


def prospects(scene: Scene, fighter: Fighter, option: Option, cells: Cells) -> list[Prospect]:
    ability, found = option.ability, []
    aimed = any(target.what == "character" for target in ability.targets)
    for target in (
        affected(scene, fighter, option, cells) if aimed else [fighter] * bool(ability.test)
    ):
        passes = chance_to_pass(scene, fighter, ability.test, target) if ability.test else 1.0
        if attack := option.attack:
            odds = attack_odds(terms := exchange(scene, fighter, target, attack))
            found.append(Prospect(target, passes * odds.hit, terms, odds))
        else:
            found.append(Prospect(target, passes))
    return found


def worth(fighter: Fighter, found: list[Prospect]) -> float:
    """For suggesting a target: the damage to enemies, less that to friends."""
    return sum(
        (p.odds.mean + p.odds.injury + p.chance if p.odds else p.chance)
        * (-1 if p.odds and p.target.seat == fighter.seat else 1)
        for p in found
    )


def plain_uses(scene: Scene, fighter: Fighter) -> dict[Cell, Option]:
    """What a click on each cell does with no card picked. It spends nothing but Time, if it can."""
    ranked: dict[Cell, tuple[tuple[bool, float], Option]] = {}
    for option in hand(scene, fighter):
        ability = option.ability
        if (
            len(ability.chosen) != 1
            or ability.advantages
            or ability.charges
            or hindrance(scene, fighter, option)
        ):
            continue
        what, attacks = ability.chosen[0].what, ability.verb == "attack"
        if not (ability.move or what in ("door", "lock") or (attacks and what == "character")):
            continue
        for cell in candidates(scene, fighter, option):
            # Through an open door one walks, unless its card is picked.
            value = (
                worth(fighter, prospects(scene, fighter, option, (cell,)))
                if attacks
                else bool(ability.move)
            )
            rank = not ability.fatigue, value / max(1, ability.time)
            if cell not in ranked or rank > ranked[cell][0]:
                ranked[cell] = rank, option
    return {cell: option for cell, (_, option) in ranked.items()}


def after_moving(scene: Scene, fighter: Fighter, option: Option, cell: Cell) -> tuple[Scene, Cells]:
    """The scene as it would be, if no hidden enemy is in the way; and the path."""
    assert option.ability.move is not None
    path = destinations(scene, fighter, option.ability.move)[cell]
    spent = fighter.time_spent + option.ability.time
    moved = replace(fighter, cell=cell, facing=final_facing(scene, fighter, path), time_spent=spent)
    return replace(
        scene, fighters=tuple(moved if f.id == fighter.id else f for f in scene.fighters)
    ), path


def exposure(scene: Scene, seat: int, cell: Cell) -> Iterator[tuple[Fighter, bool]]:
    """Each enemy that can see a cell, and whether someone there has cover from it."""
    for enemy in scene.enemies(seat):
        if (covered := shelter(scene.board, enemy.cell, cell)) is not None:
            yield enemy, covered


def possible_aspects(scene: Scene) -> list[str]:
    """All that the rules or any of these characters could attach, traits aside."""
    book = scene.book
    found = [*dict.fromkeys((*NEEDED, *(held.id for f in scene.fighters for held in f.aspects)))]
    for id in found:  # The list grows as it is read.
        aspect = book.aspect(id)
        abilities = [book.abilities[ability] for ability in aspect.abilities]
        acts = [act for each in aspect.effects for act in each.does]
        acts += [act for each in abilities for act in each.does]
        attacks = filter(None, (getattr(each, "attack", None) for each in (aspect, *abilities)))
        named = (
            *(act.aspect for act in acts if act.does == "attach"),
            *(a.aspect for a in attacks),
        )
        found += [other for other in dict.fromkeys(named) if other and other not in found]
    return [id for id in found if id in book.aspects]
