"""What a player is told of a battle must be what the rules then do."""

import pytest

from battledeck.conquest import Answer, Attack, EndTurn, battles, dispatches, lineups
from battledeck.conquest.cards import Effect
from battledeck.conquest.events import Fought
from battledeck.files.bouts import fought, past_battle
from battledeck.files.chronicle import Chronicle
from tests.engine.conquest.staging import CATALOGUE, FOE, fight_out, ship, staged, star

FRIGATE, *_, DREADNOUGHT = CATALOGUE.colours["red"].designs[:4]
MIDDLE = (3, 3)


def met(*pieces, cell=MIDDLE, **options):
    game = staged(*pieces, ship(FRIGATE, cell, 1), **options)
    return game, battles.engagement(game.state, cell, 0)


@pytest.mark.parametrize("stage", ["province", "mega"])
def test_a_system_falls_after_a_retreat_just_when_that_was_foretold(stage):
    game, fight = met(star(MIDDLE, stage, 1), ship(FRIGATE, MIDDLE), ship(FRIGATE, MIDDLE))
    stakes = dispatches.stakes(game.state, fight)
    game.submit(0, Attack(MIDDLE))
    price = dispatches.price_of_retreat(game.state)
    game.submit(1, Answer("retreat"))
    game.submit(0, EndTurn())
    fell = game.state.galaxy.system_at(MIDDLE).owner == 0
    assert fell == (stage == "province")
    assert ("cannot fall" not in stakes, "D4 falls" in price) == (fell, fell)


def test_a_last_stronghold_and_a_fleet_with_no_way_out_are_named():
    around = ship(FRIGATE, (5, 6)), ship(FRIGATE, (6, 5))
    game, fight = met(*around, *[ship(DREADNOUGHT, FOE)] * 4, cell=FOE)
    assert dispatches.stakes(game.state, fight).endswith("Blue would fall with it.")
    game.submit(0, Attack(FOE))
    assert dispatches.price_of_retreat(game.state).startswith("You lose 1 ship with nowhere to go.")


def test_mines_are_shown_as_the_defenders_card_and_the_attackers_damage():
    mined = star(MIDDLE, "minor", 1, effects=[Effect("mines", 50, here=True)])
    game, fight = met(mined, ship(DREADNOUGHT, MIDDLE))
    attackers, defenders = lineups.before(game.state, fight)
    assert (attackers.cards, defenders.cards) == ((), (mined.card,))
    assert attackers.berths[0][3:5] == (1, pytest.approx(0.5, abs=0.03))
    assert defenders.berths[0].left == 1


def test_a_chronicle_skips_a_battle_yet_ends_on_the_present_through_undo_and_another_choice():
    game, _ = met(ship(DREADNOUGHT, MIDDLE))
    chronicle = Chronicle(game, 0)
    game.submit(0, Attack(MIDDLE, "board"))
    game.submit(1, Answer())
    fight_out(game)
    frames = chronicle.since(0)
    assert {view.ruleset for _, view in frames} == {"conquest"}
    assert frames[-1][1] == game.view(0)
    assert past_battle(game, 0).state == fought(game)[0].state
    while game.history.cursor > 1:
        game.undo()
    game.submit(1, Answer("retreat"))
    ((event, view),) = chronicle.since(1)
    assert (type(event), event.rounds, view) == (Fought, 0, game.view(0))
