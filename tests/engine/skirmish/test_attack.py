import pytest

from battledeck.skirmish import events as ev
from battledeck.skirmish import stats
from battledeck.skirmish.abilities import Attack
from battledeck.skirmish.attack import exchange, land
from battledeck.skirmish.options import options
from tests.engine.skirmish import builders as b
from tests.engine.skirmish.builders import Drill, at, catalogue_with, foe, load_dice, only, scene

HERE, BESIDE, FAR = (0, 0), (1, 0), (5, 0)
SPENT = {"stress_lost": 50}


def terms(kind, *makers, **options):
    pair = scene(*makers, **options)
    return exchange(pair, *pair.fighters[:2], Attack(kind))


def blow(damage, location=b.UPPER_CHEST, *, kind="melee", cleave=False, ours=0, **status):
    options = {key: status.pop(key) for key in ("gritty", "token_cap") if key in status}
    target = foe(BESIDE, *status.pop("parts", ()), **status)
    found = terms(kind, at(HERE, disadvantages=ours), target, **options)
    spot = found.victim.spots[location % len(found.victim.spots)]
    return land(found.victim, spot, damage, found.hindrances, cleave=cleave)


@pytest.mark.parametrize(
    ("kind", "ours", "theirs"),
    [
        ("melee", "cca", "ref"),
        ("ranged", "rca", "ref"),
        ("mental", "pow", "pow"),
        ("transformation", "int", "for"),
    ],
)
def test_each_kind_has_its_own_attributes(kind, ours, theirs):
    assert terms(kind, at(HERE, changes={ours: 2}), foe(FAR, changes={theirs: -1})).edge == 6


@pytest.mark.parametrize(("attack", "dice"), [(4, None), (5, ()), (8, (3, 3, 3))])
def test_a_tie_hits_and_each_point_of_margin_adds_a_die(attack, dice, monkeypatch):
    load_dice(monkeypatch, defence=5, attack=attack)
    drill = Drill(at(HERE, "sword", "brawn"), foe(BESIDE))
    hit = only(ev.Attacked, drill.use(0, "strike", BESIDE))
    if dice is None:
        assert (hit.margin, hit.blow, drill[1].stress_lost) == (-1, None, 0)
    else:
        assert (hit.dice, hit.blow.rolled, drill[1].stress_lost) == (dice, *[25 + sum(dice)] * 2)


def test_cover_hinders_only_a_shot_and_keeps_it_off_the_low_locations():
    pair = at(HERE), foe(FAR)
    shot = terms("ranged", *pair, rows=("....=.",))
    assert (shot.edge, [spot.number for spot in shot.victim.spots]) == (-3, [0, 1, 2, 3, 4, 5])
    assert terms("mental", *pair, rows=("....=.",)).edge == 0
    assert len(terms("ranged", *pair).victim.spots) == 10


@pytest.mark.parametrize(("shape", "edges"), [("square", [2, 0, 0, 0]), ("hex", [2, *[0] * 5])])
def test_only_an_attack_from_behind_gains(shape, edges):
    turned = (foe(BESIDE, facing=facing) for facing in range(len(edges)))
    assert [terms("melee", at(HERE), each, shape=shape).edge for each in turned] == edges


def test_focusing_helps_one_attack(monkeypatch):
    load_dice(monkeypatch)
    drill = Drill(at(HERE, "rifle"), foe(FAR))
    drill.turn_of(0).use(0, "defend")
    drill.use(0, "focus")
    margins = [only(ev.Attacked, drill.turn_of(0).use(0, "shoot", FAR)).margin for _ in range(2)]
    assert margins == [2, 0]


def test_disadvantages_raise_the_damage_and_then_lower_it():
    assert blow(10, disadvantages=3, ours=1).landed == 20
    short = blow(3, disadvantages=1, ours=6)
    assert (short.raised, short.lowered, short.landed) == (1, 2, 0)


def test_advantages_are_used_only_on_what_gets_past_stress():
    results = [blow(damage, advantages=3) for damage in (50, 56, 70)]
    assert [(r.stress, r.saved, r.injury) for r in results] == [(50, 0, 0), (50, 2, 0), (50, 3, 5)]


def test_tokens_that_count_are_used_up_and_a_cap_spares_the_rest(monkeypatch):
    load_dice(monkeypatch, location=b.RIGHT_ARM)
    target = foe(BESIDE, advantages=5, disadvantages=3, stress_lost=45)
    drill = Drill(at(HERE, "sword", disadvantages=4), target, token_cap=2)
    assert only(ev.Attacked, drill.use(0, "strike", BESIDE)).blow.injury == 20 + 10 - 10 - 5 - 10
    # The Injury brings a new one.
    assert (drill[0].disadvantages, drill[1].advantages, drill[1].disadvantages) == (2, 3, 2)


def test_armour_guards_its_own_locations_before_they_scale_the_damage():
    assert [blow(n, parts=["vest"]).stress for n in (15, 19, 21)] == [0, 9, 21]
    assert [blow(21, n, parts=["vest"]).stress for n in (b.CHEST, b.HEAD)] == [15, 21]
    assert blow(15, b.HEAD, parts=["vest"]).stress == 15


def test_a_shield_guards_only_while_there_is_a_hand_for_it():
    more = catalogue_with('[equipment.pavise]\nname = "P"\nhands = 2\narmour = 9\ncovers = [0]')
    pair = scene(at(HERE, "pavise"), foe(FAR, "pavise", aspects=["maimed"]), catalogue=more)
    assert [stats.armour(pair, fighter, b.HEAD) for fighter in pair.fighters] == [9, 0]


def test_pain_comes_only_from_injury_and_goes_by_location():
    assert blow(50, b.GROIN).pain == 0
    assert [blow(58, n).pain for n in (b.HEAD, b.BELLY, b.GROIN, b.HIPS)] == [12, 10, 16, 8]


@pytest.mark.parametrize(("scale", "pain"), [(0, 0), (1.5, 15)])
def test_a_weapon_scales_pain(scale, pain):
    pair = scene(at(HERE), foe(BESIDE, **SPENT))
    victim = exchange(pair, *pair.fighters, Attack("ranged", pain=scale)).victim
    assert land(victim, victim.spots[b.HIPS], 10).pain == pain


def test_much_pain_at_once_stuns_and_no_fatigue_left_is_out():
    assert [blow(n, b.GROIN, **SPENT).stuns for n in (12, 13)] == [False, True]
    assert [blow(n, fatigue_lost=45, **SPENT).fate for n in (4, 5)] == ["standing", "out"]


def test_gritty_hits_skip_stress_unless_they_are_mental():
    assert [blow(9, kind=kind, gritty=True).injury for kind in ("melee", "ranged")] == [9, 9]
    assert blow(9, kind="mental", gritty=True).stress == 9


@pytest.mark.parametrize("location", [b.HEAD, b.UPPER_CHEST, b.HIPS])
def test_a_vital_location_fells_at_0_and_kills_below_it(location):
    fates = [blow(n, location, **SPENT).fate for n in (19, 20, 21)]
    assert fates == ["standing", "out", "dead"]


def test_only_cleave_severs_and_only_a_limb_at_0():
    cuts = [(19, b.LEFT_ARM, True), (20, b.LEFT_ARM, True), (30, b.LEFT_ARM, False), (20, 0, True)]
    assert [blow(n, at, cleave=c, **SPENT).severs for n, at, c in cuts] == [
        False,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("location", "weapons", "mov"),
    [(b.RIGHT_ARM, ["sword"], 2), (b.LEFT_LEG, ["sword", "rifle"], 1)],
)
def test_a_lost_arm_cannot_hold_and_a_lost_leg_slows(location, weapons, mov, monkeypatch):
    load_dice(monkeypatch, location=location)
    drill = Drill(at(HERE, "sword"), foe(BESIDE, "rifle", "sword"), gritty=True)
    drill.use(0, "strike", BESIDE)
    assert [each.weapon for each in options(drill.scene, drill[1]) if each.weapon] == weapons
    assert stats.stat(drill.scene, drill[1], "mov") == mov
    assert (drill[1].strength("bleeding"), drill[1].strength("wounded")) == (1, 1)


@pytest.mark.parametrize("advantages", [0, 3])
def test_a_mental_hit_that_empties_stress_causes_panic_and_never_injures(advantages):
    hits = [blow(n, kind="mental", advantages=advantages) for n in (49, 50, 52, 90)]
    assert [hit.panics for hit in hits] == [False, True, True, True]
    assert {(hit.injury, hit.saved, hit.location) for hit in hits} == {(0, 0, None)}
    assert not blow(0, kind="mental", **SPENT).panics


def test_only_shielding_stops_a_mental_hit():
    more = catalogue_with('[traits.calm]\nname = "C"\neffects = [{ stat = "shielding", add = 8 }]')
    victim = terms("mental", at(HERE), foe(FAR, "calm", "vest"), catalogue=more).victim
    assert [land(victim, victim.spots[0], n).stress for n in (8, 12, 14)] == [0, 6, 14]


def test_the_panicked_flee_or_cower_until_rallied(monkeypatch):
    load_dice(monkeypatch, defence=6)
    drill = Drill(at(HERE), at(BESIDE, "sword", aspects=["panicked"]), foe(FAR))
    assert [option.id for option in options(drill.scene, drill[1])] == ["flee", "cower"]
    drill.use(0, "rally", BESIDE)
    assert "strike" in [option.id for option in options(drill.scene, drill[1])]


@pytest.mark.parametrize(("attack", "strength"), [(1, 0), (2, 1), (4, 1), (5, 2), (8, 3)])
def test_a_transformation_grows_with_the_margin(attack, strength, monkeypatch):
    load_dice(monkeypatch, defence=2, attack=attack)
    drill = Drill(at(HERE, "mystic"), foe(FAR))
    drill.use(0, "hex", FAR)
    assert (drill[1].strength("slowed"), drill[1].stress_lost) == (strength, 0)


@pytest.mark.parametrize(("tier", "stress"), [("minor", 50), ("minion", 25)])
def test_a_middle_tier_has_one_track_and_armour_that_subtracts(tier, stress):
    hits = [blow(15 + stress + n, tier=tier, parts=["vest"]) for n in (19, 20, 21)]
    assert [(hit.injury, hit.fate) for hit in hits] == [(19, "standing"), (20, "out"), (21, "dead")]
    assert {hit.location for hit in hits} == {None}


def test_a_player_character_is_hit_as_a_major_one_is():
    assert blow(60, b.GROIN, tier="player") == blow(60, b.GROIN, tier="major")


def test_a_mook_falls_at_its_first_injury():
    assert [blow(n, tier="mook").fate for n in (10, 11)] == ["standing", "out"]


def test_a_crowd_attacks_by_its_numbers_and_loses_heads(monkeypatch):
    assert terms("melee", at(HERE, tier="crowd"), foe(BESIDE)).edge == 2
    assert [blow(n, tier="crowd").heads for n in (1, 20, 21, 999)] == [1, 1, 2, 6]
    load_dice(monkeypatch)
    drill = Drill(at(HERE, "sword", "brawn"), foe(BESIDE, tier="crowd", heads=3))
    drill.use(0, "strike", BESIDE)
    assert (drill[1].heads, drill[1].fate) == (1, "standing")
    drill.use(0, "strike", BESIDE)
    assert (drill[1].heads, drill.game.winners) == (0, (0,))


def test_a_blast_catches_friends_and_its_thrower_and_burns_only_past_armour(monkeypatch):
    load_dice(monkeypatch, location=b.BELLY)
    thrower = at(HERE, "grenade", disadvantages=2)
    drill = Drill(thrower, at((1, 1)), foe((2, 0), "vest"), foe((3, 0)))
    events = drill.use(0, "throw", BESIDE)
    assert [event.target for event in events if isinstance(event, ev.Attacked)] == [0, 1, 2]
    assert [fighter.strength("burning") for fighter in drill.scene.fighters] == [1, 1, 0, 0]
    assert drill[0].disadvantages == 0
