import pytest


@pytest.mark.parametrize(
    ("way", "ruleset"), [("Cards", "duel"), ("Effort", "effort"), ("Pass", "pass")]
)
def test_a_challenge_is_fought_in_the_way_that_was_chosen(player, way, ruleset):
    player.press("Duel")
    player.press(f"Kind of duel: {way}")
    assert ("Shut down or take every weapon" in player.words) == (ruleset == "pass")
    player.press("Begin")
    player.keys("Space")
    player.press("Deploy")
    player.window.grab()
    assert (player.view.ruleset, player.view.status.stage) == (ruleset, "")
