"""What each thing on the map says when it is hovered."""

from collections.abc import Sequence
from typing import NamedTuple

from battledeck.board import Cell, Terrain
from battledeck.conquest import economy, lanes
from battledeck.conquest.cards import STAGES, Marker, Stage
from battledeck.conquest.control import hold
from battledeck.conquest.foresight import Siege, movable
from battledeck.conquest.hulls import boxes, boxes_left, design_of, strength
from battledeck.conquest.lanes import field_of
from battledeck.conquest.places import coordinates, sector_name
from battledeck.conquest.state import ConquestView, System, Vessel
from battledeck.core.words import count


class Words(NamedTuple):
    title: str
    text: str


TERRAIN = {
    Terrain.SPACE: Words("Open space", ""),
    Terrain.ASTEROIDS: Words("Asteroids", "They take 2 steps to enter, or a ship's last one."),
    Terrain.NEBULA: Words("Nebula", "Ships that enter it stop there for the turn."),
}
VOID = Words("The void", "No ship can enter it.")


def sector(view: ConquestView, cell: Cell) -> Words:
    if (terrain := view.setup.board.terrain(cell)) == lanes.VOID:
        return VOID
    if found := view.galaxy.system_at(cell):
        return system(view, found)
    title, text = TERRAIN[terrain]
    return Words(
        f"{title}, {coordinates(cell)}", "\n".join(filter(None, [text, *_fields(view, cell)]))
    )


def _fields(view: ConquestView, cell: Cell) -> list[str]:
    return [
        f"Interdicted by {each.name}: all ships but its holder's stop here."
        for each in view.galaxy.systems
        if cell in field_of(view, each)
    ]


def rank(system: System) -> int:
    return STAGES.index(system.stage) + 1


def stage(view: ConquestView, stage: Stage) -> Words:
    figures, classes = view.setup.tuning.stages[stage], view.setup.tuning.classes
    lines = [
        f"It pays {count(figures.income, 'token')} a turn, supports "
        f"{count(figures.supply, 'ship')}, and takes a strength of {figures.hold} to capture."
    ]
    if stage != STAGES[0]:
        lines.append(f"Growing to it costs {count(figures.cost, 'token')}, before any card.")
        lines += [f"Its yards can build a {n}." for n, it in classes.items() if it.stage == stage]
    return Words(stage.capitalize(), "\n".join(lines))


def system(view: ConquestView, system: System) -> Words:
    holder = "nobody" if system.owner is None else view.setup.sides[system.owner]
    lines = [
        f"{system.stage.capitalize()}, stage {rank(system)} of {len(STAGES)}, held by {holder}."
    ]
    if system.nexus:
        card = view.setup.catalogue.colours[system.nexus].nexus
        lines.append(f"{card.name}: {card.text}")
    lines.append(f"It takes a strength of {hold(view, system)} to capture.")
    lines += _fields(view, system.cell)
    return Words(f"{system.name}, {coordinates(system.cell)}", "\n".join(lines))


def income(view: ConquestView, system: System) -> Words:
    parts = (f"{amount:+} {name}" for name, amount in economy.income_parts(view, system))
    verb = "Would pay" if system.owner is None else "Pays"
    return Words(f"{verb} {count(economy.income(view, system), 'token')} a turn", "\n".join(parts))


def tokens(system: System) -> Words:
    text = "Its holder can spend these anywhere. Whoever captures the system takes them."
    return Words(f"{count(system.tokens, 'token')} unspent", text)


def marker(view: ConquestView, marker: Marker) -> Words:
    card = view.setup.tuning.improvements[marker]
    return Words(card.name, card.text)


def rule(system: System) -> Words:
    return Words(f"The card of {system.name}", system.card.text)


def gate() -> Words:
    return Words("Gate", "For its holder's ships, every other gate of theirs is one step away.")


def blockade(system: System) -> Words:
    text = f"While a rival's ships are here, {system.name} pays nothing and builds only ships."
    return Words("Blockade", text)


def battle(view: ConquestView, cell: Cell) -> Words:
    begun = view.galaxy.assault and view.galaxy.assault.cell == cell
    text = "It has begun." if begun else "It must be fought before the turn can end."
    return Words(f"The battle of {sector_name(view, cell)}", text)


def capture(siege: Siege) -> str:
    if siege.enough:
        return "Will be taken at the end of the turn"
    return f"Needs strength {siege.hold}, and you have {siege.strength}"


def siege(view: ConquestView, seat: int, siege: Siege) -> Words:
    side = view.setup.sides[seat]
    title = capture(siege) if siege.enough else "Too weak to take it"
    return Words(title, f"It needs a strength of {siege.hold}, and {side} has {siege.strength}.")


def fleet(view: ConquestView, ships: Sequence[Vessel]) -> Words:
    title = f"{view.setup.sides[ships[0].seat]}: {count(len(ships), 'ship')}"
    lines = [_ship(view, vessel) for vessel in ships]
    return Words(title, "\n".join([*lines, f"Strength {strength(view, ships)} for capturing."]))


def _ship(view: ConquestView, vessel: Vessel) -> str:
    design, whole = design_of(view, vessel.seat, vessel.hull), boxes(view, vessel)
    words = f"{design.name} ({design.ship_class}): {boxes_left(view, vessel)}/{whole}"
    if vessel not in movable(view, vessel.seat, vessel.cell):
        return f"{words} boxes"
    return f"{words}, {count(lanes.steps_left(view, vessel), 'step')}"
