"""What each beat did, in a few words over its sector, or across the top of the map."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF

from battledeck.board import Cell
from battledeck.conquest import events as ev
from battledeck.conquest.control import strongholds
from battledeck.conquest.hulls import name_of
from battledeck.conquest.state import ConquestView
from battledeck.core.words import count
from battledeck_qt.conquest.map.easel import Easel
from battledeck_qt.conquest.pieces.colours import tone
from battledeck_qt.look import paint, theme
from battledeck_qt.shell.captions import Caption, paint_captions
from battledeck_qt.shell.playback import Playback


class Said(NamedTuple):
    cell: Cell | None
    """None for the whole galaxy."""
    words: str
    tone: str
    icon: str = ""


def captions(playback: Playback) -> list[Said]:
    """The same thing done twice in a sector is told once, with its count."""
    if playback.progress < playback.beat.lands:
        return []
    told = Counter(said for n in playback.beat.frames for said in _told(*playback.frames[n]))
    return [
        said._replace(words=f"{said.words} ×{times}") if times > 1 else said
        for said, times in told.items()
    ]


def _told(event: object, view: ConquestView) -> Iterator[Said]:
    setup, active = view.setup, view.galaxy.active
    own = tone(view, active)
    match event:
        case ev.Collected(seat=seat, income=income) if seat == view.seat:
            total = count(sum(amount for _, amount in income), "token")
            yield Said(None, f"Turn {view.galaxy.turn}: you collect {total}", own)
        case ev.Built(vessel=vessel):
            yield Said(vessel.cell, name_of(view, vessel), own, "shipyard")
        case ev.Scrapped(vessel=vessel):
            yield Said(vessel.cell, f"{name_of(view, vessel)} scrapped", "muted", "delete")
        case ev.Grew(cell=cell, stage=stage, nexus=kind):
            name = setup.catalogue.colours[kind].nexus.name if kind else f"Grows to {stage}"
            yield Said(cell, name, own, "promote")
        case ev.Improved(cell=cell, improvement=marker):
            card = setup.tuning.improvements[marker]
            yield Said(cell, card.name, own, card.icon)
        case ev.Researched(technology=id):
            home = next((system.cell for system in strongholds(view, active)), None)
            yield Said(home, setup.catalogue.technologies[id].name, own, "science")
        case _:
            yield from _of_war(event, view)


def _of_war(event: object, view: ConquestView) -> Iterator[Said]:
    setup, own = view.setup, tone(view, view.galaxy.active)
    match event:
        case ev.Attacked(assault=assault):
            yield Said(assault.cell, f"{setup.sides[assault.attacker]} attacks", own, "aim")
        case ev.Fought():
            yield from _of_battle(event, view)
        case ev.Gained(cell=cell):
            yield Said(cell, f"+{event.tokens} {event.by}", "income")
        case ev.Taken(system=system):
            yield Said(system.cell, "Taken", own, "flag")
        case ev.Fell(seat=seat):
            yield Said(None, f"{setup.sides[seat]} has fallen", tone(view, seat), "skull")
            for system in event.systems:
                fate = "Abandoned" if system.owner is None else "Annexed"
                yield Said(system.cell, fate, tone(view, system.owner), "flag")
        case ev.Ended(outcome=outcome) if outcome.winners:
            winner = outcome.winners[0]
            yield Said(None, f"{setup.sides[winner]} wins", tone(view, winner), "trophy")


def _of_battle(fought: ev.Fought, view: ConquestView) -> Iterator[Said]:
    cell, sides, holder = fought.assault.cell, view.setup.sides, fought.holder
    for seat, ships in Counter(each.seat for each in fought.destroyed + fought.trapped).items():
        yield Said(cell, f"−{count(ships, 'ship')}", tone(view, seat), "destroyed")
    if not fought.rounds:
        defender = fought.assault.defender
        yield Said(cell, f"{sides[defender]} retreats", tone(view, defender), "run")
    elif holder is not None:
        yield Said(cell, f"{sides[holder]} holds the sector", tone(view, holder), "flag")


def paint_words(easel: Easel, playback: Playback, width: int) -> None:
    told = captions(playback)
    cells = [said.cell for said in told if said.cell]
    local = (Caption(cells.index(said.cell), *said[1:]) for said in told if said.cell)
    paint_captions(easel.painter, playback, local, lambda n: easel.at(cells[n], 0, -64))
    for line, (_, words, name, icon) in enumerate(said for said in told if not said.cell):
        rect = paint.chip_rect(QPointF(width / 2, 24 + 38 * line), words, icon, "heading")
        paint.chip(
            easel.painter, rect.adjusted(-8, -3, 8, 3), words, theme.colour(name), icon, "heading"
        )
