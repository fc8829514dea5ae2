"""A conquest looked back on: worth by turn, its milestones, its story and each realm's deeds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from battledeck.conquest import economy
from battledeck.conquest import events as ev
from battledeck.conquest.narration import Frame, completed_tree, narrate
from battledeck.conquest.state import ConquestView
from battledeck.core.story import Entry

_WINNERS_DUE = 1.5
"""The story leans towards how the game was won."""


class Milestone(NamedTuple):
    turn: int
    seat: int
    icon: str
    text: str


class Deeds(NamedTuple):
    collected: int
    built: int
    taken: int
    """Systems, from rivals or from nobody."""
    won: int
    battles: int
    destroyed: int
    lost: int


def worth_by_turn(view: ConquestView) -> tuple[tuple[int, ...], ...]:
    """By seat, as each turn began, and lastly now."""
    past = view.galaxy.worths
    return past if view.galaxy.victory else (*past, economy.worths(view))


def lost_meanwhile(frames: Sequence[Frame], seat: int) -> list[ev.Taken]:
    """The systems taken from a realm between its last two turns."""
    lost, turns = list[ev.Taken](), 0
    for event, _ in reversed(frames):
        if isinstance(event, ev.Collected) and event.seat == seat and (turns := turns + 1) == 2:
            break
        if isinstance(event, ev.Taken) and event.former == seat:
            lost.insert(0, event)
    return lost


def milestones(frames: Sequence[Frame]) -> Iterator[Milestone]:
    """The steps towards each kind of victory."""
    for event, view in frames:
        if isinstance(event, ev.Fell):
            seat, icon = event.seat, "skull"
            deed = "concedes" if event.conqueror is None else "falls"
        elif isinstance(event, ev.Grew) and event.nexus:
            seat, icon, deed = view.galaxy.active, "nexus", "builds a nexus"
        elif isinstance(event, ev.Taken) and event.system.nexus:
            seat, icon, deed = view.galaxy.active, "nexus", "takes a nexus"
        elif isinstance(event, ev.Researched) and (tree := completed_tree(view, event)):
            seat, icon, deed = view.galaxy.active, "science", f"completes {tree}"
        else:
            continue
        yield Milestone(view.galaxy.turn, seat, icon, f"{view.setup.sides[seat]} {deed}.")


def in_brief(frames: Sequence[Frame], most: int) -> list[Entry]:
    """The weightiest lines in the order that they happened, each with its turn as its `tick`."""
    outcome = frames[-1][1].status.outcome if frames else None
    winners = outcome.winners if outcome else ()
    lines = [line for line in narrate(frames) if line.weight]
    lines.sort(key=lambda line: -line.weight * (_WINNERS_DUE if line.seat in winners else 1))
    told = (line._replace(tick=frames[line.frame][1].galaxy.turn) for line in lines[:most])
    return sorted(told, key=lambda line: line.frame)


def deeds(opening: ConquestView, frames: Sequence[Frame]) -> list[Deeds]:
    """By seat."""
    tallies = [Counter[str]() for _ in opening.setup.sides]
    # The first seat has collected before anything is recorded.
    first = opening.galaxy.active
    purse = sum(system.tokens for system in opening.setup.galaxy.systems_of(first))
    tallies[first]["collected"] = economy.funds(opening, first) - purse
    for event, view in frames:
        match event:
            case ev.Collected(seat, income):
                tallies[seat]["collected"] += sum(tokens for _, tokens in income)
            case ev.Built(vessel):
                tallies[vessel.seat]["built"] += 1
            case ev.Taken():
                tallies[view.galaxy.active]["taken"] += 1
            case ev.Fought(assault):
                for seat in (assault.attacker, assault.defender):
                    tallies[seat]["battles"] += bool(event.rounds)
                    tallies[seat]["won"] += bool(event.rounds) and event.holder == seat
                    for vessel in (*event.destroyed, *event.trapped):
                        tallies[seat]["lost" if vessel.seat == seat else "destroyed"] += 1
    return [Deeds(*(tally[name] for name in Deeds._fields)) for tally in tallies]


def fate(view: ConquestView, frames: Sequence[Frame], seat: int) -> str:
    """A few words on how a realm ended."""
    outcome, victory = view.status.outcome, view.galaxy.victory
    if outcome and seat in outcome.winners:
        return "Won on worth" if victory == "worth" else f"Won by {victory}"
    for event, then in frames:
        if isinstance(event, ev.Fell) and event.seat == seat:
            return f"{'Conceded' if event.conqueror is None else 'Fell'} in turn {then.galaxy.turn}"
    return "Still standing"
