import pytest
from msgspec.structs import replace

from battledeck.conquest import Answer, Attack, EndTurn, Research, economy
from battledeck.conquest.cards import STYLES, Card, Effect
from battledeck.conquest.hulls import design_of, points
from battledeck.conquest.tableau import bonus, cards_of
from tests.engine.conquest.staging import (
    CATALOGUE,
    HULLS,
    PLAIN,
    TUNING,
    come_round,
    fight_out,
    ship,
    staged,
    star,
)

FRONT, NEAR = (3, 3), (2, 0)
COLOURS = list(CATALOGUE.colours)


def holding(*effects):
    return star(NEAR, "minor", 0, effects=effects)


def realm(colour, *pieces):
    rival = next(other for other in COLOURS if other != colour)
    return staged(*pieces, colours=(colour, rival), catalogue=CATALOGUE).state


def test_there_is_a_colour_and_a_nexus_for_each_style():
    assert sorted(colour.style for colour in CATALOGUE.colours.values()) == sorted(STYLES)
    assert len({colour.nexus.effects for colour in CATALOGUE.colours.values()}) == 4


@pytest.mark.parametrize("colour", COLOURS)
def test_matching_nexus_ships_and_colour_gives_an_edge(colour):
    other = COLOURS[COLOURS.index(colour) - 1]
    matched, mixed = (realm(colour, star(NEAR, "nexus", 0, nexus=k)) for k in (colour, other))
    own, borrowed = (CATALOGUE.colours[name].designs[2] for name in (colour, other))

    def colour_cards(state):
        return [held.card for held in cards_of(state, 0) if held.source == "colour"]

    def worth(state, hull):
        return points(state, design_of(state, 0, hull))

    assert len(colour_cards(matched)) > len(colour_cards(mixed)) > len(colour_cards(realm(colour)))
    assert worth(matched, own) > worth(mixed, own)
    assert worth(mixed, borrowed) > worth(matched, borrowed)


def test_a_second_nexus_of_a_kind_adds_only_what_it_does_at_home():
    effects = Effect("speed"), Effect("hold", 2, here=True)
    red = replace(PLAIN.colours["red"], nexus=Card(name="Nexus", effects=effects))
    catalogue = replace(PLAIN, colours={**PLAIN.colours, "red": red})
    nexuses = [star(cell, "nexus", 0, nexus="red") for cell in (NEAR, FRONT)]
    state = staged(*nexuses, catalogue=catalogue).state
    assert bonus(state, 0, "speed") == 1
    assert [bonus(state, 0, "hold", each) for each in nexuses] == [2, 2]


def test_a_turn_order_card_lasts_for_its_turn():
    cards = tuple(Card(name=str(n), effects=(Effect("supply", n),)) for n in range(6))
    game = staged(catalogue=replace(PLAIN, tuning=replace(TUNING, order_cards=cards)))
    for _ in range(4):
        for card, seat in game.state.galaxy.order:
            assert bonus(game.state, seat, "supply") == card
        come_round(game)


def test_an_effect_keeps_to_its_conditions():
    home = holding(Effect("thrust", ship_class="frigate", colour="red", at_home=True))
    state = staged(home, star(FRONT)).state
    ours, unheld = state.galaxy.systems[:2]
    cases = ("tack", ours), ("tack", unheld), ("tack", None), ("glint", ours), ("anvil", ours)
    refitted = [design_of(state, 0, hull, at) != HULLS[hull] for hull, at in cases]
    assert refitted == [True, False, False, False, False]


def test_plunder_is_paid_for_a_rivals_system_alone():
    systems = star(FRONT, "minor", 1), star((4, 4))
    game = staged(holding(Effect("plunder", 4)), *systems, *(ship("tack", s.cell) for s in systems))
    game.submit(0, EndTurn())
    assert [game.state.galaxy.system_at(each.cell).tokens for each in systems] == [4, 0]


def test_salvage_is_paid_to_the_winner_for_each_wreck():
    ships = ship("sledge", FRONT), *[ship("glint", FRONT, 1, damage=99)] * 2
    game = staged(holding(Effect("salvage", 3)), *ships)
    before = economy.funds(game.state, 0)
    game.submit_together([(0, [Attack(FRONT)]), (1, [Answer()])])
    fight_out(game)
    assert (game.state.galaxy.vessels_of(1), economy.funds(game.state, 0)) == ([], before + 6)


def test_a_rearguard_retreats_unharmed():
    cover = star(NEAR, "minor", 1, effects=[Effect("rearguard")])
    game = staged(cover, ship("anvil", FRONT), ship("halo", FRONT, 1))
    game.submit_together([(0, [Attack(FRONT)]), (1, [Answer("retreat")])])
    assert game.state.galaxy.vessel(1).damage == 0


def test_a_card_can_allow_more_research():
    game = staged(holding(Effect("research")))
    game.submit(0, *(Research(tree.technologies[0].id) for tree in CATALOGUE.trees[:2]))
    assert len(game.state.galaxy.realms[0].technologies) == 2


def test_no_pile_of_discounts_makes_anything_free():
    state = staged(holding(*[Effect("ship-discount", 100)] * 3)).state
    assert economy.ship_cost(state, 0, "tack") == 1
