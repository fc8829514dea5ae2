"""The manual's tables and numbers are those of the data."""

from operator import attrgetter

from battledeck.files.places import bundled
from battledeck.mechanics.coins import chance
from tests.engine.voyage.staging import setup

PAGE = " ".join((bundled("docs") / "voyage.md").read_text(encoding="utf-8").split())
TUNING = setup().tuning
PHRASES = {
    "ships.sight": "those within {} parsecs for",
    "turn_ticks": "turn has {}. Mass is",
    "space.lapse": "table. After {} turns with",
    "space.scan": "all within {} parsecs, plus",
    "space.hidden_points": "visit scores {}, prospecting there",
    "mining.hidden": "easier by {}, and each",
    "space.wormholes": "- About {} stars in",
    "space.wormhole_reach": "way, about {} parsecs or",
    "space.stride": "**stride** is {} parsecs, or",
    "space.bright": "levels. Less {} for a",
    "space.visited": "bright star, {} for one",
    "space.beacon": "your chart, {} for a",
    "space.secret": "know, and {} for a",
    "space.scatter": "star within {} parsecs of",
    "space.sure": "Beyond {} parsecs a",
    "space.doubt": "each further {} parsecs or",
    "space.beacons": "may keep {} others.",
    "space.beacon_ore": "card and {} X1",
    "space.beacon_lock": "At difficulty {} less their",
    "ships.rads_kept": "fall to {}%. Tech 1",
    "ships.hold": "hold takes {} units, and",
    "ships.hold_per_level": "units, and {} more for",
    "mining.refine": "**Refine** takes {} units for",
    "mining.refined": "and makes {}% as many",
    "ships.jury_rig": "stranded. Every {} turns, a",
    "mining.common": "**Collect** brings {} X1, at",
    "mining.rare": "ore comes {} units at",
    "mining.deposit": "deposit holds {} units, and",
    "mining.deposit_per_head": "units, and {} more for",
    "mining.deposit_per_tech": "It holds {} more for",
    "mining.exhaustion": "sensor. For {} turns, each",
    "mining.secret_lasts": "lapses after {} turns. ##",
    "space.wrecks": "at difficulty {}, less 1",
    "trade.tech_distance": "for every {} parsecs from",
    "trade.posts": "best one. {} **trading posts**",
    "trade.post_reach": "lie within {} parsecs of",
    "trade.post.spread": "post bids {}% under its",
    "trade.post.depth": "for each {} units that",
    "trade.earth.spread": "same way, {}% either side,",
    "trade.lots_ahead": "its next {} lots for",
    "trade.tech_turns": "higher every {} turns. The",
    "trade.reserve": "reserve is {}% of the",
    "trade.scrap": "scrap for {}% of the",
    "most_modules": "room for {} modules. ##",
    "crew.fight": "from fights: {} in weaponry,",
    "crew.win": "weaponry, and {} more for",
    "crew.offence": "up to {}, as attacking",
    "crew.window": "the last {} turns. Each",
    "credits_a_point": "for every {} credits' worth",
    "crew.months": "everyone by {} months, and",
    "crew.rads_a_month": "for each {} rads as",
    "crew.fight_stress": "turn ends, {} for a",
    "crew.cure": "at difficulty {} less sick",
    "crew.mend": "Treat, once: {} months for",
    "crew.old": "level. From {} an officer",
    "crew.oldest": "and at {} is sure",
    "crew.sites": "and about {} in 100",
    "crew.season": "changes every {} turns. It",
    "crew.skip_fee": "**Skipping** costs {} credits. An",
    "crew.defeat": "injury of {} months, and",
    "battle_rounds": "battle lasts {} rounds at",
    "truce": "it for {} turns, unless",
}


def test_each_figure_is_the_tunings():
    phrases = [words.format(attrgetter(key)(TUNING)) for key, words in PHRASES.items()]
    assert [phrase for phrase in phrases if phrase not in PAGE] == []


def test_each_table_is_the_datas():
    trade, mining = TUNING.trade, TUNING.mining
    rows = [
        trade.ore,
        [f"{price:,}" for price in trade.modules],
        *zip(mining.difficulty, mining.floor, strict=True),
        *((each.letter, each.name) for each in setup().catalogue.almanac.spectra),
        *((n, *(f"{chance(n, d):.1%}" for d in (1, 2, 3, 4))) for n in (1, 2, 3, 5, 10)),
    ]
    assert [row for row in rows if f"| {' | '.join(map(str, row))} |" not in PAGE] == []
    assert all(f"{name} up to {most}" in PAGE for name, most in TUNING.ships.classes.items())
