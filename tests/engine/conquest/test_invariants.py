"""What must hold after every command of a game played at random."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from battledeck import fleet
from battledeck.conquest import EndTurn, Leave, control, economy, lanes, soundness
from battledeck.conquest.check import cost_of
from battledeck.conquest.commands import Purchase
from battledeck.conquest.events import Collected, Gained
from battledeck.conquest.hulls import boxes
from battledeck.core.ruleset import Record
from tests.engine.conquest import random_play
from tests.engine.conquest.staging import CONQUEST


def tokens(state):
    return sum(system.tokens for system in state.galaxy.systems)


def chosen(state, seat, random):
    """Most battles are conceded early, since the galaxy is what is under test."""
    view = CONQUEST.view(state, seat)
    if view.ruleset != "conquest":
        return [fleet.Concede()]
    commands = random_play.commands(view, random)
    return (
        [fleet.Concede()]
        if view.battle and commands != [Leave()] and random.random() < 0.02
        else commands
    )


def check_tokens(before, seat, command, record):
    gained = sum(event.tokens for event in record.events if isinstance(event, Gained))
    for event in record.events:
        gained += sum(dict(event.income).values()) if isinstance(event, Collected) else 0
    cost = cost_of(before, seat, command) if isinstance(command, Purchase) else 0
    assert tokens(record.state) == tokens(before) + gained - cost
    assert not cost or economy.funds(record.state, seat) == economy.funds(before, seat) - cost
    assert min(system.tokens for system in record.state.galaxy.systems) >= 0


def check_galaxy(state, turn_ended):
    galaxy = state.galaxy
    fleets = Counter((vessel.seat, vessel.cell) for vessel in galaxy.vessels)
    assert all(ships <= lanes.stack_limit(state, *place) for place, ships in fleets.items())
    assert not turn_ended or len({cell for _, cell in fleets}) == len(fleets)
    assert all(0 <= vessel.damage < boxes(state, vessel) for vessel in galaxy.vessels)
    for seat, realm in enumerate(galaxy.realms):
        assert realm.fallen != bool(control.strongholds(state, seat))
        assert sum("capital" in each.improvements for each in galaxy.systems_of(seat)) <= 1


def played(seed):
    """The kinds of event in a game, checked as it goes."""
    random, kinds = Random(seed), set()
    state = CONQUEST.start(replace(random_play.mustered(), turn_limit=7), seed)
    while to_act := CONQUEST.status(state).to_act:
        for command in chosen(state, seat := to_act[0], random):
            CONQUEST.check(state, seat, command)
            CONQUEST.execute(record := Record(state, CONQUEST.apply), seat, command)
            check_tokens(state, seat, command, record)
            check_galaxy(state := record.state, isinstance(command, EndTurn))
            kinds |= {type(event).__name__ for event in record.events}
    soundness.verify(state)
    return kinds


def test_random_play_keeps_the_galaxy_sound():
    assert set().union(*map(played, range(4, 12))) >= {"Built", "Grew", "Fought", "Taken", "Ended"}
