"""Every built-in trait and ability does something in play."""

from typing import get_args

import pytest
from msgspec.structs import replace

from battledeck.board.locks import Lock
from battledeck.core.ruleset import Record
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.skirmish import events as ev
from battledeck.skirmish import stats
from battledeck.skirmish.acts import answer
from battledeck.skirmish.apply import apply
from battledeck.skirmish.attributes import Stat
from battledeck.skirmish.effects import Act, Effect, Trigger
from battledeck.skirmish.harm import attach
from battledeck.skirmish.options import options
from battledeck.skirmish.play import Cue, Play
from battledeck.skirmish.readiness import hindrance
from battledeck.skirmish.state import Skirmish
from battledeck.skirmish.tables import Trait
from battledeck.skirmish.targets import choices
from battledeck.skirmish.tuning import catalogue_of
from tests.engine.skirmish.builders import Drill, at, foe, scene

CATALOGUE = catalogue_of(Library([bundled("resources")]))
BOOK = CATALOGUE.book
HURT = {"stress_lost": 30, "fatigue_lost": 10, "wounds": (3,) * 10}
NOTHING = Trait(name="Nothing")


def holding(trait):
    """The built-in catalogue, with a trait to be taken as `tried`."""
    return replace(CATALOGUE, book=replace(BOOK, traits=BOOK.traits | {"tried": trait}))


def situations(trait):
    """Fresh and face to face; and then at the worst, with an enemy behind."""
    catalogue = holding(trait)
    yield scene(at((5, 3), "tried", "rifle"), foe((6, 3)), catalogue=catalogue)
    yield scene(
        at((5, 3), "tried", "knife", aspects=("hidden", "on-fire"), **HURT),
        foe((4, 3), "undead", **HURT),
        catalogue=catalogue,
    )


def played(staged):
    return Play(Record(Skirmish(staged, 0), apply))


def observed(trait):
    """Its bearer's stats and options, what can be attached to it, and what each event leads to."""
    seen = []
    for staged in situations(trait):
        bearer, enemy = staged.fighters
        seen += [stats.stat(staged, bearer, stat, enemy) for stat in get_args(Stat)]
        seen.append([option.id for option in options(staged, bearer)])
        for aspect in BOOK.aspects:
            attach(play := played(staged), 0, aspect)
            seen.append(play[0].strength(aspect))
        for trigger in get_args(Trigger):
            (play := played(staged)).cues.append(Cue(trigger, 0, 1))
            answer(play)
            seen.append(play.scene.fighters)
    return seen


def clauses(trait):
    """A trait for each of its effects, abilities and immunities alone."""
    return [
        replace(NOTHING, **{key: (clause,)})
        for key in ("effects", "abilities", "immune")
        for clause in getattr(trait, key)
    ]


def works(trait):
    parts = clauses(trait)
    return bool(parts) and all(observed(part) != WITHOUT for part in parts)


WITHOUT = observed(NOTHING)


@pytest.mark.parametrize("id", BOOK.traits)
def test_every_clause_of_a_trait_changes_something_in_play(id):
    assert works(BOOK.traits[id])


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"abilities": ("move",)},
        {"immune": ("injured",)},
        {"effects": (Effect(stat="mov", cap=5),)},
        {"effects": (Effect(stat="melee", add=1, against=("ally",)),)},
        {"effects": (Effect(on="hit", does=(Act("detach", aspect="prone"),)),)},
        {"effects": (Effect(stat="melee", add=1), Effect(stat="mov", set=2))},
    ],
)
def test_an_idle_trait_would_be_caught(rules):
    assert not works(replace(NOTHING, **rules))


def drills(ability):
    """In the thick of it, and then alone, with every need that an ability can have."""
    catalogue = holding(replace(NOTHING, abilities=(ability,)))
    user = at((1, 1), "tried", "sword", "rifle", advantages=2, **HURT)
    others = (
        at((1, 2), aspects=("panicked",)),
        foe((2, 1), "undead"),
        foe((3, 1)),
        foe((7, 2), aspects=("hidden",)),
    )
    ground = {"rows": ("+....#...",) * 3, "locks": (Lock("Safe", (1, 0), 9, 1),)}
    yield Drill(user, *others, catalogue=catalogue, **ground)
    yield Drill(user, foe((7, 1)), catalogue=catalogue, **ground)


def outcomes(ability):
    for drill in drills(ability):
        option = next(option for option in options(drill.scene, drill[0]) if option.id == ability)
        if not hindrance(drill.scene, drill[0], option):
            cells = next(choices(drill.scene, drill[0], option))
            yield drill.submit(option.command(drill[0], cells))


@pytest.mark.parametrize("id", BOOK.abilities)
def test_an_ability_can_be_used_and_sets_off_no_loop(id):
    events = next(outcomes(id))
    assert any(isinstance(event, ev.Used) and event.ability == id for event in events)
    assert not any(isinstance(event, ev.Looped) for event in events)
