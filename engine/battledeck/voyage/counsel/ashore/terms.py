"""What an episode or a whole plan costs, risks and wins, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from msgspec.structs import replace

from battledeck.core.words import count, percent
from battledeck.voyage import adventures, itineraries, prizes
from battledeck.voyage.counsel import wording
from battledeck.voyage.counsel.fights.sparring import Odds
from battledeck.voyage.episodes import Brawl, Cost, Episode, Find, Reward, Risk
from battledeck.voyage.itineraries import Itinerary, Leg
from battledeck.voyage.ores import COMMON
from battledeck.voyage.religion.luck import foreseen
from battledeck.voyage.specialities import Speciality
from battledeck.voyage.state import CareerView, Officer, Scene

Sort = Literal["cost", "risk", "win"]
Fights = Mapping[str, Odds]
"""By episode, the odds of such skirmishes as have been simulated."""
_SECRETS = {
    "exploration": ("prospect", "A deposit", "a deposit of fine ore to collect"),
    "salvage": ("salvage", "A wreck", "a wreck with a module to salvage"),
    "navigation": ("navigate", "A route", "an easier course"),
}


class Term(NamedTuple):
    sort: Sort
    icon: str
    words: str
    help: str


def cost_terms(cost: Cost) -> Iterator[Term]:
    if cost.credits:
        words = f"Pay {count(cost.credits, 'credit')}"
        yield Term("cost", "coins", words, "From the ship's purse.")
    if cost.ore:
        yield Term("cost", "ore", f"Pay {cost.ore} {COMMON}", "From the hold.")
    if cost.months:
        help = "Stress, which adds to the officer's age. Life support lessens it."
        yield Term("cost", "stress", f"{count(cost.months, 'month')} older", help)
    if cost.rads:
        help = "Brought back to the ship. Rads slow every card, and age the crew."
        yield Term("cost", "rads", f"Take {count(cost.rads, 'rad')}", help)


def offence_term(scene: Scene, calling: Speciality) -> Term:
    price = scene.setup.tuning.crew.offence
    help = f"Each of your officers whose calling is {calling} loses up to {price} experience."
    return Term("cost", calling, f"Offends {calling}", help)


def harm_words(harm: str, months: int) -> str:
    return count(months, "month") + " a turn" * (harm == "disease")


def risk_term(view: CareerView, officer: Officer, risk: Risk) -> Term:
    task = adventures.hazard(officer, risk, foreseen(view.world, view.seat))
    months = harm_words(risk.harm, risk.months)
    care = "until it is cured" if risk.harm == "disease" else "or less if it is treated next turn"
    help = (
        f"{risk.name}: it ages the officer {months}, {care}. The points are earned "
        f"either way. To avoid it:\n{wording.task_words(task).splitlines()[-1]}"
    )
    words = f"{percent(1 - task.chance)} {risk.harm}: {months}"
    return Term("risk", risk.harm, words, help)


def fight_term(scene: Scene, brawl: Brawl, odds: Odds | None) -> Term:
    characters, figures = scene.setup.catalogue.characters, scene.setup.tuning.crew
    foes = Counter(characters[id].name for id in brawl.foes)
    names = ", ".join(f"{name} ×{number}" if number > 1 else name for name, number in foes.items())
    help = (
        f"The officer and an escort of {len(figures.escort)} fight on foot. Against them: {names}. "
        f"Losing is an injury of {count(figures.defeat, 'month')}, and ends the adventure."
    )
    if odds is None:
        return Term("risk", "sword", f"Skirmish: {count(len(brawl.foes), 'foe')}", help)
    help += f"\nThey won {odds.fates.count('won')} of {odds.trials} simulated fights."
    return Term("risk", "sword", f"Skirmish: ~{odds.chance:.0%} to win", help)


def _module_term(scene: Scene, star: int, find: Find) -> Term:
    type = scene.setup.catalogue.fleet.modules.get(find.kind)
    name = type.name if type else f"{find.kind.replace('-', ' ')} module".strip()
    help = "It joins the spares. Modules are finer, the further from Earth they are found."
    words = f"Tech {itineraries.tech_of(scene, star, find)} {name}"
    return Term("win", type.icon if type else "module", words, help)


def reward_terms(scene: Scene, star: int, officer: Officer, reward: Reward) -> Iterator[Term]:
    if reward.module:
        yield _module_term(scene, star, reward.module)
    if reward.credits:
        help = "Paid at once, so they can be spent on a later episode."
        yield Term("win", "coins", f"+{count(reward.credits, 'credit')}", help)
    if reward.ore:
        words = f"+{reward.ore} {prizes.local_ore(scene, star)}"
        yield Term("win", "ore", words, "This star's ore, as far as the hold has room.")
    if reward.experience:
        speciality = reward.speciality or officer.calling
        help = f"For {officer.name}, in {speciality}."
        yield Term("win", speciality, f"+{reward.experience} {speciality} experience", help)
    if reward.recruit:
        who = f"{reward.speciality} officer" if reward.speciality else "officer"
        help = f"A new {who}, if there is a berth. The higher your score, the more will serve."
        yield Term("win", reward.speciality or "officer", "A recruit", help)
    if reward.secret:
        icon, words, what = _SECRETS[reward.secret]
        yield Term("win", icon, words, f"The secret of {what}, at a star nearby.")
    if reward.opens:
        name = scene.setup.catalogue.adventures[reward.opens].name
        help = f"The secret of the next adventure in this chain, at a star nearby: {name}."
        yield Term("win", "key", "The next chapter", help)
    if reward.cover_up:
        help = "Every copy of the secret of your crime is destroyed, and any blackmail ends."
        yield Term("win", "evidence", "No more evidence", help)


def _hazards(
    view: CareerView, officer: Officer, episode: Episode, fights: Fights
) -> Iterator[Term]:
    if episode.risk:
        yield risk_term(view, officer, episode.risk)
    if episode.fight:
        yield fight_term(view, episode.fight, fights.get(episode.id))


def episode_terms(
    view: CareerView, star: int, officer: Officer, episode: Episode, fights: Fights
) -> list[Term]:
    return [
        *reward_terms(view, star, officer, episode.reward),
        *cost_terms(episode.cost),
        *([offence_term(view, episode.offends)] if episode.offends else []),
        *_hazards(view, officer, episode, fights),
    ]


def _offends(leg: Leg) -> Speciality | None:
    calling = leg.episode.offends
    return calling if any(each.calling == calling for each in leg.captain.officers) else None


def plan_terms(view: CareerView, officer: Officer, way: Itinerary, fights: Fights) -> list[Term]:
    """Like things are added up. Credits include the fees for skipping."""
    faced, star = way.faced, way.legs[0].captain.star
    costs, rewards = [leg.episode.cost for leg in faced], [leg.episode.reward for leg in faced]
    cost = Cost(
        credits=way.fees + sum(each.credits for each in costs),
        ore=sum(each.ore for each in costs),
        months=sum(each.months for each in costs),
        rads=sum(each.rads for each in costs),
    )
    goods = Reward(sum(each.credits for each in rewards), sum(leg.ore for leg in faced))
    others = [replace(each, credits=0, ore=0) for each in rewards]
    terms = [*cost_terms(cost)]
    terms += [offence_term(view, calling) for leg in faced if (calling := _offends(leg))]
    terms += [term for leg in faced for term in _hazards(view, officer, leg.episode, fights)]
    terms += [term for each in (goods, *others) for term in reward_terms(view, star, officer, each)]
    earned = sum(leg.episode.points for leg in faced if not leg.episode.prize)
    if lesson := earned * view.setup.tuning.crew.per_point:
        help = f"For {officer.name}, in fieldcraft, from the points that are earned."
        terms.append(Term("win", "fieldcraft", f"+{lesson} fieldcraft experience", help))
    return terms
