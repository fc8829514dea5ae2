import pytest

from battledeck.core.errors import Refused
from battledeck.files.stock import Stock
from battledeck.skirmish import outfitting
from battledeck.skirmish.character import Character
from battledeck.skirmish.outfitting import fitted, pieces, without
from battledeck.skirmish.squads import Member, Squad
from battledeck.skirmish.tuning import catalogue_of

CATALOGUE = catalogue_of(Stock())
BOOK, TUNING = CATALOGUE.book, CATALOGUE.tuning
BRUTE = Character("Gnasher", ("brute", "brawler"))


def test_a_whole_archetype_replaces_the_last_and_variants_stay():
    assert fitted(BRUTE, BOOK, "archetypes", "veteran").archetypes == ("veteran", "brawler")


@pytest.mark.parametrize(("section", "id"), [("archetypes", "brawler"), ("traits", "beast")])
def test_what_would_add_nothing_is_refused(section, id):
    with pytest.raises(Refused, match="It has"):
        fitted(BRUTE, BOOK, section, id)


def test_only_bought_levels_come_off():
    stronger = fitted(BRUTE, BOOK, "traits", "brawn")
    brawn = next(piece for piece in pieces(stronger, BOOK) if piece.id == "brawn")
    assert (brawn.level, brawn.bought, without(stronger, brawn)) == (2, 1, BRUTE)


def test_the_last_archetype_and_the_last_member_stay_and_a_full_squad_takes_no_more():
    alone, member = Character("Ada", ("average",)), Member(character="ada")
    with pytest.raises(Refused, match="needs an archetype"):
        without(alone, pieces(alone, BOOK)[0])
    with pytest.raises(Refused, match="needs a member"):
        outfitting.dismissed(Squad("One", (member,)), 0)
    with pytest.raises(Refused, match="at most 16"):
        outfitting.joined(Squad("All", (member,) * 16), "ada")


def test_an_attribute_is_kept_as_a_change_and_dropped_when_there_is_none():
    weaker = outfitting.with_attribute(BRUTE, BOOK, "cca", 1)
    assert weaker.changes == {"cca": -3}
    assert outfitting.with_attribute(weaker, BOOK, "cca", 4) == BRUTE


def test_wounds_are_named_by_location():
    member = Member(own=BRUTE, wounds=(3, 0, 0, 60), severed=(3,))
    assert outfitting.wounds_in_words(member, TUNING) == "Right arm lost, Head 3"


def test_squads_are_matched_within_25():
    matched = [outfitting.match_in_words(n, "Them", 100, TUNING)[0] for n in (74, 75, 125, 126)]
    assert matched == [False, True, True, False]
