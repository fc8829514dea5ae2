"""Random orders for a living galaxy. Many come to nothing, which is tried too."""

from battledeck import voyage as v
from battledeck.voyage.pilot.jobs import role_of
from battledeck.voyage.religion.records import CREEDS
from battledeck.voyage.senate import calendar
from tests.engine.voyage import staging

_COMPANIES = ("Acme", "Zenith", "Étoile")


def jobs(view, captain, random):
    actions = [v.Excavate(s.id) for s in view.world.secrets if s.kind == "archaeological"]
    for pod in view.world.peoples.at(captain.star):
        actions += [v.Favour(pod.id, random.random() < 0.8)] * 2
        kinds = [v.Ask, v.Bombard, *[v.Smuggle, v.Subvert] * ("secrets" in view.setup.systems)]
        actions += [random.choice(kinds)(pod.id)]
        actions += [v.Prophesy(pod.id, captain.officers[0].id)] * pod.temple
    for action in actions:
        role = role_of(view, action)
        yield (*staging.primes(view, role, 3 * bool(role), captain.seat), action)


def parts(view, captain, random):
    makers = {"secrets": _intrigue, "religion": _religion, "senate": _politics, "gates": dealings}
    on = [make for system, make in makers.items() if system in view.setup.systems]
    yield "business", tuple(order for make in on for order in make(view, captain, random))
    if gates := view.world.exchange.gates:
        yield "gate", random.choice((*gates, None))


def _anyone(view, random):
    return random.randrange(len(view.world.captains))


def _intrigue(view, captain, random):
    for secret in view.world.secrets[-2:]:
        id, price = secret.id, random.randint(1, 60)
        choices = v.Share(id, _anyone(view, random)), v.Sell(id, price), v.Blackmail(id, price)
        yield random.choice((*choices, *choices, v.Publish(id), v.Destroy(id)))
    yield from (v.Accept(offer.id) for offer in view.world.offers[:3] if random.random() < 0.5)
    yield from (v.Release(part.id) for part in captain.spares if part.people)


def _religion(view, captain, random):
    turn = view.world.turn + random.randrange(4)
    foretell = v.Foretell(captain.officers[0].id, _anyone(view, random), turn)
    yield random.choice((foretell, v.Ordain(random.choice((*CREEDS, None)))))


def clause(view, random):
    title, peoples = random.choice(view.setup.laws.senate.titles[:2]), [*view.world.senate.moods]
    return random.choice(
        [
            v.Create(title),
            v.Appoint(title, _anyone(view, random)),
            v.Tax(
                tuple(random.sample(peoples, -(-len(peoples) // 2))),
                random.choice((title, title, None)),
            ),
            v.Sway(
                random.choice(peoples), random.choice(("loyalty", "fear")), random.random() < 0.5
            ),
            random.choice((v.Abolish, v.Dismiss))(title),
        ]
    )


def _politics(view, captain, random):
    senate, now = view.world.senate, calendar.today(view)
    yield v.Ballot(random.choice((captain.seat, captain.seat, _anyone(view, random))))
    if now and now.stage == "draft":
        title = view.setup.laws.senate.titles[0]
        grab = v.Create(title), v.Appoint(title, captain.seat), v.Tax((*senate.moods,), title)
        yield v.Draft((clause(view, random),) if senate.offices else grab)
    for bill in senate.bills:
        yield v.Vote(random.choice((bill.sponsor, bill.sponsor, None)))
    for office in senate.offices:
        yield v.Spend(office.title, random.choice(("income", "levy", "secret", "experience")))


def dealings(view, captain, random):
    for _ in range(4):
        name, other = random.sample(_COMPANIES, 2)
        few, price = random.randint(1, 4), random.randint(40, 220)
        yield random.choice(
            [
                v.Found(name),
                *[v.Subscribe(name, random.choice((few, 10)))] * 2,
                v.Redeem(name, few),
                *[v.Build(name)] * 2,
                v.Declare(name, few, price),
                *[v.Bargain(name, random.choice(("buy", "sell")), few, price)] * 3,
                v.TakeOver(name, other, random.choice((0, 0, 1))),
                v.Liquidate(name) if random.random() < 0.2 else v.Found(name),
            ]
        )
    for company in view.world.exchange.companies:
        if company.tender and random.random() < 0.6:
            yield v.Assent(company.tender.quarry)
