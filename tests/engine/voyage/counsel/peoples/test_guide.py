from battledeck.voyage.business import Release
from battledeck.voyage.cards import Ask, Bombard
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel.peoples import guide
from battledeck.voyage.counsel.telling.lines import Stir
from tests.engine.voyage.galaxy import business, living, with_influence
from tests.engine.voyage.peoples.visiting import at_pod, favour, joined, standing
from tests.engine.voyage.reading import after, line_with, lines, opened
from tests.engine.voyage.staging import moved, primes, turn, view_of


def test_a_favour_is_one_line_that_opens_into_its_recoil():
    state, pod = at_pod()
    line = line_with("a favour (", game := after(state, favour(state, pod)))
    assert f"for {standing(game.state, 'athenians')} influence" in line.text
    assert f"to −{-standing(game.state, 'spartans')}" in opened(line)
    assert not any("influence" in each.text for each in lines(game, 1))


def test_a_failure_says_why():
    state, pod = at_pod(luck="doomed")
    assert "doomed" in line_with("Failed to do", after(state, favour(state, pod))).text


def test_a_boon_is_told_and_a_pod_that_joins_can_be_fitted_from_its_line():
    state, pod = at_pod("vikings", boon="join")
    game = after(with_influence(state, vikings=99), [Ask(pod.id)])
    line = line_with("The Viking pod joined", game)
    assert line.links[0][:2] == ("spare", game.state.world.captains[0].spares[0].id)
    state, pod = at_pod("vikings")
    assert line_with("for a route", after(with_influence(state, vikings=99), [Ask(pod.id)]))


def test_a_fitted_pod_is_not_said_to_burn_ore():
    state, part = joined(living(), spare=True)
    fitted = tuple(each.id for each in (*state.world.captains[0].parts, part))
    assert "burns" not in opened(line_with("Fitted a", after(state, Commit(fitted=fitted))))


def test_a_destruction_is_news_to_all():
    state, pod = at_pod(damage=living().setup.laws.pods.hull * 4 - 1)
    game = after(state, (*primes(state, "weapon"), Bombard(pod.id)))
    assert "Its wreck gave" in line_with("Bombarded", game).text
    assert line_with("destroyed by you", game).personal
    assert not line_with("destroyed by Reyes", game, 1).personal


def test_a_ship_making_for_a_pod_is_stopped_when_it_moves_on():
    state, pod = at_pod(leaves=1)
    game = after(moved(state, 0), Commit(errand=Errand("travel", pod.star)))
    assert line_with("Athenian pod has left", game).stir == Stir.CHANCE
    assert not any("has left" in line.text for line in lines(game, 1))


def test_a_release_is_named_and_told():
    state, part = joined(living(), spare=True)
    assert "Viking pod" in guide.order_words(view_of(state), Release(part.id))
    assert "Viking pod" in line_with("Released", after(state, business(Release(part.id)))).text


def test_the_page_wants_attention_until_the_favour_is_planned_or_done():
    state, pod = at_pod()
    assert guide.waiting(view_of(state), Commit()) == "The Athenian pod here asks a favour."
    assert not guide.waiting(view_of(state), Commit(favour(state, pod)))
    assert not guide.waiting(view_of(turn(state, favour(state, pod)).state), Commit())
