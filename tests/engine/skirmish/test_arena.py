import pytest

from battledeck import BattledeckError
from battledeck.board.walks import walks
from battledeck.core.dice import Dice
from battledeck.skirmish.arena import Force, SkirmishMatchup, face_off
from tests.engine.board.boards import opposite, turned
from tests.engine.skirmish.builders import CATALOGUE, MOTLEY

ANN, BO = Force("Ann", MOTLEY), Force("Bo", MOTLEY)


@pytest.mark.parametrize("shape", ["hex", "square"])
def test_the_ground_is_the_same_from_either_end_and_none_of_it_is_shut_off(shape):
    setups = [face_off(ANN, BO, CATALOGUE, shape, Dice(seed)) for seed in range(10)]
    assert len({setup.board for setup in setups}) == 10
    for setup in setups:
        board, cells = setup.board, [fighter.cell for fighter in setup.fighters]
        assert turned(board) == board
        assert [opposite(board, cell) for cell in cells[:6]] == cells[6:]
        assert set(walks(board, (cells[0], 0), 999)) == set(filter(board.entry_cost, board.cells()))


def test_four_battles_hold_each_seat_on_each_shape():
    staged = [SkirmishMatchup(ANN, BO, CATALOGUE).stage(number) for number in range(4)]
    assert len({(setup.board.shape, seat) for setup, seat in staged}) == 4
    assert {setup.sides[seat] for setup, seat in staged} == {"Ann"}


def test_a_side_too_large_for_its_end_is_refused():
    with pytest.raises(BattledeckError, match="at most 30"):
        face_off(Force("Horde", MOTLEY * 6), BO, CATALOGUE, "hex")
