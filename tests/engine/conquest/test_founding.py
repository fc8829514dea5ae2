import re
from collections import Counter

import pytest
from msgspec.structs import replace

from battledeck.conquest import Build
from battledeck.conquest.catalogue import ownership_cards
from battledeck.conquest.economy import funds
from battledeck.conquest.founding import generated, own_hulls, tenders, with_designs, with_names
from battledeck.conquest.galaxies.layout import lay_out
from battledeck.core.errors import Invalid
from battledeck.files.games import begin
from battledeck.files.library import Library, built_in_library
from battledeck.files.places import bundled
from battledeck.fleet.design import COLOURS, Mount
from tests.engine.conquest.staging import CATALOGUE, CONQUEST, HULLS, setup_of
from tests.engine.files.samples import write

LIBRARY = built_in_library()
CARDS = ownership_cards(LIBRARY).values()
HERON = replace(HULLS["rapier"], name="Heron", armour=30)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_realm_starts_with_a_major_capital_and_two_frigates(seats):
    setup = generated(LIBRARY, "hex", COLOURS[:seats], 1)
    assert (setup.turn_limit, len(setup.sides)) == (40, seats)
    for seat in range(seats):
        (capital,) = setup.galaxy.systems_of(seat)
        assert (capital.stage, capital.improvements) == ("major", ("capital",))
        assert not capital.card.effects
        ships = [(setup.hulls[each.hull], each.cell) for each in setup.galaxy.vessels_of(seat)]
        kinds = [(design.ship_class, design.colour, cell) for design, cell in ships]
        assert kinds == [("frigate", COLOURS[seat], capital.cell)] * 2


@pytest.mark.parametrize(("shape", "seats"), [("hex", 2), ("hex", 4), ("square", 3)])
def test_like_systems_have_one_rule_under_different_names(shape, seats):
    galaxy = generated(LIBRARY, shape, COLOURS[:seats], 2).galaxy
    assert len({system.name for system in galaxy.systems}) == len(galaxy.systems)
    for site in lay_out(shape, seats, 2).sites:
        (effects,) = {galaxy.system_at(cell).card.effects for cell in site.cells}
        assert bool(effects) == site.ruled
    assert [card.effects for card in CARDS].count(galaxy.systems[0].card.effects) == 1


def test_colours_and_names_leave_the_map_as_it_is():
    usual = generated(LIBRARY, "square", ["red", "blue"], 3)
    other = with_names(generated(LIBRARY, "square", ["green", "red"], 3, None), [" Us ", " "])
    assert (other.board, other.galaxy.systems) == (usual.board, usual.galaxy.systems)
    assert (other.sides, other.turn_limit) == (("Us", CATALOGUE.colours["red"].name), None)


def test_too_few_cards_are_named_as_the_cause(home):
    write(home / "systems/near-stars.toml", 'format = 1\nsystems = [{ id = "a", name = "A" }]')
    with pytest.raises(Invalid, match="too few ownership cards"):
        generated(Library(), "hex", ["red", "blue"], 0)


def test_about_half_the_cards_have_a_rule_and_their_words_give_its_figures():
    ruled = [card for card in CARDS if card.effects]
    assert len({card.name for card in CARDS}) == len(CARDS) >= 40
    assert 0.4 <= len(ruled) / len(CARDS) <= 0.6
    assert set(Counter(card.effects for card in ruled).values()) == {1, len(COLOURS)}
    for card in ruled:
        amounts, figures = (
            {e.amount for e in card.effects},
            {*map(int, re.findall(r"\d+", card.text))},
        )
        assert amounts - {1} <= figures <= amounts, card.name
        assert (bundled("assets") / "art" / "icons" / f"{card.icon}.svg").is_file()


def test_a_design_that_is_brought_is_built_at_the_price_that_was_quoted():
    setup = setup_of()
    cost = tenders(setup, 0, {"heron": HERON})["heron"].cost
    setup = with_designs(setup, 0, {"heron": HERON})
    assert (own_hulls(setup, 0), own_hulls(setup, 1)) == (["heron"], [])
    game = next(g for seed in range(20) if (g := begin(CONQUEST, setup, seed)).to_act == (0,))
    before = funds(game.state, 0)
    game.submit(0, Build((0, 0), "heron"))
    assert before - funds(game.state, 0) == cost > 1


def test_a_design_never_replaces_another_of_its_id():
    setup = with_designs(setup_of(), 1, {"rapier": HERON})
    assert [setup.hulls[hull] for hull in own_hulls(setup, 1)] == [HERON]
    assert setup.hulls["rapier"] == HULLS["rapier"]


def test_nothing_is_offered_that_a_realm_has_must_research_or_cannot_fit():
    researched = [hull for each in CATALOGUE.technologies.values() for hull in each.designs]
    designs = {id: HULLS[id] for id in ("tack", "glint", *researched)}
    designs["odd"] = replace(HERON, modules=(Mount("harpoon"),))
    assert list(tenders(setup_of(), 0, designs)) == ["glint"]
