import pytest
from msgspec.structs import replace

import battledeck
from battledeck import fleet
from battledeck.conquest import Answer, Attack, Build, Concede, EndTurn, battles
from battledeck.conquest.events import Fought
from battledeck.conquest.hulls import boxes
from battledeck.core.nesting import REPORT, Leave
from battledeck.core.ruleset import Outcome
from battledeck.files.bouts import fought
from tests.engine.conquest.staging import HOME, TUNING, fight_out, refused, ship, staged, star
from tests.engine.played import events_of

FRONT = (3, 3)
WAYS = ["board", "duels", "at-once"]


def clash(ours=("anvil", "rapier"), theirs=("halo",), *more, **options):
    ships = [ship(hull, FRONT, seat) for seat, side in enumerate((ours, theirs)) for hull in side]
    return staged(*ships, *more, **options)


def declared(way, *sides, **options):
    game = clash(*sides, **options)
    game.submit(0, Attack(FRONT, way))
    return game


def report(game):
    return next(event for event in reversed(events_of(game)) if isinstance(event, Fought))


def test_a_turn_cannot_end_with_a_battle_unfought_and_fighting_ends_the_building():
    game = clash()
    refused(game, EndTurn(), "The battle of sector D4 must be fought first")
    refused(game, Attack(HOME), "Move ships into a rival's sector first")
    refused(game, Answer(), "no attack to answer")
    game.submit(0, Attack(FRONT))
    refused(game, EndTurn(), "Blue must first answer the attack on sector D4")
    refused(game, Answer(), "Blue must first answer")
    game.submit(1, Answer("retreat"))
    refused(game, Build(HOME, "tack"), "The fighting has begun")
    game.submit(0, EndTurn())


@pytest.mark.parametrize(("way", "ruleset"), [("board", "fleet"), ("duels", "duel")])
def test_either_side_can_have_it_fought_in_person(way, ruleset):
    for attack, answer in ((way, None), ("at-once", way)):
        game = declared(attack, ("anvil",))
        game.submit(1, Answer(answer))
        assert (game.view(0).ruleset, game.status.delegated) == (ruleset, False)
    refused(declared(way), Answer("at-once"), "The attacker has chosen to fight it", seat=1)


@pytest.mark.parametrize("way", WAYS)
def test_losses_and_damage_come_back_to_the_galaxy(way):
    game = declared(way, ("anvil", "tack"), ("corona", "glint"))
    fight_out(game)
    ships = {ship.name.lower(): ship for ship in fought(game)[0].state.ships}
    left = {
        name: min(ship.rads, ship.boxes - 1) if way == "duels" else ship.damage
        for name, ship in ships.items()
        if ship.fate not in ("destroyed", "disarmed")
    }
    galaxy = game.state.galaxy
    assert {vessel.hull: vessel.damage for vessel in galaxy.vessels} == left
    assert any(left.values()) and len(left) < len(ships)
    assert {vessel.hull for vessel in report(game).destroyed} == ships.keys() - left.keys()
    assert {v.seat for v in galaxy.vessels if v.cell == FRONT} == {report(game).holder}
    assert game.to_act == (0,)


@pytest.mark.parametrize("way", WAYS)
def test_damage_goes_into_the_next_battle(way):
    game = staged(ship("tack", FRONT, 0, 9), ship("anvil", FRONT), ship("halo", FRONT, 1, 4))
    game.submit_together([(0, [Attack(FRONT, way)]), (1, [Answer()])])
    ships = game.state.battle.state.inner.ships
    assert [(s.name, s.seat, s.damage) for s in ships] == [
        ("Anvil", 0, 0),
        ("Tack", 0, 9),
        ("Halo", 1, 4),
    ]
    assert ships[1].rads == (3 if way == "duels" else 0)


def test_resolving_at_once_uses_normal_tactics_whatever_the_levels():
    def after(way, level):
        game = declared(way)
        game.submit(1, Answer())
        fight_out(game, level)
        return fought(game)[0].state

    by_hand = after("board", "normal")
    assert [after("at-once", level) for level in ("easy", "hard:war")] == [by_hand] * 2
    assert after("board", "easy") != by_hand


def test_the_public_bot_plays_a_conquests_battles_whatever_its_temperament():
    game, bot = declared("board"), battledeck.bot("easy:war", seed=1)
    game.submit(1, Answer())
    while game.state.galaxy.assault:
        game.submit(game.to_act[0], *bot.choose(game.view(game.to_act[0])))
    assert report(game).rounds > 0


def test_a_retreat_costs_damage_and_heads_for_home():
    game = declared("board")
    game.submit(1, Answer("retreat"))
    halo = game.state.galaxy.vessel(2)
    assert halo.cell in ((4, 3), (3, 4))
    assert halo.damage == boxes(game.state, halo) * TUNING.parting_damage // 100 > 0


def test_conceding_a_battle_is_no_cheaper_than_retreating():
    retreating, conceding = declared("board"), declared("board")
    retreating.submit(1, Answer("retreat"))
    conceding.submit(1, Answer(), fleet.Concede())
    assert conceding.status.stage == REPORT
    conceding.submit(0, Leave())
    assert conceding.state.galaxy.vessels == retreating.state.galaxy.vessels


def test_ships_with_nowhere_to_fall_back_to_are_lost():
    rows = (".......", ".......", "...#...", "..#....", "...#...", ".......", ".......")
    game = declared("at-once", ("anvil",), ("halo",), ship("tack", (4, 3)), rows=rows)
    game.submit(1, Answer("retreat"))
    assert [vessel.hull for vessel in report(game).trapped] == ["halo"]
    assert game.state.galaxy.vessels_of(1) == []


def test_a_retreat_overfills_no_sector():
    rows = (".......", ".......", "...#...", ".......", "...#...", ".......", ".......")
    crowd = [ship("glint", (4, 3), 1)] * (TUNING.stack - 1)
    game = declared("at-once", ("anvil",), ("halo", "glint"), *crowd, rows=rows)
    game.submit(1, Answer("retreat"))
    assert [vessel.cell for vessel in report(game).survivors] == [FRONT, (4, 3), (2, 3)]


def test_a_beaten_attacker_cannot_slip_through_a_bottleneck():
    rows = ("...#...", "...#...", "...#...", ".......", "...#...", "...#...", "...#...")
    crowd = [ship("tack", (2, 3))] * TUNING.stack
    game = declared("board", ("tack",), ("halo",), *crowd, rows=rows)
    game.submit_together([(1, [Answer()]), (0, [fleet.Concede(), Leave()])])
    assert [vessel.id for vessel in report(game).trapped] == [0]


def test_an_outnumbered_fleet_cannot_call_for_duels_but_can_be_called_out():
    refused(clash(("anvil",), ("halo", "glint")), Attack(FRONT, "duels"), "a ship for each")
    refused(declared("at-once"), Answer("duels"), "a ship for each", seat=1)
    (game := declared("duels")).submit(1, Answer("duels"))
    assert game.view(1).ruleset == "duel"


def test_after_duels_spare_ships_count_towards_holding_the_sector():
    game = declared("at-once", ("anvil",), ("halo", "halo", "halo"))
    game.submit(1, Answer("duels"))
    duel = game.state.battle.state.inner
    won = replace(duel, outcome=Outcome((0,), ""))

    def with_fates(*fates):
        ships = tuple(replace(s, fate=fate) for s, fate in zip(duel.ships, fates, strict=True))
        return battles.victor(replace(won, ships=ships))

    assert with_fates("stood-down", "destroyed", "fighting", "fighting") == battles.DEFENDER
    assert with_fates("stood-down", "disarmed", "destroyed", "fighting") == battles.ATTACKER
    assert with_fates(*["destroyed"] * 4) is None


def test_the_winner_takes_the_system_at_the_end_of_the_turn():
    game = declared("at-once", ("anvil",), ("glint",), star(FRONT, "minor", 1))
    game.submit(1, Answer("retreat"))
    game.submit(0, EndTurn())
    assert game.state.galaxy.system_at(FRONT).owner == 0


def test_a_defender_that_concedes_the_game_leaves_the_attacker_its_turn():
    game = declared("at-once", colours=("red", "blue", "green"))
    game.submit(1, Concede())
    assert (game.to_act, game.state.galaxy.contested) == ((0,), [])


@pytest.mark.parametrize("way", WAYS)
def test_undoing_a_battle_and_fighting_it_again_gives_the_same_dice(way):
    game = declared(way, ("tack",), ("glint",))
    before = game.state
    fight_out(game)
    after = game.digest()
    while game.state is not before:
        game.undo()
    fight_out(game)
    assert game.digest() == after


@pytest.mark.parametrize("command", [Concede(), EndTurn(), Leave()])
def test_the_galaxys_commands_wait_for_the_end_of_a_battle(command):
    (game := declared("board")).submit(1, Answer())
    refused(game, command, "The battle of sector D4 is still being fought")
