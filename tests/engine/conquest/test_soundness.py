"""A save that another program has changed and sealed again."""

import pytest

from battledeck import BadFile, load
from tests.engine.files.test_mutants import resealed

GALAXY, SETUP = "first.galaxy", "first.setup"
BUILT, MOVED, ATTACKED = (f"steps.{step}.events.0" for step in range(3))


@pytest.mark.parametrize(
    ("route", "value", "cause"),
    [
        (f"{GALAXY}.vessels.0.hull", "ark", "hull cannot be 'ark'"),
        (f"{GALAXY}.vessels.0.seat", 2, "seat cannot be 2"),
        (f"{GALAXY}.vessels.0.cell", [2, 1], "a ship is in the void"),
        (f"{GALAXY}.vessels.0.id", 1, "two ships share an id"),
        (f"{GALAXY}.vessels.0.damage", -1, "damage cannot be -1"),
        (f"{GALAXY}.launched", 1, "yet to be launched"),
        (f"{GALAXY}.systems.0.owner", 7, "owner cannot be 7"),
        (f"{GALAXY}.systems.0.nexus", None, "Moyeu is only half a nexus"),
        (f"{GALAXY}.systems.0.cell", [2, 2], "two systems share a sector"),
        (f"{GALAXY}.systems.0.cell", [3, 0], "a system has moved"),
        (f"{GALAXY}.systems.3.owner", None, "belie its fate"),
        (f"{GALAXY}.realms.0.technologies", ["alchemy"], "technologies cannot be 'alchemy'"),
        (f"{GALAXY}.realms.0.hulls", ["ark"], "hulls cannot be 'ark'"),
        (f"{GALAXY}.realms.0.colour", "green", "changed its colour"),
        (f"{GALAXY}.order", [[99, 0]], "card cannot be 99"),
        (f"{GALAXY}.order", [[0, 1]], "nobody's turn"),
        (f"{GALAXY}.worths", [[1]], "worths do not match"),
        (f"{GALAXY}.turn", 10, "past its turn limit"),
        (f"{GALAXY}.victory", "worth", "both over and not over"),
        (f"{SETUP}.sides", ["Alone"], "from 2 to 4 sides"),
        (f"{SETUP}.board.rows", ["." * 27] * 3, "over 26 sectors"),
        (f"{SETUP}.catalogue.colours", {}, "a colour is not in its catalogue"),
        (f"{SETUP}.catalogue.colours.red.deathmoon", "ark", "a hull is not in its catalogue"),
        (f"{SETUP}.catalogue.tuning.stages", {}, '"province" is missing'),
        (f"{SETUP}.catalogue.trees.0.technologies.1.needs", "luck", 'no "luck" comes before'),
        (f"{SETUP}.hulls.tack.modules.0.type", "oar", 'there is no module "oar"'),
        (f"{BUILT}.vessel.hull", "ark", "hull cannot be 'ark', at step 1"),
        (f"{BUILT}.paid", [[[0, 0], 3]], "tokens lie where there is no system, at step 1"),
        (f"{MOVED}.path", [[2, 1], [2, 2]], "a move enters the void, at step 2"),
        (f"{ATTACKED}.assault.cell", [0, 0], "its attack lacks a fleet"),
        (f"{ATTACKED}.assault.defender", 0, "the wrong defender"),
        (f"{MOVED}.ships", [0, 2], "not between the fleets of its attack"),
    ],
)
def test_a_save_that_names_what_is_not_there_is_refused(tmp_path, route, value, cause):
    with pytest.raises(BadFile, match=cause):
        load(resealed(tmp_path, "conquest-save.json", route, value))
