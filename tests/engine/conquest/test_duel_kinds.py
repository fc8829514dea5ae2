"""Battles that are fought as effort duels, or as passes."""

import pytest

import battledeck
from battledeck import fleet
from battledeck.conquest import Answer, Attack, Leave, battles, odds
from battledeck.core.driver import computer_turns, seat_bots
from battledeck.files.bouts import fought
from tests.engine.conquest.staging import TUNING, fight_out, refused
from tests.engine.conquest.test_battles import FRONT, clash, report

pytestmark = pytest.mark.parametrize("kind", ["effort", "pass"])


def begun(kind, *sides):
    game = clash(*sides)
    game.submit(0, Attack(FRONT, "duels", kind))
    game.submit(1, Answer())
    return game


def test_whoever_calls_for_duels_picks_their_kind(kind):
    game = clash(("anvil",))
    refused(game, Attack(FRONT, "board", kind), "Only duels have a kind")
    game.submit(0, Attack(FRONT))
    refused(game, Answer(None, kind), "Only duels have a kind", seat=1)
    game.submit(1, Answer("duels", kind))
    assert (game.view(1).ruleset, game.status.delegated) == (kind, False)

    game = clash()
    game.submit(0, Attack(FRONT, "duels", kind))
    refused(
        game, Answer("duels", "cards"), "has chosen to fight it as (effort duels|passes)", seat=1
    )
    game.submit(1, Answer("duels"))
    assert game.view(1).ruleset == kind


def test_rads_and_being_driven_off_leave_damage_and_only_the_disarmed_are_lost(kind):
    game = begun(kind, ("anvil", "tack"), ("corona", "glint"))
    fight_out(game)
    ships = fought(game)[0].state.ships
    parting = {s.id: s.boxes * TUNING.parting_damage // 100 * (s.fate == "jumped") for s in ships}
    afloat = (s for s in ships if s.fate != "disarmed")
    left = {s.name.lower(): min(s.rads + parting[s.id], s.boxes - 1) for s in afloat}
    galaxy = game.state.galaxy
    assert {vessel.hull: vessel.damage for vessel in galaxy.vessels} == left and any(left.values())
    assert {v.seat for v in galaxy.vessels if v.cell == FRONT} == {report(game).holder}
    assert report(game).assault.kind == kind


def test_a_side_that_concedes_gives_up_the_sector(kind):
    game = begun(kind)
    game.submit(0, fleet.Concede())
    game.submit(0, Leave())
    assert report(game).holder == 1 and all(v.damage for v in game.state.galaxy.vessels_of(0))


def test_a_save_from_the_middle_goes_on_alike_and_undoes_to_the_galaxy(kind, tmp_path):
    game = begun(kind)
    game.submit_together(computer_turns(game, seat_bots(game, ["normal"], 0)))
    game.save(tmp_path / "game.json")
    loaded = battledeck.load(tmp_path / "game.json")
    assert loaded.state == game.state and loaded.view(0).ruleset == kind
    for each in (game, loaded):
        fight_out(each)
    assert loaded.state == game.state
    while loaded.undo():
        pass
    assert loaded.state.galaxy.assault is None and loaded.state.battle is None


def test_the_odds_are_those_of_the_kind(kind):
    view = clash().view(0)
    fight = battles.engagement(view, FRONT, 0)
    own, cards = (odds.sample(view, fight, "duels", range(1), each) for each in (kind, "cards"))
    assert own != cards
