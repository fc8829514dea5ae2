"""An ability, from its cost to its last consequence."""

from battledeck.board import Cell, Terrain
from battledeck.board.sight import shelter
from battledeck.mechanics.pool import pool_score, pool_size
from battledeck.skirmish import events as ev
from battledeck.skirmish import stats
from battledeck.skirmish.abilities import Attack, Movement, Test
from battledeck.skirmish.acts import perform
from battledeck.skirmish.attack import MOST_DICE, exchange, land
from battledeck.skirmish.compendium import HIDDEN
from battledeck.skirmish.fighter import NOWHERE, Fighter
from battledeck.skirmish.harm import attach, detach, shift, suffer
from battledeck.skirmish.locks import is_door, is_shut, lock_at
from battledeck.skirmish.options import Cells, Option
from battledeck.skirmish.play import Cue, Play, throw
from battledeck.skirmish.secrets import as_seen
from battledeck.skirmish.state import Scene
from battledeck.skirmish.targets import affected, destinations, suspects


def use(play: Play, id: int, option: Option, cells: Cells) -> None:
    ability, fighter = option.ability, play[id]
    play.emit(ev.Used(id, option.id, option.weapon, cells, secret=fighter.hidden))
    if ability.move:
        _move(play, id, ability.move, cells[0])
        cells = (play[id].cell,)
    elif cells and cells[0] != fighter.cell:
        face(play, id, play.scene.board.grid.facing_toward(fighter.cell, cells[0]))
    shift(play, id, "time", -ability.time)
    shift(play, id, "advantage", -ability.advantages)
    shift(play, id, "fatigue", -ability.fatigue)
    reached = _reached(play, id, option, cells)
    for act in ability.does if reached else ():
        if act.does in ("open", "hack"):
            _work(play, id, option, act.does, cells)
        for subject in [id] if act.to == "self" else reached:
            perform(play, act, id, subject, ability.name)


def face(play: Play, id: int, facing: int) -> None:
    if (fighter := play[id]).facing != facing:
        play.emit(ev.Moved(id, (fighter.cell,), facing, "turned", secret=fighter.hidden))


def _reached(play: Play, id: int, option: Option, cells: Cells) -> list[int]:
    """Those that it hits, or passes its test against; or its user, if it aims at no character."""
    sorts = {target.what for target in option.ability.targets}
    caught = affected(play.scene, play[id], option, cells) if "character" in sorts else [play[id]]
    targets = tried = [other.id for other in caught]
    if test := option.ability.test:
        # Every hidden enemy is rolled for, near or not, so that a failure tells nothing.
        seen = as_seen(play.scene, play[id].seat)
        tried = [t for t in targets if seen.fighters[t].cell != NOWHERE]
        tried += [other.id for other in suspects(seen, play[id], option)]
        passed = [t for t in tried if _test(play, seen, id, option.ability.name, test, t)]
        targets = [t for t in passed if t in targets]
    for target in targets:
        if play[target].seat != play[id].seat:
            detach(play, target, HIDDEN)
    if attack := option.attack:
        targets = [
            t for t in targets if play[t].standing and _attack(play, id, option.name, attack, t)
        ]
    # Each of these would tell where it is. Only now, so that hiding helps against every target.
    if attack or sorts & {"door", "lock"} or set(tried) - {id}:
        detach(play, id, HIDDEN)
    return targets


def _move(play: Play, id: int, move: Movement, cell: Cell) -> None:
    """A fighter that runs into a hidden enemy stops short, and has found it."""
    scene, fighter = play.scene, play[id]
    path = list(destinations(as_seen(scene, fighter.seat), fighter, move)[cell])
    met = next(
        (enemy for step in path for enemy in scene.enemies(fighter.seat) if enemy.cell == step),
        None,
    )
    if met:
        del path[path.index(met.cell) :]
        while len(path) > 1 and scene.at(path[-1]):
            path.pop()
    facing = final_facing(as_seen(scene, fighter.seat), fighter, tuple(path))
    play.emit(
        ev.Moved(
            id, tuple(path), facing, "leapt" if move.leaps else "walked", secret=fighter.hidden
        )
    )
    if met:
        detach(play, met.id, HIDDEN)
    play.cues.append(Cue("move", id))


def final_facing(scene: Scene, fighter: Fighter, path: Cells) -> int:
    """Toward the nearest enemy in sight of the path's end, or else along its last step."""
    grid, end = scene.board.grid, path[-1]
    for enemy in sorted(scene.enemies(fighter.seat), key=lambda e: grid.range(end, e.cell)):
        if shelter(scene.board, end, enemy.cell) is not None:
            return grid.facing_toward(end, enemy.cell)
    return grid.facing_toward(path[-2], end) if len(path) > 1 else fighter.facing


def _test(play: Play, scene: Scene, id: int, name: str, test: Test, target: int) -> bool:
    """`scene` is as its user's side sees it."""
    dice, other = play.dice(), None if target == id else scene.fighters[target]
    against = None
    if test.against and other:
        against = throw(dice, stats.modifiers(scene, other, test.against, None, play[id]))
    ours = throw(dice, stats.modifiers(scene, play[id], test.attribute, test.skill, other))
    needed = against.total if against else scene.tuning.test
    play.emit(tested := ev.Tested(id, name, ours, needed, other.id if other else None, against))
    return tested.passed


def _attack(play: Play, id: int, name: str, attack: Attack, target: int) -> bool:
    detach(play, target, HIDDEN)
    terms, dice = exchange(play.scene, play[id], play[target], attack), play.dice()
    defence, ours = throw(dice, terms.theirs), throw(dice, terms.ours)
    margin, blow, faces = ours.total - defence.total, None, dice.roll(0)
    if margin >= 0 and attack.kind != "transformation":
        faces, spot = dice.roll(min(margin, MOST_DICE)), dice.choice(terms.victim.spots)
        blow = land(
            terms.victim, spot, terms.figure + sum(faces), terms.hindrances, cleave=attack.cleave
        )
    play.emit(
        ev.Attacked(
            id, target, attack.kind, name, play[id].cell, ours, defence, terms.figure, faces, blow
        )
    )
    play.cues.append(Cue("attack", id, target))
    if margin < 0:
        play.cues += (Cue("miss", id, target), Cue("dodge", target, id))
        return False
    play.cues += (Cue("hit", id, target), Cue("struck", target, id))
    if blow:
        suffer(play, target, blow, id)
    if attack.aspect and (blow is None or blow.through):
        attach(
            play,
            target,
            attack.aspect,
            1 if blow else 1 + margin // play.scene.tuning.margin_step,
            id,
        )
    return True


def hack_pool(scene: Scene, fighter: Fighter) -> int:
    return pool_size(stats.stat(scene, fighter, "int") + stats.stat(scene, fighter, "hacking"))


def _work(play: Play, id: int, option: Option, does: str, cells: Cells) -> None:
    """Opens or shuts the doors among some targets, or hacks the locks."""
    for target, cell in zip(option.ability.chosen, cells, strict=True):
        scene, lock = play.scene, lock_at(play.scene, cell)
        if (does, target.what) == ("open", "door"):
            if lurker := scene.at(cell):
                detach(play, lurker.id, HIDDEN)
            else:
                play.emit(ev.DoorMoved(cell, scene.board.terrain(cell) == Terrain.DOOR))
        elif (does, target.what) == ("hack", "lock") and lock is not None:
            faces, chart = play.dice().roll(hack_pool(scene, play[id])), scene.tuning.hack_chart
            score = pool_score(faces)
            play.emit(ev.Hacked(id, lock, faces, score, chart[min(score, len(chart)) - 1]))
            if is_door(scene, lock) and not is_shut(play.scene, lock, play[id].seat):
                play.emit(ev.DoorMoved(cell, True))
