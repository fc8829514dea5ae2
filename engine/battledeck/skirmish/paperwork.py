"""What printed cards and sheets say of a fresh character: the first fighter of a parade."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.words import signed
from battledeck.skirmish import stats
from battledeck.skirmish.arena import parade
from battledeck.skirmish.attack import exchange
from battledeck.skirmish.attributes import AttackKind
from battledeck.skirmish.character import Character
from battledeck.skirmish.fighter import NOWHERE, enlist
from battledeck.skirmish.options import Option, options
from battledeck.skirmish.squads import Member
from battledeck.skirmish.state import Scene
from battledeck.skirmish.tables import LOCATIONS
from battledeck.skirmish.tuning import Catalogue, Location, Tuning
from battledeck.skirmish.wording import ability_help, ability_rules, aspect_rules


class AttackLine(NamedTuple):
    icon: str
    name: str
    kind: AttackKind
    to_hit: int
    damage: int
    """Its own figure, before the dice of the margin."""
    range: int
    help: str

    @property
    def figures(self) -> tuple[str, str, str]:
        damage = "–" if self.kind == "transformation" else str(self.damage)
        return signed(self.to_hit), damage, str(self.range)


def on_parade(member: Member, name: str, catalogue: Catalogue) -> Scene:
    """With the wounds that a survivor still has."""
    assert member.own is not None
    scene = parade(member.own, catalogue)
    fighter = enlist(member, catalogue, id=0, seat=0, name=name, pose=scene.fighters[0].pose)
    return replace(scene, fighters=(fighter,))


def kind(character: Character, catalogue: Catalogue) -> str:
    names = " ".join(catalogue.book.archetypes[id].name for id in character.archetypes)
    tier = f"crowd of {character.heads}" if character.tier == "crowd" else character.tier
    return names if tier == "major" else f"{names} · {tier}"


def attack_line(scene: Scene, option: Option) -> AttackLine:
    """Against someone with no aspects, so that no bonus for a sort of target is in it."""
    fighter, attack = scene.fighters[0], option.attack
    assert attack is not None
    anyone = replace(fighter, id=1, seat=1, cell=NOWHERE, aspects=(), wounds=(0,) * LOCATIONS)
    found = exchange(scene, fighter, anyone, attack, placed=False)
    return AttackLine(
        (option.item or option.ability).icon,
        option.name,
        attack.kind,
        sum(amount for _, amount in found.ours),
        found.figure,
        option.range((option.ability.chosen or option.ability.targets)[0]),
        ability_help(scene.book, option.ability, option.item),
    )


def main_attacks(scene: Scene) -> list[AttackLine]:
    """Each weapon once, in its plainest use, and the attacks that need none. Hardest first."""
    attacks = [option for option in options(scene, scene.fighters[0]) if option.attack]
    found: dict[tuple[bool, str], AttackLine] = {}
    for option in sorted(attacks, key=_is_special):
        if (key := (bool(option.item), option.weapon or option.id)) not in found:
            name = (option.item or option.ability).name
            found[key] = attack_line(scene, option)._replace(name=name)
    return sorted(found.values(), key=lambda line: (line.kind != "transformation", -line.damage))


def _is_special(option: Option) -> tuple[bool, int]:
    ability = option.ability
    extras = ability.accuracy, ability.damage, ability.does, ability.advantages, ability.fatigue
    return any(extras), len(ability.targets)


def rules_in_full(catalogue: Catalogue, option: Option) -> list[str]:
    """With what each aspect that it attaches does, since paper has nothing to hover over."""
    book, ability = catalogue.book, option.ability
    attached = [act.aspect for act in ability.does if act.does == "attach"]
    attached += [option.attack.aspect] if option.attack and option.attack.aspect else []
    rules = list(ability_rules(book, ability, option.item))
    for aspect in map(book.aspect, dict.fromkeys(attached)):
        rules.append(f"{aspect.name}: {' '.join(aspect_rules(catalogue, aspect)) or aspect.text}")
    return rules


def defences(scene: Scene) -> Iterator[tuple[str, int]]:
    """What it adds to its d10 against each kind of attack."""
    fighter = scene.fighters[0]
    for name, modifiers in (
        ("Melee and ranged", stats.modifiers(scene, fighter, "ref", "defence")),
        ("Mental", stats.modifiers(scene, fighter, "pow", "will")),
        ("Transformation", stats.modifiers(scene, fighter, "for", "resistance")),
    ):
        yield name, sum(amount for _, amount in modifiers)


def scales(place: Location) -> str:
    factors = (("damage", place.damage), ("pain", place.pain))
    return ", ".join(f"{name} ×{factor:g}" for name, factor in factors if factor != 1)


def attack_steps(tuning: Tuning) -> str:
    return (
        f"Both roll a d10, and a tie hits: cover {signed(tuning.cover)}, from behind "
        f"{signed(tuning.behind)}. Add a d6 of damage for each point of margin."
    )
