"""One sentence on why a deck is suggested: what it does, and what its trials showed."""

from collections.abc import Iterator, Sequence
from statistics import mode
from typing import NamedTuple

from battledeck.core.words import capital
from battledeck.fleet import cards as c
from battledeck.fleet import events as ev
from battledeck.fleet.computer.captain import Captain
from battledeck.fleet.computer.trials import Trial
from battledeck.fleet.goals import Escort, Goal, Hold, Seize, Unlock
from battledeck.fleet.state import FleetView
from battledeck.fleet.targeting import line_of_fire

_CLEAR = 2
"""The least difference in damage that is given as a reason."""
_WAITS, _AMBUSH = "waits", "lets the enemy come on"


class _Exchange(NamedTuple):
    """One ship's mean damage in some trials, counting what shields took."""

    dealt: int
    taken: int


def reason(captain: Captain, deck: c.Deck, trials: list[Trial], plain: list[Trial] | None) -> str:
    """`plain` are trials in which the ship holds still and fires on the nearest enemy."""
    view, ship = captain.view, captain.ship
    volleys = [e for t in trials for e in t.events if isinstance(e, ev.Fired) and e.ship == ship.id]
    target = mode(fired.target for fired in volleys) if volleys else None
    if captain.errand:
        passing = f", and fires on {view.ships[target].name}" if target is not None else ""
        return f"{_purpose(captain, captain.errand.goal)}{passing}."
    steps = list(dict.fromkeys(_steps(view, deck, volleys, target)))
    far = target is not None and not line_of_fire(view.setup, ship.pose, view.ships[target].cell)
    if far and not any(isinstance(card, c.Move) for card in deck):
        steps = [_AMBUSH, *(step for step in steps if step != _WAITS)]
    what = ", then ".join(steps[:3]) or "holds still"
    why = _why(captain, deck, target, trials, plain)
    return f"{capital(what)}: {why}."


def _purpose(captain: Captain, goal: Goal) -> str:
    view = captain.view
    match goal:
        case Hold(_, cells):
            verb = "Stays in" if captain.ship.cell in cells else "Makes for"
            return f"{verb} the marked cells, since holding them wins the battle"
        case Unlock(_, lock):
            return f"Goes to hack {view.setup.locks[lock].name}, as its side's best at science"
        case Seize(_, ship):
            return f"Takes its troops to {view.ships[ship].name}, which carries the prize"
        case Escort():
            return "Gets ready to jump out, since its escape wins the battle"
    return "Draws off, since it is hurt and its side need only survive"


def _steps(
    view: FleetView, deck: c.Deck, volleys: Sequence[ev.Fired], target: int | None
) -> Iterator[str]:
    for card in deck:
        named = c.target_of(card)
        enemy = "the enemy" if named is None else view.ships[named].name
        match card:
            case c.Move(c.Close()):
                yield "closes in" if named == target else f"closes on {enemy}"
            case c.Move(c.Open()):
                yield "draws off"
            case c.Move(c.Show(quadrant)):
                yield f"shows its {quadrant} shield"
            case c.Move():
                yield "takes a new position"
            case c.Wait():
                yield _WAITS
            case c.Capture():
                yield f"boards {enemy}"
            case c.Fire(aim=aim) if target is not None:
                aimed = aim == "weapon" and any(fired.aim for fired in volleys)
                yield f"fires on {view.ships[target].name}" + "'s weapons" * aimed


def _why(
    captain: Captain,
    deck: c.Deck,
    target: int | None,
    trials: list[Trial],
    plain: list[Trial] | None,
) -> str:
    id = captain.ship.id
    ours, usual = _exchange(id, trials), _exchange(id, plain or trials)
    kills = 0 if target is None else sum(t.end.ships[target].fate == "destroyed" for t in trials)
    if 2 * kills >= len(trials):
        return f"that ship was destroyed in {kills} of {len(trials)} trials"
    more, less = ours.dealt - usual.dealt, usual.taken - ours.taken
    if max(more, less) >= _CLEAR:
        verb, own, other = (
            ("landed", ours.dealt, usual.dealt)
            if more >= less
            else ("took", ours.taken, usual.taken)
        )
        return f"in trials it {verb} {own} points, against {other} for a plain volley at once"
    if any(isinstance(card, c.Capture) for card in deck):
        return "its troops may take a weapon for good"
    if target is not None:
        return f"in trials it landed {ours.dealt} points, shields included, and took {ours.taken}"
    if not captain.rating.fire.families:
        return "it has no weapon card left"
    return "it has no good shot this round, so it saves its cards"


def _exchange(id: int, trials: list[Trial]) -> _Exchange:
    hits = [event for trial in trials for event in trial.events if isinstance(event, ev.Hit)]
    dealt = sum(hit.shielded + hit.through for hit in hits if hit.ship == id)
    taken = sum(hit.shielded + hit.through for hit in hits if hit.target == id)
    return _Exchange(round(dealt / len(trials)), round(taken / len(trials)))
