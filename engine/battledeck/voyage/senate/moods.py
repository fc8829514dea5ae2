"""Each people's loyalty and fear, and rebellion."""

from collections.abc import Iterable

from battledeck.voyage.play import Turn
from battledeck.voyage.senate.events import Slipped, Stirred
from battledeck.voyage.senate.records import UTMOST, Mood, Senate
from battledeck.voyage.setup import Setup


def founded(setup: Setup) -> Senate:
    return Senate(dict.fromkeys(setup.gazetteer.culture, Mood(setup.laws.senate.loyalty)))


def moved(mood: Mood, loyalty: int = 0, fear: int = 0) -> Mood:
    levels = (max(0, min(UTMOST, n)) for n in (mood.loyalty + loyalty, mood.fear + fear))
    return Mood(next(levels), next(levels), mood.tax)


def stir(
    record: Turn, peoples: Iterable[str], cause: str, *, loyalty: int = 0, fear: int = 0
) -> None:
    """With no Senate, nobody has a mood."""
    moods = record.state.world.senate.moods
    after = {id: moved(moods[id], loyalty, fear) for id in peoples if id in moods}
    if changes := {id: mood for id, mood in after.items() if mood != moods[id]}:
        record.emit(Stirred(cause, moods=changes))


def terror(setup: Setup) -> tuple[int, int]:
    """What a pod's destruction does to its people's loyalty, and to their fear."""
    fear = setup.laws.senate.terror
    return -(fear // 2), fear


def terrorise(record: Turn, people: str) -> None:
    loyalty, fear = terror(record.state.setup)
    stir(record, [people], "a pod's destruction", loyalty=loyalty, fear=fear)


def settle(record: Turn) -> None:
    """As a turn ends fear may fade, and each rebel's senator drops below the next who is none."""
    if record.state.world.turn % record.state.setup.laws.senate.fading == 0:
        stir(record, record.state.world.senate.moods, "time", fear=-1)
    senate = record.state.world.senate
    order = list(senate.senators)
    for place in reversed(range(len(order) - 1)):
        upper, lower = (senate.moods[each.people].rebel for each in order[place : place + 2])
        if upper and not lower:
            order[place], order[place + 1] = order[place + 1], order[place]
    if tuple(order) != senate.senators:
        record.emit(Slipped(senators=tuple(order)))
