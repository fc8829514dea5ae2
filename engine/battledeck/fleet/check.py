"""Refuses commands that break the rules, and says why."""

from collections.abc import Iterable

from battledeck.core.commands import typed
from battledeck.core.errors import Refused
from battledeck.core.limits import DECK_CARDS
from battledeck.fleet import cards as c
from battledeck.fleet.commands import Command, Commit, Concede, Deploy
from battledeck.fleet.conditions import AllOf, AnyOf, Compare, HasPrimed, Shows, excess, nodes
from battledeck.fleet.contest import AnyContest, AnyScene, fleet_of, mustering
from battledeck.fleet.modules import kinds
from battledeck.fleet.muster import check_picks
from battledeck.fleet.play import Rules
from battledeck.fleet.ship import Ship

BOARD_MEASURES = ("range", "hull", "shield")


def well_formed(command: object) -> Command:
    """A copy that a save could hold, with tuples for any lists that a program passed."""
    if not isinstance(command, Command):
        raise Refused(f"This game takes Commit, Deploy or Concede, not {type(command).__name__}.")
    try:
        for order in command.orders if isinstance(command, Commit) else ():
            for card in order.deck:
                when = type(card) is not c.Prime and getattr(card, "when", None)
                if when and (fault := excess(when)):
                    raise Refused(f"The deck is refused: {fault}.")
    except (TypeError, AttributeError) as error:
        raise Refused(f"The command is malformed: {error}.") from error
    return typed(command)


def check(rules: Rules, contest: AnyContest, seat: int, command: Command) -> None:
    command = well_formed(command)
    side = contest.setup.sides[seat]
    if contest.outcome:
        raise Refused("The battle is over.")
    if mustering(contest) != isinstance(command, Deploy):
        raise Refused(f"The fleets are {'not yet' if mustering(contest) else 'already'} deployed.")
    if isinstance(command, Deploy):
        check_picks(contest, seat, command.picks)
    elif not fleet_of(contest, seat):
        raise Refused(f"{side} has no ships left.")
    elif not isinstance(command, Concede):
        _check_orders(rules, contest, seat, command)


def _check_orders(rules: Rules, contest: AnyContest, seat: int, command: Commit) -> None:
    side, ordered = contest.setup.sides[seat], set()
    if contest.sealed[seat] is not None:
        raise Refused(f"{side} has already committed this {contest.setup.round_name}.")
    for order in command.orders:
        ship = _ship(contest, order.ship)
        if ship.seat != seat:
            raise Refused(f"{ship.name} takes no orders from {side}.")
        if not ship.alive:
            raise Refused(f"{ship.name} is out of the battle.")
        if ship.id in ordered:
            raise Refused(f"{ship.name} has been given two decks.")
        ordered.add(ship.id)
        check_deck(rules, contest, ship, order.deck)


def check_deck(rules: Rules, scene: AnyScene, ship: Ship, deck: c.Deck) -> None:
    if len(deck) > DECK_CARDS:
        raise Refused(f"{ship.name}'s deck has {len(deck)} cards. The limit is {DECK_CARDS}.")
    for card in deck:
        if type(card) is c.Prime:  # The commonest, and the same in every contest.
            _check_module(ship, card.module)
            continue
        if type(card) not in rules.effects:
            raise Refused(f"{type(card).__name__} is not played in a {scene.setup.ruleset} game.")
        _check_card(scene, ship, card)
        rules.check_card(scene, ship, card)
    _check_specials(scene, ship, [card.id for card in deck if type(card) is c.Special])


def may_join(scene: AnyScene, ship: Ship, card: c.Card, deck: Iterable[c.Card]) -> bool:
    """Whether the rules that all contests share let a card into a deck."""
    try:
        _check_card(scene, ship, card)
        if isinstance(card, c.Special):
            ids = [other.id for other in deck if isinstance(other, c.Special)]
            _check_specials(scene, ship, [*(id for id in ids if id in ship.hand), card.id])
    except Refused:
        return False
    return True


def _check_card(scene: AnyScene, ship: Ship, card: c.Card) -> None:
    id = c.target_of(card)
    if id is not None and _ship(scene, id).seat in scene.setup.team_of(ship.seat):
        raise Refused(f"{scene.ships[id].name} is on {ship.name}'s own side.")
    if type(card) is c.Fire:
        _check_aim(scene, id, card.aim)
    elif type(card) is c.Capture and card.prize != c.ORE:
        _check_aim(scene, id, card.prize)
    elif type(card) is c.Treat and not ship.design.officers.medical:
        raise Refused(f"Treat needs a medical officer, and {ship.name} has none.")
    elif (module := getattr(card, "module", None)) is not None:
        _check_module(ship, module)
    if isinstance(card, c.Action) and card.when:
        _check_condition(scene, card)


def _check_aim(scene: AnyScene, target: int | None, aim: c.Aim) -> None:
    if isinstance(aim, str):
        _check_kind(scene, aim)
    elif aim is not None:
        if target is None:
            raise Refused("A card that names one module must name its ship too.")
        _check_module(scene.ships[target], aim)


def _check_condition(scene: AnyScene, card: c.Action) -> None:
    assert card.when is not None
    if fault := excess(card.when):
        raise Refused(f"The deck is refused: {fault}.")
    for node in nodes(card.when):
        if isinstance(node, AllOf | AnyOf) and not node.parts:
            raise Refused("A condition has a group with nothing in it.")
        if isinstance(node, Compare | HasPrimed) and node.kind:
            _check_kind(scene, node.kind)
        spatial = isinstance(node, Compare) and node.measure in BOARD_MEASURES
        if not scene.setup.on_board and (spatial or isinstance(node, Shows)):
            raise Refused("With no board there are no cells, quadrants, hulls or layers to test.")


def _check_specials(scene: AnyScene, ship: Ship, ids: list[str]) -> None:
    if not ids:
        return
    cards, hand = scene.setup.catalogue.cards, ship.hand
    for id in ids:
        if id not in hand:
            name = cards[id].name if id in cards else f'"{id[:40]}"'
            raise Refused(f"{ship.name} does not hold {name} this {scene.setup.round_name}.")
    for id in hand.kept:
        if id in ids:
            ids.remove(id)
    officers = [cards[id].officer for id in ids]
    for id, officer in zip(ids, officers, strict=True):
        if id not in hand.drawn:
            raise Refused(f"{ship.name} has no more of {cards[id].name}.")
        if officers.count(officer) > 1:
            raise Refused(f"The {officer} officer may put only one card in the deck.")


def _check_kind(scene: AnyScene, kind: str) -> None:
    if kind not in kinds(scene.setup.catalogue.modules):
        raise Refused(f'There is no module type or role "{kind[:40]}".')


def _check_module(ship: Ship, index: int) -> None:
    if not 0 <= index < len(ship.modules):
        raise Refused(f"{ship.name} has no module {index}.")


def _ship(scene: AnyScene, id: int) -> Ship:
    if not 0 <= id < len(scene.ships):
        raise Refused(f"There is no ship {id}.")
    return scene.ships[id]
