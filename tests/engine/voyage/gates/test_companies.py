import pytest

from battledeck.voyage import business as b
from battledeck.voyage import rankings
from battledeck.voyage.commands import Commit
from battledeck.voyage.gates.companies import floating
from battledeck.voyage.gates.names import fresh_name
from battledeck.voyage.stars import EARTH
from tests.engine.voyage.galaxy import doing, legislated, thwarted, with_company
from tests.engine.voyage.gates.boardroom import EAST, NEAR, WEST, company, gains, meeting, start
from tests.engine.voyage.staging import moved, reloaded, turn

START = start()


class TestFounding:
    def test_buying_a_share_at_100_founds_one(self):
        record = doing(START, b.Found("Acme"))
        acme = company(record)
        assert (acme.chair, acme.holdings, acme.capital, acme.price) == (0, {0: 1}, 100, 100)
        assert gains(START, record) == [-100, 0, 0]

    def test_one_turn_can_found_it_and_build_and_the_score_is_none_the_worse(self):
        record = doing(state := start(1000, 0), *floating("Acme"))
        assert (company(record).gates, company(record).capital) == ((EARTH,), 0)
        fortunes = (rankings.fortune(s, s.world.captains[0]) for s in (state, record.state))
        assert len({*fortunes}) == 1
        assert reloaded(record.state) == record.state

    @pytest.mark.parametrize(
        ("state", "reason"),
        [
            (start(99, 0), "it costs 100 credits, and there are only 99"),
            (with_company(START, " ACME", {1: 1}), "there is a company called Acme already"),
            (with_company(with_company(START, "A"), "B"), "you chair A and B already"),
            (
                with_company(legislated(START, "gates", companies=1), "A", {1: 1}),
                "Earth charters no more than 1 companies",
            ),
        ],
    )
    def test_what_bars_it_costs_nothing(self, state, reason):
        record = doing(legislated(state, "gates", chairs=2), b.Found("Acme"))
        assert thwarted(record) == [reason]
        assert not any(gains(state, record))

    def test_a_new_company_has_a_name_and_a_livery_that_are_free(self):
        state = with_company(START, fresh_name(START, 0), {1: 1}, livery=1)
        name = fresh_name(state, 0)
        assert company(doing(state, b.Found(name)), name).livery == 0


class TestTheChair:
    @pytest.mark.parametrize(
        "order",
        [
            b.Subscribe("Acme", 1),
            b.Redeem("Acme", 1),
            b.Build("Acme"),
            b.Declare("Acme", 1, 1),
            b.TakeOver("Acme", "Zenith"),
            b.Liquidate("Acme"),
        ],
    )
    def test_nobody_else_runs_the_company(self, order):
        state = with_company(START, holdings={0: 20, 1: 10}, gates=[NEAR])
        record = doing(with_company(state, "Zenith", {2: 1}), order, seat=1)
        assert thwarted(record, 1) == ["only the chair of Acme can do that"]
        assert company(record) == company(state)

    def test_new_shares_cost_100_whatever_the_price_and_go_into_capital(self):
        record = doing(state := with_company(START, price=300, profit=50), b.Subscribe("Acme", 4))
        assert (company(record).shares, company(record).capital) == (5, 500)
        assert gains(state, record)[0] == -400
        assert thwarted(doing(state, b.Subscribe("Acme", 51)))

    def test_it_is_the_largest_holder_at_the_turns_end_and_an_equal_does_not_unseat_it(self):
        state = with_company(START, holdings={1: 6, 0: 4})
        assert company(doing(state, b.Bargain("Acme", "buy", 1, 100))).chair == 1
        record = doing(state, b.Bargain("Acme", "buy", 2, 100), b.Liquidate("Acme"))
        assert thwarted(record) == ["only the chair of Acme can do that"]
        assert company(record).chair == 0

    def test_a_new_chair_is_not_held_to_the_old_ones_price(self):
        state = with_company(START, holdings={0: 16, 1: 14}, gates=[NEAR], profit=250)
        state = doing(state, b.Declare("Acme", 0, 10_000), b.Redeem("Acme", 5)).state
        assert (company(state).chair, company(state).price) == (1, 110)
        assert gains(state, doing(state, b.Bargain("Acme", "sell", 1, 1)))[0] == 110


class TestGatesAndCapital:
    def test_a_gate_costs_1000_and_is_built_where_the_chair_starts_the_turn(self):
        state = with_company(moved(START, NEAR), holdings={0: 22}, gates=[EAST])
        record = turn(state, Commit(gate=EAST, business=(b.Build("Acme"),)))
        assert (company(record).gates, company(record).capital) == ((EAST, NEAR), 200)
        assert record.state.world.captains[0].star == EAST

    def test_it_needs_the_capital_and_profit_will_not_do(self):
        record = doing(with_company(START, holdings={0: 9}, profit=5000), b.Build("Acme"))
        assert thwarted(record) == ["a gate takes 1000 of capital, and there is 900"]

    def test_of_two_who_build_at_one_star_one_keeps_its_capital(self):
        record = meeting(START, floating("Acme"), floating("Zenith"))
        assert sorted(each.capital for each in record.state.world.exchange.companies) == [0, 1000]
        assert record.state.world.exchange.gates == [EARTH]

    def test_shares_are_sold_back_at_100_from_capital_once_there_is_a_gate(self):
        assert thwarted(doing(with_company(START, holdings={0: 5}), b.Redeem("Acme", 1)))
        state = with_company(START, holdings={0: 13}, gates=[NEAR], profit=900)
        record = doing(state, b.Redeem("Acme", 3))
        assert (company(record).shares, gains(state, record)[0]) == (10, 300)
        assert thwarted(doing(state, b.Redeem("Acme", 4))) == [
            "it takes 400 of capital, and there is 300"
        ]

    def test_a_chair_cannot_sell_back_the_shares_of_others(self):
        state = with_company(START, holdings={0: 10, 1: 9, 2: 9}, gates=[NEAR])
        assert thwarted(doing(state, b.Redeem("Acme", 11))) == ["you hold only 10"]


@pytest.mark.parametrize(("profit", "each"), [(100, 5), (29, 2), (9, 0)])
def test_a_dividend_is_paid_from_profit_as_far_as_that_goes(profit, each):
    state = with_company(START, holdings={0: 7, 1: 3}, profit=profit)
    record = doing(state, b.Declare("Acme", 5, 100))
    assert gains(state, record) == [7 * each, 3 * each, 0]
    assert (company(record).profit, company(record).capital) == (profit - 10 * each, 1000)


def test_liquidation_turns_gates_into_1000_each_and_pays_all_out_rounded_down():
    state = with_company(START, holdings={0: 15, 1: 6}, gates=[EAST, WEST], profit=83)
    record = doing(turn(state).state, b.Liquidate("Acme"))
    assert gains(state, record) == [15 * 103, 6 * 103, 0]
    assert (record.state.world.exchange.gates, record.state.world.exchange.charts) == ([], {})


def test_a_chart_keeps_only_the_latest_turns():
    state = with_company(legislated(START, "gates", history=3))
    for _ in range(5):
        state = doing(state, b.Subscribe("Acme", 1)).state
    marks = state.world.exchange.charts["Acme"]
    assert [(mark.turn, mark.value) for mark in marks] == [(3, 400), (4, 500), (5, 600)]
