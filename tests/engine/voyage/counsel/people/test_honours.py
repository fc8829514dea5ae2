from battledeck.files.chronicle import Chronicle
from battledeck.voyage import business as b
from battledeck.voyage.counsel.people import honours, standings
from tests.engine.voyage import galaxy
from tests.engine.voyage.reading import after
from tests.engine.voyage.staging import view_of, with_captain


def names(found):
    return [each.name for each in found]


def test_titles_show_to_those_who_have_met_their_systems():
    state = galaxy.with_office(galaxy.with_senators(galaxy.living(), romans=1, inca=1), seat=1)
    state = with_captain(state, 1, prophet="wise")
    assert names(honours.titles(view_of(state), 1)) == ["Consul", "Wise prophet", "2 senators"]
    assert not honours.titles(view_of(state), 0)
    assert names(honours.titles(view_of(with_captain(state, met=("religion",))), 1)) == [
        "Wise prophet"
    ]
    posts = [honours.post_of(view_of(state, 1), each) for each in state.world.captains[1].officers]
    assert [post and post.name for post in posts] == [None, "Senator", "Senator", "Consul"]


def test_a_record_tells_of_a_rival_and_shares_count_in_the_score():
    state = galaxy.with_influence(with_captain(galaxy.living(), credits=2000), romans=2, inca=5)
    game = after(state, galaxy.business(b.Found("Acme"), b.Subscribe("Acme", 9), b.Build("Acme")))
    past, view = Chronicle(game, 1).events(*honours.KINDS), game.view(1)
    assert names(honours.record(view, past, 0)) == ["Chair", "Friend of the Inca", "1 gate built"]
    assert not honours.record(view, past, 1)
    assert "1000 credits" in standings.score_words(view.setup, view.world, 0).replace(",", "")
    assert "Shares" not in standings.score_words(view.setup, view.world, 1)
