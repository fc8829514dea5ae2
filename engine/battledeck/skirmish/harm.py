"""Aspects coming and going, and what follows a blow."""

from battledeck.skirmish import events as ev
from battledeck.skirmish import stats
from battledeck.skirmish.compendium import HIDDEN, PANICKED, STUNNED
from battledeck.skirmish.fighter import Fate, Held, ailments
from battledeck.skirmish.play import Cue, Play

_STRONGEST = 9


def attach(play: Play, id: int, aspect: str, strength: int = 1, by: int | None = None) -> None:
    """One that is there already keeps the greater strength, and the longer time."""
    fighter, book = play[id], play.scene.book
    if not fighter.standing or any(aspect in book.aspect(h.id).immune for h in fighter.aspects):
        return
    lasts = book.aspect(aspect).lasts
    new = Held(aspect, min(strength, _STRONGEST), lasts + bool(lasts and play.scene.active == id))
    if old := next((held for held in fighter.aspects if held.id == aspect), None):
        new = Held(aspect, max(old.strength, new.strength), old.turns and max(old.turns, new.turns))
    if new != old:
        play.emit(ev.Attached(id, new))
        play.cues.append(Cue("attached", id, by, aspect))
    for other in book.aspect(aspect).immune:
        detach(play, id, other)


def detach(play: Play, id: int, aspect: str) -> None:
    if play[id].strength(aspect):
        play.emit(ev.Detached(id, aspect))
        play.cues.append(Cue("detached", id, None, aspect))


def shift(play: Play, id: int, pool: ev.Pool, amount: int, cause: str = "") -> None:
    """As much of a gain or a loss as there is room for."""
    scene, fighter = play.scene, play[id]
    most = scene.tuning.most_tokens
    if pool == "stress":
        left, room = stats.stress(scene, fighter), fighter.stress_lost
    elif pool == "fatigue":
        left, room = stats.fatigue(scene, fighter), fighter.fatigue_lost
    elif pool == "time":
        left, room = stats.time(scene, fighter), scene.tuning.time + fighter.time_spent
    else:
        left = fighter.advantages if pool == "advantage" else fighter.disadvantages
        room = most - left
    if fighter.standing and (amount := max(-left, min(amount, room))):
        play.emit(ev.Shifted(id, pool, amount, cause))
        if pool == "fatigue" and amount == -left:
            fall(play, id, "out")
        elif pool == "fatigue" and -amount >= stats.stunning(scene, fighter):
            attach(play, id, STUNNED)


def suffer(play: Play, id: int, blow: ev.Blow, by: int | None) -> None:
    """The blow itself has been recorded."""
    if blow.fate != "standing":
        fall(play, id, blow.fate, by)
        return
    fighter = play[id]
    if blow.panics:
        attach(play, id, PANICKED, by=by)
    if blow.stuns:
        attach(play, id, STUNNED, by=by)
    if blow.injury and not blow.heads:
        shift(play, id, "disadvantage", 1, "Injury")
        fresh = fighter.severed if blow.severs else ()
        for aspect, strength in ailments(play.scene.tuning, fighter.body, fighter.wounds, fresh):
            attach(play, id, aspect, strength)
    if blow.injury:
        play.cues.append(Cue("injured", id, by))


def fall(play: Play, id: int, fate: Fate, by: int | None = None) -> None:
    detach(play, id, HIDDEN)
    play.emit(ev.Fell(id, fate))
    if by is not None:
        play.cues.append(Cue("fell", by, id))
