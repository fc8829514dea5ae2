"""What computer captains make of pods, secrets, temples and raiders."""

import pytest
from msgspec.structs import replace

from battledeck import voyage as v
from battledeck.voyage.computer import brokerage, defence, piety, statecraft
from battledeck.voyage.computer.advice import suggest
from battledeck.voyage.computer.characters import ADVISER
from battledeck.voyage.computer.orders import decide
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.intrigue.offers import blurred
from battledeck.voyage.senate import calendar
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Offer, Site
from tests.engine.voyage import galaxy, staging
from tests.engine.voyage.gates.boardroom import WEST
from tests.engine.voyage.staging import view_of, with_captain, with_parts, with_secret, with_world


@pytest.fixture
def start():
    """With no pods but those that a test adds."""
    state = galaxy.living(3)
    return with_world(state, peoples=replace(state.world.peoples, pods=()))


def outlook(state, calling="", seed=1):
    view = view_of(state)
    return Outlook(view, view.captain, calling, ADVISER, seed)


def orders(state, calling="", seed=1):
    return decide(outlook(state, calling, seed)).orders


def kinds(things):
    return [type(each) for each in things]


def with_crime(state, culprit, holders):
    fields = {"subject": culprit, "people": "romans", "crime": "smuggling"}
    state = with_secret(state, "political", EARTH, site=Site("any", ()), **fields)
    *others, crime = state.world.secrets
    return with_world(
        state, secrets=(*others, replace(crime, holders=holders, star=staging.neighbour(state)))
    )


class TestPods:
    def test_it_does_a_favour_in_passing_but_only_once_it_has_met_the_peoples(self, start):
        state = galaxy.with_pod(start)
        assert v.Favour in kinds(orders(state).deck)
        assert "do the Athenian pod its favour" in suggest(view_of(state)).reason.replace(
            "Do", "do"
        )
        assert v.Favour not in kinds(orders(with_captain(state, met=())).deck)

    def test_it_asks_a_better_module_to_join_and_lets_a_useless_one_go(self, start):
        state = galaxy.with_influence(galaxy.with_pod(start, boon="join"), athenians=99)
        assert v.Ask in kinds(orders(state).deck)
        state = with_parts(start, 0, "marine", spare=True)
        pod = replace(state.world.captains[0].spares[0], people="spartans")
        given = orders(with_captain(state, spares=(pod,)))
        assert (v.Release(pod.id) in given.business, given.scrap, given.sale) == (True, (), None)
        assert not suggest(view_of(with_captain(state, spares=(pod,)))).orders.business

    def test_pirates_smuggle_now_and_then_and_suggest_never_does(self, start):
        state = galaxy.with_pod(start)
        crimes = {
            calling: sum(v.Smuggle in kinds(orders(state, calling, n).deck) for n in range(20))
            for calling in ("pirate", "")
        }
        assert 0 == crimes[""] < crimes["pirate"] < 20

    def test_it_keeps_the_influence_that_an_election_needs(self, start):
        state = galaxy.with_influence(start, 1, athenians=7)
        polling = calendar.next_election(state, "athenians")
        early, eve = (outlook(with_world(state, turn=polling - n)) for n in (20, 1))
        assert statecraft.spare_influence(early, "athenians", 10) == 10
        assert statecraft.spare_influence(eve, "athenians", 10) == 2
        assert statecraft.spare_influence(eve, "athenians", 5) == 5

    def test_a_pirate_stirs_up_no_people_who_pay_nobody(self, start):
        deck = orders(galaxy.with_pod(start), "pirate").deck
        assert [card.loyal for card in deck if isinstance(card, v.Favour)] == [True]


class TestSecrets:
    def test_it_digs_where_the_chain_leads_and_publishes_a_long_lead(self, start):
        given = orders(with_secret(start, "archaeological", EARTH, depth=5))
        assert (v.Excavate in kinds(given.deck), v.Publish in kinds(given.business)) == (True, True)
        matched = with_world(with_secret(start, "archaeological", EARTH, depth=5), scholarship=5)
        assert v.Publish not in kinds(orders(matched).business)

    @pytest.mark.parametrize(("calling", "use"), [("pirate", v.Blackmail), ("explorer", v.Publish)])
    def test_a_rivals_crime_is_used_as_its_calling_would(self, start, calling, use):
        assert use in kinds(orders(with_crime(start, 1, (0, 1)), calling).business)

    @pytest.mark.parametrize(("price", "pays"), [(1, True), (5000, False)])
    def test_it_pays_a_blackmailer_only_what_silence_is_worth(self, start, price, pays):
        state = with_captain(with_crime(start, 0, (0, 1)), credits=10**5)
        offer = Offer(999, 1, blurred(state.world.secrets[-1], 1), price, 9, 0, threat=True)
        assert (v.Accept(999) in orders(with_world(state, offers=(offer,))).business) == pays

    def test_suggest_says_what_publishing_would_do(self, start):
        reason = suggest(view_of(with_crime(start, 1, (0, 1)))).reason
        assert f"{start.setup.sides[1]}'s smuggling, which turns the Romans against them" in reason

    @pytest.mark.parametrize(
        ("calling", "leader", "told"),
        [("explorer", 0, {1}), ("explorer", None, set()), ("", 0, set())],
    )
    def test_a_weakness_is_shared_with_a_fleet_mate_but_not_by_suggest(
        self, start, calling, leader, told
    ):
        state = with_captain(with_secret(start, "doom", EARTH, raider=1), 1, leader=leader)
        turns = (outlook(with_world(state, turn=turn), calling) for turn in range(1, 13))
        assert {order.to for each in turns for order in brokerage.business(each)} == told


class TestReligion:
    def test_some_save_their_mana_to_be_prophets_and_the_rest_look_ahead(self, start):
        state = with_captain(start, mana={"wise": 99})
        uses = {type(order) for n in range(20) for order in piety.business(outlook(state, "", n))}
        assert uses == {v.Ordain, v.Foretell}

    def test_it_spends_no_card_on_a_roll_when_it_knows_itself_doomed(self, start):
        state = staging.moved(start, staging.neighbour(start))
        doomed = with_secret(state, "religious", EARTH, subject=0, luck="doomed", until=1)
        assert orders(state).deck
        assert orders(doomed).deck == ()
        assert "every roll is doomed" in suggest(view_of(doomed)).reason


class TestInvasions:
    def test_it_keeps_out_of_a_raiders_way_until_it_knows_its_weakness(self, start):
        star = staging.neighbour(start)
        state = with_parts(galaxy.invaded(start, star), 0, ("lance", 3))
        state = with_secret(state, "doom", star)
        assert (star in defence.perils(outlook(state)), [*defence.aims(outlook(state))]) == (
            True,
            [],
        )
        wise = outlook(with_secret(state, "doom", EARTH, raider=1))
        assert (defence.perils(wise), [aim.motive for aim in defence.aims(wise)]) == (
            set(),
            ["raider"],
        )

    def test_it_does_not_land_on_a_raider_on_its_way_somewhere_else(self, start):
        def landfalls(state):
            return [card.star for card in orders(state).deck if isinstance(card, v.Navigate)]

        state = with_secret(staging.moved(start, WEST), "doom", EARTH)
        state = with_captain(state, ore={**state.world.captains[0].ore, "A4": 90})
        star = landfalls(state)[-1]
        assert decide(outlook(state)).aim.star != star
        assert landfalls(galaxy.invaded(state, star))[-1:] != [star]
