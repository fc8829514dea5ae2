"""Undo and redo, for games and for editors alike."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    """Kept values and a cursor. Undo only moves the cursor, so it cannot be partial."""

    def __init__(self, first: T) -> None:
        self._steps: list[tuple[str, T]] = [("", first)]
        self.cursor = 0

    def __len__(self) -> int:
        return len(self._steps)

    def __getitem__(self, index: int) -> T:
        return self._steps[index][1]

    def name(self, index: int) -> str:
        return self._steps[index][0]

    @property
    def present(self) -> T:
        return self[self.cursor]

    @property
    def undo_name(self) -> str | None:
        """The step that undo would take back, if there is one."""
        return self.name(self.cursor) if self.cursor else None

    @property
    def redo_name(self) -> str | None:
        return self.name(self.cursor + 1) if self.cursor + 1 < len(self) else None

    def record(self, name: str, value: T) -> None:
        self.forget_redo()
        self._steps.append((name, value))
        self.cursor += 1

    def forget_redo(self) -> None:
        del self._steps[self.cursor + 1 :]

    def undo(self) -> bool:
        if self.undo_name is None:
            return False
        self.cursor -= 1
        return True

    def redo(self) -> bool:
        if self.redo_name is None:
            return False
        self.cursor += 1
        return True
