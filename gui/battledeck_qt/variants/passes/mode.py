"""The pass, as the shell sees it."""

from collections.abc import Iterator

from battledeck.variants.events import Settled
from battledeck.variants.passes import advice, systems, wording
from battledeck.variants.passes.commands import Attack, Fly
from battledeck.variants.passes.computer import normal
from battledeck.variants.passes.events import Approached, Crossed
from battledeck.variants.passes.narration import narrate
from battledeck.variants.passes.state import PASSES, PassView, pass_number
from battledeck_qt.look import shortcuts
from battledeck_qt.shell.playback import Cue
from battledeck_qt.shell.session import Frame
from battledeck_qt.variants.kit import Kit
from battledeck_qt.variants.mode import VariantMode
from battledeck_qt.variants.passes.marks import TOPIC
from battledeck_qt.variants.passes.outlook import outlook_of
from battledeck_qt.variants.passes.panel import OrderPanel
from battledeck_qt.variants.passes.salvos import round_cues
from battledeck_qt.variants.passes.sheet import craft_of, paint_sheet
from battledeck_qt.variants.passes.stage import PassStage
from battledeck_qt.variants.passes.summary import summary
from battledeck_qt.variants.planner import Book, Planner

_TOKENS = (
    ("battery", "accent", "Capacity", "pays for cards", "Defences use whatever weapons leave."),
    ("armour", "armour", "Armour", "on each module", "Each point cancels one hit, and is gone."),
    ("broken", "warning", "Shut down", "stores are lost", "It was hit with no armour left."),
    ("rads", "warning", "Rads", "sap capacity", "Each hit that gets through brings one."),
    ("capture", "troops", "Taken", "by boarders", "Marines take one module, at contact only."),
)


def _cues(frame: Frame, lands: float) -> Iterator[Cue]:
    if isinstance(frame[0], Crossed):
        yield from round_cues(frame, lands)
    elif isinstance(frame[0], Approached):
        yield 0, "move"


def _next_step(planner: Planner) -> tuple[str, str]:
    seen = outlook_of(planner)
    assert seen is not None and seen.ahead is not None
    if not isinstance(seen.orders, Attack):
        return (
            "Choose how to meet the enemy. The icons show which weapons reach in each round.",
            "muted",
        )
    if not seen.orders.launches:
        first = "Click a weapon's row to launch a card in that round. {volley} fires at will."
        return shortcuts.hint(first), "muted"
    if amiss := advice.warning(seen.craft, seen.orders, seen.ahead):
        return amiss, "warning"
    return "The marks on the paths are a forecast. Commit seals your orders.", "muted"


class PassMode(VariantMode):
    kit = Kit(
        name="Pass",
        topic=TOPIC,
        goal=(
            "Shut down or take every weapon of your opponent. Stores and armour are never "
            f"replaced. After {PASSES} passes, or when neither ship can fight on, the one with the "
            "greater share of its armour left wins."
        ),
        tokens=_TOKENS,
        welcome=(
            "A pass has two steps. The approach settles the run of ranges. Then you plan what to "
            "launch in each round of that run, and both plans are flown at once.\n\nDefences "
            "launch by themselves, with whatever capacity your weapons leave."
        ),
        book=Book(Fly, advice.suggest, normal.plan),
        narrate=narrate,
        stage=PassStage,
        panel=OrderPanel,
        sheet=paint_sheet,
        ranges=("short", "medium", "long"),
        vitals="armour",
        health=lambda view, ship: (systems.percent_left(craft_of(view, ship)), 100),
        heading=lambda view: wording.heading(view.round),
        next_step=_next_step,
        seconds={Approached: 1.5, Crossed: 1.9, Settled: 1.2},
        cues=_cues,
        summary=summary,
    )

    def when(self, view: PassView) -> str:
        return f"pass {pass_number(view.status.round)}"
