"""Actions, with their keys, tooltips and buttons."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QAction,
    QKeySequence,
)
from PySide6.QtWidgets import (
    QSizePolicy,
    QToolButton,
    QWidget,
)

from battledeck_qt.look import shortcuts
from battledeck_qt.look.widgets import literal, set_icon, tip


def action(
    owner: QWidget, words: str, slot: Callable[[], object], *commands: str, icon: str = ""
) -> QAction:
    """It takes the keys of any `commands`, which are named in assets/shortcuts."""
    result = QAction(words, owner)
    if commands:
        result.setProperty("commands", list(commands))
        rebind(result)
    if icon:
        set_icon(result, icon)
        result.setIconVisibleInMenu(False)
    result.triggered.connect(lambda: slot())
    return result


def keyed(
    owner: QWidget,
    words: str,
    help: str,
    slot: Callable[[], object],
    *commands: str,
    icon: str = "",
) -> QAction:
    """An action whose tooltip names its key."""
    result = action(owner, words, slot, *commands, icon=icon)
    result.setProperty("help", help or words)
    rebind(result)
    return result


def rebind(holder: QAction | QWidget) -> None:
    """Gives an action, or a tooltip, the keys that its commands have now."""
    keys = [key for id in holder.property("commands") or () for key in shortcuts.keys(id)]
    if isinstance(holder, QAction) and holder.property("commands"):
        holder.setShortcuts([QKeySequence(key) for key in keys])
    if help := holder.property("help"):
        holder.setToolTip(f"{help} ({shortcuts.spelt(keys[0])})" if keys else help)


def share_tip(does: QAction, control: QWidget) -> None:
    """Gives a button the tooltip of a `keyed` action, which follows its key."""
    for name in ("commands", "help"):
        control.setProperty(name, does.property(name))
    rebind(control)


def name_step(does: QAction, verb: str, step: str | None) -> None:
    """Makes Undo or Redo say what it would do, if it can do anything."""
    does.setEnabled(bool(step))
    does.setText(literal(f"{verb} {step or ''}".strip()))
    does.setToolTip(tip(f"{verb} {step or ''}"))


def tool(does: QAction, look: str = "") -> QToolButton:
    """With any look but "quiet", it shows words beside its icon."""
    result = QToolButton()
    result.setProperty("look", look)
    if look not in ("", "quiet"):
        result.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        result.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    result.setDefaultAction(does)
    result.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    result.setAccessibleName(does.iconText())
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return result
