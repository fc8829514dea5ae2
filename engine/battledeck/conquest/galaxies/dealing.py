"""Deals a generated galaxy's cards, and gives each side its Capital and its first ships."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from battledeck.board.maps import MapFile, drawn
from battledeck.conquest.cards import Effect
from battledeck.conquest.catalogue import Catalogue, Ownership
from battledeck.conquest.galaxies.layout import lay_out
from battledeck.conquest.scenario_file import Generated, Scenario, ShipFile, SystemFile
from battledeck.core.dice import Dice
from battledeck.core.errors import Invalid

_FIRST_SHIPS = 2


def written_out(
    scenario: Scenario, wish: Generated, catalogue: Catalogue, cards: Iterable[Ownership]
) -> Scenario:
    """With a board, systems and ships. Its first system is the heart of the galaxy."""
    layout = lay_out(wish.shape, len(scenario.sides), wish.seed)
    deck = _Deck(cards, Dice(wish.seed, "ownership"))
    homes = deck.deal(len(layout.capitals), ruled=False)
    systems = tuple(
        SystemFile(card.id, cell, site.stage)
        for site in layout.sites
        for card, cell in zip(deck.deal(len(site.cells), site.ruled), site.cells, strict=True)
    )
    ships = min(_FIRST_SHIPS, catalogue.tuning.stack)
    sides = tuple(
        replace(
            side,
            systems=(SystemFile(card.id, cell, "major", ("capital",)),),
            ships=(ShipFile(catalogue.colours[side.colour].designs[0], cell),) * ships,
        )
        for side, card, cell in zip(scenario.sides, homes, layout.capitals, strict=True)
    )
    board = MapFile(wish.shape, drawn(layout.board))
    return replace(scenario, galaxy=None, board=board, systems=systems, sides=sides)


class _Deck:
    """In suits, each of one rule under several names, so that like systems get equal cards."""

    def __init__(self, cards: Iterable[Ownership], dice: Dice) -> None:
        suits: dict[tuple[Effect, ...], list[Ownership]] = defaultdict(list)
        by_name = {card.name: card for card in cards}
        for name in dice.shuffled(sorted(by_name)):
            suits[by_name[name].effects].append(by_name[name])
        self._plain = suits.pop((), [])
        self._suits = dice.shuffled(suits.values())

    def deal(self, count: int, ruled: bool) -> list[Ownership]:
        """A lone system gets a card that has no like, if there is one. No suit is dealt twice."""
        suits = [suit for suit in self._suits if len(suit) >= count]
        if suits and (ruled or len(self._plain) < count):
            suit = min(suits, key=len) if count == 1 else suits[0]
            self._suits.remove(suit)
            return suit[:count]
        if len(self._plain) < count:
            raise Invalid("galaxy", "the gazetteers have too few ownership cards to deal it")
        dealt, self._plain = self._plain[:count], self._plain[count:]
        return dealt
