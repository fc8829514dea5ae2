"""What a card does, in words that are worked out from its effects."""

from typing import NamedTuple

from battledeck.conquest.cards import Card, Effect, Rule
from battledeck.conquest.catalogue import ColourCard, Technology
from battledeck.conquest.state import Setup
from battledeck.core.words import capital, signed


class _Words(NamedTuple):
    gist: str
    sentence: str
    """`{systems}` and `{ships}` are those that the effect applies to, and `{at}` where it does."""


_WORDS: dict[Rule, _Words] = {
    "income": _Words("{signed} income", "{systems} pays {n} {more} each turn"),
    "trade": _Words(
        "{signed} trade", "{systems} pays {n} {more} if another of yours is within {range}"
    ),
    "ship-discount": _Words("ships {cut}%", "{ships} cost {n}% {less} to build{at}"),
    "growth-discount": _Words("growth {cut}%", "stages and improvements cost {n}% {less}{at}"),
    "research-discount": _Words("research {cut}%", "research costs {n}% {less}"),
    "research": _Words("{signed} research", "you can research {n} {fewer} card{s} each turn"),
    "plunder": _Words("{signed} plunder", "each system taken from a rival pays {amount} token{s}"),
    "salvage": _Words(
        "{signed} salvage", "each enemy ship lost in a battle that you win pays {amount} token{s}"
    ),
    "colonise": _Words("colonies", "an unheld province that you take grows by {amount} stage{s}"),
    "supply": _Words("{signed} supply", "{systems} supports {n} {fewer} ship{s}"),
    "stack": _Words("{signed} in a fleet", "a sector holds {n} {fewer} of your ships{at}"),
    "yard": _Words("builds ships", "{systems} can{not} build ships"),
    "speed": _Words("{pace}", "{ships} move {n} {fewer} step{s} each turn"),
    "tunnel": _Words("diagonals", "{ships} can{not} step diagonally"),
    "pathfinder": _Words("ignores terrain", "{ships} can{not} cross asteroids and nebulae freely"),
    "gates": _Words("star gates", "{systems} has {a} gate, one step from your other gates"),
    "interdict": _Words("stops rivals", "{systems} can{not} stop rivals' ships within 1 of it"),
    "hold": _Words("{signed} defence", "{systems} takes {n} {more} strength to capture"),
    "strength": _Words("{signed} strength", "{ships} have {n} {more} strength to capture with"),
    "mines": _Words(
        "{amount}% mines", "enemies begin a battle at {systems} without {amount}% of their boxes"
    ),
    "repair": _Words("mends ships", "your ships {are} mended{at} as your turn begins"),
    "rearguard": _Words("safe retreat", "your ships can{not} retreat unharmed"),
    "deathmoon": _Words("deathmoons", "each of your dreadnoughts is {a} deathmoon"),
    "hull": _Words("{signed}% hull", "{ships} have {n}% {more} hull{at}"),
    "weapons": _Words("{signed} weapons", "{ships} {gain} {n} tech level{s} on every weapon{at}"),
    "shields": _Words("{signed} shields", "{ships} {gain} {n} shield layer{s} on every side{at}"),
    "thrust": _Words("{signed} Thrust", "{ships} {gain} {n} Thrust{at}"),
    "ecm": _Words("{signed} ECM", "{ships} {gain} {n} ECM{at}"),
    "gunners": _Words("{signed} weaponry", "{ships} {gain} {n} weaponry skill{at}"),
}
_CHOICES = {
    "more": ("more", "less"),
    "fewer": ("more", "fewer"),
    "less": ("less", "more"),
    "gain": ("gain", "lose"),
    "not": ("", "not"),
    "are": ("are", "are not"),
    "a": ("a", "no"),
}
"""For an amount above nothing, and for any other."""


def effect_words(setup: Setup, effect: Effect) -> str:
    words = _WORDS[effect.rule].sentence.format_map(_blanks(setup, effect))
    return f"{capital(words)}."


def exact_effects(setup: Setup, card: Card) -> list[str]:
    """A sentence for each."""
    hulls = (setup.hulls[hull] for hull in _hulls(card))
    return [
        *(f"You can build the {design.name}, a {design.ship_class}." for design in hulls),
        *(effect_words(setup, effect) for effect in card.effects),
    ]


def card_text(setup: Setup, card: Card) -> str:
    """What is printed on it."""
    return card.text or " ".join(exact_effects(setup, card))


def gist(setup: Setup, card: Card) -> str:
    """Two or three words, for its first effect."""
    for hull in _hulls(card):
        return setup.hulls[hull].name
    for effect in card.effects:
        return _WORDS[effect.rule].gist.format_map(_blanks(setup, effect))
    return ""


def condition_words(card: ColourCard) -> str:
    """What a colour card waits for."""
    if card.needs == "nexus":
        return "Works while you hold a nexus of your own colour."
    return f"Works while you hold a {card.needs} or greater system." if card.needs else ""


def _hulls(card: Card) -> tuple[str, ...]:
    return card.designs if isinstance(card, Technology) else ()


def _blanks(setup: Setup, effect: Effect) -> dict[str, object]:
    amount, systems = effect.amount, _systems(setup, effect)
    placed = effect.here or effect.at_home or effect.stage or effect.improvement
    ships = ("your", effect.colour, f"{effect.ship_class or 'ship'}s")
    pace = f"{'fast' if amount > 0 else 'slow'} {effect.ship_class}s"
    return {
        **{blank: words[amount <= 0] for blank, words in _CHOICES.items()},
        "amount": amount,
        "n": abs(amount),
        "s": "s" * (abs(amount) != 1),
        "signed": signed(amount),
        "cut": signed(-amount),
        "pace": pace if effect.ship_class else f"{signed(amount)} speed",
        "range": setup.tuning.trade_range,
        "systems": systems,
        "at": f" at {systems}" if placed else "",
        "ships": " ".join(filter(None, ships)),
    }


def _systems(setup: Setup, effect: Effect) -> str:
    stage = effect.stage and f"{effect.stage}{' or greater' * (effect.stage != 'nexus')}"
    marker = effect.improvement and f"a {setup.tuning.improvements[effect.improvement].name}"
    if effect.here:
        needs = " and ".join(filter(None, (stage and f"is {stage}", marker and f"has {marker}")))
        return f"this system (if it {needs})" if needs else "this system"
    words = ("each of your", stage, "systems", marker and f"with {marker}")
    return " ".join(filter(None, words))
