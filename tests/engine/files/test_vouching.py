from contextlib import suppress

import pytest

from battledeck.core.content import Kind
from battledeck.core.errors import BattledeckError, Invalid
from battledeck.core.value import Value
from battledeck.files.vouching import verify


class Note(Value, frozen=True):
    words: str


class Notes(dict):
    def find(self, _, reference):
        if reference not in self:
            raise BattledeckError("There is no such note.")
        return self[reference]

    def every(self, _):
        return self


ONE, TWO = Note("one"), Note("two")


def checks_made(look, *contents):
    """Of one value, among each content in turn."""
    made = []
    kind = Kind("note", "notes", "", Note, lambda _, content: made.append(look(content)))
    for content in contents:
        verify(kind, ONE, Notes(content))
    return len(made)


def test_a_check_is_made_again_only_if_something_that_it_looked_up_has_changed():
    contents = {"a": ONE}, {"a": ONE}, {"a": ONE, "b": TWO}, {"a": TWO, "b": TWO}
    assert checks_made(lambda content: content.find(None, "a"), *contents) == 2
    assert checks_made(lambda content: content.every(None), *contents) == 3


def test_a_check_that_did_without_something_is_always_made_again():
    def look(content):
        with suppress(BattledeckError):
            content.find(None, "a")

    assert checks_made(look, {}, {"a": ONE}, {}) == 3


def test_a_fault_is_found_every_time():
    def refuse(*_):
        raise Invalid("words", "there are too few")

    kind = Kind("note", "notes", "", Note, refuse)
    for _ in range(2):
        with pytest.raises(Invalid, match="too few"):
            verify(kind, ONE, Notes())
