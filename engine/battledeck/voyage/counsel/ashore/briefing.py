"""What a captain is told about an adventure, beside its cards."""

from math import prod
from typing import NamedTuple

from battledeck.core.words import count, percent
from battledeck.voyage import depths
from battledeck.voyage.counsel.ashore import outings
from battledeck.voyage.counsel.ashore.outings import Outing
from battledeck.voyage.counsel.ashore.terms import Fights
from battledeck.voyage.forecast import Forecast
from battledeck.voyage.itineraries import Itinerary
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Captain, CareerView, Officer, sky_of

WORTH_HELP = (
    "A plan's worth is rough. It takes goods at their usual prices, puts a price on age, secrets "
    "and recruits, and supposes that a skirmish is usually won."
)


class Advice(NamedTuple):
    words: str
    grave: bool = False


def _lasting(view: CareerView, outing: Outing) -> str:
    limit = view.setup.turn_limit
    return "to the end" if limit and outing.until >= limit else f"until turn {outing.until}"


def whereabouts(view: CareerView, outing: Outing) -> str:
    sky, here = sky_of(view), view.captain.star
    if outing.star == here:
        return f"Here, {_lasting(view, outing)}"
    return f"{sky.star(outing.star).name}, {count(sky.distance(here, outing.star), 'parsec')}"


def how_to_find(view: CareerView) -> str:
    turn, limit = depths.season_end(view, EARTH) + 1, view.setup.turn_limit
    earth = "" if limit and turn > limit else f" Earth has a new one on turn {turn}."
    return (
        f"About {view.setup.tuning.crew.sites} stars in 100 have one, which you see on arriving. "
        f"So does every hidden star, and a Scan can find those.{earth}"
    )


def absence(captain: Captain, officer: Officer) -> str:
    """What the ship loses while an officer is ashore."""
    falls = [f"{name} {usual} → {left}" for name, usual, left in outings.lapses(captain, officer)]
    if not falls:
        return "The ship's skills will not miss them."
    return f"For later cards and fights, the ship has {', '.join(falls)}."


def on_plan(way: Itinerary, fights: Fights) -> Advice:
    if any(leg.episode.reward.cover_up and not leg.faced for leg in way.legs):
        return Advice("This plan leaves the evidence where it is, and there is only one try.", True)
    if not any(leg.episode.prize for leg in way.faced):
        return Advice("This plan wins no prize, and an adventure can be had only once.", True)
    words = f"Worth about {round(way.worth / 5) * 5} credits, all told.".replace("-", "−")
    if way.unharmed < 1:
        words += f" {percent(way.unharmed)} to come through its risky trials unharmed."
    brawls = [leg.episode.id for leg in way.faced if leg.episode.fight]
    if brawls and all(id in fights for id in brawls):
        won, which = prod(fights[id].chance for id in brawls), "every" if brawls[1:] else "the"
        words += f" About {won:.0%} to win {which} skirmish."
    elif brawls:
        words += " A skirmish that is lost is an injury, and ends it."
    if left := way.legs[-1].points:
        words += f" {count(left, 'point')} unspent."
    return Advice(words)


def on_timing(view: CareerView, outing: Outing, seen: Forecast, place: int | None) -> Advice | None:
    """How it sits with the deck. `place` is its Venture card's, if it has one."""
    stars, name = outings.stars_along(seen), sky_of(view).star(outing.star).name
    if place is not None and outings.blocks_jump(seen, place):
        return Advice("The Jump in the deck will not happen: the ship waits for its officer.", True)
    if outing.star not in stars:
        return Advice(f"It is at {name} {_lasting(view, outing)}.")
    if outing.star != stars[-1]:
        return Advice("Going ashore will stop the Jump in the deck.", True)
    if outing.star != stars[0]:
        return Advice(f"It comes after the Jump, and only if the ship reaches {name}.")
    return None
