"""How a captain stands with each people."""

from typing import NamedTuple

from battledeck.core.words import count, series, signed
from battledeck.voyage.counsel.senate.wording import mood_words
from battledeck.voyage.counsel.wording import shown, who
from battledeck.voyage.peoples.cultures import Culture
from battledeck.voyage.senate.records import Mood
from battledeck.voyage.state import CareerView


class Regard(NamedTuple):
    culture: Culture
    influence: int | None
    """The seat's own, if it has a captain."""
    leaders: tuple[int, ...]
    """The seats that have the most, if that is more than none."""
    most: int
    pods: int
    mood: Mood | None
    """Once the Senate is known."""


def regard(view: CareerView, people: str) -> Regard:
    world = view.world
    held = [world.peoples.standing(each.seat, people) for each in world.captains]
    most = max(0, *held)
    return Regard(
        view.setup.gazetteer.culture[people],
        held[view.seat] if view.own else None,
        tuple(seat for seat, own in enumerate(held) if own == most > 0),
        most,
        sum(pod.people == people for pod in world.peoples.pods),
        world.senate.moods[people] if shown(view, "senate") else None,
    )


def roll_call(view: CareerView) -> list[Regard]:
    """Enemies come first, in their pairs."""
    cultures = view.setup.gazetteer.peoples
    feuding = [id for each in cultures if each.enemy for id in (each.id, each.enemy)]
    return [regard(view, id) for id in dict.fromkeys((*feuding, *(each.id for each in cultures)))]


def figure(influence: int) -> str:
    return signed(influence) if influence < 0 else str(influence)


def leader_words(view: CareerView, seen: Regard) -> str:
    if not seen.leaders:
        return "Nobody has any influence yet."
    names = [who(view, seat) for seat in seen.leaders]
    return f"Most influence: {series(names)}, with {seen.most}."


def feud_words(view: CareerView, culture: Culture) -> str:
    if culture.enemy is None:
        return "They have no enemy."
    enemy = view.setup.gazetteer.culture[culture.enemy].name
    return (
        f"The {culture.name} and the {enemy} are old enemies. Whatever influence is won or lost "
        "with one moves half as far the other way with the other."
    )


def regard_words(view: CareerView, seen: Regard) -> str:
    culture = seen.culture
    own = "" if seen.influence is None else f"Your influence: {figure(seen.influence)}. "
    pods = count(seen.pods, "pod") if seen.pods else "no pod"
    lines = [
        f"Tech {culture.tech}, {culture.speciality}. They have {pods} just now.",
        own + leader_words(view, seen),
        mood_words(view, culture.id) if seen.mood else "",
    ]
    return "\n".join(filter(None, lines))
