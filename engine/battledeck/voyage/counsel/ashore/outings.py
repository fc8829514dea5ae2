"""The adventures that a captain knows of, and where in a deck each one's Venture card goes."""

from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.errors import Refused
from battledeck.voyage import adventures, depths, ships
from battledeck.voyage.cards import Deck, Jump, Venture
from battledeck.voyage.commands import Commit, Way
from battledeck.voyage.conditions import At
from battledeck.voyage.episodes import Adventure
from battledeck.voyage.events import Fizzled
from battledeck.voyage.forecast import Forecast, forecast
from battledeck.voyage.itineraries import row_of
from battledeck.voyage.specialities import SPECIALITIES, Speciality
from battledeck.voyage.state import Captain, CareerView, Landing, Officer, Scene, Site, sky_of


class Outing(NamedTuple):
    star: int
    site: Site
    until: int
    """The last turn on which it can be had."""
    secret: int | None = None


class Lapse(NamedTuple):
    """A skill of the ship's that falls while an officer is away."""

    speciality: Speciality
    usual: int
    meanwhile: int


def adventure_of(scene: Scene, site: Site) -> Adventure:
    return scene.setup.catalogue.adventures[site.adventure]


def open_site(view: CareerView, star: int) -> Site | None:
    """The adventure that was seen at a star, unless it is done or its season is over."""
    site = sighting.site if (sighting := view.captain.chart.get(star)) else None
    return site if site and not site.done and site.season == depths.season_of(view, star) else None


def known(view: CareerView) -> list[Outing]:
    """The nearest first, and at one star those of a chain."""
    found = [
        Outing(secret.star, site, secret.until, secret.id)
        for secret in view.world.secrets_of(view.seat)
        if (site := adventures.opens(secret, view.seat)) and site.row
    ]
    found += [
        Outing(star, site, depths.season_end(view, star))
        for star in view.captain.chart
        if (site := open_site(view, star))
    ]
    return sorted(found, key=lambda each: sky_of(view).distance(view.captain.star, each.star))


def at(view: CareerView, star: int) -> Outing | None:
    return next((each for each in known(view) if each.star == star), None)


def stars_along(seen: Forecast) -> list[int]:
    """Where the ship is before each card that will be played, and after the last."""
    before = [step.before.world.captains[seen.seat].star for step in seen.steps]
    return [*before, seen.captain.star]


def place_of(deck: Deck, seen: Forecast, outing: Outing) -> int | None:
    """Of the Venture card that sends an officer on it."""
    for place, (card, star) in enumerate(zip(deck, stars_along(seen)[:-1], strict=False)):
        if isinstance(card, Venture) and (star, card.secret) == (outing.star, outing.secret):
            return place if len(card.taken) == len(outing.site.row) else None
    return None


def without_ventures(deck: Deck) -> Deck:
    return tuple(card for card in deck if not isinstance(card, Venture))


def reachable(view: CareerView, orders: Commit) -> list[int]:
    """The stars at which an officer could go ashore this turn, were none sent yet."""
    return stars_along(forecast(view, replace(orders, deck=without_ventures(orders.deck))))


def with_venture(view: CareerView, orders: Commit, outing: Outing, card: Venture) -> Deck:
    """In place of any other, and as late as can be, so that the officer works aboard until then."""
    deck = without_ventures(orders.deck)
    stars = reachable(view, orders)
    if outing.star not in stars:
        raise Refused(f"The ship will not be at {sky_of(view).star(outing.star).name} this turn.")
    if stars[0] != outing.star:
        # If the jump goes wrong, the plan must not be spent on some other star's adventure.
        card = replace(card, when=At(outing.star))
    for place in reversed([place for place, star in enumerate(stars) if star == outing.star]):
        longer = (*deck[:place], card, *deck[place:])
        if len(forecast(view, replace(orders, deck=longer)).steps) > place:
            return longer
    raise Refused("There is no time left to go ashore this turn.")


def blocks_jump(seen: Forecast, place: int) -> bool:
    """Whether a Jump comes to nothing after the Venture card at a place."""
    later = (step.event for step in seen.steps[place:])
    return any(isinstance(each, Fizzled) and isinstance(each.card, Jump) for each in later)


def fittest(captain: Captain) -> Officer:
    """The best in the field."""
    officer = ships.acting(captain.officers, "fieldcraft")
    assert officer is not None
    return officer


def lapses(captain: Captain, officer: Officer) -> list[Lapse]:
    others = [each for each in captain.officers if each.id != officer.id]
    levels = (
        Lapse(each, officer.grade(each).level, max([1, *(o.grade(each).level for o in others)]))
        for each in SPECIALITIES
    )
    return [each for each in levels if each.meanwhile < each.usual]


def skirmishes(view: CareerView, officer: Officer, site: Site) -> dict[str, tuple[Landing, Way]]:
    """By episode, the fights that a row holds for an officer."""
    return {
        episode.id: (Landing(view.seat, officer.id, site, (), place=place), "board")
        for place, episode in enumerate(row_of(view, site))
        if episode.fight
    }
