"""The end of a turn."""

from battledeck.core.ruleset import Outcome
from battledeck.fleet.modules import CARDS, FLEETING
from battledeck.fleet.upkeep import refill
from battledeck.voyage import auctions, depths, health, living, posts, rankings, ships
from battledeck.voyage import events as ev
from battledeck.voyage.intrigue.holding import copy_of
from battledeck.voyage.ores import added
from battledeck.voyage.play import Turn
from battledeck.voyage.state import Captain, Career, Scene
from battledeck.voyage.tuning import VITAL, Tuning


def maintenance(scene: Scene, captain: Captain) -> ev.Upkept:
    """As in a battle, but broken modules are maintained too."""
    setup, expired, pods, wanting = scene.setup, list[int](), [], []
    returned = ships.primed_cards(setup, captain, "sensor")
    for index, part in enumerate(captain.parts):
        cards = part.cards
        if part.primed and index not in returned and ships.type_of(setup, part).role in FLEETING:
            expired += [index] * part.primed
            cards = part.held
        if cards < CARDS and part.people:
            pods.append(index)
        elif cards < CARDS:
            wanting.append((cards, index, ships.fuel_of(setup, part)))
    regained = *refill(wanting, left := dict(captain.ore)), *pods
    starved = [(cards, index) for cards, index, _ in wanting if index not in regained]
    # With no ore at all a ship can still crawl home.
    rigging = scene.world.turn % setup.tuning.ships.jury_rig == 0
    rigged = tuple(
        index
        for cards, index in starved
        if rigging and cards < 2 and ships.type_of(setup, captain.parts[index]).role in VITAL
    )
    burnt = added(captain.ore, {ore: -units for ore, units in left.items()})
    rads = captain.rads * setup.tuning.ships.rads_kept // 100
    hungry = tuple(index for _, index in starved)
    return ev.Upkept(captain.seat, tuple(expired), returned, regained, rigged, hungry, burnt, rads)


def _horizon(tuning: Tuning, turn: int) -> ev.Horizon:
    """As a turn begins. A visit lasts so many turns more. The rest count their own turn too."""
    spans = tuning.mining.exhaustion, tuning.trade.history, tuning.crew.window
    return ev.Horizon(turn - tuning.space.lapse, *(turn + 1 - span for span in spans))


def end_turn(record: Turn) -> None:
    rankings.rank(record)
    for seat in range(len(record.state.world.captains)):
        health.grow_older(record, seat)
        record.emit(maintenance(record.state, record.state.world.captains[seat]))
    career = record.state
    setup, turn = career.setup, career.world.turn
    if turn == setup.turn_limit:
        record.emit(ev.Ended(verdict(career), turn))
        return
    living.end_turn(record)
    world = record.state.world
    for secret in world.secrets:
        for seat in secret.holders if secret.until <= turn else ():
            record.emit(ev.Lapsed(seat, copy_of(secret, seat)))
    lot = auctions.earths_lot(setup, career.depths, turn + len(world.lots), world.serial)
    record.emit(ev.TurnEnded(_horizon(setup.tuning, turn + 1), lot, posts.restocked(career)))
    for captain in record.state.world.captains:
        if depths.season_of(record.state, captain.star) != depths.season_of(career, captain.star):
            sighting = depths.sighting(record.state, captain.seat, captain.star)
            record.emit(ev.Charted(captain.seat, sighting))


def verdict(career: Career, quitter: int | None = None) -> Outcome:
    """The highest score wins. Whoever retires before a scored career's last turn cannot."""
    setup, standings = career.setup, career.world.standings
    barred = quitter if setup.turn_limit else None
    scores = {seat: each.score for seat, each in enumerate(standings) if seat != barred}
    best = max(scores.values(), default=0)
    winners = tuple(seat for seat, score in scores.items() if score == best)
    retired = "" if quitter is None else f"{setup.sides[quitter]} retired. "
    if len(winners) != 1:
        return Outcome((), f"{retired}Nobody came first alone.")
    return Outcome(winners, f"{retired}{setup.sides[winners[0]]} came first, with {best} points.")
