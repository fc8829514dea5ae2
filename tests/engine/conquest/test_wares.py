from functools import partial

from battledeck.conquest import wares
from battledeck.conquest.check import cost_of
from battledeck.conquest.commands import Build, Grow
from tests.engine.conquest.staging import CATALOGUE, HOME, TUNING, staged, star

SMALL, *_, LARGE = CATALOGUE.colours["red"].designs
OUTPOST = 3, 3


def test_a_quote_is_for_the_preferred_system_or_else_the_cheapest_site():
    state = staged(star(OUTPOST, "province", 0)).state
    anywhere, at_home = (wares.quote(state, 0, Grow, cell) for cell in (None, HOME))
    assert (anywhere.purchase, anywhere.price) == (Grow(OUTPOST), TUNING.stages["minor"].cost)
    assert (at_home.purchase, at_home.price) == (Grow(HOME), TUNING.stages["mega"].cost)
    quote = wares.quote(state, 0, partial(Build, hull=SMALL), OUTPOST)
    assert (quote.sites, quote.refusal) == ((HOME,), "")


def test_every_quoted_price_is_the_one_that_is_paid():
    state = staged(
        star(OUTPOST, "mega", 0), known=CATALOGUE.technologies.keys() - {"deathmoon"}
    ).state
    quotes = [wares.quote(state, 0, order) for order in wares.stock(state, 0)]
    on_sale = [quote for quote in quotes if quote.sites]
    assert len(on_sale) > 4
    assert [q.price for q in on_sale] == [cost_of(state, 0, q.purchase) for q in on_sale]


def test_a_ware_with_no_site_gives_the_reason_that_is_nearest_to_mend():
    state = staged(star(OUTPOST, "province", 0)).state
    assert "must grow to" in wares.quote(state, 0, partial(Build, hull=LARGE)).refusal
    poor = staged(star(OUTPOST, "nexus", 0, nexus="red"), tokens=0).state
    assert wares.quote(poor, 0, Grow).refusal.startswith("That costs")


def test_refits_name_the_cards_that_changed_a_hull():
    state, card = staged(known=["deathmoon"]).state, CATALOGUE.technologies["deathmoon"]
    assert (wares.refits(state, 0, LARGE), wares.refits(state, 0, SMALL)) == ([card], [])


def test_a_ware_that_no_tokens_could_buy_has_its_reason_in_a_word_or_two():
    scene = staged(tokens=0).state
    large, small = (wares.quote(scene, 0, partial(Build, hull=hull)) for hull in (LARGE, SMALL))
    stage = TUNING.classes[scene.setup.hulls[LARGE].ship_class].stage
    assert (large.gist, small.gist) == (f"needs {stage}", "")
    assert large.refusal.startswith(f"Star A1 must grow to {stage}")
