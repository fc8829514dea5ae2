"""The Senate's events in the report. Only what changes the reader's own lot stops the ship."""

from battledeck.core.story import Weight
from battledeck.core.words import capital, count, series
from battledeck.voyage.counsel.senate import polls, purses, regimes
from battledeck.voyage.counsel.senate.wording import bill_words, clause_words, peoples_words
from battledeck.voyage.counsel.telling.lines import Link, Stir, Tellers, Telling
from battledeck.voyage.counsel.wording import people_name, who, whose
from battledeck.voyage.senate import events as ev
from battledeck.voyage.senate import offices, treasury
from battledeck.voyage.senate.estates import estates
from battledeck.voyage.senate.records import Holder

CHAMBER = Link("senate", "chamber", "See the Senate")
OFFICES = Link("senate", "offices", "See the offices")
MOODS = Link("senate", "loyalty", "See their loyalty")
_KINDS: dict[Stir, Weight] = {Stir.GAIN: "major", Stir.TROUBLE: "warning"}


def _own(t: Telling, text: str, icon: str, link: Link, stir: Stir = Stir.NONE) -> None:
    """A line of the reader's, though the event is everybody's."""
    t.say(text, icon, kind=_KINDS.get(stir, "plain"), links=[link], stir=stir, personal=True)


def _is_own(t: Telling, holder: Holder | None) -> bool:
    return holder is not None and holder.seat == t.view.seat


def _votes(t: Telling, tally: dict[int, int]) -> str:
    ranked = sorted(tally, key=lambda seat: -tally[seat])
    return ", ".join(f"{who(t.view, seat)} {tally[seat]}" for seat in ranked)


def _loss(t: Telling, event: ev.Elected) -> str:
    """The end of a sentence, if the reader stood for a seat or let it slip."""
    if t.view.seat in event.tally:
        return ", and not yours"
    poll = polls.opening(t.before)
    return ". You should have won, but did not stand" * bool(poll and poll.winnable)


def _elected(t: Telling, event: ev.Elected) -> None:
    name, holder = capital(people_name(t.view, event.people)), event.holder
    old = t.before.world.senate.senator(event.people)
    defended = old is not None and _is_own(t, old.holder)
    chosen = f"{whose(t.view, holder.seat)} officer" if holder else "nobody"
    if holder and _is_own(t, holder):
        words = f"{name} elected {holder.name} their senator{' again' * defended}."
        _own(t, words, "ballot", CHAMBER, Stir.NONE if defended else Stir.GAIN)
    elif loss := ": your seat is lost" if defended else _loss(t, event):
        _own(t, f"{name} elected {chosen}{loss}.", "ballot", CHAMBER, Stir.TROUBLE)
    elif holder or old:
        voter = t.view.own is not None and t.before.world.peoples.standing(t.seat, event.people) > 0
        t.say(f"{name} elected {chosen}.", "ballot", kind="minor", links=[CHAMBER], personal=voter)
    else:
        return
    t.add(f"Votes: {_votes(t, event.tally)}." * bool(event.tally))


def _unseated(t: Telling, event: ev.Unseated) -> None:
    senate, holder = t.before.world.senate, event.holder
    posts = [f"the office of {o.title}" for o in senate.offices if o.holder == holder]
    seats = (each.people for each in senate.senators if each.holder == holder)
    posts += [f"the seat for {people_name(t.view, people)}" for people in seats]
    cause = "has died" if event.cause == "death" else "is disgraced"
    words = f"{capital(whose(t.view, holder.seat))} officer {cause}, and {series(posts)} is empty."
    if _is_own(t, holder):
        _own(t, words, "senate", CHAMBER, Stir.TROUBLE)
    else:
        t.say(words, "senate", kind="minor", links=[CHAMBER])


def _slipped(t: Telling, _: ev.Slipped) -> None:
    old, new = t.before.world.senate.senators, t.view.world.senate.senators
    fallen = [s.people for s in new if _is_own(t, s.holder) and new.index(s) > old.index(s)]
    if fallen:
        words = f"Rebellion cost you a place in seniority, for {peoples_words(t.view, fallen)}."
        _own(t, words, "flame", MOODS)


def _tabled(t: Telling, event: ev.Tabled) -> None:
    sponsor = event.bill.sponsor
    words = f"{capital(who(t.view, sponsor))} drafted a proposal."
    if sponsor == t.view.seat:
        _own(t, words, "quill", CHAMBER)
    else:
        t.say(words, "quill", kind="minor", links=[CHAMBER])
    t.add(f"{bill_words(t.view, event.bill.clauses)}.")


def _reported(t: Telling, event: ev.Reported) -> None:
    body, bill = f"The committee of {event.committee}", event.bill
    words = f"{body} threw out every draft."
    if bill:
        words = f"{body} sent {whose(t.view, bill.sponsor)} proposal to the Senate."
    if t.view.seat not in event.tally:
        t.say(words, "senate", kind="minor", links=[CHAMBER])
    else:
        beaten = bill is not None and bill.sponsor != t.view.seat
        _own(t, words + " Yours has fallen." * beaten, "senate", CHAMBER)
    t.add(f"Votes: {_votes(t, event.tally)}, against them all {event.against}.")


def _divided(t: Telling, event: ev.Divided) -> None:
    act, sponsor = event.act, event.act.bill.sponsor
    words = (
        f"The Senate {'passed' if act.passed else 'threw out'} {whose(t.view, sponsor)} proposal, "
        f"with {sum(act.ayes.values())} for and {sum(act.noes.values())} against."
    )
    if sponsor == t.view.seat:
        _own(t, words, "senate", CHAMBER, Stir.GAIN if act.passed else Stir.TROUBLE)
    else:
        t.say(words, "senate", links=[CHAMBER])
    t.add(
        f"{bill_words(t.view, act.bill.clauses)}.",
        *(
            f"{side}: {_votes(t, n)}."
            for side, n in (("For", act.ayes), ("Against", act.noes))
            if n
        ),
    )


def _enacted(t: Telling, event: ev.Enacted) -> None:
    if event.lapsed:
        t.add(f"The clause to {clause_words(t.view, event.clause)} lapsed: {event.lapsed}.")
        return
    seat, senates = t.view.seat, (t.before.world.senate, t.view.world.senate)
    old, new = ({office.title for office in offices.offices_of(each, seat)} for each in senates)
    for title in sorted(new - old):
        _own(t, f"Your officer is now {title}.", "laurel", OFFICES, Stir.GAIN)
    for title in sorted(old - new):
        _own(t, f"You have lost the office of {title}.", "laurel", OFFICES, Stir.TROUBLE)
    was, now = (estates(t.view, each).tax[seat] for each in senates)
    if was != now and old == new:
        _own(t, f"Your offices now take the tax of {count(now, 'pod')}.", "coins", OFFICES)
    _stirred(t, event)


def _risings(t: Telling, event: ev.Proceeding) -> None:
    senate, old = t.view.world.senate, t.before.world.senate.moods
    titles = [office.title for office in offices.offices_of(senate, t.view.seat)]
    for rebel, words in ((True, "rebelled"), (False, "ended their rebellion")):
        changed = [id for id, mood in event.moods.items() if mood.rebel == rebel != old[id].rebel]
        if not changed:
            continue
        text = f"{capital(peoples_words(t.view, changed))} have {words}."
        icon = "flame" if rebel else "loyalty"
        seated = any(s.people in changed and _is_own(t, s.holder) for s in senate.senators)
        if seated or any(senate.moods[id].tax in titles for id in changed):
            _own(t, text, icon, MOODS, Stir.TROUBLE if rebel else Stir.NONE)
        else:
            t.say(text, icon, kind="minor", links=[MOODS])
        t.add(f"The cause was {event.cause}." if isinstance(event, ev.Stirred) else "")


def _stirred(t: Telling, event: ev.Proceeding) -> None:
    """Loyalty moves every turn, so only a rebellion is news, or a change of regime."""
    _risings(t, event)
    old, new = (regimes.regime(view, view.world.senate) for view in (t.before, t.view))
    if old != new:
        words = f"The Federation is now {regimes.regime_words(t.view, new)}."
        t.say(words, "capital", regimes.HELP, kind="major", links=[CHAMBER])


def _taxed(t: Telling, _: ev.Taxed) -> None:
    """Told only when a purse comes to the price of a levy."""
    price = t.setup.laws.senate.levy
    for office in offices.offices_of(t.view.world.senate, t.view.seat):
        if (
            old := t.before.world.senate.office(office.title)
        ) and old.purse < price <= office.purse:
            words = f"The {office.title}'s purse has come to {office.purse} influence."
            _own(t, words, "coins", OFFICES)


def _spent(t: Telling, event: ev.Spent) -> None:
    """Of another captain's spending, only a levy matters."""
    if event.pods:
        pods = peoples_words(t.view, [*dict.fromkeys(pod.people for pod in event.pods)])
        words = f"The {event.title} levied {count(len(event.pods), 'pod')} of {pods}."
        t.say(words, "squad", f"They serve until turn {event.pods[0].leaves}.", links=[OFFICES])
    elif event.seat == t.view.seat:
        times = event.influence // treasury.price_of(t.setup, event.on)
        bought = purses.bought(t.view, event.on, times)
        words = f"The {event.title} turned {event.influence} influence into {bought}."
        t.say(words, purses.ICONS[event.on], links=[OFFICES])


TELLERS: Tellers = {
    ev.Stirred: _stirred,
    ev.Elected: _elected,
    ev.Unseated: _unseated,
    ev.Slipped: _slipped,
    ev.Tabled: _tabled,
    ev.Reported: _reported,
    ev.Divided: _divided,
    ev.Enacted: _enacted,
    ev.Taxed: _taxed,
    ev.Spent: _spent,
}
