"""Gathers the cards and sheets of some documents, for printing."""

from collections.abc import Sequence

from battledeck.core.content import Key
from battledeck.files.stock import Stock
from battledeck_qt.poker import fleet_bundle, skirmish_bundle
from battledeck_qt.poker.faces import FACED
from battledeck_qt.printing.pieces import Bundle

_RULESETS = {"fleet": fleet_bundle.gather, "skirmish": skirmish_bundle.gather}
_EXTRAS = {"fleet": "With module and officer cards", "skirmish": "With ability cards"}


def bundle_of(stock: Stock, keys: Sequence[Key], *, extras: bool = False) -> Bundle:
    """With `extras`, one of each card that the designs bring comes after them."""
    keys = [key for key in keys if key.kind in FACED and key in stock]
    parts = [
        _RULESETS[ruleset](stock, [key for key in keys if key.kind.ruleset == ruleset], extras)
        for ruleset in dict.fromkeys(key.kind.ruleset for key in keys) or ["fleet"]
    ]
    return Bundle(
        stock.name_of(keys[0]) if len(set(keys)) == 1 else "Battledeck",
        [card for part in parts for card in part.cards],
        [sheet for part in parts for sheet in part.sheets],
        parts[0].cover,
    )


def extras_name(keys: Sequence[Key]) -> str:
    return next(filter(None, (_EXTRAS.get(key.kind.ruleset) for key in keys)), "With extra cards")
