"""The manual's numbers for peoples are those of the laws."""

from battledeck.files.places import bundled
from tests.engine.voyage.galaxy import living

PAGE = " ".join((bundled("docs") / "peoples.md").read_text(encoding="utf-8").split())
SETUP = living().setup


def test_the_numbers():
    pods, senate = SETUP.laws.pods, SETUP.laws.senate
    phrases = [
        f"are {pods.least} pods, and {pods.per_captain} more for each captain",
        f"at least {pods.nearest} parsecs",
        f"stays {pods.stay} turns",
        f"asks {pods.levels} level, and",
        f"earns {pods.reward} influence, and",
        f"up to {pods.heads} for heads",
        f"gains {pods.lesson} experience",
        f"or lowers it, by {senate.help}",
        f"takes {pods.hull} hits for each",
        f"costs {pods.harm} influence",
        f"gives {pods.loot} credits for each",
        f"raises fear by {senate.terror}",
        f"| Joining | {pods.prices['join']} for each",
    ]
    names = {"exploration": "deposit", "salvage": "wreck", "navigation": "route"}
    names |= {"archaeological": "relic", "rumour": "rumour"}
    phrases += [f"| A {name} | {pods.prices[boon]} |" for boon, name in names.items()]
    assert [phrase for phrase in phrases if phrase not in PAGE] == []


def test_the_table_of_peoples():
    cultures, modules = SETUP.gazetteer.culture, SETUP.catalogue.fleet.modules
    for each in cultures.values():
        enemy = f"{cultures[each.enemy].name} " if each.enemy else ""
        cells = each.name, each.tech, each.speciality.title(), modules[each.module].name
        assert f"| {' | '.join(map(str, cells))} | {enemy}|" in PAGE
