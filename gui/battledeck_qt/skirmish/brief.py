"""A skirmish's briefing: its goals, every character, and every token that may appear."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck.board import SHAPE_NAMES, Board, Terrain
from battledeck.core.words import count
from battledeck.skirmish.building import traits, written
from battledeck.skirmish.compendium import EVERYONE
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.legends import advantage_help, disadvantage_help
from battledeck.skirmish.outfitting import wounds_in_words
from battledeck.skirmish.prospects import possible_aspects
from battledeck.skirmish.state import Scene, SkirmishView
from battledeck.skirmish.victory import goal_words
from battledeck.skirmish.wording import aspect_help
from battledeck_qt.board.cells import bounds, fitted
from battledeck_qt.look import paint
from battledeck_qt.sheets.character import portrait
from battledeck_qt.shell.items import draw_art, token_items
from battledeck_qt.shell.mode import Brief, Item
from battledeck_qt.skirmish.ground import GROUND_HELP, paint_ground


def brief(view: SkirmishView) -> Brief:
    scene = view.scene
    setup = scene.setup
    sides = [[f for f in scene.fighters if f.seat == seat] for seat in range(len(setup.sides))]
    points = [sum(fighter.points for fighter in side) for side in sides]
    heads = " against ".join(str(sum(fighter.heads for fighter in side)) for side in sides)
    matched = max(points) - min(points) <= scene.tuning.matched
    gaps = [
        ", matched" if matched else f", {max(points) - total} short" * (total < max(points))
        for total in points
    ]
    return Brief(
        "Skirmishes",
        f"{heads} · {SHAPE_NAMES[setup.board.shape]}",
        setup.briefing,
        " ".join(_goals(scene)),
        [f"{total} BP{gap}" for total, gap in zip(points, gaps, strict=True)],
        [[piece(scene, fighter) for fighter in side] for side in sides],
        [*_ground(scene), *_tokens(scene)],
    )


def _goals(scene: Scene) -> Iterator[str]:
    setup = scene.setup
    for goal in setup.goals:
        yield f"{setup.sides[goal.seat]}: {goal_words(scene, goal)}."
    yield "The last side standing wins."
    if not any(goal.goal == "survive" and goal.rounds <= setup.round_limit for goal in setup.goals):
        yield f"After {count(setup.round_limit, 'round')}, the BP left decide."
    if setup.gritty:
        yield "This one is gritty: melee and ranged hits skip Stress."
    if setup.token_cap is not None:
        yield f"At most {count(setup.token_cap, 'token')} of each sort count in one attack."


def piece(scene: Scene, fighter: Fighter, tone: str = "") -> Item:
    book, character = scene.book, fighter.character
    marks = [written(book.traits[id], level) for id, level in traits(character, book).items()]
    gear = [book.equipment[id].name for id in character.equipment]
    wounds = wounds_in_words(fighter, scene.tuning)
    help = "\n".join(filter(None, (wounds, character.text, ", ".join(marks), ", ".join(gear))))
    state = "hidden" if fighter.hidden else "wounded" if wounds else character.tier
    draw = partial(draw_art, portrait(scene, fighter), tone or f"side{fighter.seat}")
    return Item(draw, fighter.name, f"{state}, {fighter.points}", help)


def _ground(scene: Scene) -> Iterator[Item]:
    def swatch(terrain: Terrain, painter: QPainter, rect: QRectF) -> None:
        board = Board("square", (terrain.value,))
        with paint.saved(painter):
            painter.setClipRect(rect)
            painter.setTransform(fitted(board, rect), combine=True)
            paint_ground(painter, board, bounds(board), scene.setup.look)

    marks = "".join(scene.board.rows)
    for terrain, (name, help) in GROUND_HELP.items():
        if terrain != Terrain.SPACE and terrain in marks:
            yield Item(partial(swatch, terrain), name, "terrain", help)


def _tokens(scene: Scene) -> list[Item]:
    catalogue = scene.setup.catalogue
    aspects = (scene.book.aspects[id] for id in possible_aspects(scene) if id != EVERYONE)
    return token_items(
        [
            *[("lock", "accent", "Lock", "points to go", "Hack it from the next cell.")]
            * bool(scene.setup.locks),
            ("advantage", "good", "Advantage", "stops damage", advantage_help(scene)),
            ("disadvantage", "warning", "Disadvantage", "adds damage", disadvantage_help(scene)),
            *(
                (
                    a.icon,
                    "warning" if a.bad else "good",
                    a.name,
                    "aspect",
                    aspect_help(catalogue, a),
                )
                for a in aspects
            ),
        ]
    )
