import pickle

import pytest

from battledeck.board.locks import Lock
from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.core.game import Game
from battledeck.skirmish import Use
from battledeck.skirmish.arena import Force, face_off
from battledeck.skirmish.computer.advice import suggest
from battledeck.skirmish.computer.reasons import reason
from battledeck.skirmish.computer.turns import Turn
from battledeck.skirmish.state import Goal
from tests.engine.skirmish.builders import (
    CATALOGUE,
    MOTLEY,
    RULESET,
    Drill,
    at,
    catalogue_with,
    foe,
    scene,
)
from tests.engine.skirmish.computer.playing import first


def why(now, *uses, strikes=False):
    return reason(now, uses[0], Turn(0, uses, 0, 0, strikes), 0)


def test_it_is_hards_command_with_the_target_and_the_odds():
    drill = Drill(at((0, 0), "sword"), foe((1, 0), tier="mook", stress_lost=10), rows=("..",))
    found = pickle.loads(pickle.dumps(suggest))(drill.game.view(0), 0, 3)
    assert pickle.loads(pickle.dumps(found)).command == first(drill, 0, 3, "hard")
    odds = "a 55% chance to hit B and a 55% chance to bring it down"
    assert why(drill.scene, Use(0, "strike", ((1, 0),))) == f"A uses Strike (sword), with {odds}."


def test_it_is_refused_for_one_that_cannot_act():
    view = Drill(at((0, 0), done=True), at((0, 1)), foe((9, 0))).game.view(0)
    for character, words in ((0, "has had a turn"), (2, "no orders"), (7, "no character 7")):
        with pytest.raises(Refused, match=words):
            suggest(view, character, 0)


def test_a_move_is_explained_by_what_follows_it():
    now = scene(at((5, 1), "sword"), foe((5, 3)), rows=(*["......."] * 3, "=......"))
    assert why(now, Use(0, "move", ((6, 3),)), strikes=True) == (
        "A moves to where it can attack B from behind, with a 72% chance to hit."
    )
    assert why(now, Use(0, "move", ((1, 1),)), Use(0, "defend")) == (
        "A moves away, to 6 cells from B, meaning to Defend there."
    )


def test_the_odds_after_a_move_allow_for_what_the_move_does():
    catalogue = catalogue_with(
        '[aspects.winded]\nname = "Winded"\neffects = [{ stat = "ranged", add = -3 }]\n'
        '[traits.unfit]\nname = "Unfit"\n'
        'effects = [{ on = "move", does = [{ does = "attach", aspect = "winded" }] }]'
    )
    now = scene(at((0, 0), "rifle", "unfit"), foe((12, 0)), catalogue=catalogue)
    assert "a 28% chance" in why(now, Use(0, "move", ((3, 0),)), strikes=True)


def test_goals_and_recovery_are_named():
    goals, locks = (Goal(0, "hack", lock=0),), (Lock("Helm", (0, 0), 2, 1),)
    now = scene(at((1, 0), stress_lost=9, advantages=5), foe((13, 6)), goals=goals, locks=locks)
    assert why(now, Use(0, "hack", ((0, 0),))) == "A works on Helm, which has 3 points to go."
    assert why(now, Use(0, "defend")) == "A uses Defend, so that it gains 1 Advantage."
    assert why(now, Use(0, "rest")).startswith("A uses Rest, so that it recovers up to 10 Stress")
    far = scene(at((9, 0)), foe((13, 6)), goals=goals, locks=locks)
    assert why(far, Use(0, "move", ((5, 0),))) == "A moves toward Helm."


def test_every_command_of_a_battle_is_legal_and_has_one_sentence():
    forces = Force("Odd", MOTLEY[:2]), Force("Even", MOTLEY[3:5])
    game = Game.start(RULESET, face_off(*forces, CATALOGUE, "hex", Dice(2, "terrain")), 2)
    while not game.finished:
        command, words = suggest(game.view(seat := game.to_act[0]), None, 0)
        assert words.startswith(game.state.scene.fighters[command.character].name)
        assert words.count(".") == 1 and words.endswith(".") and " ." not in words
        game.submit(seat, command)
