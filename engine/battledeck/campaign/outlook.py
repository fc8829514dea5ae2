"""Views for the dock to draw from, and what a player should know before a launch."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from battledeck.campaign.officers import on_foot
from battledeck.campaign.sortie import sortie, stranded
from battledeck.campaign.state import PLAYER, Chapter, Officer, Scene, Setup
from battledeck.campaign.vessels import fault_of
from battledeck.campaign.wording import price_of_defeat, scars
from battledeck.core.ruleset import Ruleset
from battledeck.core.words import capital, count
from battledeck.fleet.ruleset import Fleet
from battledeck.fleet.sentences import goal_words
from battledeck.fleet.ship import Ship
from battledeck.fleet.slipway import slipway
from battledeck.fleet.state import FleetView
from battledeck.skirmish import state as skirmish
from battledeck.skirmish.ruleset import Skirmishes
from battledeck.skirmish.victory import goal_words as goal_on_foot


def foresight(scene: Scene, chapter: Chapter) -> Any:
    """A chapter as the player would see it begin, if it were launched now."""
    ruleset: Ruleset = Skirmishes() if chapter.boarding else Fleet()
    return ruleset.view(ruleset.start(sortie(scene, chapter), 0), PLAYER)


def task(view: FleetView | skirmish.SkirmishView) -> tuple[str, str]:
    """The player's goal in a chapter, and the time that there is for it."""
    if isinstance(view, skirmish.SkirmishView):
        scene, setup = view.scene, view.scene.setup
        aims = [goal_on_foot(scene, goal) for goal in setup.goals if goal.seat == PLAYER]
        words = [f"{capital(aim)}." for aim in aims]
        limit = setup.round_limit
    else:
        words = [goal_words(view, goal) for goal in view.setup.goals if goal.seat == PLAYER]
        limit = view.setup.round_limit
    return " Or: ".join(
        words
    ) or "Defeat every enemy.", f"It lasts at most {count(limit, 'round')}."


def setback(scene: Scene) -> str:
    """How things stand after a chapter that went badly. Empty after one that did not."""
    progress = scene.progress
    if reason := stranded(scene):
        company = progress.company
        if any(offer.officer if company.vessels else offer.vessel for offer in company.offers):
            return f"{reason} The campaign can go on only if you hire one here."
        return f"{reason} The campaign cannot go on from here."
    if progress.before is None:
        return ""
    later = [] if progress.log[-1].won else price_of_defeat(scene.setup, progress.chapter - 1)
    return " ".join(("You can go on from here, the worse for it.", *later))


def berth(setup: Setup, ship: Ship) -> FleetView:
    """For a ship's sheet."""
    view = slipway(ship.design, setup.catalogue)
    return replace(view, setup=replace(view.setup, sides=setup.sides))


def quarters(setup: Setup, officer: Officer) -> skirmish.Scene:
    """For an officer's sheet. They are its only fighter."""
    board, fighters = setup.chapters[0].field.inner.board, (on_foot(officer, setup.armoury),)
    alone = skirmish.Setup(
        title=setup.title,
        briefing="",
        catalogue=setup.armoury,
        board=board,
        sides=setup.sides,
        fighters=fighters,
    )
    return skirmish.Scene(alone, board, fighters)


def cautions(scene: Scene, chapter: Chapter) -> Iterator[str]:
    """What is allowed, but may be regretted. The gravest comes first."""
    company, field = scene.progress.company, sortie(scene, chapter)
    if isinstance(field, skirmish.Setup):
        if hurt := [officer.name for officer in company.party if officer.wounded]:
            yield f"Boarding wounded: {', '.join(hurt)}."
        if len(company.party) < min(chapter.starts, len(company.officers)):
            yield "The party has room for another officer."
        return
    ships = [vessel.ship for vessel in company.vessels]
    if chapter.needs_troops:
        modules = (m for ship in field.ships if ship.seat == PLAYER for m in ship.modules)
        if not any(module.is_a("troops") and not fault_of(module) for module in modules):
            yield "No ship has troops in working order, so nothing can be captured."
    for ship in ships:
        if not any(module.is_a("impulse") and not fault_of(module) for module in ship.modules):
            yield f"{ship.name} has no working impulse module, and cannot move."
    if scarred := [ship.name for ship in ships if scars(ship)]:
        yield f"Sailing damaged: {', '.join(scarred)}."
    if idle := [officer.name for officer in company.officers if officer.ship is None]:
        yield f"Left ashore: {', '.join(idle)}."
