import pytest
from msgspec.structs import replace

from battledeck import voyage as v
from battledeck.core.driver import make_bot
from battledeck.voyage import events as ev
from battledeck.voyage import posts, ships
from battledeck.voyage.computer import haggling
from battledeck.voyage.computer.advice import suggest
from battledeck.voyage.computer.characters import WITS
from battledeck.voyage.stars import EARTH, id_at
from battledeck.voyage.state import Deed, Lot, Part, Sighting, Transmitter
from tests.engine.voyage.staging import (
    VOYAGES,
    career,
    moved,
    neighbour,
    submit,
    told,
    tuned,
    turn,
    view_of,
    with_captain,
    with_parts,
    with_secret,
    with_world,
)

START = tuned(career(4), "crew", sites=0)
TRADER, EXPLORER, PIRATE = 1, 2, 3
AWAY = neighbour(START, wanted=lambda star: all(p.star != star.id for p in START.world.posts))
LATE = max(wits.grace for wits in WITS.values()) + 1


def orders(state, seat, player="hard", seed=1):
    (commit,) = make_bot(VOYAGES, player, seed).choose(view_of(state, seat))
    return commit


def played(state, seat, player="hard"):
    return turn(state, *[v.Commit()] * seat, orders(state, seat, player))


def attacks(state, seat=PIRATE, player="hard"):
    return [card for card in orders(state, seat, player).deck if isinstance(card, v.Attack)]


def ambush(turn=LATE, star=AWAY):
    """A well-armed pirate meets a captain who has something worth taking."""
    state = with_parts(moved(START, star, 0, PIRATE), PIRATE, "beam", "beam")
    return with_world(with_parts(state, 0, ("sensor", 2)), turn=turn)


def test_the_callings_are_as_these_tests_take_them():
    assert [each.calling for each in START.setup.profiles] == [None, "trader", "explorer", "pirate"]


def test_a_choice_follows_from_the_seed_and_the_view():
    state = with_captain(START, TRADER, credits=0)
    assert orders(state, TRADER, "normal") == orders(state, TRADER, "normal")
    assert len({orders(state, TRADER, "normal", seed).errand for seed in range(8)}) > 1


def test_a_temperament_overrides_the_calling():
    state = with_captain(career(4), TRADER, credits=0)
    assert orders(state, TRADER).errand.task == "prospect"
    assert orders(state, TRADER, "hard:explorer").errand.task == "explore"


def test_a_sale_stops_where_the_next_lot_would_lower_the_takings():
    bids = [(5, 20), (5, 18), (5, 9)]
    assert haggling.best_sale(bids, 15, 0) == (10, 18)
    assert haggling.best_sale(bids, 15, 20).units == 0
    assert haggling.best_purchase([(5, 10), (5, 11), (5, 30)], 15, 20, 77) == (7, 11)


def test_it_sells_what_it_does_not_burn_at_the_posts_own_price():
    state = with_captain(START, TRADER, ore={"H5": 10, "X1": 30})
    (trade,) = [each for each in told(played(state, TRADER), ev.Traded) if each.ore == "H5"]
    bids, _ = posts.ladder(state.setup, posts.post_at(state, EARTH, "H5"))
    assert trade.volume == 10 and trade.price >= bids[1][1]


def test_it_buys_ore_for_a_module_as_it_fits_it():
    state = with_parts(with_captain(START, TRADER, credits=900), TRADER, ("warp", 3), spare=True)
    captain = played(state, TRADER).state.world.captains[TRADER]
    assert ships.best_tech(state.setup, captain, "warp") == 3 and captain.ore["A3"] >= 5


def test_two_captains_who_meet_trade_with_each_other():
    state = with_captain(moved(START, AWAY, TRADER, EXPLORER), TRADER, ore={"A4": 30, "X1": 30})
    state = with_parts(with_captain(state, EXPLORER, credits=900), EXPLORER, ("warp", 4))
    record = turn(state, v.Commit(), orders(state, TRADER), orders(state, EXPLORER))
    (trade,) = [each for each in record.events if isinstance(each, ev.Traded)]
    assert trade.ore == "A4" and {fill.seat for fill in trade.fills} == {TRADER, EXPLORER}


@pytest.mark.parametrize(("type", "wanted"), [("sensor", True), ("marine", False)])
def test_it_bids_only_for_what_it_has_a_use_for(type, wanted):
    state = with_world(START, lots=(Lot(Part(999, type, 3), 210),))
    bids = orders(with_captain(state, TRADER, credits=400), TRADER).bids
    assert bool(bids) == wanted and all(210 <= bid.credits <= 400 for bid in bids)


def test_it_scraps_plain_spares_at_earth_and_auctions_good_ones_elsewhere():
    state = with_parts(START, TRADER, "marine", ("marine", 3), spare=True)
    plain, good = state.world.captains[TRADER].spares
    assert plain.id in orders(state, TRADER).scrap
    assert orders(moved(state, AWAY, TRADER), TRADER).sale.part == good.id


def test_it_refines_ore_that_it_can_spare_into_one_that_it_lacks():
    state = with_captain(moved(START, AWAY, TRADER), TRADER, ore={"A4": 20, "X1": 30})
    assert v.Refine("A4") in orders(with_parts(state, TRADER, ("warp", 3)), TRADER).deck


def test_it_works_a_deposit_and_salvages_a_wreck():
    away = moved(START, AWAY, TRADER)
    rich = with_secret(away, "exploration", AWAY, TRADER, ore="B5", units=40)
    assert told(played(rich, TRADER), ev.Collected, TRADER)[0].ore == "B5"
    wreck = with_secret(away, "salvage", AWAY, TRADER, part=Part(999, "sensor", 4))
    assert told(played(wreck, TRADER), ev.Salvaged, TRADER)


def test_it_puts_a_beacon_on_a_trading_post():
    star = START.world.posts[-1].star
    assert played(moved(START, star, TRADER), TRADER).state.world.beacons[star].owner == TRADER


def test_a_pirate_may_capture_or_destroy_anothers_beacon_and_an_owner_may_rekey_it():
    star = START.world.posts[-1].star
    state = with_world(moved(START, star, 0, PIRATE), beacons={star: Transmitter(0, (0,))})

    def jobs(seat):
        decks = (orders(state, seat, seed=seed).deck for seed in range(60))
        return {card.job for deck in decks for card in deck if isinstance(card, v.Beacon)}

    assert (jobs(PIRATE), jobs(0)) == ({"capture", "destroy"}, {"rekey"})


def test_it_goes_ashore_where_an_adventure_pays():
    assert any(told(played(career(4, seed), EXPLORER), ev.Returned, EXPLORER) for seed in (1, 2))


def test_it_takes_a_wormhole_that_shortens_its_way():
    far = id_at(40, 0)
    state = with_captain(
        moved(START, far, TRADER), TRADER, ore={"H6": START.setup.tuning.ships.hold}
    )
    for end, taken in ((AWAY, True), (id_at(80, 0), False)):
        chart = {far: Sighting(1, wormhole=end)}
        assert orders(with_captain(state, TRADER, chart=chart), TRADER).wormhole == taken


def test_a_pirate_attacks_a_weaker_ship_on_a_condition():
    (attack,) = attacks(ambush())
    assert attack.target == 0 and attack.when is not None
    assert told(played(ambush(), PIRATE), ev.Attacked, PIRATE)


@pytest.mark.parametrize("level", WITS)
def test_no_pirate_attacks_in_the_first_dozen_turns(level):
    assert not attacks(ambush(12), player=level)


@pytest.mark.parametrize(
    "state",
    [
        ambush(star=EARTH),
        with_captain(ambush(), 0, truce=LATE),
        with_captain(ambush(), 0, parts=START.world.captains[0].parts),
        with_parts(ambush(), 0, ("beam", 5), ("beam", 5)),
        with_captain(ambush(), PIRATE, deeds=(Deed(LATE - 5, "weaponry", 3),)),
        with_captain(moved(with_parts(ambush(), TRADER, ("beam", 4)), AWAY, TRADER), 0, leader=1),
    ],
    ids=["at Earth", "under truce", "poor", "well armed", "lying low", "in a convoy"],
)
def test_a_pirate_holds_its_fire(state):
    assert not attacks(state)


def test_a_pirate_underrates_a_captain_of_no_calling_but_not_a_trader():
    def victims(seat):
        state = moved(moved(ambush(), EARTH, 0), AWAY, seat)
        return [card.target for card in attacks(with_parts(state, seat, ("beam", 3)))]

    assert (victims(0), victims(TRADER)) == ([0], [])


def test_a_pirate_spares_a_ship_that_is_reloading_or_just_out_of_its_truce():
    parts = ambush().world.captains[0].parts
    spent = tuple(replace(p, held=1) if ships.is_a(START.setup, p, "weapon") else p for p in parts)
    assert not attacks(with_captain(ambush(), 0, parts=spent))
    assert attacks(with_captain(ambush(), 0, parts=spent, ore={}))
    assert not attacks(with_captain(ambush(), 0, truce=LATE - 1))


def test_a_trader_never_attacks():
    assert not attacks(ambush(), player="hard:trader")


def test_a_threatened_trader_follows_a_stronger_ship_but_an_easy_one_does_not():
    state = with_parts(moved(ambush(), AWAY, TRADER, EXPLORER), TRADER, ("warp", 2))
    state = with_parts(state, EXPLORER, ("beam", 3))
    assert orders(state, TRADER).follow == EXPLORER
    assert orders(state, TRADER, "easy").follow == TRADER


def test_a_weaker_pirate_joins_a_pack_now_and_then():
    state = with_parts(moved(ambush(), AWAY, EXPLORER), PIRATE, "beam")
    assert {orders(state, EXPLORER, "hard:pirate", seed).follow for seed in range(10)} == {2, 3}


def test_a_trader_takes_a_peaceful_follower_and_a_pirate_an_armed_one():
    assert orders(ambush(), TRADER).refuse == (PIRATE,)
    assert 0 in orders(ambush(), PIRATE).refuse
    assert 0 not in orders(with_parts(ambush(), 0, "beam"), PIRATE).refuse
    blooded = turn(with_captain(ambush(), 0, deeds=(Deed(LATE, "weaponry", 3),))).state
    assert 0 in orders(blooded, TRADER).refuse


def test_suggest_gives_legal_orders_and_names_what_they_buy_and_sell():
    state = with_captain(START, ore={"H5": 10, "X1": 30}, credits=400)
    state = with_world(state, lots=(Lot(Part(999, "warp", 3), 210),))
    advice = suggest(view_of(state))
    assert advice.reason.startswith("Sell 10 H5;") and "bid for the tech 3 Warp" in advice.reason
    assert advice.orders.follow is None and advice.orders.refuse is None
    assert 999 in [part.id for part in turn(state, advice.orders).state.world.captains[0].spares]


def test_suggest_leaves_no_standing_order_behind_and_keeps_the_players_own():
    own = v.Quote("A6", "buy", 1, 5)
    state = with_captain(START, ore={"H5": 10, "X1": 30}, quotes=(own,))
    captain = turn(state, suggest(view_of(state)).orders).state.world.captains[0]
    assert captain.quotes == (own,) and "H5" not in captain.ore


def test_suggest_has_nothing_for_a_seat_that_has_committed_or_has_no_ship():
    state = submit(START, (0, v.Commit())).state
    for seat in (0, len(state.world.captains)):
        assert suggest(view_of(state, seat)).orders == v.Commit()


def test_taking_every_suggestion_makes_a_living():
    state = replace(START, setup=replace(START.setup, turn_limit=60))
    before = ships.worth(state.setup, state.world.captains[0])
    for _ in range(20):
        state = turn(state, suggest(view_of(state)).orders).state
    assert ships.worth(state.setup, state.world.captains[0]) > 3 * before
