"""What a loaded career's living galaxy must hold."""

from collections.abc import Callable, Collection, Container, Iterable
from functools import partial
from typing import Any

from battledeck.core.soundness import Carried, need
from battledeck.fleet.modules import CARDS, MODULE
from battledeck.fleet.officers import OFFICER_CARD
from battledeck.voyage.gates import events as gates
from battledeck.voyage.gates.records import PAR, Company, Exchange, Mark
from battledeck.voyage.invasions.records import Invasion, Raider
from battledeck.voyage.laws import LAWS
from battledeck.voyage.peoples.cultures import GAZETTEER
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.scenario import check_systems
from battledeck.voyage.senate import events as senate
from battledeck.voyage.senate.offices import holders
from battledeck.voyage.senate.records import UTMOST, Act, Bill, Office, Senate, Sway, Tax
from battledeck.voyage.setup import Setup
from battledeck.voyage.stars import FURTHEST
from battledeck.voyage.state import Offer, Secret, World
from battledeck.voyage.systems import NEEDS, System

_SEATS = "subject", "to", "ship", "candidate", "sponsor", "chair", "ousted", "victor", "giver"
_UNTITLED = "it names an office that there is not"
_AMOUNTS = (
    "capital", "profit", "holdings", "dividend", "premium", "each", "livery",
    "purse", "mana", "depth", "damage", "losses", "fees", "bounty", "loot",
)  # fmt: skip
_SYSTEM_OF: dict[str, System] = {
    "political": "secrets",
    "archaeological": "secrets",
    "religious": "religion",
    "doom": "invasions",
}


def distinct(things: Iterable[object]) -> bool:
    return len(listed := list(things)) == len(set(listed))


def check_setup(setup: Setup) -> None:
    catalogue, systems = setup.catalogue, setup.systems
    need(all(NEEDS.get(each, each) in systems for each in systems), "a system lacks one it needs")
    need(not systems or (catalogue.laws and catalogue.gazetteer), "it has no laws")
    carried = Carried({MODULE: catalogue.fleet.modules, OFFICER_CARD: catalogue.fleet.cards})
    if systems:
        LAWS.verify(setup.laws, carried)
        GAZETTEER.verify(setup.gazetteer, carried)
    check_systems(setup)


def _peoples(setup: Setup) -> Collection[str]:
    return setup.gazetteer.culture.keys() if "peoples" in setup.systems else ()


def fields(setup: Setup) -> dict[str, Container[Any]]:
    return {
        **dict.fromkeys((*_SEATS, "culprit"), range(len(setup.profiles))),
        **dict.fromkeys(("people", "peoples", "enemy"), frozenset({"", *_peoples(setup)})),
        **dict.fromkeys(("gate", "gates"), range(FURTHEST)),
        **dict.fromkeys(_AMOUNTS, range(10**18)),
        **dict.fromkeys(("payments", "influence", "change", "value"), range(-(10**18), 10**18)),
        **dict.fromkeys(("loyalty", "fear"), range(UTMOST + 1)),
        "wish": setup.gazetteer.wish if setup.systems else (),
        "met": setup.systems,
        "side": (0, 1, "buy", "sell"),
    }


def records(setup: Setup) -> dict[type, Callable[[Any], object]]:
    seats, titles = {*range(len(setup.profiles))}, setup.laws.senate.titles if setup.systems else ()

    def by_seat(*tables: Iterable[int]) -> None:
        need(all(seats.issuperset(table) for table in tables), "it names a seat that there is not")

    def check_company(company: Company) -> None:
        by_seat(company.holdings)
        need(company.shares and company.backing == PAR * company.shares, "a share is not backed")
        need(company.price > 0, "a company has no dealing price")

    def check_moods(moods: Iterable[str]) -> None:
        need({*moods} <= {*_peoples(setup)}, "it names a people that there is not")

    def check_bill(bill: Bill) -> None:
        need(bill.clauses, "a proposal has no clauses")
        for clause in bill.clauses:
            if isinstance(clause, Sway):
                check_moods([clause.people])
            else:
                need(clause.title in (*titles, None), _UNTITLED)
                check_moods(clause.peoples if isinstance(clause, Tax) else ())

    return {
        Company: check_company,
        Exchange: _check_exchange,
        Mark: lambda mark: need(mark.shares > 0, "a share is not backed"),
        Offer: lambda o: need(not o.threat or o.secret.kind == "political", "a threat is empty"),
        Office: lambda office: need(office.title in titles, _UNTITLED),
        Bill: check_bill,
        Senate: partial(_check_senate, setup),
        Invasion: _check_invasion,
        Raider: lambda raider: need(1 <= raider.cards <= CARDS, "a card is astray"),
        Pod: lambda pod: need(pod.people, "a pod has no people"),
        Act: lambda act: by_seat(act.ayes, act.noes),
        **dict.fromkeys(senate.Proceeding.__subclasses__(), lambda each: check_moods(each.moods)),
        **dict.fromkeys(gates.Minute.__subclasses__(), lambda each: by_seat(each.payments)),
    }


def check_secret(setup: Setup, secret: Secret) -> None:
    """One that is held. One on offer is blurred."""
    system = _SYSTEM_OF.get(secret.kind)
    need(system is None or system in setup.systems, "a secret is of a system that is off")
    whole = {
        "political": secret.subject is not None and secret.people and secret.crime,
        "archaeological": secret.depth,
        "religious": secret.subject is not None,
    }
    need(whole.get(secret.kind, True), "a secret tells of nothing")


def check_world(setup: Setup, world: World) -> None:
    systems, peoples, seats = setup.systems, _peoples(setup), len(setup.profiles)
    influence, pods = world.peoples.influence, [pod.id for pod in world.peoples.pods]
    need(len(influence) == seats * bool(peoples), "its influence does not match its captains")
    named = (id for table in (*influence, *(c.favours for c in world.captains)) for id in table)
    need(all(id in peoples for id in named), "it names a people that there is not")
    need(distinct(pods), "two pods share an id")
    ids = *pods, *(offer.id for offer in world.offers)
    need(all(0 <= id < world.serial for id in ids), "an id is yet to be given")
    present: dict[System, object] = {
        "secrets": world.offers,
        "invasions": world.invasion,
        "religion": any(each.prophet or each.mana for each in world.captains),
        "gates": world.exchange.companies,
    }
    need(all(name in systems for name, has in present.items() if has), "a system is not on")
    for secret in world.secrets:
        check_secret(setup, secret)
    for offer in world.offers:
        true = world.secret(offer.secret.id) or offer.secret
        need(true.kind == offer.secret.kind, "an offer is of some other secret")


def _check_exchange(exchange: Exchange) -> None:
    names = [company.name for company in exchange.companies]
    need(distinct(names), "two companies share a name")
    need(distinct(exchange.gates), "a star has two gates")
    suitors = [company for company in exchange.companies if company.tender]
    parties = [name for c in suitors if c.tender for name in (c.name, c.tender.quarry)]
    need(distinct(parties) and {*parties} <= {*names}, "a takeover has no one to take over")
    shares = {company.name: company.shares for company in exchange.companies}
    for offer in (company.tender for company in suitors if company.tender):
        due = PAR * shares[offer.quarry], offer.premium * shares[offer.quarry]
        need((offer.capital, offer.profit) == due, "a takeover is not paid for")


def _check_senate(setup: Setup, senate: Senate) -> None:
    peoples = _peoples(setup) if "senate" in setup.systems else ()
    need([*senate.moods] == [*peoples], "its moods do not match its peoples")
    need(peoples or senate == Senate(), "a system is not on")
    sitting = [senator.people for senator in senate.senators]
    need(distinct(sitting) and "" not in sitting, "a people has two senators")
    titles = [office.title for office in senate.offices]
    need(distinct(titles), "two offices have one title")
    need({mood.tax for mood in senate.moods.values()} <= {"", *titles}, "a tax goes to no office")
    need(distinct(each.officer for each in holders(senate)), "an officer holds two offices")


def _check_invasion(invasion: Invasion) -> None:
    numbers = [raider.number for raider in invasion.raiders]
    need(invasion.strength > 0 and distinct(numbers), "its raiders are miscounted")
    need(all(1 <= number <= invasion.strength for number in numbers), "its raiders are miscounted")
