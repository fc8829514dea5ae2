"""Careers, as the shell sees them."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from battledeck.core.ruleset import View
from battledeck.variants.kinds import KINDS
from battledeck.voyage.battles import agreed_kind
from battledeck.voyage.commands import Commit, Retire
from battledeck.voyage.counsel.fights import accord, stakes
from battledeck.voyage.counsel.people.verdicts import placing, price_of_retiring
from battledeck.voyage.counsel.telling.narration import narrate
from battledeck.voyage.events import Committed
from battledeck.voyage.state import CareerView
from battledeck_qt.fleet.mode import FleetMode
from battledeck_qt.shell.mode import Mode, Screen
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.skirmish.mode import SkirmishMode
from battledeck_qt.variants.guests import duel_modes
from battledeck_qt.voyage.captains.final import FinalReport
from battledeck_qt.voyage.colours import tone
from battledeck_qt.voyage.going import standing_orders
from battledeck_qt.voyage.map.picture import paint_sky
from battledeck_qt.voyage.new_game.brief import brief
from battledeck_qt.voyage.new_game.maker import Shipping
from battledeck_qt.voyage.replay import ReplayScreen
from battledeck_qt.voyage.screen import BridgeScreen


class VoyageMode:
    concession = Retire
    maker_for = Shipping
    brief = staticmethod(brief)
    paint_map = staticmethod(paint_sky)
    standing_orders = staticmethod(standing_orders)
    narrate = staticmethod(narrate)
    placing = staticmethod(placing)
    price_of_retiring = staticmethod(price_of_retiring)

    def __init__(self) -> None:
        self.guests: Mapping[str, Mode] = {
            "fleet": FleetMode(),
            **duel_modes(),
            "skirmish": SkirmishMode(),
        }

    def tones(self, view: CareerView) -> list[str]:
        return [tone(view.setup, seat) for seat in range(len(view.setup.sides))]

    def stakes(self, view: CareerView, battle: View) -> tuple[str, str]:
        assert view.world.fight is not None
        title, words = stakes.stakes(view, view.world.fight)
        if battle.ruleset == KINDS[kind := agreed_kind(view)].ruleset:
            words += accord.mercy(kind)
        return f"{title}, in turn {view.world.turn}", words

    def price_of_conceding(self, view: CareerView, seat: int) -> str:
        assert view.world.fight is not None
        return f"The career goes on. {stakes.prospects(view, view.world.fight, seat)[1]}"

    def screen(self, session: Session, history: Sequence[QAction]) -> Screen:
        return BridgeScreen(session, history)

    def replay(self, reel: Reel) -> Screen:
        return ReplayScreen(reel)

    def report(self, session: Session) -> QWidget:
        return FinalReport(session.view, session.chronicle)

    def recall(self, frames: Iterator[Frame]) -> Commit | None:
        own = (event.orders for event, _ in frames if isinstance(event, Committed))
        return next(filter(None, own), None)
