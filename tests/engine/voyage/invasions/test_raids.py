"""Whom a raider fights, and what comes of it."""

import pytest
from msgspec.structs import replace

from battledeck.voyage.cards import Jump, Navigate
from battledeck.voyage.commands import Engage
from battledeck.voyage.counsel.fights.sparring import fight_odds
from battledeck.voyage.invasions import raids
from battledeck.voyage.stars import EARTH
from tests.engine.voyage.galaxy import invaded, living
from tests.engine.voyage.plots import armed, far_star, raided, with_kind
from tests.engine.voyage.reading import after, fought_out
from tests.engine.voyage.staging import (
    moved,
    neighbour,
    primes,
    reloaded,
    submit,
    turn,
    view_of,
    with_captain,
    with_parts,
    with_world,
)

START = living(3, without=("religion",))
LAWS = START.setup.laws.invasions


def prey(state, *orders):
    return [affair.attackers for affair in turn(state, *orders).state.world.affairs]


def test_a_raider_fights_whoever_knows_its_weakness_and_else_the_best_armed_with_their_fleet():
    state = armed(raided(START, 0, 1, 2), 1)
    assert prey(state) == [(1,)]
    assert prey(with_kind(state, "doom", 2, raider=1)) == [(2,)]
    assert prey(with_captain(state, 0, leader=1)) in ([(0, 1)], [(1, 0)])


def test_each_raider_fights_one_ship_even_at_earth():
    assert len({*prey(invaded(START, EARTH, EARTH))}) == 2


def test_a_truce_a_cloak_or_a_jump_keeps_a_ship_safe():
    state = with_parts(raided(START), 0, ("cloak", 2), ("sensor", 6), ("warp", 6))
    assert prey(state, primes(state, "cloak", 1)) == [(0,)]
    assert prey(state, primes(state, "cloak", 2)) == []
    assert prey(with_captain(state, truce=1)) == []
    goal = neighbour(state, far_star(state))
    assert (
        prey(state, (*primes(state, "sensor"), Navigate(goal), *primes(state, "warp"), Jump()))
        == []
    )


def test_a_fleet_mates_knowledge_of_a_weakness_is_enough():
    state = with_captain(with_kind(raided(START, 0, 1), "doom", 1, raider=1), 1, leader=0)
    invasion = state.world.invasion
    (foe,) = raids.raid_on(
        state, invasion, invasion.raiders[0], state.world.captains[0]
    ).auxiliaries
    assert {(part.tech, part.cards) for part in foe.parts} == {(1, LAWS.prey_cards)}


def test_a_weakness_turns_a_sure_defeat_into_a_sure_win():
    def chance(*, weak):
        state = turn(armed(raided(START, weak=weak), tech=4)).state
        return fight_odds(view_of(state), state.world.fight, "duel", range(4)).chance

    assert (chance(weak=False), chance(weak=True)) == (0, 1)


def test_a_beaten_raider_pays_a_bounty_and_a_module_and_the_last_ends_the_invasion():
    state = armed(raided(START, weak=True))
    invasion = state.world.invasion
    state = with_world(state, invasion=replace(invasion, raiders=invasion.raiders[:1]))
    world = reloaded(fought_out(after(state)).state).world
    assert world.captains[0].credits == state.world.captains[0].credits + LAWS.bounty
    assert [part.tech for part in world.captains[0].spares] == [invasion.tech]
    assert [each.beaten for each in world.legends] == [True] and not world.secrets
    assert world.captains[1].credits == state.world.captains[1].credits


def test_a_beaten_captain_forfeits_a_module_and_has_a_truce():
    state = with_parts(raided(START), 0, ("sick-bay", 2))
    world = fought_out(after(state)).state.world
    assert max(part.tech for part in world.captains[0].parts) == 1
    assert world.captains[0].truce >= world.turn and len(world.invasion.raiders) == 2


@pytest.mark.parametrize("way", ["duel", "board"])
def test_in_person_the_locals_play_it_and_the_battle_can_be_saved(way):
    state = submit(turn(moved(raided(START), far_star(START))).state, (0, Engage(way))).state
    assert reloaded(state).battle.seats == (0, len(state.world.captains))
    assert state.battle.state.inner.setup.sides[1] == "Reaper 1"
