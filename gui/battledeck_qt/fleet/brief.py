"""A fleet battle's briefing."""

from functools import partial

from battledeck.board import SHAPE_NAMES
from battledeck.core.words import count
from battledeck.fleet.contest import AnyView, mustering, on_show
from battledeck.fleet.goals import Escort, Hold, Puzzle, Seize, Unlock
from battledeck.fleet.points import price
from battledeck.fleet.sentences import goal_words, task_words
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck_qt.board.terrain import TERRAIN_HELP
from battledeck_qt.sheets.ship import silhouette
from battledeck_qt.shell.items import Token, draw_art, token_items
from battledeck_qt.shell.mode import Brief, Item
from battledeck_qt.shell.victories import has_won

_TERRAIN_NOTES = {"asteroids": "slow, give cover", "nebula": "blocks sight", "planet": "blocks all"}
COMMON_TOKENS: tuple[Token, ...] = (
    (
        "primed",
        "weapon",
        "Primed",
        "a card, charged",
        "A played module card, waiting for an action.",
    ),
    ("rads", "warning", "Rads", "slow the deck", "Each adds a tick to every card."),
    ("broken", "warning", "Broken", "no cards left", "A module with no card left regains none."),
    (
        "boost",
        "officer",
        "Boosted",
        "by an officer",
        "An officer card has doubled the module for now.",
    ),
    ("stall", "warning", "Stalled", "plays nothing", "Its deck stands still until the tick shown."),
)
_WRECK = ("destroyed", "muted", "Wreck", "blocks nothing", "Where a ship was destroyed.")
_CLOAK = (
    "cloak",
    "cloak",
    "Cloaked",
    "hidden from afar",
    "Beyond the short band, only more sensor levels can fire on it.",
)
_COUNTER = (
    "missile",
    "weapon",
    "Counter",
    "on its way",
    "Missiles or fighters. Click one to intercept it.",
)
_GOALS: dict[type, Token] = {
    Hold: ("beacon", "accent", "Marked cell", "to be held", "It counts at the end of each round."),
    Unlock: (
        "lock",
        "accent",
        "Lock",
        "to be hacked",
        "Its ring shows how much is left. Click it to hack.",
    ),
    Seize: (
        "capture",
        "accent",
        "Prize",
        "to be boarded",
        "This ship carries the module to capture.",
    ),
    Escort: (
        "exit",
        "accent",
        "Jump point",
        "the way out",
        "The marked ship must jump out from here.",
    ),
}
_BURNOUT = (
    "burnout",
    "shield",
    "Burnout",
    "lost shield layer",
    "Only Repair brings the layer back.",
)
_PENALTY = ("penalty", "warning", "Penalty", "weakens fire", "Left by a damage check.")


def brief(view: FleetView) -> Brief:
    setup, shape = view.setup, SHAPE_NAMES[view.setup.board.shape]
    if setup.puzzle:
        return _puzzle_brief(view, setup.puzzle, shape)
    weapons = "weaken all its guns" if setup.damage_checks == "ship" else "wreck single guns"
    goals = [f"{setup.team_name(goal.seat)}: {goal_words(view, goal)}" for goal in setup.goals]
    allies = [
        team[0] for team in sorted({*map(setup.team_of, range(len(setup.sides)))}) if team[1:]
    ]
    sides = [f"{setup.team_name(seat)} are allies." for seat in allies if not goals]
    usual = (
        f"{'Or destroy' if goals else 'Destroy'} every enemy ship. "
        f"After round {setup.round_limit}, the side with the most points left wins. "
        f"Losing a third of its hull can slow a ship and {weapons}."
    )
    return brief_of(
        view,
        "Missions" if goals else "Battles",
        shape,
        "\n".join([*sides, *goals, usual]),
        _legend(view),
    )


def _puzzle_brief(view: FleetView, puzzle: Puzzle, shape: str) -> Brief:
    rules = "You have one round. The enemy's decks are fixed, and you will be shown them."
    usual = brief_of(view, "Puzzles", shape, f"{task_words(view)}\n{rules}", _legend(view))
    return usual._replace(
        summary=f"Level {puzzle.level} · " * bool(puzzle.level) + usual.summary,
        strengths=[""] * len(usual.strengths),
        rank=puzzle.level,
        done=has_won(view.status.title),
        solo=True,
    )


def brief_of(view: AnyView, shelf: str, field: str, goal: str, tokens: list[Item]) -> Brief:
    setup, ships = view.setup, on_show(view)
    fleets = [[s for s in ships if s.seat == seat and s.alive] for seat in range(len(setup.sides))]
    budgets = setup.muster.budgets if setup.muster and mustering(view) else (0,) * len(fleets)
    points = {ship.id: price(ship.design, setup.catalogue).points for ship in ships}
    teams = dict.fromkeys(map(setup.team_of, range(len(fleets))))
    sizes = " against ".join(" + ".join(str(len(fleets[seat])) for seat in team) for team in teams)
    return Brief(
        shelf=shelf,
        summary=f"{'pick your fleet' if any(budgets) else sizes} · {field}",
        story=" ".join(setup.briefing.split()),
        goal=goal,
        strengths=[
            _strength(sum(points[ship.id] for ship in fleet), budget)
            for fleet, budget in zip(fleets, budgets, strict=True)
        ],
        pieces=[[_piece(ship, points[ship.id]) for ship in fleet] for fleet in fleets],
        tokens=tokens,
    )


def _strength(points: int, budget: int) -> str:
    if points and budget:
        return f"{count(points, 'point')}, and {budget} to spend"
    return count(points or budget, "point") + " to spend" * bool(budget)


def _piece(ship: Ship, points: int) -> Item:
    design = ship.design
    modules = ", ".join(f"{module.type.name} {module.tech}" for module in ship.modules)
    help = f"{design.name}-class {design.ship_class}, {points} points. {design.text}\n{modules}."
    draw = partial(draw_art, silhouette(ship), f"side{ship.seat}")
    return Item(draw, ship.name, f"{design.ship_class}, {points}", help)


def _legend(view: FleetView) -> list[Item]:
    marks, items = "".join(view.setup.board.rows), []
    for terrain, help in TERRAIN_HELP.items():
        if terrain in marks:
            name = terrain.name.lower()
            draw = partial(draw_art, f"terrain/{name}-1", name)
            items.append(Item(draw, name.title(), _TERRAIN_NOTES[name], help))
    ships = view.ships
    wanted = (
        (not ships or any(ship.design.shield.value for ship in ships), _BURNOUT),
        (
            not ships or any(module.is_a("cloak") for ship in ships for module in ship.modules),
            _CLOAK,
        ),
        (view.setup.ordnance, _COUNTER),
        *(
            (any(isinstance(goal, kind) for goal in view.setup.goals), token)
            for kind, token in _GOALS.items()
        ),
    )
    return items + token_items(
        (*COMMON_TOKENS, _WRECK, _PENALTY, *(token for shown, token in wanted if shown))
    )
