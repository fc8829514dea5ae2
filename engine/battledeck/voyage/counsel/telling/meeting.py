"""First meetings with the systems of a living galaxy, and business that came to nothing."""

from battledeck.voyage import events as ev
from battledeck.voyage.counsel import guides
from battledeck.voyage.counsel.telling.lines import Link, Stir, Tellers, Telling
from battledeck.voyage.systems import NAMES, System

ICONS: dict[System, str] = {
    "peoples": "pod",
    "secrets": "key",
    "invasions": "raider",
    "religion": "temple",
    "senate": "senate",
    "gates": "star-gate",
}


def met(t: Telling, event: ev.Met) -> None:
    t.say(
        f"You have learnt of {NAMES[event.system]}.",
        ICONS[event.system],
        guides.GUIDES[event.system].INTRODUCTION,
        kind="major",
        links=[Link(event.system, None, "Open its page")],
        stir=Stir.GAIN,
    )


def thwarted(t: Telling, event: ev.Thwarted) -> None:
    t.say(
        f"{guides.order_words(t.frames[0][1], event.business)}: it failed, since {event.reason}.",
        "cancel",
        "It cost nothing.",
        kind="warning",
        links=[Link(guides.system_of(event.business), None, "Look into it")],
        stir=Stir.TROUBLE,
    )


TELLERS: Tellers = {ev.Met: met, ev.Thwarted: thwarted}
