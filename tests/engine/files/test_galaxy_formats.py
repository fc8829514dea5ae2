"""A living galaxy's files in format 1. They keep apart, as a scenario uses the laws beside it."""

import pytest

import battledeck
from battledeck import BadFile
from battledeck import voyage as v
from battledeck.files.documents import read_document
from battledeck.voyage.laws import Fortunes
from battledeck.voyage.peoples.cultures import Culture, Wish
from battledeck.voyage.senate.offices import navy_of
from tests.engine.files.samples import FIXTURES, sample, write

GALAXY = FIXTURES / "galaxy"


def test_format_1_laws_open_whole():
    laws = read_document(GALAXY / "laws.toml").value
    assert (laws.pods.stay, laws.pods.boons) == (6, {"join": 2, "archaeological": 2, "rumour": 1})
    assert (laws.secrets.most_levels, laws.secrets.cover_up) == (5, "cover-ups/loose-ends")
    assert (laws.invasions.every, laws.invasions.raiders) == ((40, 50), (2, 3))
    assert (laws.religion.luck, laws.religion.cards["merciful"]) == (Fortunes(12, 8, 2, 1), ())
    assert (laws.senate.titles, laws.senate.most_secrets) == (("Préfet", "Admiral"), 2)
    assert laws.gates.fee == 10


def test_format_1_peoples_open_whole():
    found = read_document(GALAXY / "peoples.toml").value
    gauls = "gauls", "Gaulois", "Gallic", "weaponry", 2, "lance", "etruscans", "stag"
    assert found.peoples[0] == Culture(*gauls, "They fear only the sky.")
    assert found.wishes[0] == Wish(
        "survey", "A survey", "science", "sensor", "They are a little lost."
    )
    assert (found.relics, found.hordes) == (("Une clé", "A second thought"), ("Grêle",))


def test_a_format_1_scenario_opens_whole_with_the_laws_and_peoples_beside_it():
    career = battledeck.new_game(GALAXY / "scenario.toml").state
    setup, world = career.setup, career.world
    assert (setup.devotion, setup.duel, world.invasion.arrives) == (True, "effort", 12)
    assert setup.systems == ("peoples", "secrets", "invasions", "religion", "senate")
    assert (len(world.peoples.pods), world.peoples.influence[1]) == (12, {"gauls": 9, "minoans": 4})
    assert [each.met for each in world.captains] == [("peoples", "senate")] * 2 + [()]


def test_a_format_1_save_opens_whole_with_every_system_in_use_and_plays_on():
    game = battledeck.load(GALAXY / "save.json")
    # As the version that wrote the file reported it.
    assert game.digest() == "e29d716c7578e76d128ddbcb93125da52041bd547563b6558368bc19b1f9590f"
    world, company = game.state.world, game.state.world.exchange.company("Étoile")
    assert (world.turn, game.to_act, game.draft(0).business) == (26, (0, 2), (v.Vote(2),))
    assert (company.gates, company.tender.quarry) == ((0, 20), "Zenith")
    assert [len(each) for each in (world.senate.senators, world.senate.bills)] == [2, 2]
    assert (world.senate.office("Préfet").purse, len(navy_of(world, 0))) == (76, 2)
    assert ([each.price for each in world.offers], world.captains[2].prophet) == (
        [24, 22],
        "mighty",
    )
    assert len(world.invasion.raiders) == 3

    game.submit(0, v.Commit(business=(v.Assent("Zenith"), v.Accept(world.offers[1].id))))
    game.submit(2, v.Commit())
    after = game.state.world
    assert (after.turn, after.exchange.company("Zenith"), len(after.senate.bills)) == (27, None, 1)
    assert 0 in after.secret(world.offers[1].secret.id).holders
    while game.state.world.turn < 29:
        seat = game.to_act[0]
        game.submit(seat, *battledeck.bot("easy", seat).choose(game.view(seat)))
    assert game.state.world.senate.acts[-1].turn == 27
    while game.undo():
        pass
    assert game.state.world.exchange.companies == ()


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("laws", "lucky = 12", "lucky = 90", "religion.luck: the shares come to more than 100"),
        ("laws", "[2, 3]", "[3, 2]", "invasions.raiders: give the least first"),
        ("laws", "join = 2, exploration", "exploration", 'pods.prices: "join" is missing'),
        ("laws", '"Admiral"', '"Préfet"', "two offices have one title"),
        ("laws", ', "beam"]', "]", "senate.pod_modules: it needs a weapon"),
        ("laws", '"wrath"', '"wroth"', 'no officer card "wroth". Did you mean "wrath"'),
        ("laws", "loose-ends", "no-ends", "no adventure with a cover-up"),
        ("peoples", 'id = "minoans"', 'id = "gauls"', r'peoples\[3\].id: "gauls" is already taken'),
        ("peoples", 'enemy = "gauls"', "", "each name the other"),
        ("peoples", '"lance"', '"lunce"', r"peoples\[1\].module"),
        ("scenario", "minoans = 4", "minions = 4", 'no people "minions". Did you mean "minoans"'),
        (
            "scenario",
            '["gates"]',
            '["secrets"]',
            "first_invasion: this career is without invasions",
        ),
    ],
)
def test_a_slip_is_refused_with_its_place(tmp_path, name, old, new, cause):
    for each in ("laws", "peoples", "scenario"):
        write(
            tmp_path / f"{each}.toml", sample(f"galaxy/{each}.toml", *(old, new) * (each == name))
        )
    with pytest.raises(BadFile, match=cause):
        battledeck.new_game(tmp_path / "scenario.toml")
