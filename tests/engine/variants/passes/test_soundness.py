import pytest
from msgspec.structs import replace

from battledeck.core.errors import Invalid
from battledeck.variants.passes import Attack, Fly, Launch
from battledeck.variants.passes.events import Blow, Parted
from battledeck.variants.passes.state import Rig
from tests.engine.duel.builders import HULK, duellist
from tests.engine.variants.passes.builders import PASS, bout, flown, running


def test_what_a_save_names_must_be_there():
    game = running(duellist(0, HULK), duellist(1, HULK))
    state, sound = game.state, bout(game)
    crossed = flown(game, Attack(0, (Launch(1, 0),)))[0]
    own, hit = crossed.accounts
    PASS.verify(state, (state, crossed))
    for part in (
        replace(sound, flown=6),
        replace(sound, ships=(1, 0)),
        replace(sound, rigs=(Rig((1, 1)), sound.rigs[1])),
        replace(sound, rigs=(Rig((-1,)), sound.rigs[1])),
        replace(crossed, number=0),
        replace(crossed, accounts=(own, replace(hit, taken=1))),
        replace(crossed, accounts=(own, replace(hit, blows=(Blow(-1, 1, shut=False),)))),
        Parted((0, 1), leavers=(7,)),
        Fly((Attack(0, (Launch(1, 4),)),)),
    ):
        with pytest.raises(Invalid):
            PASS.verify(state, part)
