import pytest

import battledeck
from battledeck.core.content import Key
from battledeck.core.errors import Refused
from battledeck.files.folder import Folder
from battledeck.files.stock import Stock
from battledeck.fleet import cards as c
from battledeck.fleet.conditions import AllOf, HasPrimed
from battledeck.fleet.design import SHIP
from battledeck.fleet.doctrines import as_default, default_deck
from battledeck.fleet.modules import CARDS
from battledeck.fleet.slipway import slipway
from battledeck.fleet.steps import Engage, Primes
from tests.engine.fleet.builders import (
    BEAM,
    CATALOGUE,
    IMPULSE,
    battle,
    design,
    play_round,
    ship,
)

STEPS = (Primes("beam", 2), c.Fire())
KEY = Key(SHIP, "test")


def standoff():
    return battle(ship(0, (2, 5), IMPULSE, BEAM, deck=STEPS), ship(1, (4, 5), IMPULSE, hull=99))


def test_a_ship_with_no_orders_plays_its_default_deck():
    game = standoff()
    assert [each.program.deck for each in game.state.ships] == [(*[c.Prime(1)] * 2, c.Fire()), ()]
    play_round(game)
    assert game.state.ships[1].hull < 99


def test_orders_take_its_place():
    play_round(game := standoff(), {0: [c.Wait()]})
    assert game.state.ships[1].hull == 99


def test_it_survives_saving_and_loading_a_battle(tmp_path):
    (game := standoff()).save(tmp_path / "save.json")
    loaded = battledeck.load(tmp_path / "save.json")
    assert play_round(loaded) == play_round(game)
    assert loaded.state == game.state


def test_it_survives_saving_and_loading_a_library(tmp_path):
    steps = (Primes("impulse"), Engage(), Primes("beam", 5, True), c.Fire(when=HasPrimed()))
    Folder(tmp_path).write(Stock().put(KEY, design(IMPULSE, BEAM, deck=steps)))
    assert Folder(tmp_path).saved[KEY].deck == steps


@pytest.mark.parametrize("shots", range(CARDS + 1))
def test_a_deck_laid_out_by_hand_comes_back_card_for_card(shots):
    deck = (c.Prime(0), *[c.Prime(1)] * shots, c.Fire())
    view = slipway(design(IMPULSE, BEAM), CATALOGUE)
    view = slipway(design(IMPULSE, BEAM, deck=as_default(view, view.ships[0], deck)), CATALOGUE)
    assert default_deck(view, view.ships[0]) == deck


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (Primes("baem"), r"deck\[1\].kind.*beam"),
        (c.Fire(1), "cannot name a ship"),
        (c.Move(c.GoTo((3, 3))), "cannot name a ship, a cell"),
        (c.Fire(aim="baem"), r"deck\[1\].aim"),
        (c.Fire(when=HasPrimed("baem")), r"deck\[1\].when"),
        (c.Fire(when=AllOf(())), "nothing in it"),
    ],
)
def test_a_deck_names_nothing_that_is_not_in_every_battle(step, cause):
    with pytest.raises(Refused, match=cause):
        Stock().put(KEY, design(IMPULSE, BEAM, deck=(step,)))
