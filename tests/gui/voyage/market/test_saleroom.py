from msgspec.structs import replace

from battledeck.voyage.commands import Bid, Commit, Sale
from battledeck.voyage.state import Lot, Part
from tests.engine.voyage import staging
from tests.gui.conquest.touching import notes, touch
from tests.gui.player import settle
from tests.gui.voyage.market.trader import Trader
from tests.gui.voyage.sailing import Sailor


def fair():
    state = staging.with_parts(staging.career(), 0, ("cloak", 4), spare=True)
    lots = Lot(Part(900, "warp", 3), 200), Lot(Part(901, "sensor", 5), 700)
    return staging.with_captain(staging.with_world(state, lots=lots), credits=300)


def test_a_bid_is_weighed_made_raised_and_withdrawn(qtbot):
    trader = Trader(qtbot, fair(), "modules")
    assert "2 levels above your tech 1 Warp." in trader.words
    assert "A3" in notes(trader.page.saleroom.stalls)["Tech 3 Warp"]
    trader.type("Credits", 250, end="")
    trader.press("Bid")
    assert trader.helm.orders.bids == (Bid(900, 250),)
    trader.type("Credits", 400)
    assert "come to 400, and you will have 300 credits" in trader.words
    trader.press("Withdraw the bid")
    assert trader.helm.orders.bids == ()
    touch(trader.page.saleroom.stalls, "Tech 5 Sensor")
    assert "as turn 2 begins, for 700 or more" in trader.words
    assert "Bid" not in trader.buttons()


def test_a_spare_is_auctioned_or_scrapped_and_the_yard_sells(qtbot):
    state = fair()
    spare = state.world.captains[0].spares[0]
    trader = Trader(qtbot, state, spare.id)
    trader.type("Credits", 321)
    assert trader.helm.orders.sale == Sale(spare.id, 321)
    trader.press(next(name for name in trader.buttons() if name.startswith("Scrap it")))
    assert (trader.helm.orders.sale, trader.helm.orders.scrap) == (None, (spare.id,))
    touch(trader.page.saleroom.stalls, "Tech 1 Beam")
    for _ in range(2):
        trader.press(f"Buy for {state.setup.tuning.trade.modules[0]}")
    trader.press("Buy one fewer")
    assert trader.helm.orders.buy == ("beam",)
    trader.press("Your orders (2)")
    touch(trader.page.blotter, "Cancel: Scrap a tech 4 Cloak")
    assert trader.helm.orders.scrap == ()


def test_the_latest_auctions_are_told(qtbot):
    trader = Trader(qtbot, fair(), "modules")
    trader.helm.give(Commit(bids=(Bid(900, 300),)))
    settle()
    trader.screen.turn_to("Market")
    assert "for a tech 3 Warp" in trader.page.saleroom.results.accessibleDescription()


def test_a_replay_gives_no_orders_and_a_seat_with_no_ship_can_look(qtbot):
    sailor = Sailor(qtbot, state := fair())
    part = sailor.view.captain.parts[-1]
    for view in (replace(sailor.view), *(staging.view_of(state, seat) for seat in (2, -1))):
        sailor.helm.show(view)
        for page, subject in (("Ship", part.id), ("Market", "X1"), ("Market", "modules")):
            sailor.screen.turn_to(page, subject)
            settle()
            ordering = [sailor.buttons().get(name) for name in ("Take out", "Sell all", "Bid")]
            assert not any(each.isEnabled() for each in ordering if each)
            assert any(ordering) == (view.seat == 0)
        sailor.press("Your orders")
