import re
from pathlib import Path

import pytest

import battledeck_qt
from battledeck_qt.look import preferences, rebinding, shortcuts

SOURCE = "\n".join(p.read_text("utf-8") for p in Path(battledeck_qt.__file__).parent.rglob("*.py"))


@pytest.fixture(autouse=True)
def defaults(qapp, monkeypatch):
    monkeypatch.setattr(preferences, "_current", preferences.Preferences())


def test_the_defaults_are_real_keys_that_are_free_on_every_screen():
    for id, command in shortcuts.commands().items():
        for key in command.defaults:
            assert shortcuts.written(key) == key, id
            assert key not in rebinding.RESERVED, id
            assert rebinding.rivals(id, key, {}) == [], id
    assert all(group.live <= shortcuts.groups().keys() for group in shortcuts.groups().values())


def test_no_hint_spells_out_a_key_that_can_be_changed():
    assert re.findall(r'"[^"\n]*\b(?:F\d|Space|Ctrl\+\w|Esc) (?!keeps|is)[a-z]+s\b.*', SOURCE) == []


def test_a_key_clashes_only_with_commands_that_share_a_screen():
    assert rebinding.rivals("rename", "S", {}) == []
    assert rebinding.rivals("clear", "S", {}) == ["suggest"]
    assert {"to-hand", "charts"} <= set(rebinding.rivals("undo", "H", {}))


def test_a_swap_hands_over_the_old_key_unless_that_would_clash_too():
    assert rebinding.given("clear", ["S"], {}) == {"clear": ("S",), "suggest": ("C",)}
    assert rebinding.given("clear", ["Ctrl+Y"], {})["redo"] == ("Ctrl+Shift+Z", "C")
    # Suggest works in a battle too, where H goes to the hand.
    assert rebinding.given("charts", ["S"], {}) == {"charts": ("S",), "suggest": ()}
    assert rebinding.given("clear", ["C"], rebinding.given("clear", ["S"], {})) == {}


def test_a_hint_follows_its_keys_and_drops_a_sentence_with_none(monkeypatch):
    words = "Watch. {pause} pauses. {step-on} steps on. {back} skips."
    assert shortcuts.hint(words) == "Watch. Space pauses. Full stop steps on. Esc skips."
    changed = preferences.Preferences(keys={"pause": (), "back": ("K",)})
    monkeypatch.setattr(preferences, "_current", changed)
    assert shortcuts.hint(words) == "Watch. Full stop steps on. K skips."
