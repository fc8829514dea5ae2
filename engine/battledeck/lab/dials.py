"""The numbers that bear on the design in hand, and its matchups as one of them is turned."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from battledeck.core.content import Key
from battledeck.core.craft import Ground, Matchup
from battledeck.core.errors import Refused
from battledeck.core.knobs import Knob
from battledeck.lab.bench import Bench
from battledeck.lab.rates import Rate
from battledeck.lab.search import Search
from battledeck.lab.studies import Study

_SWEPT = 9
_SEARCHED = 129


class Dial(NamedTuple):
    key: Key
    knob: Knob
    label: str

    def is_own(self, bench: Bench) -> bool:
        """Whether it is on the design in hand, which may have become a copy since."""
        return self.key.kind is bench.design.kind

    def turned(self, bench: Bench, value: float) -> Bench:
        if value == self.knob.value:
            return bench
        key = bench.design if self.is_own(bench) else self.key
        return bench.turning(key, self.knob.route, value)


def dials(bench: Bench) -> Iterator[Dial]:
    """The design's own, its parts', and then the rules'."""
    stock, craft = bench.stock, bench.craft
    rules = [
        key
        for key in stock.documents
        if (key.kind.name, key.kind.ruleset) == ("tuning", bench.design.kind.ruleset)
    ]
    for key in (bench.design, *craft.parts(stock[bench.design]), *rules):
        owner = "" if key == bench.design else f"{stock.name_of(key)}: "
        for knob in craft.knobs(stock, key):
            if knob.group != "Prices":
                yield Dial(key, knob, f"{owner}{knob.label}")


def matchup(bench: Bench, rival: Key, ground: Ground, before: Bench | None = None) -> Matchup:
    """The rival comes from `before`, so that a design can be tried against its old self."""
    theirs = (before or bench).stock[rival]
    return bench.craft.matchup(bench.stock, bench.stock[bench.design], theirs, ground)


def _settings(bench: Bench, dial: Dial, values: Sequence[float]) -> dict[float, Bench]:
    """Leaves out the values that the rules refuse."""
    found = {}
    for value in values:
        with suppress(Refused):
            found[value] = dial.turned(bench, value)
    if not found:
        raise Refused(f"{dial.label} can take no value in that range.")
    return found


class Sweep(Study):
    def __init__(
        self,
        bench: Bench,
        dial: Dial,
        ends: tuple[float, float],
        rivals: Sequence[Key],
        ground: Ground,
        battles: int,
    ) -> None:
        settings = _settings(bench, dial, dial.knob.spread(_SWEPT, *ends))
        self.values, self._rivals = list(settings), len(rivals)
        matchups = [matchup(b, rival, ground, bench) for b in settings.values() for rival in rivals]
        super().__init__(matchups, battles)
        self.settings = [value for value in settings for _ in rivals]
        """The value in each matchup."""

    def rates(self) -> dict[float, Rate]:
        """Against all the rivals together."""
        return {
            value: self.rate(*range(place * self._rivals, (place + 1) * self._rivals))
            for place, value in enumerate(self.values)
        }


def search(
    bench: Bench, dial: Dial, ends: tuple[float, float], rival: Key, ground: Ground
) -> Search:
    settings = _settings(bench, dial, dial.knob.spread(_SEARCHED, *ends))
    return Search(
        list(settings),
        dial.knob.value,
        lambda value: matchup(settings[value], rival, ground, bench),
    )
