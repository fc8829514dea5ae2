import pytest

import battledeck
from battledeck.core.driver import play_on, seat_bots
from battledeck.fleet import events as ev
from battledeck.fleet.cards import Fire, Prime
from battledeck.fleet.design import Shield
from battledeck.fleet.narration import narrate
from tests.engine.fleet.builders import (
    BEAM,
    WEST,
    battle,
    gunship,
    holding,
    of,
    only,
    play_round,
    ship,
)


def told(game, seat=0):
    return list(narrate(list(game.story(seat))))


def line(game, words, seat=0):
    (entry,) = (entry for entry in told(game, seat) if words in entry.text)
    return entry


def test_a_volley_opens_into_its_dice_and_steps():
    shielded = ship(1, (7, 5), facing=WEST, ecm=2, shield=Shield(2, 1))
    game = battle(gunship(0, (2, 5), 10), shielded)
    hit = only(play_round(game, {0: [Fire()]}), ev.Hit)
    entry = line(game, "fires")
    assert entry.text == "Ship 0 fires on Ship 1: 3 damage, 2 stopped."
    assert (entry.unit, entry.tick) == (0, hit.tick)
    assert [detail.dice for detail in entry.details if detail.dice] == [hit.dice]
    assert [detail.text for detail in entry.details][2:] == [
        "The chart gives 10 a shot.",
        "Shift (ECM +2) makes it 5.",
        "1 shot: 5 damage.",
        "Shield takes 2, and loses 1 layer.",
        "3 through, with 3 rads.",
    ]


def test_only_its_owner_is_told_why_an_order_did_nothing():
    game = battle(ship(0, (2, 5), BEAM), ship(1, (15, 5)))
    play_round(game, {0: [Prime(0), Fire()]})
    assert line(game, "nothing").text == (
        "Ship 0's Fire does nothing: Ship 1 is too far, at range 13."
    )
    assert [entry.kind for entry in told(game, 1) if entry.kind != "minor"] == ["heading"]


def test_a_damage_check_shows_the_roll_for_each_track_that_the_ship_has():
    game = battle(gunship(0, (2, 5), 4), ship(1, (7, 5), hull=12))
    check = only(play_round(game, {0: [Fire()]}), ev.Checked)
    rolls = [detail.dice for detail in line(game, "damage check").details]
    assert rolls == [check.rolls[:1], (check.penalty_roll,)]


@pytest.mark.parametrize("scenario", ["gridlock", "three-crowns"])
def test_a_whole_battle_tells_every_volley_and_loss_in_order(scenario):
    game = battledeck.new_game(scenario, seed=1)
    play_on(game, seat_bots(game, ["normal"], 1))
    events, entries = [event for event, _ in game.story(0)], told(game)
    for kind, icon in ((ev.Fired, "fire"), (ev.Destroyed, "destroyed")):
        assert [e.unit for e in entries if e.icon == icon] == [e.ship for e in of(events, kind)]
    assert entries[-1].text == game.status.outcome.reason


def test_only_its_owner_is_told_of_a_volley_that_ran_out_of_time():
    game = battle(ship(0, (2, 5), BEAM, mass=400), ship(1, (5, 5)))
    play_round(game, {0: [Prime(0), Fire()]})
    assert line(game, "out of time").text == "Ship 0 runs out of time before Fire."
    assert not [entry for entry in told(game, 1) if "out of time" in entry.text]


def test_a_module_that_breaks_has_a_line_after_its_volley():
    game = battle(holding(ship(0, (2, 5), BEAM), 0, 1), ship(1, (5, 5)))
    play_round(game, {0: [Prime(0), Fire()]})
    texts = [entry.text for entry in told(game, 1) if entry.kind in ("plain", "warning")]
    assert [text.split(":")[0] for text in texts] == [
        "Ship 0 fires on Ship 1",
        "Ship 0's Beam is broken.",
    ]
