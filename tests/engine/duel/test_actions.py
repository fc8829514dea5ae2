import pytest

from battledeck.duel import Cover, SetRange
from battledeck.duel.events import Covered, Exchanged
from battledeck.fleet import AtLeast, Capture, Fire, HasFired, Not, Prime, Wait
from battledeck.fleet.events import Boarded
from tests.engine.duel.builders import HULK, bout, cards, duel, duellist, ready
from tests.engine.fleet.builders import (
    BEAM,
    fizzle,
    holding,
    mount,
    of,
    only,
    play_round,
    primed,
)

LANCE = mount("lance")


class TestRange:
    @pytest.mark.parametrize("attacker", [0, 1])
    @pytest.mark.parametrize(
        ("sensors", "cloak", "expected"),
        [(3, 2, "long"), (2, 2, "short"), (1, 0, "long"), (0, 0, "short")],
    )
    def test_the_first_attack_sets_it_by_sensors_against_cloak(
        self, sensors, cloak, expected, attacker
    ):
        seeker = ready(0, LANCE, *[mount("sensor", sensors)] * bool(sensors))
        game = duel(seeker, ready(1, LANCE, *[mount("cloak", cloak)] * bool(cloak)))
        play_round(game, {attacker: [Fire()]})
        assert bout(game).range == expected

    def test_sensors_primed_after_it_change_nothing(self):
        game = duel(duellist(0, LANCE, mount("sensor")), duellist(1, HULK))
        play_round(game, {0: [Prime(0), Fire(), Prime(1), Prime(0), Fire()]})
        assert bout(game).range == "short"

    def race(self, ours, theirs):
        ships = (
            primed(duellist(seat, BEAM, mount("impulse", tech)), 1)
            for seat, tech in enumerate((ours, theirs))
        )
        game = duel(*ships, at="long")
        play_round(game, {0: [SetRange("short")]})
        return game

    def test_close_with_impulse_5_against_3_is_short_and_2_remain(self):
        game = self.race(5, 3)
        assert (bout(game).range, bout(game).surplus) == ("short", (2, 0))
        assert [ship.primed_levels("impulse") for ship in game.state.ships] == [0, 0]

    @pytest.mark.parametrize("theirs", [3, 4])
    def test_with_none_left_the_range_stays(self, theirs):
        assert bout(self.race(3, theirs)).range == "long"

    def test_the_surplus_counts_in_the_next_such_action(self):
        game = self.race(5, 3)
        play_round(game, {0: [], 1: [Prime(1), SetRange("long")]})
        assert (bout(game).range, bout(game).surplus) == ("long", (0, 1))

    def test_a_won_open_before_the_first_attack_sets_it(self):
        game = duel(ready(0, mount("missile"), mount("impulse")), duellist(1, HULK))
        assert only(play_round(game, {0: [SetRange("long"), Fire()]}), Exchanged).through == 3


class TestFire:
    def test_7_hits_on_a_tech_3_module_remove_2_cards_and_give_7_rads(self):
        game = duel(ready(0, BEAM, mount("lance", 2)), duellist(1, mount("beam", 3)))
        volley = only(play_round(game, {0: [Fire(1, aim=0)]}), Exchanged)
        assert (volley.through, volley.radiation[0], cards(game, 1)) == (7, 7, [3])

    def test_at_long_range_it_leaves_a_primed_beam_primed(self):
        game = duel(ready(0, BEAM, mount("missile")), duellist(1, HULK), at="long")
        assert only(play_round(game, {0: [Fire()]}), Exchanged).through == 3
        assert [len(module.primed) for module in game.state.ships[0].modules] == [1, 0]

    @pytest.mark.parametrize(
        ("weapon", "short", "long"),
        [
            ("beam", 3, 0),
            ("lance", 2, 2),
            ("missile", 0, 3),
            ("fighter", 1, 1),
            ("dirty-bomb", 1, 0),
            ("tunneller", 1, 1),
        ],
    )
    def test_each_weapon_makes_its_hits_per_tech_level(self, weapon, short, long):
        for at, hits in (("short", short), ("long", long)):
            game = duel(ready(0, mount(weapon, 2)), duellist(1, HULK), at=at)
            events = play_round(game, {0: [Fire()]})
            assert sum(volley.through for volley in of(events, Exchanged)) == 2 * hits

    def test_a_dirty_bomb_gives_3_rads_a_point(self):
        game = duel(ready(0, mount("dirty-bomb", 2)), duellist(1, HULK))
        assert only(play_round(game, {0: [Fire()]}), Exchanged).radiation[0] == 6

    @pytest.mark.parametrize(
        ("weapon", "at", "absorbed"),
        [
            (mount("missile", 3), "long", ((4, 3), (2, 2), (1, 1))),
            (mount("beam", 3), "short", ((3, 3), (1, 1))),
            (mount("fighter", 3), "short", ((2, 2), (1, 1))),
            (mount("tunneller", 3), "short", ()),
            (mount("missile"), "long", ((4, 3),)),
        ],
    )
    def test_defences_absorb_in_the_tables_order(self, weapon, at, absorbed):
        defences = map(mount, ("shield", "turret", "screen", "jammer", "guard"))
        game = duel(ready(0, weapon), ready(1, HULK, *defences), at=at)
        assert only(play_round(game, {0: [Fire()]}), Exchanged).absorbed == absorbed

    def test_a_defence_is_used_up_whole(self):
        game = duel(ready(0, LANCE, LANCE), ready(1, HULK, mount("screen", 3)))
        assert only(play_round(game, {0: [Fire()]}), Exchanged).through == 2

    def test_held_cards_are_lost_before_primed_ones(self):
        game = duel(ready(0, BEAM), primed(duellist(1, BEAM), 0, 0))
        play_round(game, {0: [Fire()]})
        (beam,) = game.state.ships[1].modules
        assert (beam.held, len(beam.primed)) == (0, 2)

    @pytest.mark.parametrize(("aim", "left"), [(None, [5, 2]), ("impulse", [2, 5]), (0, [2, 5])])
    def test_it_aims_at_weapons_unless_told_otherwise(self, aim, left):
        game = duel(ready(0, BEAM), duellist(1, mount("impulse"), BEAM))
        play_round(game, {0: [Fire(1, aim=aim)]})
        assert cards(game, 1) == left

    def test_hits_on_a_type_fall_at_random_in_whole_cards(self):
        def left(seed):
            game = duel(ready(0, BEAM), duellist(1, BEAM, mount("beam", 2)), seed=seed)
            play_round(game, {0: [Fire(aim="beam")]})
            return tuple(cards(game, 1))

        assert set(map(left, range(20))) == {(2, 5), (4, 4)}

    def test_the_card_that_absorbed_is_not_stripped_as_well(self):
        game = duel(ready(0, mount("beam", 4)), ready(1, HULK, mount("screen")))
        assert only(play_round(game, {0: [Fire(aim="screen")]}), Exchanged).stripped == (1,) * 4


class TestCapture:
    def board(self, troops, *defences, at="short", prize=1, held=3):
        target = holding(duellist(1, HULK, BEAM, *defences, ore={"X1": 9}), 1, held)
        target = primed(target, *range(2, len(target.modules)))
        game = duel(ready(0, BEAM, troops), target, at=at)
        return game, play_round(game, {0: [Capture(1, prize)]})

    def test_a_module_taken_to_no_cards_changes_ships(self):
        game, _ = self.board(mount("marine"))
        ours, theirs = game.state.ships
        assert [module.kind for module in ours.modules] == ["beam", "marine", "beam"]
        assert [module.fitted for module in theirs.modules] == [True, False]
        assert (ours.mass, theirs.mass) == (3, 1)

    def test_it_spends_only_troops_and_short_of_the_last_card_only_strips(self):
        game, events = self.board(mount("marine"), held=4)
        assert (only(events, Boarded).stripped, only(events, Boarded).taken) == ((1, 1, 1), False)
        assert cards(game, 0) == [5, 4]

    @pytest.mark.parametrize(
        ("troops", "defence", "through"),
        [
            ("marine", "shield", 0),
            ("commando", "shield", 0),
            ("marine", "turret", 9),
            ("commando", "turret", 0),
            ("marine", "guard", 7),
            ("commando", "guard", 4),
            ("commando", "screen", 6),
        ],
    )
    def test_shields_and_turrets_stop_and_guards_absorb(self, troops, defence, through):
        _, events = self.board(mount(troops, 3), mount(defence))
        assert only(events, Boarded).through == through

    def test_only_commandos_cross_at_long_range(self):
        assert "reaches" in fizzle(self.board(mount("marine"), at="long")[1])
        assert only(self.board(mount("commando"), at="long")[1], Boarded).through == 2

    def test_it_may_take_ore_instead(self):
        game, _ = self.board(mount("marine"), prize="ore", held=5)
        assert [dict(ship.ore)["X1"] for ship in game.state.ships] == [3 - 1, 9 - 3]  # 1 at upkeep.

    def test_a_guard_module_whose_last_card_falls_is_taken_too(self):
        _, events = self.board(mount("marine", 2), mount("guard"), prize=2)
        assert only(events, Boarded).taken


class TestCover:
    def fight(self, weapon, *deck):
        spare = ready(0, mount("fighter", 2))
        game = duel(duellist(0, HULK), spare, ready(1, weapon))
        return play_round(game, {1: deck, 2: [Wait(), Wait(), Fire()]})

    @pytest.mark.parametrize(("weapon", "through"), [(BEAM, 1), (mount("tunneller", 3), 3)])
    def test_fighters_defend_a_fleet_mate(self, weapon, through):
        assert only(self.fight(weapon, Cover(0)), Exchanged).through == through

    @pytest.mark.parametrize(
        ("when", "sent"),
        [
            (AtLeast("primed", 1, kind="fighter"), True),
            (AtLeast("round", 2), False),
            (AtLeast("rads", 0, "target"), False),
            (Not(HasFired()), True),
        ],
    )
    def test_a_ship_with_no_opponent_still_tests_its_conditions(self, when, sent):
        assert bool(of(self.fight(BEAM, Cover(when=when)), Covered)) == sent
