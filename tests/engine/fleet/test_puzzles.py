"""The built-in puzzles, played through the real game, and the file keys that make a puzzle."""

from contextlib import suppress
from itertools import product
from math import ceil, floor

import pytest

import battledeck
from battledeck.core.errors import BadFile, Refused
from battledeck.files.games import begin, prepare
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet import Commit, Concede, Order, attack
from battledeck.fleet import cards as c
from battledeck.fleet import events as ev
from battledeck.fleet.cautions import gamble, warning
from battledeck.fleet.contest import enemies_of, fleet_of
from battledeck.fleet.doctrines import DOCTRINE
from battledeck.fleet.editing import adapted
from battledeck.fleet.narration import narrate
from battledeck.fleet.orders import with_volley
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.rehearsal import Trial, rolls
from battledeck.fleet.sentences import task_words
from battledeck.fleet.solving import doubts
from battledeck.mechanics.toughness import shift_factor
from tests.engine.fleet.builders import FLEET

LIBRARY, BOOK = Library([bundled("resources")]), Playbook()
IDS = ("between-the-clouds", "soft-spot", "playing-possum", "hide-and-seek", "grand-larceny")
PUZZLES = {id: prepare(LIBRARY.lookup(id, "scenario"), LIBRARY)[1] for id in IDS}
each_puzzle = pytest.mark.parametrize("setup", PUZZLES.values(), ids=IDS)


@pytest.fixture(params=["lowest", "highest", "rolled"])
def seeds(request, monkeypatch):
    """Games to try, with every attack doing the least that it can, the most, or what it rolls."""

    def loaded(salvo, _):
        face, score, rounded = (1, 1, floor) if request.param == "lowest" else (6, 15, ceil)
        shot = rounded(salvo.weapon.damage(score) * shift_factor(salvo.shift.total))
        return (face,) * salvo.pool, score, (shot,) * salvo.shots

    if request.param != "rolled":
        monkeypatch.setattr(attack, "roll_shots", loaded)
    return range(20 if request.param == "rolled" else 2)


def played(setup, decks, seed=0):
    game = begin(FLEET, setup, seed)
    game.submit(0, Commit(tuple(Order(*entry) for entry in decks.items())))
    assert game.finished
    return game


def solution(setup):
    return {order.ship: order.deck for order in setup.puzzle.solution}


def habits(setup):
    """For each ship, the decks that come of one click: nothing, an enemy, or a doctrine."""
    view = begin(FLEET, setup).view(0)
    for ship in fleet_of(view, 0):
        orders = [lambda e=e, s=ship: with_volley(view, s, (), e) for e in enemies_of(view, 0)]
        for doctrine in LIBRARY.every(DOCTRINE).values():
            orders.append(lambda d=doctrine, s=ship: adapted(BOOK, view, s, d.cards))
        decks = [()]
        for order in orders:
            with suppress(Refused):
                decks.append(order())
        yield [(ship.id, deck) for deck in dict.fromkeys(decks)]


def test_these_are_all_the_puzzles_in_order_and_each_has_hints():
    scenarios = LIBRARY.documents("scenarios")
    assert {id for id, found in scenarios.items() if getattr(found.value, "puzzle", None)} == {*IDS}
    assert [setup.puzzle.level for setup in PUZZLES.values()] == [1, 2, 3, 4, 5]
    assert all(len(setup.puzzle.hints) == 3 and setup.puzzle.moral for setup in PUZZLES.values())


@each_puzzle
def test_the_solution_wins_whatever_the_dice(setup, seeds):
    for seed in seeds:
        game = played(setup, solution(setup), seed)
        assert (game.winners, game.rounds) == ((0,), 1), game.status.outcome.reason


@each_puzzle
def test_doing_nothing_clicking_an_enemy_and_every_doctrine_lose(setup, seeds):
    plans = list(product(*habits(setup)))
    assert len(plans) >= 8
    for number, plan in enumerate(plans):
        assert played(setup, dict(plan), seeds[number % len(seeds)]).winners == (1,), plan


@each_puzzle
def test_the_normal_player_does_not_solve_it(setup):
    for seed in range(3):
        game = begin(FLEET, setup, seed)
        game.submit(0, *battledeck.bot("normal", seed).choose(game.view(0)))
        assert game.winners == (1,)


def moved(deck, card, place):
    rest = [*deck[:card], *deck[card:][1:]]
    return (*rest[:place], deck[card], *rest[place:])


BEAM = c.Prime(3)


@pytest.mark.parametrize(
    ("id", "ship", "slip", "reason"),
    [
        (IDS[0], 0, lambda deck: (*deck[:4], *deck[5:]), "Moonlighter is still fighting."),
        (IDS[0], 0, lambda deck: (*deck[:5], *deck[4:]), "Moonlighter is still fighting."),
        (IDS[1], 0, lambda deck: deck[3:], "Last Straw was lost."),
        (IDS[2], 0, lambda deck: deck[1:], "Bully is still fighting."),
        (IDS[2], 0, lambda deck: (c.Wait(), c.Wait(), *deck), "Sitting Duck was lost."),
        (IDS[3], 0, lambda deck: (deck[0], *deck[2:]), "Hearsay is still fighting."),
        (IDS[3], 0, lambda deck: moved(deck, 6, 8), "Discretion was lost."),
        (IDS[3], 0, lambda deck: (*deck[:4], BEAM, BEAM, *deck[6:]), "Discretion was lost."),
        (IDS[4], 0, lambda deck: moved(deck, 7, 2), "Light Fingers was lost."),
        (IDS[4], 1, lambda deck: (*deck[:6], deck[-1]), "The goal was not reached in time."),
    ],
)
def test_one_slip_loses_and_the_outcome_says_how(id, ship, slip, reason):
    decks = solution(PUZZLES[id])
    outcome = played(PUZZLES[id], decks | {ship: slip(decks[ship])}).status.outcome
    assert (outcome.winners, outcome.reason) == ((1,), reason)


def test_only_the_solver_acts_and_it_sees_the_enemys_deck_and_draws_no_cards():
    game = begin(FLEET, PUZZLES["hide-and-seek"])
    view = game.view(0)
    assert game.to_act == (0,)
    assert task_words(view) == "Destroy Hearsay. Do not lose Discretion."
    assert [step.end for step in BOOK.forecast(view, {})[1].steps][1::6] == [141, 572]
    assert not any(ship.hand.drawn for ship in view.ships)
    with pytest.raises(Refused, match="already committed"):
        game.submit(1, Commit())
    game.submit(0, Commit())
    assert any(isinstance(event, ev.CardBegan) and event.ship == 1 for event, _ in game.story(0))


def test_a_forecast_counts_on_a_shield_only_if_the_worst_roll_brings_it_down():
    setup = PUZZLES["grand-larceny"]
    view, decks = begin(FLEET, setup).view(0), solution(setup)
    weaker = (*decks[1][:2], c.Wait(), *decks[1][3:])
    ends = [BOOK.forecast(view, decks | {1: deck})[0].steps[-1] for deck in (decks[1], weaker)]
    assert [type(step.effects[0]) for step in ends] == [ev.Boarded, ev.Fizzled]


def test_a_shot_that_the_enemys_deck_rules_out_is_a_warning_and_no_gamble():
    view = begin(FLEET, PUZZLES["between-the-clouds"]).view(0)
    fire = BOOK.forecast(view, {0: (c.Prime(1), c.Fire())})[0].steps[-1]
    assert warning(fire, 0).startswith("As things stand, this does nothing")
    assert not gamble(fire, 0)


def test_a_rehearsal_keeps_the_enemy_to_its_deck_whatever_is_guessed():
    setup = PUZZLES["playing-possum"]
    trial = Trial(BOOK, begin(FLEET, setup).view(0), solution(setup) | {1: ()}, computer=True)
    assert {roll.winners for roll in rolls(trial, range(5))} == {(0,)}


def test_the_log_has_a_trophy_only_for_a_solution():
    setup = PUZZLES["between-the-clouds"]
    games = played(setup, solution(setup)), played(setup, {})
    logs = [list(narrate(list(game.story(0)))) for game in games]
    assert [any(entry.icon == "trophy" for entry in log) for log in logs] == [True, False]


def test_conceding_fails_it():
    (game := begin(FLEET, PUZZLES["soft-spot"])).submit(0, Concede())
    assert (game.winners, game.status.outcome.reason) == ((1,), "The puzzle was given up.")


def test_it_is_saved_with_its_solution(tmp_path):
    begin(FLEET, PUZZLES["grand-larceny"]).save(tmp_path / "save.json")
    game = battledeck.load(tmp_path / "save.json")
    game.submit(0, Commit(game.view(0).setup.puzzle.solution))
    assert game.winners == (0,)


def rewritten(tmp_path, id, old, new):
    text = (bundled("resources") / "scenarios" / f"{id}.toml").read_text()
    assert old in text
    (path := tmp_path / "mine.toml").write_text(text.replace(old, new, 1))
    return prepare(LIBRARY.lookup(str(path), "scenario"), LIBRARY)[1]


def test_the_manuals_example_is_a_puzzle_that_its_solution_wins(tmp_path, seeds):
    page = (bundled("docs") / "puzzles.md").read_text("utf-8")
    (path := tmp_path / "mine.toml").write_text(page.split("```toml")[1].split("```")[0])
    setup = prepare(LIBRARY.lookup(str(path), "scenario"), LIBRARY)[1]
    assert played(setup, solution(setup), seeds[-1]).winners == (0,)
    assert played(setup, {0: (c.Wait(), c.Wait(), *solution(setup)[0])}).winners == (1,)


def test_a_solution_that_does_not_win_is_doubted(tmp_path):
    assert doubts(PUZZLES["soft-spot"]) == []
    (warning,) = doubts(rewritten(tmp_path, "soft-spot", "damage = 46", "damage = 0"))
    assert warning.startswith("Its solution fails in 50 of 50 tries. ")


def test_a_ship_begins_as_its_file_says(tmp_path):
    keys = "shield = { aft = 0, port = 4 }\nrads = 7\nheld = { impulse = 1 }"
    ship = rewritten(tmp_path, "soft-spot", "shield = { aft = 0 }", keys).ships[1]
    assert (ship.hull, ship.checks, ship.rads) == (4, 2, 7)
    assert [ship.shield_left(side) for side in ("fore", "aft", "port")] == [18, 0, 4]
    assert [ship.layers_left(side) for side in ("fore", "aft", "port")] == [2, 0, 1]
    assert (ship.modules[0].held, ship.modules[0].primed) == (1, (3, 2))


GOAL = 'name = "Harbour Watch"\ngoals = [{ goal = "survive", rounds = 2 }]'
TASKS = 'destroy = ["Dowager"]\nprotect = ["Last Straw"]'


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('destroy = ["Dowager"]', 'destroy = ["Dowger"]', r"puzzle.destroy.*dowager"),
        ('destroy = ["Dowager"]', 'destroy = ["Last Straw"]', "is on the first side"),
        ('protect = ["Last Straw"]', 'protect = ["Dowager"]', "is an enemy"),
        (TASKS, "", "needs a task"),
        ("[puzzle]", "round_limit = 3\n[puzzle]", "lasts one round"),
        ('name = "Harbour Watch"', GOAL, "this goal takes 2"),
        ('name = "House Ottery"', GOAL, "only the first side has goals"),
        (
            'name = "House Ottery"',
            'name = "X"\nbudget = 90\nzone = [[0, 0]]',
            "no side has a budget",
        ),
        ("damage = 46", "damage = 50", r"ships\[1\].damage.*50 boxes"),
        ("aft = 0", "aft = 19", "holds only 18"),
        ("held = { Beam = 3 }", "held = { Beam = 6 }", r"held.*only 5 cards"),
        ("held = { Beam = 3 }", "held = { Baem = 3 }", r"held.*beam"),
        ('module = "Missile"', 'module = "Lance"', r"deck\[2\].module"),
        ('target = "Dowager"', 'target = "Last Straw"', r"deck.*own side"),
        ("cell = [8, 2]", "cell = [80, 2]", r"deck.*off the board"),
    ],
)
def test_a_faulty_puzzle_is_refused_with_its_place_and_cause(tmp_path, old, new, cause):
    with pytest.raises(BadFile, match=cause):
        rewritten(tmp_path, "soft-spot", old, new)


def test_a_deck_needs_a_puzzle(tmp_path):
    with pytest.raises(BadFile, match=r"deck.*\[puzzle\]"):
        rewritten(tmp_path, "first-blood", '"Vigil", ', '"Vigil", deck = [{ card = "wait" }], ')
