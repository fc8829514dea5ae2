"""The officers: a roster, and the sheet of whoever is chosen."""

from PySide6.QtWidgets import QFrame

from battledeck.voyage import crew
from battledeck.voyage.counsel.people import sheets
from battledeck.voyage.counsel.people.prognosis import prognosis
from battledeck.voyage.events import Earned
from battledeck.voyage.specialities import Speciality
from battledeck.voyage.state import Officer
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.voyage.crew.care import Care
from battledeck_qt.voyage.crew.life import LifeSheet
from battledeck_qt.voyage.crew.roster import WIDTH, Roster
from battledeck_qt.voyage.crew.skills import Skills
from battledeck_qt.voyage.helm import Helm

_RECENT = 10
"""Turns of experience that a sheet looks back over."""


class CrewPage(QFrame):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm, self._id = helm, -1
        self._speciality: Speciality | None = None
        """The one that is explained. By default it is the officer's calling."""
        self.roster, self.life, self.care, self.skills = Roster(), LifeSheet(), Care(helm), Skills()
        self._nobody = label("An officer's sheet is shown only to their own captain.", "muted")
        self.setAccessibleName("Crew")
        self.setProperty("look", "panel")
        self.setProperty("topic", "Officers and experience")
        self._lay_out()
        self.roster.picked.connect(self.attend)
        self.skills.picked.connect(self._explain)
        helm.take_hints(self.roster, self.skills)

    def _lay_out(self) -> None:
        roster = widgets.scrolling(self.roster)
        roster.setFixedWidth(WIDTH)
        head = row(self.life, self.care, 8, gap=0)
        head.setStretch(0, 1)
        sheet = column(head, self.skills, gap=0)
        sheet.setStretch(1, 1)
        inside = widgets.frame(column(widgets.scrolling(widgets.frame(sheet)), margin=1), "box")
        self._body = widgets.frame(row(roster, inside, gap=0))
        self.setLayout(column(self._body, row(None, self._nobody, None), margin=4, gap=0))

    @property
    def officer(self) -> Officer | None:
        captain = self._helm.captain
        if not (captain and captain.officers):
            return None
        return crew.officer_of(captain, self._id) or captain.officers[0]

    def attend(self, officer: int) -> None:
        self._id, self._speciality = officer, None
        self.refresh()

    def _explain(self, speciality: Speciality) -> None:
        self._speciality = speciality
        self.refresh()

    def refresh(self) -> None:
        helm, officer = self._helm, self.officer
        self._body.setVisible(officer is not None)
        self._nobody.setVisible(officer is None)
        if officer is None:
            return
        view = helm.view
        self.care.refresh()
        self.roster.show_crew(view, officer)
        self.life.show_life(view, officer, prognosis(view, helm.forecast, officer))
        lessons = sheets.lessons(helm.past.events(Earned, rounds=_RECENT), officer.id)
        self.skills.show_skills(
            view, officer, self._speciality or officer.calling, lessons, _RECENT
        )
