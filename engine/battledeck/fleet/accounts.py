"""Attacks in words, down to each die."""

from collections.abc import Iterator, Sequence

from battledeck.core.story import Detail
from battledeck.core.words import count
from battledeck.fleet import events as ev
from battledeck.fleet.contest import AnyScene
from battledeck.fleet.ship import Ship
from battledeck.fleet.wording import flight_name
from battledeck.mechanics.toughness import shift_factor


def roll(roller: str, dice: tuple[int, ...], score: int) -> Detail:
    matches = score - (highest := max(dice, default=score))
    sum_up = f": a {highest}, and {matches} to match" if matches else ""
    return Detail(f"{roller} scores {score}{sum_up}", dice, highest)


def cards_named(ship: Ship, cards: ev.Cards) -> str:
    return ", ".join(
        count(cards.count(i), f"{ship.modules[i].name} card") for i in dict.fromkeys(cards)
    )


def toll(hits: Sequence[ev.Hit]) -> str:
    """What a volley came to."""
    damage = sum(hit.through for hit in hits if hit.stripped is None)
    figures = (
        (sum(len(hit.stripped or ()) for hit in hits), "{} stripped", "card"),
        (sum(sum(hit.shots) - hit.through for hit in hits), "{} stopped", ""),
        (sum(hit.mishap for hit in hits), "{}", "mishap"),
    )
    more = (form.format(count(n, thing) if thing else n) for n, form, thing in figures if n)
    return ", ".join((f"{damage} damage" if damage else "no damage", *more))


def hit_steps(hit: ev.Hit, ship: Ship, target: Ship) -> Iterator[Detail]:
    module = ship.modules[hit.module]
    assert module.type.weapon is not None
    yield roll(module.name, hit.dice, hit.score)._replace(heading=True, special=hit.critical_dice)
    if hit.mishap:
        yield Detail("A mishap: the weapon loses one more card.")
    charted, shift = module.type.weapon.damage(hit.score), hit.shift
    exact = charted * shift_factor(shift.total)
    yield Detail(f"The chart gives {charted:.3g} a shot.")
    parts = (
        ("range", shift.band),
        (target.design.name_of("ecm"), shift.ecm),
        ("weapon penalty", shift.penalty),
        ("asteroids", shift.terrain),
    )
    if causes := ", ".join(f"{name} {value:+}" for name, value in parts if value):
        yield Detail(f"Shift ({causes}) makes it {exact:.3g}.")
    shots = count(len(hit.shots), "shot") + (", rounded by chance" if round(exact, 9) % 1 else "")
    yield Detail(f"{shots}: {' + '.join(map(str, hit.shots))} damage.")
    yield from _defences(hit, target)
    rads = count(hit.through * module.type.weapon.target_rads, "rad")
    yield Detail(f"{hit.through} through, with {rads}." if hit.through else "Nothing gets through.")
    if hit.stripped is not None and hit.through:
        yield Detail(
            f"It hits its aim, and strips {cards_named(target, hit.stripped) or 'no card'}."
        )


def absorptions(target: Ship, absorbed: ev.Absorbed) -> Iterator[Detail]:
    for index, points in absorbed:
        yield Detail(f"{target.modules[index].name} card absorbs {points}.")


def _defences(hit: ev.Hit, target: Ship) -> Iterator[Detail]:
    design = target.design
    if hit.save_rolls:
        text = f"{design.name_of('deflector')} {hit.save}+ stops {hit.deflected}"
        yield Detail(text, hit.save_rolls, hit.save)
    yield from absorptions(target, hit.absorbed)
    if hit.cancelled:
        yield Detail(f"Emergency power cancels {hit.cancelled}, for {len(hit.drained)} cards.")
    if hit.shielded or hit.popped:
        popped = f", and loses {count(hit.popped, 'layer')}" if hit.popped else ""
        yield Detail(f"{design.name_of('shield')} takes {hit.shielded}{popped}.")


def boarded(event: ev.Boarded, _: AnyScene, scene: AnyScene) -> Iterator[Detail]:
    ship, target = scene.ships[event.ship], scene.ships[event.target]
    if event.module is not None and event.taken:
        result = f"captures its {target.modules[event.module].name}"
    elif event.ore:
        result = f"takes {sum(units for _, units in event.ore)} ore"
    elif event.stripped:
        result = f"strips {cards_named(target, event.stripped)}"
    else:
        result = "is beaten off"
    yield Detail(f"{ship.name} boards {target.name}, and {result}.")
    yield Detail(f"{cards_named(ship, event.spent)}: {count(event.hits, 'hit')}.")
    yield from absorptions(target, event.absorbed)
    yield Detail(
        f"{event.through} through. A module loses a card for as many hits as its tech level."
    )


def intercepted(event: ev.Intercepted, _: AnyScene, scene: AnyScene) -> Iterator[Detail]:
    ship, flight = scene.ships[event.ship], event.flight
    downed = "all" if event.downed == len(flight.warheads) else event.downed or "none"
    yield Detail(f"{ship.name} fires on {flight_name(scene, flight)}, and downs {downed}.")
    for shot in event.shots:
        yield roll(ship.modules[shot.module].name, shot.dice, shot.score)._replace(heading=True)
        yield Detail(f"{shot.damage} damage.")


def altered(event: ev.Altered, before: AnyScene, scene: AnyScene) -> Iterator[Detail]:
    ship, old, new = scene.ships[event.ship], before.ships[event.target], scene.ships[event.target]
    cause = (
        f"plays {scene.setup.catalogue.cards[event.card].name}"
        if event.card
        else "rolls a critical"
    )
    whom = "" if new is ship else f" on {new.name}"
    yield Detail(f"{ship.name} {cause}{whom}: {change_words(event.change, old, new)}.")


def change_words(change: ev.Change, old: Ship, new: Ship) -> str:
    if change.boost:
        module = new.modules[change.boost[0]]
        return f"{module.name} works at tech {module.level}"
    figures = {
        "rads": (old.rads, new.rads),
        "boxes left": (old.boxes - old.damage, new.boxes - new.damage),
        "Thrust": (old.thrust, new.thrust),
        "weapon penalty": (old.penalty, new.penalty),
        "ticks a card": (old.card_ticks, new.card_ticks),
        "burnouts": tuple(sum(layer.burnouts for layer in s.shields) for s in (old, new)),
    }
    results = [
        (change.stall, f"stalled for {count(change.stall, 'tick')}"),
        (change.exposed, "shields down"),
        (change.gained, f"{cards_named(new, change.gained)} back"),
        (change.lost + change.spent, f"{cards_named(new, change.lost + change.spent)} lost"),
        *((was != now, f"{name} {was} → {now}") for name, (was, now) in figures.items()),
    ]
    return next((words for happened, words in results if happened), "no effect")
