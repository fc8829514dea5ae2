"""A turn's cards, errands and rolls in words."""

from battledeck.core.words import count, percent, signed
from battledeck.fleet.cards import Prime
from battledeck.voyage import cards as c
from battledeck.voyage import crew, ships
from battledeck.voyage.commands import Errand
from battledeck.voyage.ores import COMMON, cruder
from battledeck.voyage.religion.records import Luck, tries_with
from battledeck.voyage.state import Captain, CareerView, Scene, sky_of
from battledeck.voyage.systems import System
from battledeck.voyage.tasks import Task

JOBS: dict[c.Job, str] = {
    "place": "Place one",
    "capture": "Capture it",
    "rekey": "Re-key it",
    "destroy": "Destroy it",
}
LUCKS: dict[Luck, str] = {
    "blessed": "all succeed",
    "lucky": "are likelier to succeed",
    "neutral": "are as usual",
    "unlucky": "are likelier to fail",
    "doomed": "all fail",
}
"""What coin rolls do with each, from the best."""
LUCK_USES: dict[Luck, str] = {
    "blessed": "Save your longest shot for it.",
    "lucky": "A 50% chance becomes 75%, so try hard jumps and digs then.",
    "neutral": "",
    "unlucky": "A 50% chance falls to about 30%, so trade or rest then.",
    "doomed": "Trade or rest then.",
}
"""What a captain who foresees a turn of their own can make of it."""
FATES: dict[Luck, str] = {
    "blessed": "On a blessed turn every coin roll succeeds.",
    "doomed": "On a doomed turn every coin roll fails.",
}
_FORTUNES: dict[Luck, str] = {
    "lucky": "doubled on a lucky turn",
    "unlucky": "halved on an unlucky turn",
}
# Each action's usual line, and what it does.
_ACTIONS: dict[type, tuple[str, str]] = {
    c.Navigate: ("lay a course", "Spends primed sensor cards to lay a course for the next Jump."),
    c.Jump: ("on course", "Spends primed warp cards to follow the course that was laid."),
    c.Scan: ("look about", "Spends primed sensor cards to look for hidden stars and wrecks."),
    c.Prospect: ("", "Spends primed sensor cards to look for a deposit of this star's ore."),
    c.Collect: ("plain ore", "Spends primed impulse cards to bring ore aboard."),
    c.Refine: ("better ore", "Spends primed impulse cards to make more ore of the level below."),
    c.Salvage: ("a wreck", "Spends primed impulse cards to take the module from a wreck."),
    c.Beacon: ("", "A beacon eases the way to its star, for whoever knows its key."),
    c.Treat: ("heal", "Spends primed sick bay cards on rads, injuries and diseases."),
    c.Venture: ("go ashore", "Sends an officer on an adventure, for the rest of the turn."),
    c.Attack: ("a stranger", "Spends primed sensor cards to force a fight, which ends the deck."),
    c.Favour: ("for a pod", "Spends the primed cards that a pod asks for, to earn influence."),
    c.Ask: ("for a boon", "Spends influence on what a pod offers."),
    c.Bombard: ("a pod", "Fires primed weapon cards at a pod, which its people will resent."),
    c.Smuggle: ("a crime", "Spends primed impulse cards on a crime that pays in credits."),
    c.Subvert: ("a crime", "Spends primed sensor cards on a crime that wins influence."),
    c.Prophesy: ("at a temple", "Spends influence at a temple, for a prophecy and some mana."),
    c.Excavate: ("for a relic", "Spends primed sensor cards to dig for the next relic."),
    c.Wait: ("let time pass", "Takes its time and does nothing, so that others move first."),
}


def shown(view: CareerView, system: System) -> bool:
    """A captain is shown nothing of a system before meeting it, or the end of the career."""
    known = view.own is None or system in view.own.met or view.status.outcome is not None
    return known and system in view.setup.systems


def card_name(scene: Scene, captain: Captain, card: c.Card) -> str:
    if isinstance(card, Prime):
        return ships.type_of(scene.setup, captain.parts[card.module]).name
    return type(card).__name__


def card_icon(scene: Scene, captain: Captain, card: c.Card) -> str:
    if isinstance(card, Prime):
        return ships.type_of(scene.setup, captain.parts[card.module]).icon
    return action_icon(type(card))


def action_icon(kind: type) -> str:
    return "fire" if kind is c.Attack else kind.__name__.lower()


def action_line(scene: Scene, captain: Captain, card: c.AnyAction) -> str:
    """Two or three words, for the foot of the card."""
    secret = scene.world.secret(getattr(card, "secret", None))
    match card:
        case c.Navigate(star):
            return star_name(scene, star)
        case c.Prospect(level):
            return f"level {level}"
        case c.Collect() if secret:
            return f"{secret.ore} deposit"
        case c.Refine(ore):
            return f"{ore} to {cruder(ore)}"
        case c.Salvage() if secret and secret.part:
            return ships.type_of(scene.setup, secret.part).name
        case c.Beacon(job):
            return JOBS[job].lower()
        case c.Venture(id) if officer := crew.officer_of(captain, id):
            return officer.name.split(" ")[-1]
        case c.Attack(int(seat)):
            return scene.setup.sides[seat]
        case c.PodCall(id) if pod := scene.world.peoples.pod(id):
            return scene.setup.gazetteer.culture[pod.people].name
    return usual_line(type(card))


def usual_line(kind: type) -> str:
    return _ACTIONS[kind][0]


def action_help(kind: type) -> str:
    return _ACTIONS[kind][1]


def star_name(scene: Scene, star: int) -> str:
    return sky_of(scene).star(star).name


def who(view: CareerView, seat: int) -> str:
    return "you" if seat == view.seat else view.setup.sides[seat]


def whose(view: CareerView, seat: int) -> str:
    return "your" if seat == view.seat else f"{view.setup.sides[seat]}'s"


def people_name(scene: Scene, people: str) -> str:
    return f"the {scene.setup.gazetteer.culture[people].name}"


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
            end = f"turn {level} at least" if level > view.world.turn else "the cards are back"
            return f"Rest{place} until {end}"
        case "repeat":
            return "Repeat this deck every turn"
    return "Stay here"


def tries(number: int) -> str:
    return "1 try" if number == 1 else f"{number} tries"


def tries_words(task: Task) -> str:
    cause = f"{task.speciality} skill"
    if task.luck in _FORTUNES:
        cause += f" {task.tries}, {_FORTUNES[task.luck]}"
    return f"{tries(tries_with(task.luck, task.tries))} ({cause})"


def task_words(task: Task) -> str:
    """Two lines: what makes up its difficulty, and then its tries and its chance."""
    terms = ", ".join(f"{name} {signed(amount)}" for name, amount in task.terms)
    first = f"Difficulty {task.difficulty}{f': {terms}' * bool(terms)}."
    if task.luck in FATES:
        return f"{first}\n{FATES[task.luck]}"
    if not task.difficulty:
        return f"{first}\nIt cannot fail."
    heads = count(task.difficulty, "head") + " in a row" * (task.difficulty > 1)
    return f"{first}\n{tries_words(task)} for {heads}: {percent(task.chance)}."
