"""Doctrines on disk: those that the game writes, and those that a person may."""

from random import Random

import pytest

from battledeck.core.errors import BadFile, BattledeckError
from battledeck.files.documents import read_document
from battledeck.files.library import Library
from battledeck.files.writing import install
from battledeck.fleet import Wait
from battledeck.fleet.doctrines import DOCTRINE, Doctrine, doctrine_of
from tests.engine.files.samples import FIXTURES, write
from tests.engine.fleet.builders import nested
from tests.engine.played import RANDOM_PLAY, opened


def read_back(doctrine):
    return Library().lookup(install(DOCTRINE, doctrine.name, doctrine).stem, "doctrine").value


@pytest.mark.parametrize(
    "doctrine",
    [
        read_document(FIXTURES / "doctrine.toml").value,
        Doctrine('Say "boo" \\ 再见', (Wait(),) * 200, "Two\nlines"),
        Doctrine("Deep", (Wait(when=nested(32)),)),
    ],
)
def test_a_saved_doctrine_reads_back_equal(doctrine):
    assert read_back(doctrine) == doctrine


@pytest.mark.parametrize("scenario", ["the-vault", "long-night", "the-lists"])
def test_so_does_one_made_from_any_deck(scenario):
    view, random = opened(scenario).view(0), Random(1)
    commits = [RANDOM_PLAY[view.ruleset].commands(view, random)[0] for _ in range(2)]
    orders = [order for commit in commits for order in commit.orders if order.deck]
    doctrines = [doctrine_of("Mine", view, view.ships[o.ship], o.deck) for o in orders]
    assert list(map(read_back, doctrines)) == doctrines != []


def test_a_name_is_never_a_path_and_never_replaces_a_file(home):
    doctrine = Doctrine("../../Charge", (Wait(),))
    paths = [install(DOCTRINE, doctrine.name, doctrine) for _ in range(2)]
    assert paths == [home / "doctrines" / name for name in ("my-charge.toml", "my-charge-2.toml")]


@pytest.mark.parametrize(
    ("name", "cards", "cause"),
    [
        ("Empty", (), "cards: .* at least 1"),
        ("  ", (Wait(),), "name: .* at least 1"),
        ("x" * 81, (Wait(),), "name: .* at most 80"),
        ("Long", (Wait(),) * 201, "at most 200"),
        ("Deep", 33, "limit of 32"),
        ("Deeper", 10_000, "limit for a condition is 32"),
    ],
)
def test_a_doctrine_that_could_not_be_read_is_not_written(home, name, cards, cause):
    cards = (Wait(when=nested(cards)),) if isinstance(cards, int) else cards
    with pytest.raises(BattledeckError, match=cause):
        install(DOCTRINE, name, Doctrine(name, cards))
    assert not list(home.rglob("*.toml"))


def waiting(depth):
    test = '{ test = "not", part = ' * (depth - 1) + '{ test = "has-fired" }' + " }" * (depth - 1)
    return f'{{ card = "wait", when = {test} }}'


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        pytest.param(waiting(33), r"cards\[1\].when: .* limit of 32", id="33 deep"),
        pytest.param(waiting(250), "limit .* 32", id="250 deep"),
        pytest.param(waiting(10_000), "limit for a condition is 32", id="10,000 deep"),
        pytest.param('{ card = "wait" },' * 201, "cards: .* at most 200", id="201 cards"),
        ('{ card = "wait", when = { test = "any", parts = [] } }', "nothing in it"),
        ('{ card = "fire", target = 1 }', "cannot name a ship"),
        ('{ card = "prime", kind = "bean" }', 'Did you mean "beam"'),
    ],
)
def test_a_faulty_doctrine_file_is_refused_by_name(tmp_path, cards, cause):
    path = write(tmp_path / "mine.toml", f'format = 1\nname = "Mine"\ncards = [{cards}]')
    with pytest.raises(BadFile, match=f"mine.toml: .*{cause}"):
        Library().lookup(str(path))
