"""What an episode's reward comes to, at the star where it is won."""

from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.voyage import crew, depths, finds, ships
from battledeck.voyage.episodes import Episode, Reward
from battledeck.voyage.events import Award, Joined
from battledeck.voyage.ores import Stock, ore_of
from battledeck.voyage.play import Turn
from battledeck.voyage.specialities import SPECIALITIES
from battledeck.voyage.state import Captain, Career, Officer, Part, Scene, sky_of


class Goods(NamedTuple):
    ore: Stock
    part: Part | None
    left: str
    """Why some of it stays behind."""


def local_ore(scene: Scene, star: int) -> str:
    return ore_of(sky_of(scene).star(star).letter, finds.usual_tech(scene, star))


def goods(career: Career, captain: Captain, reward: Reward, dice: Dice) -> Goods:
    units, part = min(reward.ore, ships.room(career.setup, captain)), None
    if find := reward.module:
        tech = finds.usual_tech(career, captain.star) + find.bonus
        part = finds.new_part(career.setup, career.world.serial, tech, dice, find.kind)
    left = f"the hold had room for only {units}" if units < reward.ore else ""
    return Goods({local_ore(career, captain.star): units}, part, left)


def bestow(record: Turn, seat: int, officer: Officer, episode: Episode, dice: Dice) -> None:
    """All of a reward that is not goods or credits."""
    reward, setup, world = episode.reward, record.state.setup, record.state.world
    lesson = Award(officer.id, reward.speciality or officer.calling, reward.experience)
    crew.earn(record, seat, episode.name, [lesson])
    if reward.recruit:
        filled = {each.calling for each in world.captains[seat].officers}
        vacant = [each for each in SPECIALITIES if each not in filled]
        calling = reward.speciality or dice.choice(vacant or SPECIALITIES)
        record.emit(Joined(seat, crew.new_officer(setup, world.serial, calling, dice)))
    if not (reward.secret or reward.opens):
        return
    star = finds.nearby(record.state, world.captains[seat].star, dice)
    if reward.secret:
        finds.learn_of(record, seat, star, reward.secret, dice)
    if reward.opens:
        sequel = depths.dealt(setup, setup.catalogue.adventures[reward.opens], dice)
        if sequel.row:  # It may be all open places, with no loose episode to deal.
            finds.learn_sequel(record, seat, star, sequel)
