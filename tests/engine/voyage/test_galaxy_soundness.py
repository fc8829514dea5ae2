"""A living galaxy's save that another program has changed and sealed again."""

import json
from functools import cache

import msgspec
import pytest

from battledeck import BadFile, load
from battledeck.voyage import Commit, Liquidate
from tests.engine.files.samples import FIXTURES, sample
from tests.engine.files.test_mutants import resealed

SAVE, WORLD = "galaxy/save.json", "first.world"
SENATE, COMPANY = f"{WORLD}.senate", f"{WORLD}.exchange.companies.0"
CLAUSE = f"{SENATE}.bills.0.clauses.0"
DOOM = {"id": 0, "kind": "doom", "star": 0, "holders": [0], "until": 99}


@cache
def late():
    """A save that begins where the fixture ends, with every system in use."""
    first = msgspec.json.decode(msgspec.json.encode(load(FIXTURES / SAVE).state))
    return json.dumps(json.loads(sample(SAVE)) | {"first": first, "steps": [], "cursor": 0})


def test_it_is_sound_until_it_is_changed(tmp_path):
    assert load(resealed(tmp_path, SAVE, f"{COMPANY}.profit", 8, late())).state.world.turn == 26


@pytest.mark.parametrize(
    ("route", "value", "cause"),
    [
        ("first.setup.systems", ["senate"], "a system lacks one it needs"),
        ("first.setup.catalogue.laws", None, "it has no laws"),
        ("first.setup.catalogue.laws.senate.office_cards", ["x"], 'no officer card "x"'),
        ("first.setup.catalogue.gazetteer.peoples.0.enemy", "minoans", "each name the other"),
        ("first.setup.systems.5", "senate", "met cannot be 'gates'"),
        (f"{WORLD}.peoples.influence", [{}], "influence does not match"),
        (f"{WORLD}.peoples.influence.0", {"romans": 1}, "a people that there is not"),
        (f"{WORLD}.peoples.pods.0.people", "", "a pod has no people"),
        (f"{WORLD}.peoples.pods.0.wish", "pony", "wish cannot be 'pony'"),
        (f"{WORLD}.peoples.pods.0.id", 38, "two pods share an id"),
        (f"{WORLD}.offers.0.id", 10**6, "yet to be given"),
        (f"{WORLD}.offers.0.id", -1, "yet to be given"),
        (f"{WORLD}.offers.0.to", 3, "to cannot be 3"),
        (f"{WORLD}.offers.0.threat", True, "a threat is empty"),
        (f"{WORLD}.offers.0.secret", DOOM | {"id": 56}, "of some other secret"),
        (f"{WORLD}.secrets.0", DOOM | {"kind": "political"}, "tells of nothing"),
        (f"{WORLD}.captains.0.mana", {"wise": -1}, "mana cannot be -1"),
        (f"{WORLD}.invasion.strength", 2, "raiders are miscounted"),
        (f"{WORLD}.invasion.raiders.0.number", 2, "raiders are miscounted"),
        (f"{WORLD}.invasion.raiders.0.cards", 0, "a card is astray"),
        (f"{SENATE}.moods", {}, "moods do not match"),
        (f"{SENATE}.moods.gauls", [21, 0, ""], "loyalty cannot be 21"),
        (f"{SENATE}.moods.gauls", [9, 0, "Admiral"], "a tax goes to no office"),
        (f"{SENATE}.senators.0.0", "minoans", "a people has two senators"),
        (f"{SENATE}.senators.0.1", [0, 0, "Twice"], "an officer holds two offices"),
        (f"{SENATE}.offices", [{"title": "Préfet"}] * 2, "two offices have one title"),
        (f"{SENATE}.offices.0.title", "Vizier", "an office that there is not"),
        (f"{SENATE}.acts.0.ayes", {"7": 1}, "a seat that there is not"),
        (f"{SENATE}.bills.0.clauses", [], "has no clauses"),
        (CLAUSE, {"clause": "create", "title": "Vizier"}, "an office that there is not"),
        (CLAUSE, {"clause": "sway", "people": "romans", "feeling": "fear"}, "cannot be 'romans'"),
        (f"{COMPANY}.capital", 501, "a share is not backed"),
        (f"{COMPANY}.holdings", {"3": 29}, "a seat that there is not"),
        (f"{COMPANY}.price", 0, "no dealing price"),
        (f"{COMPANY}.dividend", -1, "dividend cannot be -1"),
        (f"{COMPANY}.name", "Acme", "two companies share a name"),
        (f"{COMPANY}.gates", [0, 0], "a star has two gates"),
        (f"{COMPANY}.tender.0", "Nobody", "no one to take over"),
        (f"{COMPANY}.tender.0", "Acme", "a takeover is not paid for"),
        (f"{WORLD}.exchange.charts.Acme.0.2", 0, "a share is not backed"),
    ],
)
def test_a_state_that_the_rules_could_not_reach_is_refused(tmp_path, route, value, cause):
    with pytest.raises(BadFile, match=cause):
        load(resealed(tmp_path, SAVE, route, value, late()))


@pytest.mark.parametrize(
    ("tag", "key", "value", "cause"),
    [
        ("paid", "payments", {"-1": 1}, "a seat that there is not"),
        ("stirred", "moods", {"romans": [1, 1, ""]}, "a people that there is not"),
    ],
)
def test_so_is_an_event(tmp_path, tag, key, value, cause):
    steps = enumerate(json.loads(sample(SAVE))["steps"])
    found = (
        (s, e) for s, step in steps for e, each in enumerate(step["events"]) if each["is"] == tag
    )
    route = "steps.{}.events.{}.{}".format(*next(found), key)
    with pytest.raises(BadFile, match=cause):
        load(resealed(tmp_path, SAVE, route, value))


def test_the_sums_of_the_richest_laws_can_be_saved(tmp_path):
    game = load(resealed(tmp_path, SAVE, f"{COMPANY}.profit", 10**12, late()))
    game.submit(0, Commit(business=(Liquidate("Étoile"),)))
    game.submit(2, Commit())
    game.save(tmp_path / "rich.json")
    assert load(tmp_path / "rich.json").state.world.captains[0].credits > 10**12
