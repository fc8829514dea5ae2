"""The effort duel, as the shell sees it."""

from collections.abc import Iterator

from battledeck.fleet.ship import Ship
from battledeck.variants.effort import events as ev
from battledeck.variants.effort.commands import Exert
from battledeck.variants.effort.computer import advice, levels
from battledeck.variants.effort.narration import narrate
from battledeck.variants.effort.plans import has_standing
from battledeck.variants.effort.state import ROUNDS, EffortView
from battledeck.variants.effort.verdict import WHOLE, harms
from battledeck.variants.events import Settled
from battledeck.variants.state import bout_of
from battledeck_qt.fleet import cues
from battledeck_qt.shell.playback import Cue
from battledeck_qt.shell.session import Frame
from battledeck_qt.variants.effort.dealer import Dealer
from battledeck_qt.variants.effort.panel import OrderPanel
from battledeck_qt.variants.effort.sheet import paint_sheet
from battledeck_qt.variants.effort.stage import EffortStage
from battledeck_qt.variants.effort.summary import summary
from battledeck_qt.variants.kit import Kit
from battledeck_qt.variants.mode import VariantMode
from battledeck_qt.variants.planner import Book, Planner

_TOKENS = (
    ("cards", "accent", "Effort", "cards dealt to an order", "Only so many in each round."),
    ("officer", "officer", "Officer", "leads one order", "Their skill multiplies its effort."),
    ("duel", "weapon", "Engage", "two scores meet", "Each loses half of the other."),
    ("balance", "warning", "Harm", "out of 100", "The share of its cards that a ship has lost."),
)
_SOUNDS = {"beams": "beam", "strike": "fighter", "intercept": "fighter"}


def _cues(frame: Frame, lands: float) -> Iterator[Cue]:
    match event := frame[0]:
        case ev.Engaged():
            if sound := _SOUNDS.get(event.orders[0][0]):
                yield 0, sound
            yield lands, "shield"
        case ev.Struck():
            yield from cues.blows(lands, 1, bool(event.lost))
        case ev.Raced():
            yield 0, "move"
        case ev.Sighted() | ev.Parted() | ev.Raided():
            yield 0, "signal"
        case _:
            yield from cues.cues_of(frame, lands)


def _health(view: EffortView, ship: Ship) -> tuple[int, int]:
    bout = bout_of(view.arena, ship.id)
    return WHOLE - (harms(view, bout)[ship.seat] if bout else 0), WHOLE


def _next_step(planner: Planner) -> tuple[str, str]:
    dealer, ship = Dealer.of(planner), planner.ship
    assert ship is not None
    if dealer.writing:
        return (
            "You are writing a guess at the enemy's plan. It changes only the forecast.",
            "accent",
        )
    outlook = dealer.outlook(ship, dealer.guess)
    words, warning = advice.next_step(planner.view, ship, dealer.hand_of(ship).plan, outlook)
    if ship.id not in planner.orders and has_standing(planner.view, ship):
        return f"Last round's orders stand until you change them. {words}", "accent"
    return words, "warning" if warning else "muted"


class EffortMode(VariantMode):
    kit = Kit(
        name="Effort duel",
        topic="Effort duels",
        goal=(
            "Take less harm than your opponent in two rounds, or leave it with no weapon card. "
            "The side that wins more bouts wins."
        ),
        tokens=_TOKENS,
        welcome=(
            "Deal cards to orders, and put officers on those that matter most. The stage forecasts "
            "the round against a guess at the enemy's plan.\n\nThere are no dice. All that you do "
            "not know is what the enemy has dealt."
        ),
        book=Book(Exert, advice.suggest, levels.normal, has_standing),
        narrate=narrate,
        stage=EffortStage,
        panel=OrderPanel,
        sheet=paint_sheet,
        ranges=("short", "long"),
        vitals="condition",
        health=_health,
        heading=lambda view: f"Round {view.round} of {ROUNDS}",
        next_step=_next_step,
        seconds={
            ev.Shown: 1.2,
            **dict.fromkeys((ev.Sighted, ev.Parted, ev.Raced, ev.Hindered), 1.1),
            **dict.fromkeys((ev.Engaged, ev.Struck, ev.Raided), 1.6),
            ev.Tallied: 0.8,
            Settled: 2.0,
        },
        cues=_cues,
        summary=summary,
    )
