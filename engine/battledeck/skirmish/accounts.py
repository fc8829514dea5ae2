"""An attack's steps in words, for the log."""

from collections.abc import Iterator

from battledeck.core.story import Detail
from battledeck.core.words import count, signed
from battledeck.skirmish.events import Attacked, Blow, Modifiers, Throw
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.state import Scene

_MOST_DICE_SHOWN = 10


def modifier_words(modifiers: Modifiers) -> str:
    return ", ".join(f"{name} {signed(amount)}" for name, amount in modifiers if amount)


def throw_words(throw: Throw) -> str:
    added = modifier_words(throw.modifiers)
    return f"d10 shows {throw.die}{f', {added}' * bool(added)}: {throw.total}"


def place_name(scene: Scene, blow: Blow) -> str:
    return "" if blow.location is None else scene.tuning.locations[blow.location].name.lower()


def outcome_of(scene: Scene, blow: Blow) -> str:
    place = place_name(scene, blow)
    injury = f"{count(blow.heads, 'head')} down" if blow.heads else f"{blow.injury} Injury"
    losses = [
        *[f"{blow.stress} Stress"] * bool(blow.stress),
        *[injury + f" to the {place}" * bool(place)] * bool(blow.injury),
        *["it is severed"] * blow.severs,
    ]
    return ", ".join(losses) or (
        "the armour holds" if blow.landed and not blow.through else "no harm done"
    )


def attack_steps(scene: Scene, event: Attacked) -> tuple[Detail, ...]:
    attacker, target = scene.fighters[event.character], scene.fighters[event.target]
    steps = [
        Detail(f"{target.name} defends: {throw_words(event.defence)}"),
        Detail(f"{attacker.name} attacks: {throw_words(event.attack)}"),
        Detail(
            f"A hit, by a margin of {event.margin}" if event.margin >= 0 else "A miss", heading=True
        ),
    ]
    if event.blow:
        rolled = f" and {len(event.dice)}d6 showing {sum(event.dice)}" * bool(event.dice)
        steps.append(
            Detail(
                f"Damage {event.figure}{rolled}: {event.blow.rolled}", event.dice[:_MOST_DICE_SHOWN]
            )
        )
        steps += blow_steps(scene, target, event.blow, mental=event.kind == "mental")
    return tuple(steps)


def blow_steps(
    scene: Scene, target: Fighter, blow: Blow, *, mental: bool = False
) -> Iterator[Detail]:
    token, place = scene.tuning.token, place_name(scene, blow)
    guard = "Shielding" if mental else "Armour"
    stopped = (
        "stops it"
        if not blow.through
        else "is pierced"
        if blow.through == blow.landed
        else f"leaves {blow.through}"
    )
    for applies, words in (
        (
            blow.raised,
            f"{count(blow.raised, 'Disadvantage')} of {target.name}: +{token * blow.raised}",
        ),
        (
            blow.lowered,
            f"{count(blow.lowered, 'Disadvantage')} of the attacker: −{token * blow.lowered}",
        ),
        (place, f"Location {blow.location}: the {place}"),
        (blow.armour, f"{guard} {blow.armour} against {blow.landed} {stopped}"),
        (blow.scaled != blow.through, f"The {place} makes that {blow.scaled}"),
        (blow.stress, f"Stress takes {blow.stress}"),
        (blow.saved, f"{count(blow.saved, 'Advantage')} of {target.name}: −{token * blow.saved}"),
        (blow.injury, f"Injury {blow.injury}, of {count(target.body, 'Body Point')}"),
        (blow.pain, f"Pain drains {blow.pain} Fatigue{', which stuns' * blow.stuns}"),
        (blow.panics, "Its Stress is empty, and it panics"),
    ):
        if applies:
            yield Detail(words)
