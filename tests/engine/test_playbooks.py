"""A player's tools cope with whatever random play leads to, in battles and in duels."""

from random import Random

import pytest
from msgspec.structs import replace

from battledeck.core.ruleset import EVERYTHING, PUBLIC
from battledeck.fleet import cards as c
from battledeck.fleet import cautions, rehearsal, wording
from battledeck.fleet import events as ev
from battledeck.fleet.check import check_deck
from battledeck.fleet.contest import fleet_of
from battledeck.fleet.doctrines import DOCTRINE, adapt, doctrine_of, steps_of
from battledeck.fleet.forecast import volley_of
from battledeck.fleet.report import report
from battledeck.fleet.timeline import timelines
from tests.engine.fleet.random_play import LIBRARY
from tests.engine.played import RANDOM_PLAY, WITH_DECKS, events_of, played, sampled


@pytest.fixture(params=WITH_DECKS)
def game(request):
    return played(request.param, "random")


@pytest.fixture
def book(game):
    return RANDOM_PLAY[game.ruleset.name].BOOK


@pytest.fixture
def views(game):
    """A few moments at which a seat has decks to write."""
    states = [game.state_at(step) for step in range(len(game.history) - 1)]
    states = sampled([state for state in states if state.ships], 3)
    return [game.ruleset.view(state, game.ruleset.status(state).to_act[0]) for state in states]


def random_decks(view):
    for seed in range(9):
        (command,) = RANDOM_PLAY[view.ruleset].commands(view, Random(seed))
        if orders := getattr(command, "orders", ()):
            return {order.ship: order.deck for order in orders}
    raise AssertionError("No orders were drawn.")


def test_random_play_uses_every_card():
    events = [event for id in WITH_DECKS for event in events_of(played(id, "random"))]
    cards = [card for event in events if isinstance(event, ev.DeckLoaded) for card in event.deck]
    assert {type(card) for card in cards} == set(c.Card.__args__)


def test_it_is_narrated_and_reported_for_any_seat(game, book):
    for seat in (0, PUBLIC, EVERYTHING):
        story = list(game.story(seat))
        entries = list(book.narrate(story))
        assert all(entry.text and "None" not in entry.text for entry in entries)
        assert entries[-1].text == game.status.outcome.reason
        result = report(book, game.ruleset.view(game.state_at(0), seat), story)
        assert sum(s.dealt for s in result.ships) == sum(s.taken for s in result.ships)
        for side, marks in enumerate(result.health):
            ships = [ship for ship in game.state.ships if ship.seat == side]
            assert marks[-1][1] == sum(book.health(ship)[0] for ship in ships)
            assert 0 <= marks[-1][0] <= game.rounds


def test_each_real_round_has_a_timeline(game):
    for step in range(1, len(game.history)):
        opening = game.ruleset.view(game.state_at(step - 1), 0)
        if any(isinstance(event, ev.RoundBegan) for event in game.history[step].events):
            lines = timelines(opening, game.frames(0, step), 0)
            known = 0, *opening.setup.scripted
            assert list(lines) == [ship.id for seat in known for ship in fleet_of(opening, seat)]


def test_random_decks_are_forecast_and_worded(views, book):
    for view in views:
        decks = random_decks(view)
        lines = book.forecast(view, decks)
        for id, deck in decks.items():
            assert tuple(step.card for step in lines[id].steps) == deck
            for step in lines[id].all_steps:
                words = wording.card_name, wording.card_line, wording.card_help
                assert all(word(view, step.after.ships[id], step.card) for word in words)
                assert "None" not in cautions.warning(step, id) + cautions.gamble(step, id)
                if volley := volley_of(step):
                    assert volley.odds.pmf.sum() == pytest.approx(1)


def test_every_card_and_choice_on_offer_is_accepted_and_has_words(views, book):
    for view in views:
        for id, deck in random_decks(view).items():
            ship = view.ships[id]
            cards = [*book.hand(view, ship), *deck]
            choices = [choice for card in cards for choice in book.choices(view, ship, card)]
            assert all(heading and label for heading, label, _ in choices)
            for card in {*cards, *(card for *_, card in choices)}:
                check_deck(book.rules, view, ship, (card,))
                assert wording.card_line(view, ship, card)
                assert wording.card_help(view, ship, card)


def test_the_computer_can_take_over(views, book):
    for view in views:
        ids = [ship.id for ship in fleet_of(view, view.seat)]
        decks = book.plan(view, ids, 3)
        assert list(decks) == ids
        for id, deck in decks.items():
            check_deck(book.rules, view, view.ships[id], deck)


def test_doctrines_and_other_ships_decks_adapt_to_legal_decks(views, book):
    for view in views:
        decks = [(view.ships[id], deck) for id, deck in random_decks(view).items()][:2]
        plans = [doctrine.cards for doctrine in LIBRARY.every(DOCTRINE).values()]
        plans += [steps_of(ship, deck) for ship, deck in decks]
        plans += [doctrine_of("Mine", view, ship, deck).cards for ship, deck in decks]
        for ship in fleet_of(view, view.seat):
            adapted = [adapt(view, ship, plan, book.hand(view, ship)) for plan in plans]
            for deck in adapted:
                check_deck(book.rules, view, ship, deck)


def test_the_last_round_can_be_repeated_in_rehearsal(game, book):
    rounds = [n for n in range(1, len(game.history)) if game.state_at(n - 1).round > 1]
    for step in sampled(rounds, 2) if rounds else [len(game.history) - 1]:
        state = game.state_at(step - 1)
        seat = game.ruleset.status(state).to_act[0]
        story = [frame for n in range(1, step) for frame in game.frames(seat, n)]
        view = game.ruleset.view(state, seat)
        decks = {**rehearsal.repeated(book, view, story), **random_decks(view)}
        opening, frames = rehearsal.rehearse(rehearsal.Trial(book, view, decks), 1)
        assert replace(opening, ships=view.ships, status=view.status) == view
        assert any(entry.kind == "heading" for entry in book.narrate(frames))
