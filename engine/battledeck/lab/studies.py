"""A study is some matchups, the battles that they are to fight, and the results so far."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from battledeck.core.craft import Matchup
from battledeck.lab.battles import Done, Fought, Job, fight
from battledeck.lab.rates import Rate

BATTLES_A_JOB = 4
"""Few, so that results come steadily. Four take in each seat and shape."""

Mapper = Callable[[Callable[[Job], Done], Iterable[Job]], Iterable[Done]]
"""`map`, or an executor's."""


class Study:
    """So many battles of each matchup. All use the same numbers, and so the same terrain."""

    def __init__(self, matchups: Sequence[Matchup], battles: int, first: int = 0) -> None:
        self.matchups = list(matchups)
        self.fought: list[list[Fought]] = [[] for _ in matchups]
        self._numbers = range(first, first + battles)
        self._earlier = 0

    def continued(self, battles: int) -> "Study":
        """With the results so far, and so many more battles of each matchup to come."""
        last = max((f.number for fought in self.fought for f in fought), default=-1)
        study = Study(self.matchups, battles, last + 1)
        study.fought, study._earlier = [list(fought) for fought in self.fought], self.battles
        return study

    def waves(self) -> Iterator[Iterable[Job]]:
        """Each must be recorded in full before the next is asked for."""
        yield self.jobs(range(len(self.matchups)), self._numbers)

    def jobs(self, places: Sequence[int], numbers: range) -> Iterator[Job]:
        """Turn about, so that every rate fills in together."""
        for start in range(0, len(numbers), BATTLES_A_JOB):
            for place in places:
                yield Job(place, self.matchups[place], numbers[start : start + BATTLES_A_JOB])

    def record(self, done: Done) -> None:
        place, fought = done
        self.fought[place] += fought

    def run(self, mapper: Mapper = map) -> None:
        for wave in self.waves():
            for done in mapper(fight, wave):
                self.record(done)

    def rate(self, *places: int) -> Rate:
        """Of some matchups together, or of all."""
        scores = [f.score for p in places or range(len(self.fought)) for f in self.fought[p]]
        return Rate(sum(scores), len(scores))

    @property
    def battles(self) -> int:
        return sum(map(len, self.fought))

    @property
    def progress(self) -> float:
        return (self.battles - self._earlier) / max(1, len(self._numbers) * len(self.matchups))
