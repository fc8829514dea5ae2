"""What a lesson in a career can ask for and point at."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from battledeck.voyage.commands import Commit, Engage
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView
from battledeck_qt.fleet.screen import BattleScreen
from battledeck_qt.fleet.tutor import FleetTutor
from battledeck_qt.skirmish.screen import SkirmishScreen
from battledeck_qt.tutorial import cues
from battledeck_qt.tutorial.cues import Cue, Target
from battledeck_qt.voyage import cues as bridge
from battledeck_qt.voyage.screen import BridgeScreen
from battledeck_qt.voyage.steps import (
    Buy,
    Explore,
    Fit,
    GoOn,
    Mine,
    Open,
    Prospect,
    Read,
    Salvage,
    Seal,
    Select,
    Sell,
    Travel,
    Venture,
)

AnyScreen = BridgeScreen | BattleScreen | SkirmishScreen
_PANEL_WEIGHT = 4


class VoyageTutor:
    """Its screen is a battle's or a skirmish's if the pupil has picked a fight."""

    steps = (
        Select
        | Read
        | Open
        | Seal
        | GoOn
        | Travel
        | Explore
        | Mine
        | Salvage
        | Fit
        | Sell
        | Buy
        | Prospect
        | Venture
    )
    sights: ClassVar[Mapping[str, Callable[[Any], Target]]] = {
        "odds": bridge.odds,
        "deck": lambda screen: cues.cards_in(screen.deck.table.deck),
        "stores": lambda screen: cues.whole(screen.stores),
        "skills": lambda screen: cues.whole(screen.page_named("Crew").skills),
        "score": lambda screen: cues.around(cues.whole(screen.sign)),
    }

    def drill(self, view: CareerView) -> Commit | Engage:
        """It lies at Earth, and leaves any fight to the computer."""
        return Engage() if view.world.fight else Commit()

    def busy(self, screen: AnyScreen) -> bool:
        if isinstance(screen, BridgeScreen):
            return screen.going.active
        if isinstance(screen, BattleScreen):
            return FleetTutor().busy(screen)
        return screen.playback.running

    def detour(self, screen: AnyScreen) -> Cue | None:
        return FleetTutor().detour(screen) if isinstance(screen, BattleScreen) else None

    def keep_clear(self, screen: AnyScreen) -> list[Target]:
        hint = cues.words_in(screen.hint_line)
        if not isinstance(screen, BridgeScreen):
            return [cues.whole(screen.centralWidget() or screen), hint]
        view = screen.helm.view
        stars = EARTH, view.captain.star, *(each.star for each in view.world.secrets)
        panels = screen.stores, screen.star, screen.report, *[screen.pages] * (screen.page != "Map")
        shown = [bridge.about(screen, star) for star in stars]
        shown += [cues.whole(panel)._replace(weight=_PANEL_WEIGHT) for panel in panels]
        shown.append(cues.cards_in(screen.deck.table.deck))
        return [*shown, cues.words_in(screen.notice), cues.words_in(screen.remark), hint]
