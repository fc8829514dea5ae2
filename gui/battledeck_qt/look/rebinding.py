"""Which keys a command may be given, and what happens to the commands that had them."""

from collections.abc import Mapping, Sequence

from battledeck_qt.look import shortcuts
from battledeck_qt.look.preferences import Bindings

RESERVED = {
    **dict.fromkeys(("Tab", "Shift+Tab", "Backtab", "Shift+Backtab"), "moves between controls"),
    **dict.fromkeys(("Return", "Enter"), "picks a cell, a card or a button"),
    **dict.fromkeys(("Left", "Right", "Up", "Down", "Home", "End"), "moves the cursor"),
    **dict.fromkeys(("Shift+Left", "Shift+Right"), "selects cards"),
    **dict.fromkeys((f"Alt+{letter}" for letter in "GEODVH"), "opens a menu"),
}
"""Keys that the controls themselves need, with what each does."""


def rivals(id: str, key: str, bindings: Bindings) -> list[str]:
    """The other commands that have a key on some screen where this one works."""
    commands = shortcuts.commands()
    screens = [g.live for g in shortcuts.groups().values() if commands[id].group in g.live]
    beside = frozenset[str]().union(*screens)
    return [
        other
        for other, command in commands.items()
        if other != id and command.group in beside and key in shortcuts.keys(other, bindings)
    ]


def given(id: str, keys: Sequence[str], bindings: Bindings) -> Bindings:
    """Each command that had one of the keys takes this one's old key instead, if it can."""
    spare = [key for key in shortcuts.keys(id, bindings) if key not in keys][:1]
    result = {**bindings, id: tuple(keys)}
    for key in keys:
        for other in rivals(id, key, result):
            held = shortcuts.keys(other, result)
            swap = [old for old in spare if old not in held and not rivals(other, old, result)]
            result[other] = tuple(new for old in held for new in (swap if old == key else [old]))
    return _changed(result)


def vetted(wanted: Mapping[str, Sequence[str]]) -> Bindings:
    """What can be used of bindings from a file. A command whose keys cannot keeps its defaults."""
    result = {}
    for id, texts in wanted.items():
        keys = tuple(dict.fromkeys(shortcuts.written(text) for text in texts if text))
        if id in shortcuts.commands() and all(key and key not in RESERVED for key in keys):
            result[id] = keys
    # Going back to a default may make a new clash, so they are settled one at a time.
    while clashing := [id for id in result if any(rivals(id, k, result) for k in result[id])]:
        del result[clashing[0]]
    return _changed(result)


def _changed(bindings: Bindings) -> Bindings:
    return {id: keys for id, keys in bindings.items() if keys != shortcuts.keys(id, {})}
