"""What the contract suite needs of skirmishes: random legal commands, bad ones, other secrets."""

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.skirmish import Concede, EndTurn, Face, Use
from battledeck.skirmish.arena import Force, face_off
from battledeck.skirmish.options import options
from battledeck.skirmish.readiness import hindrance
from battledeck.skirmish.state import Skirmish
from battledeck.skirmish.targets import candidates
from tests.engine.skirmish.builders import CATALOGUE, MOTLEY

PATIENCE = 3
"""Rounds before a side may concede. Every step costs the suite time, and a long game adds none."""


def mustered():
    squads = Force("Ann", MOTLEY[:3]), Force("Bo", MOTLEY[3:])
    return replace(face_off(*squads, CATALOGUE, "hex", Dice(1)), round_limit=5)


def commands(view, random):
    scene = view.scene
    if scene.round > PATIENCE and random.random() < 0.05:
        return [Concede()]
    waiting = scene.waiting(view.seat)
    fighter = random.choice(waiting) if scene.active is None else scene.fighters[scene.active]
    if random.random() < 0.05:
        turn = 1 + random.randrange(scene.board.grid.facings - 1)
        return [Face(fighter.id, (fighter.facing + turn) % scene.board.grid.facings)]
    # Whatever has a target is seldom on offer, so it mostly goes first.
    known = options(scene, fighter)
    known.sort(key=lambda option: random.random() / (8 if option.ability.targets else 1))
    for option in known:
        if not hindrance(scene, fighter, option):
            return [option.command(fighter, _targets(scene, fighter, option, random))]
    return [EndTurn(fighter.id)]


def _targets(scene, fighter, option, random):
    cells = ()
    while len(cells) < len(option.ability.chosen):
        found = candidates(scene, fighter, option, cells)
        cells = (*cells, random.choice(found)) if found else ()
    return cells


def refusable(view):
    scene = view.scene
    own = scene.waiting(view.seat)[0].id
    rival = next(fighter.id for fighter in scene.fighters if fighter.seat != view.seat)
    return [EndTurn(rival), Face(own, 6), Use(own, "move", ((-1, -1),), "no-such-weapon")]


def with_other_secrets(state, seat):
    """Other dice, and its hidden rivals somewhere else, now and at the start."""

    def moved(holder):
        fighters = tuple(
            replace(f, cell=(f.cell[0] + 1, f.cell[1]), facing=(f.facing + 1) % 4)
            if f.seat != seat and f.hidden
            else f
            for f in holder.fighters
        )
        return replace(holder, fighters=fighters)

    return Skirmish(replace(moved(state.scene), setup=moved(state.scene.setup)), state.seed + 1)
