"""Adventures: who goes, which episodes they face, and which sites are worth the way."""

from collections.abc import Iterator

from msgspec.structs import replace

from battledeck.voyage import depths, finds, itineraries
from battledeck.voyage.cards import Venture
from battledeck.voyage.computer import intrigue
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.state import Officer, Site

_WORTH_LANDING = 10
"""In credits."""
_BRAWLS = 0.02
"""The share of adventures in which it would face a skirmish. Each is long to play and to keep."""


def sites(outlook: Outlook) -> Iterator[tuple[int, int | None, Site]]:
    """Each adventure that it knows to be open, with its star and any secret that it needs."""
    view = outlook.view
    for secret in view.world.secrets:
        if secret.site and (secret.kind != "political" or intrigue.worth_hiding(outlook, secret)):
            yield secret.star, secret.id, secret.site
    for star, sighting in outlook.captain.chart.items():
        site = sighting.site
        if site and not site.done and site.season == depths.season_of(view, star):
            yield star, None, site


def promise(outlook: Outlook, star: int, site: Site) -> float:
    """A guess in credits, which is far quicker than planning the adventure."""
    view, prices = outlook.view, outlook.setup.tuning.trade
    tech = finds.usual_tech(view, star)
    rewards = [episode.reward for episode in itineraries.row_of(view, site) if episode.prize]
    worths = (
        each.credits
        + each.ore * prices.ore[tech - 1]
        + (prices.modules[itineraries.tech_of(view, star, each.module) - 1] if each.module else 0)
        + prices.modules[1] * bool(each.recruit or each.opens or each.secret or each.cover_up)
        for each in rewards
    )
    return 0.6 * max(worths, default=0) + prices.modules[0]


def _volunteer(outlook: Outlook) -> Officer:
    """The best in the field who is in good health, and of equals the youngest."""
    return max(
        outlook.captain.officers,
        key=lambda each: (not each.diseases, each.grade("fieldcraft").level, -each.age),
    )


def venture(outlook: Outlook, *, brawls: bool) -> tuple[Venture, Site] | None:
    """The adventure to be had here, if any is worth having."""
    captain, officer = outlook.captain, _volunteer(outlook)
    for star, secret, site in sites(outlook):
        if star == captain.star:
            fights = brawls and outlook.mood("brawl", star, lasts=20) < _BRAWLS
            best = itineraries.best_itinerary(outlook.view, captain, officer, site, fights=fights)
            if best.worth >= _WORTH_LANDING:
                return Venture(officer.id, best.plan, secret), site
    return None


def worth_landing(outlook: Outlook, star: int, site: Site) -> bool:
    there = replace(outlook.captain, star=star)
    best = itineraries.best_itinerary(outlook.view, there, _volunteer(outlook), site, fights=False)
    return best.worth >= _WORTH_LANDING
