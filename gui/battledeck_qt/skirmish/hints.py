"""The words over and under the board: whose turn it is, and what a click would do."""

from battledeck.board import Terrain
from battledeck.core.words import count
from battledeck.skirmish import stats
from battledeck.skirmish.locks import is_shut, lock_at, points_to_open
from battledeck.skirmish.prospects import exposure
from battledeck.skirmish.state import SkirmishView
from battledeck.skirmish.wording import ability_rules
from battledeck_qt.look import shortcuts
from battledeck_qt.skirmish.commander import Commander, Intent
from battledeck_qt.skirmish.ground import GROUND_HELP


def headline(view: SkirmishView) -> str:
    scene, status = view.scene, view.status
    if status.outcome:
        return f"{status.title} is over"
    who = (
        scene.setup.sides[scene.seat] if scene.active is None else scene.fighters[scene.active].name
    )
    return f"Round {status.round} of {scene.setup.round_limit} · {who} to act"


def hint(commander: Commander) -> tuple[str, str]:
    """Words, and their colour."""
    scene, fighter, cell = commander.scene, commander.fighter, commander.pointed
    if scene.outcome:
        return scene.outcome.reason, "muted"
    if commander.session.waiting:
        return "", "muted"
    if intent := commander.intent:
        return _intent(commander, intent), "text"
    if option := commander.shown:
        return (
            f"{option.name}: {shortcuts.hint('pick a marked cell. {back} puts the card back.')}",
            "text",
        )
    if cell and not scene.at(cell) and (ground := _ground(commander)):
        return ground, "text"
    if commander.obstacle:
        back = "{back} goes back to whoever can act." * (scene.seat == commander.view.seat)
        return f"{commander.obstacle} {shortcuts.hint(back)}".strip(), "muted"
    time = stats.time(scene, fighter)
    turning = shortcuts.hint("{turn-left} and {turn-right} turn on the spot.")
    if not time:
        return f"{fighter.name} has no Time left, so End turn. {turning}".strip(), "accent"
    if not commander.offers:
        return f"{fighter.name} can use a lit card, or end the turn. {turning}".strip(), "accent"
    moves = {bool(option.ability.move) for option in commander.offers.values()}
    clicks = "a lit cell to move, " * (True in moves) + "a marked target, " * (False in moves)
    others = " Or click another of yours." * (
        scene.active is None and len(scene.waiting(fighter.seat)) > 1
    )
    return f"{fighter.name} has {time} Time. Click {clicks}or a card.{others}", "muted"


def _intent(commander: Commander, intent: Intent) -> str:
    scene, fighter, option = commander.scene, commander.fighter, intent.option
    cost = f"{option.name}, for {option.ability.time} of {stats.time(scene, fighter)} Time."
    if not intent.complete:
        return f"{cost} This is target {len(intent.cells)} of {len(option.ability.chosen)}."
    if option.ability.move:
        covers = [covered for _, covered in exposure(scene, fighter.seat, intent.cells[0])]
        seen = f"In sight of {len(covers)} there, with cover from {sum(covers) or 'none'}."
        return f"{cost} {seen if covers else 'Out of the enemy’s sight there.'}"
    if commander.held and commander.pointed is None and intent.cells:
        return f"{cost} Click a marked target, or the card again for the one suggested."
    if commander.pointed is not None and (ground := _ground(commander)) and not option.attack:
        return f"{cost} {ground}"
    return " ".join((cost, *list(ability_rules(scene.book, option.ability, option.item))[:-1]))


def _ground(commander: Commander) -> str:
    scene, cell, seat = commander.scene, commander.pointed, commander.fighter.seat
    if cell is None:
        return ""
    if (lock := lock_at(scene, cell)) is not None and is_shut(scene, lock, seat):
        left = count(points_to_open(scene, lock, seat), "more point")
        return f"{scene.setup.locks[lock].name} is locked. It takes {left} of Hack, from beside it."
    terrain = scene.board.terrain(cell)
    return (
        ": ".join(GROUND_HELP[terrain])
        if terrain in GROUND_HELP and terrain != Terrain.SPACE
        else ""
    )
