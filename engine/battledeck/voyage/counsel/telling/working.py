"""Ore, wrecks and secrets; cards that came to nothing; and upkeep."""

from itertools import takewhile

from battledeck.core.words import count, series
from battledeck.fleet.cards import Prime
from battledeck.fleet.modules import CARDS
from battledeck.voyage import events as ev
from battledeck.voyage import ships, tasks
from battledeck.voyage.cards import Prospect
from battledeck.voyage.clock import OUT_OF_TIME
from battledeck.voyage.counsel import wording
from battledeck.voyage.counsel.intrigue import finds, names
from battledeck.voyage.counsel.telling.lines import (
    Link,
    Stir,
    Tellers,
    Telling,
    missed,
    stock,
    tested,
    to_fit,
    to_market,
    yielded,
)
from battledeck.voyage.ores import COMMON


def prospected(t: Telling, event: ev.Prospected) -> None:
    """If the roll was made, the secret takes this line's place."""
    card, (first, second) = t.captain.deck[event.index], event.faces
    assert isinstance(card, Prospect)
    task = tasks.prospect(t.before, t.captain, card.level, event.ore, t.levels(event))
    t.say(
        f"Prospected for {event.ore} at {t.star(t.captain.star)} in vain: {missed(event.roll)}.",
        "prospect",
        t.played(event),
        f"Two dice for level {card.level} showed {first} and {second}, which names {event.ore}.",
        tested("Prospect", task, event.roll),
        links=[t.to_star(t.captain.star)],
    )


def learnt(t: Telling, event: ev.Learnt) -> None:
    if event.secret.kind in finds.KINDS:
        finds.learnt(t, event.secret)
        return
    secret, star = event.secret, t.star(event.secret.star)
    struck = isinstance(t.frames[t.place - 1][0], ev.Prospected)
    links, name = [t.to_star(secret.star)], names.secret_name(t.view, secret)
    if secret.part:
        words, icon = f"A wreck drifts at {star}, with a {t.part(secret.part)} in it.", "salvage"
    elif secret.site:
        words, icon = f"The trail leads on to {star}: {name}.", "venture"
        links.append(Link("adventure", secret.id, "Look into it"))
    elif secret.ore:
        verb = "Struck" if struck else "Learnt of"
        words, icon = f"{verb} {secret.units} units of {secret.ore} at {star}.", "ore"
        links.append(to_market(secret.ore))
    else:
        words, icon = f"Learnt an easy way to {star}.", "navigate"
    rolls = t.retract(ev.Prospected) if struck else []
    help = names.secret_help(t.view, secret)
    t.say(words, icon, *rolls, help, kind="major", links=links, stir=Stir.GAIN)


def lapsed(t: Telling, event: ev.Lapsed) -> None:
    secret = event.secret
    if secret.kind in finds.KINDS:
        finds.lapsed(t, secret)
        return
    where = f" at {t.star(secret.star)}" * (secret.kind != "navigation")
    t.say(
        f"A secret has lapsed: {names.secret_name(t.view, secret)}{where}.",
        "clock",
        f"It was good until turn {secret.until}.",
        f"{count(secret.units, 'unit')} were never collected." * bool(secret.units),
        kind="warning",
        links=[t.to_star(secret.star)],
    )


def collected(t: Telling, event: ev.Collected) -> None:
    """Hauls of one ore are added up."""
    mining, levels = t.setup.tuning.mining, t.levels(event)
    rate = mining.common if event.ore == COMMON else mining.rare
    deposit = t.view.world.secret(event.secret)
    run = [*takewhile(lambda each: each.ore == event.ore, reversed(t.earlier(ev.Collected))), event]
    words = f"Collected {sum(each.units for each in run)} {event.ore}"
    words += f", in {len(run)} hauls" * (len(run) > 1) + f": {event.limit}" * bool(event.limit)
    t.say(
        f"{words}.",
        "collect",
        *(t.retract(ev.Collected) if len(run) > 1 else ()),
        t.played(event),
        yielded(event.roll),
        f"{rate} for each impulse level ({levels}) and each head ({event.roll.best}) makes "
        f"{rate * (levels + event.roll.best)}.",
        f"The deposit has {deposit.units} left." if deposit else "",
        links=[to_market(event.ore)],
    )


def refined(t: Telling, event: ev.Refined) -> None:
    mining = t.setup.tuning.mining
    t.say(
        f"Refined {event.units} {event.ore} into {event.made} {event.into}.",
        "refine",
        t.played(event),
        yielded(event.roll),
        f"It takes up to {mining.refine} for each impulse level ({t.levels(event)}) and each head "
        f"({event.roll.best}), and makes {mining.refined}% as much.",
        links=[to_market(event.into)],
    )


def salvaged(t: Telling, event: ev.Salvaged) -> None:
    wreck = t.before.world.secret(event.secret)
    assert wreck and wreck.part
    task = tasks.salvage(t.before, t.captain, wreck.part.tech, t.levels(event))
    details, name = (t.played(event), tested("Salvage", task, event.roll)), t.part(wreck.part)
    if event.part:
        words, links = f"Cut a {name} out of the wreck.", [to_fit(event.part)]
        t.say(words, "salvage", *details, kind="major", links=links, stir=Stir.GAIN)
    else:
        words = f"The {name} would not come free: {missed(event.roll)}."
        t.say(words, "salvage", *details, "It can be tried again.", links=[t.to_star(wreck.star)])


def fizzled(t: Telling, event: ev.Fizzled) -> None:
    name = wording.card_name(t.before, t.captain, event.card)
    t.say(
        f"{name} {'was skipped' if isinstance(event.card, Prime) else 'did nothing'}: "
        f"{event.reason}.",
        wording.card_icon(t.before, t.captain, event.card),
        f"{t.played(event)} Nothing was spent.",
        kind="warning",
    )


def unplayed(t: Telling, event: ev.Unplayed) -> None:
    captain, cards = t.captain, t.captain.deck[event.index :]
    ticks = (
        f"A card took {ships.card_ticks(captain)} ticks: {ships.mass(captain)} for mass and "
        f"{captain.rads} for rads. A turn has {t.setup.tuning.turn_ticks}."
    )
    t.say(
        f"{count(len(cards), 'card')} went unplayed: {event.reason}.",
        "clock",
        series(wording.card_name(t.before, captain, card) for card in cards) + ".",
        ticks * (event.reason == OUT_OF_TIME),
        kind="warning",
    )


def upkept(t: Telling, event: ev.Upkept) -> None:
    """All that is routine about the ship, in one line."""
    primed, waits = [each.module for each in t.earlier(ev.Primed)], len(t.earlier(ev.Waited))
    rads = t.captain.rads
    notes = {
        f"Primed {t.modules(primed, t.opening)}.": primed,
        f"Waited for {count(waits, 'card')}.": waits,
        f"Done with: {t.modules(event.expired)}.": event.expired,
        f"Unused, and back in the hand: {t.modules(event.returned)}.": event.returned,
        f"Regained a card, for a unit of ore each: {t.modules(event.regained)}.": event.regained,
        f"Jury-rigged a card, with no ore: {t.modules(event.rigged)}.": event.rigged,
        f"Rads fell from {rads} to {event.rads}.": rads,
    }
    if details := [note for note, true in notes.items() if true]:
        regained = f", to regain {count(len(event.regained), 'card')}" * bool(event.regained)
        words = f"Upkeep burnt {stock(event.burnt) or 'no ore'}{regained}."
        t.say(words, "fuel", *details, kind="minor")
    for fuel in sorted({ships.fuel_of(t.setup, t.captain.parts[n]) for n in event.starved}):
        _starved(t, fuel, event)


def _starved(t: Telling, fuel: str, event: ev.Upkept) -> None:
    parts, opening = t.captain.parts, t.opening
    hungry = [n for n in event.starved if ships.fuel_of(t.setup, parts[n]) == fuel]
    already = any(p.cards < CARDS and ships.fuel_of(t.setup, p) == fuel for p in opening.parts)
    fresh = fuel in opening.ore or not already
    remedy = "Collect it at any star" if fuel == COMMON else f"Prospect at a star of {fuel[0]} ore"
    t.say(
        f"{t.modules(hungry)} went hungry: there is no {fuel}.",
        "broken",
        f"A module regains a card only for a unit of its own ore. {remedy}, or buy it.",
        kind="warning",
        links=[to_market(fuel), Link("module", parts[hungry[0]].id, "See the ship")],
        stir=Stir.TROUBLE if fresh else Stir.NONE,
    )


TELLERS: Tellers = {
    ev.Prospected: prospected,
    ev.Learnt: learnt,
    ev.Lapsed: lapsed,
    ev.Collected: collected,
    ev.Refined: refined,
    ev.Salvaged: salvaged,
    ev.Fizzled: fizzled,
    ev.Unplayed: unplayed,
    ev.Upkept: upkept,
}
