"""Every command and its keys, to search and to change."""

from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from battledeck_qt.look import preferences, rebinding, shortcuts, theme, widgets
from battledeck_qt.look.actions import action
from battledeck_qt.look.widgets import button, column, label, row

_HOW = "Choose a command, then Change key. A double click or Enter does the same."
_FIRST = (shortcuts.EVERYWHERE, "editing", "game", "board", "watching", "battle", "cards")
"""The groups that head the list. The rest follow by their files' names."""


class _Listener(QLineEdit):
    """While it has the focus, it takes the next key for its own, whatever that usually does."""

    heard = Signal(str)
    left = Signal()

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress and (key := shortcuts.typed(event)):
            self.heard.emit(key)
        event.accept()
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class ShortcutsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.search = QLineEdit(placeholderText="Search by name, screen or key")
        self.search.setClearButtonEnabled(True)
        self.search.setAccessibleName("Search the shortcuts")
        self.list = QTreeWidget(columnCount=2)
        self.rows: dict[str, QTreeWidgetItem] = {}
        self._fill()
        self._wanted: tuple[str, ...] = ()
        """Keys that wait for the player to agree to a swap."""
        self._status = label(_HOW, "muted", wrap=True)
        self._status.setAlignment(Qt.AlignmentFlag.AlignTop)
        widgets.fit_text(self._status, height=50)
        self._listener = _Listener(placeholderText="Press the new key", readOnly=True)
        self._listener.setAccessibleName("The new key")
        self._change = button("Change key", self._listen, "rename")
        self._clear = button("No key", lambda: self._ask_for(()), "clear")
        self._default = button("Default key", self._ask_for_default, "undo")
        self._swap = button("Swap", self._give, look="primary")
        self._cancel = button("Cancel", self.call_off)
        buttons = self._change, self._clear, self._default, self._listener, self._swap, self._cancel
        listed = widgets.frame(column(self.list, margin=4), "box")
        self.setLayout(column(self.search, listed, row(*buttons, None, gap=4), self._status))
        self.addAction(action(self, "Search", self.search.setFocus, "find"))
        self.search.textChanged.connect(self._sift)
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.currentItemChanged.connect(self.call_off)
        self.list.itemActivated.connect(self._listen)
        self._listener.heard.connect(lambda key: self._ask_for((key,)))
        self._listener.left.connect(self._stop_listening)
        self.restyle()
        self._sift()
        self.call_off()

    def _fill(self) -> None:
        self.list.setAccessibleName("Shortcuts")
        self.list.setHeaderHidden(True)
        self.list.setItemsExpandable(False)
        self.list.setRootIsDecorated(False)
        self.list.setIndentation(12)
        self.list.setProperty("look", "spaced")
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for group in dict.fromkeys((*_FIRST, *shortcuts.groups())):
            heading = QTreeWidgetItem(self.list, [shortcuts.groups()[group].title])
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
            for id, command in shortcuts.commands().items():
                if command.group == group:
                    self.rows[id] = QTreeWidgetItem(heading, [command.name])
        self.list.expandAll()

    @property
    def _chosen(self) -> str:
        return next((id for id, item in self.rows.items() if item is self.list.currentItem()), "")

    def restyle(self) -> None:
        for id, item in self.rows.items():
            changed = id in preferences.current().keys
            item.setText(1, _spelt(shortcuts.keys(id)))
            item.setFont(1, theme.font(bold=changed))
            item.setForeground(1, theme.colour("accent" if changed else "muted"))
            if heading := item.parent():
                heading.setFont(0, theme.font("heading", display=True))

    def _sift(self) -> None:
        words, found = self.search.text().lower().split(), []
        for id, item in self.rows.items():
            title = shortcuts.groups()[shortcuts.commands()[id].group].title
            keys = [
                way(key).lower() for key in shortcuts.keys(id) for way in (str, shortcuts.spelt)
            ]
            told = " ".join((item.text(0), title, *keys)).lower()
            # One letter is surely a key, and would be in almost any name.
            item.setHidden(not all(word in (told if word[1:] else keys) for word in words))
            found += [item] * (not item.isHidden())
        for heading in filter(None, (item.parent() for item in self.rows.values())):
            heading.setHidden(not any(item.parent() is heading for item in found))
        if found:
            self.list.setCurrentItem(found[0])
            self.list.scrollToTop()
        else:
            self.list.setCurrentIndex(self.list.rootIndex())
        self._offer(_HOW if found else "No command matches.")

    def _offer(self, words: str, look: str = "muted", *, listening: bool = False) -> None:
        """Shows the buttons that suit the moment: choosing, listening for a key, or a clash."""
        id, asking = self._chosen, listening or bool(self._wanted)
        self._status.setText(words)
        widgets.set_look(self._status, look)
        for each, of_use in (
            (self._change, id),
            (self._clear, id and shortcuts.keys(id)),
            (self._default, id in preferences.current().keys),
        ):
            each.setEnabled(bool(of_use))
            each.setVisible(not asking)
        self._listener.setVisible(listening)
        self._swap.setVisible(bool(self._wanted))
        self._cancel.setVisible(asking)

    def call_off(self) -> None:
        self._wanted = ()
        self._offer(_HOW)

    def _listen(self) -> None:
        if id := self._chosen:
            self._wanted = ()
            self._offer(f"Press a key for {_name(id)}. Esc keeps the old one.", listening=True)
            self._listener.setFocus()

    def _stop_listening(self) -> None:
        # Cancel takes the focus as it is pressed, and must stay to be released.
        if self._listener.isVisible() and not self._cancel.hasFocus():
            self.call_off()

    def _ask_for_default(self) -> None:
        self._ask_for(shortcuts.keys(self._chosen, {}))

    def _ask_for(self, keys: Sequence[str]) -> None:
        id, bindings, listening = (
            self._chosen,
            preferences.current().keys,
            self._listener.hasFocus(),
        )
        if refused := next((key for key in keys if key in rebinding.RESERVED), ""):
            why = f"{shortcuts.spelt(refused)} {rebinding.RESERVED[refused]}. Press another key."
            self._offer(why, "warning", listening=True)
            return
        self.list.setFocus()
        if listening and QKeySequence(keys[0]) == QKeySequence(Qt.Key.Key_Escape):
            return
        self._wanted = tuple(keys)
        if any(rebinding.rivals(id, key, bindings) for key in keys):
            self._offer(_clash(id, keys), "warning")
            self._swap.setFocus()
        else:
            self._give()

    def _give(self) -> None:
        id, keys, self._wanted = self._chosen, self._wanted, ()
        preferences.change(keys=rebinding.given(id, keys, preferences.current().keys))
        self.list.setFocus()
        self._offer(f"{_name(id)} now has {_spelt(keys)}.")


def _name(id: str) -> str:
    return f"“{shortcuts.commands()[id].name}”"


def _spelt(keys: Sequence[str]) -> str:
    return " or ".join(map(shortcuts.spelt, keys)) or "no key"


def _placed(id: str) -> str:
    return f"{_name(id)} ({shortcuts.groups()[shortcuts.commands()[id].group].title})"


def _clash(id: str, keys: Sequence[str]) -> str:
    """Who has the keys now, and what a swap would leave them."""
    now = preferences.current().keys
    after = rebinding.given(id, keys, now)
    taken = {key: rivals for key in keys if (rivals := rebinding.rivals(id, key, now))}
    owners = [
        f"{shortcuts.spelt(key)} is taken by {' and '.join(map(_placed, rivals))}."
        for key, rivals in taken.items()
    ]
    left = {each: _spelt(shortcuts.keys(each, after)) for each in chain(*taken.values())}
    if len(fates := set(left.values())) == 1:
        fate = f"{'they' if len(left) > 1 else 'it'} will have {fates.pop()}"
    else:
        fate = ", and ".join(f"{_name(each)} will have {words}" for each, words in left.items())
    return f"{' '.join(owners)} If you swap, {fate}."
