from battledeck.voyage import events as ev
from battledeck.voyage.counsel.people import memoirs
from battledeck.voyage.state import Clash, Grade, Officer, Part, Standing
from tests.engine.voyage import staging

ADA = Officer(900, "Ada Holt", "science", 400)


def scored(*scores):
    """The first seat's, turn by turn, against a rival who keeps 10."""
    return [
        (turn, ev.Ranked((Standing(score=score), Standing(score=10))))
        for turn, score in enumerate(scores, 1)
    ]


def fight(turn, *prizes):
    ships = (
        ev.Aftermath(0, "won", (), 0, {}, prizes=prizes),
        ev.Aftermath(1, "lost", (), 0, {}, losses=prizes),
    )
    return turn, ev.Fought(Clash(0, (1,), (0,)), "duel", 1, ships)


def told(past, seat=0, most=8):
    view = staging.view_of(staging.career())
    return [(each.turn, each.words) for each in memoirs.highlights(view, past, seat, [ADA], most)]


def test_a_long_career_is_sampled_from_its_first_turn_to_its_last():
    samples = memoirs.scores_by_turn(scored(*range(1000)), 100)
    assert (len(samples), samples[0], samples[-1]) == (100, (1, [0, 10]), (1000, [999, 10]))


def test_the_longest_spell_in_the_best_place_is_told_but_not_the_level_start():
    assert told(scored(10, 5, 12, 5, 12, 12, 12, 5, 5, 5)) == [
        (5, "Stood 1st in the score, for 3 turns")
    ]
    assert told(scored(10, *[5] * 9)) == [(2, "Stood 2nd in the score, to the end")]


def test_the_fight_with_the_best_prize_is_told_from_each_side():
    past = [fight(2), fight(4, Part(1, "beam", 4)), fight(6, Part(2, "beam", 2))]
    rival = staging.setup().sides[1]
    assert told(past) == [(4, f"Beat {rival}, and took a tech 4 Beam")]
    assert told(past, 1) == [(4, "Lost to Reyes, and forfeited a tech 4 Beam")]


def test_an_officer_is_remembered_after_death():
    def lived(turn, level, died=False):
        return turn, ev.Lived(0, (ev.Life(ADA.id, 2, grades={"science": Grade(level)}, died=died),))

    past = [lived(1, 2), lived(2, 3), lived(3, 3), lived(4, 2, died=True)]
    assert told(past) == [
        (2, "Ada Holt rose to level 3 in science"),
        (4, "Ada Holt died in service"),
    ]
    assert len(told(past, most=1)) == 1


def test_only_one_s_own_figures_go_beyond_what_everyone_knows():
    haul = ev.Collected(0, 0, 0, roll=ev.Roll(0, (1,)), ore="X1", units=7)
    view, past = staging.view_of(staging.career()), [*scored(12, 5), fight(2), (1, haul), (2, haul)]
    own, rival = ({f.name: f.figure for f in memoirs.figures(view, past, seat)} for seat in (0, 1))
    assert (own["ore collected"], own["fights won"]) == ("14", "1 of 1")
    assert rival == {"best place": "1st", "turns ahead": "1", "fights won": "0 of 1"}


def test_the_figures_count_every_turn_that_the_chart_shows():
    place, lead, *_ = memoirs.figures(staging.view_of(staging.career()), scored(12, *[5] * 9), 0)
    assert (place.figure, lead.figure) == ("1st", "1")
