"""All that would come of playing a card at a pod, good and bad."""

from collections.abc import Sequence
from typing import NamedTuple

from battledeck.core.words import capital, count, percent, signed
from battledeck.voyage import cards as c
from battledeck.voyage import ships, tasks
from battledeck.voyage.counsel.effects import Effect, sense_of
from battledeck.voyage.counsel.peoples import pods
from battledeck.voyage.counsel.peoples.regard import figure
from battledeck.voyage.counsel.wording import shown, task_words, tries_words
from battledeck.voyage.intrigue import crimes
from battledeck.voyage.peoples import calls, influence
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.senate import moods
from battledeck.voyage.specialities import Speciality
from battledeck.voyage.state import CareerView


class Terms(NamedTuple):
    name: str
    figure: str
    effects: Sequence[Effect]
    help: str


def terms_of(view: CareerView, pod: Pod, card: c.PodCall, spent: Sequence[int]) -> Terms:
    """Of any call but Prophesy. `spent` has a module's place for each card that it would spend."""
    levels = ships.levels(view.captain, spent)
    match card:
        case c.Favour():
            return _favour(view, pod, levels, loyal=card.loyal)
        case c.Bombard():
            return _bombard(view, pod, spent)
        case c.Smuggle():
            return _smuggle(view, pod, levels)
        case c.Subvert():
            return _subvert(view, pod, levels)
    return _ask(view, pod)


def _span(least: int, most: int) -> str:
    if least == most:
        return signed(least)
    return f"{signed(least)}–{most}" if least > 0 else f"{signed(least)} to {signed(most)}"


def _sways(view: CareerView, pod: Pod, least: int, most: int) -> list[Effect]:
    """With its people, and with their enemy."""
    culture = pods.culture_of(view, pod)
    found = [Effect(f"{_span(least, most)} {culture.name}", sense_of(least))]
    if culture.enemy and (back := influence.recoil(most)):
        enemy = view.setup.gazetteer.culture[culture.enemy].name
        found.append(Effect(f"{_span(influence.recoil(least), back)} {enemy}", sense_of(back)))
    return found


def _stirs(view: CareerView, pod: Pod, loyalty: int, fear: int = 0) -> list[Effect]:
    if not shown(view, "senate"):
        return []
    old = view.world.senate.moods[pod.people]
    new = moods.moved(old, loyalty, fear)
    pairs = {"loyalty": (old.loyalty, new.loyalty), "fear": (old.fear, new.fear)}
    found = [Effect(f"{name} {a} → {b}") for name, (a, b) in pairs.items() if a != b]
    turn = Effect("they rebel", "bad") if new.rebel else Effect("the rebellion ends", "good")
    return found + [turn] * (new.rebel != old.rebel)


def _offends(view: CareerView, calling: Speciality) -> list[Effect]:
    offended = any(each.calling == calling for each in view.captain.officers)
    lost = view.setup.tuning.crew.offence
    return [Effect(f"{signed(-lost)} {calling} experience", "bad")] * offended


def _favour(view: CareerView, pod: Pod, levels: int, *, loyal: bool) -> Terms:
    setup, wish = view.setup, pods.wish_of(view, pod)
    task, laws = calls.favour_task(view, view.captain, pod, levels), setup.laws
    least, most = (calls.thanks(setup, pod, n) for n in (task.difficulty, laws.pods.heads))
    effects = [
        *_sways(view, pod, least, most),
        *_stirs(view, pod, laws.senate.help * (1 if loyal else -1)),
        Effect(f"{signed(laws.pods.lesson)} {wish.speciality} experience"),
    ]
    help = (
        f"It earns {_span(least, most)} influence: each head adds 1, up to {laws.pods.heads}.\n"
        f"{task_words(task)}" + "\nIf it fails, it can be tried again." * (task.chance < 1)
    )
    name = f"Favour: {wish.name}" if loyal else "Favour, lowering loyalty"
    odds = percent(task.chance) if task.chance else task.luck
    return Terms(name, f"{_span(least, most)} · {odds}", effects, help)


def _ask(view: CareerView, pod: Pod) -> Terms:
    price, culture = calls.price_of(view.setup, pod), pods.culture_of(view, pod)
    held = figure(view.world.peoples.standing(view.seat, pod.people))
    effects = [Effect("a secret", "good")]
    name = f"Ask for {pods.boon_name(view, pod).lower()}"
    if pod.boon == "join":
        name = f"Ask it to join: {pods.boon_name(view, pod)}"
        effects = [
            Effect("needs no ore", "good"),
            Effect(f"{signed(culture.tech)} {culture.speciality} skill", "good"),
        ]
    effects.append(Effect(f"{signed(-price)} {culture.name}", "bad"))
    help = f"For {price} influence it will {pods.boon_words(view, pod)}. You have {held}."
    return Terms(name, f"costs {price}", effects, help)


def _bombard(view: CareerView, pod: Pod, spent: Sequence[int]) -> Terms:
    harm, hull = (
        calls.barrage(view.setup, view.captain, pod, spent),
        calls.hull_left(view.setup, pod),
    )
    effects = [
        *[Effect(f"{harm.loot} credits of loot", "good")] * harm.fatal,
        *_sways(view, pod, harm.influence, harm.influence),
        *_stirs(view, pod, harm.loyalty, harm.fear),
        *_offends(view, "medical"),
    ]
    help = (
        f"{count(hull, 'hit')} would destroy it, and your cards make {harm.hits}. It does not "
        "fire back, and it mends when it moves on. Every captain hears of a pod's destruction."
    )
    result = "destroys it" if harm.fatal else f"{harm.hits} of {count(hull, 'hit')}"
    return Terms("Bombard", result, effects, help)


def _crime_help(view: CareerView, pod: Pod, gain: str, speciality: Speciality) -> str:
    tries = tries_words(tasks.task(view, view.captain, speciality))
    return (
        f"At least {gain}, and more for each head in the longest run of {tries}.\n"
        f"It leaves a political secret here for {view.setup.laws.secrets.crime_lasts} turns. "
        f"If that is published, the {pods.culture_of(view, pod).name} turn against you."
    )


def _smuggle(view: CareerView, pod: Pod, levels: int) -> Terms:
    least = int(crimes.takings(view.setup, levels, 0))
    effects = [Effect(f"{least} credits or more", "good"), Effect("leaves evidence", "bad")]
    help = _crime_help(view, pod, f"{least} credits", "commerce")
    return Terms("Smuggle", f"{least}+ credits", effects, help)


def _subvert(view: CareerView, pod: Pod, levels: int) -> Terms:
    least = int(crimes.converts(view.setup, levels, 0))
    effects = [
        *_sways(view, pod, least, least),
        *_stirs(view, pod, -view.setup.laws.senate.subversion),
        *_offends(view, "commerce"),
        Effect("leaves evidence", "bad"),
    ]
    help = _crime_help(view, pod, f"{least} influence", "fieldcraft")
    return Terms("Subvert", f"{signed(least)} or more", effects, help)


def effect_words(terms: Terms) -> str:
    return f"{capital(', '.join(each.words for each in terms.effects))}."
