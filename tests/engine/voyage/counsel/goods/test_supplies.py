import pytest

from battledeck.voyage.cards import Collect
from battledeck.voyage.commands import Commit, Quote
from battledeck.voyage.counsel.goods import supplies
from battledeck.voyage.counsel.intrigue import names
from battledeck.voyage.forecast import forecast
from battledeck.voyage.state import Part, Site, sky_of
from tests.engine.voyage.staging import (
    career,
    neighbour,
    primes,
    view_of,
    with_captain,
    with_parts,
    with_secret,
    with_world,
)


def test_modules_that_share_an_ore_share_its_turns():
    state = with_captain(with_parts(career(), 0, ("warp", 3), ("warp", 3)), ore={"A3": 7})
    setup, captain = state.setup, state.world.captains[0]
    assert supplies.feed_words(setup, captain, "A3") == (
        "2 of your modules burn it: enough for 3 turns or more."
    )
    assert supplies.ores_of(setup, captain) == ["X1", "A3"]
    assert [supplies.short_of(setup, captain, ore) for ore in ("X1", "A3", "B2")] == [
        True,
        False,
        False,
    ]
    assert supplies.burnt_by(setup, "A3") == "Feeds tech 3: Warp."


def test_the_dearest_surplus_leaves_out_what_the_ship_will_burn():
    state = with_captain(with_parts(career(), 0, ("warp", 5)), ore={"A5": 10, "B2": 3})
    assert supplies.dearest(state.setup, state.world.captains[0]) == "B2"


def test_a_source_is_the_readiest_one():
    def source(state):
        return supplies.source(view_of(state), state.world.captains[0], "A2")

    state = career()
    assert source(with_world(state, posts=())).means == "unknown"
    assert source(state).words.startswith("A2 is offered here for")
    assert "refined" in source(state := with_captain(state, ore={"A3": 1})).words
    assert (
        "deposit" in source(state := with_secret(state, "exploration", 0, ore="A2", units=5)).words
    )
    assert source(with_captain(state, ore={"A2": 4})) == ("held", "The hold has 4 of A2.")


def test_a_flow_parts_dealing_from_work_and_upkeep():
    state = with_captain(career(), ore={"X1": 20, "B3": 5, "C2": 1})
    orders = Commit((*primes(state, "impulse"), Collect()), (Quote("B3", "sell", 1),))
    captain, seen = state.world.captains[0], forecast(view_of(state), orders)
    flows = supplies.flows(captain, seen)
    assert flows == {"B3": (-5, 0, 0), "X1": (0, seen.steps[-1].event.units, 1)}
    assert flows["B3"].words == "−5 by dealing"
    assert supplies.cards_planned(captain, seen) == {captain.parts[orders.deck[0].module].id: 1}


def test_a_module_starves_only_if_it_lacks_a_card_and_the_ore():
    state = with_parts(career(), 0, ("impulse", 2), ("warp", 2))
    seen = forecast(view_of(state), Commit((*primes(state, "impulse"), Collect())))
    assert supplies.starving(seen) == [state.world.captains[0].parts[-2].id]


@pytest.mark.parametrize(
    ("kind", "fields", "name"),
    [
        ("exploration", {"ore": "B3", "units": 9}, "B3 deposit"),
        ("salvage", {"part": Part(99, "warp", 3)}, "Wreck: tech 3 Warp"),
        ("navigation", {}, "Route to {star}"),
        ("adventure", {}, "{adventure}"),
    ],
)
def test_every_secret_has_a_name_and_says_where_and_until_when(kind, fields, name):
    state = career()
    adventure, star = next(iter(state.setup.catalogue.adventures.values())), neighbour(state)
    site = Site(adventure.id, ()) if kind == "adventure" else None
    secret = with_secret(state, kind, star, until=77, site=site, **fields).world.secrets[-1]
    place, help = sky_of(state).star(star).name, names.secret_help(view_of(state), secret)
    assert names.secret_name(view_of(state), secret) == name.format(
        star=place, adventure=adventure.name
    )
    assert place in help
    assert "turn 77" in help
