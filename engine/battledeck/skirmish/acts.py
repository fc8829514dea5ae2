"""Makes an act happen, and lets effects answer what has happened."""

from battledeck.skirmish import events as ev
from battledeck.skirmish import stats
from battledeck.skirmish.abilities import Attack
from battledeck.skirmish.attack import land, victim
from battledeck.skirmish.compendium import HIDDEN
from battledeck.skirmish.effects import Act
from battledeck.skirmish.harm import attach, detach, fall, shift, suffer
from battledeck.skirmish.hiding import spotted
from battledeck.skirmish.locks import terminals
from battledeck.skirmish.makeup import makeup_of
from battledeck.skirmish.play import Cue, Play

MOST_ANSWERS = 200
"""To one command, and a few more for each cue. Honest effects come nowhere near it."""


def perform(play: Play, act: Act, actor: int, subject: int, cause: str, strength: int = 1) -> None:
    """`strength` is that of the aspect which acts. Doors and locks are for abilities alone."""
    amount = act.amount * strength
    if not play[subject].standing:
        return
    match act.does:
        case "attach":
            attach(play, subject, act.aspect, amount, None if actor == subject else actor)
        case "detach":
            detach(play, subject, act.aspect)
        case "harm":
            target = victim(play.scene, play[subject], Attack("melee", pain=act.pain), None)
            blow = land(target, play.dice().choice(target.spots), amount)
            play.emit(ev.Harmed(subject, cause, blow))
            suffer(play, subject, blow, None if actor == subject else actor)
        case "push":
            _push(play, actor, subject, amount)
        case "stress" | "fatigue" | "time" | "advantage" | "disadvantage":
            shift(play, subject, act.does, amount, cause)


def _push(play: Play, actor: int, subject: int, cells: int) -> None:
    scene, fighter = play.scene, play[subject]
    grid, path = scene.board.grid, [fighter.cell]
    heading = grid.facing_toward(play[actor].cell, fighter.cell)
    for _ in range(cells * (actor != subject)):
        step = grid.step(path[-1], heading)
        if met := scene.at(step):
            detach(play, met.id, HIDDEN)
        if met or not scene.board.entry_cost(step) or step in terminals(scene):
            break
        path.append(step)
    if len(path) > 1:
        play.emit(ev.Moved(subject, tuple(path), fighter.facing, "pushed", secret=fighter.hidden))


def answer(play: Play) -> None:
    """Runs the effects that are waiting, and whatever they set off, until all is still."""
    answered: list[str] = []
    most = MOST_ANSWERS + 10 * len(play.cues)
    searched = None
    while True:
        # Most cues change nothing, and then nobody new can have been found.
        if play.scene is not searched:
            searched = play.scene
            _uncover(play)
        if not play.cues:
            return
        answered += _answer(play, play.cues.popleft())
        if len(answered) > most:
            play.cues.clear()
            play.emit(ev.Looped(tuple(sorted(set(answered[most // 2 :])))))
            return


def _uncover(play: Play) -> None:
    scene = play.scene
    for fighter in scene.on_board():
        if fighter.hidden and spotted(scene, fighter):
            detach(play, fighter.id, HIDDEN)


def _faint(play: Play, id: int) -> None:
    """An aspect that comes or goes can shrink a pool of Fatigue to what is already lost."""
    fighter = play[id]
    if fighter.standing and fighter.fatigue_lost and not stats.fatigue(play.scene, fighter):
        fall(play, id, "out")


def _answer(play: Play, cue: Cue) -> list[str]:
    """Which effects answer is settled before any acts, so their order changes no condition."""
    if cue.aspect:
        _faint(play, cue.character)
    scene, fighter = play.scene, play[cue.character]
    other = None if cue.other is None else play[cue.other]
    answers = [
        (held, aspect, effect)
        for held, aspect, effect in makeup_of(scene, fighter).answers.get(cue.trigger, ())
        if fighter.standing
        and effect.aspect in ("", cue.aspect)
        and stats.holds(scene, fighter, effect, held.strength, other)
        and stats.in_hand(scene, fighter, aspect)
    ]
    for held, aspect, effect in answers:
        for act in effect.does:
            subject = other.id if other and act.to == "target" else fighter.id
            perform(play, act, fighter.id, subject, aspect.name, held.strength)
    return [held.id for held, _, _ in answers]
