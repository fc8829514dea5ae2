import pytest

from battledeck.files.stock import Stock
from battledeck.skirmish.character import Character
from battledeck.skirmish.odds import margins
from battledeck.skirmish.sparring import Terms, bouts
from battledeck.skirmish.squads import Member
from battledeck.skirmish.tuning import catalogue_of

CATALOGUE = catalogue_of(Stock())
ARMED = Member(own=Character("Ada", ("average",), equipment=("sword", "pistol")))
BARE = Member(own=Character("Bo", ("average",)))


def first(weapon, **terms):
    found = bouts(ARMED, BARE, CATALOGUE, Terms(**terms))
    plain = (b for b in found if b.option.weapon == weapon and not b.option.ability.accuracy)
    return next(plain)


@pytest.mark.parametrize(
    ("weapon", "terms", "edge"),
    [
        ("sword", {}, 0),
        ("sword", {"cover": True}, 0),
        ("sword", {"behind": True}, 2),
        ("pistol", {"cover": True}, -3),
        ("pistol", {"cover": True, "behind": True}, -1),
    ],
)
def test_cover_and_facing_move_the_chance_to_hit(weapon, terms, edge):
    option, odds, _ = first(weapon, **terms)
    assert odds.hit == pytest.approx(sum(margins(edge + option.attack.accuracy).values()))


@pytest.mark.parametrize("term", ["spent", "gritty"])
def test_with_no_stress_in_the_way_all_damage_is_injury(term):
    fresh, bared = first("sword"), first("sword", **{term: True})
    assert (fresh.stress, bared.stress, bared.odds.stress) == (50, 0, 0)
    assert bared.odds.injury == pytest.approx(fresh.odds.mean)
