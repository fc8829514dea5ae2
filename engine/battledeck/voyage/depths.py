"""What must be found, and so follows from a seed that no view holds."""

from math import cos, sin, tau

from battledeck.core.dice import Dice
from battledeck.voyage.episodes import ANY_PRIZE, ANY_TRIAL, Adventure
from battledeck.voyage.setup import Setup
from battledeck.voyage.stars import CELL, EARTH, Star, id_at
from battledeck.voyage.state import Career, Scene, Sighting, Site, sky_of


def exists(career: Career, star: Star) -> bool:
    hidden = career.setup.tuning.space.hidden
    return star.shines or Dice(career.depths, "hidden", star.id).below(100) < hidden


def wormhole(career: Career, id: int) -> int | None:
    """Where a star's wormhole leads, if it has one."""
    space, dice, sky = (
        career.setup.tuning.space,
        Dice(career.depths, "wormhole", id),
        sky_of(career),
    )
    if id == EARTH or dice.below(100) >= space.wormholes:
        return None
    star, (turn, stretch) = sky.star(id), dice.fractions(2)
    reach = space.wormhole_reach * (1 + stretch / 2)
    # The cells at even columns and rows always shine.
    column, row = (
        2 * round((start + reach * way(tau * turn)) / CELL / 2)
        for start, way in ((star.x, cos), (star.y, sin))
    )
    return id_at(column, row)


def dealt(setup: Setup, adventure: Adventure, dice: Dice, season: int = 0) -> Site:
    """With a loose episode, and a different one, for each place that the row leaves open."""
    episodes = sorted(setup.catalogue.episodes.items())
    loose = dice.shuffled(each for id, each in episodes if each.loose and id not in adventure.row)
    piles = {
        ANY_TRIAL: [each.id for each in loose if not each.prize],
        ANY_PRIZE: [each.id for each in loose if each.prize],
    }
    row = [piles[id].pop() if id in piles else id for id in adventure.row if piles.get(id) != []]
    return Site(adventure.id, tuple(row), season)


def _season(scene: Scene, id: int) -> tuple[int, int]:
    """And how far into it a star is. They are staggered, so that not all change on one turn."""
    length = scene.setup.tuning.crew.season
    return divmod(scene.world.turn + id * 7 % length, length)


def season_of(scene: Scene, id: int) -> int:
    return _season(scene, id)[0]


def season_end(scene: Scene, id: int) -> int:
    """The last turn of a star's present season."""
    return scene.world.turn + scene.setup.tuning.crew.season - 1 - _season(scene, id)[1]


def site(career: Career, id: int) -> Site | None:
    """Earth and the hidden stars always have one."""
    setup, season = career.setup, season_of(career, id)
    dice = Dice(career.depths, "site", id, season)
    known = [each for _, each in sorted(setup.catalogue.adventures.items()) if not each.secret]
    sure = id == EARTH or not sky_of(career).star(id).shines
    if not known or (dice.below(100) >= setup.tuning.crew.sites and not sure):
        return None
    found = dealt(setup, dice.choice(known), dice, season)
    return found if found.row else None


def sighting(career: Career, seat: int, id: int) -> Sighting:
    """What a captain sees at a star. An adventure that they have had stays done."""
    old, found = career.world.captains[seat].chart.get(id), site(career, id)
    if old and old.site and old.site.season == season_of(career, id):
        found = old.site
    return Sighting(career.world.turn, True, wormhole(career, id), found)
