"""Carries out commands, and passes the turn from side to side."""

from battledeck.core.ruleset import Outcome, Record
from battledeck.skirmish import events as ev
from battledeck.skirmish import stats, victory
from battledeck.skirmish.acts import answer
from battledeck.skirmish.apply import apply
from battledeck.skirmish.check import option_for, well_formed
from battledeck.skirmish.commands import Command, Concede, EndTurn, Face
from battledeck.skirmish.compendium import HIDDEN
from battledeck.skirmish.harm import detach
from battledeck.skirmish.play import Cue, Play, throw
from battledeck.skirmish.state import Scene, Setup, Skirmish
from battledeck.skirmish.using import face, use


def start(setup: Setup, seed: int) -> Skirmish:
    record = Record(Skirmish(Scene(setup, setup.board, setup.fighters), seed), apply)
    answer(play := Play(record))
    _begin_round(play, victory.outcome(play.scene))
    return record.state


def execute(record: Record[Skirmish, ev.Event], seat: int, command: Command) -> None:
    play, command = Play(record), well_formed(command)
    if isinstance(command, Concede):
        play.emit(ev.Conceded(seat))
        _pass_turn(play)
        return
    id, finished = command.character, isinstance(command, EndTurn)
    if play.scene.active is None:
        play.emit(ev.TurnBegan(id))
    if isinstance(command, Face):
        face(play, id, command.facing)
        answer(play)
    elif not isinstance(command, EndTurn):
        use(play, id, option := option_for(play.scene, command), command.targets)
        answer(play)
        # After a move it waits, since its player may want to turn it.
        finished = not (option.ability.move or stats.time(play.scene, play[id]))
    if outcome := victory.outcome(play.scene):
        play.emit(ev.Ended(outcome))
    elif finished or not play[id].standing:
        _end_turn(play, id)
        _pass_turn(play)


def _end_turn(play: Play, id: int) -> None:
    play.cues.append(Cue("turn", id))
    answer(play)
    for held in play[id].aspects:
        if held.turns == 1:
            detach(play, id, held.id)
    answer(play)
    play.emit(ev.TurnEnded(id))


def _pass_turn(play: Play) -> None:
    scene = play.scene
    after = scene.order.index(scene.seat) + 1
    waiting = [seat for seat in scene.order[after:] + scene.order[:after] if scene.waiting(seat)]
    if outcome := victory.outcome(scene):
        play.emit(ev.Ended(outcome))
    elif waiting:
        play.emit(ev.TurnPassed(waiting[0]))
    else:
        _end_round(play)


def _end_round(play: Play) -> None:
    """Nobody stays hidden on ground that is to be held, since the score would tell."""
    marked = {cell for goal in play.scene.setup.goals if goal.goal == "hold" for cell in goal.cells}
    for fighter in play.scene.on_board():
        if fighter.cell in marked:
            detach(play, fighter.id, HIDDEN)
    answer(play)
    for goal in victory.ground_held(play.scene):
        play.emit(ev.GroundHeld(goal))
    _begin_round(play, victory.outcome(play.scene) or victory.at_round_end(play.scene))


def _begin_round(play: Play, outcome: Outcome | None) -> None:
    """Each side rolls on its best character's Reflexes and Tactics. Dice break ties."""
    if outcome:
        play.emit(ev.Ended(outcome))
        return
    scene, dice, throws = play.scene, play.dice(), []
    for seat in dice.shuffled(victory.seats_left(scene)):
        own = (fighter for fighter in scene.fighters if fighter.seat == seat and fighter.standing)
        choices = (stats.modifiers(scene, fighter, "ref", "tactics") for fighter in own)
        throws.append((seat, throw(dice, max(choices, key=lambda each: ev.Throw(0, each).total))))
    throws.sort(key=lambda entry: -entry[1].total)
    play.emit(ev.RoundBegan(scene.round + 1, tuple(throws)))
    play.emit(ev.TurnPassed(throws[0][0]))
