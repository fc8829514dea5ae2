"""Where the systems of a living galaxy meet, and the loopholes that lay between them."""

import pytest
from msgspec.structs import replace

from battledeck import fleet
from battledeck import voyage as v
from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.core.ruleset import Record
from battledeck.voyage import events as ev
from battledeck.voyage.intrigue.events import Published
from battledeck.voyage.invasions import omens
from battledeck.voyage.laws import Fortunes
from battledeck.voyage.religion.luck import luck_of
from battledeck.voyage.senate import levies, moods
from battledeck.voyage.senate.records import Bill
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Clash, Part
from tests.engine.voyage import galaxy as g
from tests.engine.voyage import plots
from tests.engine.voyage import staging as s
from tests.engine.voyage.senate.politics import day, electors, federation, seated, sit
from tests.engine.voyage.staging import VOYAGES

STATE = g.living(3)
STAR = s.neighbour(STATE)
ESCORTED = g.with_pod(g.with_office(s.moved(STATE, STAR, 0, 1), seat=1), "song", levy="Consul")


def dying(state, seat=0):
    """The captain's last officer will not see the turn out."""
    *rest, last = state.world.captains[seat].officers
    oldest = replace(last, age=12 * state.setup.tuning.crew.oldest)
    return s.with_captain(state, seat, officers=(*rest, oldest))


def attacked(state):
    state = s.turn(state, (*s.primes(state, "sensor"), v.Attack(1))).state
    return s.submit(state, (0, v.Engage("board")), (1, v.Engage("board"))).state


class TestOfficers:
    def test_the_consul_does_not_stand_in_for_a_candidate_who_dies_on_the_day(self):
        state = s.with_captain(federation(), officers=())
        state = g.with_officers(g.with_office(state), 0, 1)
        state = g.with_influence(state, **{electors(state): 5})
        ballot = v.Ballot(0, state.world.captains[0].officers[-1].id)
        assert seated(sit(state, ballot).state)
        after = sit(dying(state), ballot).state
        assert (seated(after), after.world.senate.offices) == ({}, state.world.senate.offices)

    def test_a_ballot_that_is_thwarted_is_not_counted(self):
        state = g.with_influence(federation(), **{electors(federation()): 5})
        record = sit(state, v.Ballot(0, state.world.captains[1].officers[0].id))
        assert (len(g.thwarted(record)), seated(record.state)) == (1, {})

    def test_a_senator_who_dies_on_the_day_of_a_vote_casts_none(self):
        state = day(g.with_senators(federation(), song=0), 2)
        state = g.with_senate(state, bills=(Bill(0, (v.Create("Consul"),)),))
        assert [len(sit(each).state.world.senate.offices) for each in (state, dying(state))] == [
            1,
            0,
        ]


class TestPods:
    def test_one_that_is_levied_first_cannot_be_called_on(self):
        state = g.with_mood(g.with_office(STATE, seat=1, purse=10**4), "song", tax="Consul")
        state = s.with_world(state, peoples=replace(state.world.peoples, pods=()))
        pod = (state := g.with_pod(state, "song")).world.peoples.pods[0]
        record = s.turn(state, (v.Ask(pod.id),), g.business(v.Spend("Consul", "levy")))
        assert [each.reason for each in s.told(record, ev.Fizzled)] == ["the pod has been levied"]

    def test_a_levied_ones_modules_cannot_be_farmed_by_boarding_it(self):
        state = attacked(ESCORTED)
        battle = state.battle.state.inner
        boarder, target, pod = battle.ships
        taken = (replace(each.modules[0], origin=(each.id, 0)) for each in (target, pod))
        robbed = (
            replace(
                each, modules=(replace(each.modules[0], condition="captured"), *each.modules[1:])
            )
            for each in (target, pod)
        )
        hulls = replace(boarder, modules=(*boarder.modules, *taken)), *robbed
        nested = replace(state.battle.state, inner=replace(battle, ships=hulls))
        state = replace(state, battle=replace(state.battle, state=nested))
        after = s.submit(state, (0, fleet.Concede()), (0, v.Leave())).state
        assert [part.id for part in after.world.captains[0].spares] == [
            ESCORTED.world.captains[1].parts[0].id
        ]

    @pytest.mark.parametrize(("sides", "feared"), [(((0,), (1,)), True), (((1,), ()), False)])
    def test_a_levied_ones_loss_to_a_captain_is_felt_but_not_to_a_raider(self, sides, feared):
        clash = levies.reinforced(ESCORTED, Clash(STAR, *sides))
        record, before = Record(ESCORTED, VOYAGES.apply), ESCORTED.world.senate.moods["song"]
        levies.reckon(record, ev.Fought(clash, "board", 0, (), 0, (ev.Remnant("lost", 0),)))
        shaken = moods.moved(before, *moods.terror(STATE.setup))
        assert record.state.world.senate.moods["song"] == (shaken if feared else before)
        assert shaken != before

    def test_a_fight_with_one_of_the_longest_name_can_be_saved(self):
        catalogue = ESCORTED.setup.catalogue
        peoples = tuple(replace(each, adjective="x" * 80) for each in catalogue.gazetteer.peoples)
        catalogue = replace(catalogue, gazetteer=replace(catalogue.gazetteer, peoples=peoples))
        state = attacked(replace(ESCORTED, setup=replace(ESCORTED.setup, catalogue=catalogue)))
        assert s.reloaded(state) == state


class TestMeetingFromAfar:
    STRANGER = s.with_captain(STATE, met=())

    @pytest.mark.parametrize(
        ("state", "system"),
        [
            (g.with_influence(STRANGER, romans=3), "peoples"),
            (s.with_captain(STRANGER, spares=(Part(0, "lance", 3, people="vikings"),)), "peoples"),
            (g.with_company(STRANGER, holdings={1: 5, 0: 1}), "gates"),
        ],
    )
    def test_whoever_has_a_stake_in_a_system_meets_it(self, state, system):
        assert system not in s.turn(self.STRANGER).state.world.captains[0].met
        assert system in s.turn(state).state.world.captains[0].met


class TestOffers:
    def test_one_of_a_doom_goes_with_its_invasion(self):
        state = plots.with_offer(plots.with_kind(g.invaded(STATE, STAR), "doom"), 0, 10)
        assert s.turn(state).state.world.offers
        over = s.with_world(state, invasion=replace(state.world.invasion, raiders=()))
        assert s.turn(over).state.world.offers == ()

    def test_one_of_a_crime_goes_when_a_blackmailer_publishes_it(self):
        state = plots.with_offer(plots.also_known(plots.with_kind(STATE, "political"), 1, 2), 2, 9)
        record = s.turn(plots.with_offer(state, 1, 50, 0, threat=True, turns=0))
        assert (len(s.told(record, Published)), record.state.world.offers) == (1, ())

    @pytest.mark.parametrize("kind", ["religious", "doom"])
    def test_nobody_is_sold_what_they_have_found_out_for_themselves(self, kind):
        fields = {"subject": 2} if kind == "religious" else {}
        state = plots.with_kind(plots.with_kind(STATE, kind, 0, **fields), kind, 1, **fields)
        state = plots.with_offer(state, 1, 10)
        assert [len(s.view_of(state, seat).world.offers) for seat in (0, 2)] == [0, 1]
        after = g.doing(state, v.Publish(plots.last(state).id), seat=1).state
        assert [each.holders for each in after.world.secrets] == [(0, 1, 2)]

    def test_a_doom_that_is_forgotten_and_found_again_cannot_be_published_twice(self):
        state = plots.with_kind(plots.with_kind(STATE, "doom", 1, published=True), "doom")
        record = g.doing(state, v.Publish(plots.last(state).id))
        assert g.thwarted(record) == ["it has been published already"]


def test_finding_a_doom_out_does_not_tell_that_a_rival_knew_it():
    def found(state):
        state = s.with_world(state, serial=999)
        omens.divine(record := Record(state, VOYAGES.apply), 0, Dice(1))
        return record.events

    state = g.invaded(STATE, STAR)
    assert found(state) == found(plots.with_kind(state, "doom", 1)) != []


def test_a_rehearsal_does_not_bring_back_a_secret_that_its_seller_has_destroyed():
    state = s.with_world(plots.with_offer(plots.with_kind(STATE, "navigation"), 0, 9), secrets=())
    assert [len(VOYAGES.imagine(s.view_of(state, n), 1).world.secrets) for n in (0, 1)] == [0, 1]


class TestProphecy:
    DEVOUT = s.with_captain(STATE, mana=dict.fromkeys(STATE.setup.laws.religion.cards, 99))
    FORETELL = v.Foretell(STATE.world.captains[0].officers[0].id, 0, 3)

    def test_a_prophets_discount_cannot_be_had_without_the_upkeep(self):
        with pytest.raises(Refused, match="only once in a turn"):
            g.doing(self.DEVOUT, v.Ordain("wise"), self.FORETELL, v.Ordain(None))

    @pytest.mark.parametrize(("limit", "faults"), [(3, []), (2, ["the career ends with turn 2"])])
    def test_none_is_sold_of_a_turn_that_will_never_come(self, limit, faults):
        state = replace(self.DEVOUT, setup=replace(STATE.setup, turn_limit=limit))
        assert g.thwarted(g.doing(state, self.FORETELL)) == faults

    def test_the_laws_set_the_odds_of_each_luck(self):
        state = g.legislated(STATE, "religion", luck=Fortunes(0, 0, 50, 50))
        assert {luck_of(state, 0, turn) for turn in range(1, 40)} == {"blessed", "doomed"}


def test_an_offices_spies_do_not_depend_on_what_else_has_happened_in_the_step():
    state = g.with_office(STATE, purse=10**3)
    orders = g.business(v.Spend("Consul", "secret", 2)), v.Commit(), v.Commit()
    stepped = state
    for turn in enumerate(orders):
        stepped = s.submit(stepped, turn).state
    assert len(stepped.world.secrets) == 2
    assert stepped == s.turn(state, *orders).state


def test_a_gate_at_a_hidden_star_can_be_taken_by_one_who_never_found_it():
    hidden = next(each.id for each in v.sky_of(STATE).around(EARTH, 12) if not each.shines)
    state = g.with_company(STATE, holdings={1: 20}, gates=(EARTH, hidden))
    after = s.turn(state, v.Commit(gate=hidden), (v.Navigate(hidden),)).state
    assert s.reloaded(after).world.captains[0].star == hidden


def test_a_takeover_that_the_last_turn_cuts_short_costs_no_score():
    state = g.with_company(g.with_company(STATE, holdings={0: 9}, profit=90), "Zenith", {1: 4})
    state = replace(state, setup=replace(state.setup, turn_limit=1))
    ended = g.doing(state, v.TakeOver("Acme", "Zenith", 20)).state
    assert ended.outcome and s.reloaded(ended).world.exchange.company("Acme").tender
    assert ended.world.standings == s.turn(state).state.world.standings
