"""All the content that a career carries with it."""

from msgspec.structs import replace

from battledeck.core.content import Content
from battledeck.core.value import Value
from battledeck.fleet import tuning as fleet
from battledeck.skirmish import tuning as skirmish
from battledeck.skirmish.character import Character
from battledeck.voyage.almanac import ALMANAC, Almanac, character_at
from battledeck.voyage.episodes import ANTHOLOGY, ANY_PRIZE, ANY_TRIAL, Adventure, Episode
from battledeck.voyage.laws import LAWS, Laws
from battledeck.voyage.peoples.cultures import GAZETTEER, Gazetteer
from battledeck.voyage.tuning import TUNING, Tuning


class Catalogue(Value, frozen=True):
    tuning: Tuning
    almanac: Almanac
    episodes: dict[str, Episode]
    adventures: dict[str, Adventure]
    """Each id here, and in the episodes, begins with its file's."""
    characters: dict[str, Character]
    fleet: fleet.Catalogue
    skirmish: skirmish.Catalogue
    laws: Laws | None = None
    gazetteer: Gazetteer | None = None


def catalogue_of(content: Content) -> Catalogue:
    tuning, almanac = content.find(TUNING, "voyage"), content.find(ALMANAC, "almanac")
    episodes, adventures = {}, {}
    for file, anthology in sorted(content.every(ANTHOLOGY).items()):
        for episode in anthology.episodes:
            opens = episode.reward.opens and f"{file}/{episode.reward.opens}"
            id, reward = f"{file}/{episode.id}", replace(episode.reward, opens=opens)
            episodes[id] = replace(episode, id=id, reward=reward)
        for adventure in anthology.adventures:
            row = (id if id in (ANY_TRIAL, ANY_PRIZE) else f"{file}/{id}" for id in adventure.row)
            id = f"{file}/{adventure.id}"
            adventures[id] = replace(adventure, id=id, row=tuple(row))
    foes = (foe for each in episodes.values() if each.fight for foe in each.fight.foes)
    cast = sorted({*almanac.characters.values(), *tuning.crew.escort, *foes})
    return Catalogue(
        tuning,
        almanac,
        episodes,
        adventures,
        {id: character_at("crew.escort", id, content) for id in cast},
        fleet.catalogue_of(content),
        skirmish.catalogue_of(content),
        content.find(LAWS, "laws"),
        content.find(GAZETTEER, "peoples"),
    )
