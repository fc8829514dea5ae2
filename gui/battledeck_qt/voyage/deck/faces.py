"""A voyage's cards, as the card painter needs them."""

from collections import Counter
from collections.abc import Sequence

from battledeck.core.words import count
from battledeck.fleet.cards import Prime
from battledeck.voyage import cards as c
from battledeck.voyage import ships
from battledeck.voyage.counsel import wording
from battledeck.voyage.counsel.deck import cautions, clauses, offers
from battledeck.voyage.counsel.deck.offers import Offer
from battledeck.voyage.counsel.deck.timetable import Slot
from battledeck.voyage.state import CareerView
from battledeck_qt.decks.card import Face
from battledeck_qt.decks.ruler import Beat, Layout
from battledeck_qt.voyage.pieces.parts import part_face

TOPIC = "The turn's deck"
_TOPICS: dict[type, str] = {
    **dict.fromkeys((c.Navigate, c.Jump), "Jumps"),
    **dict.fromkeys((c.Prospect, c.Collect, c.Refine), "Prospecting and collecting"),
    c.Scan: "The star map",
    c.Salvage: "Salvage",
    c.Beacon: "Beacons",
    c.Treat: "Age and health",
    c.Venture: "Adventures",
    c.Attack: "Fights in a voyage",
    **dict.fromkeys((c.Favour, c.Ask, c.Bombard), "peoples.md"),
    **dict.fromkeys((c.Smuggle, c.Subvert, c.Excavate), "secrets.md"),
    c.Prophesy: "religion.md",
}
_OVERFLOW = "Ten units of ore weigh as much as a module. Cards past the dashed line are not played."


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _blank(kind: type) -> Face:
    name, line, help = kind.__name__, wording.usual_line(kind), wording.action_help(kind)
    topic = _TOPICS.get(kind, TOPIC)
    return Face(name, wording.action_icon(kind), "action", line, help=help, topic=topic)


def face_of(view: CareerView, card: c.Card) -> Face:
    if isinstance(card, Prime):
        return part_face(view.setup, view.captain.parts[card.module])._replace(topic=TOPIC)
    face, sentence = _blank(type(card)), clauses.sentence(view, card.when) if card.when else ""
    return face._replace(
        line=wording.action_line(view, view.captain, card),
        help=_lines(sentence and f"{sentence}:", face.help),
        condition=sentence,
        alarm=cautions.rash(card),
    )


def module_faces(view: CareerView, deck: c.Deck) -> list[Face]:
    faces = []
    for index in range(len(view.captain.parts)):
        face, left = face_of(view, Prime(index)), offers.cards_left(view.captain, deck, index)
        barred = "" if left else f"{face.name} has no card left in hand."
        faces.append(face._replace(left=left, barred=barred))
    return faces


def offer_face(view: CareerView, offer: Offer) -> Face:
    if offer.card is None:
        return _blank(offer.kind)._replace(barred=offer.fault)
    face, names = face_of(view, offer.card), Counter[str]()
    names.update(wording.card_name(view, view.captain, card) for card in offer.bundle)
    brought = ", ".join(f"{times} × " * (times > 1) + name for name, times in names.items())
    ways = f"A click adds {brought}. Drag it, or hold Shift, for this card alone."
    return face._replace(
        help=_lines(face.help, offer.promise.words, offer.doubt, ways * (len(offer.bundle) > 1)),
        condition="",
        figure=offer.promise.figure,
        unready=offer.fault,
    )


def deck_layout(view: CareerView, slots: Sequence[Slot], next_card: int, prompt: str) -> Layout:
    return Layout(
        [_advised(view, slot) for slot in slots],
        [slot.end for slot in slots],
        [_beat(view, slot) for slot in slots],
        view.setup.tuning.turn_ticks,
        next_card=next_card,
        prompt=prompt,
        overflow=_OVERFLOW,
        topic=TOPIC,
    )


def _advised(view: CareerView, slot: Slot) -> Face:
    face, (warning, gamble) = face_of(view, slot.card), slot.caution
    help = _lines(face.help, slot.promise.words, slot.journey, gamble)
    return face._replace(help=help, warning=warning, figure=slot.promise.figure)


def _beat(view: CareerView, slot: Slot) -> Beat:
    ticks, kinds = slot.end - slot.start, [ships.type_of(view.setup, part) for part in slot.primed]
    names = Counter(kind.name for kind in kinds)
    primed = ", ".join(f"{times} × {name}" for name, times in names.items()) or "nothing"
    shares = {
        "modules": ticks - slot.load - slot.rads,
        "ore, shown in grey": slot.load,
        "rads, shown in red": slot.rads,
    }
    causes = "; ".join(f"{share} for {cause}" for cause, share in shares.items() if share)
    words = f"This card takes {count(ticks, 'tick')}{f': {causes}' * bool(causes)}."
    roles, whole = [kind.role for kind in kinds], max(1, ticks)
    return Beat(
        slot.rads / whole, roles, f"{words}\nPrimed afterwards: {primed}.", slot.load / whole
    )
