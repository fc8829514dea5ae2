"""Abilities, aspects and equipment in words, worked out from their data so as never to differ."""

from collections.abc import Iterable, Iterator

from battledeck.core.words import capital, count, signed
from battledeck.skirmish.abilities import Ability, Attack, Movement, Target
from battledeck.skirmish.attributes import ATTRIBUTES
from battledeck.skirmish.effects import IMPLIED, Act, Effect, Trigger
from battledeck.skirmish.tables import Aspect, Item, Table
from battledeck.skirmish.tuning import Catalogue

_STATS: dict[str, str] = {
    **{str(name): name.upper() for name in ATTRIBUTES},
    **{kind: f"to {kind} attacks" for kind in ("melee", "ranged", "mental", "transformation")},
    "defence": "against melee and ranged attacks",
    "will": "against mental attacks",
    "resistance": "against transformations",
    "damage": "melee and ranged damage",
    "armour": "armour all over",
    "shielding": "psychic shielding",
    "pain": "pain felt",
    "hacking": "dice to Hack",
    "hands": "hands",
    "detect": "cells at which it spots the hidden",
    "stealth": "cells nearer before it is spotted",
    "tactics": "to go first",
}
_WHEN: dict[Trigger, str] = {
    "turn": "As its turn ends",
    "move": "After it moves",
    "attack": "After it attacks",
    "hit": "When it hits",
    "miss": "When it misses",
    "fell": "When it brings someone down",
    "struck": "When it is hit",
    "dodge": "When an attack misses it",
    "injured": "When it is injured",
    "attached": "When it becomes",
    "detached": "When it stops being",
}
_POOLS = {"stress": "Stress", "fatigue": "Fatigue", "time": "Time"}
_SHORT = {"advantage": "Advant.", "disadvantage": "Disadv."}
_ALONE: tuple[Trigger, ...] = ("turn", "move", "detached")


def aspect_name(book: Table, id: str) -> str:
    return (
        {"behind": "caught from behind"}.get(id, id)
        if id in IMPLIED
        else book.aspect(id).name.lower()
    )


def _listed(book: Table, ids: Iterable[str], joint: str = "and") -> str:
    return f" {joint} ".join(aspect_name(book, id) for id in ids)


def aspect_help(catalogue: Catalogue, aspect: Aspect, strength: int = 1) -> str:
    return "\n".join(filter(None, (aspect.text, *aspect_rules(catalogue, aspect, strength))))


def aspect_rules(catalogue: Catalogue, aspect: Aspect, strength: int = 1) -> Iterator[str]:
    book = catalogue.book
    if isinstance(aspect, Item):
        yield from _item_rules(catalogue, aspect)
    yield from (_effect(book, effect, strength) for effect in aspect.effects)
    if aspect.immune:
        yield f"It is never {_listed(book, aspect.immune, 'or')}."
    if names := ", ".join(book.abilities[id].name for id in aspect.abilities):
        yield f"It can only {names}." if aspect.exclusive else f"It gives {names}."
    if aspect.lasts:
        yield f"It lasts {count(aspect.lasts, 'turn')}."


def _item_rules(catalogue: Catalogue, item: Item) -> Iterator[str]:
    if item.attack:
        hands = count(item.hands, "hand")
        yield f"{attack_help(catalogue.book, item.attack)} Range {item.range}, {hands}."
    if item.armour:
        places = [
            catalogue.tuning.locations[place].name.lower() for place in sorted(set(item.covers))
        ]
        whole = len(places) == len(catalogue.tuning.locations)
        yield f"Armour {item.armour} {'all over' if whole else 'on the ' + ', '.join(places)}."


def _effect(book: Table, effect: Effect, strength: int) -> str:
    conditions = [
        *[f"while {_listed(book, effect.has)}"] * bool(effect.has),
        *[f"unless {_listed(book, effect.lacks, 'or')}"] * bool(effect.lacks),
        *[f"against one who is {_listed(book, effect.against)}"] * bool(effect.against),
        *[f"from level {effect.level}"] * (effect.level > strength),
    ]
    tail = "".join(f", {condition}" for condition in conditions)
    if effect.on:
        which = f" {aspect_name(book, effect.aspect) if effect.aspect else 'anything'}"
        when = _WHEN[effect.on] + which * (effect.on in ("attached", "detached"))
        other = "it" if effect.on in _ALONE else "the other"
        return f"{when}{tail}: {_acts(book, effect.does, other, strength)}."
    stat = _STATS.get(str(effect.stat), str(effect.stat).title())
    changes = [
        *[f"{stat} set to {effect.set}"] * (effect.set is not None),
        *[f"{signed(effect.add * strength)} {stat}"] * bool(effect.add),
        *[f"×{effect.multiply**strength:.3g} {stat}"] * (effect.multiply != 1),
        *[f"at most {effect.cap} {stat}"] * (effect.cap is not None),
    ]
    words = ", ".join(changes)
    return f"{capital(words)}{tail}."


def _acts(book: Table, acts: Iterable[Act], other: str, strength: int = 1) -> str:
    return "; ".join(
        act_words(book, act, "it" if act.to == "self" else other, act.amount * strength)
        for act in acts
    )


def act_words(book: Table, act: Act, who: str, amount: int) -> str:
    match act.does:
        case "attach":
            return f"{who} becomes {aspect_name(book, act.aspect)}{f' {amount}' * (amount > 1)}"
        case "detach":
            return f"{who} is no longer {aspect_name(book, act.aspect)}"
        case "harm":
            return f"{who} takes {amount} damage, past any armour"
        case "push":
            return f"{who} is pushed {count(amount, 'cell')}"
        case "open":
            return "the door opens or shuts"
        case "hack":
            return "a roll of INT dice wears the lock down"
    what = (
        f"{abs(amount)} {_POOLS[act.does]}"
        if act.does in _POOLS
        else count(abs(amount), act.does.title())
    )
    return f"{who} {'gains' if amount >= 0 else 'loses'} {what}"


def attack_help(book: Table, attack: Attack) -> str:
    score = attack.score and (f"{attack.share:g} × " * (attack.share != 1) + attack.score.title())
    figure = " + ".join(filter(None, (score, str(attack.damage or "")))) or "0"
    parts = [
        attack.kind.title(),
        *[f"{figure} damage"] * (attack.kind != "transformation"),
        *[f"{signed(attack.accuracy)} to hit"] * bool(attack.accuracy),
        *["Cleave"] * attack.cleave,
        *[f"pain ×{attack.pain:g}"] * (attack.pain != 1),
        *([f"leaves it {aspect_name(book, attack.aspect)}"] if attack.aspect else ()),
    ]
    return f"{', '.join(parts)}."


def ability_line(book: Table, ability: Ability) -> str:
    """A word or two on what it does, for the foot of its card."""
    if attack := ability.attack:
        reach = max((target.range or 1 for target in ability.chosen), default=0)
        return (
            f"range {reach}"
            if reach > 1
            else {"transformation": "transform"}.get(attack.kind, attack.kind)
        )
    match ability.does[:1]:
        case [Act("attach", aspect=id)]:
            return aspect_name(book, id)
        case [Act("detach", aspect=id)]:
            return f"ends {aspect_name(book, id)}"
        case [Act("open" | "hack" as does)]:
            return "open, shut" if does == "open" else "a lock"
        case [Act(does, amount)]:
            return f"{signed(amount)} {_SHORT.get(does, does.title())}"
    return ability.verb


def ability_help(book: Table, ability: Ability, item: Item | None = None) -> str:
    return "\n".join(filter(None, (ability.text, *ability_rules(book, ability, item))))


def ability_rules(book: Table, ability: Ability, item: Item | None = None) -> Iterator[str]:
    if ability.move:
        yield _move(ability.move)
    reach = item.range if item else None if ability.wields else 1
    if ability.targets:
        yield f"Targets {' and '.join(_target(book, t, reach) for t in ability.targets)}."
    if attack := item.attack if item else ability.attack:
        yield attack_help(book, attack)
    if ability.accuracy or ability.damage:
        yield f"{signed(ability.accuracy)} to hit and {signed(ability.damage)} damage."
    if test := ability.test:
        skill = f" and {test.skill.title()}" if test.skill else ""
        against = f" against {test.against.upper()}" if test.against else ""
        yield f"A test of {test.attribute.upper()}{skill}{against}."
    if ability.does:
        aimed = any(target.what == "character" for target in ability.targets)
        lead = "On a hit, " if attack or ability.wields else "If it passes, " if test else "Then "
        yield f"{lead}{_acts(book, ability.does, 'the target' if aimed else 'it')}."
    yield _costs(book, ability)


def _move(move: Movement) -> str:
    far = " + ".join(
        [*[f"{move.per_mov} × MOV"] * bool(move.per_mov), *[str(move.cells)] * bool(move.cells)]
    )
    how = "Leaps over anything low, up to" if move.leaps else "Moves up to"
    return f"{how} {far or 1} cells{', away from the enemy' * move.away}."


def _target(book: Table, target: Target, usual: int | None) -> str:
    reach = usual if target.range is None else target.range
    sides = [aspect for aspect in target.has if aspect in ("ally", "enemy")]
    kinds = [aspect_name(book, aspect) for aspect in target.has if aspect not in sides]
    words = " ".join((*kinds, *(sides or [target.what])))
    unless = f" not {_listed(book, target.lacks, 'or')}" * bool(target.lacks)
    within = "in its weapon's range" if reach is None else f"within {reach}"
    return f"{'every' if target.inferred else 'one'} {words}{unless} {within}"


def _costs(book: Table, ability: Ability) -> str:
    costs = [
        f"{ability.time or 'no'} Time",
        *[count(ability.advantages, "Advantage")] * bool(ability.advantages),
        *[f"{ability.fatigue} Fatigue"] * bool(ability.fatigue),
    ]
    limits = [
        *[" Once a turn."] * ability.once,
        *[f" {count(ability.charges, 'use')} a battle."] * bool(ability.charges),
        *[f" Only while {_listed(book, ability.has)}."] * bool(ability.has),
        *[f" Not while {_listed(book, ability.lacks, 'or')}."] * bool(ability.lacks),
    ]
    return f"Takes {', '.join(costs)}.{''.join(limits)}"
