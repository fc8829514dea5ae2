"""Pods and influence, in a turn's report."""

from battledeck.core.words import count, signed
from battledeck.voyage.counsel.peoples import pods
from battledeck.voyage.counsel.peoples.regard import figure
from battledeck.voyage.counsel.telling.lines import (
    Link,
    Stir,
    Tellers,
    Telling,
    missed,
    tested,
    to_fit,
    yielded,
)
from battledeck.voyage.peoples import calls
from battledeck.voyage.peoples import events as ev
from battledeck.voyage.peoples.records import Pod


def _to_pod(pod: Pod) -> Link:
    return Link("peoples", pod.id, "See the pod")


def _favoured(t: Telling, event: ev.Favoured) -> None:
    pod, wish = event.pod, pods.wish_of(t.view, event.pod)
    task = calls.favour_task(t.before, t.captain, pod, t.levels(event))
    roll = tested("Favour", task, event.roll) if event.roll.difficulty else yielded(event.roll)
    deed = f"the {pods.pod_name(t.view, pod)} a favour ({wish.name.lower()})"
    details = t.played(event), wish.text, roll
    if event.influence:
        words = f"Did {deed}, for {event.influence} influence."
        t.say(words, "favour", *details, kind="major", links=[_to_pod(pod)])
    else:
        words = f"Failed to do {deed}: {missed(event.roll)}."
        t.say(words, "favour", *details, kind="warning", links=[_to_pod(pod)])


def _granted(t: Telling, event: ev.Granted) -> None:
    name, price = pods.pod_name(t.view, event.pod), calls.price_of(t.setup, event.pod)
    if event.part:
        words = f"The {name} joined the ship, for {price} influence. It is among the spares."
        detail, links = f"It is a {t.part(event.part)}.", [to_fit(event.part)]
        t.say(words, "pod", t.played(event), detail, kind="major", links=links, stir=Stir.GAIN)
    else:
        boon = pods.boon_name(t.view, event.pod).lower()
        t.say(f"Asked the {name} for {boon}, for {price} influence.", "ask", t.played(event))


def _bombarded(t: Telling, event: ev.Bombarded) -> None:
    left = calls.hull_left(t.setup, event.pod) - event.hits
    end = f"It can take {left} more." if left > 0 else f"Its wreck gave {event.loot} credits."
    words = f"Bombarded the {pods.pod_name(t.view, event.pod)}: {count(event.hits, 'hit')}. {end}"
    t.say(words, "bombard", t.played(event), kind="warning")


def _swayed(t: Telling, event: ev.Swayed) -> None:
    """It is a detail of the card that caused it, if one did."""
    cultures, peoples = t.setup.gazetteer.culture, t.view.world.peoples
    changes = [(event.people, event.change), *[(event.enemy, event.recoil)] * bool(event.enemy)]
    words = "; ".join(
        f"{cultures[id].name} {signed(change)}, to {figure(peoples.standing(event.seat, id))}"
        for id, change in changes
    )
    if isinstance(t.frames[max(0, t.place - 1)][0], ev.Called):
        t.add(f"Influence: {words}.")
    else:
        links = [Link("peoples", event.people, f"See the {cultures[event.people].name}")]
        t.say(f"Influence, by {event.cause}: {words}.", "influence", links=links)


def _released(t: Telling, event: ev.Released) -> None:
    t.say(f"Released the {t.part(event.part)}.", "pod")


def _perished(t: Telling, event: ev.Perished) -> None:
    name = f"The {pods.pod_name(t.view, event.pod)}"
    if event.culprit is None:
        t.say(f"{name} was lost in battle.", "destroyed")
    else:
        words = f"{name} at {t.star(event.pod.star)} was destroyed by {t.name(event.culprit)}."
        links = [Link("peoples", event.pod.people, "See its people")]
        t.say(
            words, "destroyed", kind="warning", links=links, personal=event.culprit == t.view.seat
        )


def _wandered(t: Telling, event: ev.Wandered) -> None:
    """Only of pods that come to the ship, or leave it or the star that it is making for."""
    if (captain := t.view.own) is None:
        return
    goal = captain.errand.star if captain.errand and captain.errand.task == "travel" else None
    for pod in event.pods:
        old, name = t.before.world.peoples.pod(pod.id), pods.pod_name(t.view, pod)
        origin = old.star if old and not old.levy else None
        if pod.star == captain.star:
            asks = f"It asks for help: {pods.wish_of(t.view, pod).name.lower()}."
            t.say(
                f"The {name} has come to this star. {asks}",
                "pod",
                links=[_to_pod(pod)],
                personal=True,
            )
        elif origin is not None and origin in (captain.star, goal):
            words = f"The {name} has left {t.star(origin)} for {t.star(pod.star)}."
            stir = Stir.NONE if origin == captain.star else Stir.CHANCE
            t.say(words, "pod", links=[_to_pod(pod)], stir=stir, personal=True)


TELLERS: Tellers = {
    ev.Favoured: _favoured,
    ev.Granted: _granted,
    ev.Bombarded: _bombarded,
    ev.Swayed: _swayed,
    ev.Released: _released,
    ev.Perished: _perished,
    ev.Wandered: _wandered,
}
