"""The rules of a duel, as the shared clock takes them."""

from collections.abc import Sequence
from math import inf

from battledeck.core.errors import Refused
from battledeck.core.ruleset import Outcome
from battledeck.core.words import count
from battledeck.duel import actions
from battledeck.duel.apply import apply
from battledeck.duel.events import Decided, Paired
from battledeck.duel.pairing import pair_off
from battledeck.duel.state import AnyDuel, Bout, Ring, Scene, bout_of, fleets, opponent
from battledeck.fleet import cards as c
from battledeck.fleet import support
from battledeck.fleet.clock import later
from battledeck.fleet.movement import jump_together
from battledeck.fleet.play import AnyPlay, AnyRecord, Bearings, Rules
from battledeck.fleet.ship import Ship
from battledeck.fleet.specials import play_special


def _aftermath(record: AnyRecord, tick: int, plays: Sequence[AnyPlay]) -> bool:
    jump_together(plays)
    bouts = (bout for bout in record.state.arena.bouts if not bout.over)
    verdicts = [verdict for bout in bouts if (verdict := _verdict(record.state, bout, tick))]
    for verdict in verdicts:
        record.emit(verdict)
    return bool(verdicts)


def _verdict(duel: Scene, bout: Bout, tick: int) -> Decided | None:
    ships = first, second = duel.ships[bout.ships[0]], duel.ships[bout.ships[1]]
    if _can_fight(first) and _can_fight(second):
        return None
    fighting = list(filter(_can_fight, ships))
    if not fighting:
        return Decided(
            tick, ships[0].id, False, f"Neither {ships[0].name} nor {ships[1].name} can fight on."
        )
    (loser,) = (ship for ship in ships if ship not in fighting)
    how = "has no weapon card left" if loser.alive else "has jumped out"
    return Decided(tick, fighting[0].id, True, f"{loser.name} {how}, so {fighting[0].name} wins.")


def _can_fight(ship: Ship) -> bool:
    """Asked after every tick, so it stops at the first weapon card."""
    for module in ship.modules:
        if (module.type.weapon or module.type.troops) and (module.held or module.primed):
            return ship.alive
    return False


def outcome(duel: AnyDuel) -> Outcome | None:
    bouts = duel.arena.bouts
    for ship in duel.ships:
        if ship.fate == "withdrawn":
            return Outcome((1 - ship.seat,), f"{duel.setup.sides[ship.seat]} conceded.")
    return _score(duel) if all(bout.over for bout in bouts) else None


def _score(duel: AnyDuel) -> Outcome:
    """The side that has won more bouts wins."""
    bouts = duel.arena.bouts
    victors = [duel.ships[bout.winner] for bout in bouts if bout.winner is not None]
    wins = [sum(ship.seat == seat for ship in victors) for seat in (0, 1)]
    if wins[0] == wins[1]:
        tied = f"Each side won {count(wins[0], 'bout')}." if victors else "Nobody won a bout."
        return Outcome((), tied)
    seat = wins.index(max(wins))
    if len(bouts) == 1:
        return Outcome((seat,), f"{victors[0].name} is the last ship in the fight.")
    return Outcome(
        (seat,), f"The bouts went {max(wins)} to {min(wins)} for {duel.setup.sides[seat]}."
    )


def _close_turn(record: AnyRecord) -> Outcome | None:
    # A ship that came unarmed loses even if no card is played.
    if _aftermath(record, 0, ()) and (ended := outcome(record.state)):
        return ended
    duel = record.state
    return _score(duel) if duel.round >= duel.setup.round_limit else None


def _foes(duel: Scene, ship: Ship) -> list[Ship]:
    enemy = opponent(duel, ship.id)
    return [enemy] if enemy and enemy.alive else []


def _bearings(duel: Scene, ship: Ship, enemy: Ship) -> Bearings:
    """Before the first attack, the range is what an attack would make it."""
    bout = bout_of(duel, ship.id)
    return Bearings(0, (bout and bout.range) or actions.first_range(ship, enemy))


def _check_card(duel: Scene, ship: Ship, card: c.Card) -> None:
    named, enemy = c.target_of(card), opponent(duel, ship.id)
    if named is not None and (enemy is None or named != enemy.id):
        raise Refused(f"{ship.name} may attack only its own opponent.")
    fleet = next(fleet for fleet in fleets(duel) if ship.id in fleet)
    if isinstance(card, c.Cover) and (card.mate == ship.id or card.mate not in (None, *fleet)):
        raise Refused(f"{ship.name} may cover only another ship of its own fleet.")


RULES = Rules(
    apply=apply,
    arena=Ring(),
    effects={
        c.Prime: support.prime,
        c.Special: play_special,
        c.Treat: support.treat,
        c.Cover: actions.cover,
        c.Fire: actions.fire,
        c.Capture: actions.capture,
        c.SetRange: actions.set_range,
        c.JumpOut: later,
        c.Wait: later,
    },
    aftermath=_aftermath,
    foes=_foes,
    bearings=_bearings,
    length=lambda _: inf,
    outcome=outcome,
    close=_close_turn,
    open=lambda record: record.emit(Paired(pair_off(record.state))),
    check_card=_check_card,
)
