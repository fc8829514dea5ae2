"""The dock's page for officers: their posts, their wounds and the boarding party."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from battledeck.campaign import commands as c
from battledeck.campaign.officers import on_foot
from battledeck.campaign.outlook import quarters
from battledeck.campaign.state import Officer, next_chapter
from battledeck.campaign.wording import prospects, trade, uses_of
from battledeck.skirmish.building import figure
from battledeck.skirmish.outfitting import wounds_in_words
from battledeck_qt.campaign.counter import Counter, Listed, remark
from battledeck_qt.campaign.parts import Nameplate, caption, job, line
from battledeck_qt.look import widgets
from battledeck_qt.sheets.character import paint_character
from battledeck_qt.sheets.ship import silhouette


class Wardroom(Counter[Officer]):
    nobody = "No officer is left."

    def listed(self) -> list[Listed[Officer]]:
        company = self.view.progress.company
        return [
            *(Listed(officer.name, officer, n) for n, officer in enumerate(company.officers)),
            *(Listed(o.name, o.officer, n, o) for n, o in enumerate(company.offers) if o.officer),
        ]

    def nameplate(self, entry: Listed[Officer]) -> Nameplate:
        officer, armoury = entry.who, self.view.setup.armoury
        fighter = on_foot(officer, armoury)
        where = f"{entry.offer.cost} supply" if entry.offer else officer.ship or "ashore"
        picture = f"figures/{figure(fighter.character, armoury.book)}"
        pick = partial(self.pick, officer.name)
        plate = Nameplate(
            picture, officer.name, f"{trade(officer)} · {where}", fighter.health, pick
        )
        plate.marks = [
            *[("marine", "accent")] * officer.boards,
            *[("injury", "warning")] * officer.wounded,
        ]
        return plate

    def show_sheet(self, who: Officer) -> None:
        scene = quarters(self.view.setup, who)
        self.sheet.show_page(who.name, lambda page: paint_character(page, scene, scene.fighters[0]))

    def about(self, who: Officer) -> list[widgets.Part]:
        return [
            line(who.field, "officer", trade(who), uses_of(who)),
            line("promote", "officer", prospects(who), ""),
            *[remark(who.text)] * bool(who.text),
            6,
        ]

    def work(self, entry: Listed[Officer]) -> list[widgets.Part]:
        officer, place = entry.who, entry.place
        return [
            *self._wounds(officer, place),
            *self._party(officer, place),
            caption("Post"),
            *self._posts(officer, place),
        ]

    def _wounds(self, officer: Officer, place: int) -> list[widgets.Part]:
        if not officer.wounded:
            return []
        wounds = wounds_in_words(officer.member, self.view.setup.armoury.tuning)
        heal = job(self.session, "Heal", officer.name, c.Heal(place), "A lost limb stays lost.")
        note = f"{wounds}. Until healed, skill counts as {officer.rank}."
        return [line("injury", "warning", "Wounded", note, heal), 6]

    def _party(self, officer: Officer, place: int) -> list[widgets.Part]:
        chapter = next_chapter(self.view)
        if not (chapter and chapter.boarding):
            return []
        verb, title = ("Recall", "Goes aboard") if officer.boards else ("Send", "Stays behind")
        change = job(self.session, verb, officer.name, c.Assign(place, not officer.boards))
        note = "Those who go gain experience, and can be wounded or killed."
        return [
            caption(f"Boarding party, {len(self.view.progress.company.party)} of {chapter.starts}"),
            line("marine", "accent" if officer.boards else "faint", title, note, change),
            6,
        ]

    def _posts(self, officer: Officer, place: int) -> Iterator[QWidget]:
        company = self.view.progress.company
        for number, vessel in enumerate(company.vessels):
            name, picture = vessel.ship.name, silhouette(vessel.ship)
            if name == officer.ship:
                ashore = job(self.session, "Put ashore", officer.name, c.Post(place, None))
                yield line(picture, "side0", name, "Posted here", ashore)
                continue
            holder = next((o for o in company.crew_of(name) if o.field == officer.field), None)
            note = f"Changes places with {holder.name}" if holder else f"No {officer.field} officer"
            post = job(self.session, "Post", f"to {name}", c.Post(place, number))
            yield line(picture, "muted", name, note, post)
