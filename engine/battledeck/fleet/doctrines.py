"""Doctrines: decks that name kinds of module, so that any ship can adapt them to its own."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battledeck.core.content import Content, Kind
from battledeck.core.fields import Id, Name, Prose
from battledeck.core.limits import DECK_CARDS
from battledeck.core.value import Value
from battledeck.fleet import cards as c
from battledeck.fleet.check import may_join
from battledeck.fleet.contest import AnyScene
from battledeck.fleet.decks import SLACK, fitting, spare_cards, strongest_band, unplayed
from battledeck.fleet.events import DeckLoaded
from battledeck.fleet.modules import MODULE
from battledeck.fleet.offers import hand
from battledeck.fleet.play import AnyRecord
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Scene, Setup
from battledeck.fleet.steps import Engage, Primes, Step, check_steps
from battledeck.fleet.targeting import retargeted


class Doctrine(Value, frozen=True):
    name: Name
    cards: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=DECK_CARDS)]
    text: Prose = ""
    icon: Id = "doctrine"


def steps_of(ship: Ship, deck: Sequence[c.Card]) -> tuple[Step, ...]:
    """A deck that another ship in the same battle could play."""
    return tuple(_steps(ship, deck))


def _steps(ship: Ship, deck: Sequence[c.Card]) -> Iterator[Step]:
    def kind(card: c.Card) -> str | None:
        return ship.modules[card.module].kind if isinstance(card, c.Prime) else None

    for shared, run in groupby(deck, kind):
        if shared:
            yield Primes(shared, len(list(run)))
            continue
        for card in run:
            assert not isinstance(card, c.Prime)
            yield replace(card, module=None) if isinstance(card, c.Repair | c.Special) else card


def doctrine_of(name: str, scene: AnyScene, ship: Ship, deck: Sequence[c.Card]) -> Doctrine:
    """A deck with nothing left in it that belongs to one battle."""
    return Doctrine(name, tuple(_portable(scene, step) for step in steps_of(ship, deck)))


def _portable(scene: AnyScene, step: Step) -> Step:
    def kind(target: int | None, aim: c.Aim) -> c.Aim:
        if isinstance(aim, int) and target is not None:
            return scene.ships[target].modules[aim].kind
        return aim

    match step:
        case c.Move(c.GoTo()):
            return Engage(when=step.when)
        case c.Move(c.Close() | c.Open() | c.Show() as intent):
            return replace(step, intent=replace(intent, target=None))
        case c.Fire(target, fallback, aim):
            fallback = "nearest" if fallback == "none" else fallback
            return c.Fire(None, fallback, kind(target, aim), when=step.when)
        case c.Capture(target, prize):
            return c.Capture(None, kind(target, prize), when=step.when)
        case c.Special(id):
            return c.Special(id, when=step.when)
        case c.Hack() | c.Intercept() | c.Cover():
            return type(step)(when=step.when)
    return step


def adapt(
    scene: AnyScene, ship: Ship, steps: Sequence[Step], hand: Sequence[c.Card], used: c.Deck = ()
) -> c.Deck:
    """Leaves out what the ship does not hold or may not play. `used` is the rest of its deck."""
    runs: list[list[c.Card]] = [[] for _ in steps]

    def so_far() -> list[c.Card]:
        return [*used, *(card for run in runs for card in run)]

    # Cards with a count come first, so that the others know how much time is left.
    for index in sorted(range(len(steps)), key=lambda index: _fills(steps[index])):
        if not isinstance(step := steps[index], Primes):
            card = _action(scene, ship, step, hand)
            runs[index] = [card] if card and may_join(scene, ship, card, so_far()) else []
            continue
        cards = _available(scene, ship, step, so_far())[: step.count]
        if step.count is None and scene.setup.on_board:
            ticks = scene.setup.tuning.round_ticks * SLACK
            cards = fitting(ship, (), cards, so_far(), ticks) or cards[:1]
        runs[index] = list(cards)
    return tuple(card for run in runs for card in run)[: max(0, DECK_CARDS - len(used))]


def _fills(step: Step) -> bool:
    return isinstance(step, Primes) and step.count is None


def _available(scene: AnyScene, ship: Ship, step: Primes, deck: Sequence[c.Card]) -> list[c.Prime]:
    kind, types = step.kind, scene.setup.catalogue.modules
    if kind in types and not any(module.is_a(kind) for module in ship.modules):
        kind = types[kind].role
    spare = spare_cards(ship, lambda module: module.is_a(kind), keep=not step.all_in)
    return unplayed(spare, deck)


def _action(
    scene: AnyScene, ship: Ship, step: Engage | c.Special | c.AnyAction, hand: Sequence[c.Card]
) -> c.Card | None:
    card: c.Card
    if not isinstance(step, Engage):
        card = step
    elif scene.setup.on_board:
        reach = scene.setup.tuning.bands[strongest_band(ship)].reach
        card = c.Move(c.Close(reach), when=step.when)
    else:
        far = strongest_band(ship, ("short", "long")) == "long"
        card = c.SetRange("long" if far else "short", when=step.when)
    if isinstance(card, c.Special):
        return card if scene.setup.on_board else replace(card, target=None)
    held = next((held for held in hand if type(held) is type(card)), None)
    return _personal(scene, ship, card, held) if held else None


def _personal(scene: AnyScene, ship: Ship, card: c.Card, held: c.Card) -> c.Card | None:
    """A card from another ship's deck, as this one may play it. `held` is its own of that sort."""
    setup = scene.setup
    match card:
        case c.Move(c.Follow(steps)) if {*steps} & {*"PS"}:
            return card if isinstance(setup, Setup) and ship.tunnels_on(setup.board) else None
        case c.Fire(int()) | c.Capture(int()) if not setup.on_board:
            return retargeted(scene, card, c.target_of(held))
        case c.Cover(int(mate)) if mate == ship.id or not setup.in_one_fleet(ship.id, mate):
            return replace(card, mate=None)
    return card


def load_default_decks(record: AnyRecord) -> None:
    """A design's default deck is what its ship plays until it is given another."""
    for ship in record.state.ships:
        if deck := default_deck(record.state, ship):
            record.emit(DeckLoaded(0, ship.id, deck))


def as_default(scene: Scene, ship: Ship, deck: c.Deck) -> tuple[Step, ...]:
    """Unlike a doctrine, it plays a module's last card wherever the deck does."""
    steps = doctrine_of(ship.name, scene, ship, deck).cards
    if len(adapt(scene, ship, steps, hand(scene, ship))) == len(deck):
        return steps
    return tuple(replace(s, all_in=True) if isinstance(s, Primes) else s for s in steps)


def default_deck(scene: Scene, ship: Ship) -> c.Deck:
    return adapt(scene, ship, ship.design.deck, hand(scene, ship)) if ship.design.deck else ()


def _verify(doctrine: Doctrine, content: Content) -> None:
    check_steps("cards", doctrine.cards, content.every(MODULE))


DOCTRINE = Kind("doctrine", "doctrines", "fleet", Doctrine, _verify)
