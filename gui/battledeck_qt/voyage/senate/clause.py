"""One clause of a proposal, as a row of menus."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QWidget

from battledeck.core.words import capital
from battledeck.voyage.counsel.senate import menus, wording
from battledeck.voyage.senate.records import Clause, Senate, Tax
from battledeck.voyage.state import CareerView
from battledeck_qt.look import widgets

Alter = Callable[[Clause | None], object]
"""None strikes the clause out."""
_WIDEST = 190


def _payers(view: CareerView, senate: Senate, clause: Tax, alter: Alter) -> QPushButton:
    """Whole groups of them. They are picked one by one in a strip below."""
    words = widgets.elided(wording.peoples_words(view, clause.peoples), _WIDEST)
    button = QPushButton(widgets.literal(words))
    button.setAccessibleName("Groups of peoples")
    button.setMenu(menu := QMenu(button))
    for name, peoples in menus.payers(senate).items():
        menu.addAction(widgets.literal(name), partial(alter, replace(clause, peoples=peoples)))
    return button


def _chooser(name: str, options: dict[str, Clause], clause: Clause, alter: Alter) -> QWidget:
    made = [*options.values()]
    box = widgets.chooser(name, [*options], made.index(clause), lambda index: alter(made[index]))
    box.setMaximumWidth(_WIDEST)
    return box


def clause_row(view: CareerView, parts: Sequence[Clause], place: int, alter: Alter) -> QFrame:
    clause, senate = parts[place], menus.before(view, parts, place)
    verbs = {
        verb: clause if isinstance(clause, kind) else menus.fresh(view, senate, kind)
        for kind, verb in menus.VERBS.items()
    }
    controls = [_chooser(f"Clause {place + 1}", verbs, clause, alter)]
    if isinstance(clause, Tax):
        controls.append(_payers(view, senate, clause, alter))
    for menu in menus.menus(view, senate, clause):
        controls += [widgets.label(menu.lead, "muted")] if menu.lead else []
        controls.append(_chooser(f"{menu.name} {place + 1}", menu.options, clause, alter))
    strike = widgets.button("", partial(alter, None), "delete")
    strike.setAccessibleName(f"Strike out clause {place + 1}")
    strike.setToolTip("Strike this clause out")
    lines = widgets.column(widgets.row(*controls, None, strike, gap=5), gap=1)
    if flaw := menus.flaw(view, parts, place):
        lines.addWidget(widgets.label(flaw, "warning"))
    row = widgets.frame(lines)
    row.setAccessibleName(capital(wording.clause_words(view, clause)))
    return row
