"""The manual's tables and numbers are those of the data."""

import re
from typing import get_args

import pytest

from battledeck.conquest.cards import BY_PLACE, BY_SHIP, Rule
from battledeck.files.places import bundled
from tests.engine.conquest.staging import CATALOGUE, TUNING

PAGE = (bundled("docs") / "conquest.md").read_text(encoding="utf-8")


def tables():
    """By the heading of the first column."""
    colours = CATALOGUE.colours.values()
    found = {
        "Turn-order card": [(card.name, card.text) for card in TUNING.order_cards],
        "Stage": [
            (n.title(), s.cost, s.income, s.hold, s.supply) for n, s in TUNING.stages.items()
        ],
        "Improvement": [(c.name, c.cost, c.stage, c.text) for c in TUNING.improvements.values()],
        "Class": [(n.title(), c.speed, c.strength, c.stage) for n, c in TUNING.classes.items()],
        "Tree": [(t.name, c.name, c.cost, c.text) for t in CATALOGUE.trees for c in t.technologies],
        "Colour": [
            (f"{each.colour.title()}, for {each.style}", card.name, card.needs or "", card.text)
            for each in colours
            for card in each.cards
        ],
        "Nexus": [(each.nexus.name, each.colour, each.nexus.text) for each in colours],
    }
    return {heading: [[*map(str, row)] for row in rows] for heading, rows in found.items()}


@pytest.mark.parametrize("heading", tables())
def test_a_table_matches_the_data(heading):
    lines = re.search(rf"^\| {heading} \|.*\n(\|.*\n)+", PAGE, re.MULTILINE)[0].splitlines()[2:]
    assert [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines] == tables()[heading]


def test_the_numbers_in_the_text_match_the_tuning():
    phrases = [
        f"hold {TUNING.nexuses} nexuses",
        f"complete {TUNING.trees} trees",
        f"every {TUNING.token_points} points",
        f"holds {TUNING.stack} of your ships",
        f"at most {TUNING.battle_rounds} rounds",
        f"loses {TUNING.parting_damage}% of its boxes",
    ]
    assert [phrase for phrase in phrases if phrase not in " ".join(PAGE.split())] == []


def test_every_rule_that_a_card_can_change_is_described():
    formats = (bundled("docs") / "galaxies.md").read_text(encoding="utf-8")
    assert [rule for rule in get_args(Rule) if f"`{rule}`" not in formats] == []


def test_each_rule_is_listed_with_the_conditions_that_it_takes():
    formats = (bundled("docs") / "galaxies.md").read_text(encoding="utf-8")
    for rule in get_args(Rule):
        listed = re.search(
            rf"^\| [^|]*`{rule}`[^|]*\|[^|]*\|([^|]*)\|$",
            formats.split("| `rule` |")[1],
            re.MULTILINE,
        )[1].lower()
        assert ("place" in listed, "ship" in listed) == (rule in BY_PLACE, rule in BY_SHIP), rule
