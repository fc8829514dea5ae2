from collections import Counter

import pytest
from msgspec.structs import replace

from battledeck import Refused
from battledeck.fleet import Fire, Follow, Move, Prime, Special, Wait, wording
from battledeck.fleet import events as ev
from battledeck.fleet.design import Shield
from battledeck.fleet.effects import Effect
from battledeck.fleet.officers import Hand, OfficerCard, Officers
from battledeck.fleet.ship import Layer
from tests.engine.fleet.builders import (
    BEAM,
    CATALOGUE,
    IMPULSE,
    SHIELD,
    battle,
    dealt,
    fizzle,
    gunship,
    holding,
    mount,
    of,
    only,
    play_round,
    primed,
    ship,
    with_card,
)

HERE, THERE, CARD = (2, 5), (7, 5), Special("card")
HASTE = Effect("haste", 1)
CREW = replace(
    CATALOGUE,
    cards={
        "a": OfficerCard("A", HASTE, "science"),
        "b": OfficerCard("B", HASTE, "science", "strong"),
        "c": OfficerCard("C", HASTE, "science", "wild"),
        "m": OfficerCard("M", HASTE, "medical"),
        "w": OfficerCard("W", HASTE, "weaponry"),
    },
)


def crewed(*kept, seed=0, **skills):
    own = replace(ship(0, HERE, officers=Officers(**skills)), hand=Hand(kept=kept))
    return battle(own, ship(1, THERE), catalogue=CREW, seed=seed)


def drawn(game):
    return game.state.ships[0].hand.drawn


def played(game, *ids):
    return [event.card for event in of(play_round(game, {0: map(Special, ids)}), ev.Altered)]


class TestDrawing:
    def test_each_round_an_officer_draws_as_many_as_their_skill_and_the_rest_are_lost(self):
        game = crewed(science=3, medical=2)
        for _ in range(3):
            officers = Counter(CREW.cards[id].officer for id in drawn(game))
            assert officers == {"science": 3, "medical": 2}
            play_round(game)

    def test_strong_cards_are_few_and_wild_ones_very_few(self):
        seen = Counter(id for seed in range(40) for id in drawn(crewed(science=10, seed=seed)))
        assert seen["a"] > 2 * seen["b"] > 4 * seen["c"] > 0

    def test_each_officer_may_put_one_in_the_deck(self):
        game = crewed(medical=2, weaponry=1)
        with pytest.raises(Refused, match="medical officer may put only one card"):
            played(game, "m", "m")
        assert played(game, "m", "w") == ["m", "w"]

    def test_a_scenarios_card_is_good_for_one_use(self):
        game = crewed("c")
        with pytest.raises(Refused, match="no more of C"):
            played(game, "c", "c")
        assert played(game, "c") == ["c"]
        assert not of(play_round(game), ev.Altered)

    @pytest.mark.parametrize("ids", ["ab", "ba", "aa"])
    def test_a_kept_card_that_was_also_drawn_does_not_use_up_the_officer(self, ids):
        game = crewed("a", science=10)
        assert {"a", "b"} <= set(drawn(game))
        assert played(game, *ids) == list(ids)

    def test_a_card_that_nobody_draws_is_the_scenarios_even_once_played(self):
        view = battle(ship(0, HERE), ship(1, THERE), catalogue=with_card("haste")).view(0)
        assert "From the scenario" in wording.card_help(view, view.ships[0], CARD)


def play(catalogue, own, enemy, deck=(CARD,), answer=()):
    game = battle(dealt(own), enemy, catalogue=catalogue)
    return game, play_round(game, {0: deck, 1: answer})


class TestAid:
    @pytest.mark.parametrize(
        ("tech", "limit", "skill", "shots"), [(2, 3, 3, 4), (3, 1, 3, 4), (3, 3, 2, 5)]
    )
    def test_a_boost_doubles_up_to_the_cards_tech_and_the_skill(self, tech, limit, skill, shots):
        own = gunship(0, HERE, 1, tech=tech, officers=Officers(weaponry=skill))
        catalogue = with_card("boost", limit, "weapon", officer="weaponry")
        game, events = play(catalogue, own, ship(1, THERE), [CARD, Fire()])
        assert len(only(events, ev.Hit).shots) == shots
        assert game.state.ships[0].modules[0].level == tech

    def test_a_doubled_impulse_card_goes_twice_as_far(self):
        own, move = primed(ship(0, HERE, IMPULSE), 0), Move(Follow("F" * 12))
        game, _ = play(with_card("boost", 1, "impulse"), own, ship(1, (2, 9)), [CARD, move])
        assert game.state.ships[0].cell == (10, 5)

    @pytest.mark.parametrize(("held", "after"), [(0, 2), (4, 5)])
    def test_a_reload_never_passes_five_cards(self, held, after):
        own = holding(ship(0, HERE, BEAM, ore={}), 0, held)
        game, _ = play(with_card("reload", 2), own, ship(1, THERE))
        assert game.state.ships[0].modules[0].held == after

    def test_haste_shortens_later_cards_this_round(self):
        game, events = play(
            with_card("haste", 30), ship(0, HERE, mass=100), ship(1, THERE), [CARD, Wait()]
        )
        assert [began.end for began in of(events, ev.CardBegan)] == [100, 170]
        assert game.state.ships[0].card_ticks == 100

    @pytest.mark.parametrize(
        ("does", "figure", "after"),
        [("purge", "rads", 0), ("mend", "damage", 2), ("restore", "shields", (Layer(),) * 4)],
    )
    def test_a_remedy_works_only_on_a_ship_that_needs_it(self, does, figure, after):
        sound = ship(0, HERE, shield=Shield(4, 2))
        hurt = replace(sound, rads=2, damage=5, shields=(Layer(1), Layer(1), Layer(), Layer()))
        game, _ = play(with_card(does, 3), hurt, ship(1, THERE))
        assert getattr(game.state.ships[0], figure) == after
        assert "nothing" in fizzle(play(with_card(does, 3), sound, ship(1, THERE))[1])

    @pytest.mark.parametrize(("cell", "gap"), [((18, 1), 0), (THERE, 1)])
    def test_a_jump_across_the_board_ends_in_a_free_cell(self, cell, gap):
        deck = [Special("card", cell=cell)]
        game, _ = play(with_card("blink"), ship(0, HERE), ship(1, THERE), deck)
        assert game.state.setup.board.grid.range(game.state.ships[0].cell, cell) == gap


class TestHarm:
    @pytest.mark.parametrize(("mass", "ticks"), [(250, [400]), (100, [100, 350])])
    def test_a_stall_delays_the_card_under_way_but_not_one_that_ends_with_it(self, mass, ticks):
        ships = ship(0, HERE, mass=100), ship(1, THERE, mount("guard"), mass=mass)
        _, events = play(with_card("stall", 150), *ships, answer=[Prime(0), Prime(0)])
        assert [primed.tick for primed in of(events, ev.Primed)] == ticks

    def test_a_stall_runs_on_into_the_next_round(self):
        ships = ship(0, HERE, mass=500), ship(1, THERE, IMPULSE, mass=50)
        game, _ = play(with_card("stall", 300), *ships)
        assert only(play_round(game, {1: [Prime(0)]}), ev.Primed).tick == 250

    def test_shields_are_down_for_this_round_only(self):
        own = primed(gunship(0, HERE, 5), 0)
        enemy = primed(ship(1, THERE, SHIELD, shield=Shield(9, 2)), 0)
        game, events = play(with_card("expose"), own, enemy, [CARD, Fire()])
        assert [hit.through for hit in of(events, ev.Hit)] == [5, 5]
        assert only(play_round(game, {0: [Prime(0), Fire()]}), ev.Hit).through == 0

    @pytest.mark.parametrize(
        ("does", "figure", "after"),
        [
            ("irradiate", lambda ship: ship.rads, 1),
            ("slow", lambda ship: ship.thrust, 2),
            ("blind", lambda ship: ship.penalty, 2),
            ("strip", lambda ship: (ship.modules[0].held, len(ship.modules[0].primed)), (0, 3)),
            ("spoil", lambda ship: (ship.modules[0].held, len(ship.modules[0].primed)), (2, 1)),
        ],
    )
    def test_each_harm_falls_on_the_enemy(self, does, figure, after):
        enemy = primed(ship(1, THERE, BEAM, ore={}), 0, 0, 0)
        game, _ = play(with_card(does, 2), ship(0, HERE), enemy)
        assert figure(game.state.ships[1]) == after

    def test_it_reaches_only_as_far_as_its_range(self):
        ships = ship(0, HERE), ship(1, THERE)
        assert "within range 4" in fizzle(play(with_card("blind", range=4), *ships)[1])
        assert only(play(with_card("blind", range=5), *ships)[1], ev.Altered).target == 1
