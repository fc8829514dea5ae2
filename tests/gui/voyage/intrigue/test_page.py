from typing import get_args

from PySide6.QtTest import QTest

from battledeck.voyage import business as b
from battledeck.voyage.cards import Excavate, Venture
from battledeck.voyage.commands import Errand
from battledeck.voyage.state import SecretKind
from battledeck_qt.rulebook.pages import section_on
from tests.engine.voyage import galaxy
from tests.engine.voyage.plots import also_known, blackmailed, last, with_kind, with_offer
from tests.engine.voyage.staging import moved, with_captain
from tests.gui.conquest.touching import touch
from tests.gui.voyage.bridge import Skipper

START = galaxy.living(3)
SIDES = START.setup.sides


def opened(qtbot, state):
    player = Skipper(qtbot, state)
    player.press("Secrets")
    return player, player.screen.page_named("Secrets")


def told(page):
    return " ".join(effect.words for effect in page.desk.blotter.effects)


def test_publishing_shows_its_pay_first_and_can_be_taken_back_or_undone(qtbot):
    state = with_kind(START, "archaeological", depth=3)
    player, page = opened(qtbot, state)
    pay, order = 3 * state.setup.laws.secrets.lead_credits, b.Publish(last(state).id)
    assert f"+{pay} credits" in told(page) and not player.helm.orders.business
    player.press("Publish it")
    assert page.spread.cards[0].ribbon == "To be published"
    player.press("Withdraw it")
    assert not player.helm.orders.business
    player.keys("Ctrl+Z")
    assert player.helm.orders.business == (order,) and "Withdraw it" in player.buttons()
    player.commit()
    assert player.view.world.scholarship == 3 and any("You published" in s for s in player.report)


def test_a_secret_is_shared_with_several_but_has_one_price(qtbot):
    state = also_known(with_kind(with_kind(START, "doom"), "political", 2), 0)
    (player, page), id = opened(qtbot, state), last(state).id
    assert page.desk.verb == "Blackmail" and "it is published" in told(page)
    player.press("Send the demand")
    touch(page.desk.blotter, "Sell")
    page.desk.price.selectAll()
    QTest.keyClicks(page.desk.price, "75")
    assert "+75 credits from the first" in told(page)
    player.press("Offer it")
    touch(page.desk.blotter, "Share")
    player.press("Share it")
    player.pick("To whom", SIDES[2])
    player.press("Share it")
    assert player.helm.orders.business == (b.Sell(id, 75), b.Share(id, 1), b.Share(id, 2))
    touch(page.spread, "The invaders' position")
    touch(page.desk.blotter, "Blackmail")
    assert page.desk.verb == "Publish" and "any good for blackmail" in player.words


def test_an_offer_is_accepted_only_by_one_who_can_pay(qtbot):
    state = with_offer(with_kind(with_captain(START, credits=50), "salvage", 1), 1, 40)
    state = with_offer(with_kind(state, "navigation", 2), 2, 30)
    player, page = opened(qtbot, state)
    touch(page.spread, "2 on offer")
    player.press("Accept, for 40")
    touch(page.spread, "A route")
    player.press("Accept, for 30")
    assert player.helm.orders.business == (b.Accept(state.world.offers[0].id),)


def test_a_demand_can_be_paid_or_the_crime_covered_up(qtbot):
    state = blackmailed(START)
    player, page = opened(qtbot, moved(state, last(state).star))
    assert f"{SIDES[1]} demands 60 credits" in player.words and "3 turns left" in player.words
    assert "Publish it" not in player.buttons()
    player.press("Pay 60")
    assert player.helm.orders.business == (b.Accept(state.world.offers[0].id),)
    player.press("Do not pay")
    touch(page.desk.blotter, "Plan a cover-up")
    player.press("Send ashore")
    (card,) = player.helm.orders.deck
    assert isinstance(card, Venture) and card.secret == last(state).id
    assert card.taken[last(state).site.row.index("cover-ups/bonfire")]


def test_a_relic_is_gone_to_from_its_card_and_dug_from_its_star(qtbot):
    state = with_kind(START, "archaeological")
    player, page = opened(qtbot, state)
    touch(page.desk.blotter, "Go and dig")
    assert player.helm.orders.errand == Errand("travel", last(state).star)
    player.helm.reveal(last(state).star)
    touch(player.screen.star.sheet, "Excavate")
    assert player.helm.orders.deck[-1] == Excavate(last(state).id)


def test_every_kind_is_drawn_and_explained_and_a_replay_can_give_no_order(qtbot):
    state = START
    for kind in get_args(SecretKind):
        state = with_kind(state, kind)
    player, page = opened(qtbot, state)
    topics = set()
    for id in [card.id for card in page.spread.cards]:
        page.attend(id)
        page.grab()
        topics |= {n.topic for s in (page.spread, page.desk.blotter, page.chain) for n in s.notes}
    assert len(page.spread.spots) == 8 and all(section_on(t).heading == t for t in topics)
    player.choose("Retire")
    player.press("Retire")
    player.press("Replay")
    player.press("Secrets")
    touch(player.screen.page_named("Secrets").spread, "The invaders' position")
    assert not player.buttons()["Publish it"].isEnabled()
