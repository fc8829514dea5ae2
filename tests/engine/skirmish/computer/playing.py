"""Lets a computer player command seat 0 of a drill."""

from battledeck.core.players import Player
from battledeck.skirmish import Use
from battledeck.skirmish.computer import easy, hard, normal

SEEDS = range(4)
LEVELS = {"easy": easy.advice, "normal": normal.advice, "hard": hard.advice}


def first(drill, character=0, seed=0, player="normal"):
    level, temperament = Player(*player.split(":"))
    return LEVELS[level](drill.game.view(0), character, seed, temperament)


def turn(drill, seed=0, player="normal"):
    """Plays the first fighter's turn, and gives its commands."""
    commands, round = [], drill.scene.round
    while not (drill[0].done or drill.scene.outcome or drill.scene.round != round):
        commands.append(first(drill, 0, seed, player))
        drill.submit(commands[-1])
    return commands


def used(commands):
    return [command.ability for command in commands if isinstance(command, Use)]


def against_statues(drill, rounds, player="normal"):
    """Seat 0 plays for so many rounds, and the enemy only passes."""
    while not (now := drill.scene).outcome and now.round <= rounds:
        if now.seat:
            drill.end(now.waiting(now.seat)[0].id)
        else:
            drill.submit(first(drill, None, 0, player))
    return drill.scene.outcome
