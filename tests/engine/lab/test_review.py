import pickle

import pytest
from msgspec.structs import replace

import battledeck
from battledeck.core.dice import Dice
from battledeck.core.driver import play_on, seat_bots
from battledeck.core.ruleset import EVERYTHING
from battledeck.duel.narration import TELLERS
from battledeck.files.games import begin
from battledeck.fleet.commands import Concede
from battledeck.fleet.contest import Muster
from battledeck.fleet.narration import narrate
from battledeck.lab import review as reviewing
from battledeck.lab.review import DRAW, Playout, Review, play_out
from battledeck.lab.turning_points import highlights, lines_by_round, turning_points
from battledeck.skirmish.narration import narrate as narrate_skirmish
from tests.engine.fleet.builders import (
    BEAM,
    FLEET,
    IMPULSE,
    WEST,
    battle,
    dealt,
    design,
    play_round,
    setup,
    ship,
    with_card,
)


@pytest.fixture
def few(monkeypatch):
    monkeypatch.setattr(reviewing, "PASSES", (2, 10))


def reviewed(game, play=play_out):
    review = Review(game)
    while jobs := review.jobs():
        for job in jobs:
            review.record(play(job))
    return review


def finished(game):
    play_on(game, seat_bots(game, ["normal"], 1))
    return game


def idle(rounds, *armed):
    """Nobody gives an order, so it is drawn at the limit."""
    game = battle(ship(0, (2, 5), *armed), ship(1, (4, 5), facing=WEST), round_limit=rounds)
    while not game.finished:
        play_round(game)
    return game


def made_up(chance, work=100, salt=0):
    """In place of real games. Seat 0's luck is new in each round, which is the noisiest case."""

    def play(job):
        round = job.view.status.round
        rolls = (Dice(salt, round, number).fraction() for number in job.numbers)
        return round, [Playout((int(roll >= chance(round)),), work) for roll in rolls]

    return play


def test_conceding_a_won_game_is_its_turning_point(few):
    game = battle(ship(0, (2, 5), IMPULSE, BEAM, BEAM), ship(1, (4, 5), ship_class="frigate"))
    play_round(game)
    game.submit(0, Concede())
    review = reviewed(game)
    assert turning_points(review, [0]) == [(range(2, 3), 0, 1, 0)]
    assert turning_points(review, [0, 1]) == [(range(2, 3), 1, 0, 1)]
    frames = list(game.story(0))
    lines = lines_by_round(game.ruleset.view(game.state_at(0), 0), frames, narrate(frames))
    assert highlights(lines, range(2, 3))[0].text == "Red concedes."
    assert highlights(lines, range(1, 2)) == []


def test_a_draw_is_nobodys_win_and_one_round_is_enough(few):
    review = reviewed(idle(1))
    assert [review.chance(1, side) for side in (0, 1, DRAW)] == [(0, 10), (0, 10), (10, 10)]
    assert review.chance(review.end, DRAW).share == 1
    assert turning_points(review, [0]) == []


def test_a_draw_snatched_from_defeat_is_a_turning_point():
    review = reviewed(idle(2), made_up(lambda _: 0))
    assert turning_points(review, [0]) == [(range(2, 3), DRAW, 0, 1)]


def test_the_three_largest_moves_are_given_in_order():
    chances = {1: 0.5, 2: 0.95, 3: 0.8, 4: 0.02, 5: 0.6, 6: 0.3}
    turns = turning_points(reviewed(idle(6), made_up(chances.get)), [0])
    assert [turn.rounds.start for turn in turns] == [1, 3, 4]


def test_noise_is_seldom_called_a_turning_point():
    game = idle(12)
    reviews = (reviewed(game, made_up(lambda _: 0.5, salt=salt)) for salt in range(20))
    # The last round does move, from an even chance to the draw.
    early = [t for review in reviews for t in turning_points(review, [0]) if t.rounds.start < 12]
    assert len(early) <= 1


@pytest.mark.parametrize(("work", "every_round"), [(100, True), (5000, False), (60_000, False)])
def test_the_work_is_bounded_by_passing_over_rounds(work, every_round):
    review = reviewed(idle(40), made_up(lambda round: float(round < 20), work))
    assert review.work <= reviewing.BUDGET
    assert (len(review.games) == 40) == every_round
    assert review.depth >= 8
    assert review.progress == 1
    assert 19 in turning_points(review, [0])[0].rounds


def test_a_game_too_large_to_play_on_is_given_up(monkeypatch):
    monkeypatch.setattr(reviewing, "BUDGET", 800)
    review = reviewed(idle(30))
    assert (review.depth, turning_points(review, [0])) == (0, [])
    assert review.work < 800


def test_lost_jobs_change_nothing(few):
    game = finished(battledeck.new_game("first-blood", seed=2))
    review = Review(game)
    while jobs := review.jobs():
        review.record(play_out(jobs[0]))
    assert review.games == reviewed(game).games
    assert len({played.work for played in review.games[1]}) > 5


def test_the_games_own_dice_are_not_used(few):
    ships = ship(0, (2, 5), IMPULSE, BEAM), ship(1, (4, 5), IMPULSE, BEAM, facing=WEST)
    games = [battle(*ships, seed=seed, round_limit=3) for seed in (1, 2)]
    for game in games:
        game.submit(0, Concede())
    assert reviewed(games[0]).games == reviewed(games[1]).games


def test_every_side_keeps_the_cards_that_it_held():
    game = battle(ship(0, (2, 5)), dealt(ship(1, (4, 5))), catalogue=with_card("restore"))
    game.submit(0, Concede())
    assert FLEET.imagine(Review(game).jobs()[0].view, 0).ships[1].hand.kept == ("card",)


def test_a_muster_is_no_round(few):
    muster = Muster({"one": design(IMPULSE, BEAM)}, (60, 60), (((2, 5),), ((6, 5),)))
    terms = setup(ship(0, (2, 5)), ship(1, (6, 5)), round_limit=2)
    review = Review(finished(begin(FLEET, replace(terms, ships=(), muster=muster), 0)))
    assert len(review.jobs()[0].view.ships) == 2
    assert list(review.games) == list(range(1, review.end))


@pytest.mark.parametrize(
    ("scenario", "tell"),
    [
        ("toll-gate", narrate),
        ("cloak-and-lantern", lambda frames: narrate(frames, TELLERS)),
        ("closing-time", narrate_skirmish),
    ],
)
def test_any_ruleset_is_reviewed_and_told(monkeypatch, scenario, tell):
    monkeypatch.setattr(reviewing, "PASSES", (1,))
    game = finished(battledeck.new_game(scenario, seed=1))
    review = reviewed(game, lambda job: play_out(pickle.loads(pickle.dumps(job))))
    assert (list(review.games), review.depth) == (list(range(1, game.rounds + 1)), 1)
    assert [review.chance(review.end, seat).share for seat in game.winners] in ([1], [1, 1])
    frames = list(game.story(EVERYTHING))
    lines = lines_by_round(game.ruleset.view(game.state_at(0), 0), frames, tell(frames))
    assert max(lines) == game.rounds
    assert max(entry.weight for entry in highlights(lines, range(1, review.end))) > 1
