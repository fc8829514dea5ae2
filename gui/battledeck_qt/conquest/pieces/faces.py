"""What each kind of the galaxy's cards shows."""

from typing import NamedTuple

from battledeck.conquest.cards import Card, Style
from battledeck.conquest.catalogue import ColourCard, Improvement, Technology
from battledeck.conquest.effects import card_text, condition_words, exact_effects, gist
from battledeck.conquest.state import Setup


class Face(NamedTuple):
    name: str
    icon: str
    tone: str
    """A colour of the theme."""
    kind: str
    """Such as "Turn order"."""
    gist: str
    text: str
    help: str
    """Its exact effects, for a tooltip."""
    solid: bool = False
    """Whether its band is. Cards that can change hands have an open one."""
    price: int | None = None
    dear: bool = False
    number: int | None = None
    """A turn-order card's. The lowest goes first."""
    badge: str = ""
    """An icon in place of the price, such as a lock."""


def face_of(
    setup: Setup, card: Card, *, price: int | None = None, dear: bool = False, badge: str = ""
) -> Face:
    """For a card of any kind, which it finds out for itself."""
    lines = exact_effects(setup, card) or [card.text or "It has no rule of its own."]
    if isinstance(card, ColourCard) and card.needs:
        lines.append(condition_words(card))
    kind, tone, icon, solid = _kind(setup, card)
    order = setup.tuning.order_cards
    return Face(
        name=card.name,
        icon=card.icon or icon,
        tone=tone,
        kind=kind,
        gist=gist(setup, card),
        text=card_text(setup, card),
        help="\n".join(lines),
        solid=solid,
        price=price,
        dear=dear,
        number=order.index(card) + 1 if card in order else None,
        badge=badge,
    )


def style_tone(setup: Setup, style: Style) -> str:
    """The colour that plays in this style."""
    colours = setup.catalogue.colours.values()
    return next((each.colour for each in colours if each.style == style), "doctrine")


def _kind(setup: Setup, card: Card) -> tuple[str, str, str, bool]:
    """Its name, its tone, an icon for a card that has none, and whether its band is solid."""
    catalogue = setup.catalogue
    if isinstance(card, Technology):
        tree = next(tree for tree in catalogue.trees if card in tree.technologies)
        return f"{tree.name} technology", style_tone(setup, tree.style), "science", True
    if isinstance(card, Improvement):
        return "Improvement", "impulse", "boost", False
    for colour, cards in catalogue.colours.items():
        if card == cards.nexus:
            return "Nexus", colour, "nexus", False
        if card in cards.cards:
            return f"{colour.capitalize()} card", colour, "flag", True
    if card in catalogue.tuning.order_cards:
        return "Turn order", "officer", "clock", True
    return "Ownership", "doctrine", "world", False
