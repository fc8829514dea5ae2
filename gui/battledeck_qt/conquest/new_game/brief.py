"""What a galaxy's briefing says."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck.board import SHAPE_NAMES, Terrain
from battledeck.conquest import economy
from battledeck.conquest.cards import MARKERS, STAGES, Stage
from battledeck.conquest.founding import own_hulls
from battledeck.conquest.hulls import design_of, points, speed
from battledeck.conquest.state import ConquestView, System
from battledeck.core.words import count
from battledeck_qt.conquest.map.star_map import paint_galaxy
from battledeck_qt.conquest.pieces import legend, tokens
from battledeck_qt.conquest.pieces.colours import tone
from battledeck_qt.conquest.pieces.faces import face_of
from battledeck_qt.look import paint, theme
from battledeck_qt.shell.items import draw_art
from battledeck_qt.shell.mode import Brief, Draw, Item

_MARKER_NOTES = {"capital": "a realm's seat", "shipyard": "builds ships", "boost": "more income"}
_TERRAIN_NOTES = {Terrain.ASTEROIDS: "slow ships", Terrain.NEBULA: "stops ships"}


def brief(view: ConquestView) -> Brief:
    setup, seats = view.setup, range(len(view.setup.sides))
    shape = SHAPE_NAMES[setup.board.shape]
    limit = [count(setup.turn_limit, "turn")] if setup.turn_limit else []
    return Brief(
        shelf="Galaxies",
        summary=" · ".join([count(len(seats), "realm"), shape, *limit]),
        story=" ".join(setup.briefing.split()),
        goal="\n".join(_ways_to_win(view)),
        strengths=[f"worth {worth}" for worth in view.galaxy.worths[0]],
        pieces=[list(_holdings(view, seat)) for seat in seats],
        tokens=list(_legend(view)),
        # Before any turn-order card is dealt, or one realm would seem the richer.
        chart=partial(
            paint_galaxy, view=replace(view, galaxy=replace(setup.galaxy, fighting=True))
        ),
    )


def _ways_to_win(view: ConquestView) -> Iterator[str]:
    tuning = view.setup.tuning
    nexuses = f"{tuning.nexuses} nexus{'es' * (tuning.nexuses > 1)}"
    yield "Win by conquest: leave no rival a Capital or a nexus."
    yield f"Win by building: grow or take {nexuses}, and keep them until your next turn."
    yield f"Win by research: complete {count(tuning.trees, 'tree')} of technology."
    if limit := view.setup.turn_limit:
        yield f"If nobody has by the end of turn {limit}, the realm that is worth the most wins."


def _holdings(view: ConquestView, seat: int) -> Iterator[Item]:
    setup, galaxy, ink = view.setup, view.galaxy, tone(view, seat)
    realm = galaxy.realms[seat]
    colour = setup.catalogue.colours[realm.colour]
    cards = "\n".join([colour.text, *(f"{card.name}: {card.text}" for card in colour.cards)])
    flag = partial(_inset, partial(draw_art, "icons/flag", ink))
    yield Item(flag, f"{realm.colour.title()} cards", colour.style, cards.strip())
    for system in galaxy.systems_of(seat):
        yield _system(system)
    for hull, ships in Counter(vessel.hull for vessel in galaxy.vessels_of(seat)).items():
        item = hull_item(view, seat, hull)
        yield item._replace(note=count(ships, design_of(view, seat, hull).ship_class))
    for id in realm.technologies:
        face = face_of(setup, setup.catalogue.technologies[id])
        icon = partial(_inset, partial(draw_art, f"icons/{face.icon}", face.tone))
        yield Item(icon, face.name, "technology", face.text)
    yield from (hull_item(view, seat, hull) for hull in own_hulls(setup, seat))


def _system(system: System) -> Item:
    art = partial(draw_art, tokens.stage_art(system.stage, system.nexus), "text")
    return Item(art, system.name, " ".join([system.stage, *system.improvements]), system.card.text)


def hull_item(view: ConquestView, seat: int, hull: str) -> Item:
    design, cost = view.setup.hulls[hull], count(economy.ship_cost(view, seat, hull), "token")
    figures = f"{points(view, design)} points, {count(speed(view, seat, hull), 'step')} a turn"
    help = f"A {design.ship_class}: {figures}, {cost} to build.\n{design.text}"
    art = partial(draw_art, f"ships/{design.outline}", tone(view, seat))
    return Item(art, design.name, f"{cost} to build", help.strip())


def _legend(view: ConquestView) -> Iterator[Item]:
    tuning, marks = view.setup.tuning, "".join(view.setup.board.rows)
    yield from (_stage(view, stage) for stage in STAGES)
    for marker in MARKERS:
        art, card = tokens.marker_art(marker), tuning.improvements[marker]
        yield Item(partial(draw_art, art, "text"), card.name, _MARKER_NOTES[marker], card.text)
    spend = "They lie on the system that paid them. Its holder can spend them anywhere."
    yield Item(_draw_coin, "Tokens", "unspent income", spend)
    rule = "This system's ownership card has a rule, which changes hands with it."
    yield Item(partial(draw_art, "galaxy/rule", "text"), "Rule", "on its card", rule)
    yield Item(_draw_void, legend.VOID.title, "closed to ships", legend.VOID.text)
    for terrain, note in _TERRAIN_NOTES.items():
        if terrain in marks:
            name, (title, help) = terrain.name.lower(), legend.TERRAIN[terrain]
            yield Item(partial(draw_art, f"terrain/{name}-1", name), title, note, help)
    siege = "While a rival's ships are at a system, it pays nothing and builds only ships."
    yield Item(partial(draw_art, "galaxy/blockade", "text"), "Blockade", "stops income", siege)
    battle = "Two realms' ships share a sector. They must fight before the turn can end."
    yield Item(partial(draw_art, "galaxy/battle", "text"), "Battle", "to be fought", battle)


def _stage(view: ConquestView, stage: Stage) -> Item:
    (title, help), income = legend.stage(view, stage), view.setup.tuning.stages[stage].income
    art = partial(draw_art, tokens.stage_art(stage), "text")
    return Item(art, title, f"pays {income} a turn", help)


def _inset(draw: Draw, painter: QPainter, rect: QRectF) -> None:
    edge = rect.width() / 5
    draw(painter, rect.adjusted(edge, edge, -edge, -edge))


def _draw_coin(painter: QPainter, rect: QRectF) -> None:
    tokens.paint_coin(painter, rect.center(), rect.width() * 0.4)


def _draw_void(painter: QPainter, rect: QRectF) -> None:
    paint.box(painter, rect.adjusted(2, 2, -2, -2), theme.colour("void"), theme.colour("halo"))
