from typing import get_args

import pytest

from battledeck.files.places import bundled
from battledeck.fleet.cards import Prime
from battledeck.mechanics.coins import chance
from battledeck.voyage import cards as c
from battledeck.voyage.commands import Errand
from battledeck.voyage.commands import Task as Errands
from battledeck.voyage.counsel import wording
from battledeck.voyage.religion.records import tries_with
from battledeck.voyage.tasks import Task
from tests.engine.voyage import staging
from tests.engine.voyage.staging import career, view_of, with_secret


@pytest.mark.parametrize("kind", get_args(c.AnyAction))
def test_every_action_has_an_icon_and_an_explanation(kind):
    assert (bundled("assets") / "art" / "icons" / f"{wording.action_icon(kind)}.svg").exists()
    assert wording.action_help(kind).endswith(".")


def test_a_module_card_is_named_for_its_module():
    view = view_of(career())
    kind = view.setup.catalogue.fleet.modules[view.captain.parts[0].type]
    assert wording.card_name(view, view.captain, Prime(0)) == kind.name
    assert wording.card_icon(view, view.captain, Prime(0)) == kind.icon


def test_a_roll_is_told_term_by_term():
    task = Task("science", 10, (("9 parsecs", 5), ("sensor levels", -2)))
    assert wording.task_words(task) == (
        "Difficulty 3: 9 parsecs +5, sensor levels −2.\n"
        "10 tries (science skill) for 3 heads in a row: 74%."
    )
    assert wording.task_words(Task("science", 1, (("beacon", -2),))).endswith("It cannot fail.")


def test_only_what_is_certain_is_said_to_be():
    shares = 1 / 200, 0.5, 199 / 200, 1
    assert list(map(wording.percent, shares)) == ["<1%", "50%", ">99%", "100%"]


def test_every_errand_has_words_of_its_own():
    state = with_secret(career(), "exploration", 0, ore="B3", units=9)
    view, secret = view_of(state), state.world.secrets[-1].id
    words = {wording.errand_words(view, Errand(task, 0)) for task in get_args(Errands)}
    assert len(words) == len(get_args(Errands))
    mining = Errand("mine", secret=secret, level=40)
    assert wording.errand_words(view, mining) == "Collect B3 at Earth, until there are 40"


def test_a_rest_names_no_turn_that_has_come():
    view = staging.view_of(staging.with_world(staging.career(), turn=42))
    assert [wording.errand_words(view, Errand("rest", level=n)) for n in (43, 42)] == [
        "Rest until turn 43 at least",
        "Rest until the cards are back",
    ]


def test_what_luck_is_said_to_do_to_an_even_chance_is_so():
    tries = 44  # For 6 heads in a row.
    odds = [chance(tries_with(luck, tries), 6) for luck in ("neutral", "lucky", "unlucky")]
    assert odds == pytest.approx([0.5, 0.75, 0.3], abs=0.01)
    assert "75%" in wording.LUCK_USES["lucky"] and "30%" in wording.LUCK_USES["unlucky"]
