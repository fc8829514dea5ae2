"""What the Senate's page explains: its rules, and each seat, election and act."""

from battledeck.core.words import capital, count, ordinal
from battledeck.voyage.counsel.senate import polls
from battledeck.voyage.counsel.senate.wording import bill_words, mood_words
from battledeck.voyage.counsel.wording import whose
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.senate import calendar, levies
from battledeck.voyage.senate.estates import pods_of
from battledeck.voyage.senate.records import CONTENT, MOST_CLAUSES, Act, Senator
from battledeck.voyage.state import CareerView

PRIMER = (
    ("favour", "Do favours for the peoples who vote soon. Your influence is your votes."),
    ("ballot", "Stand on their turn, and one of your officers may become their senator."),
    ("quill", "Senators draft proposals, which make offices and give them the pods' tax."),
    ("laurel", "An office buys credits, secrets, experience and a navy."),
)
"""Each step's icon and words."""
PURSE = (
    "Each pod that pays this office adds 1 influence a turn. The purse passes to its next holder."
)
PROPOSAL = (
    f"A proposal has up to {MOST_CLAUSES} clauses, which pass or fall together. Add one, or start "
    "from an idea. Captains vote for whatever serves them or costs them nothing, so a clause that "
    "gives a rival something can win their votes."
)
OFFICE = (
    "A proposal makes an office, fills it, and gives it some peoples' tax. Its holder spends "
    "the purse on any of these."
)
DRAFTED = "The committee votes on it next turn, and the Senate the turn after."
COMMITTEE = "It drafts once in each round of the four. Seats go by seniority, from the left."
ELECTION = "The likely result. Influence is votes, and a favour done this turn counts twice."
REBELLION = f"A people rebels while both are below {CONTENT}."
_UNSURE = "An election before then may change the count."
IN_COMMITTEE = (
    f"It needs more votes than any other draft has, and more than are against them all. {_UNSURE}"
)
IN_SENATE = f"It needs more votes for than against. {_UNSURE}"
RIVAL = (
    "They would give it up for one that served them better. Vote for a proposal of theirs, and "
    "they will stand aside for you."
)


def senator_words(view: CareerView, senator: Senator) -> str:
    place, people = ordinal(view.world.senate.senators.index(senator) + 1), senator.people
    return (
        f"{senator.holder.name}, {whose(view, senator.holder.seat)} officer.\n"
        f"{count(calendar.votes_of(view, senator), 'vote')}, and {place} in seniority. The next "
        f"election is on turn {calendar.next_election(view, people)}.\n{mood_words(view, people)}"
    )


def election_words(view: CareerView, poll: polls.Poll) -> str:
    votes = count(view.setup.gazetteer.culture[poll.people].tech, "vote")
    held = " The seat is yours now." * polls.defending(view, poll.people)
    return f"Their senator has {votes}.{held}" + f"\n{poll.help}" * bool(view.own)


def people_words(view: CareerView, people: str) -> str:
    senate = view.world.senate
    tax, senator = senate.moods[people].tax, senate.senator(people)
    pods = count(pods_of(view)[people], "pod")
    sits = f"{whose(view, senator.holder.seat)} officer" if senator else "nobody"
    lines = [
        mood_words(view, people),
        f"The tax of their {pods} goes to the {tax}." if tax else f"Untaxed, with {pods}.",
        f"{capital(sits)} sits for them.",
        f"They vote on turn {calendar.next_election(view, people)}.",
        *([polls.poll(view, people).help] if view.own else []),
    ]
    return "\n".join(lines)


def act_words(view: CareerView, act: Act) -> str:
    tally = f"{sum(act.ayes.values())} for, and {sum(act.noes.values())} against"
    sponsor = capital(whose(view, act.bill.sponsor))
    return f"{sponsor} proposal: {tally}.\n{bill_words(view, act.bill.clauses)}."


def navy_words(view: CareerView, pods: list[Pod]) -> str:
    terms = (f"Power {levies.pod_power(view.setup, p)}, until turn {p.leaves}." for p in pods)
    return "\n".join(["Levied pods follow the holder, and fight beside them.", *terms])
