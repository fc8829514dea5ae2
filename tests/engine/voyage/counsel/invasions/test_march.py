"""What is foretold of an invasion, against what then happens; and how it is told."""

from typing import get_args

from msgspec.structs import replace

from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.deck import rehearsal
from battledeck.voyage.counsel.fights import stakes
from battledeck.voyage.counsel.invasions import guide, march, threat
from battledeck.voyage.counsel.telling.lines import Stir
from battledeck.voyage.invasions import events as ev
from battledeck.voyage.invasions.records import Legend
from battledeck.voyage.pilot import errands
from battledeck.voyage.stars import EARTH
from tests.engine.voyage import galaxy
from tests.engine.voyage.galaxy import invaded, legislated, living
from tests.engine.voyage.plots import armed, far_star, raided, with_kind
from tests.engine.voyage.reading import after, fought_out, line_with
from tests.engine.voyage.staging import moved, neighbour, turn, view_of, with_captain, with_world

START = galaxy.living(2, without=("religion",))
AWAY = moved(START, neighbour(START, reach=50, wanted=lambda star: star.x < -40), 0, 1)
LAWS, SIDES = START.setup.laws.invasions, START.setup.sides


def test_every_event_is_told_but_those_that_are_hidden_or_told_as_a_fight():
    assert {*get_args(ev.Event)} - {*guide.TELLERS} == {ev.Mustered, ev.Advanced, ev.Raided}


def test_the_march_the_countdown_and_the_cost_come_true():
    state = invaded(legislated(AWAY, "invasions", siege=3), far_star(START, 6), far_star(START, 12))
    state = with_world(state, invasion=replace(state.world.invasion, arrives=3))
    view = view_of(state := with_kind(with_captain(state, credits=500), "doom"))
    assert threat.countdown(view, view.world.invasion)[:2] == (2, "until they come")
    halts = [(number, halt) for number, way in march.marches(view).items() for halt in way]
    foretold = {(n, t): h.star for n, h in halts for t in range(h.first, h.last + 1)}
    found = {}
    while not state.world.legends:
        world = state.world
        found |= {(r.number, world.turn): r.star for r in world.invasion.raiders if world.turn > 2}
        left = threat.countdown(view_of(state), world.invasion).turns
        state = (game := after(state)).state
    assert (found, left) == (foretold, 0)
    assert march.siege(view).first == min(t for (_, t), star in found.items() if star == EARTH)
    assert state.world.legends[0].turn == march.sack_turn(view)
    cost = 500 - state.world.captains[0].credits
    assert threat.stakes(view, view.world.invasion)[0].figure == f"−{cost}"
    assert f"You lose {cost} credits" in line_with("has sacked Earth", game).words


def test_a_ship_that_intercepts_meets_the_raider_on_the_turn_that_was_named():
    state = with_kind(armed(invaded(moved(AWAY, EARTH), far_star(START))), "doom")
    halt, order = march.meeting(view_of(state), 1), march.intercepting(view_of(state), Commit(), 1)
    assert halt.star != EARTH
    state = with_captain(state, errand=order.does)
    while not state.world.fight:
        state = turn(state, errands.standing(view_of(state))).state
    assert (state.world.turn, state.world.fight.star) == (halt.first, halt.star)


def test_of_a_raider_out_of_sight_nothing_is_foretold():
    view = view_of(invaded(START, far_star(START)))
    assert threat.countdown(view, view.world.invasion).turns is None
    assert march.intercepting(view, Commit(), 1).barred and not threat.foes(view)[0].seen


def test_a_raider_at_the_ships_star_is_an_alert_a_badge_and_a_rehearsals_fight():
    view = view_of(state := raided(START))
    assert "Reaper 1 is here" in next(guide.alerts(view)).words
    assert "Reaper 1" in guide.waiting(view, Commit())
    assert not [*guide.alerts(view_of(with_captain(state, truce=5)))]
    trial = rehearsal.Trial(view, Commit())
    assert rehearsal.runs(trial, [0])[0].foe == "Reaper 1"
    assert rehearsal.practice_duel(*rehearsal.showdown(trial), "cards").sides == (
        SIDES[0],
        "Reaper 1",
    )


def test_a_raid_is_told_as_the_raiders_attack_with_the_bounty_at_stake():
    game = after(armed(raided(START, weak=True)))
    view = game.view(0)
    assert line_with("Reaper 1 attacked you", game).kind == "warning"
    assert "weakness is known" in stakes.challenge(view, view.world.fight, 0)[1]
    assert f"{LAWS.bounty} credits" in stakes.prospects(view, view.world.fight, 0)[0]
    fought_out(game)
    assert line_with("You beat Reaper 1", game) and line_with(f"{SIDES[0]} beat Reaper 1", game, 1)
    stirs = [line_with("is destroyed", game, seat).stir for seat in (0, 1)]
    assert stirs == [Stir.FATE, Stir.NONE]


def test_a_defeat_is_told_with_the_raiders_wear():
    game = fought_out(after(raided(START)))
    assert line_with("You were beaten by Reaper 1", game) and line_with("Reaper 1 goes on", game)
    assert line_with(f"Reaper 1 beat {SIDES[0]}", game, 1)


def test_no_more_raiders_are_promised_than_the_career_has_time_for():
    def calm(limit):
        state = with_world(living(turn_limit=limit), legends=(Legend(45, "Winter", True),))
        return threat.calm_words(view_of(state))

    assert "unlikely" in calm(46) and "come every" in calm(None)
