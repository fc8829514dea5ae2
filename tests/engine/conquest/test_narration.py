from typing import get_args

from battledeck.conquest import Answer, Attack, EndTurn, Scrap, annals, economy, events
from battledeck.conquest.cards import Effect
from battledeck.conquest.narration import battle_number, narrate, sector_of
from battledeck.core.ruleset import PUBLIC
from battledeck.files.bouts import fought
from tests.engine.conquest.short_war import FRONT, HARD, TREE, frames_of, short_war
from tests.engine.conquest.staging import CONQUEST, HOME, TUNING, ship, staged, star


def told(game, words):
    return [line for line in narrate(frames_of(game)) if words in line.text]


def details(line):
    return [detail.text for detail in line.details]


def routed():
    """Blue's frigate has nowhere to run, and Red is paid for wrecks."""
    wrecks = star((3, 3), "minor", 0, effects=[Effect("salvage", 2)])
    corner = [ship("tack", cell) for cell in ((0, 6), (0, 5), (1, 6), HOME)]
    game = staged(*corner, ship("glint", (0, 6), 1), wrecks)
    game.submit(0, Scrap(3), Attack((0, 6)))
    game.submit(1, Answer("retreat"))
    return game


def test_every_kind_of_event_but_an_answer_has_a_line():
    kinds = set()
    for frames in map(frames_of, (short_war(), routed())):
        kinds |= {type(frames[line.frame][0]) for line in narrate(frames)}
    assert set(get_args(events.Event)) - kinds == {events.Answered}


def test_each_turn_has_one_heading_and_telling_on_from_the_middle_gives_the_same_lines():
    frames = frames_of(short_war())
    lines = list(narrate(frames))
    assert [line.text for line in lines if line.kind == "heading"] == ["Turn 1", "Turn 2", "Turn 3"]
    assert list(narrate(frames, 4)) == [line for line in lines if line.frame >= 4]


def test_income_opens_into_each_systems_parts():
    game = staged()
    game.submit(0, EndTurn())
    pays, stage = economy.revenue(game.state, 1), TUNING.stages["major"].income
    (line,) = told(game, "collects")
    assert line.text == f"Blue collects {pays} tokens."
    assert details(line) == [f"Star G7 pays {pays}: Major +{stage}, Capital +{pays - stage}"]


def test_a_battle_tells_each_ships_fate_and_knows_its_sector_and_its_replay():
    game = short_war()
    (line,) = told(game, "Red defeats Blue at sector F7")
    assert [text.split()[0] for text in details(line)[:-1]] == [
        "Red",
        *["Maul"] * 3,
        "Blue",
        "Glint",
    ]
    assert sector_of(line) == FRONT
    assert battle_number(frames_of(game)[line.frame]) == len(fought(game)) - 1 == 0


def test_a_retreat_tells_its_losses_and_has_no_replay():
    (line,) = told(game := routed(), "retreats")
    assert line.text == "Blue retreats from sector A7, and loses 1 ship."
    assert details(line)[-1] == "Glint is lost, with nowhere to fall back to."
    assert battle_number(frames_of(game)[line.frame]) is None


def test_a_system_that_was_not_taken_says_why_once_a_turn():
    game = staged(star(HARD, "mega"), ship("tack", HARD))
    for _ in range(4):
        game.submit(game.to_act[0], EndTurn())
    has, needs = TUNING.classes["frigate"].strength, TUNING.stages["mega"].hold
    why = f"Star B2 is not taken: {has} strength of the {needs} needed."
    assert [(line.text, line.seat) for line in told(game, "not taken")] == [(why, 0)] * 2


def test_the_story_in_brief_keeps_what_decided_the_game_in_order():
    story = annals.in_brief(frames_of(short_war()), 4)
    assert [(line.tick, line.text) for line in story] == [
        (2, "Red takes Star G7, the Capital of Blue."),
        (2, "Blue falls to Red."),
        (3, "Green concedes."),
        (3, short_war().status.outcome.reason),
    ]


def test_the_annals_mark_milestones_and_end_at_the_present():
    game = short_war()
    assert [(each.turn, each.text) for each in annals.milestones(frames_of(game))] == [
        (1, f"Red completes {TREE.name}."),
        (1, "Red builds a nexus."),
        (2, "Blue falls."),
        (3, "Green concedes."),
    ]
    for each in (game, routed()):
        samples = annals.worth_by_turn(each.view(0))
        assert (len(samples), samples[-1]) == (each.status.round + 1, economy.worths(each.state))


def test_each_realms_deeds_account_for_every_token():
    game = short_war()
    frames, opening = frames_of(game), CONQUEST.view(game.state_at(0), PUBLIC)
    red, blue, _ = annals.deeds(opening, frames)
    assert (red.built, red.taken, red.won, red.battles, blue.won, blue.battles) == (
        1,
        2,
        1,
        1,
        0,
        1,
    )
    assert (red.destroyed, red.lost) == (blue.lost, blue.destroyed)
    fates = [annals.fate(game.view(0), frames, seat) for seat in range(3)]
    assert fates == ["Won by conquest", "Fell in turn 2", "Conceded in turn 3"]
    idle = staged(tokens=5)
    for _ in range(3):
        idle.submit(idle.to_act[0], EndTurn())
    done = annals.deeds(CONQUEST.view(idle.state_at(0), PUBLIC), frames_of(idle))
    assert done[0].collected == economy.funds(idle.state, 0) - 5 > 0


def test_a_ship_with_more_damage_than_a_lost_card_leaves_it_boxes_is_told_as_having_one():
    game = staged(ship("tack", FRONT, damage=999), ship("glint", FRONT, 1))
    game.submit_together([(0, [Attack(FRONT)]), (1, [Answer("retreat")])])
    assert any("holds the sector, with 1 of" in text for text in details(told(game, "retreats")[0]))
