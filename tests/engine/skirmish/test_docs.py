"""What the manual says of skirmishes is what the code and the built-in content do."""

import re
from typing import get_args

import pytest

import battledeck
from battledeck.files.library import Library
from battledeck.skirmish import Use, abilities, effects, events, scenario, stats, tables
from battledeck.skirmish.attack import MOST_DICE
from battledeck.skirmish.attributes import NAMES, SCORES, Stat
from battledeck.skirmish.readiness import MOST_USES
from battledeck.skirmish.squads import Member
from battledeck.skirmish.state import ROUND_LIMIT, Aim
from battledeck.skirmish.tuning import catalogue_of
from tests.engine.files.samples import write
from tests.engine.test_docs import API, FORMATS, SKIRMISH, blocks, keys_of, quoted, rows


def first_column(heading):
    return {name for row in rows(FORMATS, heading) for name, _ in quoted(row[0])}


@pytest.fixture(scope="module")
def catalogue():
    return catalogue_of(Library())


def test_a_trait_and_an_ability_from_one_file_are_played(home):
    for code in blocks(FORMATS, "toml"):
        write(home / code.split()[1], code)
    games = (battledeck.new_game("cellar", seed) for seed in range(40))
    game = next(game for game in games if game.to_act == (0,))
    before = game.view(0).scene
    game.submit(0, Use(0, "jolt", ((2, 1),)))
    after = game.view(0).scene
    assert [
        (stats.time(scene, foe), stats.stat(scene, spark, "melee", foe))
        for scene in (before, after)
        for spark, foe in [scene.fighters[:2]]
    ] == [(4, 0), (3, 1)]


@pytest.mark.parametrize(
    ("heading", "kinds"),
    [
        ("Aspects, traits and equipment", [tables.Trait, tables.Item]),
        ("Effects of an aspect", [effects.Effect]),
        ("Acts", [effects.Act]),
        ("Abilities", [abilities.Ability]),
        ("Targets", [abilities.Target]),
        ("Attacks", [abilities.Attack]),
        ("Archetypes", [tables.Archetype]),
        ("Rolls", [tables.Roll, tables.Outcome]),
    ],
)
def test_every_key_of_a_tables_entries_is_listed(heading, kinds):
    assert first_column(heading) == {key for kind in kinds for key in keys_of(kind)}


def test_the_keys_of_moves_tests_and_members_are_given():
    words = set(re.findall(r"`(\w+)`", str(rows(FORMATS, "Abilities"))))
    assert keys_of(abilities.Movement) | keys_of(abilities.Test) <= words
    assert keys_of(Member) <= first_column("Skirmish squad")


@pytest.mark.parametrize(
    ("heading", "choices"),
    [
        ("Stats", Stat),
        ("Triggers", effects.Trigger),
        ("Deeds", effects.Deed),
        ("Implied aspects", effects.Implied),
        ("Skirmish goals", Aim),
    ],
)
def test_every_choice_is_listed(heading, choices):
    assert first_column(heading) == set(get_args(choices))


def test_each_goal_is_listed_with_the_keys_that_it_needs():
    listed = {
        goal: re.findall(r"(?<!\[)`(\w+)`", keys) for goal, keys in rows(FORMATS, "Skirmish goals")
    }
    assert listed == {f"`{goal}`": list(keys) for goal, keys in scenario._NEEDS.items()}
    assert [row[0].lower() for row in rows(SKIRMISH, "Winning a skirmish")] == list(get_args(Aim))


def test_the_listed_fields_of_views_and_events_exist():
    view = battledeck.new_game("airlock").view(0)
    values = {"view": view, "fighter": view.scene.fighters[0]}
    owners = [
        (eval(name.strip("`"), values), cell) for name, cell in rows(API, "A skirmish's view")
    ]
    for name, cell, _ in rows(API, "`battledeck.skirmish.events`"):
        owners.append((getattr(events, name.strip("`")), cell))
    assert not [n for owner, cell in owners for n, _ in quoted(cell) if not hasattr(owner, n)]


def test_the_table_of_attributes():
    scores = {attribute: score.title() for score, attribute in SCORES.items()}
    assert [row[:3] for row in rows(SKIRMISH.replace("| |", "|  |"), "Attributes")] == [
        [short.upper(), name, scores.get(short, "")] for short, name in NAMES.items()
    ]


def test_the_tables_of_tiers_locations_and_hacking_match_the_tuning(catalogue):
    tuning = catalogue.tuning
    assert {row[0].lower(): row[1:3] for row in rows(SKIRMISH.replace("−", "-"), "Tiers")} == {
        tier: [f"{figures.stress}%", str(figures.cr)] for tier, figures in tuning.tiers.items()
    }
    assert rows(SKIRMISH, "Hit locations") == [
        [str(n), place.name, f"{place.damage:g}", f"{place.pain:g}"]
        for n, place in enumerate(tuning.locations)
    ]
    ((_, *chart),) = rows(SKIRMISH, "Doors and terminals")
    assert tuple(map(int, chart)) == tuning.hack_chart


def test_the_table_of_abilities_is_what_anyone_has(catalogue):
    common = [catalogue.book.abilities[id] for id in catalogue.book.aspects["everyone"].abilities]
    assert {name: int(time) for name, time, _ in rows(SKIRMISH, "Abilities")} == {
        ability.name: ability.time for ability in common
    }


def test_the_numbers_in_the_text_match_the_tuning(catalogue):
    tuning, prose = catalogue.tuning, " ".join(SKIRMISH.replace("−", "-").split())
    phrases = [
        f"it needs {tuning.test} or more",
        f"within {tuning.matched} BP",
        f"every {tuning.crowds.heads_a_bonus} heads",
        f"costs {tuning.crowds.cost}% of",
        f"Losing {tuning.stun}% of",
        f"has {tuning.time} Time in its turn, and uses at most {MOST_USES} ",
        f"worth {tuning.token} damage. A character holds up to {tuning.most_tokens} ",
        f"every {tuning.margin_step} of margin",
        f"up to {MOST_DICE} dice",
        f"in cover is at {tuning.cover:+}.",
        f"the target is at {tuning.behind:+}.",
        f"For {catalogue.book.aspects['hidden'].lasts} more turns",
        f"sees {tuning.notice} cells further",
        f"lasts {ROUND_LIMIT} rounds",
    ]
    assert [phrase for phrase in phrases if phrase not in prose] == []
