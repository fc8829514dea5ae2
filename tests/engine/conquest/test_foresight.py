from battledeck.conquest import Attack, Build, Move, foresight, lanes
from battledeck.conquest.cards import Effect
from battledeck.conquest.check import cost_of, refusal
from tests.engine.conquest.staging import HOME, TUNING, ship, staged, star

CORRIDOR = (".~.....", "######.", *["." * 7] * 5)
FIELD = [Effect("interdict", here=True)]


def test_reach_is_every_move_that_would_be_accepted():
    full = [ship("tack", (1, 0))] * (TUNING.stack - 1)
    state = staged(ship("tack", HOME), ship("anvil", HOME), *full, ship("glint", (0, 1), 1)).state
    cells = state.setup.board.cells()
    accepted = {cell for cell in cells if not refusal(state, 0, Move((0, 1), cell))}
    assert set(foresight.reach(state, state.galaxy.vessels[:2])) == accepted
    assert (0, 1) in accepted and (1, 0) not in accepted


def test_ships_can_move_only_in_their_turn_and_before_the_fighting():
    game = staged(ship("anvil", HOME), *[ship("tack", HOME)] * 2, ship("glint", (0, 1), 1))
    assert [vessel.id for vessel in foresight.movable(game.state, 0, HOME)] == [1, 2, 0]
    assert not foresight.movable(game.state, 1, (0, 1))
    game.submit(0, Move((1,), (0, 1)), Attack((0, 1)))
    assert not foresight.movable(game.state, 0, HOME)


def test_a_way_is_cut_short_by_what_stops_it_and_not_by_distance():
    state = staged(ship("tack", HOME), rows=CORRIDOR).state
    fleet = state.galaxy.vessels
    assert foresight.cut_short(state, fleet, (2, 0)) == (HOME, (1, 0))
    assert foresight.halt(state, 0, (1, 0)) == "nebula"
    assert foresight.cut_short(state, fleet, (0, 6)) == ()


def test_the_field_that_is_drawn_is_the_one_that_stops_ships():
    state = staged(star((3, 3), "minor", 1, effects=FIELD), ship("glint", (3, 3), 1)).state
    fields = {cell for each in state.galaxy.systems for cell in lanes.field_of(state, each)}
    assert fields == lanes.interdicted(state, 0) and len(fields) == 5
    assert [foresight.halt(state, 0, cell) for cell in ((3, 2), (3, 3))] == [
        "interdiction",
        "enemy",
    ]


def test_the_ship_sent_alone_is_the_cheapest_that_will_do():
    state = staged(
        ship("maul", HOME), ship("tack", HOME), star((1, 0), "major"), star((0, 1))
    ).state
    sent = [
        foresight.scout(state, state.galaxy.vessels, to).hull for to in ((1, 0), (0, 1), (1, 1))
    ]
    assert sent == ["maul", "tack", "tack"]


def test_a_site_that_is_only_too_dear_still_has_its_price():
    state = staged(star((2, 2), "minor", 0), tokens=0).state
    sites = foresight.sites(state, 0, lambda cell: Build(cell, "anvil"))
    assert sites[HOME].price == cost_of(state, 0, Build(HOME, "anvil"))
    reason = "Star C3 has no Capital or Shipyard, so it cannot build ships."
    assert sites[2, 2] == (None, reason, "no yard")
