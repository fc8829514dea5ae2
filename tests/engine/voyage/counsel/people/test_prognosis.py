from math import prod

from msgspec.structs import replace

from battledeck.voyage import health, tasks
from battledeck.voyage.cards import Treat, Wait
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.people import prognosis
from battledeck.voyage.events import Lived
from battledeck.voyage.forecast import forecast
from battledeck.voyage.state import Ailment
from tests.engine.voyage import staging

FALL, LUNG = Ailment("a fall", 12, 0), Ailment("moss lung", 3, 0)


def ailing(rads=0, **fields):
    state = staging.career()
    officer = replace(state.world.captains[0].officers[0], **fields)
    return staging.with_captain(state, officers=(officer,), rads=rads)


def ahead(state, deck=()):
    view = staging.view_of(state)
    return prognosis.prognosis(view, forecast(view, Commit(deck)), view.captain.officers[0])


def life_after(state, deck=()):
    return staging.told(staging.turn(state, deck), Lived)[0].lives[0]


def support(state, deck=()):
    view, orders = staging.view_of(state), Commit(deck)
    return prognosis.life_support(view, orders, forecast(view, orders))


def test_it_is_what_the_turn_then_does():
    state = ailing(rads=20, injuries=(FALL,), diseases=(LUNG,))
    for deck in ((), staging.primes(state, "life-support")):
        assert ahead(state, deck).life == life_after(state, deck)


def test_a_cure_that_may_fail_is_a_chance_and_not_counted_on():
    state = staging.tuned(ailing(diseases=(LUNG,)), "crew", cure=2)
    one, two = ((*staging.primes(state, "sick-bay", cards), Treat()) for cards in (1, 2))
    assert ahead(state, one).cures == {LUNG: tasks.cure(state, state.world.captains[0], 1).chance}
    assert (ahead(state, one).life.disease, ahead(state, two).life.disease) == (LUNG.months, 0)


def test_the_risk_is_that_of_the_age_at_the_turn_s_end():
    state = ailing(age=12 * staging.setup().tuning.crew.old, injuries=(FALL,))
    age = state.world.captains[0].officers[0].age + life_after(state).months
    assert ahead(state).risk == health.risk_of_death(state.setup, age) > 0


def test_the_turns_left_are_the_last_with_an_even_chance():
    setup, age = staging.setup(), 12 * 50
    turns, step = prognosis.turns_left(setup, age), setup.tuning.crew.months
    lives = [1 - health.risk_of_death(setup, age + step * n) for n in range(1, turns + 2)]
    assert prod(lives[:-1]) >= 0.5 > prod(lives)


def test_treatment_says_what_it_then_does():
    state = ailing(injuries=(FALL,))
    remedy = prognosis.treatment(staging.view_of(state), Commit())
    mended = FALL.months - life_after(state, remedy.deck).injury
    assert mended and f"Takes {mended} months off injuries." in remedy.words


def test_life_support_goes_first_and_spares_what_it_says():
    state = staging.with_levels(ailing(diseases=(LUNG,)), medical=2)
    remedy = support(state, (Wait(),))
    assert remedy.deck == (*staging.primes(state, "life-support"), Wait())
    assert life_after(state).months - life_after(state, remedy.deck).months == 2
    assert "2 months" in remedy.words


def test_a_remedy_that_would_do_nothing_says_why():
    well, ill = staging.career(), ailing(diseases=(LUNG,))
    assert prognosis.treatment(staging.view_of(well), Commit()) == (None, "Nothing needs treating.")
    assert support(well) == (None, "There is no stress or disease left to ease.")
    assert support(ill, (Wait(),) * 60) == (None, "There is no time left for it this turn.")
