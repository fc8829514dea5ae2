"""The editor's kit for skirmishes."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from battledeck.board import Terrain
from battledeck.board.terrain import ON_FOOT
from battledeck.files.conform import conform
from battledeck.lab.editor import grounds, kit
from battledeck.lab.editor.draft import Unit
from battledeck.lab.editor.kit import Aim, Kit, Offer, Setting, Style, fixed, unit_named
from battledeck.skirmish.building import bill, figure
from battledeck.skirmish.character import CHARACTER, Character, check_character
from battledeck.skirmish.compendium import EVERYONE
from battledeck.skirmish.scenario import SCENARIO
from battledeck.skirmish.state import ROUND_LIMIT
from battledeck.skirmish.tuning import Catalogue, catalogue_of


def _aspects(skirmish: "SkirmishKit", *_: object) -> dict[str, str]:
    aspects = sorted(skirmish.catalogue.book.aspects.items())
    return {id: aspect.name for id, aspect in aspects if id != EVERYONE}


class SkirmishKit(Kit):
    scenario = SCENARIO
    title = "Skirmish"
    unit, design_key, design_kind, points = "character", "character", CHARACTER, "BP"
    terrains = ON_FOOT
    lock_terrains = (Terrain.DOOR,)
    locks_fill_cells = True
    usual_size = 18, 12
    styles: ClassVar[Mapping[str, Style]] = {
        id: Style(style.name, style.text, {"look": style.look})
        for id, style in grounds.STYLES.items()
    }
    options = (
        *kit.story(ROUND_LIMIT),
        Setting(
            "look",
            "Look",
            "choice",
            "How the ground is drawn. It changes no rule.",
            "deck",
            choices=fixed({"deck": "A ship's deck", "wild": "The wilds", "town": "A town"}),
        ),
        Setting("gritty", "Gritty", "flag", "Whether melee and ranged hits skip Stress.", False),
        Setting(
            "token_cap",
            "Token cap",
            "number",
            "How many tokens of each sort count in one attack.",
            span=(0, 99),
            unset="All",
        ),
    )
    side_settings = (kit.name("Side"),)
    unit_settings = (
        kit.UNIT_NAME,
        Setting(
            "aspects",
            "Starts",
            "several",
            "What is true of it as the skirmish begins, such as being hidden.",
            [],
            unset="As usual",
            choices=_aspects,
        ),
    )
    aims: ClassVar[Mapping[str, Aim]] = {
        "hold": kit.HOLD,
        "hack": Aim("Hack", "lock", "Open a locked door or a terminal.", [kit.LOCK]),
        "slay": Aim(
            "Slay",
            "skull",
            "Put one enemy out of the fight.",
            [unit_named("character", "Character", "The enemy to bring down.", friendly=False)],
        ),
        "reach": Aim(
            "Reach",
            "exit",
            "Get somebody to one of the marked cells.",
            [unit_named("character", "Character", "Who must.", friendly=True, unset="Anybody")],
            "needed",
        ),
        "survive": kit.SURVIVE,
    }
    generated = staticmethod(grounds.fair_ground)

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.content)

    def design_of(self, unit: Unit) -> Character:
        """A survivor has no design, and is written out in full."""
        if "own" not in unit.keys:
            return self.content.find(CHARACTER, unit.design)
        check_character("", own := conform(unit.keys["own"], Character), self.catalogue.book)
        return own

    def describe(self, design: Character) -> Offer:
        book, points = self.catalogue.book, bill(design, self.catalogue).points
        note = f"{book.archetypes[design.archetypes[-1]].name}, {design.tier}"
        return Offer(design.name, f"figures/{figure(design, book)}", points, note, design.text)
