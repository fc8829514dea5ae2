"""The figures of the manual's pages on secrets and invasions are those of the laws."""

from operator import attrgetter

import pytest

from battledeck.files.places import bundled
from tests.engine.voyage.staging import setup

LAWS = setup(without=()).laws
SECRETS = {
    "secrets.offer_lasts": "for the next {} turns",
    "secrets.notice": "a doom earns {} points",
    "secrets.contraband": "| {} credits for each level",
    "secrets.subversion": "| {} influence, and 1 more",
    "senate.subversion": "The people loses {} loyalty",
    "secrets.crime_lasts": "which lasts {} turns",
    "secrets.disgrace": "that people and {} more",
    "secrets.informer": "informs gains {} influence",
    "secrets.dig": "at difficulty {}, and",
    "secrets.dig_steps": "for every {} links",
    "secrets.lead_credits": "Publishing pays {} credits",
    "secrets.lead_points": "credits and {} points",
}
INVASIONS = {
    "invasions.every": "Every {0[0]} to {0[1]} turns",
    "invasions.omens": "From {0[0]} to {0[1]} turns",
    "invasions.raiders": "A fleet has {0[0]} to {0[1]} raiders",
    "invasions.captains_a_raider": "for every {} captains",
    "invasions.distance": "about {} parsecs",
    "invasions.rest": "rests {} turn",
    "invasions.siege": "a siege of {} turns",
    "invasions.dismay": "people gains {} loyalty",
    "invasions.sack": "loses {}% of",
    "invasions.tech": "modules of tech {},",
    "invasions.tech_turns": "for every {} turns",
    "invasions.bounty": "a bounty of {} credits",
    "invasions.prey_cards": "no more than {} card",
}


@pytest.mark.parametrize(
    ("name", "phrases", "other"),
    [
        ("secrets", SECRETS, f"no more than {LAWS.secrets.most_levels} levels"),
        ("invasions", INVASIONS, f"has {len(LAWS.invasions.modules)} modules"),
    ],
)
def test_each_figure_is_the_laws(name, phrases, other):
    page = " ".join((bundled("docs") / f"{name}.md").read_text(encoding="utf-8").split())
    filled = [words.format(attrgetter(key)(LAWS)) for key, words in phrases.items()]
    assert [phrase for phrase in (*filled, other) if phrase not in page] == []
