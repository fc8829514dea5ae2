"""A duel's own events in words."""

from collections.abc import Iterator

from battledeck.core.story import Detail
from battledeck.core.words import count
from battledeck.duel import events as ev
from battledeck.duel.state import Scene, opponent
from battledeck.fleet.accounts import absorptions, cards_named
from battledeck.fleet.narration import Teller


def _sighted(event: ev.Sighted, _: Scene, scene: Scene) -> Iterator[Detail]:
    ship, enemy = scene.ships[event.ship], opponent(scene, event.ship)
    assert enemy is not None
    cause = ", because sensors are primed" * (event.range == "long")
    yield Detail(f"The attack by {ship.name} sets the range: {event.range}{cause}.")
    for seeker, hider in ((ship, enemy), (enemy, ship)):
        sensors, cloak = seeker.primed_levels("sensor"), hider.primed_levels("cloak")
        yield Detail(f"{seeker.name}'s sensors {sensors}, against {hider.name}'s cloak {cloak}.")
    yield Detail("It is long only if some sensors beat the other ship's cloak.")


def _raced(event: ev.Raced, _: Scene, scene: Scene) -> Iterator[Detail]:
    ship, (ours, theirs) = scene.ships[event.ship], event.levels
    verb = "close" if event.wanted == "short" else "open"
    yield Detail(
        f"{ship.name} {verb}s to {event.wanted} range."
        if event.won
        else f"{ship.name} fails to {verb}."
    )
    yield Detail(f"Impulse {ours} against {theirs}, leaving a surplus of {abs(ours - theirs)}.")


def _exchanged(event: ev.Exchanged, _: Scene, scene: Scene) -> Iterator[Detail]:
    ship, target = scene.ships[event.ship], scene.ships[event.target]
    stopped = sum(hits for _, hits, _ in event.cards) - event.through
    result = f"{count(event.through, 'hit')}, {count(len(event.stripped), 'card')} stripped"
    yield Detail(
        f"{ship.name} fires on {target.name}: {result}{f', {stopped} stopped' * bool(stopped)}."
    )
    for index, hits, through in event.cards:
        yield Detail(f"{ship.modules[index].name}: {count(hits, 'hit')}, {through} through.")
    yield from absorptions(target, event.absorbed)
    if event.covered:
        yield Detail(f"Covering fighters absorb {event.covered}.")
    if event.stripped:
        yield Detail(f"{target.name} loses {cards_named(target, event.stripped)}.")
    yield Detail(f"{target.name} now has {count(target.rads, 'rad')}.")


def _covered(event: ev.Covered, _: Scene, scene: Scene) -> Iterator[Detail]:
    ship, mate = scene.ships[event.ship], scene.ships[event.mate]
    yield Detail(f"{ship.name}'s fighters will absorb {count(event.hits, 'hit')} on {mate.name}.")


def _decided(event: ev.Decided, *_: Scene) -> Iterator[Detail]:
    yield Detail(event.reason)


TELLERS: dict[type, Teller] = {
    ev.Sighted: Teller(_sighted, "sensor"),
    ev.Raced: Teller(_raced, "impulse", weight=0.1),
    ev.Exchanged: Teller(_exchanged, "fire", weight=0.5),
    ev.Covered: Teller(_covered, "cover"),
    ev.Decided: Teller(_decided, "duel", "major"),
}
