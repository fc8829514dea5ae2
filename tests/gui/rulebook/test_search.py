import pytest

from battledeck_qt.rulebook.pages import Section
from battledeck_qt.rulebook.search import Index
from battledeck_qt.rulebook.words import plain, stem

TEXTS = {
    "Armour": "It marks its boxes in thirds, and a shield saves it.",
    "Shields": "A layer holds its value. Defences absorb first.",
    "Rads": "Each slows a card. " + "Nothing more is said here. " * 9 + "A shield stops none.",
    "Guns": "Radiant beams make a check. They do damage.",
    "Hull": "Roll a damage check. Radiant shots skip nothing.",
}
INDEX = Index(Section("page", h, 2, "", 0, f"{h}\n{text}") for h, text in TEXTS.items())


def found(query):
    return [hit.section.heading for hit in INDEX.search(query)]


@pytest.mark.parametrize(
    "forms",
    [
        "Armour ARMOR armors armoured",
        "defence defenses Defences",
        "manoeuvre maneuvers maneuvering manoeuvring",
        "centre centers",
        "colour colors",
        "ability abilities",
        "box boxes",
        "die dice",
        "fire fires fired firing",
        "tunneller tunnelers",
        "plot plotting",
        "class classes",
        "cafe café",
    ],
)
def test_forms_of_one_word_are_the_same(forms):
    assert len({stem(plain(word)) for word in forms.split()}) == 1


def test_other_words_stay_apart():
    words = ["four", "for", "hull", "hall", "ore", "or", "miss", "missile", "rad", "red"]
    assert len(set(map(stem, words))) == len(words)


def test_a_heading_comes_first_and_then_the_shorter_text():
    assert found("shield") == ["Shields", "Armour", "Rads"]


def test_a_word_is_found_as_it_is_typed_but_a_whole_one_comes_first():
    assert found("defens") == found("defenc") == ["Shields"]
    assert found("rad")[0] == "Rads"
    assert set(found("rad")[1:]) == {"Guns", "Hull"}


def test_all_words_are_needed_and_are_best_together():
    assert found("damage check") == ["Hull", "Guns"]
    assert found("how does a damage check work?") == ["Hull", "Guns"]
    assert found("damage layer") == []


@pytest.mark.parametrize("query", ["", "  ", "(*[\\", "<b>", "\N{ROCKET}"])
def test_signs_are_not_patterns(query):
    assert found(query) == []


def test_a_snippet_is_cut_round_its_match():
    pieces = INDEX.search("stops")[0].snippet()
    assert [words for words, matched in pieces if matched] == ["stops"]
    assert "".join(words for words, _ in pieces).startswith("…")


@pytest.mark.parametrize(
    ("query", "instead"), [("sheild", "shield"), ("damage layer", "layer"), ("zzzz", "")]
)
def test_a_search_that_finds_nothing_is_corrected(query, instead):
    assert INDEX.correction(query) == instead
