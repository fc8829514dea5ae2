"""Adventures and fights."""

from battledeck.core.story import Weight
from battledeck.core.words import capital, count, series, signed
from battledeck.voyage import adventures, crew
from battledeck.voyage import events as ev
from battledeck.voyage.counsel.fights import accord, stakes
from battledeck.voyage.counsel.telling.lines import (
    Link,
    Stir,
    Tellers,
    Telling,
    stock,
    tested,
    to_fit,
    to_market,
)
from battledeck.voyage.state import Clash, Landing, Officer, sky_of

_FATES = {
    "won": "won",
    "drew": "held on",
    "fled": "jumped out",
    "routed": "fell back",
    "lost": "lost",
}


def _party(t: Telling, landing: Landing) -> tuple[Officer, str]:
    """Who is ashore, and the adventure's name."""
    officer = crew.officer_of(t.captain, landing.officer)
    assert officer is not None
    return officer, t.setup.catalogue.adventures[landing.site.adventure].name


def landed(t: Telling, event: ev.Landed) -> None:
    (officer, name), taken = _party(t, event.landing), event.landing.taken
    plan = f"The plan was to face {sum(taken)} of its {count(len(taken), 'episode')}."
    t.say(f"{officer.name} went ashore: {name}.", "venture", t.played(event), plan)


def _changes(t: Telling, event: ev.Faced) -> list[str]:
    """Each with its sign."""
    amounts = [(event.points, "point"), (event.credits, "credit"), (event.rads, "rad")]
    changes = [f"{'+' if n > 0 else '−'}{count(abs(n), name)}" for n, name in amounts if n]
    changes += [f"{signed(n)} {ore}" for ore, n in event.ore.items() if n]
    changes += [f"{count(event.months, 'month')} of stress"] * bool(event.months)
    return changes + ([f"a {t.part(event.part)}"] if event.part else [])


def faced(t: Telling, event: ev.Faced) -> None:
    episode, landing = t.setup.catalogue.episodes[event.episode], t.before.world.affairs[0]
    assert isinstance(landing, Landing)
    name, icon, changes = episode.name, episode.icon, ", ".join(_changes(t, event))
    if event.result == "lost":
        t.add(f"That ends the adventure, with {count(landing.points, 'point')} unspent.")
    elif event.result == "skipped" and event.reason:
        t.say(f"{name} had to be skipped: {event.reason}.", icon, "No fee is due.", kind="warning")
    elif event.result == "skipped":
        t.say(f"Skipped {name}" + f": {changes}" * bool(changes) + ".", icon, kind="minor")
    else:
        left = f" {capital(event.reason)}." * bool(event.reason)
        t.say(f"{name}: {changes or 'done'}.{left}", icon, episode.text)
        if episode.risk and event.roll:
            task = adventures.hazard(_party(t, landing)[0], episode.risk)
            t.add(tested("Escape from harm", task, event.roll))
        t.add(f"That leaves {count(landing.points + event.points, 'point')}.")


def returned(t: Telling, event: ev.Returned) -> None:
    (officer, name), episodes = _party(t, event.landing), t.earlier(ev.Faced)
    parts = [each.part for each in episodes if each.part]
    ore = {ore: n for each in episodes for ore, n in each.ore.items() if n > 0}
    credits = sum(each.credits for each in episodes)
    gains = [f"a {t.part(part)}" for part in parts] + [stock(ore)] * bool(ore)
    gains += [count(credits, "credit")] * (credits > 0)
    gains += [each.officer.name for each in t.earlier(ev.Joined)]
    beaten = any(each.result == "lost" for each in episodes)
    t.say(
        f"{officer.name} {'limped' if beaten else 'came'} back from {name}"
        + (f", with {series(gains)}." if gains else "."),
        "venture",
        f"Unspent, and so lost: {count(event.landing.points, 'point')}."
        * bool(event.landing.points),
        kind="major",
        links=[
            *map(to_fit, parts),
            *map(to_market, ore),
            Link("officer", officer.id, f"See {officer.name}"),
        ],
        stir=Stir.GAIN,
    )


def attacked(t: Telling, event: ev.Attacked) -> None:
    target = event.clash.defenders[0]
    t.say(f"Closed in on {t.setup.sides[target]}.", "fire", t.played(event))


def challenged(t: Telling, event: ev.Challenged) -> None:
    """Once it is fought, the result takes this line's place."""
    fight = event.fight
    if t.view.seat not in fight.seats:
        return
    if isinstance(fight, Landing):
        words = f"{stakes.title(t.view, fight)}: it has come to a fight."
    else:
        words = f"{_opening(t, fight)}."
    sought = isinstance(fight, Landing) or (fight.defenders and t.view.seat == fight.attackers[0])
    t.say(words, "duel", kind="major" if sought else "warning", stir=Stir.FATE)


def _sides(t: Telling, clash: Clash) -> list[str]:
    """By side. A raider is the second, although it is the one that attacks."""
    raider, named = stakes.raider_in(clash), (clash.attackers, clash.defenders)
    return [raider.name if raider and not seats else series(map(t.name, seats)) for seats in named]


def _opening(t: Telling, clash: Clash) -> str:
    attackers, defenders = _sides(t, clash)[:: 1 if clash.defenders else -1]
    return f"{capital(attackers)} attacked {defenders} at {t.star(clash.star)}"


def _replay(t: Telling) -> Link:
    return Link("battle", t.view.world.battles - 1, "Watch the fight")


def fought(t: Telling, event: ev.Fought) -> None:
    clash, seat = event.clash, t.view.seat
    details = [f"{_opening(t, clash)}. It was fought {accord.manner(event)}."]
    own = next((ship for ship in event.ships if ship.seat == seat), None)
    # Between two ships, the reader's own line says it all.
    for ship in () if own and len(event.ships) == 1 + bool(clash.defenders) else event.ships:
        deeds = series(filter(None, (_FATES[ship.fate], stakes.spoil(t.setup, ship))))
        details.append(f"{capital(t.name(ship.seat))} {deeds}.")
    for auxiliary, remnant in zip(clash.auxiliaries, event.remnants, strict=True):
        if auxiliary.people:
            fate = "was destroyed" if remnant.fate == "lost" else _FATES[remnant.fate]
            details.append(f"The {auxiliary.name} {fate}.")
    if own:
        t.retract(ev.Challenged)
        _own_fight(t, clash, own, details)
        return
    sides, words = _sides(t, clash), f"{_opening(t, clash)}, and nobody won."
    if (winner := event.winner) is not None:
        verb = "beat off" if winner and clash.defenders else "beat"
        words = f"{sides[winner]} {verb} {sides[1 - winner]} at {t.star(clash.star)}."
    known = [t.to_star(clash.star)] * sky_of(t.view).star(clash.star).shines
    t.say(words, "duel", *details, links=[_replay(t), *known])


def _own_fight(t: Telling, clash: Clash, own: ev.Aftermath, details: list[str]) -> None:
    foes, spoil = _sides(t, clash)[own.seat in clash.attackers], stakes.spoil(t.setup, own)
    result = {
        "won": f"You beat {foes}",
        "drew": f"You fought {foes} to a standstill",
        "fled": f"You jumped clear of {foes}",
        "routed": f"You were driven off by {foes}",
        "lost": f"You were beaten by {foes}",
    }[own.fate]
    had = {part.id for part in t.captain.parts}
    t.say(
        result + f", and {spoil}" * bool(spoil) + ".",
        "duel",
        *details,
        *(f"The crew rigged a {t.part(part)}." for part in own.parts if part.id not in had),
        f"The fight left {count(own.rads, 'rad')}, and {count(own.stress, 'month')} of stress.",
        f"Nobody may attack you until turn {own.truce} is over." * bool(own.truce),
        kind="warning" if own.fate in ("lost", "routed") else "major",
        links=[*map(to_fit, own.prizes), _replay(t)],
        stir=Stir.FATE,
    )


def brawled(t: Telling, event: ev.Brawled) -> None:
    if event.seat == t.view.seat:
        t.retract(ev.Challenged)
    words = f"The landing party {'won' if event.won else 'lost'} its skirmish."
    kind: Weight = "minor" if event.seat != t.view.seat else "major" if event.won else "warning"
    t.say(words, "sword", kind=kind, links=[_replay(t)])


TELLERS: Tellers = {
    ev.Landed: landed,
    ev.Faced: faced,
    ev.Returned: returned,
    ev.Attacked: attacked,
    ev.Challenged: challenged,
    ev.Fought: fought,
    ev.Brawled: brawled,
}
