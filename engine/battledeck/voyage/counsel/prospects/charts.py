"""What a seat's chart says of each star."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from battledeck.core.words import count
from battledeck.voyage import posts
from battledeck.voyage.counsel.ashore.outings import open_site
from battledeck.voyage.counsel.goods import supplies
from battledeck.voyage.counsel.intrigue import names
from battledeck.voyage.counsel.wording import shown, star_name
from battledeck.voyage.setup import Setup
from battledeck.voyage.stars import EARTH, Star
from battledeck.voyage.state import UNSEEN, CareerView, Post, Secret, sky_of

LAPSING = 10
"""Turns before exploration lapses, from which a captain is warned."""
Kind = Literal[
    "post", "beacon", "wormhole", "site", "deposit", "wreck", "route", "stage", "crime", "dig"
]
SECRETS: dict[str, Kind] = {
    "exploration": "deposit",
    "salvage": "wreck",
    "navigation": "route",
    "adventure": "stage",
    "political": "crime",
    "archaeological": "dig",
}


class Mark(NamedTuple):
    """Something at a star."""

    kind: Kind
    title: str
    help: str
    figure: str = ""
    """The little that a map has room for."""
    ore: str = ""
    secret: int | None = None


class Visit(NamedTuple):
    ours: bool
    """Whether this captain has been there lately."""
    left: int
    """The turns for which that visit counts, or else the last by anyone, this one included."""

    @property
    def lapsing(self) -> bool:
        return self.ours and self.left <= LAPSING


def told_of(view: CareerView) -> frozenset[int]:
    """The stars that are on the map even if they do not shine."""
    world, captain = view.world, view.own
    if captain is None:
        return frozenset({each.star for each in world.captains} - {UNSEEN} | world.visits.keys())
    mates = (each.star for each in world.captains if each.fleet == captain.fleet)
    secrets = (each.star for each in world.secrets_of(captain.seat))
    gates = world.exchange.gates if shown(view, "gates") else ()
    return frozenset({*mates, *captain.chart, *secrets, *world.beacons, *gates})


def on_map(view: CareerView, star: int | None) -> int | None:
    """The same star, unless it is a hidden one that has faded or has yet to be found."""
    shown = star is not None and (sky_of(view).star(star).shines or star in told_of(view))
    return star if shown else None


def visit_of(view: CareerView, star: int) -> Visit:
    sighting = view.own.chart.get(star) if view.own else None
    ours = sighting.turn if sighting and sighting.visited else None
    last = view.world.visits.get(star) if ours is None else ours
    left = 0 if last is None else last + view.setup.tuning.space.lapse + 1 - view.world.turn
    return Visit(ours is not None, left)


def visit_words(view: CareerView, star: Star) -> tuple[str, str]:
    """A name for its state, and what that means."""
    visit, space = visit_of(view, star.id), view.setup.tuning.space
    turns = count(visit.left, "turn")
    if visit.ours:
        return f"Lapses in {turns}" if visit.lapsing else "Visited", (
            f"Your visit takes {space.visited} off the difficulty of a course here. After "
            f"{turns} away it lapses, and your chart forgets what was seen."
        )
    if visit.left:
        return "Explored by others", f"With no ship here for {turns}, it is unexplored again."
    points = count(1 if star.shines else space.hidden_points, "point")
    return "Unexplored", f"The first ship to arrive scores {points} in the Exploration table."


def kind_words(star: Star) -> str:
    if star.id == EARTH:
        return "Home port"
    glare = "bright" if star.bright else "" if star.shines else "hidden"
    return ", ".join(filter(None, (star.spectrum.name, glare)))


def feeds(setup: Setup, letter: str) -> str:
    """What a letter of ore is for, as a sentence."""
    return f"Ore {letter} feeds {supplies.fed_by(setup, letter) or 'no module'}."


def marks_of(view: CareerView) -> dict[int, list[Mark]]:
    marks = defaultdict(list)
    for star, mark in (*_public(view), *_private(view)):
        marks[star].append(mark)
    return dict(marks)


def _public(view: CareerView) -> Iterator[tuple[int, Mark]]:
    ease = f"It takes {view.setup.tuning.space.beacon} off the difficulty of a course here"
    yield (
        EARTH,
        Mark("post", "Market", "Earth deals in every ore, and has the yard and an auction."),
    )
    yield EARTH, Mark("beacon", "Beacon", f"{ease}, for everyone.")
    for post in view.world.posts:
        if post.star != EARTH:
            yield post.star, _post(view.setup, post)
    for star, beacon in view.world.beacons.items():
        owner = view.setup.sides[beacon.owner]
        title = "Your beacon" if beacon.owner == view.seat else f"Beacon of {owner}"
        keyed = view.seat in beacon.keyed
        help = f"{ease}, since you know its key." if keyed else f"{ease}, but only with its key."
        yield star, Mark("beacon", title, help)


def _post(setup: Setup, post: Post) -> Mark:
    bid, offer = (side[0][1] if side else None for side in posts.ladder(setup, post))
    buys = f"pays {bid}" if bid else "pays nothing"
    sells = f"asks {offer}" if offer else "has none to sell"
    help = f"For a unit of {post.ore} it {buys}, and {sells}. Its prices move with trade."
    figure = f"{post.ore} {bid or '–'}/{offer or '–'}"
    return Mark("post", f"Post: {figure}", help, figure, post.ore)


def _private(view: CareerView) -> Iterator[tuple[int, Mark]]:
    if (captain := view.own) is None:
        return
    for star, sighting in captain.chart.items():
        if sighting.wormhole is not None:
            far = star_name(view, sighting.wormhole)
            help = f"It leads to {far}, one way. It needs no card and no roll."
            yield star, Mark("wormhole", "Wormhole", help)
        if site := open_site(view, star):
            name = view.setup.catalogue.adventures[site.adventure].name
            yield star, Mark("site", name, f"An adventure of {count(len(site.row), 'episode')}.")
    for secret in view.world.secrets_of(captain.seat):
        if secret.kind in SECRETS:
            yield secret.star, _secret(view, secret)


def _secret(view: CareerView, secret: Secret) -> Mark:
    name, help = names.secret_name(view, secret), names.secret_help(view, secret)
    return Mark(SECRETS[secret.kind], name, help, secret.ore, secret.ore, secret.id)
