"""Work at the dock: what each job costs, and the company that it leaves."""

from math import ceil
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from battledeck.campaign import commands as c
from battledeck.campaign.state import Company, Officer, Scene, Setup, next_chapter
from battledeck.campaign.vessels import fault_of, harm_to, mended, mount_of, refitted
from battledeck.campaign.wording import SYSTEMS, spare_name
from battledeck.core.errors import Refused
from battledeck.core.value import put
from battledeck.core.words import count
from battledeck.fleet.scars import with_damage
from battledeck.fleet.ship import Module, Ship
from battledeck.skirmish.survivors import healed

T = TypeVar("T")


class Quote(NamedTuple):
    words: str
    """To name the step."""
    cost: int
    """Below zero for a sale."""
    company: Company
    """With the work done, but not yet paid for."""


def worked(scene: Scene, work: c.Work) -> Company:
    """Raises `Refused` for work that cannot be done or paid for."""
    _, cost, company = quote(scene, work)
    if cost > company.supply:
        raise Refused(f"That takes {cost} supply, and you have {company.supply}.")
    return replace(company, supply=company.supply - cost)


def quote(scene: Scene, work: c.Work) -> Quote:
    """Whether or not there is the supply for it."""
    setup, company = scene.setup, scene.progress.company
    match work:
        case c.Patch() | c.Mend() | c.Rebuild() | c.Strip() | c.Fit():
            return _on_a_ship(setup, company, work)
        case c.Post() | c.Assign() | c.Heal():
            return _for_an_officer(scene, work)
        case c.Sell(place):
            spare = _nth(company.hold, place, "spare module")
            company = replace(company, hold=_without(company.hold, place))
            price = setup.prices.sell * spare.tech
            return Quote(f"selling {spare_name(setup, spare)}", -price, company)
    offer = _nth(company.offers, work.offer, "offer")
    company = replace(
        company,
        vessels=(*company.vessels, *filter(None, [offer.vessel])),
        officers=(*company.officers, *filter(None, [offer.officer])),
        offers=_without(company.offers, work.offer),
    )
    return Quote(f"hiring {offer.name}", offer.cost, company)


def _on_a_ship(
    setup: Setup, company: Company, work: c.Patch | c.Mend | c.Rebuild | c.Strip | c.Fit
) -> Quote:
    vessel, prices, hold = _nth(company.vessels, work.ship, "ship"), setup.prices, company.hold
    ship = vessel.ship
    match work:
        case c.Patch(_, boxes):
            if not 0 < boxes <= ship.damage:
                raise Refused(f"{ship.name} has {ship.damage} of its boxes marked.")
            words, cost = f"patching {ship.name}", ceil(boxes / prices.boxes)
            ship = with_damage(ship, ship.damage - boxes)
        case c.Mend(_, system):
            if not (harm := harm_to(ship).get(system)):
                raise Refused(f"Nothing is wrong with {ship.name}'s {SYSTEMS[system]}.")
            cost = ceil(harm / prices.burnouts) if system == "shields" else harm * prices.step
            words, ship = f"mending {ship.name}'s {SYSTEMS[system]}", mended(ship, system)
        case c.Rebuild(_, place):
            module = _nth(ship.modules, place, "module")
            words, cost = f"repairing {module.name}", _repair_cost(setup, ship, module)
            parts = [mount_of(m) if n == place else m for n, m in enumerate(ship.modules)]
            ship = refitted(ship, parts, setup.catalogue)
        case c.Strip(_, place):
            module = _nth(ship.modules, place, "module")
            if len(ship.modules) == 1:
                raise Refused(f"{ship.name} must keep its last module.")
            hold = hold if fault_of(module) else (*hold, mount_of(module))
            words, cost = f"stripping {module.name}", 0
            ship = refitted(ship, _without(ship.modules, place), setup.catalogue)
        case c.Fit(_, place):
            spare, hold = _nth(hold, place, "spare module"), _without(hold, place)
            if len(ship.modules) >= vessel.bays:
                raise Refused(f"{ship.name} has no free bay. Strip a module first.")
            words, cost = f"fitting {spare_name(setup, spare)}", prices.fit * spare.tech
            ship = refitted(ship, [*ship.modules, spare], setup.catalogue)
    vessels = put(company.vessels, work.ship, replace(vessel, ship=ship))
    return Quote(words, cost, replace(company, vessels=vessels, hold=hold))


def _repair_cost(setup: Setup, ship: Ship, module: Module) -> int:
    if not fault_of(module):
        raise Refused(f"Nothing is wrong with {ship.name}'s {module.name}.")
    return setup.prices.module if module.fitted else setup.prices.rebuild * module.tech


def _for_an_officer(scene: Scene, work: c.Post | c.Assign | c.Heal) -> Quote:
    company, cost = scene.progress.company, 0
    officers, officer = company.officers, _nth(company.officers, work.officer, "officer")
    match work:
        case c.Post(_, place):
            ship = None if place is None else _nth(company.vessels, place, "ship").ship.name
            officers = tuple(_relieved(other, officer, ship) for other in officers)
            words = f"posting {officer.name} {f'to {ship}' if ship else 'ashore'}"
            officer = replace(officer, ship=ship)
        case c.Assign(_, boards):
            _check_room(scene, len(company.party) - officer.boards + boards)
            words = f"{'sending' if boards else 'recalling'} {officer.name}"
            officer = replace(officer, boards=boards)
        case c.Heal():
            if not officer.wounded:
                raise Refused(f"{officer.name} has no wound to heal.")
            words, cost = f"healing {officer.name}", scene.setup.prices.heal
            officer = replace(officer, member=healed(officer.member))
    return Quote(words, cost, replace(company, officers=put(officers, work.officer, officer)))


def _relieved(holder: Officer, newcomer: Officer, ship: str | None) -> Officer:
    displaced = ship is not None and (holder.ship, holder.field) == (ship, newcomer.field)
    return replace(holder, ship=newcomer.ship) if displaced else holder


def _check_room(scene: Scene, party: int) -> None:
    chapter = next_chapter(scene)
    if not (chapter and chapter.boarding):
        raise Refused("The next chapter is no boarding action.")
    if party > chapter.starts:
        raise Refused(f"The party has room for {count(chapter.starts, 'officer')}.")


def repairs(scene: Scene, place: int) -> list[c.Patch | c.Mend | c.Rebuild]:
    """Every job that a ship needs, its hull first."""
    ship = scene.progress.company.vessels[place].ship
    return [
        *[c.Patch(place, ship.damage)] * bool(ship.damage),
        *(c.Mend(place, system) for system in harm_to(ship)),
        *(c.Rebuild(place, n) for n, module in enumerate(ship.modules) if fault_of(module)),
    ]


def _nth(things: tuple[T, ...], place: int, name: str) -> T:
    if not 0 <= place < len(things):
        raise Refused(f"There is no {name} {place}.")
    return things[place]


def _without(things: tuple[T, ...], place: int) -> tuple[T, ...]:
    return things[:place] + things[place + 1 :]
