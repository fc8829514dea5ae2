"""Random but legal orders for a career, and the tampering that the contract suite needs."""

from random import Random

from msgspec.structs import replace

from battledeck import voyage as v
from battledeck.core.errors import Refused
from battledeck.core.nesting import REPORT, Leave
from battledeck.variants.kinds import KINDS
from battledeck.voyage import auctions, ships
from battledeck.voyage import conditions as t
from battledeck.voyage.check import check_orders
from battledeck.voyage.invasions.omens import POSITION, foreknown
from battledeck.voyage.ores import COMMON
from battledeck.voyage.stars import EARTH
from battledeck.voyage.starts import Deposit, Start, Wreck
from battledeck.voyage.state import sky_of
from tests.engine.skirmish import random_play as skirmish
from tests.engine.variants import hosted
from tests.engine.voyage import galaxy, random_business, staging

GUESTS = {**hosted.GUESTS, "skirmish": skirmish}
_SHORT = 16
"""A longer career is retired from after so many turns, since each takes a step for every seat."""


def mustered():
    """With every system on, and so tuned that a short career meets them all."""
    start = Start((1,), credits=2500, deposits=(Deposit(),), wrecks=(Wreck("beam", 2),))
    options = {"skill_tree": True, "devotion": True, "first_invasion": 3}
    state = staging.career(4, without=(), turn_limit=_SHORT, galaxy=7, **options)
    state = galaxy.legislated(state, "pods", least=16, nearest=3, stay=5)
    state = galaxy.legislated(state, "invasions", distance=12, siege=3)
    state = galaxy.legislated(state, "senate", opens=1, levy=2, secret=2)
    return replace(state.setup, starts=(start,))


def commands(view, random: Random):
    if view.status.stage == REPORT or (view.battle and view.battle.status.outcome):
        return [Leave()]
    if view.battle:
        return GUESTS[view.battle.ruleset].commands(view.battle, random)
    if view.world.fight:
        # Captains mostly ask for the same kind of duel, or the variants would seldom be fought.
        agreed = list(KINDS)[view.world.turn % len(KINDS)]
        kind = random.choice((agreed, agreed, agreed, None, random.choice(list(KINDS))))
        return [v.Engage(random.choice(("duel", "board", "at-once", "at-once")), kind)]
    if view.world.turn * len(view.world.captains) > 4 * _SHORT:
        return [v.Retire()]
    return [orders(view, random)]


def orders(view, random):
    """Each part is tried in turn, and kept if the rules allow it."""
    captain, given = view.captain, v.Commit()
    for field, value in _parts(view, captain, random):
        try:
            check_orders(view, captain, trial := replace(given, **{field: value}))
        except Refused:
            continue
        given = trial
    return given


def _parts(view, captain, random):
    jobs = list(_jobs(view, captain, random))
    yield "deck", tuple(card for job in random.sample(jobs, 4) for card in job)
    yield from random_business.parts(view, captain, random)
    seats, ores = range(len(view.world.captains)), [COMMON, "A2", *captain.ore]
    quotes = [
        v.Quote(ore, side, random.randint(1, 2 * ships.ore_worth(view.setup, ore)), level)
        for ore in random.sample(ores, 2)
        for side, level in (("buy", random.randrange(90)), ("sell", random.randrange(60)))
    ]
    lots, owned = auctions.lots_at(view, captain.star), [*captain.parts, *captain.spares]
    spare = random.choice(captain.spares or captain.parts).id
    options = {
        "quotes": tuple(random.sample(quotes, 2)),
        "bids": tuple(v.Bid(lot.part.id, lot.reserve + random.randrange(40)) for lot in lots),
        "sale": v.Sale(spare, random.randint(1, 60)),
        "buy": (random.choice(("marine", "beam", "cloak")),),
        "scrap": (spare,),
        "fitted": tuple(part.id for part in random.sample(owned, len(owned) - random.randrange(2))),
        "wormhole": True,
        "follow": random.choice((*seats, captain.seat, captain.seat)),
        "refuse": tuple(random.sample(seats, 1)),
    }
    yield from (option for option in options.items() if random.random() < 0.3)


def _jobs(view, captain, random):
    def primed(role, count, *actions):
        return (*staging.primes(view, role, count, captain.seat), *actions)

    # They keep to a few stars, so that they meet.
    haunts = [EARTH, *[star.id for star in sky_of(view).around(EARTH, 6) if star.shines][:2]]
    trip = primed("sensor", 1, v.Navigate(random.choice(haunts))) + primed("warp", 2, v.Jump())
    yield from (trip, trip)
    yield primed("sensor", 1, v.Attack(when=t.AnyOf((t.AtLeast("odds", 50), t.Reputed("pirate")))))
    yield primed("sensor", 2, random.choice((v.Prospect(1), v.Prospect(2), v.Scan())))
    yield primed("impulse", 1, v.Collect(when=t.Not(t.At(EARTH))))
    role, job = random.choice(
        [("impulse", "place"), ("sensor", "capture"), ("sensor", "rekey"), ("weapon", "destroy")]
    )
    yield primed(role, 1, v.Beacon(job))
    yield primed("life-support", 1) + primed("sick-bay", 1, v.Treat(), v.Wait())
    yield from (primed("impulse", 1, v.Refine(ore)) for ore in captain.ore if ore != COMMON)
    yield from random_business.jobs(view, captain, random)
    officer, sites = random.choice(captain.officers).id, {None: captain.chart[captain.star].site}
    for secret in view.world.secrets:
        sites[secret.id] = secret.site
        if secret.kind in ("exploration", "salvage"):
            yield primed("impulse", 2, (v.Salvage if secret.part else v.Collect)(secret.id))
    for id, site in sites.items():
        if site and not site.done:
            yield (v.Venture(officer, tuple(random.random() < 0.7 for _ in site.row), id),)


def refusable(view):
    settling = view.status.stage == REPORT or view.battle or view.world.fight
    return [
        v.Commit() if settling else Leave(),
        v.Commit((v.Prime(99),)),
        v.Commit((v.Navigate(-5),)),
        v.Commit((v.Collect(10**6),)),
        v.Commit(quotes=(v.Quote("Z9", "buy", 1),)),
        v.Commit(bids=(v.Bid(10**6, 5),)),
        v.Commit(fitted=()),
        v.Commit(business=(v.Share(0, 99),)),
        v.Commit(business=(v.Draft((v.Create("Grand Vizier"),)),)),
        v.Commit((v.Favour(10**6),)),
        v.Engage("parley"),
        v.Engage("duel", "pistols"),
    ]


def with_other_secrets(career, seat):
    """Other dice and depths; rivals with other purses, charts, secrets and orders; and so on."""
    if battle := career.battle:
        guest = GUESTS[battle.state.__struct_config__.tag]
        inner = guest.with_other_secrets(battle.state.inner, battle.seat_of(seat))
        battle = replace(battle, state=replace(battle.state, inner=inner))
    world = career.world
    captains = tuple(
        each
        if each.seat == seat
        else replace(
            each,
            credits=each.credits + 7,
            chart={},
            deeds=(),
            refused=(0,),
            deck=(),
            mana={"wise": 9},
            met=(),
            calls=(),
            favours={},
        )
        for each in world.captains
    )
    secrets = tuple(
        each if seat in each.holders else replace(each, star=EARTH, units=1, luck="doomed")
        for each in world.secrets
    )
    sealed = tuple(
        each if number == seat or each is None else v.Commit((v.Wait(),))
        for number, each in enumerate(career.sealed)
    )
    invasion = world.invasion
    if invasion and invasion.arrives > world.turn and POSITION not in foreknown(world, seat):
        invasion = replace(invasion, arrives=invasion.arrives + 1, horde="Other")
    offers = tuple(
        o if o.to in (None, seat) or o.seller == seat else replace(o, price=1) for o in world.offers
    )
    world = replace(world, invasion=invasion, offers=offers)
    return replace(
        career,
        seed=career.seed + 1,
        depths=career.depths + 1,
        world=replace(world, captains=captains, secrets=secrets),
        sealed=sealed,
        battle=battle,
    )
