"""A turn's cards, errands and rolls in words."""

from battledeck.fleet.cards import Prime
from battledeck.fleet.sentences import count
from battledeck.fleet.sentences import percent as percent
from battledeck.voyage import cards as c
from battledeck.voyage import ships
from battledeck.voyage.commands import Errand
from battledeck.voyage.ores import COMMON
from battledeck.voyage.state import Captain, CareerView, Scene, sky_of
from battledeck.voyage.tasks import Task


def card_name(scene: Scene, captain: Captain, card: c.Card) -> str:
    if isinstance(card, Prime):
        return ships.type_of(scene.setup, captain.parts[card.module]).name
    return type(card).__name__


def card_icon(scene: Scene, captain: Captain, card: c.Card) -> str:
    if isinstance(card, Prime):
        return ships.type_of(scene.setup, captain.parts[card.module]).icon
    return "fire" if isinstance(card, c.Attack) else card_name(scene, captain, card).lower()


def star_name(scene: Scene, star: int) -> str:
    return sky_of(scene).star(star).name


def errand_words(view: CareerView, errand: Errand) -> str:
    """As an order, with no full stop."""
    secret, level = view.world.secret(errand.secret), errand.level
    star = secret.star if secret else errand.star
    place = "" if star is None else f" at {star_name(view, star)}"
    match errand.task:
        case "travel" if star is not None:
            return f"Travel to {star_name(view, star)}"
        case "explore":
            return "Explore the nearest unvisited stars"
        case "prospect":
            return f"Prospect for level {max(1, min(3, level))}{place}"
        case "mine":
            ore = secret.ore if secret else COMMON if errand.secret is None else "ore"
            return f"Collect {ore}{place}" + f", until there are {level}" * bool(level)
        case "salvage":
            prize = ships.part_name(view.setup, secret.part) if secret and secret.part else "wreck"
            return f"Salvage the {prize}{place}"
        case "escort":
            leader = view.captain.leader
            return f"Keep up with {'the leader' if leader is None else view.setup.sides[leader]}"
        case "rest":
            return f"Rest{place} until " + (f"turn {level}" if level else "the cards are back")
        case "repeat":
            return "Repeat this deck every turn"
    return "Stay here"


def tries_words(task: Task) -> str:
    return f"{task.tries} {'try' if task.tries == 1 else 'tries'} ({task.speciality} skill)"


def task_words(task: Task) -> str:
    """Two lines: what makes up its difficulty, and then its tries and its chance."""
    terms = ", ".join(
        f"{name} {'−' if amount < 0 else '+'}{abs(amount)}" for name, amount in task.terms
    )
    first = f"Difficulty {task.difficulty}{f': {terms}' * bool(terms)}."
    if not task.difficulty:
        return f"{first}\nIt cannot fail."
    heads = count(task.difficulty, "head") + " in a row" * (task.difficulty > 1)
    return f"{first}\n{tries_words(task)} for {heads}: {percent(task.chance)}."
