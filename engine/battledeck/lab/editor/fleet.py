"""The editor's kit for fleet battles."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from battledeck.board.terrain import IN_SPACE
from battledeck.fleet.charting import STYLES, fair_board
from battledeck.fleet.contest import ROUND_LIMIT
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.points import price
from battledeck.fleet.scenario import SCENARIO
from battledeck.fleet.ship import commission
from battledeck.fleet.tuning import Catalogue, catalogue_of
from battledeck.lab.editor import kit
from battledeck.lab.editor.draft import Draft, Place
from battledeck.lab.editor.kit import Aim, Kit, Offer, Setting, Style, fixed, unit_named


def _designs(fleet: "FleetKit", *_: object) -> dict[str, str]:
    return {id: offer.name for id, offer in fleet.palette.items()}


def _cards(fleet: "FleetKit", *_: object) -> dict[str, str]:
    return {id: card.name for id, card in fleet.catalogue.cards.items()}


def _modules(fleet: "FleetKit", draft: Draft, place: Place) -> dict[str, str]:
    """Those of the ship that a goal names."""
    wanted = str(draft[place].keys.get("ship", "")).casefold()
    for name, unit in fleet.units_named(draft, place.seat, friendly=False).items():
        if name.casefold() == wanted and fleet.offer_for(unit):
            modules = commission(fleet.design_of(unit), fleet.catalogue).modules
            return {module.name: module.name for module in modules}
    return {}


class FleetKit(Kit):
    scenario = SCENARIO
    title = "Fleet battle"
    unit, design_key, design_kind, points = "ship", "design", SHIP, "points"
    terrains = IN_SPACE
    usual_size = 18, 12
    usual_budget = 200
    styles: ClassVar[Mapping[str, Style]] = {
        id: Style(style.name, style.text) for id, style in STYLES.items() if id != "open"
    }
    options = (
        *kit.story(ROUND_LIMIT),
        Setting(
            "damage_checks",
            "Damage checks",
            "choice",
            "Whether one check serves all of a ship's weapons, or each weapon makes its own.",
            "ship",
            choices=fixed({"ship": "For the ship", "weapon": "For each weapon"}),
        ),
        Setting(
            "ordnance",
            "Ordnance",
            "flag",
            "Whether missiles and fighters fly as counters, which can be shot down.",
            False,
        ),
        Setting(
            "designs",
            "Budgets buy",
            "several",
            "The designs that a side with a budget picks from.",
            [],
            unset="Any ship",
            choices=_designs,
        ),
    )
    side_settings = (
        kit.name("Side"),
        Setting(
            "team", "Team", "line", "Sides that name the same team are allies.", "", unset="None"
        ),
        Setting(
            "budget",
            "Budget",
            "number",
            "Points for further ships, which the side picks in secret and deploys in its zone.",
            unset="None",
        ),
    )
    unit_settings = (
        kit.UNIT_NAME,
        Setting(
            "cards",
            "Cards",
            "several",
            "Officer cards that it starts with, each good for one use.",
            [],
            unset="None",
            choices=_cards,
        ),
    )
    aims: ClassVar[Mapping[str, Aim]] = {
        "hold": kit.HOLD,
        "hack": Aim("Hack", "lock", "Open a lock with Hack cards.", [kit.LOCK]),
        "capture": Aim(
            "Capture",
            "capture",
            "Board an enemy ship, and take one of its modules.",
            [
                unit_named("ship", "Ship", "The enemy to board.", friendly=False),
                Setting(
                    "module", "Module", "choice", "What to take.", None, True, choices=_modules
                ),
            ],
        ),
        "escort": Aim(
            "Escort",
            "exit",
            "Have a ship jump out: from one of the marked cells, if there are any.",
            [unit_named("ship", "Ship", "It needs a warp module.", friendly=True)],
            "optional",
        ),
        "survive": kit.SURVIVE,
    }
    generated = staticmethod(fair_board)

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.content)

    def describe(self, design: Design) -> Offer:
        points, note = price(design, self.catalogue).points, f"{design.colour} {design.ship_class}"
        return Offer(design.name, f"ships/{design.outline}", points, note.capitalize(), design.text)

    def seat_to_play(self, draft: Draft, wanted: int) -> int:
        """A puzzle is the first side's to solve."""
        return 0 if "puzzle" in draft.keys else wanted

    def hindrance(self, draft: Draft, goal: Place) -> str:
        if draft[goal].aim != "capture" or any(side.keys.get("budget") for side in draft.sides):
            return ""
        ours = filter(self.offer_for, self.units_named(draft, goal.seat, friendly=True).values())
        mounts = (mount for unit in ours for mount in self.design_of(unit).modules)
        boards = any(self.catalogue.modules[mount.type].troops for mount in mounts)
        return "" if boards else "needs a ship with troops to board with"
