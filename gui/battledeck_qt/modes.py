"""The registry of rulesets that the window can show.

The start screen opens with their names alone, and each part is imported when it is first wanted.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from battledeck_qt.shell.mode import Door, Listing, Maker, Mode, Offer, Studio

if TYPE_CHECKING:
    from battledeck.files.library import Library
    from battledeck_qt.shell.window import Window
    from battledeck_qt.tutorial.tutor import Tutor


def _fleet() -> Mode:
    from battledeck_qt.fleet.mode import FleetMode

    return FleetMode()


def _quick_battle(library: Library) -> Maker:
    from battledeck_qt.fleet.maker import QuickBattle

    return QuickBattle(library)


def _mustered(library: Library, humans: int) -> Maker:
    from battledeck_qt.fleet.gatherer import MusteredBattle

    return MusteredBattle(library, humans=humans)


def _shipyard() -> Studio:
    from battledeck_qt.shipyard.screen import Shipyard

    return Shipyard()


def _fleet_tutor() -> Tutor:
    from battledeck_qt.fleet.tutor import FleetTutor

    return FleetTutor()


def _duel() -> Mode:
    from battledeck_qt.duel.mode import DuelMode

    return DuelMode()


def _pass() -> Mode:
    from battledeck_qt.variants.passes.mode import PassMode

    return PassMode()


def _challenge(library: Library) -> Maker:
    from battledeck_qt.variants.challenge import Challenge

    return Challenge(library)


def _effort() -> Mode:
    from battledeck_qt.variants.effort.mode import EffortMode

    return EffortMode()


def _skirmish() -> Mode:
    from battledeck_qt.skirmish.mode import SkirmishMode

    return SkirmishMode()


def _quick_skirmish(library: Library) -> Maker:
    from battledeck_qt.skirmish.maker import QuickSkirmish

    return QuickSkirmish(library)


def _barracks() -> Studio:
    from battledeck_qt.barracks.screen import Barracks

    return Barracks()


def _skirmish_tutor() -> Tutor:
    from battledeck_qt.skirmish.tutor import SkirmishTutor

    return SkirmishTutor()


def _campaign() -> Mode:
    from battledeck_qt.campaign.mode import CampaignMode

    return CampaignMode()


def _conquest() -> Mode:
    from battledeck_qt.conquest.mode import ConquestMode

    return ConquestMode()


def _new_conquest(library: Library) -> Maker:
    from battledeck_qt.conquest.new_game.maker import NewConquest

    return NewConquest(library)


def _conquest_tutor() -> Tutor:
    from battledeck_qt.conquest.tutor import ConquestTutor

    return ConquestTutor()


def _voyage() -> Mode:
    from battledeck_qt.voyage.mode import VoyageMode

    return VoyageMode()


def _new_voyage(library: Library) -> Maker:
    from battledeck_qt.voyage.new_game.maker import NewVoyage

    return NewVoyage(library)


def _voyage_tutor() -> Tutor:
    from battledeck_qt.voyage.tutor import VoyageTutor

    return VoyageTutor()


def _editor() -> Studio:
    from battledeck_qt.editor.screen import Editor

    return Editor()


def lessons(window: Window) -> list[Offer]:
    from battledeck_qt.tutorial.shelf import offers

    return offers(window, MODES)


MODES = {
    "fleet": Listing(
        _fleet,
        {
            ("Quick battle", "quick"): _quick_battle,
            ("Fleet builder", "points"): partial(_mustered, humans=1),
            ("Hotseat", "hotseat"): partial(_mustered, humans=2),
        },
        Door("Shipyard", "shipyard", _shipyard),
        tutor=_fleet_tutor,
        editable=True,
    ),
    "duel": Listing(_duel, {("Duel", "duel"): _challenge}),
    "effort": Listing(_effort, {}),
    "pass": Listing(_pass, {}),
    "skirmish": Listing(
        _skirmish,
        {("Skirmish", "sword"): _quick_skirmish},
        Door("Barracks", "barracks", _barracks),
        tutor=_skirmish_tutor,
        editable=True,
    ),
    "campaign": Listing(_campaign, {}),
    "conquest": Listing(
        _conquest, {("Conquest", "conquest"): _new_conquest}, tutor=_conquest_tutor
    ),
    "voyage": Listing(_voyage, {("Voyage", "voyage"): _new_voyage}, tutor=_voyage_tutor),
}
EDITOR = Door("Scenario editor", "editor", _editor)
