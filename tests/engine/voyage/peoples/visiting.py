"""A ship at a pod, and a ship whose luck is chosen."""

from msgspec.structs import replace

from battledeck.voyage.cards import Favour
from battledeck.voyage.peoples import calls
from battledeck.voyage.state import Part
from tests.engine.voyage.galaxy import living, with_pod
from tests.engine.voyage.staging import (
    moved,
    neighbour,
    primes,
    with_captain,
    with_secret,
    with_world,
)


def fated(state, luck, turn=None, ship=0, seat=0):
    """By a prophecy, which always comes true."""
    turn = turn or state.world.turn
    return with_secret(state, "religious", 0, seat, until=turn, subject=ship, luck=luck)


def at_pod(people="athenians", state=None, luck="neutral", **fields):
    """The first ship alone with the galaxy's only pod, and that pod."""
    state = state or living()
    state = with_world(state, peoples=replace(state.world.peoples, pods=()))
    state = with_pod(moved(fated(state, luck), neighbour(state)), people, **fields)
    return state, state.world.peoples.pods[-1]


def favour(state, pod, **fields):
    """A deck with all the levels that it asks."""
    return *primes(state, "sensor", calls.levels_asked(state.setup, pod)), Favour(pod.id, **fields)


def joined(state, people="vikings", *, spare=False, held=5):
    """With a pod aboard the first ship, and that module."""
    culture, field = state.setup.gazetteer.culture[people], "spares" if spare else "parts"
    part = Part(state.world.serial, culture.module, culture.tech, held, people=people)
    state = with_captain(state, **{field: (*getattr(state.world.captains[0], field), part)})
    return with_world(state, serial=part.id + 1), part


def standing(state, people, seat=0):
    return state.world.peoples.standing(seat, people)
