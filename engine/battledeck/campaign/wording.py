"""The words for a campaign's chapters, ships, spares and officers."""

from collections.abc import Sequence
from typing import Literal

from battledeck.board import QUADRANTS
from battledeck.campaign.commands import System
from battledeck.campaign.officers import HIGHEST_SKILL, ON_FOOT, bonus_on_foot, to_rise
from battledeck.campaign.state import CampaignView, Chapter, Entry, Officer, Setup
from battledeck.campaign.vessels import fault_of, harm_to
from battledeck.core.words import count
from battledeck.fleet.design import Mount
from battledeck.fleet.modules import ModuleType
from battledeck.fleet.officers import Field
from battledeck.fleet.ship import Ship
from battledeck.mechanics import save_track
from battledeck.mechanics.tracks import NO_SAVE
from battledeck.skirmish.attributes import NAMES

SYSTEMS: dict[System, str] = {
    "shields": "shields",
    "thrust": "Thrust",
    "ecm": "ECM",
    "deflector": "deflector",
    "guns": "guns",
}
_USES: dict[Field, str] = {
    "weaponry": "Adds dice to the ship's attacks",
    "engineering": "Rolls for the ship's Repair",
    "science": "Rolls for the ship's Hack",
    "medical": "May revive a fallen boarder, lets the ship Treat rads",
}


def arcs_of(kind: ModuleType, arcs: Sequence[str]) -> str:
    """Empty for what is no weapon."""
    if not kind.weapon:
        return ""
    return "Fires all round" if len(set(arcs)) == len(QUADRANTS) else f"Fires {', '.join(arcs)}"


def spare_name(setup: Setup, spare: Mount) -> str:
    return f"{setup.catalogue.modules[spare.type].name} T{spare.tech}"


def harm_in_words(ship: Ship, system: System) -> str:
    match system:
        case "shields":
            return count(harm_to(ship)[system], "burnout")
        case "thrust":
            return f"Thrust {ship.thrust} of {ship.full_thrust}"
        case "ecm":
            return f"ECM {ship.ecm} of {ship.design.ecm}"
        case "deflector":
            now = f"{ship.save}+" if ship.save < NO_SAVE else "gone"
            return f"deflector {now}, from {save_track(ship.design.deflector)[0]}+"
    return f"weapon penalty +{ship.penalty}"


def scars(ship: Ship) -> list[str]:
    """All that is wrong with a ship."""
    return [
        *[f"{ship.damage} of {ship.boxes} boxes marked"] * bool(ship.damage),
        *(harm_in_words(ship, system) for system in harm_to(ship)),
        *(f"{module.name} {fault}" for module in ship.modules if (fault := fault_of(module))),
    ]


def trade(officer: Officer) -> str:
    return f"{officer.field.title()} {officer.skill}"


def uses_of(officer: Officer) -> str:
    cards = f"{_USES[officer.field]}, and draws {count(officer.rank, 'officer card')} a round."
    bonus, attribute = bonus_on_foot(officer), NAMES[ON_FOOT[officer.field]]
    return f"{cards} On foot, +{bonus} {attribute}." if bonus else cards


def prospects(officer: Officer) -> str:
    if officer.skill >= HIGHEST_SKILL:
        return "Has nothing left to learn"
    return f"{officer.experience} of {to_rise(officer)} experience toward skill {officer.skill + 1}"


def chapter_kind(chapter: Chapter) -> str:
    return "boarding action" if chapter.boarding else "fleet battle"


def verdict_on(view: CampaignView, chapter: int) -> Literal["won", "lost", "next", "ahead"]:
    if chapter < view.progress.chapter:
        return "won" if view.progress.standing[chapter].won else "lost"
    return "next" if chapter == view.progress.chapter and not view.status.outcome else "ahead"


def sequel(setup: Setup, entry: Entry) -> str:
    """How the story goes on from a try at a chapter."""
    chapter = setup.chapters[entry.chapter]
    return (chapter.won if entry.won else chapter.lost) or entry.reason


def price_of_defeat(setup: Setup, chapter: int) -> list[str]:
    """For each later chapter that losing this one makes harder, a sentence."""
    return [
        f"The enemy has {count(more, 'more ' + ('fighter' if later.boarding else 'ship'))} "
        f"in {later.name}."
        for later in setup.chapters
        if (more := sum(after == chapter for _, after in later.reinforcements))
    ]
