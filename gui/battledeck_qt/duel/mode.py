"""Duels, as the shell sees them."""

from battledeck.core.words import count
from battledeck.duel import events as ev
from battledeck.duel.playbook import DuelPlaybook
from battledeck.duel.state import DuelView
from battledeck_qt.duel import lanes
from battledeck_qt.duel.cues import cues_of
from battledeck_qt.duel.picture import paint_picture
from battledeck_qt.duel.stage import DuelStage
from battledeck_qt.fleet.brief import COMMON_TOKENS, brief_of
from battledeck_qt.fleet.kit import Kit
from battledeck_qt.fleet.mode import DeckMode
from battledeck_qt.sheets.ship import paint_sheet
from battledeck_qt.shell.items import token_items
from battledeck_qt.shell.mode import Brief

_TOKENS = (
    ("impulse", "impulse", "Surplus", "impulse left over", "It counts in the next Open or Close."),
    (
        "cover",
        "good",
        "Cover",
        "a mate's fighters",
        "They absorb this many hits, until the turn ends.",
    ),
)


class DuelMode(DeckMode):
    kit = Kit(
        DuelPlaybook(),
        DuelStage,
        paint_sheet,
        beats={
            ev.Exchanged: "volley",
            **dict.fromkeys((ev.Sighted, ev.Raced, ev.Covered, ev.Decided), "note"),
        },
        cues=cues_of,
        welcome=(
            "Hits strip cards, and a ship with no weapon card left loses. Firing spends cards too."
            "\n\nBoth decks run on one clock until they run out, so a short volley lands before a "
            "long one."
        ),
        first_step=lambda _: (
            "click the opponent to add a volley, or one of its modules to aim at that."
        ),
        foot=lanes.HEIGHT,
        ranges=("short", "long"),
    )
    paint_map = staticmethod(paint_picture)

    def brief(self, view: DuelView) -> Brief:
        goal = (
            "A ship loses its bout when it has no weapon card left, or jumps out. The side that "
            f"wins more bouts wins. After {count(view.setup.round_limit, 'turn')}, a bout is drawn."
        )
        return brief_of(view, "Duels", "no board", goal, token_items((*COMMON_TOKENS, *_TOKENS)))
