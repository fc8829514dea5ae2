import pytest

from battledeck.voyage import business as b
from battledeck.voyage.computer import finance
from battledeck.voyage.computer.advice import suggest
from battledeck.voyage.computer.bot import CaptainBot
from battledeck.voyage.computer.characters import WITS
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.gates.events import Tolled
from battledeck.voyage.rankings import fortune
from battledeck.voyage.stars import EARTH
from tests.engine.voyage.galaxy import doing, thwarted, with_company
from tests.engine.voyage.gates.boardroom import (
    EAST,
    NEAR,
    POST,
    RICH,
    WEST,
    company,
    gains,
    meeting,
    start,
    with_past,
)
from tests.engine.voyage.staging import moved, told, turn, view_of, with_captain, with_secret

START = start()
AWAY = moved(START, WEST)
SEEDS = range(40)


def outlook(state, seed=0):
    return Outlook(view := view_of(state), view.captain, "trader", WITS["normal"], seed)


def each_mood(state, kind=b.Business):
    """The first captain's orders of a kind, for every seed that gives any."""
    lists = (finance.business(outlook(state, seed)) for seed in SEEDS)
    return [orders for orders in lists if any(isinstance(each, kind) for each in orders)]


def going_concern(state=AWAY, holdings=None, takings=20, **fields):
    state = with_company(state, holdings=holdings or {0: 20}, gates=[WEST, EAST], **fields)
    return with_past(state, "Acme", takings, 70)


class TestBuilding:
    def test_some_of_the_rich_found_a_company_at_earth_and_build(self):
        founders = each_mood(START, b.Found)
        assert 0 < len(founders) < len(SEEDS)
        assert doing(START, *founders[0]).state.world.exchange.gates == [EARTH]

    @pytest.mark.parametrize("state", [start(1200, 0), AWAY, start(RICH, 0, turn_limit=20)])
    def test_not_with_its_last_credits_nor_in_a_backwater_nor_too_late(self, state):
        assert not each_mood(state)

    def test_a_chair_makes_for_a_market_with_no_gate_and_builds_there(self):
        state = going_concern()
        assert {EARTH, POST.star} <= {aim.star for aim in finance.aims(outlook(state))}
        state = moved(state, POST.star)
        assert POST.star in company(doing(state, *finance.business(outlook(state)))).gates

    def test_it_takes_back_idle_capital_but_keeps_the_chair(self):
        state = going_concern(holdings={0: 18, 1: 12})
        record = doing(state, *finance.business(outlook(state)))
        assert (company(record).holdings, company(record).chair) == ({0: 13, 1: 12}, 0)

    def test_it_liquidates_only_a_failure(self):
        assert len(each_mood(going_concern(takings=0), b.Liquidate)) == len(SEEDS)
        assert not each_mood(going_concern(), b.Liquidate)


class TestTraffic:
    STATE = with_company(AWAY, holdings={1: 20}, gates=[WEST, EARTH])

    def test_it_takes_the_gate_to_where_it_is_going(self):
        state = with_secret(self.STATE, "exploration", EARTH, ore="A4", units=150)
        (orders,) = CaptainBot("hard", 1, "trader").choose(view_of(state))
        assert told(turn(state, orders), Tolled)

    def test_it_sells_ore_to_earth_through_the_gate(self):
        state = with_captain(self.STATE, ore={"X1": 30, "A4": 60})
        (orders,) = CaptainBot("hard", 1, "trader").choose(view_of(state))
        assert turn(state, orders).state.world.captains[0].ore.get("A4", 0) < 60


class TestPrices:
    def test_its_price_covers_worth_and_earnings_so_buying_it_out_is_no_bargain(self):
        state = going_concern(profit=900)
        for orders in each_mood(state):
            (terms,) = (each for each in orders if isinstance(each, b.Declare))
            assert company(state).share_worth + 25 <= terms.price <= company(state).share_worth + 50
            assert terms.dividend == 1

    def test_it_never_pays_a_silly_price_however_much_profit_is_in_hand(self):
        state = going_concern(holdings={1: 20}, profit=20_000, price=151)
        assert not each_mood(state)

    def test_it_buys_a_minority_of_an_earner_at_a_fair_price(self):
        bids = [orders[0] for orders in each_mood(going_concern(holdings={1: 20}, price=112))]
        assert bids and all(bid.price == 112 and bid.shares < 10 for bid in bids)
        assert not each_mood(going_concern(holdings={1: 20}, takings=0))

    @pytest.mark.parametrize("price", [1, 99, 400, 10_000])
    def test_a_chairs_silly_price_is_to_its_gain(self, price):
        state = going_concern(holdings={1: 14, 0: 6}, price=price)
        record = doing(state, *finance.business(outlook(state)))
        assert fortune(record.state, record.state.world.captains[0]) > fortune(
            state, state.world.captains[0]
        )

    def test_a_penniless_chair_cannot_drag_its_shares_down_with_the_price(self):
        state = with_captain(going_concern(holdings={1: 14, 0: 6}, price=900), 1, credits=50)
        assert gains(state, doing(state, *finance.business(outlook(state))))[0] == 0


class TestTakeovers:
    @pytest.mark.parametrize(("premium", "ayes"), [(0, 0), (24, 0), (50, len(SEEDS))])
    def test_it_votes_only_for_an_offer_that_pays_for_the_earnings(self, premium, ayes):
        state = with_company(going_concern(), "Zenith", {1: 20}, profit=1000)
        state = doing(state, b.TakeOver("Zenith", "Acme", premium), seat=1).state
        assert len(each_mood(state, b.Assent)) == ayes

    def test_now_and_then_it_makes_an_offer_that_it_can_pay_for(self):
        state = with_company(going_concern(profit=900), "Zenith", {1: 10}, [NEAR], profit=50)
        offers = each_mood(state, b.TakeOver)
        assert 0 < len(offers) <= len(SEEDS) // 10
        offered = doing(state, *offers[0])
        assert not thwarted(offered)
        assert NEAR in company(meeting(offered.state, [], b.Assent("Zenith"))).gates


def test_suggest_mentions_a_gate_but_leaves_the_building_to_the_player():
    state = with_company(START, holdings={0: 1})
    advice = suggest(view_of(state))
    assert not advice.orders.business
    assert "You might also build a gate at Earth" in advice.reason
    assert "gate" not in suggest(view_of(with_captain(state, met=()))).reason
