"""Adventures and their episodes, as their data files describe them."""

from typing import Annotated, Literal

from msgspec import Meta

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import Count, Id, KindName, Name, Positive, Prose
from battledeck.core.value import Value
from battledeck.fleet.modules import MODULE, check_kind
from battledeck.skirmish.state import Look
from battledeck.voyage.almanac import character_at
from battledeck.voyage.specialities import Speciality

LONGEST_ROW = 7
ANY_TRIAL, ANY_PRIZE = "any-trial", "any-prize"
"""In a row, each stands for some loose episode."""


class Cost(Value, frozen=True):
    credits: Count = 0
    ore: Count = 0
    """Of X1."""
    months: Count = 0
    """Of stress."""
    rads: Count = 0


class Risk(Value, frozen=True):
    """It comes true unless the officer makes a coin roll. The points are earned either way."""

    harm: Literal["injury", "disease"]
    name: Name
    months: Positive
    """Once for an injury, and each turn for a disease."""
    difficulty: Annotated[int, Meta(ge=1, le=10)] = 1
    test: Speciality = "fieldcraft"


class Brawl(Value, frozen=True):
    foes: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=6)]
    look: Look = "wild"


class Find(Value, frozen=True):
    kind: KindName = ""
    """A module type or role. By default, any."""
    bonus: Annotated[int, Meta(ge=-3, le=3)] = 0
    """Tech levels above what is usual so far from Earth."""


class Reward(Value, frozen=True):
    credits: Count = 0
    ore: Count = 0
    """Of the star's letter, at the usual level so far from Earth."""
    module: Find | None = None
    experience: Count = 0
    speciality: Speciality | None = None
    """Of the experience, or of the recruit. By default, the officer's own or any."""
    recruit: bool = False
    secret: Literal["exploration", "salvage", "navigation"] | None = None
    opens: Id | None = None
    """The adventure that comes next in a chain."""
    cover_up: bool = False
    """Whether it destroys the political secret that the adventure was for."""


class Episode(Value, frozen=True):
    id: Id
    name: Name
    points: Annotated[int, Meta(ge=-20, le=20)]
    """Given by a trial. A prize takes them, and so has less than none."""
    text: Prose = ""
    icon: Id = "compass"
    loose: bool = False
    """Whether any adventure may be dealt it."""
    cost: Cost = Cost()
    risk: Risk | None = None
    fight: Brawl | None = None
    offends: Speciality | None = None
    """Officers of this calling lose experience by it."""
    reward: Reward = Reward()

    @property
    def prize(self) -> bool:
        return self.points < 0


class Adventure(Value, frozen=True):
    id: Id
    name: Name
    row: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=LONGEST_ROW)]
    text: Prose = ""
    secret: bool = False
    """Whether it needs the secret that some episode `opens`."""


class Anthology(Value, frozen=True):
    """One file. What it names is its own, so that no file can spoil another."""

    episodes: Annotated[tuple[Episode, ...], Meta(max_length=200)] = ()
    adventures: Annotated[tuple[Adventure, ...], Meta(max_length=100)] = ()


def _ids(place: str, entries: tuple[Episode, ...] | tuple[Adventure, ...]) -> list[str]:
    ids = [entry.id for entry in entries]
    for number, id in enumerate(ids, 1):
        if id in (*ids[: number - 1], ANY_TRIAL, ANY_PRIZE):
            raise Invalid(f"{place}[{number}].id", f'"{id}" is already taken')
    return ids


def _verify_episode(place: str, episode: Episode, sequels: list[str], content: Content) -> None:
    reward = episode.reward
    if episode.prize == (reward == Reward()):
        cause = "an episode takes points and has a reward, or else gives points and has none"
        raise Invalid(f"{place}.points", cause)
    if reward.speciality and not (reward.experience or reward.recruit):
        raise Invalid(f"{place}.reward.speciality", "it needs experience or a recruit with it")
    if episode.prize and episode.fight:
        raise Invalid(f"{place}.fight", "only an episode that gives points can be a skirmish")
    if reward.module:
        check_kind(f"{place}.reward.module.kind", reward.module.kind, content.every(MODULE))
    if reward.opens and reward.opens not in sequels:
        hint = suggestion(reward.opens, sequels)
        cause = f'this file has no adventure "{reward.opens}" with secret = true. {hint}'
        raise Invalid(f"{place}.reward.opens", cause.strip())
    for foe in episode.fight.foes if episode.fight else ():
        character_at(f"{place}.fight.foes", foe, content)


def _verify(anthology: Anthology, content: Content) -> None:
    known = [*_ids("episodes", anthology.episodes), ANY_TRIAL, ANY_PRIZE]
    _ids("adventures", anthology.adventures)
    sequels = [adventure.id for adventure in anthology.adventures if adventure.secret]
    for number, episode in enumerate(anthology.episodes, 1):
        _verify_episode(f"episodes[{number}]", episode, sequels, content)
    for number, adventure in enumerate(anthology.adventures, 1):
        for id in adventure.row:
            if id not in known:
                cause = f'this file has no episode "{id}". {suggestion(id, known)}'
                raise Invalid(f"adventures[{number}].row", cause)


ANTHOLOGY = Kind("adventures", "adventures", "voyage", Anthology, _verify)
