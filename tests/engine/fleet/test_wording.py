from battledeck.fleet import offers, wording
from battledeck.fleet.battle import RULES
from battledeck.fleet.cards import EmergencyPower, Prime, Rebalance
from battledeck.fleet.check import check_deck
from battledeck.fleet.design import Shield
from tests.engine.fleet.builders import BEAM, IMPULSE, MODULES, SHIELD, battle, mount, ship


def seen(*modules, **figures):
    view = battle(ship(0, (2, 5), *modules, **figures), ship(1, (7, 5))).view(0)
    return view, view.ships[0]


def test_a_hand_holds_shield_actions_only_if_they_can_work():
    def actions(*modules, **figures):
        return {Rebalance(), EmergencyPower()} & set(offers.hand(*seen(*modules, **figures)))

    assert actions(SHIELD) == set()
    assert actions(shield=Shield(4, 2)) == {Rebalance()}
    assert actions(SHIELD, shield=Shield(4, 2)) == {Rebalance(), EmergencyPower()}


def test_a_modules_line_gives_its_effect():
    view, own = seen(IMPULSE, BEAM, mount("missile"), mount("screen", 2))
    lines = [wording.card_line(view, own, Prime(index)) for index in range(4)]
    assert lines == ["4 points", "range 1–6", "range 4–9", "absorbs 6"]


def test_every_form_of_every_card_is_legal_and_has_words():
    view, own = seen(*map(mount, MODULES), shield=Shield(4, 2))
    cards = offers.hand(view, own)
    cards += [choice for card in cards for *_, choice in offers.choices(view, own, card)]
    for card in cards:
        check_deck(RULES, view, own, (card,))
        assert wording.card_line(view, own, card)
        assert wording.card_help(view, own, card)
