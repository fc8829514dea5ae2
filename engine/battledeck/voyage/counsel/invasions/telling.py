"""The report's lines about an invasion. A raid itself is told like any other fight."""

from battledeck.core.words import count
from battledeck.fleet.modules import CARDS
from battledeck.voyage.counsel.telling.lines import Link, Stir, Tellers, Telling, to_fit
from battledeck.voyage.events import Fought
from battledeck.voyage.invasions import events as ev

PAGE = Link("invasions", None, "See the invasion")


def invaded(t: Telling, event: ev.Invaded) -> None:
    words = f"Invasion! The {event.horde} horde is marching on Earth, with "
    help = "They fight any ship that they meet. One whose weakness is known is easy prey."
    words += f"{count(event.strength, 'raider')}."
    t.say(words, "raider", help, kind="warning", links=[PAGE], stir=Stir.FATE)


def besieged(t: Telling, event: ev.Besieged) -> None:
    words = (
        f"Earth is besieged. It falls as turn {event.sacks} ends, unless every raider is beaten."
    )
    t.say(words, "raider", kind="warning", links=[PAGE], stir=Stir.FATE)


def felled(t: Telling, event: ev.Felled) -> None:
    left = len(invasion.raiders) if (invasion := t.view.world.invasion) else 0
    rest = f"{count(left, 'raider')} to go." if left else "It was the last."
    if event.victor != t.view.seat:
        words = f"{event.name} is destroyed, and {t.name(event.victor)} has the bounty. {rest}"
        t.say(words, "raider", kind="major", links=[PAGE], personal=True)
        return
    gains = f"{count(event.bounty, 'credit')} and a {t.part(event.prize)}"
    words, links = f"{event.name} is destroyed. You gain {gains}. {rest}", [to_fit(event.prize)]
    t.say(words, "trophy", kind="major", links=[*links, PAGE], stir=Stir.FATE)


def withstood(t: Telling, event: ev.Withstood) -> None:
    """Only to those who fought it."""
    invasion = t.view.world.invasion
    if invasion and t.view.seat in t.earlier(Fought)[-1].clash.seats:
        cards = f"{event.cards} of its {CARDS} cards in each module"
        t.say(
            f"{invasion.name_of(event.number)} goes on, with {cards}.",
            "raider",
            links=[PAGE],
            personal=True,
        )


def receded(t: Telling, event: ev.Receded) -> None:
    horde = f"The {event.legend.horde} horde"
    if event.legend.beaten:
        t.say(f"{horde} is beaten, and Earth is safe.", "flag", kind="major", stir=Stir.FATE)
        return
    loss = f" You lose {count(event.losses[t.view.seat], 'credit')}." if t.view.own else ""
    words = f"{horde} has sacked Earth, and gone.{loss}"
    t.say(words, "flame", kind="warning", links=[PAGE], stir=Stir.FATE)


TELLERS: Tellers = {
    ev.Invaded: invaded,
    ev.Besieged: besieged,
    ev.Felled: felled,
    ev.Withstood: withstood,
    ev.Receded: receded,
}
"""Nobody is shown a muster or an advance, and a raid is told when it comes to be fought."""
