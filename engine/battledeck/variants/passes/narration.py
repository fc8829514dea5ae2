"""A pass in words: a line for each salvo, which opens into what met it and where it fell."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from battledeck.core.story import Detail, Entry
from battledeck.core.words import count, series
from battledeck.fleet.events import RoundBegan
from battledeck.variants.narration import bout_heading, common_lines
from battledeck.variants.passes import systems, wording
from battledeck.variants.passes.approach import cloak_rounds, lead
from battledeck.variants.passes.events import Account, Approached, Crossed, Parted
from battledeck.variants.passes.state import Craft, Scene, facing

_WITHHELD = {
    "capacity": "there is not the capacity",
    "prize": "a module has already been taken in this pass",
}


def narrate(frames: Sequence[tuple[Any, Any]]) -> Iterator[Entry]:
    for index, (event, scene) in enumerate(frames):
        match event:
            case RoundBegan():
                yield Entry(index, wording.heading(event.round), kind="heading")
            case Approached():
                yield from bout_heading(index, event.ships, scene)
                yield from _approached(index, event, scene)
            case Crossed():
                if event.number == 1:
                    yield from bout_heading(index, event.ships, scene)
                # A turn's first event is never one of its rounds.
                yield from _crossed(index, event, frames[index - 1][1])
            case Parted(leavers=leavers) if leavers:
                names = series(scene.ships[id].name for id in leavers)
                words = f"{names} break{'s' * (len(leavers) == 1)} contact."
                why = Detail("A ship leaves once it has no more launches to make.")
                yield Entry(index, words, "open-range", unit=leavers[0], details=(why,))
            case _:
                yield from common_lines(index, event, scene)


def _approached(index: int, event: Approached, scene: Scene) -> Iterator[Entry]:
    _, first, second = facing(scene, scene.ships[event.ships[0]])
    margin, course = lead(first, second), _named(event.course)
    faster = (first if margin > 0 else second).ship
    line = f"{faster.name} is the faster, and chooses {course}."
    details = [wording.course_say(first, second)]
    if not margin:
        line = f"{first.ship.name} and {second.ship.name} meet in {course}."
        wishes = zip((first, second), event.wishes, strict=True)
        details += [f"{craft.ship.name} asked for {_named(wish)}." for craft, wish in wishes]
    details.append(f"The run is {', '.join(event.run)}.")
    seat, steps = faster.seat if margin else None, tuple(map(Detail, details))
    yield Entry(index, line, "impulse", seat, faster.id, None, steps, weight=0.1)
    for shift in event.shifts:
        _, craft, enemy = facing(scene, ship := scene.ships[shift.ship])
        cloaked = shift.how in ("creep", "slip") and cloak_rounds(craft, enemy)
        why = Detail((wording.cloak_say if cloaked else wording.course_say)(craft, enemy))
        words, icon = f"{ship.name} {wording.shift_words(shift)}.", "cloak" if cloaked else "thrust"
        yield Entry(index, words, icon, ship.seat, ship.id, None, (why,), weight=0.1)


def _named(course: str) -> str:
    return "an intercept" if course == "intercept" else "a fly-by"


def _crossed(index: int, event: Crossed, before: Scene) -> Iterator[Entry]:
    crafts = facing(before, before.ships[event.ships[0]])[1:]
    sides = [(crafts[n], crafts[1 - n], event.accounts[n], event.accounts[1 - n]) for n in (0, 1)]
    lines = [line for side in sides for line in _attack(event, *side)]
    lines += [line for craft, enemy, own, _ in sides for line in _losses(craft, enemy, own)]
    quiet = Entry(0, f"Nothing is launched {wording.at(event.range)}.", "wait", kind="minor")
    return (line._replace(frame=index, tick=event.number) for line in lines or [quiet])


def _attack(
    event: Crossed, craft: Craft, enemy: Craft, own: Account, theirs: Account
) -> Iterator[Entry]:
    ship = craft.ship
    if own.salvos:
        kinds = Counter[str]()
        for salvo in own.salvos:
            kinds[ship.modules[salvo.module].type.name.lower()] += salvo.launched
        sent = series(count(number, kind) for kind, number in kinds.items())
        through = sum(salvo.through for salvo in own.salvos)
        stopped = sum(salvo.launched for salvo in own.salvos) - through
        result = f"{stopped} cancelled, {through} through" if stopped else "all get through"
        words = f"{ship.name} launches {sent} {wording.at(event.range)}: {result}."
        steps = tuple(map(Detail, _sums(craft, enemy, own, theirs)))
        icon, harm = ship.modules[own.salvos[0].module].type.icon, systems.integrity(enemy)[1]
        yield Entry(0, words, icon, ship.seat, ship.id, None, steps, weight=through / harm)
    # A module's cards were told as lost when it shut down.
    for held in (held for held in own.withheld if held.why != "shut"):
        name, cards = ship.modules[held.module].name, count(held.cards, "card")
        words = f"{ship.name}'s {name} holds back {cards}: {_WITHHELD[held.why]}."
        why = (Detail(wording.capacity_help(craft)),) * (held.why == "capacity")
        yield Entry(0, words, "warning", ship.seat, ship.id, None, why, "minor")


def _sums(craft: Craft, enemy: Craft, own: Account, theirs: Account) -> Iterator[str]:
    figures, target = craft.figures, enemy.ship
    for salvo in own.salvos:
        module = craft.ship.modules[salvo.module]
        cards = f"{count(salvo.cards, 'card')} × {systems.salvo(module)} = {salvo.launched}"
        yield f"{module.name}: {cards}, for {salvo.cards * systems.cost(module, figures)} capacity."
    yield f"With its defences, it uses {own.used} of {own.capacity} capacity."
    for parry in theirs.parries:
        name = f"{target.name}'s {target.modules[parry.module].name}"
        if parry.cards:
            yield f"{name} cancels {parry.cancelled}, with {count(parry.cards, 'card')}."
        if parry.starved:
            yield f"{name} has no capacity left to launch {'more' if parry.cards else 'with'}."
    for blow in theirs.blows:
        armour, name = enemy.rig.armour[blow.module] or 0, target.modules[blow.module].name
        if blow.shut:
            yield f"{name}'s armour cancels {armour}. One more shuts it down, and fire moves on."
        else:
            yield f"{name}'s armour cancels {blow.hits}, leaving {armour - blow.hits}."
    boarders = sum(s.through for s in own.salvos if craft.ship.modules[s.module].type.troops)
    if boarders and theirs.taken is None:
        needed = f"{figures.garrison} for each tech level"
        yield f"With {count(boarders, 'boarder')}, no module falls: it takes {needed}."
    if theirs.rads:
        yield f"{target.name} now has {count(target.rads + theirs.rads, 'rad')}."


def _losses(craft: Craft, enemy: Craft, own: Account) -> Iterator[Entry]:
    ship = craft.ship
    if own.taken is not None:
        words = f"{enemy.ship.name}'s boarders take {ship.name}'s {ship.modules[own.taken].name}."
        yield Entry(0, words, "capture", enemy.ship.seat, ship.id, kind="major", weight=0.6)
    for blow in own.blows:
        if blow.shut:
            module = ship.modules[blow.module]
            lost = module.cards - own.spent.count(blow.module)
            stores = f", and loses {count(lost, 'card')}" if lost and systems.salvo(module) else ""
            words = f"{ship.name}'s {module.name} shuts down{stores}."
            yield Entry(0, words, "broken", ship.seat, ship.id, kind="major", weight=0.5)
