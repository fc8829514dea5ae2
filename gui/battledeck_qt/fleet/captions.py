"""What each beat of a playback did, in a few words that rise from the ship it was done to."""

from collections.abc import Iterator
from typing import Any

from battledeck.core.words import count
from battledeck.fleet import events as ev
from battledeck_qt.fleet.beats import IMPACT
from battledeck_qt.shell.captions import Caption
from battledeck_qt.shell.playback import Playback


def captions(playback: Playback) -> Iterator[Caption]:
    if playback.beat.kind == "volley" and playback.progress < IMPACT:
        return
    hits = [event for event in playback.events if isinstance(event, ev.Hit)]
    for target in sorted({hit.target for hit in hits}):
        on_it = [hit for hit in hits if hit.target == target]
        damage = sum(hit.through for hit in on_it if hit.stripped is None)
        stopped = sum(sum(hit.shots) - hit.through for hit in on_it)
        if damage or not stopped:
            yield Caption(target, f"−{damage}" if damage else "no damage", "weapon", "hull")
        if stripped := sum(len(hit.stripped or ()) for hit in on_it):
            yield Caption(target, f"−{count(stripped, 'card')}", "weapon", "aim")
        if stopped:
            yield Caption(target, f"{stopped} stopped", "shield", "shield")
    yield from dict.fromkeys(filter(None, (_caption(playback.view, e) for e in playback.events)))


_PLAIN = {
    ev.Checked: ("Damage check", "warning", "dice"),
    ev.EmergencyArmed: ("Emergency power", "shield", "emergency-power"),
    ev.Destroyed: ("Destroyed", "weapon", "destroyed"),
    ev.Treated: ("Treated", "good", "treat"),
    ev.Jumped: ("Jumps out", "warp", "jump-out"),
    ev.Launched: ("Launch", "weapon", "missile"),
}


def _caption(view: Any, event: ev.BaseEvent) -> Caption | None:
    match event:
        case ev.ShieldsMended():
            return Caption(event.ship, event.how.title(), "shield", event.how)
        case ev.RepairRolled(module=None, quadrant=None):
            return Caption(event.ship, "Repair fails", "muted", "repair")
        case ev.RepairRolled():
            return Caption(event.ship, "Repaired", "good", "repair")
        case ev.Altered(card=""):
            return Caption(event.target, "Critical", "warning", "critical")
        case ev.Altered(card=id):
            card = view.setup.catalogue.cards[id]
            return Caption(event.target, card.name, "officer", card.icon)
        case ev.Boarded():
            words = (
                "Module taken"
                if event.taken
                else "Boarded"
                if event.through
                else "Boarders stopped"
            )
            return Caption(event.target, words, "troops", "capture")
        case ev.Hacked():
            return Caption(event.ship, f"Hack: {event.points}", "sensor", "hack")
        case ev.Intercepted():
            return Caption(event.ship, f"{event.downed} downed", "good", "turret")
        case ev.ShipEvent() if type(event) in _PLAIN:
            return Caption(event.ship, *_PLAIN[type(event)])
    return None
