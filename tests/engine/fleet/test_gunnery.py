"""Cloaks, aimed fire and critical dice."""

from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from battledeck.core.errors import Invalid
from battledeck.fleet import Fire, Special
from battledeck.fleet import events as ev
from battledeck.fleet.design import Shield
from battledeck.fleet.effects import Effect
from battledeck.fleet.forecast import forecast, volley_of
from battledeck.fleet.modules import MODULE
from battledeck.fleet.narration import narrate
from battledeck.fleet.officers import Officers
from tests.engine.fleet.builders import (
    BEAM,
    CATALOGUE,
    IMPULSE,
    MODULES,
    TUNING,
    battle,
    dealt,
    fizzle,
    gunship,
    mount,
    of,
    only,
    play_round,
    primed,
    ship,
    weapon_type,
    with_card,
)

HERE, NEAR, FAR = (2, 5), (5, 5), (6, 5)


class TestCloaks:
    @pytest.mark.parametrize(
        ("cell", "sensors", "seen"),
        [(NEAR, 0, True), (FAR, 0, False), (FAR, 2, False), (FAR, 3, True)],
    )
    def test_beyond_the_short_band_it_takes_more_sensor_levels(self, cell, sensors, seen):
        seeker = primed(gunship(0, HERE, 1, mount("sensor")), *[1] * sensors)
        events = play_round(
            battle(seeker, primed(ship(1, cell, mount("cloak", 2)), 0)), {0: [Fire()]}
        )
        assert only(events, ev.Fired) if seen else "cloaked" in fizzle(events)

    @pytest.mark.parametrize(("mass", "volleys"), [(99, 2), (100, 1)])
    def test_firing_drops_ones_own_cloak_after_that_tick(self, mass, volleys):
        hider = primed(gunship(1, FAR, 1, mount("cloak"), mass=mass), 1)
        events = play_round(
            battle(gunship(0, HERE, 1, mass=100), hider), {0: [Fire()], 1: [Fire()]}
        )
        assert len(of(events, ev.Fired)) == volleys

    def test_it_lasts_until_upkeep(self):
        game = battle(gunship(0, HERE, 1), primed(ship(1, FAR, mount("cloak")), 0))
        play_round(game)
        assert only(play_round(game, {0: [Fire()]}), ev.Fired).target == 1


class TestAim:
    SURE = replace(CATALOGUE, tuning=replace(TUNING, aim_score=1))

    def hits(self, cell):
        ships = gunship(0, HERE, 4), ship(1, cell, IMPULSE, mount("beam", 2))
        games = (battle(*ships, seed=seed) for seed in range(40))
        return [only(play_round(game, {0: [Fire(1, aim=1)]}), ev.Hit) for game in games]

    def test_in_the_short_band_a_score_of_7_strips_cards_and_a_lower_one_hits_the_hull(self):
        hits = self.hits(NEAR)
        assert {hit.score >= 7 for hit in hits} == {True, False}
        for hit in hits:
            aimed = (1,) * (hit.through // 2), 0
            assert (hit.stripped, hit.marked) == (aimed if hit.score >= 7 else (None, hit.through))
            assert hit.rads == hit.through

    def test_further_off_it_always_hits_the_hull(self):
        assert {(hit.stripped, hit.marked) for hit in self.hits(FAR)} == {(None, 4)}

    def test_on_a_fallback_target_one_module_becomes_its_type(self):
        ships = gunship(0, HERE, 2), ship(1, (18, 5), BEAM), ship(1, NEAR, IMPULSE, BEAM)
        hit = only(play_round(battle(*ships, catalogue=self.SURE), {0: [Fire(1, aim=0)]}), ev.Hit)
        assert (hit.target, set(hit.stripped)) == (2, {1})

    def test_the_card_that_absorbed_is_not_stripped_as_well(self):
        ships = gunship(0, HERE, 20), primed(ship(1, NEAR, mount("screen")), 0)
        events = play_round(battle(*ships, catalogue=self.SURE), {0: [Fire(aim="defence")]})
        assert only(events, ev.Hit).stripped == (0,) * 4

    def test_the_odds_of_an_aim_at_nothing_are_those_of_the_hull(self):
        view = battle(gunship(0, HERE, 99), ship(1, NEAR, BEAM)).view(0)
        odds = volley_of(forecast(view, {0: (Fire(aim="warp"),)})[0].steps[0]).odds
        assert (odds.kill, odds.on_aim) == (pytest.approx(1), 0)


class TestCriticalDice:
    EFFECTS = Effect("blind"), Effect("strip", 2, "weapon")
    TYPES = replace(
        CATALOGUE, modules={**MODULES, "beam": weapon_type("Beam", 0, "beam", criticals=EFFECTS)}
    )

    def game(self, seed, dice=2, weaponry=1, cards=1):
        officers = Officers(weaponry, critical_dice=dice)
        own = primed(ship(0, HERE, BEAM, officers=officers, catalogue=self.TYPES), *[0] * cards)
        target = ship(1, FAR, BEAM, mount("screen"), shield=Shield(1, 1), deflector=5, hull=900)
        return battle(own, primed(target, 1), seed=seed)

    @pytest.mark.parametrize(("dice", "weaponry", "live"), [(2, 1, 2), (1, 1, 1), (2, 0, 0)])
    def test_each_that_shows_a_6_sets_off_the_effect_for_that_die(self, dice, weaponry, live):
        sixes = set()
        for seed in range(40):
            events = play_round(self.game(seed, dice, weaponry), {0: [Fire()]})
            faces = only(events, ev.Hit).dice
            assert len(faces) == 1 + 5
            expected = ev.Change(penalty=1), ev.Change(lost=(0, 0))
            changes = [event.change for event in of(events, ev.Altered)]
            assert changes == [expected[die] for die in range(live) if faces[die] == 6]
            sixes |= {die for die in (0, 1) if faces[die] == 6}
        assert sixes == {0, 1}

    def test_exact_odds_still_agree_with_play(self):
        odds = volley_of(forecast(self.game(0, cards=3).view(0), {0: (Fire(),)})[0].steps[0]).odds
        samples, counts, criticals = 1000, Counter(), 0
        for seed in range(samples):
            events = play_round(self.game(seed, cards=3), {0: [Fire()]})
            counts[sum(hit.through for hit in of(events, ev.Hit))] += 1
            criticals += len(of(events, ev.Altered))
        sampled = np.cumsum([counts[damage] / samples for damage in range(len(odds.pmf))])
        assert criticals == pytest.approx(samples * 3 * 2 / 6, rel=0.15)
        assert np.abs(sampled - np.cumsum(odds.pmf)).max() < 0.07

    @pytest.mark.parametrize(
        "effect", [Effect("expose"), Effect("strip", on="defence"), Effect("strip")]
    )
    def test_an_effect_that_could_change_the_volleys_damage_is_refused(self, effect):
        with pytest.raises(Invalid, match=r"criticals\[1\]"):
            MODULE.verify(weapon_type("Gun", 0, "beam", criticals=(effect,)), None)


def test_a_volley_is_told_before_a_special_card_that_follows_it():
    game = battle(dealt(gunship(0, HERE, 1)), ship(1, FAR), catalogue=with_card("blind"))
    play_round(game, {0: [Fire(), Special("card")]})
    story = list(game.story(1))
    volley = next(entry for entry in narrate(story) if "fires on" in entry.text)
    assert isinstance(story[volley[0]][0], ev.Hit)
