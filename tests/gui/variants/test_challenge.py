import pytest

from battledeck.duel.pairing import hits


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


def test_a_challenge_opens_on_the_way_that_was_last_chosen(player):
    for name in ("Duel", "Kind of duel: Pass", "Back", "Duel"):
        player.press(name)
    assert "Shut down or take every weapon" in player.words
    player.press("Begin")
    assert player.screen.desk.view.ruleset == "pass"


@pytest.mark.parametrize(
    ("way", "terms", "ranges"),
    [
        ("Cards", {"Ticks a card"}, ["short", "long"]),
        ("Effort", set(), ["short", "long"]),
        ("Pass", {"Capacity"}, ["short", "medium", "long"]),
    ],
)
def test_ships_are_mustered_by_the_figures_of_the_chosen_way(player, way, terms, ranges):
    for name in ("Duel", f"Kind of duel: {way}", "Begin", "Suggest a fleet"):
        player.press(name)
    player.window.grab()
    assert {note.title for note in player.screen.sheet.notes} & {
        "Ticks a card",
        "Capacity",
    } == terms
    ships = [ship for ship, _ in player.screen.fleet.entries]
    guns = [module for ship in ships for module in ship.modules if module.type.weapon]
    assert player.screen.tally.figures == {at: sum(hits(gun, at) for gun in guns) for at in ranges}
