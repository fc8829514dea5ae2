from collections import Counter
from itertools import count

import pytest

from battledeck.core.dice import Dice
from battledeck.core.ruleset import PUBLIC
from battledeck.mechanics.coins import chance
from battledeck.voyage import secrets, tasks
from battledeck.voyage.cards import Collect, Jump, Navigate, Prospect, Scan, Venture
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.deck import offers
from battledeck.voyage.play import toss
from battledeck.voyage.religion.luck import luck_of
from battledeck.voyage.religion.records import LUCKS
from tests.engine.voyage import tales
from tests.engine.voyage.galaxy import living
from tests.engine.voyage.peoples.visiting import at_pod, fated, favour
from tests.engine.voyage.staging import (
    VOYAGES,
    career,
    neighbour,
    primes,
    reseeded,
    turn,
    view_of,
    with_levels,
    with_world,
)

STATE = living()


def naturally(state, luck):
    """With dice that give the first ship some luck on this turn, and nobody knowing it."""
    states = (reseeded(state, seed) for seed in count())
    return next(each for each in states if luck_of(each, 0, each.world.turn) == luck)


def test_its_shares_over_many_ships_and_turns():
    seen = Counter(luck_of(STATE, ship, turn) for ship in range(20) for turn in range(1, 501))
    rulebook = {"lucky": 0.1, "unlucky": 0.1, "blessed": 0.01, "doomed": 0.01, "neutral": 0.78}
    for luck, share in rulebook.items():
        assert seen[luck] == pytest.approx(10_000 * share, abs=4 * (10_000 * share) ** 0.5)


def test_it_is_fixed_in_advance_whatever_is_done():
    later = turn(STATE, (*primes(STATE, "impulse"), Collect())).state
    assert all(luck_of(later, 0, n) == luck_of(STATE, 0, n) for n in range(1, 60))


def test_without_religion_every_turn_is_neutral():
    assert {luck_of(career(), 0, turn) for turn in range(1, 200)} == {"neutral"}


@pytest.mark.parametrize(
    ("luck", "odds"),
    [
        ("neutral", chance(5, 3)),
        ("lucky", chance(10, 3)),
        ("unlucky", chance(3, 3)),
        ("blessed", 1),
        ("doomed", 0),
    ],
)
def test_the_coins_fall_as_the_odds_say(luck, odds):
    task = tasks.Task("science", 5, (("a test", 3),), luck=luck, fate=luck)
    made = sum(toss(task, Dice(seed, "test")).made for seed in range(600))
    assert task.chance == odds
    assert made / 600 == pytest.approx(odds, abs=0.06 * (0 < odds < 1))


def rolls(state, deck):
    return [roll for event in turn(state, deck).events if (roll := getattr(event, "roll", None))]


@pytest.mark.parametrize(
    ("luck", "tries"), [("lucky", 8), ("unlucky", 2), ("blessed", 8), ("doomed", 4)]
)
def test_it_sways_every_kind_of_roll_though_nobody_knows_it(luck, tries):
    skills = dict.fromkeys(("science", "engineering", "weaponry", "fieldcraft", "medical"), 4)
    state, pod = at_pod(state=with_levels(STATE, **skills))
    state = tales.with_row(naturally(with_world(state, secrets=()), luck), tales.FALL)
    sensor, officer = primes(state, "sensor"), state.world.captains[0].officers[0]
    decks = [
        (*sensor, Navigate(neighbour(state, pod.star)), *primes(state, "warp"), Jump()),
        (*sensor, Scan(), *sensor, Prospect(), *primes(state, "impulse"), Collect()),
        (*favour(state, pod), Venture(officer.id, (True,))),
    ]
    found = [roll for deck in decks for roll in rolls(state, deck)]
    assert [(roll.luck, len(roll.runs)) for roll in found] == [(luck, tries)] * 7
    if luck in ("blessed", "doomed"):
        assert {roll.made for roll in found} == {luck == "blessed"}


@pytest.mark.parametrize("seat", [0, 1, PUBLIC])
def test_no_view_differs_by_luck_that_has_not_been_revealed(seat):
    assert view_of(naturally(STATE, "doomed"), seat) == view_of(naturally(STATE, "blessed"), seat)


def test_a_rivals_rolls_and_prophecies_are_shown_to_nobody_else():
    state = fated(STATE, "lucky", ship=1, seat=0)
    assert not view_of(state, 1).world.secrets
    record = turn(state, (), (*primes(state, "impulse", seat=1), Collect()))
    (rolled,) = (event for event in record.events if getattr(event, "roll", None))
    assert rolled.roll.luck == "lucky" and secrets.reveal(record.state, rolled, 0) is None


def test_the_odds_go_by_foreseen_luck_and_never_by_that_which_a_forecast_invents():
    def figure(state):
        return offers.job(view_of(state), Commit(), Collect()).promise.figure

    imagined, usual = VOYAGES.imagine(view_of(STATE), 0), figure(fated(STATE, "neutral"))
    for luck in LUCKS:
        now = next(turn for turn in count(1) if luck_of(imagined, 0, turn) == luck)
        assert figure(with_world(STATE, turn=now)) == usual
    assert usual not in (figure(fated(STATE, "lucky")), figure(fated(STATE, "doomed")))
