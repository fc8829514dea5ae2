"""What a loaded campaign must hold, beyond its types."""

from battledeck.campaign.state import Campaign, Company, Setup
from battledeck.core.soundness import need


def verify(campaign: Campaign) -> None:
    setup, progress = campaign.setup, campaign.progress
    chapters, tried = range(len(setup.chapters)), {entry.chapter for entry in progress.log}
    need(bool(chapters) and 0 <= progress.chapter <= len(chapters), "it has no such chapter")
    need({*range(progress.chapter)} <= tried <= {*chapters}, "its log does not match its chapters")
    need(progress.chapter in chapters or not campaign.battle, "its battle has no chapter")
    need(progress.chapter > 0 or not progress.before, "it has no chapter to go back to")
    for company in filter(
        None, (setup.company, progress.company, progress.arrival, progress.before)
    ):
        _verify_company(setup, company)
    for chapter in setup.chapters:
        hold = tuple(prize.module for prize in chapter.prizes)
        _verify_company(setup, Company(0, (), (), hold, chapter.offers))


def _verify_company(setup: Setup, company: Company) -> None:
    ships = [v.ship for v in (*company.vessels, *(o.vessel for o in company.offers)) if v]
    officers = [each for each in (*company.officers, *(o.officer for o in company.offers)) if each]
    kinds = {
        *(spare.type for spare in company.hold),
        *(mount.type for ship in ships for mount in ship.design.modules),
        *(module.kind for ship in ships for module in ship.modules),
    }
    need(kinds <= setup.catalogue.modules.keys(), "a module is not in its catalogue")
    need(all(0 <= ship.damage < ship.boxes for ship in ships), "a ship at the dock is a wreck")
    posts = {None, *(ship.name for ship in ships)}
    need(all(officer.ship in posts for officer in officers), "an officer's ship is not there")
    need(all(officer.member.own for officer in officers), "an officer has no character")
