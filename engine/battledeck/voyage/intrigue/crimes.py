"""Smuggling and subversion, which pay, but leave a political secret at the scene."""

from battledeck.voyage import crew, depths, tasks
from battledeck.voyage.cards import Smuggle, Subvert
from battledeck.voyage.events import Learnt
from battledeck.voyage.intrigue.events import Smuggled, Subverted
from battledeck.voyage.peoples import calls, influence
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.play import Play, score
from battledeck.voyage.senate import moods
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Crime, Secret


def takings(setup: Setup, levels: int, heads: float) -> float:
    """In credits, of a Smuggle."""
    laws = setup.laws.secrets
    return laws.contraband * (min(levels, laws.most_levels) + heads)


def converts(setup: Setup, levels: int, heads: float) -> float:
    """In influence, of a Subvert."""
    laws = setup.laws.secrets
    return laws.subversion + min(levels, laws.most_levels) + heads


def smuggle(play: Play, card: Smuggle) -> None:
    career, captain = play.career, play.captain
    pod = calls.pod_here(career, captain, card.pod, "smuggle")
    cards, levels = play.primed("impulse")
    roll = play.roll(tasks.task(career, captain, "commerce"))
    credits = int(takings(career.setup, levels, roll.best))
    play.record.emit(Smuggled(*play.stamp, cards, pod=pod, roll=roll, credits=credits))
    score(play.record, play.seat, "commerce", credits)
    _leave_traces(play, pod, "smuggling")


def subvert(play: Play, card: Subvert) -> None:
    career, captain = play.career, play.captain
    pod = calls.pod_here(career, captain, card.pod, "subvert")
    cards, levels = play.primed("sensor")
    roll = play.roll(tasks.task(career, captain, "fieldcraft"))
    won = int(converts(career.setup, levels, roll.best))
    play.record.emit(Subverted(*play.stamp, cards, pod=pod, roll=roll, influence=won))
    influence.sway(play.record, play.seat, pod.people, won, "subversion")
    moods.stir(play.record, [pod.people], "unrest", loyalty=-career.setup.laws.senate.subversion)
    crew.offend(play.record, play.seat, "commerce", "subverting a pod")
    _leave_traces(play, pod, "subversion")


def _leave_traces(play: Play, pod: Pod, crime: Crime) -> None:
    setup, world, laws = play.career.setup, play.career.world, play.career.setup.laws.secrets
    site = depths.dealt(setup, setup.catalogue.adventures[laws.cover_up], play.dice("traces"))
    secret = Secret(
        *(world.serial, "political", pod.star, (play.seat,), world.turn + laws.crime_lasts),
        site=site,
        subject=play.seat,
        people=pod.people,
        crime=crime,
    )
    play.record.emit(Learnt(play.seat, secret))
