"""What a module does on a voyage, and what a ship's modules come to together."""

from battledeck.fleet.modules import Role
from battledeck.fleet.sentences import count
from battledeck.voyage import ships
from battledeck.voyage.state import Part, Setup

_WORK: dict[Role, str] = {
    "warp": "Each level makes a Jump easier.",
    "impulse": "Each level brings in more by Collect and Refine, and makes Salvage easier.",
    "sensor": "Each level makes Navigate and Prospect easier, and Scan reach further.",
    "cloak": "From afar, it hides the ship from any sensor that is no better.",
    "life-support": "Each level cancels a rad that comes later in the turn.",
    "sick-bay": "Each level helps Treat to remove rads, mend injuries and cure diseases.",
}


def part_line(setup: Setup, part: Part) -> str:
    """What one of its cards is worth, in two words."""
    kind = ships.type_of(setup, part)
    if arm := kind.weapon or kind.troops:
        return count(arm.hits * part.tech, "hit")
    if kind.defence:
        return f"absorbs {kind.defence.absorbs * part.tech}"
    return count(part.tech, "level")


def part_help(setup: Setup, part: Part) -> str:
    kind = ships.type_of(setup, part)
    rads = f" and {count(kind.rads, 'rad')}" if kind.rads else ""
    work = _WORK.get(kind.role) or f"For fights. {kind.text}".strip()
    return (
        f"Tech {part.tech}. {work}\n"
        f"A card: {part_line(setup, part)}{rads}.\n"
        f"It regains a card a turn, for a unit of {ships.fuel_of(setup, part)}."
    )
