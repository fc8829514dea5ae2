"""Ageing, and the medicine that slows it."""

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.mechanics.experience import advance
from battledeck.voyage import crew, ships, tasks
from battledeck.voyage import events as ev
from battledeck.voyage.cards import Treat
from battledeck.voyage.play import Play, Turn, score
from battledeck.voyage.setup import Setup
from battledeck.voyage.specialities import SPECIALITIES
from battledeck.voyage.state import Captain, Grade, Officer, Scene


def treat(play: Play, _: Treat) -> None:
    """It removes rads, halves injuries at best, and may cure each disease."""
    career, captain = play.career, play.captain
    patients = [
        each
        for each in ships.aboard(career, captain)
        if each.diseases or not all(injury.treated for injury in each.injuries)
    ]
    if not (captain.rads or patients):
        raise Futile("the ship has no rads, and nobody needs treating")
    cards, levels = play.primed("sick-bay")
    task, treated, cures, months = tasks.cure(career, captain, levels), [], [], 0
    care = career.setup.tuning.crew.mend * levels * task.tries
    for officer in patients:
        tried = [
            (officer.id, each, play.roll(task, f"cure {officer.id} {number}"))
            for number, each in enumerate(officer.diseases)
        ]
        injuries = [
            each._replace(
                months=each.months - min(care, each.months // 2) * (not each.treated), treated=True
            )
            for each in officer.injuries
        ]
        months += sum(each.months for each in officer.injuries) - sum(i.months for i in injuries)
        cures += tried
        left = tuple(disease for _, disease, roll in tried if not roll.made)
        treated.append(replace(officer, injuries=tuple(injuries), diseases=left))
    rads = min(captain.rads, career.setup.catalogue.fleet.tuning.treat * levels)
    play.record.emit(
        ev.Treated(
            *play.stamp,
            cards,
            rads=rads,
            months=months,
            cures=tuple(cures),
            patients=tuple(treated),
        )
    )
    cured = sum(disease.months for _, disease, roll in cures if roll.made)
    score(play.record, play.seat, "medical", months + cured)


def risk_of_death(setup: Setup, age: int) -> float:
    """In one turn. It is none until old age, and certain at the oldest."""
    figures = setup.tuning.crew
    share = (age - 12 * figures.old) / (12 * (figures.oldest - figures.old))
    return min(1, max(0, share)) ** 3


def life_of(scene: Scene, captain: Captain, officer: Officer) -> ev.Life:
    """What the end of this turn will do to an officer, short of death."""
    setup, turn = scene.setup, scene.world.turn
    stress = officer.stress + captain.rads // setup.tuning.crew.rads_a_month
    injury, disease = (
        sum(each.months for each in ailments if each.since < turn)
        for ailments in (officer.injuries, officer.diseases)
    )
    support = ships.levels(captain, ships.primed_cards(setup, captain, "life-support"))
    spared = min(stress + disease, support * ships.skill(scene, captain, "medical"))
    grades = {each: Grade(*advance(*grade)) for each, grade in officer.grades.items()}
    months = setup.tuning.crew.months + stress + injury + disease - spared
    kept = {each: grade for each, grade in grades.items() if grade != Grade()}
    return ev.Life(officer.id, months, stress, injury, disease, spared, kept)


def grow_older(record: Turn, seat: int) -> None:
    career, captain = record.state, record.state.world.captains[seat]
    lives, dice = [], Dice(career.seed, "life", career.world.turn, seat)
    for officer in captain.officers:
        life = life_of(career, captain, officer)
        risk = risk_of_death(career.setup, officer.age + life.months)
        lives.append(replace(life, died=True) if risk and dice.fraction() < risk else life)
    record.emit(ev.Lived(seat, tuple(lives)))
    # A crew can give itself rads, or keep a disease going, so easing those scores nothing.
    eased = zip(lives, captain.officers, strict=True)
    score(record, seat, "medical", sum(min(life.spared, each.stress) for life, each in eased))
    if all(life.died for life in lives):
        cadet = crew.new_officer(career.setup, career.world.serial, dice.choice(SPECIALITIES), dice)
        record.emit(ev.Joined(seat, cadet, cadet=True))
