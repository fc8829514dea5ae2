"""Keeping a named revision of the design in hand, and going back to one."""

from dataclasses import replace
from pathlib import Path

from battledeck.core.content import Key
from battledeck.core.errors import Refused
from battledeck.core.knobs import with_value
from battledeck.core.revisions import Copy, Revision, Revisions, revisions_of
from battledeck.files.documents import parse_document
from battledeck.files.stock import STOCKED
from battledeck.files.writing import as_toml
from battledeck.lab.bench import Bench
from battledeck.lab.rates import Rate


def revisions(bench: Bench) -> tuple[Revision, ...]:
    kept: Revisions = bench.stock.own.get(revisions_of(bench.design), Revisions())
    return kept.revisions


def keeping(bench: Bench, name: str, note: str, rivals: str, rate: Rate) -> Bench:
    stock = bench.stock
    cards = [key for key in bench.craft.parts(stock[bench.design]) if key in stock.own]
    revision = Revision(
        name.strip() or f"Revision {len(revisions(bench)) + 1}",
        tuple(Copy(key.id, as_toml(key.kind, stock[key])) for key in (bench.design, *cards)),
        note,
        bench.points(bench.design),
        rivals if rate.battles else "",
        rate.battles,
        rate.score,
    )
    return _with(bench, (*revisions(bench), revision))


def forgetting(bench: Bench, place: int) -> Bench:
    return _with(bench, revisions(bench)[:place] + revisions(bench)[place + 1 :])


def _with(bench: Bench, kept: tuple[Revision, ...]) -> Bench:
    key = revisions_of(bench.design)
    return bench.holding(
        bench.stock.put(key, Revisions(kept)) if kept else bench.stock.without(key)
    )


def restoring(bench: Bench, place: int) -> Bench:
    """The design keeps its present name. Its own cards go back to how they were, too."""
    revision = revisions(bench)[place]
    design, *cards = (parse_document(copy.toml, Path(copy.id)) for copy in revision.files)
    if design.kind is not bench.design.kind:
        raise Refused(f"{revision.name} is a revision of a {design.kind.name}.")
    if strays := [card.kind.name for card in cards if card.kind not in STOCKED]:
        raise Refused(f"{revision.name} holds a {strays[0]}, which is not a card.")
    stock = bench.stock.put_all({Key(card.kind, card.path.name): card.value for card in cards})
    value = with_value(design.value, ("name",), stock[bench.design].name)
    return replace(bench, stock=stock).editing(bench.design, value)
