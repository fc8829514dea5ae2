import pickle

import pytest

from battledeck.conquest import ruleset
from battledeck.conquest.battles import ATTACKER, DEFENDER, engagement
from battledeck.conquest.cards import Effect
from battledeck.conquest.commands import Answer, Attack, Move
from battledeck.conquest.hulls import health
from battledeck.conquest.odds import Losses, Toll, Trial, odds_of, sample, simulated_as
from battledeck.core.dice import Dice
from battledeck.core.driver import computer_turns, seat_bots
from battledeck.core.stopping import Stopped, stopping_when
from tests.engine.conquest.staging import fight_out, ship, staged, star

SECTOR, NEXT_DOOR = (3, 3), (2, 3)


def contested(*pieces, **options):
    game = staged(*pieces, **options)
    return game, engagement(game.view(0), SECTOR, 0)


@pytest.mark.parametrize("way", ["at-once", "board", "duels"])
@pytest.mark.parametrize("number", [0, 1])
def test_a_trial_is_the_battle_that_the_game_would_fight_with_its_dice(way, number, monkeypatch):
    mined = star(SECTOR, owner=1, effects=[Effect("mines", 25), Effect("shields", at_home=True)])
    ours = ship("tack", NEXT_DOOR), ship("rapier", NEXT_DOOR, damage=9)
    game = staged(*ours, ship("glint", SECTOR, 1), mined)
    before = game.view(0)
    fight = engagement(before, SECTOR, 0, before.galaxy.vessels_of(0))
    (trial,) = sample(before, fight, simulated_as(way), range(number, number + 1))

    monkeypatch.setattr(ruleset, "Dice", lambda *_: Dice(number, "odds"))
    game.submit(0, Move((0, 1), SECTOR), Attack(SECTOR, way))
    game.submit(1, Answer())
    bots = seat_bots(game, ["normal"], Dice(number, "odds").below(2**48))
    while game.state.galaxy.assault:
        game.submit_together(computer_turns(game, bots))

    after = game.state
    assert {v.seat for v in after.galaxy.vessels if v.cell == SECTOR} == {trial.holder}
    assert any(toll.lost for toll in trial.ships)
    for vessel, toll in zip(fight.vessels, trial.ships, strict=True):
        left = after.galaxy.vessel(toll.id)
        assert toll.lost == (left is None)
        assert toll.damage == (health(before, vessel) - health(after, left) if left else 0)


def test_the_odds_foretell_games_with_dice_of_their_own():
    pieces = ship("tack", SECTOR), ship("glint", SECTOR, 1, damage=5)
    game, fight = contested(*pieces)
    odds, wins, games = odds_of(sample(game.view(0), fight, "at-once", range(40))), 0, 30
    for seed in range(games):
        game = staged(*pieces, seed=seed)
        game.submit(0, Attack(SECTOR))
        fight_out(game)
        wins += bool(game.state.galaxy.fleet_at(SECTOR, 0))
    assert 0 < odds.wins < odds.trials
    assert wins / games == pytest.approx(odds.chance, abs=2 * odds.margin)


def test_trials_follow_from_their_numbers_and_not_from_the_games_dice():
    pieces = ship("tack", SECTOR), ship("glint", SECTOR, 1)
    (game, fight), (other, _) = contested(*pieces), contested(*pieces, seed=1)
    assert game.state.seed != other.state.seed
    whole = sample(game.state, fight, "board", range(4))
    job, *arguments = pickle.loads(pickle.dumps((sample, other.view(0), fight, "board")))
    assert job(*arguments, range(2)) + job(*arguments, range(2, 4)) == whole
    assert len({trial.ships for trial in whole}) > 1


def test_a_beaten_ship_with_nowhere_to_go_counts_as_lost():
    """In duels a spare ship never fights, so only the blockade can cost it."""
    fleets = [ship("tack", SECTOR)] * 3 + [ship("eclipse", SECTOR, 1)]
    blockade = [ship("glint", cell, 1) for cell in ((2, 3), (4, 3), (3, 2), (3, 4))]
    for others, lost in (((), 0), (blockade, 1)):
        game, fight = contested(*fleets, *others)
        odds = odds_of(sample(game.view(0), fight, "duels", range(1)))
        assert (odds.stands, odds.ships[2].lost) == (1, lost)


def test_a_job_can_be_called_off():
    game, fight = contested(ship("tack", SECTOR), ship("glint", SECTOR, 1))
    with stopping_when(lambda: True), pytest.raises(Stopped):
        sample(game.view(0), fight, "board", range(1))


def trial(number, holder, *tolls):
    ships = (7, ATTACKER, 30), (8, ATTACKER, 90), (9, DEFENDER, 50)
    return Trial(
        number, holder, 2 + number, tuple(Toll(*a, *b) for a, b in zip(ships, tolls, strict=True))
    )


SUNK = 1, 0
TRIALS = (
    trial(0, ATTACKER, SUNK, (0, 0.5), SUNK),
    trial(1, ATTACKER, (0, 0.2), (0, 0.2), SUNK),
    trial(2, DEFENDER, SUNK, SUNK, (0, 0.4)),
    trial(3, None, SUNK, SUNK, SUNK),
)


def test_trials_add_up():
    odds = odds_of(TRIALS)
    assert (odds.trials, odds.chance, odds.stands, odds.rounds) == (4, 0.5, 1, 3.5)
    assert odds.interval == pytest.approx((0.15, 0.85), abs=0.001)
    assert odds.margin == pytest.approx(0.35, abs=0.001)
    assert odds.ships[8] == pytest.approx(Toll(8, ATTACKER, 90, 0.5, 0.35))
    assert odds.attackers == pytest.approx(Losses(1.25, (0.75 * 30 + 0.5 * 90) / 120, 0.3))
    assert odds.defenders == pytest.approx(Losses(0.75, 0.75, 0.4))


def test_trials_may_arrive_in_any_order_and_twice():
    assert odds_of([*reversed(TRIALS), TRIALS[0]]) == odds_of(TRIALS)


def test_a_few_trials_that_agree_leave_doubt():
    odds = odds_of(TRIALS[:2])
    assert odds.chance == 1
    assert odds.interval[0] < 0.5
    assert odds.defenders == Losses(1, 1, 0)


def test_there_are_no_odds_without_a_trial():
    with pytest.raises(ValueError, match="without a trial"):
        odds_of([])
