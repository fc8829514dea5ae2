from battledeck.voyage import ships
from battledeck.voyage.commands import Bid, Commit, Quote, Sale
from battledeck.voyage.counsel.deck.agenda import agenda
from tests.engine.voyage import staging as s

STATE = s.with_parts(s.career(3), 0, "beam", "missile", "cloak", spare=True)
VIEW = s.view_of(STATE)


def test_orders_that_change_nothing_are_left_out():
    fitted = tuple(part.id for part in VIEW.captain.parts)
    assert agenda(VIEW, Commit(fitted=fitted, follow=0, refuse=(), quotes=())) == []


def test_each_other_order_is_told():
    (beam, missile, cloak), lot = VIEW.captain.spares, VIEW.world.lots[0]
    orders = Commit(
        quotes=(Quote("X1", "buy", 3, 50),),
        bids=(Bid(lot.part.id, lot.reserve),),
        buy=("warp",),
        scrap=(missile.id,),
        sale=Sale(cloak.id, 20),
        fitted=(*(part.id for part in VIEW.captain.parts), beam.id),
        follow=1,
        refuse=(2,),
    )
    assert {item.matter: item.words.split("\n")[0] for item in agenda(VIEW, orders)} == {
        "ore": "Buy X1 at 3 or less, until the hold has 50.",
        "bids": f"Bid {lot.reserve} for the {ships.part_name(VIEW.setup, lot.part)}.",
        "buy": "Buy from the yard: tech 1 Warp.",
        "scrap": "Scrap: tech 1 Missile.",
        "sale": "Auction the tech 1 Cloak, for at least 20.",
        "refit": "Fit: tech 1 Beam.",
        "follow": f"Follow {VIEW.setup.sides[1]}.",
        "refuse": f"Refuse as followers: {VIEW.setup.sides[2]}.",
    }
