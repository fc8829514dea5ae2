from battledeck.conquest import agenda
from battledeck.conquest.cards import Effect
from battledeck.conquest.commands import EndTurn, Grow, Move
from battledeck.conquest.control import hold
from battledeck.conquest.hulls import speed
from tests.engine.conquest.staging import CATALOGUE, HOME, TUNING, ship, staged, star

SMALL, *_, LARGE = CATALOGUE.colours["red"].designs
WINNING = [each.id for tree in CATALOGUE.trees[: TUNING.trees] for each in tree.technologies]


def ways(game, seat):
    return [alarm.way for alarm in agenda.alarms(game.state, seat)]


def test_a_ship_is_idle_until_it_moves_unless_it_is_capturing_or_must_fight():
    ships = [ship(SMALL, cell) for cell in (HOME, HOME, (2, 2), (4, 4))]
    game = staged(*ships, ship(SMALL, (4, 4), 1), star((2, 2)))
    assert agenda.idle_fleets(game.state, 0) == {HOME: (0, 1)}
    game.submit(0, Move((0,), (1, 0)))
    assert agenda.idle_fleets(game.state, 0) == {HOME: (1,)}
    assert agenda.idle_fleets(game.state, 1) == {}


def test_tokens_can_be_spent_only_in_turn_and_on_something():
    assert agenda.can_spend(staged().state, 0) and not agenda.can_spend(staged().state, 1)
    full = [ship(SMALL, (x, 3)) for x in range(TUNING.stages["province"].supply)]
    poor = staged(star(HOME, "province", 0, "capital"), *full)
    assert not agenda.can_spend(poor.state, 0)


def test_rivals_and_onlookers_are_warned_of_research_that_is_nearly_done():
    assert ways(staged(known=WINNING[:-3]), 1) == []
    game = staged(known=WINNING[:-1])
    assert (ways(game, 0), ways(game, 1), ways(game, -1)) == ([], ["research"], ["research"])
    assert agenda.alarms(game.state, 1)[0].words == "Red needs one more technology to win."


def test_nexuses_raise_an_alarm_once_the_last_could_be_built():
    held = [star((x, 3), "nexus", 1, nexus="blue") for x in range(TUNING.nexuses)]
    assert ways(staged(*held[1:]), 0) == []
    (alarm,) = agenda.alarms(staged(*held[1:], star((5, 5), "mega", 1)).state, 0)
    assert alarm.cell == (5, 5)
    assert "wins at the start" in agenda.alarms(staged(*held).state, 0)[0].words


def test_a_last_stronghold_is_in_danger_from_enough_ships_in_range():
    state = staged().state
    reach, needed = speed(state, 1, LARGE), hold(state, state.galaxy.system_at(HOME))
    ships = -(-needed // TUNING.classes["dreadnought"].strength)
    near, far = ([ship(LARGE, (x, 0), 1)] * ships for x in (reach, reach + 1))
    assert ways(staged(*near), 0) == ["conquest"]
    assert ways(staged(*far), 0) == ways(staged(*near[1:]), 0) == []
    assert ways(staged(*near, star((3, 3), "nexus", 0, nexus="red")), 0) == []


def test_no_more_ships_threaten_a_stronghold_than_its_sector_holds():
    state = staged().state
    short = (
        hold(state, state.galaxy.system_at(HOME))
        - TUNING.stack * TUNING.classes["frigate"].strength
    )
    swarm = [ship(SMALL, cell, 1) for cell in ((1, 0), (0, 1), (1, 1))] * TUNING.stack
    assert short > 0 and ways(staged(*swarm), 0) == []


def test_ships_at_a_far_gate_threaten_a_stronghold_beside_another():
    gates = [
        star(cell, "minor", 1, effects=[Effect("gates", here=True)]) for cell in ((1, 0), (5, 5))
    ]
    fleet = [ship(LARGE, (5, 5), 1)] * TUNING.stack
    assert (ways(staged(*fleet, *gates), 0), ways(staged(*fleet, gates[1]), 0)) == (
        ["conquest"],
        [],
    )


def test_nexuses_raise_no_alarm_if_their_holder_has_no_turn_left():
    def held(seat):
        return [star((x, 3), "nexus", seat, nexus="red") for x in range(TUNING.nexuses)]

    assert ways(staged(*held(1), turn_limit=1), 0) == ["building"]
    game = staged(*held(0)[1:], star((5, 5), "mega", 0), turn_limit=1)
    game.submit(0, Grow((5, 5)), EndTurn())
    assert ways(game, 1) == []
