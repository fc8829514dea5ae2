import pytest

import battledeck
from battledeck.core.players import LEVELS, TEMPERAMENTS, Player, simpler


@pytest.mark.parametrize(
    ("typed", "name"), [("hard", "hard"), (" Easy : SNIPER ", "easy:sniper"), ("normal:", "normal")]
)
def test_a_name_is_read_however_it_is_typed(typed, name):
    assert str(Player.named(typed, LEVELS, TEMPERAMENTS)) == name


@pytest.mark.parametrize(
    ("typed", "meant"), [("hrad", "hard"), ("hard:snipr", "sniper"), ("sniper", "hard:sniper")]
)
def test_a_wrong_name_suggests_the_right_one(typed, meant):
    with pytest.raises(battledeck.BattledeckError, match=f'"{meant}"'):
        battledeck.bot(typed)


def test_the_level_below_stands_in_with_the_same_temperament():
    stand_ins = [simpler(name, LEVELS, TEMPERAMENTS) for name in ("hard:raider", "normal", "easy")]
    assert stand_ins == ["normal:raider", "easy", "easy"]
