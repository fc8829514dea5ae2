"""Courses, jumps and what is found on arriving; scans and beacons."""

from battledeck.core.story import Detail
from battledeck.core.words import count, series
from battledeck.voyage import events as ev
from battledeck.voyage import fleets, tasks
from battledeck.voyage.cards import Jump
from battledeck.voyage.counsel.telling.lines import Link, Stir, Tellers, Telling, missed, tested
from battledeck.voyage.gates.events import Tolled
from battledeck.voyage.ores import COMMON
from battledeck.voyage.pilot import errands, routes
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Sighting, sky_of


def navigated(t: Telling, event: ev.Navigated) -> None:
    task = tasks.navigation(t.before, t.captain, event.star, t.levels(event))
    t.say(
        f"Laid a course for {t.star(event.star)}, which no Jump used.",
        "navigate",
        t.played(event),
        tested("Navigate", task, event.roll),
        kind="warning",
        links=[t.to_star(event.star)],
    )


def jumped(t: Telling, event: ev.Jumped) -> None:
    """If the roll was made, the arrival takes this line's place."""
    task = tasks.jump(t.before, t.captain, event.star, t.levels(event))
    t.say(
        f"The jump to {t.star(event.star)} failed: {missed(event.roll)}.",
        "jump",
        *t.retract(ev.Navigated),
        t.played(event),
        tested("Jump", task, event.roll),
        kind="warning",
        links=[t.to_star(event.star)],
    )


def arrived(t: Telling, event: ev.Arrived) -> None:
    star, sky = t.star(event.star), sky_of(t.view)
    far = count(sky.distance(event.origin, event.star), "parsec")
    first = " Nobody has been here lately." * event.first
    rolls = (
        [] if event.way == "wormhole" else t.retract(Tolled if event.way == "gate" else ev.Jumped)
    )
    details, links = (*rolls, *_surroundings(t, event.star)), [t.to_star(event.star)]
    if event.way == "astray":
        meant = t.star(t.earlier(ev.Jumped)[-1].star)
        words = f"Astray! The course for {meant} was false, and led to {star}.{first}"
        t.say(words, "navigate", *details, kind="warning", links=links, stir=Stir.TROUBLE)
    elif event.way == "wormhole":
        words = f"Fell {far} through the wormhole, to {star}.{first}"
        t.say(words, "wormhole", *details, kind="major", links=links, stir=Stir.CHANCE)
    elif event.way == "gate":
        fare = count(sum(t.earlier(Tolled)[-1].fees.values()), "credit")
        t.say(f"Took the gate to {star}, for {fare}.{first}", "star-gate", *details, links=links)
    else:
        t.say(f"Jumped {far} to {star}.{first}", "jump", *details, links=links)
    _sights(t, event.star, event.sighting)


def _surroundings(t: Telling, star: int) -> list[Detail]:
    view, place = t.view, sky_of(t.view).star(star)
    notes = [f"Its type is {place.spectrum.name.lower()}, so it holds {place.letter} ore."]
    if star != EARTH:
        notes += [f"A post deals in {p.ore}." for p in view.world.posts if p.star == star]
    if others := fleets.strangers(view, view.world.captains[t.seat]):
        notes.append(f"Also here: {series(t.setup.sides[each.seat] for each in others)}.")
    return list(map(Detail, notes))


def _sights(t: Telling, star: int, now: Sighting) -> None:
    """Whatever the chart did not already have."""
    then = t.captain.chart.get(star, Sighting(0))
    if now.wormhole is not None and then.wormhole is None:
        far = count(sky_of(t.view).distance(star, now.wormhole), "parsec")
        t.say(
            f"A wormhole yawns at {t.star(star)}. It leads {far} away.",
            "wormhole",
            f"It comes out at {t.star(now.wormhole)}. It needs no card, and there is no way back.",
            kind="major",
            links=[t.to_star(star), t.to_star(now.wormhole)],
            stir=Stir.CHANCE,
        )
    if now.site and not now.site.done and now.site != then.site:
        adventure = t.setup.catalogue.adventures[now.site.adventure]
        t.say(
            f"An adventure waits at {t.star(star)}: {adventure.name}.",
            "venture",
            adventure.text,
            kind="major",
            links=[Link("adventure", None, "Look into it"), t.to_star(star)],
            stir=Stir.CHANCE,
        )


def charted(t: Telling, event: ev.Charted) -> None:
    star = t.captain.star
    if (old := t.captain.chart[star].site) and not old.done:
        name = t.setup.catalogue.adventures[old.adventure].name
        t.say(f"The season for {name} is over.", "venture", links=[t.to_star(star)])
    _sights(t, star, event.sighting)


def scanned(t: Telling, event: ev.Scanned) -> None:
    names, levels = series(map(t.star, event.stars[:3])), t.levels(event)
    found = f"{count(len(event.stars), 'hidden star')}" + f": {names}" * (len(event.stars) < 4)
    t.say(
        f"Scanned {event.reach} parsecs, and found {found if event.stars else 'no hidden star'}.",
        "scan",
        t.played(event),
        f"It reaches {t.setup.tuning.space.scan} parsecs, and 1 more for each sensor level "
        f"({levels}) and each head of the best try ({event.roll.best}).",
        tested("Search for a wreck", tasks.scan(t.before, t.captain, levels), event.roll),
        kind="major" if event.stars else "plain",
        links=map(t.to_star, event.stars),
        stir=Stir.CHANCE if event.stars else Stir.NONE,
    )


def tended(t: Telling, event: ev.Tended) -> None:
    star, links = t.star(t.captain.star), [t.to_star(t.captain.star)]
    words, note = {
        "place": (f"Placed a beacon at {star}.", f"It took {event.ore} {COMMON}."),
        "capture": (f"Captured the beacon at {star}.", "Others keep its key until it is re-keyed."),
        "rekey": (f"Re-keyed the beacon at {star}.", "Only the fleet now knows its key."),
        "destroy": (f"Destroyed the beacon at {star}.", ""),
    }[event.job]
    roll, task = event.roll, tasks.break_in(t.before, t.captain, t.levels(event))
    details = t.played(event), tested("Capture", task, roll) if roll else ""
    if roll and not roll.made:
        words = f"The lock of the beacon at {star} held: {missed(roll)}."
        t.say(words, "beacon", *details, kind="warning", links=links)
    else:
        t.say(words, "beacon", *details, note, links=links)


def began(t: Telling, _: ev.TurnBegan) -> None:
    """A turn of a journey with no jump in it would otherwise go unexplained."""
    view, captain = t.view, t.view.own
    if not (captain and captain.errand) or any(isinstance(card, Jump) for card in captain.deck):
        return
    goal = errands.goal_of(view, captain.errand)
    plan = Plan.blank(view)
    gated = routes.gate_toward(plan, goal) is not None
    if goal != captain.star and not gated and routes.toward(plan, goal) is None:
        t.say(
            f"Waited for warp and sensor cards, on the way to {t.star(goal)}.",
            "wait",
            "A module regains one card a turn, and the pilot jumps only when the odds are good.",
            links=[t.to_star(goal)],
        )


TELLERS: Tellers = {
    ev.TurnBegan: began,
    ev.Navigated: navigated,
    ev.Jumped: jumped,
    ev.Arrived: arrived,
    ev.Charted: charted,
    ev.Scanned: scanned,
    ev.Tended: tended,
}
