"""The crew's health and experience, and the standings."""

from battledeck.core.words import count, ordinal, percent, series
from battledeck.mechanics.experience import PRICE_OF_RISING, TO_RISE
from battledeck.voyage import crew, rankings, tasks
from battledeck.voyage import events as ev
from battledeck.voyage.counsel.telling.lines import Link, Stir, Tellers, Telling, tested
from battledeck.voyage.health import risk_of_death
from battledeck.voyage.specialities import SPECIALITIES, TABLES, Speciality
from battledeck.voyage.state import Grade, Officer

_DEEDS: dict[Speciality, str] = {
    "engineering": "The haul",
    "weaponry": "The win",
    "science": "The first visit",
    "medical": "The good done",
    "commerce": "The deal",
    "fieldcraft": "The prize",
}


def _officer(t: Telling, id: int) -> Officer:
    officer = crew.officer_of(t.captain, id)
    assert officer is not None
    return officer


def _sheet(officer: Officer) -> list[Link]:
    return [Link("officer", officer.id, f"See {officer.name}")]


def treated(t: Telling, event: ev.Treated) -> None:
    task, cures = tasks.cure(t.before, t.captain, t.levels(event)), event.cures
    done = [f"cured {_officer(t, id).name} of {ill.name}" for id, ill, roll in cures if roll.made]
    done += [f"took {count(event.months, 'month')} off injuries"] * bool(event.months)
    done += [f"cleared {count(event.rads, 'rad')}"] * bool(event.rads)
    t.say(
        f"The sick bay {series(done) or 'did what it could, which was nothing'}.",
        "treat",
        t.played(event),
        *(tested(f"Cure of {ill.name}", task, roll) for _, ill, roll in cures),
        links=[link for officer in event.patients for link in _sheet(officer)],
    )


def afflicted(t: Telling, event: ev.Afflicted) -> None:
    officer, (name, months, *_) = _officer(t, event.officer), event.ailment
    if event.harm == "injury":
        words = f"{officer.name} is hurt: {name}. Treat can halve its {count(months, 'month')}."
        price = "They are added to the officer's age at the end of next turn."
    else:
        words = f"{officer.name} has caught {name}. Treat may cure it."
        price = f"It adds {count(months, 'month')} of age every turn, until it is cured."
    t.say(words, event.harm, price, kind="warning", links=_sheet(officer), stir=Stir.TROUBLE)


def joined(t: Telling, event: ev.Joined) -> None:
    officer = event.officer
    words = f"{officer.name} signs on, for {officer.calling}."
    if event.cadet:
        words = f"Cadet {officer.name} takes over, since no officer is left."
    age = f"Aged {officer.age // 12}, with {officer.calling} for a calling."
    t.say(words, "officer", age, kind="major", links=_sheet(officer), stir=Stir.GAIN)


def scored(t: Telling, event: ev.Scored) -> None:
    counts = f"counts {event.amount}" if event.amount > 0 else f"counts {-event.amount} against you"
    t.add(f"{_DEEDS[event.table]} {counts} in the {TABLES[event.table]} table.")


def _awards(t: Telling, event: ev.Earned) -> list[str]:
    return [
        f"{_officer(t, id).name} {'earns' if points > 0 else 'loses'} {abs(points)} experience in "
        f"{speciality}{', by the skill tree' * related}."
        for id, speciality, points, related in event.awards
    ]


def earned(t: Telling, event: ev.Earned) -> None:
    """What the tables pay is told with the rest of the crew's turn."""
    if event.awards[0].points < 0:
        offended = [_officer(t, award.officer) for award in event.awards]
        words = f"{series(each.name for each in offended)} did not approve: {event.cause}."
        t.say(words, "stress", *_awards(t, event), kind="warning", links=_sheet(offended[0]))
    elif event.cause != rankings.CAUSE:
        t.add(*_awards(t, event))


def lived(t: Telling, event: ev.Lived) -> None:
    pairs = list(zip(t.captain.officers, event.lives, strict=True))
    for officer, life in pairs:
        if life.died:
            _died(t, officer, life)
        for speciality in () if life.died else SPECIALITIES:
            _regraded(t, officer, speciality, life.grades.get(speciality, Grade()))
    pay = [each for each in t.earlier(ev.Earned) if each.cause == rankings.CAUSE]
    points = sum(award.points for each in pay for award in each.awards)
    months = count(max(life.months for life in event.lives), "month")
    evenly = len({life.months for life in event.lives}) == 1
    t.say(
        f"The crew aged {'up to ' * (not evenly)}{months}"
        + f", and earned {points} experience" * bool(points)
        + ".",
        "officer",
        *(_ageing(t, officer, life) for officer, life in pairs),
        *(f"From the tables: {award}" for each in pay for award in _awards(t, each)),
        kind="minor",
        links=[Link("officer", None, "See the crew")],
    )


def _ageing(t: Telling, officer: Officer, life: ev.Life) -> str:
    causes = {
        "by the calendar": t.setup.tuning.crew.months,
        "of stress": life.stress,
        "of injury": life.injury,
        "of disease": life.disease,
    }
    sums = " + ".join(f"{months} {cause}" for cause, months in causes.items() if months)
    return f"{officer.name}: {sums}" + f" − {life.spared} by life support" * bool(life.spared) + "."


def _died(t: Telling, officer: Officer, life: ev.Life) -> None:
    age = officer.age + life.months
    t.say(
        f"{officer.name} has died, aged {age // 12}.",
        "skull",
        f"At that age the risk was {percent(risk_of_death(t.setup, age))} a turn.",
        kind="warning",
        links=[Link("officer", None, "See the crew")],
        stir=Stir.FATE,
    )


def _regraded(t: Telling, officer: Officer, speciality: Speciality, now: Grade) -> None:
    (level, had), links = officer.grade(speciality), _sheet(officer)
    if now.level > level:
        t.say(
            f"{officer.name} rises to level {now.level} in {speciality}.",
            "promote",
            f"Of {had} experience, {level} kept the level. That left at least {TO_RISE * level}, "
            f"so {PRICE_OF_RISING * level} more paid for the rise, and {now.experience} remain.",
            f"It means {now.level} tries at each coin roll in {speciality}.",
            kind="major",
            links=links,
            stir=Stir.GAIN,
        )
    elif now.level < level:
        t.say(
            f"{officer.name} slips to level {now.level} in {speciality}, for want of practice.",
            speciality,
            f"Level {level} costs {level} experience a turn, and there was only {had}.",
            f"A better place in the {TABLES[speciality]} table would pay more.",
            links=links,
        )


def ranked(t: Telling, event: ev.Ranked) -> None:
    then, now = ([each.score for each in v.world.standings] for v in (t.before, t.view))
    seat, first = t.view.seat, now.index(max(now))
    if first != seat and now.count(max(now)) == 1 and then[first] < max(then):
        links = [Link("captain", first, f"See {t.name(first)}")]
        t.say(f"{t.name(first)} takes the lead, with {now[first]} points.", "trophy", links=links)
    if t.view.own is None:
        return
    was, place = rankings.place_of(then[seat], then), rankings.place_of(now[seat], now)
    # Nobody has a place until a turn has been played.
    if was != place and t.view.world.turn > 1:
        own = event.standings[seat]
        t.say(
            f"You {'climb' if place < was else 'drop'} from {ordinal(was)} to {ordinal(place)}, "
            f"with {count(own.score, 'point')}.",
            "trophy",
            f"{own.renown} are renown from the tables, and {own.score - own.renown} are wealth.",
            kind="major" if place == 1 else "plain",
            links=[Link("captain", seat, "See the standings")],
        )
    _berths(t)


def _berths(t: Telling) -> None:
    """Only when a recruit can newly be taken on, or no longer can."""
    serving = len(t.view.captain.officers)
    then, now = (crew.berths(each, t.view.seat) for each in (t.before, t.view))
    if (then > serving) != (now > serving):
        words = "is a berth free" if now > serving else "is no longer a berth free"
        rule = f"Berths come with the rivals that you outscore. You had {then}, and have {now}."
        links = [Link("officer", None, "See the crew")]
        t.say(f"There {words} for a recruit.", "officer", rule, links=links)


def ended(t: Telling, event: ev.Ended) -> None:
    links = [Link("captain", None, "See the standings")]
    words = f"The career is over. {event.outcome.reason}"
    t.say(words, "flag", kind="major", links=links, stir=Stir.FATE)


TELLERS: Tellers = {
    ev.Treated: treated,
    ev.Afflicted: afflicted,
    ev.Joined: joined,
    ev.Scored: scored,
    ev.Earned: earned,
    ev.Lived: lived,
    ev.Ranked: ranked,
    ev.Ended: ended,
}
