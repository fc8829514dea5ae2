import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battledeck.core.ruleset import Record
from battledeck.skirmish import events as ev
from battledeck.skirmish import legal_uses, stats
from battledeck.skirmish.acts import answer
from battledeck.skirmish.effects import Effect, layered
from battledeck.skirmish.harm import attach
from battledeck.skirmish.play import Cue, Play
from battledeck.skirmish.state import Skirmish
from tests.engine.skirmish import builders as b
from tests.engine.skirmish.builders import Drill, at, catalogue_with, foe, load_dice, only, scene

HERE, BESIDE, FAR = (0, 0), (1, 0), (5, 0)


def with_effects(*effects, more=""):
    """A catalogue with the trait `odd`."""
    return catalogue_with(f'[traits.odd]\nname = "Odd"\neffects = [{", ".join(effects)}]\n{more}')


def with_ability(keys, more=""):
    """A catalogue with the trait `able`, which gives the ability `act`."""
    trait = '[traits.able]\nname = "Able"\nabilities = ["act"]'
    return catalogue_with(f'{trait}\n[abilities.act]\nname = "Act"\n{keys}\n{more}')


def test_effects_set_then_add_then_multiply_then_cap():
    effects = [
        (Effect(multiply=1.5), 1),
        (Effect(add=2), 2),
        (Effect(set=7), 1),
        (Effect(set=3), 1),
    ]
    assert layered(100, effects) == 16
    assert layered(100, [(Effect(cap=12), 1), *effects, (Effect(cap=14), 1)]) == 12


amounts = st.integers(-1000, 1000)
changes = st.builds(
    Effect, set=st.none() | amounts, add=amounts, multiply=st.floats(0, 10), cap=st.none() | amounts
)


@given(amounts, st.lists(st.tuples(changes, st.integers(1, 9)), max_size=6), st.randoms())
def test_a_stat_is_the_same_in_any_order(base, effects, random):
    assert layered(base, random.sample(effects, len(effects))) == layered(base, effects)


CLASHING = catalogue_with(
    """
[aspects]
a = { name = "A", effects = [{ stat = "str", set = 5 }, { stat = "ego", multiply = 0.7 }] }
b = { name = "B", effects = [{ stat = "str", add = 2, has = ["c"] }], immune = ["slowed"] }
c = { name = "C", effects = [{ on = "turn", does = [{ does = "harm", amount = 40 }] }] }
d = { name = "D", effects = [{ on = "turn", does = [{ does = "detach", aspect = "c" }] }] }
e = { name = "E", effects = [{ on = "turn", lacks = ["c"], does = [{ does = "advantage" }] }] }
"""
)
ARRIVALS = [("a", 1), ("b", 1), ("b", 2), ("c", 1), ("d", 1), ("e", 1), ("slowed", 3)]


def after_arrivals(arrivals):
    play = Play(Record(Skirmish(scene(at(HERE), catalogue=CLASHING), 0), b.RULESET.apply))
    for aspect, strength in arrivals:
        attach(play, 0, aspect, strength)
        answer(play)
    vigor = stats.stat(play.scene, play[0], "vigor")
    play.cues.append(Cue("turn", 0))
    answer(play)
    return vigor, play[0]


@settings(max_examples=40)
@given(st.permutations(ARRIVALS))
def test_a_fighter_is_the_same_in_whatever_order_its_aspects_arrive(arrivals):
    vigor, fighter = after_arrivals(arrivals)
    assert (vigor, fighter) == after_arrivals(ARRIVALS)
    assert (vigor, fighter.strength("slowed"), fighter.advantages) == (90, 0, 0)


@pytest.mark.parametrize(
    ("condition", "edge"),
    [
        ('has = ["engaged"]', 3),
        ('lacks = ["engaged"]', 0),
        ('has = ["injured"]', 0),
        ('has = ["shaken", "sword"]', 3),
        ('against = ["enemy", "adjacent"]', 3),
        ('against = ["ally"]', 0),
        ('against = ["behind"]', 0),
        ("level = 2", 0),
    ],
)
def test_an_effect_waits_for_its_conditions(condition, edge):
    more = with_effects(f'{{ stat = "melee", add = 3, {condition} }}')
    pair = scene(at(HERE, "odd", "sword", stress_lost=1), foe(BESIDE), catalogue=more)
    assert stats.stat(pair, pair.fighters[0], "melee", pair.fighters[1]) == edge


@pytest.mark.parametrize(
    ("trigger", "on_a_hit", "on_a_miss"),
    [
        ("attack", [0], [0]),
        ("hit", [0], []),
        ("miss", [], [0]),
        ("struck", [1], []),
        ("dodge", [], [1]),
        ("injured", [1], []),
    ],
)
def test_each_trigger_of_an_attack(trigger, on_a_hit, on_a_miss, monkeypatch):
    more = with_effects(f'{{ on = "{trigger}", does = [{{ does = "advantage", to = "self" }}] }}')
    for die, expected in ((5, on_a_hit), (4, on_a_miss)):
        load_dice(monkeypatch, attack=die)
        drill = Drill(at(HERE, "odd"), foe(BESIDE, "odd"), catalogue=more, gritty=True)
        drill.use(0, "punch", BESIDE)
        assert [fighter.id for fighter in drill.scene.fighters if fighter.advantages] == expected


def test_effects_answer_a_move_and_a_felling(monkeypatch):
    load_dice(monkeypatch)
    gain = '{{ on = "{}", does = [{{ does = "advantage", amount = {}, to = "self" }}] }}'
    more = with_effects(gain.format("move", 1), gain.format("fell", 2))
    drill = Drill(at(HERE, "odd", "sword"), foe((2, 0), tier="mook"), foe(FAR), catalogue=more)
    drill.use(0, "move", BESIDE)
    assert drill[0].advantages == 1
    drill.use(0, "strike", (2, 0))
    assert drill[0].advantages == 3


def test_an_aspect_lasts_its_bearers_turns_and_harm_passes_armour(monkeypatch):
    load_dice(monkeypatch, location=b.BELLY)
    drill = Drill(at(HERE, "grenade"), foe(FAR, "vest", disadvantages=1))
    drill.use(0, "throw", FAR)
    before = drill[1].stress_lost
    for _ in range(4):
        drill.wait_a_round()
    assert (drill[1].stress_lost - before, drill[1].strength("burning")) == (16, 0)


@pytest.mark.parametrize(("loss", "state"), [(24, (0, True)), (25, (1, True)), (99, (0, False))])
def test_any_large_loss_of_fatigue_stuns_and_a_whole_one_fells(loss, state):
    keys = f'verb = "use"\ntargets = [{{}}]\ndoes = [{{ does = "fatigue", amount = -{loss} }}]'
    drill = Drill(at(HERE, "able"), foe(BESIDE), catalogue=with_ability(keys))
    drill.use(0, "act", BESIDE)
    assert (drill[1].strength("stunned"), drill[1].standing) == state


def test_one_whose_pool_of_fatigue_shrinks_to_nothing_is_out():
    keys = 'verb = "use"\ntargets = [{}]\ndoes = [{ does = "attach", aspect = "frail" }]'
    drill = Drill(at(HERE, "able"), foe(BESIDE, fatigue_lost=40), catalogue=with_ability(keys))
    drill.use(0, "act", BESIDE)
    assert drill[1].fate == "out"


SEESAW = """
[aspects.up]
name = "Up"
effects = [{ on = "attached", aspect = "up", does = [
    { does = "detach", aspect = "up" }, { does = "attach", aspect = "down" },
] }]
[aspects.down]
name = "Down"
effects = [{ on = "attached", aspect = "down", does = [
    { does = "detach", aspect = "down" }, { does = "attach", aspect = "up" },
] }]
"""


def test_effects_that_set_each_other_off_are_stopped_and_reported_and_play_goes_on():
    more = with_ability('verb = "use"\ndoes = [{ does = "attach", aspect = "up" }]', SEESAW)
    drill = Drill(at(HERE, "able"), foe(FAR), catalogue=more)
    assert only(ev.Looped, drill.use(0, "act")).aspects == ("down", "up")
    drill.wait_a_round()
    assert drill.scene.round == 2


def test_hiding_again_whenever_found_is_stopped():
    again = '{ on = "detached", does = [{ does = "attach", aspect = "hidden" }] }'
    drill = Drill(at(HERE), foe(BESIDE, "odd", aspects=["hidden"]), catalogue=with_effects(again))
    assert ev.Looped(("odd",)) in drill.end(0)


def test_many_honest_effects_are_no_loop():
    busy = '{ on = "attached", does = [{ does = "stress" }] }'
    keys = 'verb = "use"\ntargets = [{ range = 20, inferred = true }]\n'
    keys += 'does = [{ does = "attach", aspect = "slowed" }]'
    more = with_ability(keys, f'[traits.odd]\nname = "Odd"\neffects = [{", ".join([busy] * 8)}]')
    crowd = [foe((n % 14, 1 + n // 14), "odd") for n in range(30)]
    events = Drill(at(HERE, "able"), *crowd, catalogue=more).use(0, "act")
    assert sum(isinstance(event, ev.Attached) for event in events) == 31
    assert not any(isinstance(event, ev.Looped) for event in events)


class TestExtremes:
    def test_huge_factors_are_bounded(self):
        assert [layered(n, [(Effect(multiply=10), 9)] * 60) for n in (0, 1)] == [0, 100_000]

    @pytest.mark.parametrize("add", [1000, -1000])
    def test_every_stat_at_its_limit_can_be_played(self, add):
        names = (
            "cca",
            "rca",
            "int",
            "vigor",
            "ego",
            "endurance",
            "mov",
            "hacking",
            "pain",
            "damage",
        )
        more = with_effects(*(f'{{ stat = "{n}", add = {add}, multiply = 10 }}' for n in names))
        fighters = at(HERE, "odd", "sword", "rifle", "mystic", "nimble"), foe(BESIDE, "odd")
        uses = legal_uses(Drill(*fighters, catalogue=more).game.view(0), 0)
        for use in {use.ability: use for use in uses}.values():
            assert Drill(*fighters, catalogue=more).submit(use)

    def test_an_ability_that_gives_its_time_back_runs_out(self):
        more = with_ability('verb = "use"\ntime = 1\ndoes = [{ does = "time", amount = 9 }]')
        drill = Drill(at(HERE, "able"), foe(FAR), catalogue=more)
        for _ in range(12):
            drill.use(0, "act")
        assert legal_uses(drill.game.view(0), 0) == []

    def test_two_wide_choices_before_one_that_cannot_be_made_are_not_searched(self):
        cell = '{ what = "cell", range = 60, sight = false }'
        more = with_ability(f'verb = "use"\ntargets = [{cell}, {cell}, {{ has = ["ally"] }}]')
        drill = Drill(at(HERE, "able"), foe(FAR), catalogue=more, rows=("." * 60,) * 60)
        assert "act" not in {use.ability for use in legal_uses(drill.game.view(0), 0)}

    def test_a_battle_in_which_all_fall_before_it_starts_is_a_draw(self):
        more = with_effects('{ on = "detached", does = [{ does = "fatigue", amount = -99 }] }')
        pair = (each(cell, "odd", aspects=["hidden"]) for each, cell in ((at, HERE), (foe, BESIDE)))
        state = b.RULESET.start(scene(*pair, catalogue=more).setup, 0)
        assert state.scene.outcome.reason == "Nobody is left."
