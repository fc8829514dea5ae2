import pytest
from msgspec.structs import replace

from battledeck import Refused, bot, fleet, skirmish
from battledeck import campaign as c
from battledeck.campaign.officers import on_foot, seasoned
from battledeck.fleet.design import Mount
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
    news,
    ship_of,
    with_company,
    with_module,
)

SUNK = {"fate": "destroyed"}
ARM = 4
CHEST = (0, 0, 9, 0, 0, 0, 0, 0, 0, 0)


def officers(game):
    return {officer.name: officer for officer in company(game).officers}


def test_scars_carry_into_the_next_battle_and_passing_things_do_not():
    game = errand()
    big = ship_of(game)
    big = replace(big, modules=with_module(big, 1, held=0))
    scars = {"damage": 20, "thrust_step": 1, "penalty": 2}
    passing = {"rads": 30, "ore": (), "shields": (Layer(1, 4),) * 4}
    modules = with_module(big, 2, held=1, primed=(2,), condition="damaged")
    game = fought(fought(game, changes={BIG: {**scars, **passing, "modules": modules}}))
    game.submit(0, c.Launch())
    ship = game.view(0).ships[BIG]
    assert {name: getattr(ship, name) for name in scars} == scars
    assert (ship.rads, ship.ore, ship.shields, ship.checks) == (0, big.ore, (Layer(1),) * 4, 1)
    assert [(m.held, m.condition) for m in ship.modules[1:3]] == [(0, "sound"), (5, "damaged")]


def test_a_captured_module_goes_to_the_hold_and_one_carried_off_is_gone():
    game = errand()
    hook, beam = ship_of(game, HOOK), ship_of(game).modules[3]
    modules = (*with_module(hook, 5, condition="captured"), replace(beam, origin=(2, 3), held=0))
    game = fought(game, changes={HOOK: {"modules": modules, "modules_lost": 1}})
    assert company(game).hold[-1] == Mount("beam", beam.tech, beam.arcs)
    assert (ship_of(game, HOOK).modules, ship_of(game, HOOK).modules_lost) == (hook.modules[:5], 0)
    assert {("prize", "Beam T1"), ("taken", "Hook")} <= set(news(game))


def test_a_prize_that_is_then_destroyed_is_no_spare():
    game = errand()
    wreck = replace(ship_of(game).modules[3], origin=(2, 3), held=0, condition="destroyed")
    after = fought(game, changes={HOOK: {"modules": (*ship_of(game, HOOK).modules, wreck)}})
    assert (company(after).hold, ship_of(after, HOOK)) == (company(game).hold, ship_of(game, HOOK))


def test_a_lost_ship_stays_lost_and_its_officer_is_wounded_or_killed():
    games = [fought(errand(seed), changes={BIG: SUNK}) for seed in range(12)]
    assert {ship_of(game).name for game in games} == {"Hook"}
    anns = [officers(game).get("Ann") for game in games]
    assert {ann and (ann.wounded, ann.ship, ann.rank) for ann in anns} == {None, (True, None, 1)}


def test_goals_follow_their_ships_when_the_company_shrinks():
    game = fought(fought(errand(), changes={BIG: SUNK}))
    game.submit(0, c.Launch())
    view = game.view(0)
    assert [ship.id for ship in view.ships] == [0, 1, 2]
    assert view.ships[view.setup.goals[0].ship].name == "Barge"


def test_only_those_who_take_part_gain_skill():
    game = fought(errand())
    assert [(o.skill, o.experience) for o in company(game).officers] == [(2, 2), (2, 0), (1, 0)]
    assert ("promoted", "Bo") in news(game)


def test_skill_tells_on_foot():
    game = errand()
    ann, armoury = company(game).officers[ANN], game.state.setup.armoury
    before, after = (on_foot(each, armoury).attributes for each in (ann, seasoned(ann, 4)))
    assert [b - a for a, b in zip(before, after, strict=True)] == [0, 1, 0, 0, 0, 0, 0, 0, 0]


def test_a_wound_from_boarding_costs_skill_until_it_is_healed():
    game = fought(fought(errand()), changes={BO: {"wounds": CHEST}})
    game.submit(0, c.Launch())
    assert game.view(0).ships[HOOK].design.officers.weaponry == 1
    game.undo()
    game.submit(0, c.Heal(BO), c.Launch())
    assert game.view(0).ships[HOOK].design.officers.weaponry == 2


def test_an_old_stump_is_not_told_as_a_new_wound():
    game = fought(errand())
    ann, *others = company(game).officers
    ann = replace(ann, member=replace(ann.member, severed=(ARM,)))
    assert ("wounded", "Ann") not in news(fought(with_company(game, officers=(ann, *others))))


@pytest.mark.parametrize(("surgeon", "fates"), [(False, {None}), (True, {None, True})])
def test_one_who_falls_on_foot_is_dead_unless_a_medical_officer_revives_them(surgeon, fates):
    def fate(seed):
        game = fought(errand(seed))
        game.submit(0, *[c.Hire(0)] * surgeon)
        bo = officers(fought(game, changes={BO: {"fate": "dead", "wounds": CHEST}})).get("Bo")
        return bo and bo.wounded

    assert set(map(fate, range(8))) == fates


def test_the_chosen_party_boards():
    game = fought(errand())
    game.submit(0, c.Assign(ANN, False), c.Assign(CY, True), c.Launch())
    assert [fighter.name for fighter in game.view(0).scene.fighters] == ["Bo", "Cy", "Boss"]


@pytest.mark.parametrize(
    ("won", "hacks", "seized"),
    [(True, (), ["sensor"]), (False, ((0, 0, 9),), ["beam"]), (False, ((0, 1, 9),), [])],
)
def test_a_prize_comes_with_victory_or_with_its_lock(won, hacks, seized):
    game = fought(fought(errand()), won=won, hacks=hacks)
    assert [spare.type for spare in company(game).hold[1:]] == seized


def test_with_no_enemy_left_every_lock_opens():
    game = fought(fought(errand()), changes={2: {"fate": "out"}})
    assert [spare.type for spare in company(game).hold[1:]] == ["beam", "sensor"]


def test_after_a_defeat_the_story_goes_on_with_less_pay_and_more_enemies():
    game = fought(errand(), won=False)
    assert company(game).supply == 10 + 3
    game.submit(0, c.Launch())
    scene = game.view(0).scene
    assert [fighter.name for fighter in scene.fighters[2:]] == ["Extra", "Boss"]
    assert scene.setup.goals[0].character == 3


def test_conceding_a_battle_or_a_boarding_action_earns_nothing():
    game = errand()
    for concession in (fleet.Concede(), skirmish.Concede()):
        game.submit(0, c.Launch())
        while 0 not in game.to_act:
            game.submit(1, *bot("easy").choose(game.view(1)))
        game.submit(0, concession, c.Leave())
    assert company(game).supply == 10
    assert [(o.skill, o.experience) for o in company(game).officers] == [(2, 0), (1, 0), (1, 0)]


def test_a_lost_chapter_can_be_fought_again_from_its_dock_with_new_dice():
    game = fought(errand())
    game.submit(0, c.Launch())
    arrived, seed = company(game), game.state.battle.state.inner.seed
    game.undo()
    game.submit(0, c.Fit(BIG, 0))
    game = fought(game, won=False, changes={BO: {"fate": "dead"}})
    game.submit(0, c.Retry())
    assert (company(game), game.status.round) == (arrived, 2)
    game.submit(0, c.Launch())
    assert game.state.battle.state.inner.seed != seed


def test_with_no_ship_left_the_dock_says_so():
    game = fought(errand(), won=False, changes={BIG: SUNK, HOOK: SUNK})
    with pytest.raises(Refused, match="No ship is left"):
        game.submit(0, c.Launch())
    game.submit(0, c.Retire())
    assert (game.winners, game.status.outcome.reason) == ((1,), "No ship was left to sail.")


def test_a_win_that_leaves_no_ship_can_be_fought_again():
    game = fought(errand(), changes={BIG: SUNK, HOOK: SUNK})
    game.submit(0, c.Retry())
    assert (company(game), game.status.round) == (company(errand()), 1)


def test_the_last_chapter_decides_the_campaign():
    assert fought(fought(fought(errand(), won=False), won=False)).winners == (0,)
    game = fought(fought(fought(errand())), won=False)
    assert not game.finished
    game.submit(0, c.Retire())
    assert (game.rounds, game.status.outcome.reason) == (3, "Home was lost.")
