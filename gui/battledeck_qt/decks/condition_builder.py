"""Builds a card's condition from menus, and reads it back as a sentence."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QPushButton, QWidget

from battledeck.core.history import History
from battledeck.fleet import clauses
from battledeck.fleet.clauses import Grammar, Path
from battledeck.fleet.conditions import AllOf, AnyOf, Condition, Not, Test, excess
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import action
from battledeck_qt.look.widgets import button, chooser, column, label, row

_GROUPS = "all of these (and)", "any of these (or)"


class ConditionBuilder(QDialog):
    built = Signal(object)

    def __init__(
        self, parent: QWidget, grammar: Grammar, title: str, start: Condition | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Condition")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("topic", grammar.topic)
        self.resize(1000, 420)
        self._grammar, self._starters = grammar, grammar.starters
        self._history: History[Condition] = History(start or self._starters[0][1])
        self._tree, self._fault = widgets.scrolling(QWidget()), label(look="warning")
        self._sentence = label(look="heading", wrap=True)
        accept = button(
            "Set the condition", lambda: self._finish(self.condition), "commit", "primary"
        )
        accept.setDefault(True)
        buttons = row(
            button("No condition", partial(self._finish, None)),
            self._fault,
            None,
            button("Cancel", self.reject),
            accept,
        )
        note = label(
            f"If it is false, the card takes its time and does nothing. {grammar.target}",
            "small",
            wrap=True,
        )
        self.setLayout(
            column(
                label(title.upper(), "caption"),
                self._sentence,
                self._tree,
                note,
                buttons,
                margin=16,
                gap=10,
            )
        )
        for words, keys, step in (
            ("Undo", "undo", self._history.undo),
            ("Redo", "redo", self._history.redo),
        ):
            self.addAction(action(self, words, partial(self._travel, step), keys))
        self._show()

    @property
    def condition(self) -> Condition:
        return self._history.present

    def _travel(self, step: Callable[[], bool]) -> None:
        if step():
            self._show()

    def _finish(self, condition: Condition | None) -> None:
        self.accept()
        self.built.emit(condition)

    def _put(self, path: Path, node: Condition | None) -> None:
        changed = clauses.put(self.condition, path, node)
        self._fault.setText(f"Refused: {fault}." if (fault := excess(changed)) else "")
        if changed and not fault:
            self._history.record("", changed)
        self._show()

    def _show(self) -> None:
        """Every change rebuilds the rows, so the keyboard is put back where it was."""
        focused = QApplication.focusWidget()
        spot = focused.objectName() if focused else ""
        root = self.condition
        self._sentence.setText(f"{self._grammar.sentence(root)}.")
        if old := self._tree.takeWidget():
            old.deleteLater()
        self._tree.setWidget(rows := widgets.frame(column(self._part(root, ()), None)))
        controls = [
            each for each in rows.findChildren(QWidget) if each.objectName().startswith("(")
        ]
        next((each for each in controls if each.objectName() == spot), controls[1]).setFocus()

    def _part(self, node: Condition, path: Path) -> QWidget:
        """A test or a group, with its "not" as a switch in front of it."""
        inner, within = node, path
        while isinstance(inner, Not):
            inner, within = inner.part, (*within, 0)
        opposite = clauses.negated(node, self._grammar.denial)
        denial = button("not", partial(self._put, path, opposite), look="slim")
        denial.setCheckable(True)
        denial.setChecked((len(within) - len(path)) % 2 == 1)
        if isinstance(inner, AllOf | AnyOf):
            regroup = partial(self._regroup, within, inner)
            menus: list[QWidget] = [
                chooser("Group", _GROUPS, int(isinstance(inner, AnyOf)), regroup)
            ]
        else:
            menus = self._menus(inner, within)
        both, either = self._grammar.groups
        tools = [self._joiner("and…", both, node, path), self._joiner("or…", either, node, path)]
        if path:
            tools.append(button("Remove", partial(self._put, path, None), look="slim"))
        for control in (denial, *menus, *tools):
            control.setObjectName(f"{path} {control.accessibleName()}")
        for each in (denial, *tools):
            each.setAutoDefault(False)
        line = row(denial, *menus, None, *tools, gap=4)
        if not isinstance(inner, AllOf | AnyOf):
            return widgets.frame(line)
        parts = column(
            *(self._part(part, (*within, n)) for n, part in enumerate(inner.parts)), gap=4
        )
        return widgets.frame(column(line, row(16, parts), margin=6, gap=5), "box")

    def _regroup(self, path: Path, group: AllOf | AnyOf, index: int) -> None:
        self._put(path, self._grammar.groups[index](group.parts))

    def _menus(self, test: Test, path: Path) -> list[QWidget]:
        sort = next(
            n for n, (_, each) in enumerate(self._starters) if clauses.same_sort(each, test)
        )
        menus: list[QWidget] = []
        for name, options in (("Test", self._starters), *self._grammar.slots(test)):
            labels, tests = zip(*options, strict=True)
            current = tests.index(test) if menus else sort
            menus.append(chooser(name, labels, current, partial(self._pick, path, tests)))
        return menus

    def _pick(self, path: Path, tests: tuple[Test, ...], index: int) -> None:
        self._put(path, tests[index])

    def _joiner(
        self, words: str, group: type[AllOf | AnyOf], node: Condition, path: Path
    ) -> QPushButton:
        joiner = button(words, lambda: None, look="slim")
        menu = QMenu(joiner)
        for name, test in self._starters:
            menu.addAction(
                action(menu, name, partial(self._put, path, clauses.joined(node, group, test)))
            )
        joiner.setMenu(menu)
        return joiner
