from battledeck.core.craft import Ground
from battledeck.files.stock import Stock
from battledeck.fleet.craft import Shipwright
from battledeck.fleet.design import SHIP


def staged(ground, battles):
    stock = Stock()
    ours, theirs = stock.find(SHIP, "anvil"), stock.find(SHIP, "corona")
    return [*map(Shipwright().matchup(stock, ours, theirs, ground).stage, range(battles))]


def test_four_battles_hold_each_seat_on_each_shape():
    battles = staged(Ground(2, 3), 4)
    assert len({(setup.board.shape, seat) for setup, seat in battles}) == 4
    for setup, seat in battles:
        sides = sorted((ship.design.name, ship.seat == seat) for ship in setup.ships)
        assert sides == [("Anvil", True)] * 2 + [("Corona", False)] * 3


def test_each_battle_has_its_own_terrain_and_the_same_every_time():
    battles = staged(Ground(shape="square"), 3)
    assert {setup.board.shape for setup, _ in battles} == {"square"}
    assert battles[0][0].board != battles[2][0].board
    assert battles == staged(Ground(shape="square"), 3)
