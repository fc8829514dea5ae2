import pytest
from msgspec.structs import replace

from battledeck import fleet
from battledeck import voyage as v
from battledeck.core.ruleset import Outcome
from battledeck.fleet.tuning import CLASSES
from battledeck.voyage import battles, ships, spoils
from battledeck.voyage import conditions as t
from battledeck.voyage import events as ev
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Clash, Grade
from tests.engine.voyage.staging import (
    VOYAGES,
    career,
    moved,
    neighbour,
    primes,
    reloaded,
    submit,
    told,
    turn,
    with_captain,
    with_parts,
)

STAR = neighbour(career(4))
MET = moved(career(4), STAR, 0, 1)
ARMED = with_parts(with_parts(MET, 0, ("beam", 6), ("marine", 6)), 1, ("warp", 3))


def attack(state, *args, seat=0, **options):
    return *primes(state, "sensor", 1, seat), v.Attack(*args, **options)


def begun(state, *ways):
    state = turn(state, attack(state, 1)).state
    return submit(state, *zip(state.world.fight.seats, map(v.Engage, ways), strict=True)).state


def decided(state, deck):
    """The attacker plays a deck against a defender who holds, and then leaves."""
    commits = (0, fleet.Commit((fleet.Order(0, deck),))), (1, fleet.Commit())
    while VOYAGES.view(state, 0).ruleset != "voyage":
        state = submit(state, *commits).state
    return submit(state, (0, v.Leave()))


def everything(state):
    return sorted(p.id for c in state.world.captains for p in (*c.parts, *c.spares))


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        (moved(MET, EARTH, 0, 1), "no fighting is allowed at Earth"),
        (moved(MET, EARTH, 1), "is not here"),
        (with_captain(MET, 1, truce=1), "under a truce"),
        (with_captain(MET, 1, leader=0), "in your own fleet"),
    ],
)
def test_an_attack_that_cannot_be_made_says_why(state, reason):
    record = turn(state, attack(state, 1))
    assert reason in told(record, ev.Fizzled)[0].reason
    assert record.state.world.turn == 2


def test_a_primed_cloak_hides_a_ship_from_sensors_that_are_no_better():
    state = with_parts(MET, 1, "cloak")
    cloak = primes(state, "cloak", 1, 1)
    assert "cloak" in told(turn(state, attack(state), cloak), ev.Fizzled)[0].reason
    assert turn(state, primes(state, "sensor") + attack(state), cloak).state.world.fight


def test_a_ship_that_jumps_first_escapes_and_one_that_is_caught_stops_its_deck():
    state = with_parts(MET, 1, ("sensor", 6), ("warp", 6))
    flight = (
        *primes(state, "sensor", 1, 1),
        v.Navigate(EARTH),
        *primes(state, "warp", 1, 1),
        v.Jump(),
    )
    late = turn(state, (v.Wait(),) * 6 + attack(state), flight)
    assert told(late, ev.Fizzled)[0].reason == "no stranger is here"
    caught = turn(state, attack(state), flight)
    assert caught.state.world.fight == Clash(STAR, (0,), (1,))
    assert "fight" in told(caught, ev.Unplayed, 1)[0].reason


def test_an_attack_picks_the_most_laden_stranger_of_whom_its_condition_holds():
    state = with_captain(moved(MET, STAR, 2, 3), 2, ore={"A2": 140})
    state = with_parts(state, 2, ("beam", 6))
    pirate = next(n for n, each in enumerate(state.setup.profiles) if each.calling == "pirate")

    def prey(when):
        fight = turn(state, attack(state, when=when)).state.world.fight
        return fight and fight.defenders[0]

    assert prey(None) == 2
    assert prey(t.Reputed("pirate")) == pirate
    assert prey(t.AllOf((t.AtLeast("odds", 100), t.Not(t.Reputed("pirate"))))) == 1
    assert prey(t.AtLeast("cargo", 141)) is None


def test_attacking_a_peaceful_ship_costs_a_medic_experience():
    (officer,) = MET.world.captains[0].officers
    medic = replace(officer, calling="medical", grades={"medical": Grade(1, 2)})
    state = with_captain(MET, officers=(medic,))
    assert told(turn(state, attack(state)), ev.Earned)[0].awards[0].points == -2


@pytest.mark.parametrize(
    ("ways", "ruleset", "delegated"),
    [
        (("at-once", "at-once"), "duel", True),
        (("at-once", "duel"), "duel", False),
        (("board", "at-once"), "fleet", False),
        (("board", "duel"), "duel", False),
    ],
)
def test_it_is_a_duel_unless_whoever_fights_in_person_prefers_the_board(ways, ruleset, delegated):
    battle = begun(MET, *ways).battle
    assert (battle.state.inner.setup.ruleset, battle.delegated) == (ruleset, delegated)


def test_on_the_board_a_ships_class_follows_its_module_count():
    def class_with(modules):
        captain = MET.world.captains[0]
        return battles.design_of(
            MET, replace(captain, parts=captain.parts[:1] * modules)
        ).ship_class

    most = MET.setup.tuning.ships.classes
    assert tuple(class_with(most[each]) for each in CLASSES) == CLASSES
    assert class_with(most["frigate"] + 1) == "destroyer"


def test_a_disarmed_loser_forfeits_its_best_module_and_escapes_under_a_truce():
    record = decided(begun(ARMED, "duel", "duel"), (*primes(ARMED, "beam"), fleet.Fire(1)))
    winner, loser = record.state.world.captains[:2]
    assert [part.id for part in winner.spares] == [ARMED.world.captains[1].parts[-1].id]
    assert loser.truce == 1 + ARMED.setup.tuning.truce and loser.rads
    assert everything(record.state) == everything(ARMED)
    assert [ship.fate for ship in told(record, ev.Fought)[0].ships] == ["won", "lost"]
    assert winner.officers[0].grade("weaponry").level == 2


def test_a_captured_module_changes_ships_and_a_lost_drive_is_rigged_again():
    place = primes(ARMED, "impulse", 1, 1)[0].module
    deck = *primes(ARMED, "marine"), fleet.Capture(1, place), *primes(ARMED, "beam"), fleet.Fire(1)
    winner, loser = decided(begun(ARMED, "duel", "duel"), deck).state.world.captains[:2]
    assert [part.type for part in winner.spares] == ["impulse", "warp"]
    assert not ships.lacking(ARMED.setup, loser.parts)
    assert loser.parts[-1].id not in everything(ARMED)


def test_a_ship_that_jumps_out_of_a_duel_keeps_its_modules():
    state = with_parts(MET, 0, ("warp", 3))
    record = decided(begun(state, "duel", "duel"), (*primes(state, "warp"), fleet.JumpOut()))
    ships_after = told(record, ev.Fought)[0].ships
    assert [(ship.fate, ship.losses) for ship in ships_after] == [("fled", ()), ("won", ())]


def test_on_the_board_hull_0_counts_as_a_lost_duel():
    state = begun(ARMED, "board", "board")
    deck = (
        *primes(ARMED, "impulse"),
        fleet.Move(fleet.Close(2)),
        *primes(ARMED, "beam"),
        fleet.Fire(1),
    )
    commits = (0, fleet.Commit((fleet.Order(0, deck),))), (1, fleet.Commit())
    while not state.battle.state.inner.outcome:
        state = submit(state, *commits).state
    assert state.battle.state.inner.ships[1].fate == "destroyed"
    loser = told(submit(state, (0, v.Leave())), ev.Fought)[0].ships[1]
    assert (loser.fate, [part.tech for part in loser.losses]) == ("lost", [3])


def test_a_module_that_is_taken_back_is_fitted_again_and_is_no_prize():
    state = with_parts(with_parts(MET, 0, ("marine", 6)), 1, ("marine", 6))
    warp, prize = primes(state, "warp", 1, 1)[0].module, len(state.world.captains[0].parts)
    raid = fleet.Order(0, (*primes(state, "marine"), fleet.Capture(1, warp)))
    rescue = fleet.Order(1, (*primes(state, "marine", 1, 1), fleet.Capture(0, prize)))
    idle = [fleet.Commit((fleet.Order(id, ()),)) for id in (0, 1)]
    fought = submit(
        begun(state, "duel", "duel"),
        *enumerate((fleet.Commit((raid,)), idle[1])),
        *enumerate((idle[0], fleet.Commit((rescue,)))),
        (0, fleet.Concede()),
        (0, v.Leave()),
    )
    assert sum(getattr(getattr(e, "inner", None), "taken", 0) for e in fought.events) == 2
    ship = told(fought, ev.Fought)[0].ships[1]
    assert [part.id for part in ship.parts] == [p.id for p in state.world.captains[1].parts]
    assert ([part.type for part in ship.prizes], ship.losses) == (["marine"], ())


def judged(state, *fates, winners):
    """The result of a fight on the board that its ships come out of so."""
    clash = turn(state, attack(state, 1)).state.world.fight
    state = begun(state, *["board"] * len(clash.seats))
    battle = state.battle.state.inner
    hulls = tuple(replace(ship, fate=fate) for ship, fate in zip(battle.ships, fates, strict=True))
    return spoils.aftermath(
        state, clash, replace(battle, ships=hulls, outcome=Outcome(winners, ""))
    )


def test_on_the_board_all_who_stay_have_won_and_one_that_jumped_out_takes_no_forfeit():
    state = with_captain(with_captain(moved(MET, STAR, 2, 3), 2, leader=0), 3, leader=0)
    fought = judged(state, "jumped", "fighting", "fighting", "destroyed", winners=(0,))
    results = [(ship.fate, len(ship.prizes)) for ship in fought.ships]
    assert (results, fought.winner) == ([("fled", 0), ("won", 1), ("won", 0), ("lost", 0)], 0)


def test_a_lead_on_points_when_the_rounds_run_out_is_a_draw():
    fought = judged(MET, "fighting", "fighting", winners=(0,))
    assert ([ship.fate for ship in fought.ships], fought.winner) == (["drew", "drew"], None)


def test_a_fight_stops_a_refit_and_so_the_sale_of_what_it_would_have_made_spare():
    *plain, best = (part.id for part in ARMED.world.captains[1].parts)
    record = turn(ARMED, attack(ARMED), v.Commit(fitted=tuple(plain), sale=v.Sale(best, 5)))
    reasons = [event.reason for event in told(record, ev.Balked, 1)]
    assert reasons == ["the ship was caught up in a fight", "it is still fitted"]
    assert record.state.world.captains[1].parts == ARMED.world.captains[1].parts


@pytest.mark.parametrize("way", ["duel", "board"])
def test_a_fight_can_be_saved_however_much_ore_is_aboard(way):
    state = begun(with_captain(MET, 1, ore={"X1": 20_000}), way, way)
    assert reloaded(state).battle.state.inner.ships[1].ore == (("X1", 20_000),)


class TestFleets:
    def test_followers_of_one_leader_fight_together_even_when_the_leader_is_away(self):
        following = v.Commit(follow=3)
        state = turn(moved(MET, STAR, 2), (), following, following).state
        assert state.world.captains[3].star == EARTH
        battle = begun(state, "at-once", "at-once", "duel").battle
        assert [ship.seat for ship in battle.state.inner.ships] == [0, 1, 1]
        assert battle.seats == (0, 2)

    def test_a_mate_under_a_truce_stays_out_of_it(self):
        state = with_captain(moved(MET, STAR, 2), 2, leader=1, truce=5)
        assert turn(state, attack(state, 1)).state.world.fight.defenders == (1,)

    def test_a_leader_may_refuse_a_follower_or_turn_one_out(self):
        for state, orders in ((MET, v.Commit(follow=1)), (with_captain(MET, leader=1), ())):
            record = turn(state, orders, v.Commit(refuse=(0,)))
            assert record.state.world.captains[0].leader is None
            assert "will not have you" in told(record, ev.Balked)[0].reason

    def test_one_who_is_refused_by_a_new_leader_stays_with_the_old(self):
        record = turn(with_captain(MET, leader=2), v.Commit(follow=1), v.Commit(refuse=(0,)))
        assert (record.state.world.captains[0].leader, len(told(record, ev.Balked))) == (2, 1)

    def test_a_follower_leaves_by_following_nobody(self):
        state = turn(with_captain(MET, leader=1), v.Commit(follow=0)).state
        assert state.world.captains[0].leader is None
