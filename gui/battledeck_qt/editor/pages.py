"""The inspector's pages: the scenario, its sides, their goals, and the selected piece."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QWidget

from battledeck.board import Shape
from battledeck.core.words import count
from battledeck.lab.editor import placing
from battledeck.lab.editor.draft import FEWEST_SIDES, MOST_SIDES, WHOLE, Draft, Place
from battledeck.lab.editor.reshaping import reshaped
from battledeck_qt.editor.forms import Form, labelled, narrow
from battledeck_qt.editor.resizing import ResizeDialog
from battledeck_qt.editor.tools import Locksmith, Select
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import action, tool
from battledeck_qt.look.widgets import Part, button, column, frame, label, row, tip

SHAPES: dict[Shape, str] = {"hex": "Hexes", "square": "Squares"}


class Page(Form):
    def quiet(self, words: str, slot: Callable[[], object], icon: str) -> QWidget:
        result = tool(does := action(self, words, slot, icon=icon), "quiet")
        does.setParent(result)
        return result

    def remover(self, place: Place) -> QWidget:
        def remove() -> None:
            self.desk.do(f"remove a {place.part}", lambda draft: placing.without(draft, place))

        number = f"{place.seat + 1}" + f".{place.number + 1}" * (place.part == "goal")
        return self.quiet(f"Remove {place.part} {number}", remove, "delete")

    def marker(self, place: Place, name: str) -> QPushButton:
        """While it is down, the tools mark the cells of a zone or a goal."""

        def press() -> None:
            if self.box.area == place:
                self.box.take(Select)
            else:
                self.box.dip(place)

        def update() -> None:
            cells = len(self.desk.draft[place].cells)
            result.setText(f" {count(cells, 'cell')}" if cells else " Mark cells")
            result.setChecked(self.box.area == place)

        narrow(result := button(name, press, "brush"))
        result.setCheckable(True)
        result.setToolTip(tip("Mark its cells with any tool that paints. The eraser clears them."))
        self.keep(update)
        return result


class ScenarioPage(Page):
    def places(self) -> list[Place]:
        return [WHOLE]

    def parts(self) -> list[Part]:
        desk = self.desk

        def reshape(shape: Shape) -> None:
            desk.do(f"change to {SHAPES[shape].lower()}", lambda draft: reshaped(draft, shape))

        size = button("Size", lambda: ResizeDialog(self, desk).open(), "resize")
        size.setToolTip("Resize the board")
        self.keep(lambda: size.setText(f" {desk.draft.board.width} × {desk.draft.board.height}"))
        grid = self.menu("Grid", lambda: SHAPES, lambda: desk.draft.board.shape, reshape)
        return [*self.fields(WHOLE), labelled("Grid", grid), labelled("Size", size)]


class SidesPage(Page):
    def places(self) -> list[Place]:
        return [Place("side", seat) for seat in range(len(self.desk.draft.sides))]

    def parts(self) -> list[Part]:
        add = button("Add a side", lambda: self.desk.do("add a side", placing.with_side), "plus")
        add.setEnabled(len(self.desk.draft.sides) < MOST_SIDES)
        return [*map(self._side, self.places()), add]

    def _side(self, place: Place) -> QWidget:
        kit, remove = self.desk.kit, self.remover(place)
        remove.setEnabled(len(self.desk.draft.sides) > FEWEST_SIDES)
        name = self.control(place, kit.side_settings[0])
        parts = [
            row(widgets.side_mark(place.seat), name, remove, gap=4),
            *self.fields(place, "name"),
        ]
        if kit.usual_budget:
            parts.append(labelled("Zone", self.marker(place, f"Zone of side {place.seat + 1}")))
        total = self.caption(partial(self._total, place), "small")
        return frame(column(*parts, total, margin=8, gap=5), "box")

    def _total(self, place: Place) -> str:
        kit, side = self.desk.kit, self.desk.draft[place]
        points, budget = kit.points_of(side.units), side.keys.get("budget")
        more = f" + {budget} = {points + budget}" if isinstance(budget, int) else ""
        return f"{count(len(side.units), kit.unit)} · {points}{more} {kit.points}"


class GoalsPage(Page):
    def places(self) -> list[Place]:
        return [place for place, _ in self.desk.draft.areas()]

    def parts(self) -> list[Part]:
        parts: list[Part] = []
        for seat, side in enumerate(self.desk.draft.sides):
            name = self.caption(partial(self._side_name, seat))
            parts.append(row(widgets.side_mark(seat), name, self._adder(seat), gap=4))
            parts += [self._goal(Place("goal", seat, n)) for n in range(len(side.goals))]
            if not side.goals:
                parts.append(label("It wins only by beating its enemies.", "small"))
            parts.append(4)
        return parts

    def _side_name(self, seat: int) -> str:
        return self.desk.draft.side_name(seat)

    def _adder(self, seat: int) -> QWidget:
        result = button("Goal", lambda: None, "plus", "slim")
        result.setAccessibleName(f"Add a goal for side {seat + 1}")
        result.setToolTip("A side wins by reaching any one of its goals")
        result.setMenu(menu := QMenu(result, toolTipsVisible=True))
        for id, aim in self.desk.kit.aims.items():
            menu.addAction(
                item := action(menu, aim.name, partial(self._add, seat, id), icon=aim.icon)
            )
            item.setIconVisibleInMenu(True)
            item.setToolTip(tip(aim.help))
        return result

    def _add(self, seat: int, id: str) -> None:
        """It hands over whichever tool the new goal needs next."""
        desk, aim = self.desk, self.desk.kit.aims[id]
        desk.do(f"add a {aim.name} goal", lambda d: placing.with_goal(desk.kit, d, seat, id))
        if aim.cells == "needed":
            self.box.dip(Place("goal", seat, len(desk.draft.sides[seat].goals) - 1))
        elif any(setting.names == "lock" for setting in aim.settings) and not desk.draft.locks:
            self.box.take(Locksmith)

    def _goal(self, place: Place) -> QWidget:
        aim = self.desk.kit.aim_of(self.desk.draft, place)
        title = row(label(aim.name.upper(), "caption"), None, self.remover(place))
        parts = [title, label(aim.help, "small", wrap=True), *self.fields(place)]
        if aim.cells != "none":
            name = f"Cells of goal {place.seat + 1}.{place.number + 1}"
            parts.append(labelled("Cells", self.marker(place, name)))
        return frame(column(*parts, margin=8, gap=5), "box")


class PiecePage(Page):
    def places(self) -> list[Place]:
        return [piece] if (piece := self.desk.piece) else []

    def parts(self) -> list[Part]:
        desk = self.desk
        chooser = self.menu("Piece", self._pieces, lambda: desk.piece, desk.select)
        if (place := desk.piece) is None:
            words = f"Click a {desk.kit.unit} or a lock on the board, or choose one here."
            return [chooser, label(words, "small", wrap=True)]
        delete = self.quiet("Delete this piece", self.box.delete, "delete")
        if place.part == "lock":
            return [row(chooser, delete, gap=2), *self.fields(place)]
        twin = self.quiet("Duplicate this piece", self.box.duplicate, "duplicate")
        return [row(chooser, twin, delete, gap=2), *self.fields(place), *self._unit(place)]

    def _pieces(self) -> dict[Place | None, str]:
        names = self.desk.kit.names(self.desk.draft)
        return {None: "Nothing selected"} | {at: names[p.id] for at, p in self.desk.draft.pieces()}

    def _unit(self, place: Place) -> list[Part]:
        desk, kit = self.desk, self.desk.kit

        def do(step: str, change: Callable[[Draft, Place, Any], Draft], value: Any) -> bool:
            return desk.do(f"{step} {desk.name_of(place)}", lambda d: change(d, place, value))

        designs = {id: f"{each.name} ({each.points})" for id, each in kit.palette.items()}
        design = self.menu(
            "Design",
            lambda: designs,
            lambda: desk.draft[place].design or "Its own",
            lambda id: id in designs and do("change the design of", placing.with_design, id),
        )
        side = self.menu(
            "Side",
            lambda: {seat: desk.draft.side_name(seat) for seat in range(len(desk.draft.sides))},
            lambda: place.seat,
            partial(do, "hand over", placing.transferred),
        )
        facing = self.menu(
            "Facing",
            lambda: dict(enumerate(map(str.title, desk.draft.board.grid.compass))),
            lambda: placing.facing_of(desk.draft.board, desk.draft[place]),
            partial(do, "turn", placing.faced),
        )
        left = self.quiet("Turn left", partial(self.box.turn, -1), "turn-left")
        right = self.quiet("Turn right", partial(self.box.turn, 1), "turn-right")
        about = self.caption(partial(self._about, place), "small")
        about.setWordWrap(True)
        return [
            labelled("Design", design),
            labelled("Side", side),
            labelled("Facing", facing, left, right),
            4,
            about,
        ]

    def _about(self, place: Place) -> str:
        kit = self.desk.kit
        offer = kit.offer_for(self.desk.draft[place])
        return f"{offer.note} · {offer.points} {kit.points}\n{offer.text}" if offer else ""

    def rename(self) -> None:
        if self.desk.piece and (page := self.widget()) and (line := page.findChild(QLineEdit)):
            line.setFocus()
            line.selectAll()
