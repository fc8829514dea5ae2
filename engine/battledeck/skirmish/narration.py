"""The log of a skirmish, with every step of each attack."""

from collections.abc import Iterator, Sequence

from battledeck.core.story import DECISIVE, SLIGHT, Detail, Entry, Weight
from battledeck.core.words import count
from battledeck.skirmish import events as ev
from battledeck.skirmish.abilities import Ability
from battledeck.skirmish.accounts import attack_steps, blow_steps, outcome_of, throw_words
from battledeck.skirmish.compendium import HIDDEN
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.locks import points_to_open
from battledeck.skirmish.state import Scene, SkirmishView

Frame = tuple[ev.Event, SkirmishView]
_Line = tuple[str, str, Weight, tuple[Detail, ...]]
"""Words, an icon, a weight and details."""

_ICONS = {"melee": "sword", "ranged": "fire", "mental": "mind", "transformation": "transform"}
_POOLS = {"stress": "Stress", "fatigue": "Fatigue", "time": "Time"}


def narrate(frames: Sequence[Frame]) -> Iterator[Entry]:
    for place, (event, view) in enumerate(frames):
        scene = view.scene
        # The first round begins with the game, before there is anything to tell.
        if (
            isinstance(event, ev.TurnBegan)
            and scene.round == 1
            and not any(f.done for f in scene.fighters)
        ):
            yield Entry(place, "Round 1", kind="heading")
        if isinstance(event, ev.TurnEnded) and place and _idle(scene, frames[place - 1][0]):
            fighter = scene.fighters[event.character]
            words = f"{fighter.name} waits"
            yield Entry(place, words, "end-turn", fighter.seat, fighter.id, kind="minor")
        elif not isinstance(event, ev.Deed):
            yield from _of_battle(place, scene, event)
        elif line := _of_deed(scene, fighter := scene.fighters[event.character], event):
            words, icon, kind, details = line
            entry = Entry(place, words, icon, fighter.seat, fighter.id, None, details, kind)
            yield entry._replace(weight=_weight(event, kind))


def _weight(event: ev.Deed, kind: Weight) -> float:
    if isinstance(event, ev.Attacked | ev.Harmed) and event.blow:
        return min(1, event.blow.injury / 10 + event.blow.stress / 50)
    if isinstance(event, ev.Hacked) and kind != "major":
        return 0.5 * bool(event.points)
    return {"major": DECISIVE, "warning": 0.1}.get(kind, 0)


def _idle(scene: Scene, last: ev.Event) -> bool:
    """Whether a turn that now ends held nothing. What the hidden did is not known."""
    return isinstance(last, ev.TurnBegan) and not scene.fighters[last.character].hidden


def _of_battle(place: int, scene: Scene, event: ev.Event) -> Iterator[Entry]:
    sides = scene.setup.sides
    match event:
        case ev.RoundBegan(round, throws):
            details = tuple(
                Detail(f"{sides[seat]}: {throw_words(throw)}") for seat, throw in throws
            )
            yield Entry(place, f"Round {round}", kind="heading")
            yield Entry(
                place,
                f"{sides[throws[0][0]]} to go first",
                "dice",
                throws[0][0],
                details=details,
                kind="minor",
            )
        case ev.DoorMoved(_, open):
            verb, who = "opens" if open else "shuts", scene.active
            words = f"A door {verb}" if who is None else f"{scene.fighters[who].name} {verb} a door"
            yield Entry(place, words, "door", scene.seat, who, kind="minor")
        case ev.GroundHeld(goal):
            wanted, held = scene.setup.goals[goal], scene.held.count(goal)
            words = f"{sides[wanted.seat]}: ground held, {held} of {wanted.rounds}"
            yield Entry(place, words, "flag", wanted.seat, kind="major", weight=DECISIVE)
        case ev.Looped(aspects):
            names = ", ".join(scene.book.aspect(id).name for id in aspects)
            words = f"Effects that set each other off without end were stopped: {names}"
            yield Entry(place, words, "warning", kind="warning")
        case ev.Conceded(seat):
            yield Entry(
                place, f"{sides[seat]} gives up", "flag", seat, kind="major", weight=DECISIVE
            )
        case ev.Ended(outcome):
            yield Entry(place, outcome.reason, "trophy", kind="major", weight=SLIGHT)


def _of_deed(scene: Scene, fighter: Fighter, event: ev.Deed) -> _Line | None:
    name = fighter.name
    match event:
        case ev.Used(ability=id):
            return _use(name, scene.book.abilities[id])
        case ev.Moved(path=path, how=how) if how != "turned":
            verb = {"walked": "moves", "leapt": "leaps", "pushed": "is pushed"}[how]
            cells = scene.board.grid.range(path[0], path[-1]) if how == "leapt" else len(path) - 1
            return f"{name} {verb} {count(cells, 'cell')}", "run", "minor", ()
        case ev.Attacked(target=target, kind=kind, blow=blow):
            victim = scene.fighters[target].name
            result = (
                "misses"
                if event.margin < 0
                else outcome_of(scene, blow)
                if blow
                else "it takes hold"
            )
            weight: Weight = "major" if blow and blow.injury else "plain"
            return (
                f"{name}, {event.name} at {victim}: {result}",
                _ICONS[kind],
                weight,
                attack_steps(scene, event),
            )
        case ev.Harmed(cause=cause, blow=blow):
            return (
                f"{name}, {cause}: {outcome_of(scene, blow)}",
                "injury",
                "plain",
                tuple(blow_steps(scene, fighter, blow)),
            )
        case ev.Tested():
            return _test(scene, fighter, event)
        case ev.Hacked(lock=lock, dice=dice, score=score, points=points):
            left = points_to_open(scene, lock, fighter.seat)
            state = f"{left} to go" if left else "it is open"
            words = f"{name} hacks {scene.setup.locks[lock].name}: {state}"
            detail = Detail(f"Score {score}, for {count(points, 'point')}", dice, max(dice))
            return words, "hack", "plain" if left else "major", (detail,)
    return _of_state(scene, fighter, event)


def _use(name: str, ability: Ability) -> _Line | None:
    """What tells its own story in later events needs no line, unless it spends Advantages."""
    words = f"{name} uses {ability.name}"
    if ability.advantages:
        return f"{words}, for {count(ability.advantages, 'Advantage')}", ability.icon, "plain", ()
    if ability.test or ability.verb in ("attack", "move", "use"):
        return None
    return words, ability.icon, "plain", ()


def _test(scene: Scene, fighter: Fighter, event: ev.Tested) -> _Line:
    other = "" if event.target is None else scene.fighters[event.target].name
    needed = (
        f"{other}: {throw_words(event.against)}" if event.against else f"It needed {event.needed}"
    )
    details = Detail(f"{fighter.name}: {throw_words(event.throw)}"), Detail(needed)
    words = f"{fighter.name}, {event.name}{f' on {other}' * bool(other)}"
    return f"{words}: {'it works' if event.passed else 'it fails'}", "dice", "plain", details


def _of_state(scene: Scene, fighter: Fighter, event: ev.Deed) -> _Line | None:
    name = fighter.name
    match event:
        case ev.Shifted(pool=pool, amount=amount, cause=cause) if cause:
            change = f"{'gains' if amount > 0 else 'loses'} {pool_words(pool, abs(amount))}"
            return f"{name} {change} ({cause})", "clock" if pool == "time" else pool, "minor", ()
        case ev.Attached(aspect=held):
            aspect, strength = scene.book.aspect(held.id), f" {held.strength}" * (held.strength > 1)
            return (
                f"{name} is {aspect.name.lower()}{strength}",
                aspect.icon,
                "warning" if aspect.bad else "plain",
                (),
            )
        case ev.Detached(aspect=id) if id == HIDDEN:
            return f"{name} is seen", "eye", "plain", ()
        case ev.Detached(aspect=id):
            aspect = scene.book.aspect(id)
            return f"{name} is no longer {aspect.name.lower()}", aspect.icon, "minor", ()
        case ev.Fell(fate=fate):
            return (
                f"{name} is {'dead' if fate == 'dead' else 'out of the fight'}",
                "skull",
                "major",
                (),
            )
    return None


def pool_words(pool: ev.Pool, amount: int) -> str:
    return f"{amount} {_POOLS[pool]}" if pool in _POOLS else count(amount, pool.title())
