"""A page of controls for the keys of a draft's parts, made from its kit's settings."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QLabel,
    QMenu,
    QPlainTextEdit,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from battledeck.core.fields import LONGEST_NAME
from battledeck.files.documents import CARRIED
from battledeck.lab.editor import placing
from battledeck.lab.editor.draft import Place
from battledeck.lab.editor.kit import Setting
from battledeck_qt.editor.toolbox import Toolbox
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import action, tool
from battledeck_qt.look.entries import Entry, Number
from battledeck_qt.look.widgets import button, column, label, row, tip
from battledeck_qt.studio.fields import Menu

_LABEL_WIDTH = 104
_SEALED = "It sees only those and the built-ins. Remove them to use your own library."


class _Prose(QPlainTextEdit):
    left = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


def labelled(words: str, *controls: widgets.Part) -> QBoxLayout:
    widgets.fit_text(caption := label(words, "muted"), _LABEL_WIDTH)
    return row(caption, *controls, gap=4)


def narrow(control: QWidget) -> None:
    """So that a long name cannot widen the page."""
    control.setSizePolicy(QSizePolicy.Policy.Ignored, control.sizePolicy().verticalPolicy())


class Form(QScrollArea):
    """It is built again when its `outline` changes. Otherwise its controls take new values."""

    def __init__(self, box: Toolbox) -> None:
        super().__init__(widgetResizable=True)
        self.box, self.desk = box, box.desk
        self._outline: Hashable = None
        self._updates: list[Callable[[], object]] = []
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.desk.rested.connect(self.refresh)
        box.changed.connect(self.refresh)

    def places(self) -> list[Place]:
        """The parts that it has controls for."""
        raise NotImplementedError

    def parts(self) -> list[widgets.Part]:
        raise NotImplementedError

    def outline(self) -> Hashable:
        kit, draft = self.desk.kit, self.desk.draft
        return kit, *(
            (place, getattr(draft[place], "aim", ""), *kit.other_keys(draft, place))
            for place in self.places()
        )

    def refresh(self) -> None:
        if (outline := self.outline()) != self._outline:
            self._outline, self._updates = outline, []
            if old := self.takeWidget():
                # It may hold the control that is at work just now.
                old.setParent(self)
                old.deleteLater()
            self.setWidget(page := widgets.frame(column(*self.parts(), None, margin=8, gap=6)))
            page.show()
        for update in self._updates:
            update()

    def keep(self, update: Callable[[], object]) -> None:
        self._updates.append(update)

    def caption(self, words: Callable[[], str], look: str = "") -> QLabel:
        narrow(result := label(look=look))
        self.keep(lambda: result.setText(words()))
        return result

    def menu(
        self,
        name: str,
        options: Callable[[], Mapping[Any, str]],
        value: Callable[[], Any],
        chosen: Callable[[Any], object],
    ) -> Menu:
        def update() -> None:
            known, now = options(), value()
            menu.offer(
                known if now in known else {now: "Choose…" if now is None else str(now), **known}
            )
            menu.choose(now)

        (menu := Menu(name)).chosen.connect(chosen)
        self.keep(update)
        return menu

    def fields(self, place: Place, skip: str = "") -> list[widgets.Part]:
        """A row for each of a part's settings, and one for each key that has none."""
        kit, draft = self.desk.kit, self.desk.draft
        parts: list[widgets.Part] = []
        for setting in (each for each in kit.settings(draft, place) if each.key != skip):
            control = self.control(place, setting)
            wide = setting.form == "prose"
            parts += (
                [label(setting.label, "muted"), control]
                if wide
                else [labelled(setting.label, control)]
            )
        return [*parts, *(self._kept(place, key) for key in kit.other_keys(draft, place))]

    def control(self, place: Place, setting: Setting) -> QWidget:
        makers: dict[str, Callable[[_Key], QWidget]] = {
            "line": self._line,
            "prose": self._prose,
            "number": self._number,
            "flag": self._flag,
            "choice": self._choice,
            "several": self._several,
        }
        control = makers[setting.form](_Key(self.box, place, setting))
        whose = "" if place.part in ("scenario", "unit", "lock") else f" of {place.part}"
        which = {"side": f" {place.seat + 1}", "goal": f" {place.seat + 1}.{place.number + 1}"}
        control.setAccessibleName(f"{setting.label}{whose}{which.get(place.part, '')}")
        control.setToolTip(tip(setting.help))
        return control

    def _kept(self, place: Place, key: str) -> QBoxLayout:
        def remove() -> None:
            self.desk.do(f"remove {key}", lambda draft: placing.with_key(draft, place, key, None))

        carried = key == CARRIED and place.part == "scenario"
        words = label(
            "It carries its own designs" if carried else f"Kept from its file: {key}", "small"
        )
        words.setToolTip(tip(_SEALED if carried else str(self.desk.draft[place].keys[key])[:300]))
        narrow(words)
        return row(words, tool(action(words, f"Remove {key}", remove, icon="cancel"), "quiet"))

    def _line(self, key: "_Key") -> QWidget:
        def update() -> None:
            if line.text().strip() != (words := str(key.given or "")):
                line.setText(words)
                line.setCursorPosition(0)

        def finish() -> None:
            line.setModified(False)
            self.desk.settle()

        line = Entry(maxLength=LONGEST_NAME, placeholderText=key.setting.unset)
        line.textEdited.connect(lambda words: key.sketch(words.strip()))
        line.editingFinished.connect(finish)
        self.keep(update)
        if key.place.part == "unit":
            self.keep(lambda: line.setPlaceholderText(self.desk.name_of(key.place)))
        return line

    def _prose(self, key: "_Key") -> QWidget:
        def update() -> None:
            if box.toPlainText().strip() != (words := str(key.value).strip()):
                with QSignalBlocker(box):
                    box.setPlainText(words)

        box = _Prose(tabChangesFocus=True)
        widgets.fit_text(box, height=112)
        box.textChanged.connect(lambda: key.sketch(box.toPlainText().strip()))
        box.left.connect(self.desk.settle)
        self.keep(update)
        return box

    def _number(self, key: "_Key") -> QWidget:
        """The number below its span stands for none."""
        (low, high), unset = key.setting.span, key.setting.unset
        box = Number(key.setting.label, low - bool(unset), high)
        box.setSpecialValueText(unset)
        box.valueChanged.connect(lambda value: key.sketch(value if value >= low else None))
        box.editingFinished.connect(self.desk.settle)
        self.keep(lambda: box.show_value(key.value if isinstance(key.value, int) else low - 1))
        return box

    def _flag(self, key: "_Key") -> QWidget:
        options = {False: "No", True: "Yes"}
        return self.menu("", lambda: options, lambda: key.value is True, key.set)

    def _choice(self, key: "_Key") -> QWidget:
        def value() -> str | None:
            """A name may be given in any letter case."""
            known = {each.casefold(): each for each in key.choices()}
            return (
                None if key.value is None else known.get(str(key.value).casefold(), str(key.value))
            )

        unset = {None: key.setting.unset} if key.setting.unset else {}
        return self.menu("", lambda: {**unset, **key.choices()}, value, key.set)

    def _several(self, key: "_Key") -> QWidget:
        def held() -> list[str]:
            return [*map(str, key.value if isinstance(key.value, list) else [key.value])]

        def toggle(id: str) -> None:
            key.set([each for each in held() if each != id] if id in held() else [*held(), id])

        def fill() -> None:
            menu.clear()
            for id, name in ({each: each for each in held()} | dict(key.choices())).items():
                menu.addAction(item := action(menu, widgets.literal(name), partial(toggle, id)))
                item.setCheckable(True)
                item.setChecked(id in held())

        def update() -> None:
            names = ", ".join(key.choices().get(id, id) for id in held()) or key.setting.unset
            opener.setText(widgets.literal(widgets.elided(names, 150)))

        narrow(opener := button("", lambda: None))
        opener.setMenu(menu := QMenu(opener))
        menu.aboutToShow.connect(fill)
        self.keep(update)
        return opener


class _Key:
    """One key of one part, as a control reads and changes it."""

    def __init__(self, box: Toolbox, place: Place, setting: Setting) -> None:
        self._desk, self.place, self.setting = box.desk, place, setting

    @property
    def given(self) -> Any:
        return self._desk.draft[self.place].keys.get(self.setting.key)

    @property
    def value(self) -> Any:
        return self.setting.default if self.given is None else self.given

    def choices(self) -> Mapping[Any, str]:
        return self.setting.choices(self._desk.kit, self._desk.draft, self.place)

    def sketch(self, value: Any) -> None:
        kit, place, setting = self._desk.kit, self.place, self.setting
        step = f"rename the {kit.unit if place.part == 'unit' else place.part}"
        step = step if setting.key == "name" else f"set {setting.label.lower()}"
        self._desk.sketch(step, lambda d: placing.with_setting(kit, d, place, setting, value))

    def set(self, value: Any) -> None:
        self.sketch(value)
        self._desk.settle()
