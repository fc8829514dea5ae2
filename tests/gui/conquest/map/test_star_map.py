import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest

from battledeck.conquest import Build
from battledeck.conquest.cards import Effect
from battledeck.conquest.check import cost_of
from battledeck.conquest.economy import supply
from battledeck.files.saves import Seating
from tests.engine.conquest.staging import HOME, TUNING, ship, staged, star
from tests.engine.conquest.staging import PLAIN as CATALOGUE
from tests.gui.player import LEFT, PLAIN, SHIFT, Player, settle

ROWS = ("......#", "......#", "~######", *["." * 7] * 4)
FRIGATES = [ship("tack", HOME)] * 3
CLASSES = {name: replace(figures, speed=4) for name, figures in TUNING.classes.items()}
SWIFT = replace(CATALOGUE, tuning=replace(CATALOGUE.tuning, classes=CLASSES))


@pytest.fixture
def sit(qtbot, home):
    def sit(*pieces, **options):
        game = staged(*pieces, catalogue=SWIFT, **options)
        game.seating = Seating(("human", "easy"), 0)
        return Player(qtbot, game=game)

    return sit


def places(player):
    return [vessel.cell for vessel in player.game.state.galaxy.vessels_of(0)]


def callout(player):
    return [line.words for line in player.screen.stage.callout]


def on_map(player, cell):
    return player.screen.stage.viewport(), player.spot(cell)


def tile(player, name):
    tray = player.screen.tray
    spot = next(spot for spot in tray.spots if spot.name.startswith(name))
    return tray, tray.placing.map(spot.rect.center()).toPoint()


@pytest.mark.parametrize("shape", ["hex", "square"])
def test_a_fleet_moves_by_click_by_drag_and_by_keys_and_never_waits(sit, shape):
    player = sit(*FRIGATES, shape=shape)
    orders = player.screen.orders
    player.click(HOME)
    player.click((1, 0))
    assert places(player) == [(1, 0)] * 3
    assert orders.live and (orders.cell, len(orders.ships)) == ((1, 0), 3)
    player.keys("Right", "Return", on=player.screen.stage)
    assert places(player) == [(2, 0)] * 3
    player.keys("Esc")
    player.drag(on_map(player, (2, 0)), on_map(player, (3, 0)))
    assert places(player) == [(3, 0)] * 3
    player.keys("Ctrl+Z")
    assert [vessel.cell for vessel in player.view.galaxy.vessels] == [(2, 0)] * 3


def test_a_fleet_scatters_with_one_click_for_each_ship(sit):
    player = sit(*FRIGATES, star((2, 0)))
    player.click(HOME)
    player.click((1, 1), SHIFT)
    stage, spot = on_map(player, (0, 2))
    QTest.mouseClick(stage, Qt.MouseButton.RightButton, PLAIN, spot)
    player.click((2, 0))
    assert places(player) == [(1, 1), (0, 2), (2, 0)]
    # The last has a system to take, so a stray click does not move it on.
    player.click((3, 0))
    assert places(player)[2] == (2, 0)


def test_clicking_a_fleet_again_takes_part_of_it(sit):
    player, held = sit(ship("anvil", HOME), *FRIGATES[:2]), []
    for _ in range(5):
        player.click(HOME)
        held.append(player.screen.orders.ships)
    assert held == [(1, 2, 0), (1,), (1, 2), (1, 2, 0), (1,)]
    player.drag(on_map(player, HOME), on_map(player, (1, 0)))
    assert places(player) == [HOME, (1, 0), HOME] and player.screen.orders.ships == (2,)


def test_the_pointer_shows_what_a_move_would_come_to_and_a_bad_one_is_refused(sit, simulators):
    pieces = star((1, 0), "province"), star((2, 0), "mega"), ship("glint", (1, 1), 1)
    player = sit(FRIGATES[0], *pieces, rows=ROWS)
    player.click(HOME)
    hold, strength = TUNING.stages["mega"].hold, TUNING.classes["frigate"].strength
    for cell, words in {
        (1, 0): ["1 ship, 1 step", "Will be taken at the end of the turn"],
        (2, 0): ["1 ship, 2 steps", f"Needs strength {hold}, and you have {strength}"],
        (0, 2): ["1 ship, 2 steps", "Halts in the nebula"],
        (0, 3): ["1 ship, 2 steps", "Halts in the nebula", "1 more turn to sector A4"],
    }.items():
        player.hover(cell)
        assert callout(player) == words
    assert player.screen.stage.aim.path == (HOME, (0, 1), (0, 2))
    before = player.game.state
    player.drag(on_map(player, HOME), on_map(player, (1, 2)))
    assert "That is the void" in player.words
    assert player.game.state is before and player.screen.orders.ships == (0,)

    player.hover((1, 1))
    assert callout(player) == ["Working out the odds…", "1 ship, 2 steps", "Halts for battle"]


def test_a_fleet_sent_too_far_goes_part_way_but_a_click_on_ones_own_selects_it(sit):
    player = sit(FRIGATES[0], star((6, 3), "minor", 0))
    player.click(HOME)
    player.click((6, 3))
    assert places(player) == [HOME] and player.screen.orders.cell == (6, 3)
    player.drag(on_map(player, HOME), *[on_map(player, (6, 3))] * 2, release=False)
    stop = player.screen.stage.aim.path[-1]
    assert callout(player)[-1].endswith("to Star G4") and sum(stop) > 1
    QTest.mouseRelease(player.screen.stage.viewport(), LEFT, PLAIN, player.spot((6, 3)))
    assert places(player) == [stop]
    player.screen.orders.select(stop, (0,))
    player.click((3, 6))
    assert places(player) == [stop] and "has finished moving" in player.words


def test_no_odds_are_given_for_more_ships_than_a_sector_holds(sit):
    player = sit(FRIGATES[0], *[ship("tack", (1, 0))] * TUNING.stack, ship("glint", (1, 0), 1))
    player.click(HOME)
    player.hover((1, 0))
    assert "is full" in callout(player)[0] and not player.screen.battle.isVisible()


def test_dragging_a_barred_ware_says_why_and_a_key_works_straight_after_a_drag(sit):
    player = sit(*[ship("tack", (x, 1)) for x in range(supply(staged().state, 0))])
    player.drag(tile(player, "Tack"), *[on_map(player, HOME)] * 2)
    assert "Your systems support" in player.words
    player.drag(on_map(player, (0, 1)), on_map(player, (0, 2)))
    steps = len(player.game.history)
    player.keys("T")
    assert len(player.game.history) > steps


def test_a_remark_hides_no_system(sit):
    player = sit(*(star((x, 6)) for x in (2, 3, 4)))
    screen = player.screen
    screen.orders.refused.emit("That will not do.")
    place = QRectF(screen.remark.geometry())
    assert screen.remark.isVisible() and not any(map(place.intersects, screen.stage.occupied()))


def test_a_ware_is_bought_where_it_is_dropped_or_clicked(sit):
    player = sit(star((2, 2), "major", 0), star((4, 4), "major", 0, "shipyard"))
    orders, price = player.screen.orders, cost_of(player.game.state, 0, Build(HOME, "tack"))
    tack, bare = tile(player, "Tack"), on_map(player, (2, 2))
    player.drag(tack, bare, bare, release=False)
    sites = dict(player.screen.stage.options.sites)
    assert [cell for cell, site in sites.items() if not site.refusal] == [(4, 4), HOME]
    assert sites[HOME].price == price
    assert callout(player) == ["Star C3 has no Capital or Shipyard, so it cannot build ships."]
    QTest.mouseRelease(tack[0], LEFT, PLAIN, tack[0].mapFromGlobal(bare[0].mapToGlobal(bare[1])))
    settle()
    assert not places(player) and orders.ware is None
    assert "Star C3 has no Capital or Shipyard" in player.words

    player.drag(tack, bare, on_map(player, (4, 4)))
    assert places(player) == [(4, 4)] and orders.ware is None
    player.keys("Esc", "1")
    player.click(HOME, SHIFT)
    player.click(HOME)
    assert places(player) == [(4, 4), HOME, HOME] and orders.ware is None


def test_every_token_explains_itself_after_a_pan(sit):
    gate = [Effect("gates", here=True)]
    system = star((3, 3), "minor", 1, "shipyard", tokens=5, effects=gate)
    player = sit(system, ship("tack", (3, 3), damage=2), rows=ROWS)
    stage = player.screen.stage
    stage.pan_by(QPoint(40, -30))
    stage.grab()
    near = (QPoint(x, y) for x in range(-48, 49, 6) for y in range(-48, 49, 6))
    titles = {stage.words_at(player.spot((3, 3)) + offset)[1].title for offset in near}
    assert titles >= {
        *("Star D4, D4", "The card of Star D4", "Pays 0 tokens a turn", "5 tokens unspent"),
        *("Shipyard", "Gate", "Blockade", "Red: 1 ship", "Will be taken at the end of the turn"),
    }
    assert [stage.words_at(player.spot(cell))[1].title for cell in ((0, 2), (1, 2))] == [
        "Nebula, A3",
        "The void",
    ]
