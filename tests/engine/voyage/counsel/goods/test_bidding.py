from battledeck.voyage.check import check_orders
from battledeck.voyage.commands import Bid, Commit, Quote, Sale
from battledeck.voyage.counsel.goods import bidding
from battledeck.voyage.state import Part
from tests.engine.voyage.staging import career, moved, neighbour, view_of, with_captain, with_parts


def stall(state, name):
    view = view_of(state)
    return [ware for ware in bidding.wares(view, view.captain, Commit()) if ware.stall == name]


def test_earths_lot_can_be_bid_for_only_at_earth_and_is_seen_from_anywhere():
    state, lots = career(), career().world.lots
    assert [ware.part for ware in stall(state, "lot")] == [lots[0].part]
    assert stall(state, "coming")[0].turn == 2
    away = moved(state, neighbour(state))
    assert not stall(away, "lot")
    assert [(w.turn, w.part) for w in stall(away, "coming")] == [
        *enumerate((lot.part for lot in lots), 1)
    ]


def test_each_pledge_cancels_itself_alone():
    view = view_of(with_parts(career(), 0, "beam", "guard", spare=True))
    lot, (beam, guard) = view.world.lots[0], view.captain.spares
    bids, sale = (Bid(lot.part.id, lot.reserve),), Sale(beam.id, 9)
    orders = Commit(bids=bids, sale=sale, scrap=(guard.id,), buy=("warp", "warp"))
    pledges = bidding.pledges(view, orders)
    assert [each.words.split()[0] for each in pledges] == ["Bid", "Auction", "Scrap", "Buy", "Buy"]
    for place, pledge in enumerate(pledges):
        rest = [each.words for each in pledges[:place] + pledges[place + 1 :]]
        assert [each.words for each in bidding.pledges(view, pledge.without)] == rest


def test_a_spare_is_auctioned_or_scrapped_but_never_both():
    view = view_of(with_parts(career(), 0, "beam", spare=True))
    spare = view.captain.spares[0]
    scrapped = bidding.with_scrap(bidding.with_sale(Commit(), spare, 9), spare)
    assert scrapped == Commit(scrap=(spare.id,))
    assert bidding.with_sale(scrapped, spare, 9) == Commit(sale=Sale(spare.id, 9))
    check_orders(view, view.captain, scrapped)
    assert "next turn" in bidding.scrap_fault(view.captain, view.captain.parts[0])


def test_takings_count_against_overspending():
    view = view_of(with_captain(career(), credits=0, ore={"B5": 30}))
    assert "you will have 0 credits" in bidding.overspending(view, Commit(buy=("warp",)))
    assert not bidding.overspending(view, Commit(buy=("warp",), quotes=(Quote("B5", "sell", 1),)))


def test_a_module_is_weighed_against_the_weakest_like_it():
    view = view_of(with_parts(career(), 0, ("warp", 4)))
    merit = bidding.merit(view.setup, view.captain, Part(999, "warp", 3))
    assert (merit.gain, merit.words) == (2, "2 levels above your tech 1 Warp.")
    assert bidding.merit(view.setup, view.captain, Part(999, "cloak", 2)).rival is None
    assert "Needs C3" in bidding.if_fitted(view, view.captain, Part(999, "sensor", 3))
