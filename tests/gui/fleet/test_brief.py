import battledeck
from battledeck_qt.fleet.brief import brief


def test_a_battle_of_teams_names_the_allies(home):
    goal = brief(battledeck.new_game("thieves-fall-out").view(0)).goal
    assert goal.startswith("Big Agnes and The Professor are allies.\nMad Tom and Silk Annie are")
