from typing import get_args

import pytest

from battledeck.conquest.cards import Card, Effect, Rule
from battledeck.conquest.effects import card_text, effect_words, gist
from tests.engine.conquest.staging import setup_of

SETUP = setup_of()


def test_every_rule_has_words_of_its_own_for_a_gain_and_for_a_loss():
    effects = [Effect(rule, amount) for rule in get_args(Rule) for amount in (2, -2)]
    assert len({effect_words(SETUP, effect) for effect in effects}) == len(effects)
    assert all(gist(SETUP, Card(name="Any", effects=(effect,))) for effect in effects)


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (Effect("income", -1, here=True), "This system pays 1 less each turn."),
        (
            Effect("supply", 2, stage="mega", improvement="boost"),
            "Each of your mega or greater systems with a Boost supports 2 more ships.",
        ),
        (
            Effect("hull", 30, "cruiser", "red", at_home=True),
            "Your red cruisers have 30% more hull at each of your systems.",
        ),
        (Effect("research-discount", -10), "Research costs 10% more."),
        (
            Effect("yard", here=True, stage="nexus"),
            "This system (if it is nexus) can build ships.",
        ),
    ],
)
def test_an_effect_is_worded_with_all_its_conditions(effect, words):
    assert effect_words(SETUP, effect) == words


def test_a_card_with_no_text_is_worded_from_its_effects():
    effects = Effect("ecm"), Effect("tunnel")
    worded = card_text(SETUP, Card(name="Mute", effects=effects))
    assert worded == "Your ships gain 1 ECM. Your ships can step diagonally."
    assert card_text(SETUP, Card(name="Told", text="Sly.", effects=effects)) == "Sly."
