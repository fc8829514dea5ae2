"""Fleet cards, as the card painter needs them."""

from collections import Counter
from collections.abc import Sequence

from battledeck.core.errors import Refused
from battledeck.core.words import count, percent
from battledeck.fleet import wording
from battledeck.fleet.cards import Card, Deck, Prime, SetRange, Special
from battledeck.fleet.cautions import gamble, warning
from battledeck.fleet.contest import AnyView
from battledeck.fleet.decks import held_soon
from battledeck.fleet.doctrines import Doctrine
from battledeck.fleet.editing import adapted, refusal
from battledeck.fleet.forecast import Volley, volley_of
from battledeck.fleet.officers import RARITIES
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.sentences import sentence
from battledeck.fleet.ship import Ship
from battledeck.fleet.timeline import Step, Timeline
from battledeck_qt.decks.card import Face
from battledeck_qt.decks.ruler import Beat, Layout

_ICONS = {"Close": "close-range", "Open": "open-range", "Intercept": "turret"}
_SAVE = Face(
    "Save",
    "plus",
    "doctrine",
    "this deck",
    help="Keeps this deck as a doctrine of your own.",
    topic="Doctrines",
)
_SPARE_SLOTS = 4
"""Shown after a deck whose turn has no set end."""


def face_of(view: AnyView, ship: Ship, card: Card) -> Face:
    name, line = wording.card_name(view, ship, card), wording.card_line(view, ship, card)
    help = wording.card_help(view, ship, card)
    if isinstance(card, Prime):
        module = ship.modules[card.module]
        return Face(
            name, module.type.icon, module.type.role, line, module.tech, None, help, "Modules"
        )
    icon, topic = (
        _ICONS.get(name, name.lower().replace(" ", "-")),
        "Range" if isinstance(card, SetRange) else name,
    )
    face = Face(name, icon, "action", line, help=help, topic=topic)
    if isinstance(card, Special):
        special = view.setup.catalogue.cards[card.id]
        face = face._replace(
            icon=special.icon,
            family="officer",
            topic="Officers",
            stars=RARITIES.index(special.rarity),
        )
    return face._replace(condition=sentence(view, card.when)) if card.when else face


def planned_cards(plan: Timeline | None) -> dict[int, int]:
    """By module, how many held cards a deck will play."""
    steps = [step for step in plan.all_steps if not step.skipped] if plan else []
    played = [step.card.module for step in steps if isinstance(step.card, Prime)]
    return {module: played.count(module) for module in played}


def hand_faces(
    book: Playbook, view: AnyView, ship: Ship, cards: Sequence[Card], deck: Deck
) -> list[Face]:
    faces = []
    for card in cards:
        face = face_of(view, ship, card)._replace(barred=refusal(book, view, ship, deck, [card]))
        if isinstance(card, Prime):
            face = face._replace(left=max(0, held_soon(ship, card.module) - deck.count(card)))
        faces.append(face)
    return faces


def doctrine_faces(
    book: Playbook, view: AnyView, ship: Ship, doctrines: Sequence[Doctrine]
) -> list[Face]:
    """Each says what this ship would make of it."""
    faces = [_SAVE]
    for doctrine in doctrines:
        face = Face(
            doctrine.name, doctrine.icon, "doctrine", "", help=doctrine.text, topic="Doctrines"
        )
        try:
            cards = adapted(book, view, ship, doctrine.cards)
        except Refused as refused:
            faces.append(face._replace(barred=str(refused)))
            continue
        names = ", ".join(wording.card_name(view, ship, card) for card in cards)
        help = f"{doctrine.text}\nFor {ship.name}: {names}.\nClick it, or drop it on a ship."
        faces.append(face._replace(line=count(len(cards), "card"), help=help.strip()))
    return faces


def deck_layout(view: AnyView, plan: Timeline, prompt: str, *, foreseen: bool) -> Layout:
    ship, ends = plan.ship, [step.end for step in plan.all_steps]
    # The ship as it ends has any module that it captured on the way, which its cards may name.
    faces = [
        face_of(view, view.ships[ship.id] if foreseen else ship, step.card) for step in plan.steps
    ]
    if foreseen:
        faces = [_advised(view, ship, *pair) for pair in zip(faces, plan.steps, strict=True)]
    open_ended = max(ends, default=0) + _SPARE_SLOTS * ship.card_ticks
    return Layout(
        faces,
        ends,
        [_beat(step, ship.id) for step in plan.all_steps],
        view.setup.tuning.round_ticks if view.setup.on_board else open_ended,
        view.setup.on_board,
        ship.card_ticks,
        face_of(view, ship, plan.carried.card) if plan.carried else None,
        prompt,
    )


def _beat(step: Step, id: int) -> Beat:
    ship, ticks = step.after.ships[id], step.end - step.start
    modules = [ship.modules[index] for index in ship.primed_cards("")]
    names = Counter(module.name for module in modules)
    primed = ", ".join(f"{times} × {name}" for name, times in names.items()) or "nothing"
    added = max(0, ticks - step.before.ships[id].mass)
    slowed = f", of which rads add {added}, shown in red" if added else ""
    words = f"This card takes {count(ticks, 'tick')}{slowed}.\nPrimed afterwards: {primed}."
    return Beat(added / ticks if ticks else 0, [module.type.role for module in modules], words)


def late(view: AnyView, step: Step) -> bool:
    return view.setup.on_board and step.end > view.setup.tuning.round_ticks


def _advised(view: AnyView, ship: Ship, face: Face, step: Step) -> Face:
    timing = (
        "This does not fit in the round, so it waits for the next."
        if late(view, step)
        else f"Ends at tick {step.end}."
    )
    volley = volley_of(step)
    lines = [face.help, timing, odds_in_full(view, volley) if volley else "", gamble(step, ship.id)]
    return face._replace(help="\n".join(filter(None, lines)), warning=warning(step, ship.id))


def odds_in_brief(volley: Volley) -> str:
    odds = volley.odds
    kill = f" · {percent(odds.kill)} kill" if odds.kill >= 0.005 else ""
    return f"{odds.mean:.1f} damage{kill}"


def odds_in_full(view: AnyView, volley: Volley) -> str:
    fired, odds = volley.fired, volley.odds
    low, high = odds.spread()
    stopped = f", {odds.stopped:.0f} more stopped" if odds.stopped >= 0.5 else ""
    kill = f" {percent(odds.kill)} to destroy it." if odds.kill else ""
    if odds.on_aim:
        kill = f" About {odds.on_aim:.1f} of them hit the aim, and strip cards instead."
    name, cards = view.ships[fired.target].name, count(len(fired.cards), "card")
    lead = f"On {name}" if view.setup.scripted else f"If {name} holds still"
    return f"{lead}: {cards} at range {fired.range}, usually {low}–{high} damage{stopped}.{kill}"
