"""How a career went."""

from PySide6.QtWidgets import QFrame

from battledeck.files.chronicle import Chronicle
from battledeck.voyage.state import CareerView


class FinalReport(QFrame):
    def __init__(self, view: CareerView, past: Chronicle) -> None:
        super().__init__()
        self.view, self.past = view, past
        self.setAccessibleName("Report")
