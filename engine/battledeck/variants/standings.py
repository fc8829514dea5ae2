"""How ships and sides stand in any variant of the duel, in a word or two."""

from typing import Literal, NamedTuple

from battledeck.fleet.ship import Ship
from battledeck.variants.state import Scene, bout_of

Tone = Literal["good", "muted", "warning"]
BEATEN = {"disarmed": "disarmed", "jumped": "driven off", "withdrawn": "conceded"}
"""By fate."""


class Standing(NamedTuple):
    words: str
    tone: Tone
    reason: str = ""


def prospect(ship: Ship, lead: int, *, over: bool, winner: int | None) -> Standing:
    """How a forecast leaves a ship that is so far ahead."""
    if winner is not None:
        return Standing("win", "good") if winner == ship.id else Standing("lose", "warning")
    if over or not lead:
        return Standing("draw" if over else "level", "muted")
    return Standing(f"{lead} ahead", "good") if lead > 0 else Standing(f"{-lead} behind", "warning")


def result_of(scene: Scene, ship: Ship) -> Standing | None:
    """There is none while its bout goes on."""
    bout = bout_of(scene.arena, ship.id)
    if ship.fate in BEATEN:
        return Standing(BEATEN[ship.fate], "warning", bout.reason if bout else "")
    if bout is None:
        return Standing("spare", "muted", "It meets nobody.")
    if not bout.over:
        return None
    if bout.winner is None:
        return Standing("drew", "muted", bout.reason)
    return Standing("won", "good", bout.reason)


def bouts_won(scene: Scene, seat: int) -> str:
    """With that seat's first. It is empty until one of several bouts has been won."""
    bouts = scene.arena.bouts
    winners = [scene.ships[bout.winner].seat for bout in bouts if bout.winner is not None]
    ours = winners.count(seat)
    return f"bouts {ours} to {len(winners) - ours}" if winners and len(bouts) > 1 else ""
