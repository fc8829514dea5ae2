import pytest

from battledeck import voyage as v
from battledeck.voyage.events import Earned
from battledeck.voyage.senate import offices
from tests.engine.voyage.galaxy import legislated, thwarted, with_mood, with_office, with_pod
from tests.engine.voyage.senate.politics import federation, pods, sit
from tests.engine.voyage.staging import told

LAWS = federation().setup.laws.senate
RICH = with_pod(with_pod(with_office(federation(), purse=500), "inuit"), "song")
for people in ("inuit", "song"):
    RICH = with_mood(RICH, people, tax="Consul")


def purse(state):
    return state.world.senate.offices[0].purse


def spent(on, times=1):
    """Gives the record, and what it took from the purse."""
    record = sit(RICH, v.Spend("Consul", on, times))
    return record, purse(sit(RICH).state) - purse(record.state)


def test_each_pod_pays_one_influence_a_turn_unless_it_rebels():
    assert purse(sit(RICH).state) - 500 == pods(RICH, "inuit", "song") >= 2
    assert purse(sit(with_mood(RICH, "song", loyalty=9)).state) - 500 == pods(RICH, "inuit")


def test_income():
    record, cost = spent("income", 7)
    credits = record.state.world.captains[0].credits - sit(RICH).state.world.captains[0].credits
    assert (cost, credits) == (7, 7 * LAWS.income)


def test_secrets():
    record, cost = spent("secret", 2)
    assert cost == 2 * LAWS.secret
    assert len(record.state.world.secrets_of(0)) > len(RICH.world.secrets_of(0))


def test_experience_goes_to_the_holder():
    record, cost = spent("experience", 11)
    award, holder = told(record, Earned)[0].awards[0], RICH.world.senate.offices[0].holder
    assert (cost, award.officer, award.points) == (11 * LAWS.experience, holder.officer, 11)


def test_a_levy_takes_the_most_advanced_pod_from_its_star():
    record, cost = spent("levy")
    (pod,) = offices.navy_of(world := record.state.world, 0)
    assert (cost, pod.people, pod.leaves) == (LAWS.levy, "song", RICH.world.turn + LAWS.levy_lasts)
    assert pod not in world.peoples.at(pod.star)


@pytest.mark.parametrize(
    ("state", "order", "reason"),
    [
        (RICH, v.Spend("Censor", "income"), "no officer of yours is Censor"),
        (with_office(federation(), seat=1, purse=9), v.Spend("Consul", "income"), "no officer of"),
        (RICH, v.Spend("Consul", "income", 501), "it takes 501 influence, and the office has 500"),
        (RICH, v.Spend("Consul", "secret", 4), "no more than 3 secrets"),
        (legislated(RICH, "senate", navy=1), v.Spend("Consul", "levy", 2), "no more than 1 pods"),
        (with_office(federation(), purse=500), v.Spend("Consul", "levy"), "too few of the pods"),
    ],
)
def test_spending_that_cannot_be_done_costs_nothing(state, order, reason):
    record = sit(state, order)
    assert reason in thwarted(record)[0]
    assert record.state.world.senate.offices == sit(state).state.world.senate.offices
