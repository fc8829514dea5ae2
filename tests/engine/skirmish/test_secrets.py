from random import Random

import pytest

from battledeck import Refused
from battledeck.board.locks import Lock
from battledeck.core.ruleset import PUBLIC
from battledeck.skirmish import Face, Use, legal_uses
from battledeck.skirmish import events as ev
from battledeck.skirmish.fighter import NOWHERE
from battledeck.skirmish.hiding import spotted
from battledeck.skirmish.state import Goal
from tests.engine.skirmish import builders as b
from tests.engine.skirmish import random_play
from tests.engine.skirmish.builders import Drill, at, foe, load_dice, only

HERE, BESIDE = (0, 0), (1, 0)
LURKING = {"aspects": ["hidden"]}


def told(drill, seat=0):
    return list(drill.game.story(seat))


@pytest.mark.parametrize(
    ("row", "facing", "found"),
    [
        ("......", b.EAST, True),
        (".......", b.EAST, False),
        ("...=", b.EAST, False),
        (".#.", b.EAST, False),
        ("...", b.WEST, False),
        ("..", b.WEST, True),
    ],
)
def test_it_is_spotted_when_near_or_in_the_open_before_an_enemy(row, facing, found):
    pair = b.scene(at(HERE, facing=facing), foe((len(row) - 1, 0), **LURKING), rows=(row,))
    assert spotted(pair, pair.fighters[1]) is found


def test_hiding_needs_cover_from_every_enemy():
    with pytest.raises(Refused, match="concealed"):
        Drill(at(HERE), foe((6, 0))).use(0, "hide")
    drill = Drill(at(HERE), foe((6, 0)), rows=("=......",))
    drill.use(0, "hide")
    cells = [drill.game.view(seat).scene.fighters[0].cell for seat in (0, 1, PUBLIC)]
    assert cells == [HERE, NOWHERE, NOWHERE]


def test_two_places_look_the_same_to_a_rival_in_views_events_moves_and_refusals():
    rows = ("...=.=......",) * 3

    def known(start, end):
        drill = Drill(at(HERE, "rifle", "grenade"), foe(start, **LURKING), rows=rows)
        uses, refusals = legal_uses(drill.game.view(0), 0), []
        for cell in drill.scene.board.cells():
            with pytest.raises(Refused) as refusal:
                drill.use(0, "shoot", cell)
            refusals.append(str(refusal.value))
        drill.end(0)
        drill.use(1, "move", end)
        drill.submit(Face(1, end[1] + 1))
        drill.end(1)
        return uses, refusals, told(drill), told(drill, PUBLIC)

    assert known((3, 0), (5, 1)) == known((9, 2), (11, 2))


def test_a_rival_is_never_told_where_it_is_while_it_stays_hidden_in_random_play():
    rows, unseen = ("..=..#..=..", ".#..=+=..#.", "..=..#..=.."), 0
    for seed in range(8):
        ours = at(HERE, "rifle", "nimble", **LURKING), at((0, 2), "grenade", "mystic")
        theirs = foe((10, 0), "sword", "nimble", **LURKING), foe((10, 2), "rifle", **LURKING)
        drill, random = Drill(*ours, *theirs, rows=rows, seed=seed, round_limit=4), Random(seed)
        while not drill.game.finished:
            (command,) = random_play.commands(drill.game.view(drill.scene.seat), random)
            events, view = drill.submit(command), drill.game.view(0)
            lost = {f.id for f in view.scene.fighters if f.cell == NOWHERE}
            lost -= {e.character for e in events if isinstance(e, ev.Detached | ev.Attached)}
            for event, _ in drill.game.frames(0, drill.game.history.cursor):
                if isinstance(event, ev.Moved | ev.Used | ev.Attacked | ev.Hacked):
                    assert not lost & {event.character, getattr(event, "target", None)}
            unseen += len(lost)
    assert unseen > 100


def test_walking_into_one_stops_short_and_finds_it():
    drill = Drill(at(HERE), at(BESIDE), foe((2, 0), **LURKING), rows=("......",))
    drill.use(0, "move", (4, 0))
    assert (drill[0].cell, drill[2].hidden) == (HERE, False)


def test_pushing_someone_into_one_finds_it():
    drill = Drill(at(HERE, "nimble"), foe(BESIDE), foe((3, 0), **LURKING), rows=("...=..",))
    drill.use(0, "shove", BESIDE)
    assert (drill[1].cell, drill[2].hidden) == ((2, 0), False)


def test_an_ambush_gains_and_gives_the_attacker_away(monkeypatch):
    load_dice(monkeypatch)
    drill = Drill(at(HERE, "rifle", **LURKING), foe((8, 0)))
    assert (only(ev.Attacked, drill.use(0, "shoot", (8, 0))).margin, drill[0].hidden) == (2, False)


@pytest.mark.parametrize(
    ("use", "hidden"),
    [
        (Use(0, "door", (BESIDE,)), False),
        (Use(0, "hack", ((0, 1),)), False),
        (Use(0, "rally", ((0, 2),)), False),
        (Use(0, "defend"), True),
        (Use(0, "search"), True),
    ],
    ids=lambda value: getattr(value, "ability", ""),
)
def test_whatever_would_tell_where_it_is_gives_it_away(use, hidden):
    fighters = at(HERE, "nimble", **LURKING), at((0, 2), aspects=["panicked"]), foe((9, 2))
    rows, lock = (".+........", *["." * 10] * 2), Lock("L", (0, 1), 9, 1)
    drill = Drill(*fighters, rows=rows, locks=(lock,))
    drill.submit(use)
    assert drill[0].hidden is hidden


LISTEN = b.catalogue_with(
    """
traits.ears = { name = "Ears", abilities = ["listen"] }
[abilities.listen]
name = "Listen"
verb = "use"
targets = [{ range = 7, has = ["enemy"], inferred = true }, { has = ["hidden"], inferred = true }]
test = { attribute = "int" }
does = [{ does = "disadvantage" }]
"""
)


def listening(cell):
    drill = Drill(at(HERE, "ears"), foe(cell, **LURKING), catalogue=LISTEN)
    drill.use(0, "listen")
    return drill


def test_a_failed_test_does_not_tell_whether_one_is_near(monkeypatch):
    load_dice(monkeypatch, defence=5)
    assert told(listening((7, 0))) == told(listening((8, 0)))


def test_one_that_an_ability_reaches_is_found(monkeypatch):
    load_dice(monkeypatch, defence=6)
    near, far = listening((7, 0))[1], listening((8, 0))[1]
    assert [(f.hidden, f.disadvantages) for f in (near, far)] == [(False, 1), (True, 0)]


def test_one_on_ground_that_is_to_be_held_is_found_as_the_round_ends():
    drill = Drill(at(HERE), foe((9, 0), **LURKING), goals=(Goal(1, "hold", ((9, 0),), 3),))
    drill.wait_a_round()
    assert (drill[1].hidden, drill.scene.held) == (False, (0,))


def test_an_imagined_enemy_is_wherever_it_would_have_changed_nothing():
    fighters = at(HERE), at((12, 0), **LURKING), foe((9, 0), facing=b.EAST), foe((7, 0), **LURKING)
    rows, goals = ("...........==",), (Goal(1, "reach", ((6, 0),)),)
    drill = Drill(*fighters, rows=rows, goals=goals)
    view = drill.game.view(0)
    states = [b.RULESET.imagine(view, seed) for seed in range(30)]
    # Nearer is in plain sight, 6 would have won, and from 11 it would have found the other.
    assert {state.scene.fighters[3].cell[0] for state in states} == {7, 8, 10}
    assert {b.RULESET.view(state, 0) == view for state in states} == {True}


def test_a_step_is_not_named_after_a_hidden_character():
    drill = Drill(at(HERE, **LURKING), foe((9, 2)), rows=["." * 10] * 3)
    assert drill.game.ruleset.describe(drill.game.state, Face(0, 1)) == "an order of Red"
    assert drill[1].name in drill.game.ruleset.describe(drill.game.state, Face(1, 1))
