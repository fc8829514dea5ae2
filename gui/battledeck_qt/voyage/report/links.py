"""Where a report's links lead."""

from battledeck.voyage.counsel.telling.lines import Link, Subject
from battledeck_qt.voyage.helm import Helm

PAGES: dict[Subject, str] = {
    "ore": "Market",
    "module": "Ship",
    "officer": "Crew",
    "adventure": "Adventure",
    "captain": "Captains",
}


def follow(helm: Helm, link: Link) -> None:
    if link.to in PAGES:
        helm.page_wanted.emit(PAGES[link.to], link.subject)
    elif isinstance(link.subject, int):
        (helm.reveal if link.to == "star" else helm.session.battle_wanted.emit)(link.subject)
