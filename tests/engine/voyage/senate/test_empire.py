"""Scripted games. Only officers and influence are staged: all else is done by commands."""

from battledeck import voyage as v
from battledeck.voyage.counsel.senate.regimes import Regime, regime
from battledeck.voyage.events import Thwarted
from battledeck.voyage.senate import calendar
from tests.engine.voyage.galaxy import with_influence, with_officers
from tests.engine.voyage.senate.politics import federation, sit
from tests.engine.voyage.staging import reloaded

PEOPLES = tuple(federation().setup.gazetteer.culture)


class Script:
    def __init__(self, *patrons):
        """Each people in turn is the friend of one of some captains. The last has all the rest."""
        self.state = federation()
        self.patrons = dict(zip(PEOPLES, [*patrons, *patrons[-1:] * len(PEOPLES)], strict=False))
        for seat in range(3):
            own = {people: 5 for people, patron in self.patrons.items() if patron == seat}
            self.state = with_influence(with_officers(self.state, seat, 7), seat, **own)

    @property
    def regime(self):
        return regime(self.state, self.state.world.senate)

    def play(self, orders=None):
        """A turn, in which the patron of those who vote stands."""
        patron = self.patrons[calendar.today(self.state).people]
        given = [
            [(orders or {}).get(seat), v.Ballot(seat) if seat == patron else None]
            for seat in range(3)
        ]
        record = sit(self.state, *([each for each in own if each] for own in given))
        assert not [event for event in record.events if isinstance(event, Thwarted)]
        self.state = record.state

    def propose(self, sponsor, *clauses, against=()):
        """At the sponsor's next chance. Everybody who can votes. Says whether it passed."""
        while calendar.today(self.state).stage != "draft" or sponsor not in calendar.voters(
            self.state
        ):
            self.play()
        self.play({sponsor: v.Draft(clauses)})
        for _ in range(2):
            voters = calendar.voters(self.state) if self.state.world.senate.bills else ()
            self.play({seat: v.Vote(None if seat in against else sponsor) for seat in voters})
        acts = self.state.world.senate.acts
        return bool(acts) and acts[-1].turn == self.state.world.turn - 1 and acts[-1].passed


def crown(seat, title="Emperor"):
    return v.Create(title), v.Appoint(title, seat), v.Tax(PEOPLES, title)


def test_a_majority_makes_an_empire_and_loses_it_at_the_polls():
    game = Script(0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 2, 2, 2, 1, 2)
    assert game.regime == Regime("Republic")
    assert game.propose(0, *crown(0), against=(1, 2))
    assert game.regime == Regime("Empire", 0)
    game.play({0: v.Spend("Emperor", "income", 5)})
    game.state = reloaded(game.state)
    while sum(calendar.blocs(game.state, game.state.world.senate.senators).values()) < 50:
        game.play()
    assert game.regime == Regime("Empire", 0)
    assert game.propose(2, v.Abolish("Emperor"), against=(0,))
    assert game.regime == Regime("Republic")


def test_a_coalition_makes_an_empire_by_steps_unmakes_it_and_makes_another():
    game = Script(0, 1, 2, 0, 1, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 2)
    assert not game.propose(0, *crown(0), against=(1, 2))
    assert game.propose(0, *crown(0, "Consul")[:2], against=(2,))
    assert game.regime == Regime("Republic")
    assert game.propose(1, v.Tax(PEOPLES, "Consul"), against=(2,))
    assert game.regime == Regime("Empire", 0)
    assert game.propose(2, v.Dismiss("Consul"), against=(0,))
    assert game.regime == Regime("Republic")
    assert game.propose(1, v.Appoint("Consul", 1), against=(0,))
    assert game.regime == Regime("Empire", 1)
