from typing import get_args

import pytest
from msgspec.structs import replace

from battledeck import voyage as v
from battledeck.core.ruleset import EVERYTHING, PUBLIC
from battledeck.files.chronicle import Chronicle
from battledeck.voyage import events as ev
from battledeck.voyage.commands import Bid, Errand
from battledeck.voyage.counsel.telling.lines import Link, Stir
from battledeck.voyage.counsel.telling.narration import TELLERS, latest_turn, narrate, tell
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.state import Grade, Part, Standing
from tests.engine.played import played
from tests.engine.voyage import reading
from tests.engine.voyage.reading import after, frames, line_with, lines, opened
from tests.engine.voyage.staging import (
    career,
    moved,
    neighbour,
    primes,
    reseeded,
    with_captain,
    with_levels,
    with_parts,
    with_secret,
    with_standings,
    with_world,
)

BASE = career()
NEAR = neighbour(BASE)
OFFICER = BASE.world.captains[0].officers[0]


def with_officer(state=BASE, **changes):
    return with_captain(state, officers=(replace(OFFICER, **changes),))


def test_every_event_is_told_but_those_that_keep_time_or_join_the_upkeep():
    quiet = {ev.Committed, ev.TurnEnded, ev.Engaged, ev.Primed, ev.Waited}
    assert {*get_args(ev.Event)} - {*TELLERS} == quiet


@pytest.mark.parametrize("seat", [0, PUBLIC, EVERYTHING])
def test_a_whole_random_career_is_told_with_a_reason_for_all_that_did_nothing(seat):
    game = played("mustered-voyage", "random")
    story = Chronicle(game, seat).since(0)
    entries = list(narrate(story))
    headings = [entry.text for entry in entries if entry.kind == "heading"]
    assert headings == [f"Turn {n}" for n in range(1, game.rounds + 1)]
    assert all(entry.text.endswith(".") for entry in entries if entry.kind != "heading")
    words = " ".join(entry.text for entry in entries)
    failures = [e for e, _ in story if isinstance(e, ev.Fizzled | ev.Balked | ev.Unplayed)]
    assert bool(failures) == (seat != PUBLIC)
    assert all(event.reason in words for event in failures)


def test_a_jump_is_one_line_that_opens_into_both_rolls_and_leads_to_its_star():
    deck = (*primes(BASE, "sensor", 3), v.Navigate(NEAR), *primes(BASE, "warp", 2), v.Jump())
    line = line_with("Jumped", game := after(BASE, deck))
    assert star_name(BASE, NEAR) in line.text and line.links[0][:2] == ("star", NEAR)
    assert "Navigate made" in opened(line) and "warp levels −2" in opened(line)
    assert not any("Laid" in each.text or "failed" in each.text for each in lines(game))
    assert "Sensor ×3 and Warp ×2" in opened(line_with("Upkeep", game))


def test_a_failed_jump_shows_the_coins_of_each_try_against_the_difficulty():
    state = with_levels(BASE, engineering=3)
    far = neighbour(state, reach=60, wanted=lambda star: star.x > 50)
    game = after(
        state, (*primes(state, "sensor"), v.Navigate(far), *primes(state, "warp"), v.Jump())
    )
    roll = next(e.roll for e, _ in reading.frames(game) if isinstance(e, ev.Jumped))
    line = line_with("failed", game)
    assert (line.details[-1].dice, line.details[-1].counts_from) == (roll.runs, roll.difficulty)
    assert "3 tries" in line.details[-1].text and "<1%" in line.text


def test_going_astray_names_the_star_that_was_meant():
    state = with_parts(BASE, 0, ("warp", 6))
    far = neighbour(state, reach=30, wanted=lambda star: star.x > 25)
    deck = (*primes(state, "sensor"), v.Navigate(far), *primes(state, "warp", 3), v.Jump())
    line = line_with("Astray", game := after(state, deck))
    assert star_name(state, far) in line.text and line.stir
    assert line.links[0].subject == game.state.world.captains[0].star != far


def test_a_find_takes_the_place_of_the_search_and_keeps_its_dice():
    state = with_parts(moved(BASE, NEAR), 0, ("sensor", 6))
    game = after(state, (*primes(state, "sensor"), v.Prospect(1)))
    line, secret = line_with("Struck", game), game.state.world.secrets[-1]
    assert f"{secret.units} units of {secret.ore}" in line.text and line.stir == Stir.GAIN
    assert "showed 1 and 1" in opened(line)
    assert not any("in vain" in each.text for each in lines(game))


def test_lines_that_repeat_are_folded():
    line = line_with("did nothing", after(BASE, [v.Jump()] * 3))
    assert line.words.endswith("Navigate card. 3 times.") and len(line.details) == 3


def test_a_won_auction_leads_to_fitting_and_the_loser_is_told_the_price():
    state = with_captain(with_captain(BASE, credits=9000), 1, credits=9000)
    part, reserve, _ = state.world.lots[0]
    game = after(state, *(v.Commit(bids=(Bid(part.id, reserve + n),)) for n in (50, 7)))
    assert line_with("Won the", game).links == [Link("spare", part.id, "Fit it")]
    assert f"{reserve + 7} credits, which was your bid" in line_with("outbid you", game, 1).text


def test_a_sale_gives_its_sum():
    game = after(BASE, v.Commit(quotes=(v.Quote("X1", "sell", 1, 10),)))
    traded = next(e for e, _ in reading.frames(game) if isinstance(e, ev.Traded))
    total = game.state.world.captains[0].credits - BASE.world.captains[0].credits
    assert line_with("Sold", game).text == (
        f"Sold {traded.volume} X1 at {traded.price}, for {total} credits."
    )


@pytest.mark.parametrize(
    ("grade", "words"), [(Grade(2, 12), "rises to level 3"), (Grade(3, 2), "slips to level 2")]
)
def test_a_change_of_level_is_told_with_its_sums(grade, words):
    line = line_with(words, after(with_officer(grades={"weaponry": grade})))
    assert str(grade.experience) in opened(line) and line.links[0][:2] == ("officer", OFFICER.id)


def test_a_death_is_told_and_so_is_the_cadet():
    game = after(with_officer(age=12 * BASE.setup.tuning.crew.oldest))
    assert line_with(f"{OFFICER.name} has died", game).stir == Stir.FATE
    assert game.state.world.captains[0].officers[0].name in line_with("Cadet", game).text


def test_hunger_stirs_only_as_it_begins():
    fed = with_captain(BASE, ore={})
    game = after(fed, primes(fed, "life-support"))
    assert line_with("went hungry: there is no X1", game).stir
    assert not line_with("went hungry", after(game.state)).stir


def test_a_lapsed_secret_says_what_was_left():
    line = line_with(
        "lapsed", after(with_secret(BASE, "exploration", NEAR, until=1, ore="B2", units=9))
    )
    assert "B2" in line.text and "9 units" in opened(line)


def test_a_change_of_place_is_told_to_both_captains():
    rich = with_captain(BASE, credits=9000)
    state = with_world(rich, turn=2, standings=(Standing(), Standing(score=5)))
    assert line_with("climb from 2nd to 1st", game := after(state)).kind == "major"
    assert line_with("drop from 1st to 2nd", game, 1) and line_with("takes the lead", game, 1)


def test_a_fight_is_told_from_each_side_and_to_those_who_only_hear_of_it():
    state = reading.ambush(3)
    names, game = state.setup.sides, after(state, reading.attack(state))
    assert line_with(f"{names[0]} attacked you", game, 1).stir == Stir.FATE
    assert latest_turn(game.view(1)) == 1 == latest_turn(reading.fought_out(game).view(1))
    prize: Part = game.state.world.captains[0].spares[0]
    assert line_with("You beat", game).links[0] == Link("spare", prize.id, "Fit it")
    assert "gave up a tech 1" in line_with("You were beaten", game, 1).text
    assert not any("attacked you" in line.text for line in lines(game, 1))
    news = line_with(f"{names[0]} beat {names[1]}", game, 2)
    assert news.links[0][:2] == ("battle", 0) and not news.stir


def test_whoever_sees_everything_is_told_whose_each_line_is():
    game = after(reseeded(BASE, 2), (), [v.Jump()])
    told = [line.text for line in tell(reading.frames(game, EVERYTHING)) if "Jump" in line.text]
    assert [text.split(":")[0] for text in told] == [BASE.setup.sides[1]]


def test_hauls_of_one_ore_are_added_up():
    state = career()
    game = after(state, v.Commit((*primes(state, "impulse"), v.Collect()) * 3))
    hauls = [event.units for event, _ in frames(game) if isinstance(event, ev.Collected)]
    line = line_with("Collected", game)
    assert line.text == f"Collected {sum(hauls)} X1, in 3 hauls."
    assert sum(bool(detail.dice) for detail in line.details) == 3


def test_a_journey_that_waits_for_cards_says_so():
    journey = v.Commit(errand=Errand("travel", NEAR))
    spent = tuple(replace(part, held=0) for part in BASE.world.captains[0].parts)
    waiting = line_with("Waited for warp", after(with_captain(BASE, parts=spent), journey))
    assert star_name(BASE, NEAR) in waiting.text
    assert not any("Waited for warp" in line.text for line in lines(after(BASE, journey)))


def test_losing_the_last_free_berth_is_told():
    state = with_captain(with_standings(BASE, [9, 0]), 1, credits=10_000)
    assert "You had 10, and have 1." in opened(line_with("no longer a berth", after(state)))


def test_other_captains_deals_at_a_star_share_one_line():
    sales = tuple(v.Quote(ore, "sell", 1) for ore in ("A3", "B2"))
    state = with_captain(BASE, 1, ore={"A3": 5, "B2": 10}, quotes=sales)
    (line,) = [line for line in lines(after(state)) if isinstance(line.event, ev.Traded)]
    assert line.words == "Others traded at Earth."
    assert [detail.text.split(" at ")[0] for detail in line.details] == ["5 A3", "10 B2"]
