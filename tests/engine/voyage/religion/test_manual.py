"""The manual's numbers for religion are those of the laws."""

from battledeck.core.words import series
from battledeck.files.places import bundled
from battledeck.voyage.counsel.religion import mana
from battledeck.voyage.religion.prophets import PLEASED
from battledeck.voyage.religion.records import CREEDS, LUCKS
from battledeck.voyage.specialities import TABLES
from tests.engine.voyage.galaxy import living

PAGE = " ".join((bundled("docs") / "religion.md").read_text(encoding="utf-8").split())
SETUP = living().setup
LAWS = SETUP.laws.religion


def test_the_numbers():
    phrases = [
        *(f"| {luck.title()} | {LAWS.luck.share(luck)}% |" for luck in LUCKS),
        f"About {SETUP.laws.pods.temples}% of [pods]",
        f"costs {LAWS.influence} influence",
        f"gives {LAWS.mana} mana",
        f"one of the next {LAWS.near} turns",
        f"Of {LAWS.glimpses} such",
        f"costs {LAWS.directed} mana",
        f"any of the next {LAWS.furthest} turns",
        f"With {LAWS.prophet} mana",
        f"takes {LAWS.upkeep} of it",
    ]
    assert [phrase for phrase in phrases if phrase not in PAGE] == []


def test_the_table_of_mana():
    for creed in CREEDS:
        callings = series(each for each, used in LAWS.creeds.items() if used == creed)
        tables = series(TABLES[table] for table, pair in PLEASED.items() if creed in pair)
        card = mana.cards_of(SETUP, creed)[0].name
        assert f"| {creed.title()} | {callings.capitalize()} | {tables} | {card}:" in PAGE
