"""An officer's way along a row of episodes."""

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.voyage import crew, finds, prizes
from battledeck.voyage import events as ev
from battledeck.voyage.cards import Venture
from battledeck.voyage.episodes import Episode, Risk
from battledeck.voyage.intrigue import holding, publishing
from battledeck.voyage.ores import COMMON, added
from battledeck.voyage.play import Play, Turn, fated, score, toss
from battledeck.voyage.religion.records import Luck
from battledeck.voyage.ships import ashore
from battledeck.voyage.state import Ailment, Captain, Career, Landing, Officer, Scene, Secret, Site
from battledeck.voyage.tasks import Task


def opens(secret: Secret, seat: int) -> Site | None:
    """The adventure that a secret gives its holder. Only the culprit can cover a crime up."""
    return secret.site if secret.subject in (None, seat) else None


def site_of(scene: Scene, captain: Captain, secret: int | None) -> Site:
    """Raises `Futile` if there is no such adventure to be had here."""
    if secret is not None:
        held = finds.secret_here(scene, captain.seat, secret, "adventure", "political")
        site = opens(held, captain.seat)
    else:
        site = captain.chart[captain.star].site
    if site is None or site.done:
        raise Futile("this adventure has been had" if site else "there is no adventure here")
    return site


def land(play: Play, card: Venture) -> None:
    site = site_of(play.career, play.captain, card.secret)
    if ashore(play.career, play.seat) is not None:
        raise Futile("an officer is already ashore")
    if len(card.taken) != len(site.row):
        raise Futile("it was planned for some other adventure")
    landing = Landing(play.seat, card.officer, site, card.taken, card.secret)
    secret = play.career.world.secret(card.secret)
    play.record.emit(ev.Landed(*play.stamp, landing=landing))
    if secret:
        holding.forestall(play.record, play.seat, secret)


def hazard(officer: Officer, risk: Risk, luck: Luck = "neutral") -> Task:
    """The roll that avoids it."""
    return Task(
        risk.test, officer.grade(risk.test).level, ((risk.name, risk.difficulty),), luck=luck
    )


def obstacle(scene: Scene, captain: Captain, episode: Episode, points: int) -> str:
    """Why an episode cannot be faced, if it cannot."""
    cost, ore = episode.cost, captain.ore.get(COMMON, 0)
    if points < -episode.points:
        return f"it takes {-episode.points} points, with {points} in hand"
    if captain.credits < cost.credits:
        return f"it costs {cost.credits} credits, and there were {captain.credits}"
    if ore < cost.ore:
        return f"it costs {cost.ore} {COMMON}, and there were {ore}"
    if episode.reward.recruit and len(captain.officers) >= crew.berths(scene, captain.seat):
        return "no more officers will serve a captain of this standing"
    return ""


def skip_fee(scene: Scene, captain: Captain, barred: str) -> int:
    """It is for a choice, so none is due for an episode that could not have been faced."""
    return 0 if barred else min(captain.credits, scene.setup.tuning.crew.skip_fee)


def _under_way(career: Career) -> tuple[Landing, Captain, Officer]:
    landing = career.world.affairs[0]
    assert isinstance(landing, Landing)
    captain = career.world.captains[landing.seat]
    officer = crew.officer_of(captain, landing.officer)
    assert officer is not None
    return landing, captain, officer


def next_episode(scene: Scene, landing: Landing) -> Episode:
    return scene.setup.catalogue.episodes[landing.site.row[landing.place]]


def go_on(record: Turn) -> None:
    """With the first of the world's affairs, until it is over or comes to a skirmish."""
    while True:
        landing, captain, _ = _under_way(career := record.state)
        if landing.place == len(landing.site.row):
            _come_home(record)
            return
        episode, wished = next_episode(career, landing), landing.taken[landing.place]
        barred = obstacle(career, captain, episode, landing.points)
        if barred or not wished:
            fee, reason = skip_fee(career, captain, barred), barred if wished else ""
            record.emit(ev.Faced(captain.seat, episode.id, "skipped", credits=-fee, reason=reason))
        elif episode.fight:
            record.emit(ev.Challenged(landing))
            return
        else:
            _face(record, episode)


def after_skirmish(record: Turn, won: bool) -> None:
    """A lost one injures the officer, and ends the adventure."""
    landing, captain, officer = _under_way(career := record.state)
    episode = next_episode(career, landing)
    if won:
        _face(record, episode)
        return
    record.emit(ev.Faced(captain.seat, episode.id, "lost"))
    beating = Ailment("A beating", career.setup.tuning.crew.defeat, career.world.turn)
    record.emit(ev.Afflicted(captain.seat, officer.id, "injury", beating))
    _come_home(record)


def _face(record: Turn, episode: Episode) -> None:
    landing, captain, officer = _under_way(career := record.state)
    seat, turn, cost, risk = captain.seat, career.world.turn, episode.cost, episode.risk
    dice = Dice(career.seed, "episode", turn, seat, landing.place)
    roll = toss(fated(career, seat, hazard(officer, risk)), dice) if risk else None
    goods = prizes.goods(career, captain, episode.reward, dice)
    faced = ev.Faced(seat, episode.id, "taken", episode.points, months=cost.months, rads=cost.rads)
    credits, ore = episode.reward.credits - cost.credits, added(goods.ore, {COMMON: -cost.ore})
    record.emit(
        replace(faced, credits=credits, ore=ore, part=goods.part, roll=roll, reason=goods.left)
    )
    if risk and roll and not roll.made:
        record.emit(
            ev.Afflicted(seat, officer.id, risk.harm, Ailment(risk.name, risk.months, turn))
        )
    if episode.offends:
        crew.offend(record, seat, episode.offends, episode.name)
    prizes.bestow(record, seat, officer, episode, dice)
    if episode.reward.cover_up:
        publishing.cover_up(record, landing.secret)
    score(record, seat, "fieldcraft", max(0, -episode.points))
    lesson = ev.Award(officer.id, "fieldcraft", episode.points * career.setup.tuning.crew.per_point)
    crew.earn(record, seat, episode.name, [lesson])


def _come_home(record: Turn) -> None:
    landing, *_ = _under_way(record.state)
    record.emit(ev.Returned(landing.seat, landing))
