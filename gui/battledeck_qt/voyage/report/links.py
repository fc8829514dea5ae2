"""Where a report's links lead."""

from battledeck.voyage.counsel.goods import fittings
from battledeck.voyage.counsel.telling.lines import Link, Subject
from battledeck_qt.voyage.helm import Helm

PAGES: dict[Subject, str] = {
    "ore": "Market",
    "module": "Ship",
    "spare": "Ship",
    "officer": "Crew",
    "adventure": "Adventure",
    "captain": "Captains",
    "peoples": "Peoples",
    "secrets": "Secrets",
    "invasions": "Invasion",
    "religion": "Religion",
    "senate": "Senate",
    "gates": "Gates",
}


def follow(helm: Helm, link: Link) -> None:
    if link.to in PAGES:
        helm.page_wanted.emit(PAGES[link.to], link.subject)
    elif isinstance(link.subject, int):
        (helm.reveal if link.to == "star" else helm.session.battle_wanted.emit)(link.subject)
    # Last, since turning a page would clear a refusal away.
    if link.to == "spare":
        _fit(helm, link.subject)
    elif link.order and link.order not in helm.orders.business:
        helm.toggle(link.order)


def _fit(helm: Helm, id: object) -> None:
    """Beside the others, or in a full ship in place of the weakest like it."""
    view, orders = helm.view, helm.orders
    for part in (each for each in fittings.planned(view.captain, orders).spares if each.id == id):
        refit, *_ = fittings.refits(view.setup, view.captain, orders, part).values()
        if refit.fault:
            helm.refused.emit(refit.fault)
        else:
            helm.adopt(refit.name, refit.orders)
