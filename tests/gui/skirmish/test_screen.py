import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit

import battledeck
from battledeck.files.library import Library
from battledeck.skirmish.attack import exchange
from battledeck.skirmish.fighter import NOWHERE
from battledeck.skirmish.odds import attack_odds
from battledeck.skirmish.squads import SQUAD
from battledeck.skirmish.tuning import TIERS
from battledeck_qt.skirmish.replay import ReplayScreen
from tests.gui.player import Player, for_two, settle
from tests.gui.skirmish.fighting import (
    ADA,
    BEN,
    CY,
    DI,
    card,
    cell,
    fight_it_out,
    fighter,
    lit,
    skip,
    yard,
)

SCENARIOS = [
    id for id, d in Library().documents("scenarios").items() if d.kind.ruleset == "skirmish"
]


@pytest.fixture
def fighting(player, tmp_path):
    player.fight(yard(tmp_path))
    return player


def test_a_click_moves_and_undo_takes_it_back(fighting):
    fighting.click((2, 2))
    skip(fighting)
    assert (fighter(fighting, ADA).cell, fighting.view.scene.active) == ((2, 2), ADA)
    fighting.click(fighter(fighting, BEN).cell)
    assert not lit(fighting)
    fighting.choose("Undo Ada's Move")
    assert (fighter(fighting, ADA).cell, fighting.view.scene.active) == ((1, 1), None)


def test_only_legal_cards_are_lit_and_a_dark_one_says_why(fighting):
    assert {"Move", "Door", "Hack"} <= lit(fighting) and "Punch" not in lit(fighting)
    fighting.click_card(fighting.screen.abilities, "Punch")
    assert fighting.hint == "Punch has no target in reach."
    assert len(fighting.game.history) == 1


def test_hovering_a_target_gives_the_exact_odds_with_its_cover(fighting):
    fighting.click(fighter(fighting, BEN).cell)
    fighting.hover(fighter(fighting, CY).cell)
    overlay, scene = fighting.screen.stage.overlay, fighting.view.scene
    (prospect,) = overlay.prospects
    terms = exchange(scene, scene.fighters[BEN], scene.fighters[CY], overlay.intent.option.attack)
    assert prospect.odds == attack_odds(terms)
    assert ("Cover", scene.tuning.cover) in prospect.terms.ours
    fighting.screen.stage.grab()


def test_hovering_a_cell_shows_the_sight_and_chances_from_there(fighting):
    overlay, enemy = fighting.screen.stage.overlay, fighter(fighting, CY).cell
    assert enemy in overlay.unseen and enemy not in overlay.chances
    fighting.hover((3, 3))
    assert overlay.path[-1] == (3, 3)
    assert enemy not in overlay.unseen and 0 < overlay.chances[enemy] < 1


@pytest.mark.parametrize("way", ["click", "drag", "card twice", "card and target", "keys"])
def test_every_way_to_attack_ends_in_the_log_with_its_steps(fighting, way):
    fighting.keys("N")
    enemy, hand = fighter(fighting, CY).cell, fighting.screen.abilities
    key = str([face.name for face in hand.faces].index("Shoot") + 1)
    if way == "drag":
        fighting.drag(card(fighting, "Shoot"), cell(fighting, (6, 1)), cell(fighting, enemy))
    elif way == "keys":
        fighting.keys(key, *["Right"] * 5, "Return", on=fighting.screen.stage)
    for _ in range({"card twice": 2, "card and target": 1}.get(way, 0)):
        fighting.click_card(hand, "Shoot")
    if way in ("click", "card and target"):
        fighting.click(enemy)
    skip(fighting)
    line = next(
        entry for entry in fighting.screen.log.entries if entry.text.startswith("Ben, Shoot")
    )
    assert [detail.text.split(":")[0].split()[-1] for detail in line.details[:2]] == [
        "defends",
        "attacks",
    ]


def test_a_click_opens_a_door_and_hacks_a_terminal(fighting):
    fighting.click((1, 0))
    skip(fighting)
    assert fighting.screen.stage.board.terrain((1, 0)).name == "DOORWAY"
    fighting.click((0, 1))
    skip(fighting)
    assert len(fighting.view.scene.hacks) == 1


def test_the_computer_takes_a_first_turn_by_itself(player, tmp_path):
    player.fight(yard(tmp_path, first=1))
    skip(player)
    assert player.game.to_act == (0,) and player.screen.log.entries


def test_a_solo_game_ends_and_its_survivors_fight_again(fighting):
    fighting.click((2, 2))
    skip(fighting)
    fighting.choose("Concede")
    fighting.press("Concede")
    skip(fighting)
    fighting.press("Report and survivors")
    fighting.press("Keep the survivors of Ours…")
    fighting.press("Keep Ben")
    fighting.press("Promote Ada")
    fighting.window.findChildren(QLineEdit)[-1].setText("Old hands")
    fighting.press("Save the squad")
    (ada,) = Library().find(SQUAD, "my-old-hands").members
    assert (ada.own.name, ada.battles) == ("Ada", 1)
    assert TIERS.index(ada.own.tier) == TIERS.index(fighter_tier(fighting)) + 1
    fighting.press("OK")
    fighting.press("Start screen")
    fighting.press("Skirmish")
    fighting.pick(
        "First squad", next(w for w in options(fighting, "First squad") if "Old hands" in w)
    )
    fighting.press("Begin")
    assert fighter(fighting, 0).character == ada.own


def fighter_tier(player):
    return player.game.state.scene.fighters[ADA].character.tier


def options(player, menu):
    box = next(b for b in player.window.findChildren(QComboBox) if b.accessibleName() == menu)
    return [box.itemText(place) for place in range(box.count())]


def test_suggest_plays_to_the_result_and_the_replay_shows_it_all(fighting):
    fight_it_out(fighting)
    assert fighting.game.finished and {"Victory", "Defeat", "Draw"} & set(fighting.words.split())
    fighting.press("Replay")
    playback = fighting.screen.playback
    while playback.position < playback.length:
        playback.step(1)
        if playback.beat.round == 1:
            fighting.screen.stage.grab()
    assert fighting.screen.log.entries[-1].text == fighting.game.status.outcome.reason


def test_with_nobody_hidden_a_hotseat_game_needs_no_curtain(player, tmp_path):
    player.fight(for_two(yard(tmp_path)))
    player.press("I am Ours")
    player.click((2, 2))
    skip(player)
    player.choose("Undo Ada's Move")  # Nothing was rolled, so nobody need agree.
    assert fighter(player, ADA).cell == (1, 1)
    player.press("End turn")
    skip(player)
    assert player.view.seat == 1
    player.choose("Undo")
    assert "Ours agrees" in player.buttons()
    player.press("Refuse")
    fight_it_out(player)
    assert "Victory for" in player.words or "Draw" in player.words


def test_a_hidden_character_brings_the_curtain_and_stays_unseen(player, tmp_path):
    player.fight(for_two(yard(tmp_path, first=1, hiding=True)))
    player.press("I am Theirs")
    player.click(fighter(player, DI).cell)
    player.click((11, 0))
    skip(player)
    player.press("End turn")
    skip(player)
    assert player.screen is None
    player.press("I am Ours")
    assert player.screen.playback.running  # They are shown what they may know of it.
    skip(player)
    assert fighter(player, DI).cell == NOWHERE
    assert not any("Di moves" in entry.text for entry in player.screen.log.entries)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_skirmish_fits_a_small_laptop(qtbot, scenario):
    player = Player(qtbot, (1366, 700))
    player.window.open(scenario)
    player.window.grab()
    player.fight(battledeck.new_game(scenario, 1))
    skip(player)
    assert player.window.size().toTuple() == (1366, 700)
    assert player.screen.stage.width() > 850
    for id in range(len(player.view.scene.fighters)):
        player.screen.commander.select(id)
        hand = player.screen.abilities
        assert not hand.faces or hand.rect_of(len(hand.faces) - 1).right() <= hand.width()
    player.window.grab()


def test_a_blast_marks_no_friend_as_a_target_and_suggests_no_waste(player, tmp_path):
    player.fight(yard(tmp_path, ada="breacher"))
    player.click_card(player.screen.abilities, "Grenade")
    commander, overlay = player.screen.commander, player.screen.stage.overlay
    assert fighter(player, ADA).cell in commander.offers
    assert (overlay.chances, commander.suggested) == ({}, None)
    player.hover((1, 2))
    assert [prospect.target.id for prospect in overlay.prospects] == [ADA]


def test_with_no_time_left_the_hint_says_to_end_the_turn(fighting):
    for where in ((2, 2), (1, 1)):
        fighting.click(where)
        skip(fighting)
    assert "no Time left" in fighting.hint and "End turn" in fighting.hint


def test_the_start_screen_comes_back_to_the_shelf_last_used(player):
    assert "Closing Time" not in player.buttons()
    for name in ("Skirmishes", "Closing Time", "Back"):
        player.press(name)
    assert "Closing Time" in player.buttons() and player.buttons()["Skirmishes"].isChecked()


def test_the_log_says_who_opened_a_door_and_who_only_waited(fighting):
    fighting.click((1, 0))
    skip(fighting)
    fighting.press("End turn")
    skip(fighting)
    fighting.press("End turn")
    skip(fighting)
    lines = [entry.text for entry in fighting.screen.log.entries]
    assert {"Ada opens a door", "Ben waits"} <= set(lines) and "Ada waits" not in lines


@pytest.mark.parametrize("moved", [False, True])
def test_a_save_from_round_one_replays_if_anything_has_happened(player, qtbot, tmp_path, moved):
    player.fight(for_two(yard(tmp_path, hiding=True)))
    player.press("I am Ours")
    if moved:
        player.click((2, 2))
        skip(player)
    player.window.sitting.filing.save_to(path := tmp_path / "game.json")
    later = Player(qtbot)
    later.window.open(str(path), replay=True)
    settle()
    assert ("see the replay" in later.words, "nothing to replay" in later.words) == (
        moved,
        not moved,
    )
    later.press("I am Ours")
    assert isinstance(later.screen, ReplayScreen) == moved
