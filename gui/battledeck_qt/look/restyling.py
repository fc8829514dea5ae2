"""Brings what is already on show into line with the preferences."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from battledeck_qt.look import theme, widgets
from battledeck_qt.look.actions import rebind
from battledeck_qt.look.preferences import Preferences


def follow(window: QWidget, before: Preferences, now: Preferences) -> None:
    """A widget that keeps colours, sizes or hints of its own renews them in a `restyle` method."""
    if (now.theme, now.text_size, now.keys) == (before.theme, before.text_size, before.keys):
        return
    theme.use(now.theme, now.text_size)
    parts = [window, *window.findChildren(QWidget)]
    holders: list[QWidget | QAction] = [*parts, *window.findChildren(QAction)]
    for holder in holders:
        rebind(holder)
        if isinstance(holder, QPushButton | QAction) and (icon := holder.property("art")):
            widgets.set_icon(holder, icon)
    for part in parts:
        widgets.refit(part)
    for restyle in [getattr(part, "restyle", None) for part in parts]:
        if restyle:
            restyle()
