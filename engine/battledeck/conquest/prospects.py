"""How a technology stands for a realm, and what having it would change just now."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from battledeck.conquest import control, economy, hulls, lanes
from battledeck.conquest.cards import STAGES, Rule
from battledeck.conquest.state import Scene
from battledeck.conquest.tableau import bonus
from battledeck.core.value import put
from battledeck.core.words import count, signed

Standing = Literal["known", "affordable", "dear", "locked"]


class Prospect(NamedTuple):
    standing: Standing
    """Whoever's turn it is."""
    price: int
    rivals: tuple[int, ...]
    """Those still standing that have it."""


def prospect(scene: Scene, seat: int, id: str) -> Prospect:
    galaxy, needs = scene.galaxy, scene.setup.catalogue.technologies[id].needs
    known, price = galaxy.realms[seat].technologies, economy.research_cost(scene, seat, id)
    standing: Standing = "affordable" if price <= economy.funds(scene, seat) else "dear"
    if id in known:
        standing = "known"
    elif needs and needs not in known:
        standing = "locked"
    rivals = (s for s in galaxy.standing if s != seat and id in galaxy.realms[s].technologies)
    return Prospect(standing, price, tuple(rivals))


def price_of_victory(scene: Scene, seat: int) -> int | None:
    """Of the cheapest trees that would win, at today's prices. None if there are too few."""
    known, trees = scene.galaxy.realms[seat].technologies, scene.setup.catalogue.trees
    left = sorted(
        sum(
            economy.research_cost(scene, seat, t.id) for t in tree.technologies if t.id not in known
        )
        for tree in trees
    )
    needed = scene.setup.tuning.trees
    return sum(left[:needed]) if needed <= len(trees) else None


def changes(scene: Scene, seat: int, id: str) -> list[str]:
    """A few words on each difference between the realm without it, and the realm with it."""
    known = tuple(each for each in scene.galaxy.realms[seat].technologies if each != id)
    old, new = _knowing(scene, seat, known), _knowing(scene, seat, (*known, id))
    return [words for compare in _COMPARISONS for words in compare(old, new, seat)]


def _knowing(scene: Scene, seat: int, known: tuple[str, ...]) -> Scene:
    realms = put(scene.galaxy.realms, seat, replace(scene.galaxy.realms[seat], technologies=known))
    return replace(scene, galaxy=replace(scene.galaxy, realms=realms))


def _victory(old: Scene, new: Scene, seat: int) -> Iterator[str]:
    was, goal = (control.progress(each, seat)["research"] for each in (old, new))
    if goal.done > was.done:
        yield "wins the game" if goal.complete else f"completes tree {goal.done} of {goal.needed}"


def _totals(old: Scene, new: Scene, seat: int) -> Iterator[str]:
    for name, total in (("income", economy.revenue), ("supply", economy.supply)):
        if (was := total(old, seat)) != (now := total(new, seat)):
            yield f"{name} {signed(now - was)}, to {now}"
    was, now = (hulls.strength(each, each.galaxy.vessels_of(seat)) for each in (old, new))
    if was != now:
        yield f"your ships' strength {signed(now - was)}, to {now}"


def _ships(old: Scene, new: Scene, seat: int) -> Iterator[str]:
    remade, faster = Counter[tuple[str, str]](), Counter[int]()
    refitted: list[tuple[int, int]] = []
    for vessel in old.galaxy.vessels_of(seat):
        at = old.galaxy.system_at(vessel.cell)
        was, now = (hulls.design_of(each, seat, vessel.hull, at) for each in (old, new))
        if was.ship_class != now.ship_class:
            remade[was.ship_class, now.ship_class] += 1
        elif was != now:
            refitted.append((hulls.points(old, was), hulls.points(new, now)))
        faster[hulls.speed(new, seat, vessel.hull) - hulls.speed(old, seat, vessel.hull)] += 1
    for (before, after), ships in remade.items():
        becomes = f"becomes a {after}" if ships == 1 else f"become {after}s"
        yield f"{count(ships, before)} {becomes}"
    if refitted:
        less, more = map(sum, zip(*refitted, strict=True))
        worth = f", from {less} to {more} points" * (less != more)
        yield f"refits {count(len(refitted), 'ship')}{worth}"
    for steps, ships in faster.items():
        if steps:
            yield f"speed {signed(steps)} for {count(ships, 'ship')}"


def _reach(old: Scene, new: Scene, seat: int) -> Iterator[str]:
    def sectors(scene: Scene) -> int:
        chart, vessels = lanes.Chart(scene, seat), scene.galaxy.vessels_of(seat)
        starts = {(each.cell, hulls.speed(scene, seat, each.hull)) for each in vessels}
        return len({cell for start, steps in starts for cell in chart.routes(start, steps)})

    if (was := sectors(old)) != (now := sectors(new)):
        yield f"your ships reach {count(now, 'sector')} in a turn, not {was}"


def _yards(old: Scene, new: Scene, seat: int) -> Iterator[str]:
    offered = hulls.hulls_of(old, seat)
    for hull in hulls.hulls_of(new, seat):
        former, name = (hulls.design_of(each, seat, hull).name for each in (old, new))
        if hull not in offered:
            price = count(economy.ship_cost(new, seat, hull), "token")
            yield f"adds the {name}, at {price}"
        elif name != former:
            yield f"the {name} is built in place of the {former}"
    for hull in offered[-1:]:
        was, now = (economy.ship_cost(each, seat, hull) for each in (old, new))
        if was != now:
            yield f"the {hulls.design_of(new, seat, hull).name} costs {now}, not {was}"


def _prices(old: Scene, new: Scene, seat: int) -> Iterator[str]:
    was, now = (economy.growth_cost(each, seat, "nexus") for each in (old, new))
    if was != now:
        yield f"a nexus costs {now}, not {was}"
    known, cards = new.galaxy.realms[seat].technologies, new.setup.catalogue.technologies
    for id in sorted((id for id in cards if id not in known), key=lambda id: -cards[id].cost)[:1]:
        was, now = (economy.research_cost(each, seat, id) for each in (old, new))
        if was != now:
            yield f"{cards[id].name} costs {now}, not {was}"


_AT_SYSTEMS: dict[Rule, str] = {
    "yard": "{} can build ships",
    "gates": "gates at {}",
    "mines": "mines at {}",
    "interdict": "rivals must stop beside {}",
}


def _systems(old: Scene, new: Scene, seat: int) -> Iterator[str]:
    systems = old.galaxy.systems_of(seat)
    for rule, words in _AT_SYSTEMS.items():
        if more := sum(bonus(new, seat, rule, s) > bonus(old, seat, rule, s) for s in systems):
            yield words.format(count(more, "system"))
    holds = Counter(control.hold(new, each) - control.hold(old, each) for each in systems)
    for more, number in holds.items():
        if more:
            yield f"{signed(more)} strength needed to take {count(number, 'system')}"
    for system in control.strongholds(old, seat)[:1]:
        was, now = (lanes.stack_limit(each, seat, system.cell) for each in (old, new))
        if was != now:
            yield f"fleets of {now}, not {was}"


def _chances(old: Scene, new: Scene, seat: int) -> Iterator[str]:
    galaxy = old.galaxy
    provinces = sum(each.owner is None and each.stage == STAGES[0] for each in galaxy.systems)
    if provinces and bonus(new, seat, "colonise") > bonus(old, seat, "colonise"):
        yield f"{count(provinces, 'province')} still to be settled"
    places = (galaxy.system_at(each.cell) for each in galaxy.vessels_of(seat) if each.damage)
    mended = sum(
        bonus(old, seat, "repair", at) <= 0 < bonus(new, seat, "repair", at) for at in places
    )
    if mended:
        yield f"mends {count(mended, 'ship')} next turn"


_COMPARISONS: tuple[Callable[[Scene, Scene, int], Iterator[str]], ...] = (
    _victory,
    _totals,
    _ships,
    _reach,
    _yards,
    _prices,
    _systems,
    _chances,
)
