"""The words and figures on a character's sheet."""

from typing import Literal, NamedTuple

from battledeck.core.words import count, signed
from battledeck.skirmish import building, stats
from battledeck.skirmish.attack import CHEST
from battledeck.skirmish.attributes import ATTRIBUTES, NAMES, SCORES, Attribute, modifier
from battledeck.skirmish.compendium import EVERYONE
from battledeck.skirmish.fighter import Fate, Fighter, Held
from battledeck.skirmish.state import Scene
from battledeck.skirmish.tuning import Location, Tier
from battledeck.skirmish.wording import aspect_help

Condition = Literal["sound", "injured", "disabled", "severed"]
Sort = Literal["aspect", "trait", "equipment"]

FATES: dict[Fate, str] = {"out": "Out of the fight", "dead": "Dead", "withdrawn": "Withdrawn"}
_USES: dict[Attribute, str] = {
    "cca": "It makes melee attacks.",
    "rca": "It makes ranged attacks.",
    "ref": "It defends against melee and ranged attacks, and helps its side to go first.",
    "int": "It makes transformation attacks, and gives the dice to Hack.",
    "pow": "It makes and resists mental attacks. Ego sets Stress.",
    "str": "Vigor sets Body Points, and the damage of many melee weapons.",
    "for": "It resists transformations. Endurance sets Fatigue.",
    "mov": "It sets how far each move goes.",
    "siz": "With Vigor, it sets the Body Points of each hit location.",
}
_ROLLED = ATTRIBUTES[:7]
_LOCATED = "It has ten hit locations, each with its own armour and Body Points."
_TRACKED = "It has one Injury track as long as its Vigor, and its armour simply subtracts."
_TIERS: dict[Tier, str] = {
    "player": _LOCATED,
    "major": _LOCATED,
    "minor": _TRACKED,
    "minion": _TRACKED,
    "mook": "It falls at its first Injury, and its armour simply subtracts.",
    "crowd": "It is a head count in one cell, and its armour simply subtracts.",
}
_AT_NOUGHT = {"arm": "At 0 it cannot hold anything.", "leg": "At 0 it slows the character."}
_VITAL = "At 0 the character is out, and below 0 it is dead."


class Rating(NamedTuple):
    attribute: Attribute
    value: int
    change: int
    """From what its archetypes alone would give."""
    help: str


class BodyPart(NamedTuple):
    name: str
    armour: int
    left: int
    full: int
    condition: Condition
    help: str


class Gauge(NamedTuple):
    name: str
    left: int
    full: int
    help: str


class Label(NamedTuple):
    sort: Sort
    icon: str
    words: str
    name: str
    help: str
    bad: bool


def archetypes(scene: Scene, fighter: Fighter) -> tuple[str, str]:
    """Their names, and what each is."""
    kinds = [scene.book.archetypes[id] for id in fighter.character.archetypes]
    lines = (f"{kind.name}, {kind.attributes}. {kind.text}".strip() for kind in kinds)
    return ", ".join(kind.name for kind in kinds), "\n".join(lines)


def tier_help(scene: Scene, tier: Tier) -> str:
    share = scene.tuning.tiers[tier].stress
    return _TIERS[tier] + f" It has {share}% of the usual Stress." * (share != 100)


def points_help(scene: Scene, fighter: Fighter) -> str:
    bill = building.bill(fighter.character, scene.setup.catalogue)
    lines = [
        f"{part.name}: {part.bp} BP" + f", CR {signed(part.cr)}" * bool(part.cr)
        for part in bill.parts
    ]
    steps = ", then ".join(map(str, bill.steps[1:]))
    total = f"They add up to {bill.steps[0]}." + f" The ratios make that {steps}." * bool(steps)
    return "\n".join((*lines, total))


def ratings(scene: Scene, fighter: Fighter) -> list[Rating]:
    given = building.unchanged(fighter.character, scene.book)
    return [_rating(scene, fighter, *pair) for pair in zip(ATTRIBUTES, given, strict=True)]


def _rating(scene: Scene, fighter: Fighter, attribute: Attribute, given: int) -> Rating:
    value = stats.stat(scene, fighter, attribute)
    built, lines = fighter.attributes[ATTRIBUTES.index(attribute)], [_USES[attribute]]
    name = next((name for name, of in SCORES.items() if of == attribute), None)
    score = stats.stat(scene, fighter, name) if name else 10 * value
    if attribute in _ROLLED:
        lines.append(f"{(name or 'score').title()} {score}: {signed(modifier(score))} to rolls.")
    if built != given:
        lines.append(f"Changed by {signed(built - given)} from the {given} of its archetypes.")
    if value != built:
        lines.append(f"Traits, equipment and aspects make it {value} instead of {built}.")
    return Rating(attribute, value, value - given, "\n".join(lines))


def rating_title(rating: Rating) -> str:
    return f"{NAMES[rating.attribute]} {rating.value}"


def body_parts(scene: Scene, fighter: Fighter) -> list[BodyPart]:
    """By location, for a fighter that has them."""
    return [_part(scene, fighter, *entry) for entry in enumerate(scene.tuning.locations)]


def _part(scene: Scene, fighter: Fighter, number: int, place: Location) -> BodyPart:
    armour, left = stats.armour(scene, fighter, number), fighter.body - fighter.wounds[number]
    condition: Condition = "severed" if number in fighter.severed else _condition(fighter, left)
    scales = (("Damage", place.damage), ("Pain", place.pain))
    lines = (
        f"{condition.title()}, with {max(0, left)} of {fighter.body} Body Points.",
        _AT_NOUGHT.get(place.part, _VITAL),
        f"Armour {armour} stops a hit of up to {armour}, and halves one just above that."
        if armour
        else "It has no armour.",
        *(f"{name} here is ×{scale:g}." for name, scale in scales if scale != 1),
    )
    return BodyPart(place.name, armour, max(0, left), fighter.body, condition, "\n".join(lines))


def _condition(fighter: Fighter, left: int) -> Condition:
    return "disabled" if left <= 0 else "injured" if left < fighter.body else "sound"


def whole_body(scene: Scene, fighter: Fighter) -> BodyPart:
    """For a fighter with no locations: its Injury track, or a crowd's heads."""
    armour, tier = stats.armour(scene, fighter, CHEST), fighter.character.tier
    name, full, left = "Body", fighter.body, max(0, fighter.body - fighter.wounds[0])
    words = f"It can take {left} more Injury, of {full}. {_VITAL}"
    condition = _condition(fighter, left)
    if tier == "mook":
        words = "It falls at its first Injury."
    elif tier == "crowd":
        name, full, left = "Heads", fighter.character.heads, fighter.heads
        words = (
            f"One falls for each {fighter.body} Injury of a hit, or part of that. It has +1 to "
            f"attack for every {count(scene.tuning.crowds.heads_a_bonus, 'head')}."
        )
    words += f"\nArmour takes {armour} off each hit." * bool(armour)
    return BodyPart(name, armour, left, full, condition, words)


def gauges(scene: Scene, fighter: Fighter) -> tuple[Gauge, Gauge, Gauge]:
    """Stress, Fatigue and Time."""
    takes = (
        "In this gritty battle, melee and ranged hits skip it."
        if scene.setup.gritty
        else "It takes damage first, and only what gets past is Injury."
    )
    time = stats.time(scene, fighter)
    return (
        Gauge(
            "Stress",
            stats.stress(scene, fighter),
            max(0, stats.stat(scene, fighter, "stress")),
            f"{takes} Resting restores it. A mental attack that empties it causes panic.",
        ),
        Gauge(
            "Fatigue",
            stats.fatigue(scene, fighter),
            max(0, stats.stat(scene, fighter, "fatigue")),
            f"Pain and exertion drain it. Losing {scene.tuning.stun}% of it at once stuns, and "
            "with none left the character is out.",
        ),
        Gauge(
            "Time",
            time,
            max(time, stats.stat(scene, fighter, "time")),
            f"What is left to spend on abilities {'next' if fighter.done else 'this'} turn.",
        ),
    )


def advantage_help(scene: Scene) -> str:
    return (
        f"Each stops {scene.tuning.token} damage that would get past Stress. Some abilities "
        f"spend them.{_cap(scene)}"
    )


def disadvantage_help(scene: Scene) -> str:
    return (
        f"Each is used up to add {scene.tuning.token} damage to a hit on this character, or to "
        f"take as much off one that it lands.{_cap(scene)}"
    )


def _cap(scene: Scene) -> str:
    cap = scene.setup.token_cap
    return "" if cap is None else f" One exchange uses at most {cap}."


def labels(scene: Scene, fighter: Fighter) -> list[Label]:
    """Passing aspects, then equipment, then traits in the order of a write-up."""
    lasting = [*fighter.character.equipment, *building.traits(fighter.character, scene.book)]
    order = {id: place for place, id in enumerate(lasting)}
    shown = (held for held in fighter.aspects if held.id != EVERYONE)
    return [_label(scene, fighter, h) for h in sorted(shown, key=lambda h: order.get(h.id, -1))]


def _label(scene: Scene, fighter: Fighter, held: Held) -> Label:
    book, aspect = scene.book, scene.book.aspect(held.id)
    words, bad = aspect_help(scene.setup.catalogue, aspect, held.strength), aspect.bad
    sort: Sort = (
        "aspect" if held.id in book.aspects else "trait" if held.id in book.traits else "equipment"
    )
    name = aspect.name + f" {held.strength}" * (held.strength > 1)
    if sort == "trait":
        name = building.written(aspect, held.strength)
    if not stats.in_hand(scene, fighter, aspect):
        words, bad = f"{words}\nThe character has too few hands to use it.", True
    turns = f" · {count(held.turns, 'turn')}" * bool(held.turns)
    return Label(sort, aspect.icon, name + turns, name, words, bad)
