import re

from PySide6.QtCore import QPointF

from battledeck.voyage.commands import Errand, Quote
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Deal
from tests.engine.voyage import staging
from tests.engine.voyage.counsel.goods.test_dealing import ORE, fair
from tests.gui.conquest.touching import spot, touch
from tests.gui.player import settle
from tests.gui.voyage.market.trader import Trader


def test_selling_at_a_click_pays_what_the_button_said(qtbot):
    start = staging.with_captain(staging.career(), ore={"X1": 50, ORE: 12})
    trader = Trader(qtbot, start)
    assert f"{ORE} at Earth" in trader.words
    said = re.fullmatch(r"Sell all 12 for (\d+)", trader.buttons()["Sell all"].text())
    trader.press("Sell all")
    assert f"for {said[1]} credits" in trader.words
    after = staging.turn(start, trader.helm.orders).state.world.captains[0]
    assert (after.credits - trader.view.captain.credits, after.ore.get(ORE)) == (int(said[1]), None)
    assert after.quotes == ()

    touch(trader.page.exchange.ores, "X1")
    trader.press("Sell all")
    assert "It would leave your modules short of X1." in trader.words
    trader.choose("Undo sell X1")
    assert "short of X1" not in trader.words
    trader.type("Units to buy", 7)
    trader.press("Buy")
    assert [(q.ore, q.side, q.level) for q in trader.helm.orders.quotes] == [
        (ORE, "sell", 0),
        ("X1", "buy", 57),
    ]


def test_a_standing_order_is_typed_dragged_refused_and_cancelled(qtbot):
    trader = Trader(qtbot, fair(("sell", 10, 5), ("buy", 10, 8), ("buy", 5, 10), held=10), ORE)
    chart = trader.page.exchange.book
    assert not trader.box("Sell price").isEnabled()
    trader.press("Standing order to sell")
    trader.type("Sell price", 6)
    assert "The greatest volume is 15, from 6 to 8, so the price is 7." in trader.words
    assert "buyers would take 5 and sellers would give 20" in chart.explain(9.2, 0)

    def at(price):
        return chart.viewport(), chart.mapFromScene(
            chart.plotItem.vb.mapViewToScene(QPointF(price, 3))
        )

    trader.drag(at(6), at(9), release=False)
    assert "Sells nothing" in trader.words
    assert trader.helm.orders.quotes == (Quote(ORE, "sell", 6),)
    trader.drag(at(9), at(8))
    assert trader.helm.orders.quotes == (Quote(ORE, "sell", 8),)

    trader.press("Standing order to buy")
    trader.type("Buy price", 9)
    refusals = []
    trader.helm.refused.connect(refusals.append)
    trader.type("Buy level", 30)
    assert "would trade with each other" in refusals[0]
    assert trader.box("Buy level").value() == 0

    trader.press("Standing order to buy")
    trader.type("Sell level", 4, end="")
    touch(trader.page.exchange.ores, "X1")
    assert trader.helm.orders.quotes == (Quote(ORE, "sell", 8, 4),)
    trader.press("Your orders")
    touch(trader.page.blotter, "Cancel: Sell B3 at 8 or more, keeping 4")
    assert trader.helm.orders.quotes == ()


def test_away_from_any_market_it_shows_one_and_leads_to_the_map(qtbot):
    state = staging.with_world(fair(held=10), deals=(Deal(1, EARTH, ORE, 13, 6),))
    trader = Trader(qtbot, state, ORE)
    exchange = trader.page.exchange
    touch(exchange.outlets, "Earth")
    assert re.search(r"B3 at Earth, \d+ pc off", trader.words)
    assert exchange.history.explain(3, 0) == "Turn 1: 6 at 13, at Earth."
    trader.press("Sell all")
    assert "At Earth today: Sells 10" in trader.words
    trader.press("Go there")
    assert trader.helm.orders.errand == Errand("travel", EARTH) and "On the way" in trader.buttons()
    touch(exchange.outlets, "Find Earth")
    assert (trader.screen.page, trader.helm.star) == ("Map", EARTH)

    trader.helm.page_wanted.emit("Market", "H6")
    settle()
    assert exchange.ores.visibleRegion().contains(spot(exchange.ores, "H6")[1])
