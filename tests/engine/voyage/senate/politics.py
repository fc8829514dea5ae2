"""Senates set up for a test, and turns in which several captains have business."""

from functools import cache

from battledeck.voyage.senate import calendar
from tests.engine.voyage.galaxy import business, living
from tests.engine.voyage.staging import turn, with_world

OTHERS = ("secrets", "invasions", "religion", "gates")


@cache
def federation(captains=3):
    """On the turn of the first election, when the committee of 3 drafts."""
    state = living(captains, without=OTHERS)
    return with_world(state, turn=state.setup.laws.senate.opens)


def day(state, number):
    """So many turns after the first election."""
    return with_world(state, turn=state.setup.laws.senate.opens + number)


def sit(state, *orders):
    """A turn. By seat, each is an order, a list of them, or None."""
    lists = [each if isinstance(each, list) else [each] if each else [] for each in orders]
    return turn(state, *(business(*each) for each in lists))


def electors(state):
    return calendar.today(state).people


def seated(state):
    """By people, from the most senior: each senator's captain."""
    return {each.people: each.holder.seat for each in state.world.senate.senators}


def tech(state, people):
    return state.setup.gazetteer.culture[people].tech


def pods(state, *peoples):
    return sum(pod.people in peoples for pod in state.world.peoples.pods)
