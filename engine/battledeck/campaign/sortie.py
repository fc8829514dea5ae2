"""The next chapter's battle: its field, with the company in the places of the stand-ins."""

from msgspec.structs import replace

from battledeck.campaign.officers import on_foot
from battledeck.campaign.state import Chapter, Company, Scene, next_chapter
from battledeck.campaign.vessels import crewed
from battledeck.fleet import state as fleet
from battledeck.fleet.goals import Escort, Seize
from battledeck.skirmish import state as skirmish


def obstacle(scene: Scene) -> str:
    """Why the next chapter cannot be launched, if it cannot."""
    chapter, company = next_chapter(scene), scene.progress.company
    if chapter and chapter.boarding and not (company.party or stranded(scene)):
        return "Choose at least one officer for the boarding party."
    return stranded(scene)


def stranded(scene: Scene) -> str:
    """Why the company cannot go on from this dock, short of hiring what it lacks."""
    if chapter := next_chapter(scene):
        return lack(scene.progress.company, chapter)
    return "The final chapter is lost."


def lack(company: Company, chapter: Chapter) -> str:
    if not company.vessels:
        return "No ship is left to sail."
    if chapter.boarding and not company.officers:
        return "No officer is left to lead the boarding party."
    return ""


def absent(scene: Scene, chapter: Chapter) -> list[int]:
    """The reinforcements that stay away, since the chapters that would bring them were not lost."""
    lost = [entry.chapter for entry in scene.progress.standing if not entry.won]
    return [unit for unit, after in chapter.reinforcements if after not in lost]


def sortie(scene: Scene, chapter: Chapter) -> fleet.Setup | skirmish.Setup:
    """The company's ships or its party come first, in order."""
    field = chapter.field.inner
    if isinstance(field, fleet.Setup):
        return _battle(scene, chapter, field)
    return _boarding(scene, chapter, field)


def _ids(scene: Scene, chapter: Chapter, units: int, ours: int) -> dict[int, int]:
    """The new id of each of the field's units that takes part, the stand-ins aside."""
    gone = absent(scene, chapter)
    kept = [id for id in range(chapter.starts, units) if id not in gone]
    return {old: new for new, old in enumerate(kept, ours)}


def _battle(scene: Scene, chapter: Chapter, field: fleet.Setup) -> fleet.Setup:
    company = scene.progress.company
    ours = [
        replace(crewed(vessel, company), id=start.id, cell=start.cell, facing=start.facing)
        for vessel, start in zip(company.vessels, field.ships, strict=False)
    ]
    ids = _ids(scene, chapter, len(field.ships), len(ours))
    goals = tuple(
        replace(goal, ship=ids[goal.ship]) if isinstance(goal, Seize | Escort) else goal
        for goal in field.goals
    )
    others = (replace(field.ships[old], id=new) for old, new in ids.items())
    return replace(field, ships=(*ours, *others), goals=goals)


def _boarding(scene: Scene, chapter: Chapter, field: skirmish.Setup) -> skirmish.Setup:
    ours = [
        on_foot(officer, field.catalogue, start.id, start.pose)
        for officer, start in zip(scene.progress.company.party, field.fighters, strict=False)
    ]
    ids = _ids(scene, chapter, len(field.fighters), len(ours))
    goals = tuple(
        goal if goal.character is None else replace(goal, character=ids[goal.character])
        for goal in field.goals
    )
    others = (replace(field.fighters[old], id=new) for old, new in ids.items())
    return replace(field, fighters=(*ours, *others), goals=goals)
