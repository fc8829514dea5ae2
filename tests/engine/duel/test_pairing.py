import pytest

from battledeck.core.errors import BattledeckError, Invalid
from battledeck.duel.scenario import Duellist, DuelScenario, Side, challenge, prepare
from battledeck.files.games import begin
from battledeck.fleet import Deploy, Pick
from battledeck.fleet.contest import Muster
from battledeck.fleet.gathering import Entrant
from tests.engine.duel.builders import DUEL, duel, duellist
from tests.engine.fleet.builders import BEAM, CATALOGUE, design, mount
from tests.engine.fleet.random_play import LIBRARY


def pairs(game):
    return [bout.ships for bout in game.state.arena.bouts]


def test_the_larger_fleets_spare_ships_meet_nobody():
    assert pairs(duel(*(duellist(seat, BEAM) for seat in (0, 0, 0, 1, 1)))) == [(0, 3), (1, 4)]


def test_fleets_are_sorted_by_total_power_and_paired_off():
    techs = [(0, 3), (0, 2), (0, 2), (1, 5), (1, 1)]
    ships = (duellist(seat, mount("beam", tech)) for seat, tech in techs)
    assert pairs(duel(*ships, fleets=((0,), (1, 2), (3,), (4,)))) == [(1, 3), (0, 4)]


@pytest.fixture
def meet(tmp_path):
    """The pairs that a first side makes, against three ships ranked as they stand."""

    def listed(name, module, **more):
        path = tmp_path / f"{name}.toml"
        text = f'format = 1\nname = "A"\nclass = "cruiser"\ncolour = "red"\nmodules = [{module}]'
        path.write_text(text)
        return Duellist(design=str(path), **more)

    def meet(*ships):
        ours = tuple(listed(n, module, **more) for n, (module, more) in enumerate(ships))
        theirs = tuple(listed("x", '{type = "beam"}', rank=rank) for rank in (1, 2, 3))
        scenario = DuelScenario("Test", (Side("Red", ours), Side("Blue", theirs)))
        return pairs(begin(DUEL, prepare(scenario, LIBRARY), 0))

    return meet


MISSILE, LANCE, GUN = '{type = "missile", tech = 6}', '{type = "lance"}', '{type = "beam"}'


def test_ships_rank_by_close_combat_strength_by_default(meet):
    assert meet((MISSILE, {}), (LANCE, {}), (GUN, {})) == [(2, 3), (1, 4), (0, 5)]


def test_an_owner_may_set_the_rank(meet):
    assert meet((GUN, {}), (MISSILE, {"rank": 1}), (LANCE, {"rank": 2})) == [(1, 3), (2, 4), (0, 5)]


@pytest.mark.parametrize(
    ("ship", "cause"),
    [(('{type = "warp"}', {}), "no weapon"), ((GUN, {"cards": ("blink",)}), "needs a board")],
)
def test_a_ship_that_cannot_duel_is_refused(meet, ship, cause):
    with pytest.raises(Invalid, match=cause):
        meet(ship)


MUSTER = Muster({"big": design(mount("beam", 3)), "small": design(BEAM)}, (999, 999))


def test_in_a_challenge_ships_rank_as_they_were_picked():
    game = begin(DUEL, challenge([Entrant("Ann", 0), Entrant("Bo", 1)], MUSTER, CATALOGUE), 0)
    game.submit(0, Deploy((Pick("small"), Pick("big"))))
    game.submit(1, Deploy((Pick("big"),)))
    assert pairs(game) == [(0, 2)]
    assert [ship.frame for ship in game.state.ships] == [0, 0, 0]


def test_a_challenge_has_two_sides():
    with pytest.raises(BattledeckError, match="two sides, not 3"):
        challenge([Entrant("", team) for team in range(3)], MUSTER, CATALOGUE)
