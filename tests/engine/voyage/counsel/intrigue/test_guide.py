"""What a captain is told of secrets, beforehand and afterwards."""

from typing import get_args

import pytest

from battledeck.voyage import business as b
from battledeck.voyage.cards import Excavate, Smuggle, Subvert
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel.intrigue import effects, guide, hand, names
from battledeck.voyage.counsel.telling.lines import Stir
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.intrigue import events as ev
from battledeck.voyage.state import SecretKind
from tests.engine.voyage import galaxy
from tests.engine.voyage.galaxy import business, doing, thwarted
from tests.engine.voyage.plots import PEOPLE, also_known, blackmailed, last, with_kind, with_offer
from tests.engine.voyage.reading import after, line_with, lines, opened
from tests.engine.voyage.staging import moved, primes, turn, view_of, with_levels, with_world

START = galaxy.with_influence(galaxy.living(3), **{PEOPLE: 5})
LAWS, SIDES = START.setup.laws.secrets, START.setup.sides
every_kind = pytest.mark.parametrize("kind", get_args(SecretKind))


def test_every_event_has_a_teller():
    assert {*guide.TELLERS} == {*get_args(ev.Event)}


@every_kind
def test_a_verb_is_barred_just_when_the_rules_would_thwart_it_and_else_has_effects(kind):
    state = with_kind(START, kind)
    view, secret = view_of(state), last(state)
    for verb in effects.VERBS:
        order = effects.order_for(verb, secret, 1, effects.asking_price(view, secret))
        assert bool(effects.bar(view, verb, secret)) == bool(thwarted(doing(state, order)))
        assert names.secret_name(view, secret) in guide.order_words(view, order)
        assert effects.bar(view, verb, secret) or [*effects.effects(view, secret, order)]


@every_kind
def test_an_offer_is_never_told_as_if_it_were_at_earth_or_of_neutral_luck(kind):
    state = with_kind(START, kind, 1, **{"subject": 2} if kind == "political" else {})
    game = after(state, (), business(b.Sell(last(state).id, 30, 0)))
    view = game.view(0)
    (card,) = hand.on_offer(view, Commit())
    said = [card.name, card.line, card.help, line_with("offers you", game).words]
    said += [each.words for each in effects.of_buying(view, card.offer)]
    assert not any(word in " ".join(said) for word in ("Earth", "neutral"))
    game = after(game.state, business(b.Accept(card.id)))
    assert names.secret_name(view, last(state)) in line_with("Bought", game).words
    assert line_with("bought", game, 1).stir == Stir.GAIN


def test_the_cost_of_a_scandal_is_told_as_it_then_falls():
    state = blackmailed(galaxy.with_senators(START, **{PEOPLE: 0}), turns=1)
    demand, cost = effects.demand_words(view_of(state), state.world.offers[0])
    assert demand == f"{SIDES[1]} demands 60 credits by turn 2."
    assert f"from 5 to −{LAWS.disgrace}" in cost and "is recalled" in cost
    assert not [*guide.alerts(view_of(state))]
    view = view_of(state := turn(state).state)
    assert "this turn" in next(guide.alerts(view)).words and guide.waiting(view, Commit())
    assert not guide.waiting(view, business(b.Accept(state.world.offers[0].id)))
    game = after(state)
    assert line_with("exposed your smuggling", game).stir == Stir.FATE
    assert not line_with(f"exposed {SIDES[0]}'s smuggling", game, 2).stir
    assert game.state.world.peoples.standing(0, PEOPLE) == -LAWS.disgrace


def test_a_demand_and_its_payment_are_told_to_the_two_and_to_nobody_else():
    state = also_known(with_kind(START, "political"), 1)
    game = after(state, (), business(b.Blackmail(last(state).id, 40)))
    assert line_with("Blackmail!", game).stir == Stir.FATE
    assert line_with("You demanded", game, 1).personal
    paid = after(game.state, business(b.Accept(game.state.world.offers[0].id)))
    assert line_with("to keep quiet", paid).words.startswith(f"You paid {SIDES[1]} 40")
    overheard = [line.words for each in (game, paid) for line in lines(each, 2)]
    assert not any(SIDES[0] in words for words in overheard)


@pytest.mark.parametrize(("card", "role"), [(Smuggle, "impulse"), (Subvert, "sensor")])
def test_a_crime_is_told_with_the_way_to_cover_it_up(card, role):
    state = galaxy.with_pod(START, PEOPLE)
    game = after(state, (*primes(state, role), card(state.world.peoples.pods[-1].id)))
    assert line_with("the Athenian pod", game)
    link = line_with("left evidence at Earth", game).links[0]
    assert (link.to, link.subject) == ("adventure", last(game.state).id)


def test_a_dig_that_succeeds_is_one_line_with_its_roll():
    state = with_kind(with_levels(START, science=40), "archaeological")
    state = moved(state, last(state).star)
    assert guide.waiting(view_of(state), Commit()) == "The next relic is buried here."
    game = after(state, (*primes(state, "sensor", 4), Excavate(last(state).id)))
    assert "Dig made" in opened(line_with("Unearthed", game))
    assert not any("in vain" in line.words for line in lines(game))


def test_a_rivals_publication_stops_only_a_ship_on_its_way_to_the_old_dig():
    state = with_kind(START, "archaeological")
    going = Commit(errand=Errand("travel", last(state).star))
    state = with_kind(state, "archaeological", 1, star=0, depth=5)
    game = after(state, going, business(b.Publish(last(state).id)))
    words = f"The dig moves to {star_name(state, 0)}"
    assert [line_with(words, game, seat).stir for seat in (0, 2)] == [Stir.CHANCE, Stir.NONE]


@pytest.mark.parametrize(("own", "published"), [(0, 0), (3, 1), (40, 2), (0, 9), (9, 9)])
def test_the_chain_names_what_is_known_and_shows_the_next_link(own, published):
    state = with_world(START, scholarship=published)
    chain = hand.chain(view_of(with_kind(state, "archaeological", depth=own) if own else state))
    known = max(own, published)
    assert 6 <= len(chain.links) <= 7 and known + 1 in chain.links
    assert all(bool(name) == (depth <= known) for depth, name in chain.links.items())
    assert (str((own - published) * LAWS.lead_credits) in chain.words) == (own > published)


def test_a_card_says_what_is_being_done_with_it():
    state = with_offer(with_kind(START, "salvage"), 0, 25)
    view, publish = view_of(state), business(b.Publish(last(state).id))
    ribbons = [hand.hand(view, orders)[0].ribbon for orders in (Commit(), publish)]
    assert ribbons == ["On sale for 25", "To be published"]
