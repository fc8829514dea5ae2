from battledeck.voyage.cards import Refine
from tests.engine.voyage import staging
from tests.gui.conquest.touching import spot, touch
from tests.gui.player import settle
from tests.gui.voyage.sailing import Sailor


def docked(qtbot):
    state = staging.with_parts(staging.career(), 0, ("warp", 3), spare=True)
    sailor = Sailor(qtbot, staging.with_captain(state, ore={"X1": 30, "A4": 10}))
    sailor.screen.turn_to("Ship")
    settle()
    return sailor, sailor.screen.page_named("Ship")


def techs(page):
    ship = page.rack.ship
    return [[p.tech for p in parts if p.type == "warp"] for parts in (ship.parts, ship.spares)]


def test_a_spare_is_swapped_in_by_clicks_and_its_ore_is_refined(qtbot):
    sailor, page = docked(qtbot)
    touch(page.rack, "Tech 1 Warp")
    assert "A ship must keep a warp module." in sailor.words
    assert not sailor.buttons()["Take out"].isEnabled()
    touch(page.rack, "Tech 3 Warp")
    assert "Needs A3" in sailor.words
    sailor.press("Swap for tech 1 Warp")
    assert techs(page) == [[3], [1]]
    touch(page.bunkers, "Refine A4")
    assert sailor.helm.orders.deck[-1] == Refine("A4")
    sailor.choose("Undo refine A4")
    sailor.choose("Undo swap tech 3 Warp for tech 1 Warp")
    assert techs(page) == [[1], [3]]


def test_modules_are_dragged_in_out_and_onto_each_other(qtbot):
    sailor, page = docked(qtbot)
    rack, refusals = page.rack, []
    sailor.helm.refused.connect(refusals.append)
    sailor.drag(spot(rack, "Tech 1 Warp"), spot(rack, "Tech 1 Impulse"))
    assert sailor.helm.orders.fitted is None
    sailor.drag(spot(rack, "Tech 3 Warp"), spot(rack, "Room for more"))
    assert techs(page) == [[1, 3], []]
    sailor.drag(spot(rack, "Tech 1 Warp"), spot(rack, "No spares"))
    assert techs(page) == [[3], [1]]
    sailor.drag(spot(rack, "Tech 1 Warp"), spot(rack, "Tech 3 Warp"))
    assert techs(page) == [[1], [3]]
    sailor.drag(spot(rack, "Tech 3 Warp"), spot(rack, "Tech 1 Impulse"))
    assert refusals == ["A ship must keep an impulse module."]


def test_keys_pick_a_spare_and_it_can_be_taken_to_market(qtbot):
    sailor, page = docked(qtbot)
    page.rack.setFocus()
    sailor.keys("Left", "Return", on=page.rack)
    assert page.rack.part == sailor.view.captain.spares[0]
    sailor.press("Sell")
    assert sailor.screen.page == "Market"
    assert "Auction it" in sailor.buttons()
