"""Fights that are effort duels, or passes."""

import pytest
from msgspec.structs import replace

from battledeck import fleet
from battledeck import voyage as v
from battledeck.core.ruleset import Outcome
from battledeck.variants.hosted import rules_of
from battledeck.voyage import battles, spoils
from battledeck.voyage import events as ev
from battledeck.voyage.counsel.fights import accord, stakes
from battledeck.voyage.counsel.fights.sparring import fight_odds
from battledeck.voyage.invasions.events import Felled
from battledeck.voyage.state import Auxiliary, Clash, Part
from tests.engine.voyage import galaxy
from tests.engine.voyage.staging import (
    VOYAGES,
    moved,
    neighbour,
    reloaded,
    submit,
    told,
    turn,
    view_of,
    with_captain,
    with_parts,
)
from tests.engine.voyage.test_fights import ARMED, MET, STAR, attack, everything

VARIANTS = pytest.mark.parametrize("kind", ["effort", "pass"])


def challenged(state=ARMED, usual="cards"):
    state = replace(state, setup=replace(state.setup, duel=usual))
    return turn(state, attack(state, 1)).state


def fought_out(state):
    """By the computer. Every state on the way can be saved. Gives the last record."""
    bot = VOYAGES.bots["normal"](0, "")
    while state.battle:
        assert reloaded(state) == state
        seat = VOYAGES.status(state).to_act[0]
        record = submit(state, *((seat, each) for each in bot.choose(view_of(state, seat))))
        state = record.state
    return record


def ended(kind, clash, *fates):
    """What comes of a duel that leaves its ships with these fates."""
    setup = battles.battle_setup(ARMED, clash, "duel", kind)
    duel = rules_of(setup).start(setup, 0)
    ships = tuple(replace(ship, fate=fate) for ship, fate in zip(duel.ships, fates, strict=True))
    duel = replace(duel, ships=ships, outcome=Outcome((0,), ""))
    world = replace(ARMED.world, ways=dict.fromkeys(clash.seats, "duel"))
    return spoils.aftermath(replace(ARMED, world=world), clash, duel)


@pytest.mark.parametrize(
    ("usual", "wishes", "ruleset"),
    [
        ("cards", ("pass", "pass"), "pass"),
        ("cards", (None, "effort"), "effort"),
        ("cards", ("pass", "effort"), "duel"),
        ("effort", ("pass", "cards"), "effort"),
        ("pass", (None, None), "pass"),
        ("pass", ("cards", None), "duel"),
    ],
)
@pytest.mark.parametrize("way", ["duel", "at-once"])
def test_the_kind_is_the_one_that_all_agree_on_or_else_the_scenarios(usual, wishes, ruleset, way):
    answers = [(seat, v.Engage(way, kind)) for seat, kind in enumerate(wishes)]
    for order in (answers, answers[::-1]):
        battle = submit(challenged(usual=usual), *order).state.battle
        assert (VOYAGES.inside(battle)[0].name, battle.delegated) == (ruleset, way == "at-once")


def test_a_captain_is_told_what_would_come_of_differing():
    state = challenged()
    assert accord.outlook(state, "pass", others_to_ask=False) == ""
    assert accord.outlook(state, "pass", others_to_ask=True).endswith("it will be a card duel.")
    view = view_of(submit(state, (0, v.Engage("duel", "pass"))).state, 1)
    assert accord.outlook(view, "pass", others_to_ask=False) == ""
    words = "Reyes asks for a pass. Since you differ, it will be a card duel."
    assert accord.outlook(view, "effort", others_to_ask=False) == words


@VARIANTS
def test_ships_come_back_with_their_cards_and_rads_and_no_module_is_lost(kind):
    state = submit(challenged(), (0, v.Engage("at-once", kind)), (1, v.Engage())).state
    record = fought_out(state)
    [fought] = told(record, ev.Fought)
    assert (fought.kind, record.state.world.kinds, record.state.world.turn) == (kind, {}, 2)
    assert {*everything(ARMED)} <= {*everything(record.state)}
    assert any(ship.rads for ship in fought.ships)
    assert any(part.held < 5 for part in fought.ships[1].parts)
    assert accord.manner(fought).endswith(
        ("an effort duel, by the computer", "a pass, by the computer")
    )


@VARIANTS
def test_the_disarmed_forfeit_and_those_driven_off_drop_half_their_ore(kind):
    clash = Clash(STAR, (0,), (1,))
    winner, loser = ended(kind, clash, "stood-down", "disarmed").ships
    assert (loser.fate, winner.prizes, loser.losses[0].tech) == ("lost", loser.losses, 3)
    winner, routed = ended(kind, clash, "stood-down", "jumped").ships
    assert (winner.fate, winner.prizes, winner.truce) == ("won", (), 0)
    assert (routed.fate, routed.losses, routed.truce) == ("routed", (), loser.truce)
    ore = [sum(captain.ore.values()) for captain in ARMED.world.captains]
    assert winner.haul == -routed.haul == ore[1] // 2 > 0
    assert [sum(ship.ore.values()) for ship in (winner, routed)] == [
        ore[0] + winner.haul,
        ore[1] - winner.haul,
    ]
    assert stakes.spoil(ARMED.setup, routed) == f"gave up {winner.haul} ore"
    assert ended("cards", clash, "stood-down", "jumped").ships[1].fate == "fled"


@VARIANTS
def test_a_captain_who_concedes_forfeits(kind):
    state = submit(challenged(), (0, v.Engage("duel", kind)), (1, v.Engage())).state
    [fought] = told(submit(state, (0, fleet.Concede()), (0, v.Leave())), ev.Fought)
    assert [ship.fate for ship in fought.ships] == ["lost", "won"]
    assert fought.ships[1].prizes[0].tech == 6


@VARIANTS
def test_a_raider_is_met_by_the_stronger_of_a_fleet(kind):
    state = with_parts(
        moved(galaxy.living(2), star := neighbour(galaxy.living(2)), 0, 1),
        1,
        ("lance", 6),
        ("shield", 6),
    )
    state = turn(galaxy.invaded(with_captain(state, 0, leader=1), star, tech=1)).state
    state = submit(state, (0, v.Engage()), (1, v.Engage("at-once", kind))).state
    [fought] = told(record := fought_out(state), ev.Fought)
    assert {ship.seat: ship.fate for ship in fought.ships} == {0: "drew", 1: "won"}
    assert bool(told(record, Felled, 1)) == (fought.remnants[0].fate == "lost")
    assert not any(ship.haul for ship in fought.ships)


def test_a_fight_with_a_levied_pod_is_no_kind_of_duel():
    pod = Auxiliary(1, 0, "Pod", (Part(900, "beam"),), people="some")
    fought = ended("pass", clash := Clash(STAR, (0,), (1,), (pod,)), *["fighting"] * 3)
    assert (accord.may_duel(clash), accord.lesser_stakes(clash, "pass")) == (False, ("", ""))
    assert accord.manner(replace(fought, way="at-once")) == "on the board, by the computer"


def test_the_odds_tell_a_rout_from_an_outright_win():
    state = with_parts(MET, 1, "beam", "missile")  # Two rounds cannot take three types of weapon.
    view = view_of(challenged(with_parts(state, 0, ("lance", 6), ("shield", 6))))
    effort, cards = (
        fight_odds(view, view.world.fight, "duel", range(2), k) for k in ("effort", "cards")
    )
    assert 0 < (effort + cards).routs == effort.routs == effort.fates.count("won")
