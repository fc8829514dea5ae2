"""The editors of modules, officer cards and the tuning."""

from collections.abc import Callable, Sequence
from typing import Any, get_args

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from battledeck.fleet.effects import CRITICAL, ON_MODULES, Aid, Harm
from battledeck.fleet.legends import STOPPABLE
from battledeck.fleet.modules import BANDS, CARDS, MODULE, ROLES, Boarder, Family, ModuleType, kinds
from battledeck.fleet.officers import FIELDS, RARITIES
from battledeck.fleet.outfitting import mounted, with_critical, with_effect
from battledeck.lab.bench import Bench
from battledeck.mechanics.pool import row_odds
from battledeck_qt.look import art, widgets
from battledeck_qt.look.widgets import button, column, row
from battledeck_qt.studio.bars import ChartEditor
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import (
    Buttons,
    Choice,
    NameLine,
    Prose,
    flag,
    form,
    heading,
    titled,
)
from battledeck_qt.studio.numbers import Knobs

_TOPIC = "Editing cards"
_STRIPPED = titled([role for role in ROLES if role != "defence"])
_RANGES = {None: "Any distance"} | {cells: str(cells) for cells in range(1, 13)}
_ORES = {letter: letter for letter in "ABCDEFGHIJK"}


class _Only(Part):
    """Some fields that apply to only some documents."""

    def __init__(
        self, desk: Desk, applies: Callable[[Any], object], make: Callable[[], list[QWidget]]
    ) -> None:
        # It follows the desk before they do, so they are hidden before they can go wrong.
        super().__init__(desk)
        self._applies, self._inner = applies, widgets.frame(column(*make(), gap=5))
        self.setLayout(column(self._inner))
        self._inner.hide()

    def hideEvent(self, _: QHideEvent) -> None:
        self._inner.hide()

    def refresh(self) -> None:
        self._inner.setVisible(bool(self._applies(self.desk.bench.document)))


class _Critical(Choice):
    def __init__(self, desk: Desk, die: int) -> None:
        self._die = die
        super().__init__(
            desk, f"Critical die {die + 1}", (), lambda: {"": "Nothing"} | titled(CRITICAL)
        )

    @property
    def value(self) -> str:
        effects = self.desk.bench.document.weapon.criticals[self._die :]
        return str(effects[0].does) if effects else ""

    def set(self, value: Any, *, live: bool = False) -> None:
        if value != self.value:
            self.desk.edit("set a critical effect", lambda m: with_critical(m, self._die, value))


def _critical(desk: Desk, die: int) -> QWidget:
    def strips(module: ModuleType) -> bool:
        effects = module.weapon.criticals[die:] if module.weapon else ()
        return bool(effects) and effects[0].does == "strip"

    route = ("weapon", "criticals", die, "on")
    return _Only(
        desk,
        lambda module: len(module.weapon.criticals) >= die,
        lambda: [
            _Critical(desk, die),
            _Only(desk, strips, lambda: [Choice(desk, "Cards of", route, lambda: _STRIPPED)]),
            Knobs(desk, f"Critical {die + 1}"),
        ],
    )


class _FitIt(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._button = button(
            "Fit it to the design", lambda: desk.do("fit the module", _fit), "plus"
        )
        self.setLayout(row(self._button, None))

    def refresh(self) -> None:
        bench = self.desk.bench
        self._button.setVisible(bench.focus not in bench.craft.parts(bench.stock[bench.design]))
        name = widgets.elided(bench.stock.name_of(bench.design), 200)
        self._button.setText(widgets.literal(f" Fit it to {name}"))


class _Scale(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._words = widgets.label(look="small")
        self.setLayout(row(self._words))

    def refresh(self) -> None:
        hits = self.desk.bench.document.weapon.hits
        self._words.setText(f"The card multiplies these by Hits ÷ 3, which is {hits / 3:.2g}.")


def _fit(bench: Bench) -> Bench:
    return bench.editing(bench.design, mounted(bench.stock[bench.design], bench.focus.id))


def _card(desk: Desk) -> Sequence[QWidget]:
    icons = Choice(desk, "Icon", ("icon",), lambda: titled(art.icon_names()), icons=True)
    return heading("On the card"), NameLine(desk), icons, Prose(desk, "Text", ("text",))


def module(desk: Desk, *fields: widgets.Part) -> QWidget:
    ore = Choice(desk, "Ore letter", ("ore",), lambda: _ORES)
    return form(_FitIt(desk), *(fields or [Knobs(desk, "Card")]), *_card(desk), ore, topic=_TOPIC)


def _weapon(desk: Desk) -> QWidget:
    def chances(rows: int) -> list[float]:
        return row_odds(desk.stock[desk.bench.design].officers.skill("weaponry") + CARDS, rows)

    return module(
        desk,
        ChartEditor(desk, "Damage by score", ("weapon", "chart"), 1, "weapon", chances),
        _Scale(desk),
        Knobs(desk, "Card"),
        Buttons(desk, "Bands", ("weapon", "bands"), titled(BANDS)),
        Choice(desk, "Counts as", ("weapon", "family"), lambda: titled(get_args(Family))),
        *(_critical(desk, die) for die in range(2)),
    )


def _defence(desk: Desk) -> QWidget:
    return module(
        desk,
        Knobs(desk, "Card"),
        Buttons(desk, "Stops", ("defence", "stops"), titled(STOPPABLE), across=3),
        Buttons(desk, "Blocks outright", ("defence", "blocks"), titled(get_args(Boarder))),
        flag(desk, "Shield cards", ("defence", "shield")),
    )


def _troops(desk: Desk) -> QWidget:
    return module(
        desk,
        Knobs(desk, "Card"),
        Buttons(desk, "Counts as", ("troops", "family"), titled(get_args(Boarder))),
        Buttons(desk, "Bands", ("troops", "bands"), titled(BANDS)),
        Choice(desk, "Reach", ("troops", "reach"), lambda: _RANGES | {None: "That of its bands"}),
    )


BY_ROLE = {"weapon": _weapon, "defence": _defence, "troops": _troops}


class _Does(Choice):
    def set(self, value: Any, *, live: bool = False) -> None:
        self.desk.edit("set the effect", lambda card: with_effect(card, value))


def officer_card(desk: Desk) -> QWidget:
    def modules() -> dict[str, str]:
        return {"": "Any module"} | titled(kinds(desk.stock.every(MODULE)))

    return form(
        Choice(desk, "Drawn by", ("officer",), lambda: {**titled(FIELDS), None: "Nobody"}),
        Buttons(desk, "Rarity", ("rarity",), titled(RARITIES)),
        _Does(desk, "Effect", ("effect", "does"), lambda: titled(get_args(Aid) + get_args(Harm))),
        Knobs(desk, "Card"),
        _Only(
            desk,
            lambda c: c.effect.does in ON_MODULES,
            lambda: [Choice(desk, "On", ("effect", "on"), modules)],
        ),
        _Only(
            desk,
            lambda c: c.effect.hostile,
            lambda: [Choice(desk, "Range", ("range",), lambda: _RANGES)],
        ),
        *_card(desk),
        topic=_TOPIC,
    )


def tuning(desk: Desk) -> QWidget:
    groups = dict.fromkeys(knob.group for knob in desk.bench.knobs)
    parts = [part for group in groups for part in (heading(group), Knobs(desk, group, 136))]
    hack = ChartEditor(desk, "Hack points by score", ("hack_chart",), 0, "sensor")
    return form(*parts[:-2], hack, *parts[-2:], topic=_TOPIC)
