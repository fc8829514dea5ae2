from battledeck.fleet.playbook import Playbook
from battledeck_qt.fleet.roster import Roster
from tests.gui.player import skirmish


def test_only_the_ship_that_is_selected_is_marked(qtbot):
    view = skirmish().view(0)
    roster = Roster(view, Playbook(), {})
    qtbot.addWidget(roster)
    for ship in (*view.ships, *reversed(view.ships)):
        roster.show_ships(view, [ship.id], {})
        assert [roster.lines[roster.row(item)][1] for item in roster.selectedItems()] == [ship.id]
