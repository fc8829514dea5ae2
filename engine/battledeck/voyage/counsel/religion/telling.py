"""Prophecies, mana and prophets, in a turn's report."""

from battledeck.core.words import series, signed
from battledeck.voyage import crew
from battledeck.voyage.counsel.peoples import pods
from battledeck.voyage.counsel.religion import mana
from battledeck.voyage.counsel.telling.lines import Link, Stir, Tellers, Telling
from battledeck.voyage.religion import events as ev
from battledeck.voyage.religion.prophecy import creed_of, random_price

TO_ALMANAC = Link("religion", None, "See the almanac")


def _prophesied(t: Telling, event: ev.Prophesied) -> None:
    officer, price = crew.officer_of(t.captain, event.officer), random_price(t.setup, t.captain)
    assert officer is not None
    gain = f"{t.setup.laws.religion.mana} {creed_of(t.setup, officer).title()} mana"
    words = f"{officer.name} prophesied at the {pods.pod_name(t.view, event.pod)}"
    t.say(
        f"{words}: {gain}, for {price} influence.", "prophesy", t.played(event), links=[TO_ALMANAC]
    )


def _graced(t: Telling, event: ev.Graced) -> None:
    """A random prophecy has told of its own."""
    held = t.view.world.captains[event.seat].mana
    totals = f"Mana now: {series(f'{held.get(c, 0)} {c.title()}' for c in event.changes)}."
    if event.cause == "a prophecy":
        t.add(totals)
    else:
        changes = series(f"{creed.title()} {signed(n)}" for creed, n in event.changes.items())
        icon = max(event.changes, key=event.changes.__getitem__)
        cause = event.cause
        if cause == "deeds":
            cause = f"devotion in {mana.deeds_words(t.captain, t.view.world.turn)}"
        t.say(f"Mana, for {cause}: {changes}.", icon, totals, kind="minor", links=[TO_ALMANAC])


def _ordained(t: Telling, event: ev.Ordained) -> None:
    """The narration names any other captain."""
    if event.creed:
        words, detail = f"Became a {event.creed.title()} prophet.", mana.prophet_words
        t.say(words, event.creed, detail(t.setup, event.creed), kind="major", links=[TO_ALMANAC])
        return
    last = t.frames[max(0, t.place - 1)][0]
    fell = isinstance(last, ev.Graced) and (last.seat, last.cause) == (event.seat, "prophethood")
    reason = f": the turn ended below {t.setup.laws.religion.prophet} mana" * fell
    stir = Stir.TROUBLE if fell else Stir.NONE
    t.say(f"A prophet no longer{reason}.", "temple", links=[TO_ALMANAC], stir=stir)


TELLERS: Tellers = {ev.Prophesied: _prophesied, ev.Graced: _graced, ev.Ordained: _ordained}
