from battledeck.files.places import bundled
from battledeck.files.tiled.allowance import Limit
from battledeck.files.tiled.words import TERRAIN_WORDS

PAGE = (bundled("docs") / "tiled.md").read_text("utf-8")


def test_the_page_lists_every_word_for_terrain():
    for words in TERRAIN_WORDS.values():
        assert f"| {', '.join(words.split()).replace('-', ' ')} |" in PAGE


def test_the_page_gives_the_limits_that_a_real_map_could_meet():
    for limit in (Limit.CELLS, Limit.LAYERS, Limit.OBJECTS, Limit.MARKUP):
        assert f"| {limit.value[0]:,} " in PAGE
