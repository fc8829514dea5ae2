"""The dock's page for ships: repairs, modules and the hold."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from battledeck.campaign import commands as c
from battledeck.campaign.dock import repairs
from battledeck.campaign.outlook import berth
from battledeck.campaign.state import Vessel
from battledeck.campaign.vessels import crewed, fault_of
from battledeck.campaign.wording import SYSTEMS, arcs_of, harm_in_words, scars, spare_name
from battledeck.core.words import capital, count
from battledeck.fleet.ship import Ship
from battledeck_qt.campaign.counter import Counter, Listed, remark
from battledeck_qt.campaign.parts import Nameplate, caption, job, line
from battledeck_qt.look import widgets
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.ship import paint_sheet, silhouette

_ICONS = {"shields": "burnout", "guns": "penalty"}
_HEAVIER = "Each module adds a tick to every card."


class Yard(Counter[Vessel]):
    nobody = "No ship is left."

    def listed(self) -> list[Listed[Vessel]]:
        company = self.view.progress.company
        return [
            *(Listed(vessel.ship.name, vessel, n) for n, vessel in enumerate(company.vessels)),
            *(Listed(o.name, o.vessel, n, o) for n, o in enumerate(company.offers) if o.vessel),
        ]

    def nameplate(self, entry: Listed[Vessel]) -> Nameplate:
        ship = entry.who.ship
        left = f"{ship.boxes - ship.damage}/{ship.boxes} hull and armour"
        note = f"{entry.offer.cost} supply" if entry.offer else left
        health, pick = 1 - ship.damage / ship.boxes, partial(self.pick, ship.name)
        plate = Nameplate(silhouette(ship), ship.name, note, health, pick)
        plate.marks = [("repair", "warning")] * bool(scars(ship))
        return plate

    def show_sheet(self, who: Vessel) -> None:
        company = self.view.progress.company
        ship, crew = crewed(who, company), company.crew_of(who.ship.name)
        view = berth(self.view.setup, ship)

        def draw(page: Page) -> None:
            paint_sheet(page, view, ship, {})
            page.prose(f"Officers: {', '.join(officer.name for officer in crew) or 'none'}.")

        self.sheet.show_page(ship.name, draw)

    def work(self, entry: Listed[Vessel]) -> list[widgets.Part]:
        ship, place = entry.who.ship, entry.place
        jobs = [each for work in repairs(self.view, place) for each in self._repair(ship, work)]
        spares = list(self._spares(ship, place))
        return [
            caption("Repairs"),
            *(jobs or [remark("Nothing needs mending.")]),
            6,
            caption("The hold"),
            *(spares or [remark("Empty. What troops capture or boarders seize comes here.")]),
            6,
            caption(f"Modules, in {len(ship.modules)} of {count(entry.who.bays, 'bay')}"),
            *self._modules(ship, place),
        ]

    def _repair(self, ship: Ship, work: c.Patch | c.Mend | c.Rebuild) -> Iterator[QWidget]:
        offer = partial(job, self.session)
        if isinstance(work, c.Mend):
            harm, name = harm_in_words(ship, work.system), SYSTEMS[work.system]
            icon, title = _ICONS.get(work.system, work.system), capital(harm)
            yield line(icon, "warning", title, "", offer("Mend", name, work))
        elif isinstance(work, c.Rebuild):
            module = ship.modules[work.module]
            title = f"{module.name} is {fault_of(module)}"
            yield line("broken", "warning", title, "", offer("Repair", module.name, work))
        else:
            # As much as can be paid for, and one supply's worth.
            least = min(ship.damage, self.view.setup.prices.boxes)
            most = min(ship.damage, least * max(1, self.view.progress.company.supply))
            for boxes in sorted({least, most}, reverse=True):
                patch = offer("Patch", f"{boxes} boxes", c.Patch(work.ship, boxes))
                note = f"{boxes} of the {ship.damage} marked boxes"
                yield line("hull", "warning", "Hull and armour", note, patch)

    def _spares(self, ship: Ship, place: int) -> Iterator[QWidget]:
        setup = self.view.setup
        for number, spare in enumerate(self.view.progress.company.hold):
            name, kind = spare_name(setup, spare), setup.catalogue.modules[spare.type]
            fit = job(
                self.session, "Fit", name, c.Fit(place, number), f"To {ship.name}. {_HEAVIER}"
            )
            sell = job(self.session, "Sell", name, c.Sell(number))
            ways = widgets.column(fit, sell, gap=4)
            entry = line(kind.icon, kind.role, name, arcs_of(kind, spare.arcs), ways)
            entry.setToolTip(widgets.tip(kind.text, name))
            yield entry

    def _modules(self, ship: Ship, place: int) -> Iterator[QWidget]:
        for number, module in enumerate(ship.modules):
            fault, kind = fault_of(module), module.type
            verb, help = ("Scrap", "It is lost.") if fault else ("Strip", "It goes to the hold.")
            strip = job(self.session, verb, module.name, c.Strip(place, number), help)
            yield line(kind.icon, kind.role, f"{module.name} T{module.tech}", "", strip)
