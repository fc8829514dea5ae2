import pytest

import battledeck
from battledeck_qt.look import preferences
from tests.gui.player import Player, skirmish
from tests.gui.skirmish.fighting import yard


def battle(qtbot, _):
    player = Player(qtbot, game=skirmish())
    player.click((8, 5))
    player.keys("N")
    player.click((4, 8))
    player.press("Commit")
    return player, ("move", "volley")


def duel(qtbot, _):
    player = Player(qtbot, game=battledeck.new_game("affair-of-honour", seed=1))
    player.keys("V")
    player.press("Commit")
    return player, ("volley",)


def on_foot(qtbot, folder):
    player = Player(qtbot, game=yard(folder))
    for cell in ((4, 1), (5, 1)):
        player.click(cell)
    walk = list(player.screen.playback.frames), player.screen.playback.opening
    player.press("Skip")
    player.click((9, 1))
    player.screen.play(walk[1], [*walk[0], *player.screen.playback.frames])
    return player, ("move", "attack")


@pytest.mark.parametrize("scene", [battle, duel, on_foot])
def test_nothing_moves_within_a_beat_and_yet_the_beat_shows(qtbot, tmp_path, scene):
    player, kinds = scene(qtbot, tmp_path)
    playback = player.screen.playback

    def picture(beat, share):
        playback.seek(beat.start + share * beat.seconds)
        return player.screen.stage.grab().toImage()

    for kind in kinds:
        beat = next(beat for beat in playback._beats if beat.kind == kind)
        for reduced in (False, True):
            preferences.change(reduced_motion=reduced)
            assert (picture(beat, 0.05) == picture(beat, 0.25)) == reduced
            assert (picture(beat, 0.5) == (late := picture(beat, 0.9))) == reduced
        assert late != picture(beat, 1.001)
