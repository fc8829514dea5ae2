"""The kind of duel that a captain's choice would lead to, and what that changes, in words."""

from battledeck.core.words import series
from battledeck.variants.kinds import KINDS, DuelKind
from battledeck.voyage.battles import DRIVEN_OFF
from battledeck.voyage.events import Fought
from battledeck.voyage.senate import levies
from battledeck.voyage.state import Affair, Clash, Scene


def may_duel(fight: Affair | None) -> bool:
    return isinstance(fight, Clash) and not levies.among(fight)


def board_only(fight: Affair) -> str:
    """A sentence to add, if it holds."""
    return " A levied pod can take part only on the board, so it is fought there." * levies.among(
        fight
    )


def outlook(scene: Scene, wish: DuelKind, *, others_to_ask: bool) -> str:
    """How a wish stands with the other captains'. It is empty if it is sure to be granted."""
    asked, usual = scene.world.kinds, KINDS[scene.setup.duel].one
    if differing := [seat for seat, kind in asked.items() if kind != wish]:
        wishes = (
            f"{scene.setup.sides[seat]} asks for {KINDS[asked[seat]].one}" for seat in differing
        )
        return f"{series(wishes)}. Since you differ, it will be {usual}."
    if others_to_ask and wish != scene.setup.duel:
        return f"If another captain asks for a different kind, it will be {usual}."
    return ""


def mercy(kind: DuelKind) -> str:
    """What a variant adds to the stakes, for either side."""
    return DRIVEN_OFF * (kind != "cards")


def lesser_stakes(clash: Clash, kind: DuelKind) -> tuple[str, str]:
    """What a win and a loss come to in a variant, if the loser is still armed."""
    if kind == "cards" or not may_duel(clash):
        return "", ""
    win = "them off, you take half their ore" if clash.defenders else "it off, it lives on"
    return (
        f" If you only drive {win}.",
        " If only driven off, you drop half your ore instead.",
    )


def manner(fought: Fought) -> str:
    """As in "fought on the board"."""
    duelled = fought.way != "board" and may_duel(fought.clash)
    how = f"as {KINDS[fought.kind].one}" if duelled else "on the board"
    return how + ", by the computer" * (fought.way == "at-once")
