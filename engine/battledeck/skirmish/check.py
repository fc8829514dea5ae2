"""Refuses a command that breaks a rule. It reads only what the seat may see."""

from battledeck.core.commands import typed
from battledeck.core.errors import Refused, suggestion
from battledeck.core.words import count
from battledeck.skirmish.commands import Command, Concede, Face, Use
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.options import Option, options
from battledeck.skirmish.readiness import hindrance
from battledeck.skirmish.secrets import as_seen
from battledeck.skirmish.state import Scene, Skirmish, SkirmishView
from battledeck.skirmish.targets import candidates, choices


def well_formed(command: object) -> Command:
    """With tuples wherever a program has given lists."""
    if not isinstance(command, Command):
        raise Refused(f"A skirmish has no command {type(command).__name__}.")
    return typed(command)


def check(state: Skirmish, seat: int, command: object) -> None:
    scene, command = as_seen(state.scene, seat), well_formed(command)
    if scene.outcome:
        raise Refused("The skirmish is over.")
    if seat != scene.seat:
        raise Refused(f"It is the turn of {scene.setup.sides[scene.seat]}.")
    if isinstance(command, Concede):
        return
    if not 0 <= command.character < len(scene.fighters):
        raise Refused(f"There is no character {command.character}.")
    if reason := unable(scene, seat, fighter := scene.fighters[command.character]):
        raise Refused(reason)
    if isinstance(command, Face) and not 0 <= command.facing < scene.board.grid.facings:
        raise Refused(f"Facings on this board run from 0 to {scene.board.grid.facings - 1}.")
    if isinstance(command, Use):
        _check_use(scene, fighter, option_for(scene, command), command)


def unable(scene: Scene, seat: int, fighter: Fighter) -> str:
    """Why a seat cannot command a fighter now, if it cannot."""
    if fighter.seat != seat:
        return f"{fighter.name} takes no orders from you."
    if not fighter.standing:
        return f"{fighter.name} is {fighter.fate}."
    if fighter.done:
        return f"{fighter.name} has had a turn this round."
    if scene.active is not None and scene.active != fighter.id:
        return f"{scene.fighters[scene.active].name} must finish first."
    return "" if seat == scene.seat and not scene.outcome else "It is not your turn."


def legal_uses(view: SkirmishView, character: int) -> list[Use]:
    """Every ability that a character can use now, with every choice of weapon and targets."""
    scene, fighter = view.scene, view.scene.fighters[character]
    return [
        option.command(fighter, cells)
        for option in ([] if unable(scene, view.seat, fighter) else options(scene, fighter))
        if not hindrance(scene, fighter, option)
        for cells in choices(scene, fighter, option)
    ]


def option_for(scene: Scene, use: Use) -> Option:
    """With no weapon named, an ability that wields one takes the first."""
    fighter = scene.fighters[use.character]
    known = options(scene, fighter)
    if not (named := [option for option in known if option.id == use.ability]):
        hint = suggestion(use.ability, {option.id for option in known})
        raise Refused(f'{fighter.name} has no ability "{use.ability[:40]}" just now. {hint}')
    if armed := [option for option in named if use.weapon in ("", option.weapon)]:
        return armed[0]
    raise Refused(f'{fighter.name} cannot use {named[0].ability.name} with "{use.weapon[:40]}".')


def _check_use(scene: Scene, fighter: Fighter, option: Option, use: Use) -> None:
    ability = option.ability
    if reason := hindrance(scene, fighter, option):
        raise Refused(reason)
    if len(use.targets) != len(ability.chosen):
        raise Refused(f"{ability.name} takes {count(len(ability.chosen), 'target')}.")
    for place, cell in enumerate(use.targets):
        if cell not in candidates(scene, fighter, option, use.targets[:place]):
            what = (
                f"{fighter.name} cannot get to"
                if ability.move
                else f"{ability.name} has no target at"
            )
            raise Refused(f"{what} {cell[0]}, {cell[1]}.")
