import pytest
from msgspec.structs import replace

import battledeck
from battledeck import skirmish
from battledeck import voyage as v
from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.voyage import depths, finds
from battledeck.voyage import events as ev
from battledeck.voyage.episodes import Adventure, Brawl, Cost, Episode, Find, Reward, Risk
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import UNSEEN, Grade, Sighting, Site, Standing
from tests.engine.voyage.staging import (
    VOYAGES,
    career,
    moved,
    neighbour,
    primes,
    reseeded,
    submit,
    told,
    turn,
    with_captain,
    with_world,
)

EPISODES = [
    Episode("toil", "Toil", 3, cost=Cost(credits=10, ore=5, months=4), loose=True),
    Episode("leap", "Leap", 5, risk=Risk("injury", "A fall", 18), loose=True),
    Episode("brawl", "Brawl", 5, fight=Brawl(("deckhand",))),
    Episode("cruelty", "Cruelty", 1, offends="science"),
    Episode("purse", "Purse", -3, reward=Reward(credits=50), loose=True),
    Episode("crate", "Crate", -1, reward=Reward(ore=7, module=Find("warp", 1), experience=3)),
    Episode("friend", "Friend", -1, reward=Reward(recruit=True)),
    Episode("map", "Map", -1, reward=Reward(opens="sequel")),
    *(Episode(k, k, -1, reward=Reward(secret=k)) for k in ("exploration", "salvage", "navigation")),
]
SEQUEL = Adventure("sequel", "Sequel", ("toil", "purse"), secret=True)
BASE = career()
FEE, PURSE = BASE.setup.tuning.crew.skip_fee, BASE.setup.tuning.ships.credits
OFFICER = BASE.world.captains[0].officers[0]


def offering(*row):
    episodes = {episode.id: episode for episode in EPISODES}
    catalogue = replace(BASE.setup.catalogue, episodes=episodes, adventures={"sequel": SEQUEL})
    state = replace(BASE, setup=replace(BASE.setup, catalogue=catalogue))
    return with_captain(state, chart={EARTH: Sighting(1, site=Site("sequel", row))})


def venture(state, *taken, secret=None):
    return turn(state, (v.Venture(OFFICER.id, tuple(map(bool, taken)), secret),))


def captain(record):
    return record.state.world.captains[0]


def test_a_trial_costs_and_gives_points_which_a_prize_takes():
    record = venture(offering("toil", "purse"), 1, 1)
    assert captain(record).credits == PURSE - 10 + 50
    assert captain(record).ore["X1"] == BASE.setup.tuning.ships.ore - 5
    assert told(record, ev.Lived)[0].lives[0].stress == 4
    assert ev.Scored(0, "fieldcraft", 3) in record.events


def test_a_skip_costs_a_small_fee_but_a_prize_out_of_reach_says_why_and_costs_nothing():
    record = venture(offering("toil", "purse"), 0, 1)
    assert captain(record).credits == PURSE - FEE
    assert [e.reason for e in told(record, ev.Faced)] == ["", "it takes 3 points, with 0 in hand"]


def test_no_fee_is_due_for_skipping_what_could_not_have_been_faced():
    assert captain(venture(offering("toil", "purse"), 0, 0)).credits == PURSE - FEE


def test_points_do_not_carry_over_and_an_adventure_is_had_once():
    state = venture(offering("leap"), 1).state
    assert told(venture(state, 1), ev.Fizzled)[0].reason == "this adventure has been had"
    again = with_captain(state, chart=offering("purse").world.captains[0].chart)
    assert told(venture(again, 1), ev.Faced)[0].result == "skipped"


def test_a_risk_pays_its_points_whether_or_not_it_comes_true():
    records = [venture(reseeded(offering("leap", "purse"), seed), 1, 1) for seed in range(60)]
    assert {captain(record).credits for record in records} == {PURSE + 50}
    assert 20 < sum(bool(captain(record).officers[0].injuries) for record in records) < 40


def test_prizes_bring_modules_ore_experience_and_secrets():
    row = "leap", "crate", "exploration", "salvage", "navigation"
    record = venture(offering(*row), *[1] * 5)
    (part,) = captain(record).spares
    assert (part.type, part.tech) == ("warp", finds.usual_tech(BASE, EARTH) + 1)
    assert 7 in captain(record).ore.values()
    assert (ev.Award(OFFICER.id, OFFICER.calling, 3),) in [
        e.awards for e in told(record, ev.Earned)
    ]
    secrets = record.state.world.secrets
    assert tuple(secret.kind for secret in secrets) == row[2:]
    assert len({part.id, *(secret.id for secret in secrets)}) == 4


@pytest.mark.parametrize(("score", "officers"), [(0, 1), (999, 2)])
def test_a_recruit_joins_only_a_captain_with_a_berth(score, officers):
    standings = Standing(score=score), Standing(score=50)
    record = venture(with_world(offering("toil", "friend"), standings=standings), 1, 1)
    assert len({officer.calling for officer in captain(record).officers}) == officers


def test_a_deed_against_an_officers_calling_costs_experience():
    officer = replace(OFFICER, calling="science", grades={"science": Grade(2, 9)})
    record = venture(with_captain(offering("cruelty"), officers=(officer,)), 1)
    lost = BASE.setup.tuning.crew.offence
    assert told(record, ev.Earned)[0].awards == (ev.Award(OFFICER.id, "science", -lost),)


def test_a_chain_needs_its_secret_at_the_star_that_it_names():
    state = venture(offering("toil", "map"), 1, 1).state
    (secret,) = state.world.secrets
    assert "is not at" in told(venture(state, 1, 1, secret=secret.id), ev.Fizzled)[0].reason
    theirs = v.Venture(state.world.captains[1].officers[0].id, (True, True), secret.id)
    with pytest.raises(Refused, match="no such adventure secret"):
        turn(moved(state, secret.star, 1), (), (theirs,))
    record = venture(moved(state, secret.star), 1, 1, secret=secret.id)
    assert [event.episode for event in told(record, ev.Faced)] == list(SEQUEL.row)
    assert record.state.world.secrets == ()


def test_a_sequel_with_no_episode_to_deal_is_not_told_of():
    state, empty = offering("toil", "map"), replace(SEQUEL, row=("any-prize",))
    episodes = {each.id: each for each in EPISODES if not (each.loose and each.prize)}
    catalogue = replace(state.setup.catalogue, episodes=episodes, adventures={"sequel": empty})
    record = venture(replace(state, setup=replace(state.setup, catalogue=catalogue)), 1, 1)
    assert [event.result for event in told(record, ev.Faced)] == ["taken", "taken"]
    assert record.state.world.secrets == ()


def test_a_skirmish_shows_others_neither_where_it_is_nor_the_rest_of_the_plan():
    state = offering("toil", "brawl", "purse")
    far = neighbour(state, reach=30, wanted=lambda star: abs(star.x) > 25)
    record = venture(moved(state, far, 1), 1, 1, 0)
    world, (event,) = VOYAGES.view(record.state, 1).world, told(record, ev.Challenged)
    assert (world.captains[0].star, world.captains[0].ore) == (UNSEEN, {})
    assert (world.fight.site.row, world.fight.taken, world.fight.points) == (("brawl",), (True,), 0)
    assert VOYAGES.reveal(record.state, event, 1).fight == world.fight == world.affairs[0]
    assert VOYAGES.reveal(record.state, event, 0) == event


def test_no_ship_leaves_its_officer_behind():
    state = offering("toil")
    trip = *primes(state, "sensor"), v.Navigate(neighbour(state)), *primes(state, "warp"), v.Jump()
    record = turn(state, (v.Venture(OFFICER.id, (True,)), *trip))
    assert told(record, ev.Fizzled)[0].reason == "an officer is ashore"


def test_open_places_are_dealt_different_loose_episodes_while_there_are_any():
    adventure = Adventure("a", "A", ("any-trial", "any-trial", "any-trial", "map", "any-prize"))
    row = depths.dealt(offering().setup, adventure, Dice(1)).row
    assert (sorted(row[:2]), row[2:]) == (["leap", "toil"], ("map", "purse"))


@pytest.mark.parametrize(("quitter", "credits", "hurt"), [(2, PURSE + 50, 0), (0, PURSE, 1)])
def test_an_episode_can_be_a_skirmish_against_the_locals(quitter, credits, hurt):
    waiting = venture(offering("brawl", "purse"), 1, 1).state
    assert VOYAGES.status(waiting).to_act == (0,)
    state = submit(waiting, (0, v.Engage("board"))).state
    view = VOYAGES.view(state, 0)
    assert (view.ruleset, view.scene.fighters[0].name) == ("skirmish", OFFICER.name)
    while VOYAGES.status(state).to_act != (quitter,):
        (seat,) = VOYAGES.status(state).to_act
        commands = battledeck.bot("easy").choose(VOYAGES.view(state, seat))
        state = submit(state, *((seat, command) for command in commands)).state
    record = submit(state, (quitter, skirmish.Concede()), (0, v.Leave()))
    assert (captain(record).credits, len(captain(record).officers[0].injuries)) == (credits, hurt)
    assert record.state.world.turn == 2
