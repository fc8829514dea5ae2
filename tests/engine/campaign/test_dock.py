import pytest

from battledeck import Refused
from battledeck import campaign as c
from battledeck.campaign.dock import repairs
from battledeck.campaign.outlook import cautions
from battledeck.campaign.quartermaster import suggest
from battledeck.campaign.state import next_chapter
from battledeck.fleet.ship import Layer
from tests.engine.campaign.builders import (
    ANN,
    BIG,
    BO,
    CY,
    HOOK,
    company,
    errand,
    fought,
    ship_of,
    with_company,
    with_module,
)


@pytest.fixture
def battered():
    """With 17 supply, before the boarding action."""
    game = errand()
    modules = with_module(ship_of(game), 1, condition="destroyed", held=0)
    shields = (Layer(2), Layer(1), Layer(), Layer())
    scars = {"damage": 17, "thrust_step": 2, "penalty": 1, "shields": shields, "modules": modules}
    return fought(game, changes={BIG: scars})


def posts(game):
    return [officer.ship for officer in company(game).officers]


@pytest.mark.parametrize(
    ("job", "cost", "result"),
    [
        (c.Patch(BIG, 5), 2, lambda ship: (ship.damage, ship.checks) == (12, 0)),
        (c.Patch(BIG, 1), 1, lambda ship: (ship.damage, ship.checks) == (16, 1)),
        (c.Mend(BIG, "shields"), 2, lambda ship: ship.shields == (Layer(),) * 4),
        (c.Mend(BIG, "thrust"), 2, lambda ship: ship.thrust == ship.full_thrust),
        (c.Mend(BIG, "guns"), 1, lambda ship: ship.penalty == 0),
        (c.Rebuild(BIG, 1), 9, lambda ship: ship.modules[1].fitted and ship.modules[1].held == 5),
        (c.Fit(BIG, 0), 2, lambda ship: (ship.modules[-1].name, ship.damage) == ("Lance C", 17)),
    ],
)
def test_each_job_has_its_price_and_its_result(battered, job, cost, result):
    assert not result(ship_of(battered))
    battered.submit(0, job)
    assert company(battered).supply == 17 - cost
    assert result(ship_of(battered))


def test_the_listed_repairs_leave_a_ship_as_new(battered):
    game = with_company(battered, supply=99)
    game.submit(0, *repairs(game.state, BIG))
    assert ship_of(game) == ship_of(errand())


@pytest.mark.parametrize(
    ("commands", "reason"),
    [
        (
            [c.Rebuild(BIG, 1), c.Patch(BIG, 17), c.Fit(BIG, 0), c.Hire(0)],
            "takes 2 supply, and you",
        ),
        ([c.Patch(BIG, 18)], "Big has 17 of its boxes marked"),
        ([c.Mend(HOOK, "guns")], "Nothing is wrong with Hook's guns"),
        ([c.Rebuild(BIG, 0)], "Nothing is wrong with Big's Impulse"),
        ([c.Strip(HOOK, 0), c.Fit(BIG, 0), c.Fit(BIG, 0)], "Big has no free bay"),
        ([c.Strip(HOOK, 0)] * 6, "must keep its last module"),
        ([c.Heal(ANN)], "Ann has no wound"),
        ([c.Assign(CY, True)], "room for 2 officers"),
        ([c.Assign(ANN, False), c.Assign(BO, False), c.Launch()], "at least one officer"),
        ([c.Sell(1)], "no spare module 1"),
        ([c.Mend(BIG, "paint")], "malformed"),
        ([c.Retry()], "has just been lost"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_reason(battered, commands, reason):
    with pytest.raises(Refused, match=reason):
        battered.submit(0, *commands)


def test_the_enemy_has_no_say_at_the_dock():
    with pytest.raises(Refused, match="for Us alone"):
        errand().submit(1, c.Launch())


def test_a_sound_module_is_stripped_to_the_hold_and_a_wreck_is_scrapped(battered):
    battered.submit(0, c.Strip(BIG, 1), c.Strip(HOOK, 2))
    assert [spare.type for spare in company(battered).hold] == ["lance", "marine"]
    battered.submit(0, c.Sell(1))
    assert company(battered).supply == 17 + 4


def test_a_fitted_module_sails_with_its_ore():
    game = errand()
    game.submit(0, c.Fit(HOOK, 0), c.Launch())
    ship = game.view(0).ships[HOOK]
    assert ship.modules[-1].kind == "lance"
    assert dict(ship.ore)[f"{ship.modules[-1].type.ore}2"] > 0


def test_officers_change_places_and_take_their_skill_with_them():
    game = errand()
    game.submit(0, c.Post(ANN, HOOK), c.Post(CY, HOOK))
    assert posts(game) == ["Hook", "Big", "Hook"]
    game.submit(0, c.Launch())
    crews = [ship.design.officers for ship in game.view(0).ships[:2]]
    assert [(crew.weaponry, crew.science, crew.engineering) for crew in crews] == [
        (1, 0, 0),
        (2, 1, 0),
    ]


def test_a_hired_ship_joins_the_line_and_the_offer_goes():
    game = errand()
    game.submit(0, c.Hire(0))
    assert (company(game).supply, company(game).offers) == (1, ())
    game.submit(0, c.Launch())
    assert [ship.name for ship in game.view(0).ships] == ["Big", "Hook", "Pup", "Guard"]


def test_the_player_is_cautioned_before_a_launch():
    game = errand()
    game.submit(0, c.Strip(BIG, 0))
    assert list(cautions(game.state, next_chapter(game.state))) == [
        "Big has no working impulse module, and cannot move.",
        "Left ashore: Cy.",
    ]


def test_the_suggested_work_mends_what_matters_and_is_then_content(battered):
    jobs, words = suggest(battered.view(0))
    battered.submit(0, *jobs)
    assert (ship_of(battered).penalty, posts(battered)[CY] is None) == (0, False)
    assert "ending Big's guns" in words
    assert suggest(battered.view(0)) == ([], "Nothing is worth its price.")
