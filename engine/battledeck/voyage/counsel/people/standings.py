"""Where each captain stands: in the score, in each ranking table, and among the fleets."""

from collections.abc import Set
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.words import count, ordinal
from battledeck.voyage import crew, rankings
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.setup import Setup
from battledeck.voyage.specialities import TABLES, Speciality
from battledeck.voyage.state import Captain, CareerView, Scene, World

COUNTS: dict[Speciality, str] = {
    "engineering": "the usual price of all the ore collected",
    "weaponry": "fights won, and the tech levels of the modules taken in them",
    "science": "first visits to stars, and more for hidden ones",
    "medical": "the months of injury mended, of disease cured and of stress eased, rads apart",
    "commerce": "the credits from ore sold, less those for ore bought",
    "fieldcraft": "the adventure points spent on rewards",
}
"""What each speciality's table adds up."""
FLEET = (
    "Ships that follow one leader are a fleet. They see one another anywhere, cannot attack one "
    "another, share the keys of new beacons, and fight side by side when they are at one star."
)
ESCORT = Errand("escort")
_LINES = (("top half", 2), ("top tenth", 10))


def place_in_score(world: World, seat: int) -> int:
    scores = [each.score for each in world.standings]
    return rankings.place_of(scores[seat], scores)


def place_words(world: World, seat: int) -> str:
    """As in "equal 2nd of 13"."""
    scores = [each.score for each in world.standings]
    shared = "equal " * (scores.count(scores[seat]) > 1)
    return f"{shared}{ordinal(place_in_score(world, seat))} of {len(scores)}"


def score_words(setup: Setup, world: World, seat: int) -> str:
    standing, stake = world.standings[seat], world.exchange.stake(seat)
    shares = f"\nShares count too, by their companies' books: {count(stake, 'credit')}."
    return (
        f"Renown {standing.renown}: all that the ranking tables have ever paid.\n"
        f"Wealth {standing.score - standing.renown}: a point for every "
        f"{setup.tuning.credits_a_point} credits in money and fitted modules at the usual "
        f"prices, and in ore and spares at {setup.tuning.trade.scrap}% of them."
    ) + shares * bool(stake)


class Line(NamedTuple):
    """In a ranking table. Each that a captain is above pays 1."""

    name: str
    tally: int
    """The least that puts this captain above it, while the others stay as they are."""
    pay: int


def lines(world: World, speciality: Speciality, seat: int) -> list[Line]:
    """From the lowest."""
    tallies = rankings.table(world, speciality)
    others = [*sorted(tallies[:seat] + tallies[seat + 1 :], reverse=True), 0]
    places = [*((name, -(-len(tallies) // share)) for name, share in _LINES), ("first", 1)]
    return [Line(name, max(1, others[n - 1]), pay) for pay, (name, n) in enumerate(places, 1)]


def next_line(world: World, speciality: Speciality, seat: int) -> Line | None:
    """Of several that are level, the highest."""
    tally = rankings.table(world, speciality)[seat]
    above = [line for line in lines(world, speciality, seat) if line.tally > tally]
    return next((line for line in reversed(above) if line.tally == above[0].tally), None)


def table_words(view: CareerView, speciality: Speciality, seat: int | None) -> str:
    """With a captain's own place in it, if a seat is given."""
    turns = count(view.setup.tuning.crew.window, "turn")
    words = [f"It counts {COUNTS[speciality]}, over the last {turns}."]
    if seat is None:
        return f"{words[0]}\nIt pays 1 for the top half, 1 more for the top tenth and 1 for first."
    tallies = rankings.table(view.world, speciality)
    tally, pay = tallies[seat], rankings.pay(tallies[seat], tallies)
    place = ordinal(rankings.place_of(tally, tallies)) if tally else "unplaced"
    words += [
        f"{view.setup.sides[seat]} is {place} in {TABLES[speciality]}, with {tally}. "
        f"That pays {pay} renown and {pay} {speciality} experience a turn."
    ]
    for line in lines(view.world, speciality, seat):
        gap = f"{line.tally - tally} more" if line.tally > tally else "reached"
        words += [f"{line.name.capitalize()} pays {line.pay}, and takes {line.tally}: {gap}."]
    return "\n".join(words)


def next_berth(scene: Scene, seat: int) -> int | None:
    """The score at which one more officer would serve, while the others stay as they are."""
    world, now = scene.world, crew.berths(scene, seat)
    for score in sorted({each.score + lead for each in world.standings for lead in (0, 1)}):
        standings = list(world.standings)
        standings[seat] = replace(standings[seat], score=score)
        risen = replace(scene, world=replace(world, standings=tuple(standings)))
        if crew.berths(risen, seat) > now:
            return score
    return None


def fleets_of(world: World) -> dict[int, list[int]]:
    """Those of two ships or more, by the seat that each is named for, with any leader first."""
    fleets: dict[int, list[int]] = {}
    for seat in rankings.leaders(world):
        fleets.setdefault(world.captains[seat].fleet, []).append(seat)
    return {
        name: sorted(seats, key=name.__ne__) for name, seats in fleets.items() if len(seats) > 1
    }


def leader_after(captain: Captain, orders: Commit) -> int | None:
    """Unless the leader refuses."""
    if orders.follow is None:
        return captain.leader
    return None if orders.follow == captain.seat else orders.follow


def refused_after(captain: Captain, orders: Commit) -> tuple[int, ...]:
    return captain.refused if orders.refuse is None else orders.refuse


def with_leader(captain: Captain, orders: Commit, leader: int | None) -> Commit:
    """An escort is dropped with its deck, which leads to the old leader."""
    if orders.errand == ESCORT:
        orders = replace(orders, deck=(), errand=None)
    wish = captain.seat if leader is None else leader
    return replace(orders, follow=None if wish == captain.fleet else wish)


def with_refused(captain: Captain, orders: Commit, refused: Set[int]) -> Commit:
    same = refused == set(captain.refused)
    return replace(orders, refuse=None if same else tuple(sorted(refused)))


def tie_words(view: CareerView, orders: Commit, other: int) -> str:
    """How the seat will stand to another captain under its orders, or else what it could be."""
    own, captains, names = view.captain, view.world.captains, view.setup.sides
    name, following = names[other], leader_after(own, orders) == other
    if following and own.leader == other:
        words = [f"You follow {name}."]
    elif following:
        words = [f"You join the fleet of {name} this turn, unless you are refused."]
    elif own.leader == other:
        words = [f"You leave the fleet of {name} this turn."]
    else:
        words = ["Follow to join their fleet, whose ships see and fight for one another."]
        words += ["Refuse to keep them out of yours."] * (other not in refused_after(own, orders))
    if (higher := captains[other].leader) is not None:
        words += [f"{name} sails with {names[higher]}, and not with their own followers."]
    if following and any(each.leader == own.seat for each in captains):
        words += ["Your own followers stay a fleet, without you."]
    if other in refused_after(own, orders):
        words += [f"{name} may not follow you."]
    return " ".join(words)
