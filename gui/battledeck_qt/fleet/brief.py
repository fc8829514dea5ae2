"""A fleet battle's briefing."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck.fleet.contest import fleet_of
from battledeck.fleet.points import price
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck.fleet.wording import count
from battledeck_qt.board.terrain import TERRAIN_HELP
from battledeck_qt.look import art, theme
from battledeck_qt.sheets.ship import silhouette
from battledeck_qt.shell.mode import Brief, Item

_TERRAIN_NOTES = {"asteroids": "slow, give cover", "nebula": "blocks sight", "planet": "blocks all"}
_TOKENS = (
    (
        "primed",
        "weapon",
        "Primed",
        "a card, charged",
        "A played module card, waiting for an action.",
    ),
    ("rads", "warning", "Rads", "slow the deck", "Each adds a tick to every card."),
    ("broken", "warning", "Broken", "needs Repair", "A module with no card left regains none."),
    ("destroyed", "muted", "Wreck", "blocks nothing", "Where a ship was destroyed."),
)
_BURNOUT = (
    "burnout",
    "shield",
    "Burnout",
    "lost shield layer",
    "Only Repair brings the layer back.",
)
_PENALTY = ("penalty", "warning", "Penalty", "weakens fire", "Left by a damage check.")


def _draw(name: str, colour: str, painter: QPainter, rect: QRectF) -> None:
    art.draw(painter, name, rect, theme.colour(colour))


def brief(view: FleetView) -> Brief:
    setup, board = view.setup, view.setup.board
    fleets = [fleet_of(view, seat) for seat in range(len(setup.sides))]
    points = {ship.id: price(ship.design, setup.catalogue).points for ship in view.ships}
    sizes = " against ".join(str(len(fleet)) for fleet in fleets)
    weapons = "weaken all its guns" if setup.damage_checks == "ship" else "wreck single guns"
    return Brief(
        summary=f"{sizes} · {'hexes' if board.shape == 'hex' else 'squares'}",
        story=" ".join(setup.briefing.split()),
        goal=(
            f"Destroy every other side's ships. After round {setup.round_limit}, the side with "
            f"the most points left wins. Losing a third of its hull can slow a ship and {weapons}."
        ),
        strengths=[count(sum(points[ship.id] for ship in fleet), "point") for fleet in fleets],
        pieces=[[_piece(ship, points[ship.id]) for ship in fleet] for fleet in fleets],
        tokens=_legend(view),
    )


def _piece(ship: Ship, points: int) -> Item:
    design = ship.design
    modules = ", ".join(f"{module.type.name} {module.tech}" for module in ship.modules)
    help = f"{design.name}-class {design.ship_class}, {points} points. {design.text}\n{modules}."
    draw = partial(_draw, silhouette(ship), f"side{ship.seat}")
    return Item(draw, ship.name, f"{design.ship_class}, {points}", help)


def _legend(view: FleetView) -> list[Item]:
    marks, items = "".join(view.setup.board.rows), []
    for terrain, help in TERRAIN_HELP.items():
        if terrain in marks:
            name = terrain.name.lower()
            draw = partial(_draw, f"terrain/{name}-1", name)
            items.append(Item(draw, name.title(), _TERRAIN_NOTES[name], help))
    tokens = [*_TOKENS, _PENALTY]
    if any(ship.design.shield.value for ship in view.ships):
        tokens.append(_BURNOUT)
    return items + [
        Item(partial(_draw, f"icons/{icon}", ink), *rest) for icon, ink, *rest in tokens
    ]
